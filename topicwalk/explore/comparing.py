"""Set two periods or groups of a corpus side by side, and say what chance could explain."""

from typing import Any

import pandas as pd

from topicwalk.console import say
from topicwalk.errors import InputError, NotFoundError
from topicwalk.explore.documents import Filter, day_of, period_named, stored_column
from topicwalk.explore.topics import require_topics
from topicwalk.graph_schema.graph import Graph
from topicwalk.numeric.chance import beyond_chance, p_values

MOST_ENTITIES = 200  # in a result, besides those that differ beyond chance
_LEAST_DOCUMENTS = 5  # of an entity in both groups together

_ALIKE = """
MATCH (d:TwDocument {corpus: $corpus}) UNWIND [] + d[$column] AS value
WITH DISTINCT toString(value) AS value WHERE toLower(value) = toLower($value) RETURN collect(value)
"""
_TOPICS = "WITH d WHERE d.topics IS NOT NULL RETURN coalesce(d.topics[0], 0), count(*)"
_ENTITIES = """
WITH d WHERE d.topics IS NOT NULL
MATCH (d)-[:MENTIONS]->(e:TwEntity)
WITH e, count(*) AS documents RETURN collect([e.title, documents])
"""


def compare_groups(graph: Graph, corpus: str, first: str, second: str) -> pd.DataFrame:
    """A row for each topic and the entities that differ most, those beyond chance first."""
    labels = require_topics(graph, corpus)
    topics, entities = zip(
        *(_counts(graph, corpus, group) for group in (first, second)), strict=True
    )
    sizes = sum(topics[0].values()), sum(topics[1].values())
    say(f"Comparing {first} with {second}: {sizes[0]:,} and {sizes[1]:,} documents.")
    by_topic = _contrast(pd.DataFrame(topics).T.reindex(sorted(labels)), sizes)
    counts = pd.DataFrame(entities).T.sort_index()
    by_entity = _contrast(counts[counts.sum(axis=1) >= _LEAST_DOCUMENTS], sizes)
    by_entity = by_entity[: max(MOST_ENTITIES, by_entity["beyond_chance"].sum())]
    by_topic.insert(0, "label", by_topic.index.map(labels))
    by_entity.insert(0, "label", by_entity.index)
    rows = pd.concat(
        {"topic": by_topic, "entity": by_entity}, names=["kind", "topic"]
    ).reset_index()
    return rows.assign(topic=rows["topic"].where(rows["kind"] == "topic").astype("Int64"))


def _counts(graph: Graph, corpus: str, group: str) -> tuple[dict[int, int], dict[str, int]]:
    """A group's documents by main topic, and by the entities that they mention."""
    match, parameters = _filter(graph, corpus, group).cypher()
    topics = {
        row[0]: row[1] for row in graph.read(f"{match} {_TOPICS}", corpus=corpus, **parameters)
    }
    if not topics:
        raise NotFoundError(f"Corpus {corpus!r} has no documents with results in {group!r}.")
    return topics, dict(graph.value(f"{match} {_ENTITIES}", corpus=corpus, **parameters))


def _filter(graph: Graph, corpus: str, group: str) -> Filter:
    column, equals, value = group.partition("=")
    if equals:
        column, value = stored_column(graph, corpus, column.strip()), value.strip()
        alike = graph.value(_ALIKE, corpus=corpus, column=column, value=value)
        return Filter(where={column: value if value in alike else min(alike, default=value)})
    start, dots, end = group.partition("..")
    periods = [period_named(text.strip()) for text in (start, end if dots else start)]
    if periods[0] is None or periods[1] is None:
        raise InputError(
            f"{group!r} is no period or group. Write 2020, 2020-Q1, 2020-03, 2020-W12, 2020-03-31, "
            "a range such as 2020-01..2020-03, or a column's value such as section=sport."
        )
    return Filter(since=day_of(periods[0], "start"), until=day_of(periods[1], "end"))


def _contrast(counts: pd.DataFrame, sizes: tuple[int, int]) -> pd.DataFrame:
    first, second = (counts[side].fillna(0).to_numpy(int) for side in (0, 1))
    p = p_values(first, second, sizes)
    columns: dict[str, Any] = {
        "documents_a": first,
        "documents_b": second,
        "share_a": (first / sizes[0]).round(4),
        "share_b": (second / sizes[1]).round(4),
        "change": (second / sizes[1] - first / sizes[0]).round(4),
        "p": p,
        "beyond_chance": beyond_chance(p),
    }
    table = pd.DataFrame(columns, counts.index).assign(size=abs(columns["change"]))
    return table.sort_values(["beyond_chance", "size"], ascending=False).drop(columns="size")
