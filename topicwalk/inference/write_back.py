"""Write topics and documents' results into the graph."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

import orjson

from topicwalk.console import progress, say
from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.arrays import publish_arrays, stage_arrays
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction, batched
from topicwalk.inference.model import Model
from topicwalk.inference.results import Result
from topicwalk.inference.topics import Topic

_DOCUMENTS_A_BATCH = 1000
_SAME_TOPIC = 0.4  # The overlap (Dice) of two topics' documents from which a name carries over.

_DOCUMENT = "UNWIND $rows AS row MATCH (d:TwDocument {corpus: $corpus, id: row.id})"
_MENTIONS = f"""{_DOCUMENT}
WITH d, row WHERE d.tw_mentioned IS NULL OR d.tw_mentioned <> row.digest
                  OR NOT EXISTS {{ (d)-[:MENTIONS]->() }}
SET d.tw_mentioned = row.digest
WITH d, row CALL (d) {{ MATCH (d)-[old:MENTIONS]->(:TwEntity) DELETE old }}
UNWIND range(0, size(row.titles) - 1) AS i MATCH (e:TwEntity {{title: row.titles[i]}})
CREATE (d)-[:MENTIONS {{count: row.counts[i]}}]->(e)
"""
_RESULTS = f"""{_DOCUMENT}
CALL (d) {{ MATCH (d)-[old:HAS_TOPIC|KEY_ENTITY]->(:TwTopic|TwEntity) DELETE old }}
SET d += row, d.model = $digest, d.error = null
WITH d, row
CALL (d, row) {{
  UNWIND range(0, size(row.topics) - 1) AS i
  MATCH (t:TwTopic {{corpus: $corpus, number: row.topics[i]}})
  CREATE (d)-[:HAS_TOPIC {{weight: row.topic_weights[i]}}]->(t)
}}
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
    graph: Graph, corpus: str, model: Model, topics: Sequence[Topic], results: Sequence[Result]
) -> None:
    """Replace the corpus's model, topics and results in one transaction.

    Until it commits, the previous fit keeps answering. MENTIONS go first, in batches: they are
    by far the most numerous, and do not depend on the topics.
    """
    batches = list(batched(results, _DOCUMENTS_A_BATCH))
    with progress("Writing results", 2 * len(batches)) as advance:
        digest = stage_arrays(graph, model_name(corpus), model.to_arrays())
        for batch in batches:
            graph.transaction(partial(write_mentions, corpus=corpus, results=batch))
            advance(1)

        def swap(tx: Transaction) -> None:
            publish_arrays(tx, model_name(corpus), digest)
            names = _inherited_names(tx, corpus, results)
            tx.run("MATCH (t:TwTopic {corpus: $corpus}) DETACH DELETE t", corpus=corpus)
            rows = [
                topic._asdict()
                | {"label": names.get(topic.number, topic.label), "renamed": topic.number in names}
                | {
                    kind: list(map(list, getattr(topic, kind)))
                    for kind in ("entities", "categories")
                }
                for topic in topics
            ]
            tx.run(_TOPICS, rows=rows, corpus=corpus)
            for batch in batches:
                write_results(tx, corpus, digest, batch)
                advance(1)

        graph.transaction(swap)


def save_results(graph: Graph, corpus: str, digest: str, results: Iterable[Result]) -> None:
    """Write results of the model with this digest, unless a fit has replaced it meanwhile."""

    def write(tx: Transaction, batch: list[Result]) -> None:
        if not hold_model(tx, corpus, digest):
            raise DatabaseError(f"Corpus {corpus!r} was refitted meanwhile. Run the command again.")
        write_mentions(tx, corpus, batch)
        write_results(tx, corpus, digest, batch)

    for batch in batched(results, _DOCUMENTS_A_BATCH):
        graph.transaction(partial(write, batch=batch))


def hold_model(tx: Transaction, corpus: str, digest: str) -> bool:
    """Keep any fit from publishing until `tx` ends. Returns whether this digest is current."""
    current = tx.run(
        "MATCH (a:TwArrays {name: $name}) SET a.name = a.name RETURN a.digest",
        name=model_name(corpus),
    )
    return current.value() == [digest]


def write_mentions(tx: Transaction, corpus: str, results: Iterable[Result]) -> None:
    rows = [
        {
            "id": result.id,
            "titles": list(result.mentioned),
            "counts": list(result.mentioned.values()),
            "digest": hashlib.blake2b(orjson.dumps(result.mentioned), digest_size=8).hexdigest(),
        }
        for result in results
    ]
    tx.run(_MENTIONS, rows=rows, corpus=corpus).consume()


def write_results(tx: Transaction, corpus: str, digest: str, results: Iterable[Result]) -> None:
    """Replace these documents' topics and key entities with those of the model with this digest."""
    rows = [result._asdict() for result in results]
    for row in rows:
        del row["mentioned"]
    tx.run(_RESULTS, rows=rows, corpus=corpus, digest=digest).consume()


def _inherited_names(tx: Transaction, corpus: str, results: Sequence[Result]) -> dict[int, str]:
    """Give each name that a user chose to the new topic that has the most similar documents."""
    renamed = tx.run(
        """
        MATCH (t:TwTopic {corpus: $corpus, renamed: true})
        RETURN t.label, [(t)<-[:HAS_TOPIC]-(d:TwDocument) WHERE d.topics[0] = t.number | d.id]
        """,
        corpus=corpus,
    ).values()
    topic_of = {result.id: result.topics[0] for result in results if result.topics}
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
