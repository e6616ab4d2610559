"""A source's concept-instance and concept-attribute pairs, and their nodes in the graph."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from topicwalk.console import progress
from topicwalk.graph_schema.graph import Graph
from topicwalk.store.concepts import delete_relationships

MOST_CHARACTERS = 1000  # of a term or a concept. They are indexed, and index keys end near 8 kB.
RELATIONS = pa.schema(
    {"concept": pa.string(), "term": pa.string(), "attribute": pa.bool_(), "count": pa.int64()}
)

_BATCH = 10_000
_WRITERS = 2  # More would wait for each other at the large concepts.
_ADD_CONCEPTS = "UNWIND $rows AS name MERGE (c:TwConcept {name: name}) ON CREATE SET c:Concept"
_ADD_PAIRS = """
UNWIND $rows AS row
MERGE (t:TwTerm {text: row[0]}) ON CREATE SET t:Term
WITH t, row UNWIND range(row[1], row[2] - 1) AS at
MATCH (c:TwConcept {name: $concepts[at]})
CREATE (t)-[:%s {count: $counts[at], source: $source}]->(c)
"""


def write_relations(graph: Graph, source: str, relations: pa.Table) -> None:
    """Replace a source's relationships. Rows of one term should stand together."""
    delete_relationships(
        graph, "(:TwTerm)-[r:INSTANCE_OF|ATTRIBUTE_OF {source: $source}]->()", source=source
    )
    concepts = pc.unique(relations["concept"]).sort()

    def add_concepts(start: int) -> int:
        names = concepts[start : start + _BATCH].to_pylist()
        graph.write(_ADD_CONCEPTS, rows=names)
        return len(names)

    def add_pairs(batch: pa.RecordBatch) -> int:
        for attribute, kind in enumerate(("INSTANCE_OF", "ATTRIBUTE_OF")):
            if len(pairs := batch.filter(pc.equal(batch["attribute"], bool(attribute)))):
                graph.write(_ADD_PAIRS % kind, source=source, **_by_term(pairs))
        return len(batch)

    with (
        progress("Storing concepts", len(concepts) + len(relations)) as advance,
        ThreadPoolExecutor(_WRITERS) as writers,
    ):
        for count in writers.map(add_concepts, range(0, len(concepts), _BATCH)):
            advance(count)
        for count in writers.map(add_pairs, relations.to_batches(_BATCH)):
            advance(count)


def _by_term(pairs: pa.RecordBatch) -> dict[str, Any]:
    runs = pc.run_end_encode(pairs["term"])
    spans = pairwise(np.append(0, runs.run_ends).tolist())
    return {
        "rows": [(term, *span) for term, span in zip(runs.values.to_pylist(), spans, strict=True)],
        "concepts": pairs["concept"].to_pylist(),
        "counts": pairs["count"].to_pylist(),
    }
