"""The rows of CSV files and workbooks, beneath a header that need not come first."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from topicwalk.errors import InputError
from topicwalk.loaders.files import MOST_LINE_CHARACTERS, read_lines, say_once
from topicwalk.loaders.tables.cells import (
    MOST_COLUMNS,
    MOST_VALUES_A_ROW,
    Cell,
    Row,
    SemicolonCell,
    count_known,
    whole_as_int,
)
from topicwalk.loaders.tables.surveys import MOST_FURTHER_HEADERS, count_further_headers
from topicwalk.loaders.tables.unpacking import unpack

HEADER_WITHIN = 20  # lines; titles and notes may stand above it

_LONGER_THAN_A_HEADER = 1_000_000  # characters
_SEPARATORS = ",;\t|"
_TOTAL = re.compile(r"\s*((sub|grand )?totals?|sum):?\s*", re.IGNORECASE)
_AMOUNT = re.compile(r"\W*\d[\d\W]*")


def csv_rows(path: Path, known: set[str], encoding: str | None) -> Iterator[Row]:
    lines = read_lines(path, encoding)
    head = _head(lines)
    if not head:
        return
    separator, above = find_separator(head, known)
    header = head[above]
    csv.field_size_limit(max(csv.field_size_limit(), MOST_LINE_CHARACTERS))
    records = _csv_records(
        path,
        enumerate(chain(head[above:], lines), above + 1),
        separator if separator in header else "\0",  # One column: commas are its text.
        spaced=f"{separator} " in header,
    )
    yield from _under_header(records)


def workbook_rows(path: Path, known: set[str]) -> Iterator[Row]:
    """The rows of the first sheet whose header fits best."""
    sheets = dict(unpack(path, _sheets))
    if any(sheets.values()):
        name, above = _find_header(sheets, known)
        yield from _under_header(
            (f"{path}, sheet {name!r}, row {number}", list(map(whole_as_int, cells)))
            for number, cells in enumerate(sheets[name][above:], above + 1)
        )


def find_separator(head: Sequence[str], known: set[str], columns: int = 0) -> tuple[str, int]:
    """Find what parts a file's cells, and the line of its header.

    Where the number of `columns` is known, the lines that have as many decide.
    """
    splits = {mark: [line[:10_000].split(mark) for line in head] for mark in _SEPARATORS}
    if columns:
        fitting = {mark: sum(len(row) >= columns for row in splits[mark]) for mark in "\t;|,"}
        best = max(fitting, key=fitting.__getitem__)
        splits = {best: splits[best]}
    return _find_header(splits, known) if head else (",", 0)


def is_total(cells: Sequence[Any]) -> bool:
    """Whether a row is a word such as "Total", with only amounts after it."""
    word, *rest = [str(cell) for cell in cells if _is_filled(cell)] or [""]
    return bool(_TOTAL.fullmatch(word) and rest) and all(map(_AMOUNT.fullmatch, rest))


def _head(lines: Iterator[str]) -> list[str]:
    """The lines among which the header is looked for."""
    head = []
    for line in islice(lines, HEADER_WITHIN):
        head.append(line)
        if len(line) > _LONGER_THAN_A_HEADER:
            break
    return head


def _csv_records(
    path: Path, lines: Iterable[tuple[int, str]], separator: str, *, spaced: bool
) -> Iterator[tuple[str, Sequence[str]]]:
    """Split numbered lines into records, each with its place. A record may span lines."""
    place = ""
    separators = characters = 0  # of the record so far

    def measured_lines() -> Iterator[str]:
        """A record is measured before it is split, since each cell costs far more than a comma."""
        nonlocal place, separators, characters
        for number, line in lines:
            if not characters:
                place = f"{path}, line {number}"
            separators += line.count(separator)
            characters += len(line)
            if separators > MOST_VALUES_A_ROW:
                raise InputError(f"{place}: over the limit of {MOST_VALUES_A_ROW:,} separators.")
            if characters > MOST_LINE_CHARACTERS:
                raise InputError(f"{place}: over the limit of {MOST_LINE_CHARACTERS:,} characters.")
            yield line

    make_cell = SemicolonCell if separator == ";" else Cell
    reader = csv.reader(measured_lines(), delimiter=separator, skipinitialspace=spaced, strict=True)
    try:
        for cells in reader:
            if len(cells) > MOST_COLUMNS:
                raise InputError(f"{place}: over the limit of {MOST_COLUMNS:,} cells.")
            if any(cells):
                yield place, list(map(make_cell, cells))
            separators = characters = 0
    except csv.Error as error:
        raise InputError(
            f"{place}: {error}. The file is cut short, or a cell with quotation marks is "
            'not written as "He said ""yes""".'
        ) from error


def _sheets(file: IO[bytes]) -> Iterator[tuple[str, list[list[Any]]]]:
    """Each sheet's name and rows. A blank row has no cells."""
    from python_calamine import CalamineWorkbook

    book = CalamineWorkbook.from_filelike(file)
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        rows = sheet.to_python(skip_empty_area=False)
        yield name, [cells if cells.count("") < len(cells) else [] for cells in rows]


def _find_header(grids: Mapping[str, Sequence[Sequence[Any]]], known: set[str]) -> tuple[str, int]:
    """Which of several sheets, or ways to split a file, has the header, and in which row."""
    fits = {
        (name, at): (count_known(cells, known), sum(map(_is_filled, cells)))
        for name, grid in grids.items()
        for at, cells in enumerate(grid[:HEADER_WITHIN])
    }
    name, at = max(fits, key=lambda start: fits[start][0])
    fit, width = fits[name, at]
    if fit == 0:
        return max(fits, key=lambda start: (fits[start][1] > 0, -start[1], fits[start][1]))
    if fit == 1 and width > 1:  # This may be a value, such as "review", under unusual names.
        at = next(row for row in range(at + 1) if fits[name, row][1] >= width)
    return name, at


def _under_header(records: Iterable[tuple[str, Sequence[Any]]]) -> Iterator[Row]:
    """Name each record's cells after those of the first. An empty cell is None."""
    filled = (record for record in records if any(map(_is_filled, record[1])))
    place, header = next(filled, ("", ()))
    names = [str(cell).strip() or f"column {at}" for at, cell in enumerate(header, 1)]
    if twice := [name for name, uses in Counter(names).items() if uses > 1]:
        raise InputError(f"{place}: two columns are named {twice[0]!r}.")
    needed = sum(map(_is_filled, header))
    first = list(islice(filled, MOST_FURTHER_HEADERS))
    further_headers = count_further_headers(header, [cells for _, cells in first])
    for place, cells in chain(first[further_headers:], filled):
        if len(cells) < needed or any(map(_is_filled, cells[len(names) :])):
            raise InputError(
                f"{place}: {len(cells)} cells under {len(names)} columns. The row is cut short, "
                "or a cell that holds a separator or a line break lacks its quotation marks."
            )
        if is_total(cells):
            say_once(f"{place}: left out a row of totals.")
        elif cells != header:  # Files that were joined repeat it.
            yield place, {n: None if c == "" else c for n, c in zip(names, cells, strict=False)}


def _is_filled(cell: Any) -> bool:
    return cell != "" and not (isinstance(cell, str) and cell.isspace())
