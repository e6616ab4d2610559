"""A corpus's results as flat tables, with no list in a cell and no live formula."""

import datetime
import io
from typing import Any

import pandas as pd

from topicwalk.console import say
from topicwalk.errors import InputError
from topicwalk.explore.documents import stored_columns
from topicwalk.explore.library import plain
from topicwalk.explore.topics import BESIDE, read_topics
from topicwalk.graph_schema.corpora import is_metadata
from topicwalk.graph_schema.graph import Graph
from topicwalk.printable import without_formula

FORMATS = ("xlsx", "csv", "parquet")
_EXCEL_ROWS, _EXCEL_CHARACTERS = 1_048_575, 32_767
_EXCEL_EXACT = 10**15  # Excel rounds longer numbers.
_OWN = ("id", "title", "date", "text")
_RESULTS = ("topic", "topic_label", "topic_weight", "theme", "key_entities")

_DOCUMENTS = """
MATCH (d:TwDocument {corpus: $corpus}) RETURN [name IN $names | d[name]] ORDER BY d.id
"""


def read_sheets(graph: Graph, corpus: str) -> dict[str, pd.DataFrame]:
    topics = {topic["topic"]: topic for topic in read_topics(graph, corpus)}
    stored = stored_columns(graph, corpus)
    own = [name for name in _OWN if name == "id" or name in stored]
    own += sorted(filter(is_metadata, stored))
    names = [*own, "topics", "topic_weights", "key_entities"]
    rows = graph.read(_DOCUMENTS, corpus=corpus, names=names)
    documents = [dict(zip(names, plain(row[0]), strict=True)) for row in rows]
    columns = {name: [_flat(document[name]) for document in documents] for name in own}
    main = [topics.get((d.get("topics") or [None])[0], {}) for d in documents]
    results = [
        [topic.get("topic") for topic in main],
        [topic.get("label") for topic in main],
        [(d.get("topic_weights") or [None])[0] for d in documents],
        [topic.get("theme_label") for topic in main],
        [_flat(d.get("key_entities")) for d in documents],
    ]
    # As in the graph, a column of the user's gives way to one of topicwalk's.
    table = {_free(name, columns) if name in _RESULTS else name: v for name, v in columns.items()}
    table |= zip(_RESULTS, results, strict=True)
    return {
        "documents": pd.DataFrame({name: _typed(values) for name, values in table.items()}),
        "topics": pd.DataFrame(map(_topic_row, topics.values())),
    }


def as_bytes(sheets: dict[str, pd.DataFrame], form: str) -> bytes:
    """A workbook has all the sheets. The other formats have the documents."""
    documents = sheets["documents"]
    if form == "xlsx":
        return _workbook(sheets)
    if form == "parquet":
        return documents.to_parquet(index=False)
    cells = documents.astype(object).map(without_formula).rename(columns=without_formula)
    # Without the mark, Excel reads UTF-8 in a legacy encoding.
    return cells.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig")


def _workbook(sheets: dict[str, pd.DataFrame]) -> bytes:
    import xlsxwriter

    if len(sheets["documents"]) > _EXCEL_ROWS:
        raise InputError(f"Excel holds {_EXCEL_ROWS:,} rows. Export to .csv or .parquet.")
    file, cut = io.BytesIO(), 0
    with xlsxwriter.Workbook(
        file, {"default_date_format": "yyyy-mm-dd", "in_memory": True}
    ) as book:
        bold = book.add_format({"bold": True})
        for name, table in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(table), table.shape[1] - 1)
            sheet.set_column(0, table.shape[1] - 1, 22)
            for column, (title, values) in enumerate(table.astype(object).items()):
                sheet.write_string(0, column, title, bold)
                for row, value in enumerate(values, 1):
                    if pd.isna(value):
                        continue
                    cut += isinstance(value, str) and len(value) > _EXCEL_CHARACTERS
                    if _is_excels(value):
                        sheet.write(row, column, value)
                    else:
                        sheet.write_string(row, column, str(value))
    if cut:
        say(f"{cut:,} cells were cut to Excel's {_EXCEL_CHARACTERS:,} characters.")
    return file.getvalue()


def _is_excels(value: Any) -> bool:
    """Whether Excel has a type for it. Everything else is written as text, never as a formula."""
    if isinstance(value, int | float):
        return bool(abs(value) < _EXCEL_EXACT)
    return type(value) is datetime.date and value.year >= 1900


def _topic_row(topic: dict[str, Any]) -> dict[str, Any]:
    return {
        "topic": topic["topic"],
        "topic_label": topic["label"],
        "theme": topic["theme_label"],
        "documents": topic["main_documents"],
        "share": topic["share"],
        "words": _flat(topic["words"]),
        "categories": _flat([stop["category"] for stop in topic["categories"] if stop["share"]]),
        **{kind: _flat([name["entity"] for name in topic[kind]]) for kind in BESIDE},
    }


def _flat(value: Any) -> Any:
    return "; ".join(map(str, value)) or None if isinstance(value, list) else value


def _free(name: str, taken: dict[str, Any]) -> str:
    return _free(f"meta_{name}", taken) if name in taken else name


def _typed(values: list[Any]) -> "pd.Series[Any]":
    """One type for a column. Whole numbers stay whole beside gaps."""
    kinds = {type(value) for value in values if value is not None}
    if len(kinds) > 1 and kinds != {int, float}:
        values = [None if value is None else str(value) for value in values]
    return pd.Series(values, dtype="Int64" if kinds == {int} else object)
