"""An input's rows, checked and kept in a temporary file until all of them have been read."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, NamedTuple

import orjson

from topicwalk.console import progress
from topicwalk.errors import InputError
from topicwalk.graph_schema.corpora import metadata_property
from topicwalk.loaders.documents.column_types import ColumnTypes, storable
from topicwalk.loaders.documents.reading import Entry
from topicwalk.loaders.files import name_as_text

MOST_NAME_CHARACTERS = 200  # of a corpus or a column
_BATCH_BYTES = 1 << 20


class SpooledRow(NamedTuple):
    number: int
    place: str
    content: dict[str, Any]  # those of title, text and date that the row has a column for
    metadata: dict[str, Any]


class Spool:
    """`ids` are the rows' own or made ones, and `without_ids` lists the latter by table."""

    def __init__(self, file: IO[bytes], entries: Iterable[Entry]) -> None:
        self._file = file
        self._starts = [0]
        self.ids: list[str] = []
        self.with_ids: list[int] = []
        self.without_ids: dict[str, list[int]] = {}
        self.types = ColumnTypes()
        for number, entry in enumerate(entries):
            self._append(entry)
            self.ids.append(entry.document.id)
            if "id" in entry.given:
                self.with_ids.append(number)
            else:
                self.without_ids.setdefault(entry.table, []).append(number)

    def batches(self, numbers: Iterable[int]) -> Iterator[list[SpooledRow]]:
        batch, size = [], 0
        for number in numbers:
            self._file.seek(self._starts[number])
            line = self._file.read(self._starts[number + 1] - self._starts[number])
            batch.append(SpooledRow(number, *orjson.loads(line)))
            size += len(line)
            if size >= _BATCH_BYTES:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def _append(self, entry: Entry) -> None:
        document = entry.document
        # A row without an id is a whole document, since its content is all that identifies it.
        roles = entry.given - {"id"} if "id" in entry.given else {"title", "text", "date"}
        content = {role: getattr(document, role) for role in sorted(roles)}
        try:
            metadata = _properties(document.metadata)
            orjson.dumps(document.id)
            line = orjson.dumps([name_as_text(entry.place), content, metadata])
        except (orjson.JSONEncodeError, ValueError) as error:
            raise InputError(f"{entry.place} cannot be stored: {error}") from error
        self.types.observe(metadata)
        self._starts.append(self._starts[-1] + self._file.write(line))


@contextmanager
def spooled(entries: Iterable[Entry], folder: Path) -> Iterator[Spool]:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=folder) as file:
        with progress("Reading documents"):
            spool = Spool(file, entries)
        yield spool


def is_name(name: str) -> bool:
    return bool(name.strip()) and len(name) <= MOST_NAME_CHARACTERS and "\0" not in name


def _properties(metadata: dict[str, Any]) -> dict[str, Any]:
    properties = {}
    for column, value in metadata.items():
        name = metadata_property(column)
        if not is_name(column):
            raise ValueError(f"the column name {column[:60]!r} is empty, unprintable or too long.")
        if name in properties:
            raise ValueError(f"two of its columns would both be named {name!r}.")
        properties[name] = storable(value)
    return properties
