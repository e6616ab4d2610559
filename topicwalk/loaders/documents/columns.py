"""Find the text, title, id and date among a table's columns."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from topicwalk.errors import InputError
from topicwalk.loaders.tables.cells import Row, column_key

Layout = dict[str, Any]  # each role's column, or None

# In order of preference, spelled as `column_key` spells them.
_USUAL_NAMES = {
    "text": "text fulltext body bodytext articletext articlebody selftext content contents article "
    "story document abstract message tweet review reviewtext comment description summary sentence",
    "title": "title headline headlines headlinetext articletitle heading",
    "id": "id docid documentid articleid uid uuid guid identifier responseid respondentid",
    "date": "date published publishedat publisheddate publishdate publicationdate datepublished "
    "pubdate datetime createdat createdutc created timestamp recordeddate",
}
_LONGER_THAN_A_HEADLINE = 300  # characters
_WORD = re.compile(r"[^\W\d]{2,}")


@dataclass(frozen=True)
class Columns:
    """How to read a source. A column left at None is found by its usual names; "" means none."""

    text: str | None = None
    title: str | None = None
    id: str | None = None
    date: str | None = None
    date_order: str | None = None  # "day-first" or "month-first"
    encoding: str | None = None
    lines: bool = False  # Each line of a .txt file is a document, rather than the whole file.
    paragraphs: bool = False  # Each paragraph is.
    dates_matter: bool = True  # If not, an unreadable date is no date.
    text_needed: bool = True  # If not, ids alone will do: the rows may update stored documents.

    @classmethod
    def named(cls, **options: Any) -> "Columns":
        """From the API's arguments: text_column, date_order and so on."""
        named = {name.removesuffix("_column"): value for name, value in options.items()}
        for name in options.keys() - {*cls.__annotations__, *(f"{r}_column" for r in _USUAL_NAMES)}:
            raise InputError(f"There is no option {name!r}.")
        return cls(**named)

    def wanted(self) -> dict[str, list[str]]:
        """For each role, the keys of the columns that may play it."""
        usual = {role: names.split() for role, names in _USUAL_NAMES.items()}
        chosen = {}
        for role in usual:
            if (name := getattr(self, role)) == "title":
                chosen[role] = usual["title"]
            elif name is not None:
                chosen[role] = [column_key(name)] if name else []
        taken = {keys[0] for keys in chosen.values() if keys}
        return {role: [key for key in usual[role] if key not in taken] for role in usual} | chosen


def find_columns(table: str, head: list[Row], columns: Columns) -> Callable[..., Layout]:
    """A function from a row's column names, which vary in JSON, to each role's column."""
    present = column_names(head)
    keys = set(map(column_key, present))
    wanted = columns.wanted()
    if columns.text is None:  # A column such as "article" or "review" may hold numbers or ratings.
        wanted["text"] = [key for key in wanted["text"] if not _holds_numbers(head, key)]
    found = {role: [key for key in wanted[role] if key in keys][:1] for role in wanted}
    for role in wanted:
        if (name := getattr(columns, role)) and not found[role]:
            raise InputError(f"{table}: there is no column {name!r}. {_listing(present)}")
    if not found["text"] and columns.text is None:
        others = [name for name in present if [column_key(name)] not in found.values()]
        if found["title"] and any(_has_long_prose(head, name) for name in others):
            raise no_text_column(table, present)
        if not found["title"]:
            sentences = [column_key(name) for name in others if _holds_sentences(head, name)]
            found["text"] = sentences if len(sentences) == 1 else []
    if not (found["text"] or found["title"] or (found["id"] and not columns.text_needed)):
        raise no_text_column(table, present)

    @lru_cache(maxsize=1000)
    def layout(*names: str) -> Layout:
        return {
            role: getattr(columns, role)
            if getattr(columns, role) in names
            else next((n for n in names if column_key(n) in (found[role] or wanted[role])), None)
            for role in wanted
        }

    return layout


def column_names(rows: list[Row]) -> list[str]:
    return list(dict.fromkeys(column for _, row in rows for column in row))


def no_text_column(place: str, present: list[str]) -> InputError:
    return InputError(f"{place}: name the column of texts with --text-column. {_listing(present)}")


def _listing(present: list[str]) -> str:
    return f"Its columns are: {', '.join(present)[:500]}."


def _values(head: list[Row], column: str) -> list[str]:
    return [str(row[column]) for _, row in head if row.get(column) is not None]


def _holds_numbers(head: list[Row], key: str) -> bool:
    names = [name for name in column_names(head) if column_key(name) == key != "text"]
    values = [value for name in names for value in _values(head, name)]
    return bool(values) and all(value.replace(".", "").isdigit() for value in values)


def _holds_sentences(head: list[Row], column: str) -> bool:
    """Whether most of its values have three words or more, as a survey's open answers do."""
    values = _values(head, column)
    openings = (value[:200] for value in values)
    sentences = [text for text in openings if text.count(" ") > 1 and len(_WORD.findall(text)) > 1]
    return 2 * len(sentences) > len(values)


def _has_long_prose(head: list[Row], column: str) -> bool:
    """Whether a column of an unusual name looks like the text that goes with the titles."""
    return any(len(v) > _LONGER_THAN_A_HEADLINE and " " in v for v in _values(head, column))
