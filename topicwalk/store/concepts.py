"""Concepts in the graph: those of documents, and what the writers of terms share."""

from collections.abc import Sequence
from typing import Any

from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.store.corpora import Choices, write_choices

PROBASE = "concepts/probase"  # every loaded pair, as one Parquet file
MODEL = "concepts/model"  # compiled from those and from Wikipedia


Weighted = list[dict[str, Any]]  # such as [{"concept": "company", "weight": 0.4}]

_HAS_CONCEPTS = """
MATCH (d:TwDocument {corpus: $corpus}) WHERE d.concepts IS NOT NULL RETURN true LIMIT 1
"""
_DUE = """
MATCH (c:TwCorpus {name: $corpus}), (a:TwArrays {name: $model})
MATCH (d:TwDocument {corpus: $corpus})
WHERE d.id IS :: STRING NOT NULL AND (d.concepts IS NULL OR coalesce(c.tw_concepts, '') <> a.digest)
RETURN collect(d.id)
"""


def write_concepts(
    tx: Transaction, corpus: str, ids: Sequence[str], results: Sequence[Weighted]
) -> None:
    """Replace the concepts of these documents."""
    rows = [
        (identifier, [c["concept"] for c in concepts], [c["weight"] for c in concepts])
        for identifier, concepts in zip(ids, results, strict=True)
    ]
    tx.run(
        "UNWIND $names AS name MERGE (c:TwConcept {name: name}) ON CREATE SET c:Concept",
        names=sorted({name for _, names, _ in rows for name in names}),
    ).consume()
    tx.run(
        """
        UNWIND $rows AS row
        MATCH (d:TwDocument {corpus: $corpus, id: row[0]}) USING INDEX d:TwDocument(corpus, id)
        SET d.concepts = row[1], d.concept_weights = row[2]
        WITH d, row
        CALL (d) { MATCH (d)-[old:HAS_CONCEPT]->(:TwConcept) DELETE old }
        UNWIND range(0, size(row[1]) - 1) AS at
        MATCH (c:TwConcept {name: row[1][at]})
        CREATE (d)-[:HAS_CONCEPT {weight: row[2][at]}]->(c)
        """,
        corpus=corpus,
        rows=rows,
    ).consume()


def has_concepts(graph: Graph, corpus: str) -> bool:
    return bool(graph.value(_HAS_CONCEPTS, corpus=corpus))


def lacking_concepts(graph: Graph, corpus: str) -> list[str]:
    """The ids of the documents that may not have the current model's concepts."""
    return list(graph.value(_DUE, corpus=corpus, model=MODEL))


def choose_concepts(graph: Graph, corpus: str, choices: Choices) -> None:
    """Remember how a corpus's concepts are made. All that it has are then due again."""

    def write(tx: Transaction) -> None:
        write_choices(tx, corpus, choices, "concept_top", "concept_paper")
        tx.run("MATCH (c:TwCorpus {name: $corpus}) REMOVE c.tw_concepts", corpus=corpus).consume()

    graph.transaction(write)


def mark_concepts_current(graph: Graph, corpus: str) -> None:
    """Note that all of the corpus's concepts come from the current model."""
    graph.write(
        "MATCH (c:TwCorpus {name: $corpus}), (a:TwArrays {name: $model}) "
        "SET c.tw_concepts = a.digest",
        corpus=corpus,
        model=MODEL,
    )


def delete_relationships(graph: Graph, pattern: str, /, **parameters: Any) -> None:
    graph.for_each(f"MATCH {pattern}", "r", "DELETE r", 50_000, **parameters)


def delete_unused(graph: Graph) -> None:
    """Delete the terms and concepts that have no relationship left."""
    for label in ("TwTerm", "TwConcept"):
        graph.for_each(f"MATCH (n:{label}) WHERE NOT (n)--()", "n", "DELETE n", 1000)
