"""How topics, or an entity, vary over calendar periods or the values of a column."""

import re
from typing import Any

import numpy as np
import pandas as pd

from topicwalk.console import say
from topicwalk.errors import InputError, NotFoundError
from topicwalk.explore.documents import Filter, day_of, stored_column
from topicwalk.explore.library import plain
from topicwalk.explore.topics import require_topics
from topicwalk.graph_schema.graph import Graph
from topicwalk.numeric.chance import beyond_chance, p_values

# From short to long: pandas' frequency, the label of a period's first day, and such labels' form.
PERIODS = {
    "day": ("D", "{day}", r"\d{4}-\d\d-\d\d"),
    "week": ("W-SUN", "{iso.year:04}-W{iso.week:02}", r"\d{4}-W\d\d"),
    "month": ("M", "{day.year:04}-{day.month:02}", r"\d{4}-\d\d"),
    "quarter": ("Q", "{day.year:04}-Q{quarter}", r"\d{4}-Q\d"),
    "year": ("Y", "{day.year:04}", r"\d{4}"),
}
MOST_GROUPS = 20_000
_RESULT_COLUMNS = ("topic", "label", "entity", "documents", "share", "total", "weight")
_READABLE_PERIODS, _DOCUMENTS_A_PERIOD = 40, 10  # The most and the least, for choosing a period.

Groups = tuple[str, list[Any], dict[Any, Any]]  # their name, their order, and each value's group

_BY_DATE = "WITH d, CASE WHEN d.date IS :: DATE NOT NULL THEN d.date END AS value"
# A document counts under each item of a list.
_BY_COLUMN = """
WITH d, d[$by] AS cell UNWIND CASE WHEN cell IS NULL OR cell = [] THEN [null] ELSE cell END AS value
WITH DISTINCT d, value"""
_TOPIC_SUMS = """
WITH value, d.topics AS topics, d.topic_weights AS weights WHERE topics IS NOT NULL
UNWIND range(0, size(topics) - 1) AS i
RETURN value, topics[i] AS subject, sum(toInteger(i = 0)) AS documents, sum(weights[i]) AS weight"""
_WAITING = "MATCH (d:TwDocument {corpus: $corpus}) WHERE d.topics IS NULL RETURN count(d)"
_ENTITY_SUMS = "RETURN value, $entity AS subject, count(*) AS documents, count(*) AS weight"


def read_trends(
    graph: Graph, corpus: str, by: str | None, topic: int | None = None, entity: str | None = None
) -> pd.DataFrame:
    """One row for each group and topic, or for each group if an entity's title is given.

    Periods run from the first date to the last, empty ones included. Where a column is named like
    a period, "month" means the calendar's if the corpus has dates, and "meta_month" the column.
    """
    labels = require_topics(graph, corpus, topic)
    column = _column_meant(graph, corpus, by)
    calendar = column is None

    def tally(chosen: Filter, ending: str, *columns: str) -> pd.DataFrame:
        match, parameters = chosen.cypher()
        grouping = _BY_DATE if calendar else _BY_COLUMN
        rows = graph.read(f"{match} {grouping} {ending}", corpus=corpus, by=column, **parameters)
        return pd.DataFrame([plain(list(row)) for row in rows], columns=columns, dtype=object)

    totals = tally(Filter(), "RETURN value, count(d.topics)", "group", "total")
    lacking = totals["total"][totals["group"].isna()].sum()
    totals = totals.dropna()
    if totals.empty and calendar:
        raise _no_dates(corpus)
    if lacking:
        say(f"{lacking:,} documents have no {column or 'date'} and are left out.")
    if waiting := graph.value(_WAITING, corpus=corpus):
        say(f"{waiting:,} documents have no results yet and are left out. See `topicwalk status`.")
    name, groups, group_of = _periods(totals, by) if calendar else _values(totals, column)

    ending = _TOPIC_SUMS if entity is None else _ENTITY_SUMS
    sums = tally(Filter(entity=entity), ending, "group", "subject", "documents", "weight").dropna()
    subjects: list[Any] = [entity or topic] if entity or topic else sorted(labels)
    rows = (
        sums.groupby([sums["group"].map(group_of), "subject"])[["documents", "weight"]]
        .sum()
        .reindex(pd.MultiIndex.from_product([groups, subjects]), fill_value=0)
        .reset_index(names=["group", "subject"])
    )
    sizes = rows["group"].map(totals.groupby(totals["group"].map(group_of))["total"].sum())
    about = {"topic": rows["subject"], "label": rows["subject"].map(labels)}
    columns = ({"entity": rows["subject"]} if entity else about) | {
        "documents": rows["documents"].astype(int),
        "share": (rows["documents"].astype(float) / sizes.astype(float)).round(4),
        "total": sizes.astype(float).fillna(0).astype(int),
        "weight": (rows["weight"].astype(float) / sizes.astype(float)).round(4),
    }
    if name in _RESULT_COLUMNS or by == f"meta_{name}":
        name = f"meta_{name}"
    trends = pd.DataFrame({name: rows["group"]} | columns)
    trends.attrs["calendar"] = calendar
    return trends


def read_changes(
    graph: Graph, corpus: str, period: str, topic: int | None, entity: str | None
) -> pd.DataFrame:
    """One period's rows, with the share in the one `before` it. The greatest rise is first."""
    by = next((name for name, (*_, form) in PERIODS.items() if re.fullmatch(form, period)), None)
    if by is None:
        raise InputError(
            f"{period!r} is not a period. Write 2020, 2020-Q1, 2020-03, 2020-W12 or 2020-03-31."
        )
    trends = read_trends(graph, corpus, by, topic, entity).query("total > 0")
    labels = trends[by].astype(str)
    periods = labels.unique().tolist()
    if not any(re.fullmatch(PERIODS[by][2], label) for label in periods):
        raise _no_dates(corpus)  # It has only a column of this name, with values such as "March".
    if period not in periods[1:]:
        problem = f"before {period}" if period in periods else f"in {period}"
        raise NotFoundError(
            f"Corpus {corpus!r} has no documents {problem}. It spans {periods[0]} to {periods[-1]}."
        )
    previous = periods[periods.index(period) - 1]
    now, before = trends[labels == period], trends[labels == previous]
    sizes = [int(rows["total"].iloc[0]) for rows in (now, before)]
    say(f"Comparing {period} with {previous}: {sizes[0]:,} and {sizes[1]:,} documents.")
    changes = now.assign(before=before["share"].to_numpy())
    changes["change"] = (changes["share"] - changes["before"]).round(4)
    counts = now["documents"].to_numpy(), before["documents"].to_numpy()
    changes["p"] = p_values(*counts, (sizes[0], sizes[1]))
    changes["beyond_chance"] = beyond_chance(changes["p"].to_numpy())
    # Sure rises come first and sure falls last, so that a few documents cannot lead the list.
    order = np.lexsort((-changes["change"], -np.sign(changes["change"]) * changes["beyond_chance"]))
    return changes.iloc[order].reset_index(drop=True)


def well_covered(trends: pd.DataFrame) -> "pd.Series[bool]":
    """Rows of periods with a tenth of the usual documents or more. Others swing too wildly."""
    totals: pd.Series[int] = trends["total"]
    return totals >= totals[totals > 0].median() / 10


def _periods(totals: pd.DataFrame, by: str | None) -> Groups:
    def count(name: str) -> int:
        first, last = (pd.Period(day, PERIODS[name][0]) for day in (min(days), max(days)))
        return int(last.ordinal - first.ordinal) + 1

    def label(period: pd.Period) -> str:
        day = day_of(period, "start")
        return layout.format(day=day, iso=day.isocalendar(), quarter=period.quarter)

    days = totals["group"].tolist()
    readable = min(_READABLE_PERIODS, max(totals["total"].sum() / _DOCUMENTS_A_PERIOD, 6))
    by = by or next((name for name in PERIODS if count(name) <= readable), "year")
    if count(by) > MOST_GROUPS:
        raise InputError(f"{min(days)} to {max(days)} is over {MOST_GROUPS:,} {by}s. Try years.")
    frequency, layout, _ = PERIODS[by]
    periods = pd.period_range(pd.Period(min(days), frequency), periods=count(by))
    labels = {period: label(period) for period in periods}
    return by, list(labels.values()), {day: labels[pd.Period(day, frequency)] for day in days}


def _values(totals: pd.DataFrame, by: str | None) -> Groups:
    values = totals["group"].tolist()
    if len(values) > MOST_GROUPS:
        raise InputError(f"The column {by!r} has over {MOST_GROUPS:,} values.")
    numbers = all(isinstance(value, int | float) for value in values)
    group_of = {value: value if numbers else str(value) for value in values}
    return str(by), sorted(set(group_of.values())), group_of


def _column_meant(graph: Graph, corpus: str, by: str | None) -> str | None:
    """The stored column that `by` names, or None for the calendar."""
    if by is None:
        return None
    if by in PERIODS:
        in_place_of_dates = not _has_column(graph, corpus, "date") and _has_column(
            graph, corpus, by
        )
        return by if in_place_of_dates else None
    for name in (by, by.removeprefix("meta_")):
        if _has_column(graph, corpus, name):
            return name
    return stored_column(graph, corpus, by)


def _no_dates(corpus: str) -> NotFoundError:
    return NotFoundError(f"Corpus {corpus!r} has no dates. Compare by a column with --by.")


def _has_column(graph: Graph, corpus: str, column: str) -> bool:
    match = "MATCH (d:TwDocument {corpus: $corpus}) WHERE d[$column] IS NOT NULL"
    return bool(graph.value(f"{match} RETURN true LIMIT 1", corpus=corpus, column=column))
