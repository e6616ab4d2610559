"""The right answers that come with a labelled file, in the knowledge base's own titles."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import orjson

from topicwalk.errors import InputError
from topicwalk.graph_schema.base import resolve_titles
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.documents.labelled import values_of
from topicwalk.text.documents import Document
from topicwalk.text.names import name_keys

_LEAST_TAGGED = 30  # documents


class Marked(NamedTuple):
    start: int
    end: int
    entity: str | None  # None if the base lacks it


def key_entities(graph: Graph, documents: Sequence[Document], column: str) -> list[set[str] | None]:
    """Each document's right entities, or None if it is not labelled.

    They are the base's titles or, for what it lacks, the labelled names.
    """
    listed = [list(map(str, titles)) for titles in _lists(documents, column)]
    known = _resolve(graph, (title for titles in listed for title in titles))
    return [{known.get(title, title) for title in titles} if titles else None for titles in listed]


def marked_spans(graph: Graph, documents: Sequence[Document], column: str) -> list[list[Marked]]:
    listed = []
    for document, spans in zip(documents, _lists(documents, column), strict=True):
        try:
            listed.append([(int(s["start"]), int(s["end"]), str(s["entity"])) for s in spans])
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(
                f"Document {document.id!r}: each item of {column!r} needs start, end and entity."
            ) from error
    known = _resolve(graph, (title for spans in listed for _, _, title in spans))
    return [
        [Marked(start, end, known.get(title)) for start, end, title in spans] for spans in listed
    ]


def _resolve(graph: Graph, titles: Iterable[str]) -> dict[str, str]:
    wanted = list(set(titles))
    return resolve_titles(
        graph, dict(zip(wanted, name_keys(wanted).tolist(), strict=True)), found=False
    )


def _lists(documents: Sequence[Document], column: str) -> Iterator[list[Any]]:
    """A spreadsheet's cell holds a JSON list, or titles separated by semicolons."""
    for document, value in zip(documents, values_of(documents, column), strict=True):
        if not isinstance(value, str):
            yield [] if value is None else np.atleast_1d(value).tolist()
        elif not value.lstrip().startswith("["):
            yield list(filter(None, map(str.strip, value.split(";"))))
        else:
            try:
                yield orjson.loads(str(value))
            except orjson.JSONDecodeError as error:
                cause = f"{column!r} is not JSON ({error})"
                raise InputError(f"Document {document.id!r}: {cause}.") from error


def tagged_documents(
    graph: Graph, corpus: str, column: str, tags: Collection[str] = ()
) -> dict[str, set[str]]:
    """The ids of each tag's documents. By default, for tags neither rare nor common."""
    rows = graph.read(
        "MATCH (d:TwDocument {corpus: $corpus}) RETURN d.id, [] + coalesce(d[$column], [])",
        corpus=corpus,
        column=column,
    )
    tagged = defaultdict(set)
    for identifier, cells in rows:
        for tag in (tag.strip() for cell in cells for tag in str(cell).split(";")):
            tagged[tag].add(identifier)
    most = max(len(rows) / 10, 2 * _LEAST_TAGGED)
    chosen = tags or [
        tag for tag, ids in tagged.items() if tag and _LEAST_TAGGED <= len(ids) <= most
    ]
    return {tag: tagged[tag] for tag in sorted(chosen) if tag in tagged}
