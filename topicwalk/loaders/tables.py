"""Stream the rows of a table file: JSON lines, JSON, CSV, TSV, Parquet or a workbook."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

import orjson
from xopen import xopen

from topicwalk.errors import InputError

Row = tuple[str, dict[str, Any]]  # its place, such as "news.csv, line 7", and its values by column

MOST_LINE_CHARACTERS = 100_000_000  # also of a JSON file, which is parsed whole

NO_VALUE = {"", "-", "na", "n/a", "#n/a", "nan", "nat", "none", "null"}  # for a date or a number

_COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20  # lines; titles and notes may stand above it


class Cell(str):
    """A value of a CSV file. It has no type, so it may stand for a number."""

    __slots__ = ()


def read_rows(path: Path, expected: Collection[str], encoding: str | None = None) -> Iterator[Row]:
    """The rows that are not blank. The header is the line with the most `expected` names."""
    known = set(map(column_key, expected))
    match file_kind(path):
        case ".jsonl" | ".ndjson" | ".json":
            return _json_rows(path, known, encoding)
        case ".csv" | ".tsv":
            return _csv_rows(path, known, encoding)
        case ".xlsx" | ".xls" | ".ods":
            return _workbook_rows(path, known)
        case ".parquet":
            return _parquet_rows(path)
    raise InputError(
        f"{path}: cannot read this kind of file. "
        "Its name must end in .jsonl, .json, .csv, .tsv, .xlsx or .parquet."
    )


def column_key(name: object) -> str:
    """Equal for names that differ in case, spacing or punctuation: "Pub. Date" and "pub_date"."""
    return re.sub(r"[\W_]+", "", str(name).casefold()) or str(name)


def file_kind(path: Path) -> str:
    """The extension, looking past that of a compressed file."""
    return _uncompressed(path).suffix.lower()


def bare_name(path: Path) -> str:
    """The name without its extensions: "news" for news.jsonl.gz."""
    return _uncompressed(path).stem


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[IO[str]]:
    """Line ends are kept. The encoding is that of a byte-order mark, or else UTF-8."""
    with _open_bytes(path) as file:
        encoding = encoding or json.detect_encoding(file.peek(4)[:4])
        try:
            text = io.TextIOWrapper(file, encoding, newline="")
        except LookupError as error:
            raise InputError(f"There is no text encoding {encoding!r}.") from error
        try:
            yield text
        except UnicodeError as error:
            start = getattr(error, "start", 0)
            near = getattr(error, "object", b"")[max(0, start - 20) : start + 20]
            raise InputError(
                f"{path}: not {encoding} text near {repr(near)[1:]}. Save it as UTF-8, "
                "or name its encoding, such as --encoding cp1252 for Excel in western Europe."
            ) from error


def read_lines(path: Path, encoding: str | None = None) -> Iterator[str]:
    with open_text(path, encoding) as file:
        for number, line in enumerate(iter(partial(file.readline, MOST_LINE_CHARACTERS), ""), 1):
            if len(line) == MOST_LINE_CHARACTERS:
                raise InputError(
                    f"{path}, line {number}: over the limit of {MOST_LINE_CHARACTERS:,} characters."
                )
            yield line


def _uncompressed(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in _COMPRESSED else path


@contextmanager
def _open_bytes(path: Path) -> Iterator[Any]:
    try:
        with xopen(path, "rb", threads=0) as file:
            yield file
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except Exception as error:  # Each decompressor has error classes of its own.
        if isinstance(error, InputError | MemoryError) or path == _uncompressed(path):
            raise
        raise InputError(f"{path}: the file is truncated or damaged ({error}).") from error


def _json_rows(path: Path, known: set[str], encoding: str | None) -> Iterator[Row]:
    lines = enumerate(read_lines(path, encoding), 1)
    filled = ((number, line) for number, line in lines if not line.isspace())
    head = list(islice(filled, 2))
    first = head[0][1].strip() if head else ""
    if first == "{" or first.startswith("[") or (file_kind(path) == ".json" and len(head) == 1):
        items = enumerate(_json_items(path, known, encoding), 1)
        values = ((f"{path}, item {number}", item) for number, item in items)
    else:
        name = str(path)
        values = ((f"{name}, line {n}", _parse(line, name, n)) for n, line in chain(head, filled))
    for place, value in values:
        if not isinstance(value, dict | str):
            raise InputError(f'{place}: expected an object such as {{"text": "..."}}.')
        if value != {}:
            yield place, {"text": value} if isinstance(value, str) else value


def _json_items(path: Path, known: set[str], encoding: str | None) -> list[Any]:
    with open_text(path, encoding) as file:
        content = file.read(MOST_LINE_CHARACTERS)
    if len(content) == MOST_LINE_CHARACTERS:
        raise InputError(
            f"{path}: over the limit of {MOST_LINE_CHARACTERS:,} characters for JSON. "
            "Save it as JSON lines, one object a line."
        )
    value = _parse(content, str(path), 1)
    if isinstance(value, list):
        return value
    # An object is one row, unless it wraps the rows, as {"articles": [...]} does.
    members = value.values() if isinstance(value, dict) else ()
    lists = [[value], *(m for m in members if isinstance(m, list) and m)]
    return max(lists, key=lambda rows: _fit(rows[0], known) if isinstance(rows[0], dict) else 0)


def _parse(content: str, name: str, first_line: int) -> Any:
    try:
        return orjson.loads(content)
    except orjson.JSONDecodeError as error:
        at = min(error.pos, len(content.rstrip()))
        line = first_line + content.count("\n", 0, at)
        near = content[max(0, at - 20) : at + 20]
        raise InputError(f"{name}, line {line}: not JSON near {near!r}: {error.msg}.") from error


def _csv_rows(path: Path, known: set[str], encoding: str | None) -> Iterator[Row]:
    lines = read_lines(path, encoding)
    head = list(islice(lines, _HEADER_WITHIN))
    if not head:
        return
    splits = {mark: [line[:10_000].split(mark) for line in head] for mark in _SEPARATORS}
    separator, above = _find_header(splits, known)
    header = head[above]
    csv.field_size_limit(max(csv.field_size_limit(), MOST_LINE_CHARACTERS))
    reader = csv.reader(
        chain(head[above:], lines),
        delimiter=separator if separator in header else "\0",  # One column: commas are its text.
        skipinitialspace=f"{separator} " in header,
        strict=True,
    )
    make_cell = _european_cell if separator == ";" else Cell

    def records() -> Iterator[tuple[str, list[str]]]:
        while True:
            place = f"{path}, line {above + reader.line_num + 1}"
            try:
                yield place, list(map(make_cell, next(reader)))
            except StopIteration:
                return
            except csv.Error as error:
                raise InputError(
                    f"{place}: {error}. The file is cut short, or a cell with quotation marks is "
                    'not written as "He said ""yes""".'
                ) from error

    yield from _under_header(records())


def _european_cell(text: str) -> str:
    """Where semicolons part the cells, 1.200 may be 1200, so it is not taken for a number."""
    return text if re.fullmatch(r"\s*-?[1-9]\d{0,2}\.\d{3}\s*", text) else Cell(text)


def _workbook_rows(path: Path, known: set[str]) -> Iterator[Row]:
    """The rows of the first sheet whose header fits best."""
    from python_calamine import CalamineError, CalamineWorkbook

    with _open_bytes(path) as file, _unreadable(path, CalamineError):
        book = CalamineWorkbook.from_filelike(file)
        sheets = {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(
                skip_empty_area=False
            )
            for name in book.sheet_names
        }
    if any(sheets.values()):
        name, above = _find_header(sheets, known)
        yield from _under_header(
            (f"{path}, sheet {name!r}, row {number}", list(map(whole_as_int, cells)))
            for number, cells in enumerate(sheets[name][above:], above + 1)
        )


def whole_as_int(value: Any) -> Any:
    """Spreadsheets and DataFrames with gaps hold the number 7 as 7.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _parquet_rows(path: Path) -> Iterator[Row]:
    import pyarrow.parquet

    with _open_bytes(path) as file, _unreadable(path, pyarrow.ArrowException):
        batches = pyarrow.parquet.ParquetFile(file).iter_batches(1000)
        for number, row in enumerate(chain.from_iterable(b.to_pylist() for b in batches), 1):
            yield f"{path}, row {number}", row


@contextmanager
def _unreadable(path: Path, failure: type[Exception]) -> Iterator[None]:
    try:
        yield
    except failure as error:
        raise InputError(f"{path}: not a readable {file_kind(path)} file ({error}).") from error


def _find_header(grids: Mapping[str, Sequence[Sequence[Any]]], known: set[str]) -> tuple[str, int]:
    """Which of several sheets, or ways to split a file, has the header, and in which row."""
    fits = {
        (name, at): (_fit(cells, known), sum(map(_is_filled, cells)))
        for name, grid in grids.items()
        for at, cells in enumerate(grid[:_HEADER_WITHIN])
    }
    name, at = max(fits, key=lambda start: fits[start][0])
    fit, width = fits[name, at]
    if fit == 0:
        return max(fits, key=lambda start: (fits[start][1] > 0, -start[1], fits[start][1]))
    if fit == 1 and width > 1:  # This may be a value, such as "review", under unusual names.
        at = next(row for row in range(at + 1) if fits[name, row][1] >= width)
    return name, at


def _fit(names: Iterable[Any], known: set[str]) -> int:
    return len(known.intersection(map(column_key, names)))


def _under_header(records: Iterable[tuple[str, Sequence[Any]]]) -> Iterator[Row]:
    """Name each record's cells after those of the first. An empty cell is None."""
    filled = (record for record in records if any(map(_is_filled, record[1])))
    place, header = next(filled, ("", ()))
    names = [str(cell).strip() or f"column {at}" for at, cell in enumerate(header, 1)]
    if twice := [name for at, name in enumerate(names) if name in names[:at]]:
        raise InputError(f"{place}: two columns are named {twice[0]!r}.")
    needed = sum(map(_is_filled, header))
    for place, cells in filled:
        if len(cells) < needed or any(map(_is_filled, cells[len(names) :])):
            raise InputError(
                f"{place}: {len(cells)} cells under {len(names)} columns. The row is cut short, "
                "or a cell that holds a separator or a line break lacks its quotation marks."
            )
        if cells != header:  # Files that were joined repeat it.
            yield place, {n: None if c == "" else c for n, c in zip(names, cells, strict=False)}


def _is_filled(cell: Any) -> bool:
    return cell != "" and not (isinstance(cell, str) and cell.isspace())
