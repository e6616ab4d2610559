"""Make text safe to print."""

import re

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """The text with spaces for control characters, so that it cannot steer a terminal.

    Line breaks stay. Lone surrogates, which cannot be encoded, are spelt out.
    """
    return _CONTROL.sub(" ", text).encode(errors="backslashreplace").decode()
