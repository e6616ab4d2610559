"""Split texts into tokens, each known by a 64-bit key.

A key is a hash of the token without case or accents, so processes agree on it without sharing a
vocabulary. Keys are stored in the graph: changing how they are made changes the format version.
"""

import sys
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.keys import scramble
from topicwalk.numeric.ragged import offsets_of

# A token's flags.
CAPITAL = 1  # starts with a capital
ALL_CAPITALS = 2  # has several capitals and no small letter
HAS_DIGIT = 4
AFTER_PAUSE = 8  # follows a comma, bracket, quotation mark or dash
STARTS_SENTENCE = 16
STARTS_LINE = 32
IN_HASHTAG = 64  # follows "#", or an underscore in what does
IN_HANDLE = 128  # likewise for "@"

# Kinds of character. Those up to _ACCENT make up tokens.
_UNSEEN, _SMALL, _BIG, _DIGIT, _ACCENT, _SPACE, _JOINER, _PERIOD, _STOP, _NEWLINE, _PAUSE = range(
    11
)
_PUNCTUATION = {
    ".": _PERIOD,
    **dict.fromkeys("!?…。", _STOP),
    **dict.fromkeys("\n\r\v\f\x85\u2028\u2029", _NEWLINE),
    **dict.fromkeys("-‐‑–'’&_", _JOINER),
}
_KINDS = np.zeros(sys.maxunicode + 1, np.uint8)
_FOLDED = np.zeros(sys.maxunicode + 1, np.uint32)
EMPTY_KEY = np.uint64(0xCBF29CE484222325)
_FNV_PRIME = np.uint64(0x100000001B3)
_VOWELS = tuple(map(ord, "aeiouy"))
_DOT, _AMPERSAND, _PLUS, _HASH, _AT, _UNDERSCORE = map(ord, ".&+#@_")


class Tokens(NamedTuple):
    """The tokens of several texts. Text i has those in offsets[i]:offsets[i + 1]."""

    offsets: Array  # int64
    keys: Array  # uint64
    starts: Array  # int32, in code points of the token's own text
    ends: Array  # int32
    flags: Array  # uint8

    def only(self, kept: Array) -> "Tokens":
        """The tokens that a mask keeps."""
        return Tokens(offsets_of(kept)[self.offsets], *(column[kept] for column in self[1:]))


def code_points(text: str) -> Array:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def tokenize(texts: Sequence[str]) -> Tokens:
    """Runs of letters and digits are tokens, as are "U.S." (keyed as "US"), "AT&T", "C++", "C#"."""
    codes = code_points("".join(texts))
    for code in _unseen(codes, _KINDS).tolist():
        _FOLDED[code], _KINDS[code] = _describe(chr(code))
    room = len(codes) // 2 + len(texts)
    offsets = np.zeros(len(texts) + 1, np.int64)
    columns = [np.empty(room, kind) for kind in (np.uint64, np.int32, np.int32, np.uint8)]
    bounds = offsets_of([len(text) for text in texts])
    _split(codes, bounds, _KINDS, _FOLDED, Tokens(offsets, *columns))
    return Tokens(offsets, *(column[: offsets[-1]] for column in columns))


def spellings(texts: Sequence[str], tokens: Tokens, first: Array, last: Array) -> list[str]:
    """The text from token first[i] to token last[i], inclusive, as it was written."""
    rows = np.searchsorted(tokens.offsets, first, side="right") - 1
    spans = zip(
        rows.tolist(), tokens.starts[first].tolist(), tokens.ends[last].tolist(), strict=True
    )
    return [texts[row][start:end] for row, start, end in spans]


def plain_marks(codes: Array) -> Array:
    """Characters of tokenized texts, with every kind of space and hyphen as the ASCII one."""
    is_hyphen = (codes == ord("‐")) | (codes == ord("‑"))
    return np.where(_KINDS[codes] == _SPACE, ord(" "), np.where(is_hyphen, ord("-"), codes))


@kernel
def extend_key(key: np.uint64, code: int) -> np.uint64:
    """Add a folded character to a token's key, which is `scramble`d at its end (FNV-1a)."""
    return (key ^ np.uint64(code)) * _FNV_PRIME


def _describe(character: str) -> tuple[int, int]:
    """A character's folded code point and its kind."""
    category = unicodedata.category(character)
    if _is_accent(character) or category == "Cf":
        return 0, _SPACE if character in "\u200b\ufeff" else _ACCENT
    if category[0] in "LM" or category == "Nd":
        bare = [c for c in unicodedata.normalize("NFKD", character.casefold()) if not _is_accent(c)]
        folded = bare[0].lower()[0] if len(bare) == 1 else character.lower()[0]
        return ord(folded), _DIGIT if category == "Nd" else _BIG if character.isupper() else _SMALL
    return ord(character), _PUNCTUATION.get(character, _SPACE if character.isspace() else _PAUSE)


def _is_accent(character: str) -> bool:
    return "\u0300" <= character <= "\u036f" or "\ufe00" <= character <= "\ufe0f"


@kernel
def _unseen(codes: Array, kinds: Array) -> Array:
    found = np.zeros(len(kinds), np.bool_)
    unseen = []
    for code in codes:
        if kinds[code] == _UNSEEN and not found[code]:
            found[code] = True
            unseen.append(code)
    return np.array(unseen)


@kernel
def _split(codes: Array, bounds: Array, kinds: Array, folded: Array, tokens: Tokens) -> None:
    offsets, keys, starts, ends, token_flags = tokens
    count = 0
    for text in range(len(bounds) - 1):
        at, end = bounds[text], bounds[text + 1]
        flags = STARTS_SENTENCE | STARTS_LINE
        while at < end:
            kind = kinds[codes[at]]
            if kind > _DIGIT:
                if kind == _NEWLINE:
                    flags |= STARTS_SENTENCE | STARTS_LINE
                elif kind in (_PERIOD, _STOP):
                    flags |= STARTS_SENTENCE
                elif kind == _PAUSE or (kind == _JOINER and _is_loose(codes, kinds, at, end)):
                    flags |= AFTER_PAUSE
                at += 1
                continue

            start, key = at, EMPTY_KEY
            small = capitals = digits = vowels = run = 0
            dotted = False
            while at < end:
                code = codes[at]
                kind = kinds[code]
                if kind <= _DIGIT:
                    key = extend_key(key, folded[code])
                    small += kind == _SMALL
                    capitals += kind == _BIG
                    digits += kind == _DIGIT
                    vowels += folded[code] > 127 or folded[code] in _VOWELS
                    run += 1
                elif code == _DOT and run == 1 and _is_initial(codes, kinds, at + 1, end):
                    dotted, run = True, 0
                elif code == _AMPERSAND and at + 1 < end and kinds[codes[at + 1]] <= _BIG:
                    key = extend_key(key, code)
                elif kind != _ACCENT:
                    break
                at += 1
            if not digits and at + 1 < end and codes[at] == _PLUS and codes[at + 1] == _PLUS:
                key = extend_key(key, _PLUS)
                at += 2
            is_sharp = capitals == run == 1 and at < end and codes[at] == _HASH
            if is_sharp and (at + 1 == end or kinds[codes[at + 1]] > _DIGIT):
                key, at, run = extend_key(key, _HASH), at + 1, 2
            period = at < end and codes[at] == _DOT
            at += dotted and period

            flags |= CAPITAL * (kinds[codes[start]] == _BIG) | HAS_DIGIT * (digits > 0)
            flags |= ALL_CAPITALS * (capitals > 1 and small == 0)
            mark = codes[start - 1] if start > bounds[text] else 0
            if mark == _UNDERSCORE and count > offsets[text]:
                flags |= token_flags[count - 1] & (IN_HASHTAG | IN_HANDLE)
            flags |= IN_HASHTAG * (mark == _HASH) | IN_HANDLE * (mark == _AT)
            keys[count], token_flags[count] = scramble(key), flags
            starts[count], ends[count] = start - bounds[text], at - bounds[text]
            count += 1
            flags = 0
            # The period of an initial, "St." or "Mrs." ends no sentence.
            alone = start == bounds[text] or kinds[codes[start - 1]] != _JOINER
            short = (run == 1 and alone) or (1 < run <= 3 and small > 0 and vowels == 0)
            at += period and short and not digits and not dotted
        offsets[text + 1] = count


@kernel
def _is_initial(codes: Array, kinds: Array, at: int, end: int) -> bool:
    """Whether a letter stands alone here, as the "S" of "U.S." does."""
    if at >= end or kinds[codes[at]] > _BIG:
        return False
    return bool(at + 1 == end or kinds[codes[at + 1]] > _ACCENT)


@kernel
def _is_loose(codes: Array, kinds: Array, at: int, end: int) -> bool:
    """Whether a dash or an apostrophe stands between phrases rather than within a name."""
    if codes[at] == _AMPERSAND or at == 0 or at + 1 == end:
        return False
    return bool(kinds[codes[at - 1]] == _SPACE or codes[at - 1] == codes[at])
