"""Print a DataFrame as a table, JSON lines or CSV."""

from __future__ import annotations

import csv
import io
import re
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import orjson

from topicwalk.cli.options import Format
from topicwalk.printable import printable as printable
from topicwalk.printable import without_formula

if TYPE_CHECKING:
    import pandas as pd

_CONTROL_THAT_JSON_ALLOWS = re.compile(r"[\x7f-\x9f]")
_ITEMS_IN_A_CELL = 5


def print_rows(frame: pd.DataFrame, form: Format) -> None:
    {Format.TABLE: _print_table, Format.JSONL: _print_jsonl, Format.CSV: _print_csv}[form](frame)


def _rows(frame: pd.DataFrame) -> Iterator[tuple[Any, ...]]:
    return frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)


def _json(value: Any) -> bytes:
    return orjson.dumps(value, default=_plain, option=orjson.OPT_SERIALIZE_NUMPY)


def _plain(value: Any) -> str:
    return value.hex() if isinstance(value, bytes | bytearray) else str(value)


def _print_jsonl(frame: pd.DataFrame) -> None:
    names = [str(name) for name in frame.columns]
    on_screen = sys.stdout.isatty()
    sys.stdout.flush()
    for row in _rows(frame):
        line = _json(dict(zip(names, row, strict=True))) + b"\n"
        sys.stdout.buffer.write(_without_controls(line) if on_screen else line)
    sys.stdout.buffer.flush()


def _without_controls(json: bytes) -> bytes:
    """The same JSON, with escapes for the characters that would steer a terminal."""
    escaped = _CONTROL_THAT_JSON_ALLOWS.sub(lambda found: f"\\u{ord(found[0]):04x}", json.decode())
    return escaped.encode()


def _print_csv(frame: pd.DataFrame) -> None:
    text = io.StringIO()
    rows = [tuple(frame.columns), *_rows(frame)]
    csv.writer(text).writerows(map(_csv_cell, row) for row in rows)
    content = text.getvalue()
    if sys.stdout.isatty():
        content = printable(content.replace("\r\n", "\n"))
    sys.stdout.flush()
    sys.stdout.buffer.write(content.encode())
    sys.stdout.buffer.flush()


def _csv_cell(value: Any) -> Any:
    if isinstance(value, list | tuple | dict):
        return _json(value).decode()
    return without_formula(value)


def _print_table(frame: pd.DataFrame) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name, kind in frame.dtypes.items():
        justify: Any = "right" if kind.kind in "iuf" else "left"
        table.add_column(printable(str(name)), justify=justify, overflow="fold")
    for row in _rows(frame):
        table.add_row(*(printable(_table_cell(value)) for value in row))
    width = None if sys.stdout.isatty() else 160
    Console(markup=False, highlight=False, emoji=False, width=width).print(table)


def _table_cell(value: Any) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
        case bytes() | bytearray():
            return f"({len(value):,} bytes)"
        case {"weight": float(weight), **rest} if rest and len(rest) <= 2:
            return f"{' '.join(map(_table_cell, rest.values()))} ({weight:.2f})"
        case dict():
            return "{" + ", ".join(f"{key}: {_table_cell(v)}" for key, v in value.items()) + "}"
        case list() | tuple():
            shown = _ITEMS_IN_A_CELL if value and isinstance(value[0], dict) else len(value)
            return ", ".join(map(_table_cell, value[:shown])) + (", …" if value[shown:] else "")
    return str(value)
