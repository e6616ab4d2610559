"""Make documents of a table's rows."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from topicwalk.console import say
from topicwalk.errors import InputError
from topicwalk.loaders.documents.columns import Columns, Layout, column_names, find_columns
from topicwalk.loaders.documents.dates import DateReader
from topicwalk.loaders.documents.sources import Source, Table, tables_of
from topicwalk.loaders.files import bare_name
from topicwalk.loaders.tables.cells import Row, whole_as_int
from topicwalk.text.documents import MOST_TEXT_CHARACTERS, Document

MOST_ID_CHARACTERS = 1000  # Ids are indexed, and Neo4j's index keys end near 8 kB.
MADE_ID_CHARACTERS = 16  # before the suffix that tells equal rows apart
_ROWS_THAT_SHOW_COLUMNS = 100


class Entry(NamedTuple):
    """A document with what its row did and did not say."""

    document: Document
    place: str  # such as "news.csv, line 7"
    table: str  # the file, or a name for input from memory
    given: frozenset[str]  # which of id, title, text and date the row has a column for


def read_documents(source: Source, columns: Columns = Columns()) -> Iterator[Document]:
    """Stream documents in the source's order. Only their ids are kept in memory.

    A lone string is a path. In a list, strings are texts and `Path` objects are files or folders.
    """
    return (entry.document for entry in read_entries(source, columns))


def read_entries(source: Source, columns: Columns) -> Iterator[Entry]:
    """Stream the documents of `read_documents`, each with its origin."""
    places: dict[str, str] = {}
    for table in tables_of(source, columns):
        plain = Columns(id=columns.id if columns.id == "" else None)
        for entry in _read_table(table, plain if table.plain else columns):
            identifier = entry.document.id
            if identifier in places:
                raise InputError(
                    f"{entry.place}: the id {identifier!r} is already used by "
                    f"{places[identifier]}. Make ids unique, or choose another column with "
                    '--id-column ("" for none).'
                )
            places[identifier] = entry.place
            yield entry


def _read_table(table: Table, columns: Columns) -> Iterator[Entry]:
    rows = table.rows()
    head = _first_rows(rows)
    if not head:
        raise InputError(f"{table.name}: there are no documents in it.")
    layout = find_columns(table.name, head, columns)
    if not table.plain:
        _say_columns(table, layout(*column_names(head)))
    dates = DateReader(
        columns.date_order, lambda: (row.get(layout(*row)["date"]) for _, row in table.rows())
    )
    make_id = _id_maker(bare_name(Path(table.name)))
    for place, row in chain(head, rows):
        names = layout(*row)
        title = _as_text(row.get(names["title"]), place, "title", MOST_TEXT_CHARACTERS)
        text = _as_text(row.get(names["text"]), place, "text", MOST_TEXT_CHARACTERS)
        if names["text"] is None:  # Headlines alone are the texts too.
            text = title
        given_id = _as_text(row.get(names["id"]), place, "id", MOST_ID_CHARACTERS).strip()
        date = None
        with nullcontext() if columns.dates_matter else suppress(InputError):
            date = dates.read(row.get(names["date"]), place)
        for name in names.values():
            row.pop(name, None)
        given = {role for role, name in names.items() if name is not None}
        if not given_id:
            given.discard("id")
        identifier = given_id or make_id(f"{title}\0{text}\0{date}")
        document = Document(identifier, title.strip() or None, text, date, row)
        yield Entry(document, place, table.name, frozenset(given))


def _first_rows(rows: Iterator[Row]) -> list[Row]:
    """Enough rows to show what the columns hold, but only a few huge ones."""
    head, size = [], 0
    for row in islice(rows, _ROWS_THAT_SHOW_COLUMNS):
        head.append(row)
        size += sum(len(value) for value in row[1].values() if isinstance(value, str))
        if size > MOST_TEXT_CHARACTERS:
            break
    return head


def _say_columns(table: Table, layout: Layout) -> None:
    """Name the columns that were taken. A DataFrame whose names leave no doubt needs no message."""
    is_obvious = layout["text"] and all(name in (role, None) for role, name in layout.items())
    if table.is_file or not is_obvious:
        parts = (f"{role} from {name!r}" if name else f"no {role}" for role, name in layout.items())
        say(f"{table.name}: {', '.join(parts)}.")


def _as_text(value: Any, place: str, role: str, limit: int) -> str:
    if not isinstance(value, str):
        if hasattr(value, "__len__"):
            raise InputError(f"{place}: the {role} is a {type(value).__name__}, not a string.")
        value = "" if pd.isna(value) else whole_as_int(value)
    text = str(value)
    if len(text) > limit:
        raise InputError(f"{place}: the {role} is over the limit of {limit:,} characters.")
    return text


def _id_maker(table: str) -> Callable[[str], str]:
    """Ids from content, which survive sorting and added rows."""
    uses: Counter[str] = Counter()

    def make(content: str) -> str:
        data = f"{table}\0{content}".encode(errors="surrogatepass")
        digest = hashlib.sha256(data).hexdigest()[:MADE_ID_CHARACTERS]
        uses[digest] += 1
        return digest if uses[digest] == 1 else f"{digest}-{uses[digest]}"

    return make
