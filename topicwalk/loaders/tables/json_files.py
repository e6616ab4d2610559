"""The rows of JSON lines, or of one JSON value. Either may have the other's extension."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import orjson

from topicwalk.errors import InputError
from topicwalk.loaders.files import MOST_LINE_CHARACTERS, file_kind, open_text, read_lines
from topicwalk.loaders.tables.cells import MOST_VALUES_A_ROW, Row, count_known

_MOST_VALUES_A_FILE = 10_000_000


def json_rows(path: Path, known: set[str], encoding: str | None) -> Iterator[Row]:
    lines = enumerate(read_lines(path, encoding), 1)
    filled = ((number, line) for number, line in lines if not line.isspace())
    head = list(islice(filled, 2))
    first = head[0][1].strip() if head else ""
    if first == "{" or first.startswith("[") or (file_kind(path) == ".json" and len(head) == 1):
        items = enumerate(_items(path, known, encoding), 1)
        values = ((f"{path}, item {number}", item) for number, item in items)
    else:
        name = str(path)
        values = (
            (f"{name}, line {number}", _parse_line(line, name, number))
            for number, line in chain(head, filled)
        )
    for place, value in values:
        if not isinstance(value, dict | str):
            raise InputError(f'{place}: expected an object such as {{"text": "..."}}.')
        if value != {}:
            yield place, {"text": value} if isinstance(value, str) else value


def _items(path: Path, known: set[str], encoding: str | None) -> list[Any]:
    with open_text(path, encoding) as file:
        content = file.read(MOST_LINE_CHARACTERS)
    if len(content) == MOST_LINE_CHARACTERS:
        raise InputError(
            f"{path}: over the limit of {MOST_LINE_CHARACTERS:,} characters for JSON. "
            "Save it as JSON lines, one object a line."
        )
    if _may_hold_over(_MOST_VALUES_A_FILE, content):
        raise InputError(
            f"{path}: over the limit of {_MOST_VALUES_A_FILE:,} commas and brackets for JSON. "
            "Save it as JSON lines, one object a line."
        )
    value = _parse(content, str(path), 1)
    if isinstance(value, list):
        return value
    # An object is one row, unless it wraps the rows, as {"articles": [...]} does.
    members = value.values() if isinstance(value, dict) else ()
    lists = [[value], *(m for m in members if isinstance(m, list) and m)]
    return max(
        lists, key=lambda rows: count_known(rows[0], known) if isinstance(rows[0], dict) else 0
    )


def _may_hold_over(most_values: int, content: str) -> bool:
    """Counted before parsing, since a value takes up to 100 times the memory of its text."""
    return len(content) > most_values and sum(map(content.count, ",[{")) > most_values


def _parse_line(line: str, name: str, number: int) -> Any:
    if _may_hold_over(MOST_VALUES_A_ROW, line):
        raise InputError(
            f"{name}, line {number}: over the limit of {MOST_VALUES_A_ROW:,} commas and brackets."
        )
    return _parse(line, name, number)


def _parse(content: str, name: str, first_line: int) -> Any:
    try:
        return orjson.loads(content)
    except orjson.JSONDecodeError as error:
        at = min(error.pos, len(content.rstrip()))
        line = first_line + content.count("\n", 0, at)
        near = content[max(0, at - 20) : at + 20]
        raise InputError(f"{name}, line {line}: not JSON near {near!r}: {error.msg}.") from error
