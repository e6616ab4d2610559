"""Draw topics and trends as SVG. Vega lays them out, from the specifications in `pages/`."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
import pandas as pd
import vl_convert

from topicwalk.explore.files import page
from topicwalk.explore.topics import BESIDE, read_topics
from topicwalk.explore.trees import Node, percent, tree_of
from topicwalk.graph_schema.graph import Graph
from topicwalk.output_files import check_output, format_of, write_output

_NOT_IN_XML = re.compile("[\x00-\x1f\ufffe\uffff]")
_MOST_HEADLINES = 6

_HEADLINES = """
MATCH (:TwTopic {corpus: $corpus, number: $topic})<-[share:HAS_TOPIC]-(d:TwDocument)
WHERE share.weight >= 0.25
WITH d, share.weight AS weight, d.key_entities[0] AS entity WHERE entity IN $entities
WITH d, entity ORDER BY weight * d.key_entity_weights[0] DESC, d.id
WITH entity, head(collect(d)) AS d
RETURN entity, d.id AS id, toStringOrNull(coalesce(d.title, left(d.text, 100))) AS title
"""


@dataclass(frozen=True)
class Drawing:
    """A picture that a notebook shows by itself."""

    svg: str = field(repr=False)

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write a .svg, .png or .pdf file. A file of your own is replaced only with `overwrite`."""
        form = check_drawing(path, overwrite=overwrite)
        write_output(path, self._as(form), form, overwrite=overwrite)

    def _as(self, form: str) -> str | bytes:
        if form == "png":
            return vl_convert.svg_to_png(self.svg, scale=2)
        return vl_convert.svg_to_pdf(self.svg) if form == "pdf" else self.svg

    def _repr_svg_(self) -> str:
        return self.svg


def check_drawing(path: str | Path, *, overwrite: bool) -> str:
    """Refuse a path that a drawing may not be saved under, and return the format of its name."""
    form = format_of(path, ("svg", "png", "pdf"))
    check_output(path, overwrite=overwrite)
    return form


def tree_with_headlines(graph: Graph, corpus: str, topic: Mapping[str, Any]) -> Node:
    """The leading entities each get the topic's best document that has them as first key entity."""
    tree = tree_of(topic)
    leaves = {node.title: node for node in tree.walk() if node.is_entity}
    rows = graph.read(_HEADLINES, corpus=corpus, topic=topic["topic"], entities=list(leaves))
    documents = {row["entity"]: dict(row) for row in rows}
    leading = [stop["entity"] for stop in topic["entities"] if stop["entity"] in documents]
    for title in leading[:_MOST_HEADLINES]:
        leaves[title].document = documents[title]
    return tree


def draw_topic(graph: Graph, corpus: str, number: int) -> Drawing:
    [topic] = read_topics(graph, corpus, number)
    return draw_titled(topic, tree_with_headlines(graph, corpus, topic))


def draw_titled(topic: Mapping[str, Any], tree: Node) -> Drawing:
    notes = [
        f"{topic['main_documents']:,} documents, in the theme {topic['theme_label']}. "
        "Each number is the share of them that mention it, or anything beneath it.",
        ", ".join(topic["words"][:12]),
    ]
    for kind in filter(topic.get, BESIDE):
        names = (f"{row['entity']} {percent(row['share'])}" for row in topic[kind])
        notes.append(f"{kind.capitalize()}: {', '.join(names)}")
    title = {
        "text": _lines(f"{topic['topic']}. {topic['label']}", 80),
        "subtitle": [line for text in notes for line in _lines(text, 130)],
    }
    return Drawing(draw_tree(tree, title=title))


def draw_tree(tree: Node, **extra: Any) -> str:
    return _render("tree.vega.json", list(_rows(tree, None)), **extra)


def draw_bars(values: "pd.Series[float]", covered: Sequence[bool], number_format: str) -> str:
    """A bar for each period in the index. Those not `covered` are pale and set no scale."""
    rows = [
        {"period": period, "value": value, "covered": is_covered}
        for (period, value), is_covered in zip(values.items(), covered, strict=True)
    ]
    return _render("bars.vega.json", rows, signals=[{"name": "format", "value": number_format}])


def _rows(node: Node, parent: int | None) -> Iterator[dict[str, Any]]:
    """Headlines and gaps are leaves without a link, which take a row each."""
    share = percent(node.share) if parent else ""
    lines = _lines(node.title, 48) if node.is_entity else _lines(node.title, 24, most=2)
    yield {
        "id": id(node),
        "parent": parent,
        "kind": "entity" if node.is_entity else "category",
        "lines": lines if node.is_entity or not share else [*lines, share],
        "share": share,
        "outline": node.outline,
    }
    for child in node.children:
        yield from _rows(child, id(node))
        if child.document:
            lines = _lines(child.document["title"] or "", 76)
            yield {"id": f"{id(child)}h", "parent": id(node), "kind": "headline", "lines": lines}
        if not child.is_entity and child is not node.children[-1]:
            yield {"id": f"{id(child)}g", "parent": id(node), "kind": "gap"}


def one_line(text: str, width: int) -> str:
    return _lines(text, width)[0]


def _lines(text: str, width: int, most: int = 1) -> list[str]:
    return textwrap.wrap(_NOT_IN_XML.sub(" ", text), width, max_lines=most, placeholder="…") or [""]


def _render(name: str, rows: list[dict[str, Any]], **extra: Any) -> str:
    specification = orjson.loads(page(name)) | extra
    specification["data"][0]["values"] = rows
    return vl_convert.vega_to_svg(orjson.dumps(specification).decode(), allowed_base_urls=[])
