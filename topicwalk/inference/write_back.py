"""Write topics and documents' results into the graph."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import orjson

from topicwalk.console import progress, say
from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.arrays import publish_arrays, stage_arrays
from topicwalk.graph_schema.corpora import RESULT_PROPERTIES, choose_corpus, model_name
from topicwalk.graph_schema.graph import Graph, Transaction, batched
from topicwalk.inference.consistency import hold_model, replace_fit
from topicwalk.inference.model import Model
from topicwalk.inference.results import Result
from topicwalk.inference.stored import EACH_DOCUMENT, Fingerprints, fingerprint
from topicwalk.inference.topics import Topic

_DOCUMENTS_A_BATCH = 1000
_SAME_TOPIC = 0.4  # The overlap (Dice) of two topics' documents from which a name carries over.
_MENTION_PROPERTIES = [name for name in Result._fields if name.startswith("mention_")]
_FIT_PROPERTIES = [n for n in Result._fields if n not in (*_MENTION_PROPERTIES, "mentioned")]

# Both statements leave alone what is right already, which in a refit is nearly everything.
_MENTIONS = f"""{EACH_DOCUMENT}
WITH d, row WHERE d.mention_starts IS NULL OR coalesce(d.tw_mentioned, '') <> row.digest
                  OR COUNT {{ (d)-[:MENTIONS]->() }} < size(row.titles)
SET d += row.places, d.tw_mentioned = row.digest
WITH d, row CALL (d) {{ MATCH (d)-[old:MENTIONS]->(:TwEntity) DELETE old }}
UNWIND range(0, size(row.titles) - 1) AS i MATCH (e:TwEntity {{title: row.titles[i]}})
CREATE (d)-[:MENTIONS {{count: row.counts[i]}}]->(e)
"""
_RESULTS = f"""{EACH_DOCUMENT}
WITH d, row, coalesce(
  d.key_entities = row.key_entities AND d.key_entity_weights = row.key_entity_weights
  AND COUNT {{ (d)-[:KEY_ENTITY]->() }} >= size(row.key_entities), false) AS settled
CALL (d) {{ MATCH (d)-[old:HAS_TOPIC]->(:TwTopic) DELETE old }}
SET d += row, d.model = $digest, d.error = null
WITH d, row, settled
CALL (d, row) {{
  UNWIND range(0, size(row.topics) - 1) AS i
  MATCH (t:TwTopic {{corpus: $corpus, number: row.topics[i]}})
  CREATE (d)-[:HAS_TOPIC {{weight: row.topic_weights[i]}}]->(t)
}}
WITH d, row WHERE NOT settled
CALL (d) {{ MATCH (d)-[old:KEY_ENTITY]->(:TwEntity) DELETE old }}
UNWIND range(0, size(row.key_entities) - 1) AS i MATCH (e:TwEntity {{title: row.key_entities[i]}})
CREATE (d)-[:KEY_ENTITY {{rank: i + 1, weight: row.key_entity_weights[i]}}]->(e)
"""
_TOPICS = """
UNWIND $rows AS row
CREATE (t:Topic:TwTopic {corpus: $corpus, number: row.number, label: row.label,
                         renamed: row.renamed, weight: row.weight, words: row.words})
WITH t, row
CALL (t, row) {
  UNWIND row.categories AS stop MATCH (c:TwCategory {title: stop[0]})
  CREATE (t)-[:WALKS_THROUGH {weight: stop[1], parent: stop[2]}]->(c)
}
UNWIND range(0, size(row.entities) - 1) AS i WITH t, i, row.entities[i] AS stop
MATCH (e:TwEntity {title: stop[0]})
CREATE (t)-[:REACHES {rank: i + 1, weight: stop[1], parent: stop[2]}]->(e)
"""


def publish_fit(
    graph: Graph,
    corpus: str,
    model: Model,
    topics: Sequence[Topic],
    results: Sequence[Result],
    seen: Fingerprints,
) -> None:
    """Replace the corpus's model, topics and results in one transaction.

    Until it commits, the previous fit keeps answering. Mentions go first, in batches: they are
    by far the most numerous, and do not depend on the fit. Documents that were added or changed
    since they were `seen` are left without results, and so wait for a worker or the next fit.
    """
    choose_corpus(graph, corpus)  # It may have been removed meanwhile.
    batches = list(batched(results, _DOCUMENTS_A_BATCH))

    def write_mentions(tx: Transaction, batch: list[Result]) -> None:
        _write_mentions(tx, corpus, _unchanged(tx, corpus, batch, seen))

    def swap(tx: Transaction) -> None:
        publish_arrays(tx, model_name(corpus), digest)
        _replace_topics(tx, corpus, topics, _inherited_names(tx, corpus, results))
        written: set[str] = set()
        for batch in batches:
            unchanged = _unchanged(tx, corpus, batch, seen)
            _write_fit(tx, corpus, digest, unchanged)
            written.update(result.id for result in unchanged)
            advance(1)
        others = tx.run(
            "MATCH (d:TwDocument {corpus: $corpus}) WHERE NOT coalesce(d.id IN $written, false) "
            "RETURN elementId(d)",
            corpus=corpus,
            written=list(written),
        ).value()
        clear_results(tx, others)
        waiting[:] = others

    waiting: list[str] = []
    with progress("Writing results", 2 * len(batches)) as advance:
        digest = stage_arrays(graph, model_name(corpus), model.to_arrays())
        for batch in batches:
            graph.transaction(partial(write_mentions, batch=batch))
            advance(1)
        replace_fit(graph, corpus, swap)
    if waiting:
        say(
            f"Documents that changed during the fit or cannot be read: {len(waiting):,}. "
            "`topicwalk worker --once` gives each its result or its error."
        )


def save_results(
    graph: Graph, corpus: str, digest: str, results: Iterable[Result], seen: Fingerprints
) -> None:
    """Write results of the model with this digest, unless a fit has replaced it meanwhile."""

    def write(tx: Transaction, batch: list[Result]) -> None:
        if hold_model(tx, corpus) != digest:
            raise DatabaseError(f"Corpus {corpus!r} was refitted meanwhile. Run the command again.")
        write_results(tx, corpus, digest, _unchanged(tx, corpus, batch, seen))

    for batch in batched(results, _DOCUMENTS_A_BATCH):
        graph.transaction(partial(write, batch=batch))


def write_results(tx: Transaction, corpus: str, digest: str, results: Sequence[Result]) -> None:
    _write_mentions(tx, corpus, results)
    _write_fit(tx, corpus, digest, results)


def clear_results(tx: Transaction, elements: Sequence[str]) -> None:
    """Take all but their concepts from the documents with these element ids."""
    tx.run(
        """
        UNWIND $elements AS element MATCH (d:TwDocument) WHERE elementId(d) = element
        SET d += $nothing, d.tw_mentioned = null
        WITH d MATCH (d)-[old:HAS_TOPIC|KEY_ENTITY|MENTIONS]->(:TwTopic|TwEntity) DELETE old
        """,
        elements=elements,
        nothing={name: None for name in RESULT_PROPERTIES if not name.startswith("concept")},
    ).consume()


def _unchanged(
    tx: Transaction, corpus: str, results: Sequence[Result], seen: Fingerprints
) -> list[Result]:
    """Lock the documents, and keep the results whose title and text are still there."""
    [rows] = tx.run(
        f"{EACH_DOCUMENT} SET d.model = d.model RETURN collect([row.id, d.title, d.text])",
        rows=[{"id": result.id} for result in results],
        corpus=corpus,
    ).value()
    same = {own for own, title, text in rows if seen.get(own) == fingerprint(title, text)}
    return [result for result in results if result.id in same]


def _write_mentions(tx: Transaction, corpus: str, results: Iterable[Result]) -> None:
    rows: list[dict[str, Any]] = [
        {
            "id": result.id,
            "places": {name: getattr(result, name) for name in _MENTION_PROPERTIES},
            "titles": list(result.mentioned),
            "counts": list(result.mentioned.values()),
        }
        for result in results
    ]
    for row in rows:
        row["digest"] = hashlib.sha256(orjson.dumps(row)).hexdigest()[:16]
    tx.run(_MENTIONS, rows=rows, corpus=corpus).consume()


def _write_fit(tx: Transaction, corpus: str, digest: str, results: Iterable[Result]) -> None:
    rows = [{name: getattr(result, name) for name in _FIT_PROPERTIES} for result in results]
    tx.run(_RESULTS, rows=rows, corpus=corpus, digest=digest).consume()


def _replace_topics(
    tx: Transaction, corpus: str, topics: Sequence[Topic], names: dict[int, str]
) -> None:
    tx.run("MATCH (t:TwTopic {corpus: $corpus}) DETACH DELETE t", corpus=corpus)
    rows = [
        topic._asdict()
        | {"label": names.get(topic.number, topic.label), "renamed": topic.number in names}
        | {kind: list(map(list, getattr(topic, kind))) for kind in ("entities", "categories")}
        for topic in topics
    ]
    tx.run(_TOPICS, rows=rows, corpus=corpus)


def _inherited_names(tx: Transaction, corpus: str, results: Sequence[Result]) -> dict[int, str]:
    """Give each name that a user chose to the new topic that has the most similar documents."""
    renamed = tx.run(
        """
        MATCH (t:TwTopic {corpus: $corpus}) SET t.label = t.label WITH t WHERE t.renamed
        RETURN t.label, [(t)<-[:HAS_TOPIC]-(d:TwDocument) WHERE d.topics[0] = t.number | d.id]
        """,
        corpus=corpus,
    ).values()
    if not renamed:
        return {}
    # Documents that the old fit never had say nothing about whether two topics are the same.
    had = "MATCH (d:TwDocument {corpus: $corpus}) WHERE d.topics <> [] RETURN collect(d.id)"
    known = set(tx.run(had, corpus=corpus).value()[0])
    topic_of = {own.id: own.topics[0] for own in results if own.topics and own.id in known}
    sizes = Counter(topic_of.values())
    matches = [
        (2 * shared / (len(ids) + sizes[number]), number, label)
        for label, ids in renamed
        for number, shared in Counter(topic_of[own] for own in ids if own in topic_of).items()
    ]
    names: dict[int, str] = {}
    for overlap, number, label in sorted(matches, reverse=True):
        if overlap >= _SAME_TOPIC and number not in names and label not in names.values():
            names[number] = label
    for label, _ in renamed:
        if label not in names.values():
            say(f"No new topic matches the one that you named {label!r}, so that name is dropped.")
    return names
