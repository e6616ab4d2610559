"""Stream a file of concept, term and count rows."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from topicwalk.errors import InputError
from topicwalk.loaders.concepts.relations import MOST_CHARACTERS, RELATIONS
from topicwalk.loaders.files import read_lines
from topicwalk.loaders.tables.cells import column_key
from topicwalk.loaders.tables.sheets import HEADER_WITHIN, find_separator, is_total

_BATCH = 200_000
_MOST_LINE_CHARACTERS = 1_000_000
_COLUMN_NAMES = [
    {"concept", "class", "hypernym"},
    {"instance", "entity", "attribute", "term", "hyponym"},
    {"count", "counts", "frequency", "freq", "relation", "relations"},
]
# Spreadsheets also write 6315 as 6,315, 6315.00 or 6.315E+03. "6.315" might be a score.
_COUNT = re.compile(r"\+?(\d+|\d{1,3}(?:[,'’\s]\d{3})+)(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"\d(\.\d+)?[eE]\+?\d\d?")
_MOST_COUNT = 10**12


class _Layout(NamedTuple):
    skipped: int = 0  # lines before the rows
    places: tuple[int, ...] = (0, 1, 2)  # of the concept, the term and the count
    width: int = 3


def read_relations(path: Path, attributes: bool, encoding: str | None) -> Iterator[pa.RecordBatch]:
    """Stream a file's pairs: concept, term and count, unless a header gives another order."""
    lines = read_lines(path, encoding, _MOST_LINE_CHARACTERS)
    head = list(islice(lines, HEADER_WITHIN))
    separator, _ = find_separator(head, set().union(*_COLUMN_NAMES), len(_COLUMN_NAMES))
    layout = _find_layout(head, separator)
    rows = _rows(path, chain(head[layout.skipped :], lines), separator, layout)
    empty = True
    while cells := list(chain.from_iterable(islice(rows, _BATCH))):
        columns = [cells[0::3], cells[1::3], pa.repeat(attributes, len(cells) // 3), cells[2::3]]
        yield pa.record_batch(columns, RELATIONS)
        empty = False
    if empty:
        raise InputError(f"{path}: there are no rows in it.")


def _find_layout(head: list[str], separator: str) -> _Layout:
    for number, line in enumerate(head, 1):
        cells = _split(line, separator)
        if places := _header_places(cells):
            return _Layout(number, places, len(cells))
        if len(cells) == 3 and cells[2].strip().isdecimal():
            break
    return _Layout()


def _header_places(cells: list[str]) -> tuple[int, ...]:
    keys = list(map(column_key, cells))
    places = [[at for at, key in enumerate(keys) if key in names] for names in _COLUMN_NAMES]
    return tuple(found[0] for found in places) if all(places) else ()


def _split(line: str, separator: str) -> list[str]:
    """Probase's own file has bare quotation marks, so a row that is not valid CSV is just split."""
    line = line.rstrip("\r\n")
    if '"' in line:
        with suppress(csv.Error):
            [cells] = csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True)
            if len(cells) >= 3:
                return cells
    return line.split(separator)


def _rows(
    path: Path, lines: Iterator[str], separator: str, layout: _Layout
) -> Iterator[tuple[str, str, int]]:
    usual = layout.places == (0, 1, 2)
    for number, line in enumerate(lines, layout.skipped + 1):
        # Nearly every row is plain, and takes this short way.
        cells = line.split(separator)
        if usual and len(cells) == 3 and '"' not in line and len(line) < MOST_CHARACTERS:
            concept, term, count = cells[0].strip(), cells[1].strip(), cells[2].strip()
            if concept and term and count.isdecimal() and 0 < (value := int(count)) < _MOST_COUNT:
                yield concept, term, value
                continue
        cells = [cell.strip() for cell in _split(line.lstrip("\ufeff"), separator)]
        # Files that were joined repeat the header.
        is_header = not any(map(str.isdecimal, cells)) and _header_places(cells)
        if any(cells) and not is_header and (all(cells[:3]) or not is_total(cells)):
            try:
                yield _checked(cells, layout)
            except ValueError as error:
                raise InputError(f"{path}, line {number}: {error}: {line[:100]!r}") from None


def _checked(cells: list[str], layout: _Layout) -> tuple[str, str, int]:
    if len(cells) <= max(layout.places) or any(cells[layout.width :]):
        raise ValueError(f"expected a concept, a term and a count, but found {len(cells)} cells")
    concept, term, count = (cells[at] for at in layout.places)
    if not concept or not term:
        raise ValueError("the concept or the term is empty")
    if max(len(concept), len(term)) > MOST_CHARACTERS:
        raise ValueError(f"a name is over the limit of {MOST_CHARACTERS:,} characters")
    value = 0.0
    if digits := _COUNT.fullmatch(count):
        value = float(re.sub(r"\D", "", digits[1]))
    elif _SCIENTIFIC.fullmatch(count):
        value = float(count)
    if not (0 < value < _MOST_COUNT and value.is_integer()):
        raise ValueError("the count is not a whole number from 1 to a trillion")
    return concept, term, int(value)
