"""The stored arrays of concepts, and what the writers of Term and Concept nodes share."""

from typing import Any

from topicwalk.graph_schema.graph import Graph

PROBASE = "concepts/probase"  # every loaded pair, as one Parquet file
MODEL = "concepts/model"  # compiled from those and from Wikipedia


def delete_relationships(graph: Graph, pattern: str, /, **parameters: Any) -> None:
    graph.for_each(f"MATCH {pattern}", "r", "DELETE r", 50_000, **parameters)


def delete_unused(graph: Graph) -> None:
    """Delete the terms and concepts that have no relationship left."""
    for label in ("TwTerm", "TwConcept"):
        graph.for_each(f"MATCH (n:{label}) WHERE NOT (n)--()", "n", "DELETE n", 1000)
