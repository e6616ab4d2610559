"""Write documents' results as properties and relationships, inside a caller's transaction."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
import orjson

from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.models.lgsa.results import Result
from topicwalk.numeric.kernels import Array
from topicwalk.store.documents import EACH_DOCUMENT, Fingerprints, lock_unchanged

_MENTION_PROPERTIES = [name for name in Result._fields if name.startswith("mention_")]
_KEY_PROPERTIES = [name for name in Result._fields if name.startswith("key_")]
_TOPIC_PROPERTIES = sorted(
    {*Result._fields} - {*_MENTION_PROPERTIES, *_KEY_PROPERTIES, "id", "mentioned", "new_kinds"}
)

_DIGITS = 16  # of each half of a digest. The first stands for a document's MENTIONS.

_NEW_ENTITIES = """
UNWIND $rows AS row MERGE (e:TwEntity {title: row[0]})
ON CREATE SET e:Entity:TwFound, e.source = 'text', e.proper = 1.0
WITH e, row CALL (e) {  // A user has taken it back, but texts still have the name.
  MATCH (e:TwWithdrawn) OPTIONAL MATCH (page:TwPage {title: e.title}) DELETE page
  REMOVE e:TwWithdrawn SET e:TwFound, e = {title: e.title, source: 'text', proper: 1.0}
}
WITH e, row WHERE e.source = 'text' AND coalesce(e.kind, '') <> row[1] SET e.kind = row[1]
"""

# The first two leave alone what is right already, which in a refit is nearly everything.
_MENTIONS = f"""{EACH_DOCUMENT}
WITH d, row, d.mention_starts IS NULL OR COUNT {{ (d)-[:MENTIONS]->() }} < size(row.titles)
  OR left(coalesce(d.tw_mentioned, ''), {_DIGITS}) <> left(row.digest, {_DIGITS}) AS relink
WHERE relink OR d.tw_mentioned <> row.digest
SET d += row.values, d.tw_mentioned = row.digest
WITH d, row WHERE relink
CALL (d) {{ MATCH (d)-[old:MENTIONS]->(:TwEntity) DELETE old }}
UNWIND range(0, size(row.titles) - 1) AS i MATCH (e:TwEntity {{title: row.titles[i]}})
CREATE (d)-[:MENTIONS {{count: row.counts[i]}}]->(e)
"""
_KEY_ENTITIES = f"""{EACH_DOCUMENT}
WITH d, row.values AS new WHERE any(name IN keys(new) WHERE d[name] IS NULL OR d[name] <> new[name])
                              OR COUNT {{ (d)-[:KEY_ENTITY]->() }} < size(new.key_entities)
SET d += new
WITH d, new CALL (d) {{ MATCH (d)-[old:KEY_ENTITY]->(:TwEntity) DELETE old }}
UNWIND range(0, size(new.key_entities) - 1) AS i MATCH (e:TwEntity {{title: new.key_entities[i]}})
CREATE (d)-[:KEY_ENTITY {{rank: i + 1, weight: new.key_entity_weights[i]}}]->(e)
"""
_LINKS = f"""{EACH_DOCUMENT}
UNWIND range(0, size(row.values.topics) - 1) AS i
MATCH (t:TwTopic|TwNextTopic) WHERE elementId(t) = $nodes[row.values.topics[i] - 1]
CREATE (d)-[:HAS_TOPIC {{weight: row.values.topic_weights[i]}}]->(t)
"""
_TOPICS = f"""{EACH_DOCUMENT}
WITH d, row WHERE d.mention_starts IS NOT NULL
SET d += row.values, d.model = $digest, d.error = null
RETURN collect(d.id)
"""
_ENTITY_STATES = f"""{EACH_DOCUMENT} WITH d WHERE d.mention_starts IS NOT NULL
RETURN collect([d.id, d.tw_mentioned, d.key_entities, d.key_entity_weights,
                COUNT {{ (d)-[:MENTIONS]->() }}, COUNT {{ (d)-[:KEY_ENTITY]->() }}])
"""
_STORED = f"""
MATCH (d:TwDocument {{corpus: $corpus}}) WHERE d.topics IS NOT NULL
RETURN d {{{", ".join(f".{name}" for name in Result._fields[:-2])}}},
  [(d)-[m:MENTIONS]->(e:TwEntity) | [e.title, m.count]], NOT EXISTS {{ (d)-[:COPY_OF]->() }}
ORDER BY d.id
"""


def keep_unchanged(
    tx: Transaction, corpus: str, results: Sequence[Result], seen: Fingerprints
) -> list[Result]:
    """Lock the documents, and keep the results whose title and text are still there."""
    same = lock_unchanged(tx, corpus, [result.id for result in results], seen)
    return [result for result in results if result.id in same]


def write_results(tx: Transaction, corpus: str, digest: str, results: Sequence[Result]) -> None:
    write_mentions(tx, corpus, results)
    write_key_entities(tx, corpus, results)
    tx.run(
        f"{EACH_DOCUMENT} MATCH (d)-[old:HAS_TOPIC]->(:TwTopic) DELETE old",
        rows=_rows(results, []),
        corpus=corpus,
    ).consume()
    nodes = "MATCH (t:TwTopic {corpus: $corpus}) RETURN t.number, elementId(t)"
    link_topics(tx, corpus, {row[0]: row[1] for row in tx.run(nodes, corpus=corpus)}, results)
    write_topics(tx, corpus, digest, results)


def write_mentions(tx: Transaction, corpus: str, results: Sequence[Result]) -> None:
    """Write documents' mentions, and the entities that only texts have."""
    kinds = {title: kind for result in results for title, kind in result.new_kinds.items()}
    write_new_entities(tx, kinds)
    tx.run(_MENTIONS, rows=_mention_rows(results), corpus=corpus).consume()


def write_new_entities(tx: Transaction, kinds: Mapping[str, str]) -> None:
    tx.run(_NEW_ENTITIES, rows=sorted(kinds.items())).consume()


def with_other_entities(graph: Graph, corpus: str, results: Sequence[Result]) -> list[Result]:
    """The results whose mentions or key entities are not stored as they are."""
    stored = {
        row[0]: row[1:]
        for row in graph.value(_ENTITY_STATES, corpus=corpus, rows=_rows(results, []))
    }
    return [
        result
        for result, row in zip(results, _mention_rows(results), strict=True)
        if stored.get(result.id)
        != [
            row["digest"],
            result.key_entities,
            result.key_entity_weights,
            len(result.mentioned),
            len(result.key_entities),
        ]
    ]


def _mention_rows(results: Sequence[Result]) -> list[dict[str, Any]]:
    rows = _rows(results, _MENTION_PROPERTIES)
    for row, result in zip(rows, results, strict=True):
        row |= {"titles": list(result.mentioned), "counts": list(result.mentioned.values())}
        parts = map(orjson.dumps, (result.mentioned, row["values"]))
        row["digest"] = "".join(hashlib.sha256(part).hexdigest()[:_DIGITS] for part in parts)
    return rows


def write_key_entities(tx: Transaction, corpus: str, results: Sequence[Result]) -> None:
    tx.run(_KEY_ENTITIES, rows=_rows(results, _KEY_PROPERTIES), corpus=corpus).consume()


def link_topics(
    tx: Transaction, corpus: str, nodes: dict[int, str], results: Sequence[Result]
) -> None:
    """Join documents to their topics, whose element ids `nodes` has by number."""
    rows = _rows(results, ["topics", "topic_weights"])
    listed = [nodes.get(number) for number in range(1, max(nodes) + 1)]
    tx.run(_LINKS, rows=rows, corpus=corpus, nodes=listed).consume()


def write_topics(tx: Transaction, corpus: str, digest: str, results: Sequence[Result]) -> list[str]:
    """Set the last properties of the documents that still have mentions. Returns their ids."""
    rows = _rows(results, _TOPIC_PROPERTIES)
    written: list[str] = tx.run(_TOPICS, rows=rows, corpus=corpus, digest=digest).value()[0]
    return written


def _rows(results: Iterable[Result], properties: list[str]) -> list[dict[str, Any]]:
    return [
        {"id": result.id, "values": {name: getattr(result, name) for name in properties}}
        for result in results
    ]


def read_results(graph: Graph, corpus: str) -> tuple[list[Result], Array]:
    """The stored results in the order of their ids, and which documents are no copies."""
    rows = graph.read(_STORED, corpus=corpus)
    results = [
        Result(**values, mentioned=dict(mentioned), new_kinds={}) for values, mentioned, _ in rows
    ]
    return results, np.array([is_original for *_, is_original in rows], bool)
