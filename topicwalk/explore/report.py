"""One HTML file with a corpus's topics, trends and documents.

Topics are plain HTML and SVG. Documents are compressed JSON, in parts that the page unpacks only
when it needs them.
"""

import base64
import gzip
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import orjson

from topicwalk.console import progress
from topicwalk.errors import InputError, NotFoundError
from topicwalk.explore.drawing import draw_bars, draw_tree, tree_with_headlines
from topicwalk.explore.files import page, render
from topicwalk.explore.topics import BESIDE, read_themes, read_topics, surroundings
from topicwalk.explore.trees import percent
from topicwalk.explore.trends import read_trends, well_covered
from topicwalk.graph_schema.graph import Graph
from topicwalk.numeric.batches import batched
from topicwalk.output_files import check_output

_DOCUMENTS_A_PART = 250
_UNTITLED_CHARACTERS = 100
_OTHER_FORMATS = (".pdf", ".png", ".svg", ".jpg", ".jpeg", ".docx", ".pptx", ".xlsx", ".md")

_DOCUMENTS = """
UNWIND $ids AS id MATCH (d:TwDocument {corpus: $corpus, id: id})
RETURN toString(id) AS id, toStringOrNull(d.title) AS title, toStringOrNull(d.date) AS date,
  coalesce(toStringOrNull(d.text), '') AS text, d.evidence AS evidence,
  coalesce(d.topics, []) AS topics, coalesce(d.topic_weights, []) AS weights,
  coalesce(d.key_entities, []) AS keys, coalesce(d.mention_entities, []) AS mentioned,
  coalesce(d.mention_starts, []) AS starts, coalesce(d.mention_ends, []) AS ends
"""


def report_path(corpus: str, output: str | Path | None, *, overwrite: bool) -> Path:
    """Where the report goes. It is checked first, since building a report takes a while."""
    path = Path(output or re.sub(r"[^\w.-]+", "-", corpus)[:60] + "-report.html").expanduser()
    check_output(path, overwrite=overwrite)
    if path.suffix.lower() in _OTHER_FORMATS:
        raise InputError(f"{path}: a report is a web page, so end its name in .html.")
    return path


def build_report(graph: Graph, corpus: str) -> str:
    topics = read_topics(graph, corpus)
    trends = _trends(graph, corpus)
    with progress("Drawing topics", len(topics)) as advance:
        for topic in topics:
            tree = tree_with_headlines(graph, corpus, topic)
            topic |= surroundings(graph, corpus, topic["topic"])
            topic |= {"tree": tree, "drawing": draw_tree(tree)}
            advance(1)
    listing: list[list[Any]] = []
    entities: dict[str, int] = {}
    parts = list(_texts(graph, corpus, listing, entities))
    index = {
        "labels": {str(topic["topic"]): topic["label"] for topic in topics},
        "entities": list(entities),
        "addresses": _addresses(graph, list(entities)),
        "documents": listing,
        "documentsAPart": _DOCUMENTS_A_PART,
    }
    return render(
        "report.html",
        corpus=corpus,
        topics=topics,
        themes=read_themes(graph, corpus),
        beside=BESIDE,
        shown=percent,
        trends=trends,
        documents=len(listing),
        index=_packed(index),
        parts=parts,
        style=page("report.css"),
        script=page("report.js"),
    )


def _trends(graph: Graph, corpus: str) -> dict[str, Any] | None:
    try:
        trends = read_trends(graph, corpus, None).fillna(0)
    except NotFoundError:
        return None
    unit = trends.columns[0]
    trends = trends.assign(covered=well_covered(trends)).set_index(unit)
    charts, peaks = {}, {}
    with progress("Drawing trends", trends["topic"].nunique()) as advance:
        for number, rows in trends.groupby("topic"):
            charts[number] = draw_bars(rows["share"], rows["covered"].tolist(), "~%")
            shares = rows["share"][rows["covered"]]
            peaks[number] = shares.idxmax(), shares.max()
            advance(1)
    totals = trends.groupby(unit)["total"].first()
    volume = draw_bars(totals, [True] * len(totals), ",~r")
    periods = totals.index.tolist()
    return {"unit": unit, "periods": periods, "volume": volume, "charts": charts, "peaks": peaks}


def _texts(
    graph: Graph, corpus: str, listing: list[list[Any]], entities: dict[str, int]
) -> Iterator[str]:
    """Yield the packed parts, while listing the documents and numbering their entities."""

    def numbers(titles: list[str]) -> list[int]:
        return [entities.setdefault(title, len(entities)) for title in titles]

    ids = graph.value(
        "MATCH (d:TwDocument {corpus: $corpus}) "
        "WITH d ORDER BY d.date IS NULL, d.date DESC, d.id RETURN collect(d.id)",
        corpus=corpus,
    )
    # Parts are cut from the rows and not the ids, so they stay full if a document is deleted.
    rows = chain.from_iterable(
        graph.read(_DOCUMENTS, corpus=corpus, ids=some) for some in batched(ids, _DOCUMENTS_A_PART)
    )
    with progress("Packing documents", len(ids)) as advance:
        for batch in batched(rows, _DOCUMENTS_A_PART):
            texts = []
            for row in batch:
                title = row["title"] or row["text"][:_UNTITLED_CHARACTERS].strip() or row["id"]
                about = row.values("date", "evidence", "topics", "weights")
                listing.append([row["id"], title, *about, numbers(row["keys"])])
                texts.append([*row.values("text", "starts", "ends"), numbers(row["mentioned"])])
            yield _packed(texts)
            advance(len(batch))


def _addresses(graph: Graph, titles: list[str]) -> list[str | None]:
    rows = graph.read(
        "UNWIND $titles AS title OPTIONAL MATCH (e:TwEntity {title: title}) "
        "RETURN CASE WHEN e.url =~ 'https?://.*' THEN e.url END",
        titles=titles,
    )
    return [row[0] for row in rows]


def _packed(value: Any) -> str:
    return base64.b64encode(gzip.compress(orjson.dumps(value), 5, mtime=0)).decode()
