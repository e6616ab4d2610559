"""Choose documents of a corpus, and read their results."""

import datetime
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import pandas as pd

from topicwalk.errors import InputError, NotFoundError
from topicwalk.explore.library import plain
from topicwalk.explore.records import RECORD_COLUMNS, document_record, topic_labels
from topicwalk.explore.topics import require_topics
from topicwalk.graph_schema.corpora import is_metadata
from topicwalk.graph_schema.graph import Graph

Day = str | datetime.date

_FIELDS = """d {.id, .title, .date, .text, .evidence, .topics, .topic_weights, .key_entities,
    .key_entity_weights, .mention_starts, .mention_ends, .mention_entities, .mention_confidences,
    copy_of: head([(d)-[:COPY_OF]->(original) | original.id]),
    copies: COLLECT { MATCH (d)<-[:COPY_OF]-(copy) RETURN copy.id ORDER BY copy.id }}"""

# Each binds documents to `d`, and gives them a `score`.
_ALL = "MATCH (d:TwDocument {corpus: $corpus}) WHERE d.id IS NOT NULL WITH d, null AS score"
_OF_TOPIC = """
MATCH (:TwTopic {corpus: $corpus, number: $topic})<-[r:HAS_TOPIC]-(d:TwDocument)
WITH d, r.weight AS score"""
OF_ENTITY = """
MATCH (:TwEntity {title: $entity})<-[:MENTIONS]-(d:TwDocument) WHERE d.corpus = $corpus
WITH d, d.key_entities AS keys
WITH d, [i IN range(0, size(keys)) WHERE keys[i] = $entity | d.key_entity_weights[i]] AS weights
WITH d, coalesce(weights[0], 0.0) AS score"""
# The mean of two Bhattacharyya coefficients: over topics, and over key entities.
_SIMILAR = """
MATCH (:TwDocument {corpus: $corpus, id: $similar})
      -[given:HAS_TOPIC|KEY_ENTITY]->(shared:TwTopic|TwEntity)
MATCH (shared)<-[other:HAS_TOPIC|KEY_ENTITY]-(d:TwDocument) WHERE other <> given
WITH d, round(sum(sqrt(given.weight * other.weight)) / 2, 4) AS score WHERE d.corpus = $corpus
WITH d, score"""
_CONDITIONS = {
    "topic": "$topic IN d.topics",
    "entity": "EXISTS { (d)-[:MENTIONS]->(:TwEntity {title: $entity}) }",
    "since": "d.date >= $since",
    "until": "d.date <= $until",
    # A list matches by any item. A number or date may be given as text.
    "where": """all(pair IN $where WHERE any(value IN [] + d[pair[0]] WHERE value = pair[1]
        OR toString(value) = toString(pair[1]) OR value = toFloatOrNull(pair[1])))""",
}


@dataclass(frozen=True)
class Filter:
    """`entity` is an exact title. `since` and `until` are years, months or days, both included."""

    topic: int | None = None
    entity: str | None = None
    since: Day | None = None
    until: Day | None = None
    where: Mapping[str, Any] = field(default_factory=dict)
    similar: str | None = None

    def cypher(self) -> tuple[str, dict[str, Any]]:
        """A clause that binds the chosen documents to `d` with a `score`, and its parameters."""
        parameters = {
            "topic": self.topic,
            "entity": self.entity,
            "since": None if self.since is None else day_of(_period(self.since), "start"),
            "until": None if self.until is None else day_of(_period(self.until), "end"),
            "where": [list(pair) for pair in self.where.items()] or None,
            "similar": self.similar,
        }
        given = [name for name, value in parameters.items() if value is not None]
        starts = {"similar": _SIMILAR, "entity": OF_ENTITY, "topic": _OF_TOPIC}
        start = next((name for name in starts if name in given), "")
        conditions = [_CONDITIONS[name] for name in given if name not in (start, "similar")]
        clause = starts.get(start, _ALL)
        return clause + (f" WHERE {' AND '.join(conditions)}" if conditions else ""), parameters


def read_documents(graph: Graph, corpus: str, chosen: Filter, limit: int | None) -> pd.DataFrame:
    """The best matches first, or by id if nothing ranks them."""
    if chosen.topic is not None or chosen.similar is not None:
        require_topics(graph, corpus, chosen.topic)
    if chosen.similar is not None and not graph.value(
        "MATCH (:TwDocument {corpus: $corpus, id: $id}) RETURN true",
        corpus=corpus,
        id=chosen.similar,
    ):
        raise NotFoundError(f"Corpus {corpus!r} has no document with the id {chosen.similar!r}.")
    match, parameters = chosen.cypher()
    ranked = not match.startswith(_ALL)
    if ranked and limit:  # Then it is a list of what to read.
        match += one_of_each_copy("score")
    rows = graph.read(
        f"{match} WITH d, score ORDER BY {'score DESC' if ranked else 'd.corpus'}, d.id "
        f"{limit_clause(limit)} RETURN {_FIELDS}, score",
        corpus=corpus,
        **parameters,
    )
    if not rows:
        where = {stored_column(graph, corpus, name): value for name, value in chosen.where.items()}
        if where != chosen.where:
            return read_documents(graph, corpus, replace(chosen, where=where), limit)
    labels = topic_labels(graph, corpus)
    records = (
        document_record(row, row["text"] or "", labels)
        | {"title": row["title"], "date": plain(row["date"]), "score": score}
        | {"copy_of": row["copy_of"], "copies": row["copies"]}
        for row, score in rows
    )
    columns = ["id", "title", "date", *RECORD_COLUMNS[1:], *["score"] * ranked, "copy_of", "copies"]
    return pd.DataFrame(records, columns=columns)


def one_of_each_copy(*carried: str) -> str:
    """A clause that keeps one `d` of each group of copies: the original, if it is among them."""
    names = ["d", *carried]
    return f"""
    WITH *, coalesce(head([(d)-[:COPY_OF]->(original) | original]), d) AS story
    ORDER BY d = story DESC, d.id
    WITH story, head(collect([{", ".join(names)}])) AS kept
    WITH {", ".join(f"kept[{at}] AS {name}" for at, name in enumerate(names))}"""


def limit_clause(limit: int | None) -> str:
    if limit is not None and limit < 1:
        raise InputError(f"limit must be at least 1, not {limit}.")
    return "" if limit is None else f"LIMIT {min(limit, 2**31 - 1):d}"


def stored_columns(graph: Graph, corpus: str) -> list[str]:
    """The properties that any of the documents has."""
    names: list[str] = graph.value(
        "MATCH (d:TwDocument {corpus: $corpus}) WITH DISTINCT keys(d) AS names "
        "UNWIND names AS name RETURN collect(DISTINCT name)",
        corpus=corpus,
    )
    return names


def stored_column(graph: Graph, corpus: str, column: str) -> str:
    """The column of this name, in any case. It reads every document, so try the name first."""
    known = stored_columns(graph, corpus)
    if alike := [name for name in known if name.casefold() == column.casefold()]:
        return column if column in alike else min(alike)
    metadata = sorted(filter(is_metadata, known))
    raise NotFoundError(
        f"Corpus {corpus!r} has no column {column!r}. "
        f"Its metadata: {', '.join(metadata) or 'none'}."
    )


def day_of(period: pd.Period, edge: Literal["start", "end"]) -> datetime.date:
    """Not through a timestamp, which may not reach back before 1677."""
    day = period.asfreq("D", edge)
    return datetime.date(day.year, day.month, day.day)


def period_named(text: str) -> pd.Period | None:
    """The period of a label such as 2020, 2020-Q1, 2020-03, 2020-W12 or 2020-03-31."""
    text = text.upper()
    if quarter := re.fullmatch(r"(\d{4})-?Q([1-4])", text):
        return pd.Period(year=int(quarter[1]), quarter=int(quarter[2]), freq="Q")
    for layout, length in (("%Y-%m-%d", "D"), ("%Y-%m", "M"), ("%Y", "Y"), ("%G-W%V", "W-SUN")):
        with suppress(ValueError):
            return pd.Period(datetime.datetime.strptime(f"{text} 1", f"{layout} %u"), length)
    return None


def _period(day: Day) -> pd.Period:
    text = day.isoformat()[:10] if isinstance(day, datetime.date) else str(day)
    if (period := period_named(text)) is not None:
        return period
    raise InputError(f"{text!r} is not a date. Write it as 2020, 2020-03 or 2020-03-31.")
