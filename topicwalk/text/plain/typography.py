"""Edits that give typographic forms their plain spelling."""

import re
import unicodedata
from collections.abc import Iterator

from topicwalk.text.plain.editing import Edit, replacing
from topicwalk.text.plain.signs import ANY_LATER

_APOSTROPHES, _INVISIBLE = "ʼ´′‘`", "\u200b\ufeff"
_WIDE = "".join(map(chr, range(0xFF01, 0xFF5F)))
_BOLD = "\U0001d400-\U0001d7ff"  # and italic, and so on
_ALWAYS = "ﬀﬁﬂﬃﬄﬅﬆĲĳ−﹣" + _WIDE
SIGNS = _ALWAYS + _APOSTROPHES + _INVISIBLE + ANY_LATER
_FORMS = re.compile(
    rf"[{SIGNS}{_BOLD}](?:(?<=[{_ALWAYS}{_BOLD}])"
    rf"|(?<=[^\W\d_][{_APOSTROPHES}])(?=[^\W\d_])"
    rf"|(?<=[A-Za-z][{_INVISIBLE}])[{_INVISIBLE}]*(?=[a-z]))"
)


def forms(text: str) -> Iterator[Edit]:
    """Replace ligatures, styled letters and unusual punctuation."""
    return replacing(_FORMS, text, _plain_form)


def _plain_form(form: str) -> str:
    if form[0] in _INVISIBLE:
        return ""
    return "'" if form in _APOSTROPHES else unicodedata.normalize("NFKC", form).replace("−", "-")
