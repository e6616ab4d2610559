"""Make text safe to print."""

import re
from typing import Any

_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """The text with spaces for control characters, so that it cannot steer a terminal.

    Line breaks stay. Lone surrogates, which cannot be encoded, are spelt out.
    """
    return _CONTROL.sub(" ", text).encode(errors="backslashreplace").decode()


def without_formula(cell: Any) -> Any:
    """A spreadsheet would run a text that starts so. With a quote before it, it stays text."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
