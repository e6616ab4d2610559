"""Edits that decode what a transport or an export has escaped."""

import html
import quopri
import re
from collections.abc import Iterator

from topicwalk.text.plain.editing import Edit, replacing

_ENTITY = re.compile(r"&(?:amp;)*(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]\w{1,30});")
_BACKSLASHED = re.compile(r"""(?:\\u[0-9a-fA-F]{4})+|(?:\\x[0-9a-fA-F]{2})+|\\[nrt"'/]""")
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}
_SHOWS_QUOTED_PRINTABLE = re.compile(r"=(?:\r?\n|[C-F][0-9A-F]=[89AB][0-9A-F])")
_QUOTED = re.compile(r"=(?:\r?\n|[0-9A-F]{2})(?:=(?:\r?\n|[0-9A-F]{2}))*")
_HEADING_RULE = re.compile(r"==\r?\n")
# A UTF-8 character that was read as cp1252 or Latin-1.
_MISREAD = re.compile("(?:[Â-ô][\x80-\xbfŒœŠšŸŽžƒˆ˜–—‘’‚“”„†‡•…‰‹›€™]{1,3})+")


def entities(text: str) -> Iterator[Edit]:
    """Decode HTML's entities, also those that were escaped twice."""
    return replacing(
        _ENTITY, text, lambda entity: html.unescape(re.sub("(?:amp;)+(?=.)", "", entity))
    )


def backslashes(text: str) -> Iterator[Edit]:
    """Decode the escapes of JSON and of Python's strings."""
    return replacing(_BACKSLASHED, text, _unescaped)


def colours(text: str) -> Iterator[Edit]:
    """Drop a terminal's colour codes."""
    return replacing(_COLOUR, text, "")


def quoted_printable(text: str) -> Iterator[Edit]:
    """Decode an e-mail's body."""
    if _SHOWS_QUOTED_PRINTABLE.search(text) and not _HEADING_RULE.search(text):
        yield from replacing(_QUOTED, text, lambda run: _decoded(quopri.decodestring(run.encode())))


def mojibake(text: str) -> Iterator[Edit]:
    """Mend characters that were decoded with the wrong encoding."""
    if _MISREAD.search(text):
        import ftfy  # Slow to import.

        for match in _MISREAD.finditer(text):
            before = text[max(match.start() - 1, 0) : match.start()]  # ftfy needs some context.
            mended = ftfy.fix_encoding(f"a{before}{match[0]}a")[1 + len(before) : -1]
            if mended != match[0]:
                yield match.start(), match.end(), mended


def _unescaped(escapes: str) -> str:
    if escapes[1] == "u":
        return bytes.fromhex(escapes.replace("\\u", "")).decode("utf-16-be", "replace")
    if escapes[1] == "x":
        return _decoded(bytes.fromhex(escapes.replace("\\x", "")))
    return _CONTROLS.get(escapes[1], escapes[1])


def _decoded(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeError:
        return data.decode("cp1252", "replace")
