"""A document's results in the form that `infer` and `documents` both give."""

from collections.abc import Iterable, Mapping
from typing import Any

from topicwalk.graph_schema.graph import Graph

RECORD_COLUMNS = ["id", "topics", "key_entities", "mentions", "evidence"]


def topic_labels(graph: Graph, corpus: str) -> dict[int, str]:
    rows = graph.read("MATCH (t:TwTopic {corpus: $corpus}) RETURN t.number, t.label", corpus=corpus)
    return {row[0]: row[1] for row in rows}


def document_record(
    result: Mapping[str, Any], text: str, labels: Mapping[int, str]
) -> dict[str, Any]:
    """`result` has a document's result properties. They are missing while it waits for a model."""

    def zipped(*names: str) -> Iterable[tuple[Any, ...]]:
        return zip(*(result.get(name) or () for name in names), strict=True)

    return {
        "id": result["id"],
        "topics": [
            {"topic": number, "label": labels.get(number), "weight": weight}
            for number, weight in zipped("topics", "topic_weights")
        ],
        "key_entities": [
            {"entity": title, "weight": weight}
            for title, weight in zipped("key_entities", "key_entity_weights")
        ],
        "mentions": [
            {
                "start": start,
                "end": end,
                "text": text[start:end],
                "entity": title,
                "confidence": sure,
            }
            for start, end, title, sure in zipped(
                "mention_starts", "mention_ends", "mention_entities", "mention_confidences"
            )
        ],
        "evidence": result.get("evidence"),
    }
