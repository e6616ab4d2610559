"""Stream a file of concept, term and count rows."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import pyarrow as pa

from topicwalk.errors import InputError
from topicwalk.loaders.relations import MOST_CHARACTERS, RELATIONS
from topicwalk.loaders.tables import column_key, read_lines

_BATCH = 200_000
_HEADER_WITHIN = 20  # lines; titles and notes may stand above it
_COLUMN_NAMES = [
    {"concept", "class", "hypernym"},
    {"instance", "entity", "attribute", "term", "hyponym"},
    {"count", "counts", "frequency", "freq", "relation", "relations"},
]
# Spreadsheets write 6315 as 6,315 or 6315.00 too. "6.315" might be either a count or a score.
_COUNT = re.compile(r"\+?(\d+|\d{1,3}(?:[,'’\s]\d{3})+)(?:[.,]0{1,2})?")
_MOST_COUNT = 10**12


def read_relations(path: Path, attributes: bool, encoding: str | None) -> Iterator[pa.RecordBatch]:
    """Columns are concept, term and count, unless a header gives another order."""
    lines = read_lines(path, encoding)
    head = list(islice(lines, _HEADER_WITHIN))
    separator = max("\t;|,", key=lambda mark: sum(line.count(mark) >= 2 for line in head))
    skipped, order = _find_header(head, separator)
    rows = _rows(path, chain(head[skipped:], lines), skipped + 1, separator, order)
    empty = True
    while cells := list(chain.from_iterable(islice(rows, _BATCH))):
        columns = [cells[0::3], cells[1::3], pa.repeat(attributes, len(cells) // 3), cells[2::3]]
        yield pa.record_batch(columns, RELATIONS)
        empty = False
    if empty:
        raise InputError(f"{path}: there are no rows in it.")


def _find_header(head: list[str], separator: str) -> tuple[int, list[int]]:
    """How many lines precede the rows, and where the three columns are."""
    for number, line in enumerate(head, 1):
        cells = _split(line, separator)
        if order := _header_order(cells):
            return number, order
        if len(cells) == 3 and cells[2].strip().isdecimal():
            break
    return 0, [0, 1, 2]


def _header_order(cells: list[str]) -> list[int] | None:
    keys = list(map(column_key, cells))
    places = [[at for at, key in enumerate(keys) if key in names] for names in _COLUMN_NAMES]
    return [found[0] for found in places] if all(places) else None


def _split(line: str, separator: str) -> list[str]:
    """Probase's own file has bare quotation marks, so a row that is not valid CSV is just split."""
    line = line.rstrip("\r\n")
    if '"' in line:
        try:
            return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
        except csv.Error:
            pass
    return line.split(separator)


def _rows(
    path: Path, lines: Iterator[str], first: int, separator: str, order: list[int]
) -> Iterator[tuple[str, str, int]]:
    usual = order == [0, 1, 2]
    for number, line in enumerate(lines, first):
        cells = line.split(separator)
        if usual and len(cells) == 3 and '"' not in line and len(line) < MOST_CHARACTERS:
            concept, term, count = cells[0].strip(), cells[1].strip(), cells[2].strip()
            if concept and term and count.isdecimal() and 0 < (value := int(count)) < _MOST_COUNT:
                yield concept, term, value
                continue
        cells = [cell.strip() for cell in _split(line.lstrip("\ufeff"), separator)]
        if any(cells) and not _header_order(cells):  # Files that were joined repeat the header.
            try:
                yield _checked(cells, order)
            except ValueError as error:
                raise InputError(f"{path}, line {number}: {error}: {line[:100]!r}") from None


def _checked(cells: list[str], order: list[int]) -> tuple[str, str, int]:
    if len(cells) <= max(order) or (order == [0, 1, 2] and any(cells[3:])):
        raise ValueError(f"expected a concept, a term and a count, but found {len(cells)} cells")
    concept, term, count = (cells[at] for at in order)
    if not concept or not term:
        raise ValueError("the concept or the term is empty")
    if max(len(concept), len(term)) > MOST_CHARACTERS:
        raise ValueError(f"a name is over the limit of {MOST_CHARACTERS:,} characters")
    digits = _COUNT.fullmatch(count[:30])
    value = int(re.sub(r"\D", "", digits[1])) if digits else 0
    if not 0 < value < _MOST_COUNT:
        raise ValueError("the count is not a whole number from 1 to a trillion")
    return concept, term, value
