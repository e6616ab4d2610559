"""Edits that undo a page's layout: page breaks, hyphenation and wrapped lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise, takewhile

from topicwalk.text.plain.editing import Edit, replacing

WordCounts = Callable[[Sequence[str]], list[int]]  # in how many known texts each word occurs

_PAGE_BREAK = re.compile(
    r"\s{0,9}(?:\n(?:Page )?\d{1,4}(?: of \d+)?\s{0,9})?\f\s{0,9}(?:\d{1,4}\r?\n)?"
)
_BROKEN = re.compile(r"[-‐\xad¬](?<=[^\W\d_].)(?:[ \t]{0,9}\r?\n[ \t]{0,20}| )(?=([^\W\d_]+))")
_LINE_END = re.compile("\r(?!\n)|[\x85\u2028\v]")
BULLETS = "•▪●◦■►▶"
_BULLET = re.compile(rf"[{BULLETS}]|\* \* \*")
_LEAD_IN_END = re.compile(r": (?=[A-Z‘“'\"])")
_LEAD_IN = re.compile(r"(?: [a-z]+){4}$")
_LAST_WORD = re.compile(r"[^\W\d_]*$")
_AFTER_OPEN_HYPHEN = {"and", "or", "to"}  # "pre- and post-war"
_SENTENCE_ENDS = tuple(".!?:\"”’')")
_LIST_ITEM = re.compile(r"\s*(?:[-*–]|\d{1,2}[.)]) ")
_WIDEST, _NARROWEST = 200, 20  # Lines of other lengths are paragraphs, or items of a list.
_FULL = 0.8  # of the width, with the next line's first word


def line_ends(text: str) -> Iterator[Edit]:
    """Make other ends of lines line feeds."""
    return replacing(_LINE_END, text, "\n")


def bullets(text: str) -> Iterator[Edit]:
    """Start a paragraph at each bullet or rule, which may be all that is left of its line break."""
    return replacing(_BULLET, text, "\n\n")


def lead_ins(text: str) -> Iterator[Edit]:
    """End the line after a clause that leads into a list, as "Related articles include:" does."""
    for match in _LEAD_IN_END.finditer(text):
        if _LEAD_IN.search(text, max(match.start() - 80, 0), match.start()):
            yield match.end() - 1, match.end(), "\n"


def page_breaks(text: str) -> Iterator[Edit]:
    """Make a page break, with its page number, a line break."""
    return replacing(_PAGE_BREAK, text, "\n")


def hyphenation(text: str, word_counts: WordCounts | None) -> Iterator[Edit]:
    """Join the halves of words that were broken at a line's end. A compound keeps its hyphen."""
    breaks = list(_BROKEN.finditer(text))
    halves = [(_word_before(text, match.start()), match[1]) for match in breaks]
    words = [word for left, right in halves for word in (left + right, left, right)]
    counts = word_counts(words) if word_counts and words else [0] * len(words)
    for at, (match, (left, right)) in enumerate(zip(breaks, halves, strict=True)):
        whole, first, second = counts[3 * at : 3 * at + 3]
        if right in _AFTER_OPEN_HYPHEN and not whole:
            continue
        is_at_line_end = "\n" in match[0]
        if match[0][0] in "\xad¬" or _is_one_word(left, right, whole, min(first, second)):
            if is_at_line_end or whole or len(breaks) > 2:
                yield match.start(), match.end(), ""
        elif is_at_line_end:
            yield match.start(), match.end(), "-"


def wraps(text: str) -> Iterator[Edit]:
    """Join the lines of paragraphs that were wrapped. Headings and items of lists stay apart."""
    if text.count("\n") <= 2 * text.count("\n\n"):
        return
    raw_lines = text.split("\n")
    lines = [line.strip() for line in raw_lines]
    inner = [
        at
        for at, (line, following) in enumerate(pairwise(lines))
        if line and following and not _LIST_ITEM.match(following)
    ]
    unfinished = {at for at in inner if not lines[at].endswith(_SENTENCE_ENDS)}
    joined = {at for at in inner if lines[at + 1][0].islower() and lines[at][-1] not in ".!?"}
    lengths = sorted(len(lines[at]) for at in inner)
    if unfinished and _NARROWEST <= (width := lengths[len(lengths) * 9 // 10]) <= _WIDEST:
        full = {at for at in inner if _length_with_next_word(lines, at) > _FULL * width}
        if 2 * len(full & unfinished) > len(unfinished) and 3 * len(full) > 2 * len(inner):
            joined |= full
        is_ragged = 10 * len(full & unfinished) < 9 * len(unfinished)
        if is_ragged and len(unfinished) >= 3 and 2 * len(unfinished) > len(inner):
            joined |= {at for at in unfinished if _goes_on_to_a_stop(lines, at)}
    ends = list(accumulate(len(line) + 1 for line in raw_lines))
    for at in sorted(joined):
        trailing = len(raw_lines[at]) - len(raw_lines[at].rstrip())
        yield ends[at] - 1 - trailing, ends[at], " "


def _word_before(text: str, end: int) -> str:
    return _LAST_WORD.search(text, max(end - 40, 0), end)[0]  # type: ignore[index]


def _is_one_word(left: str, right: str, whole: int, rarer_half: int) -> bool:
    """A known word is one, and so are halves that are not both words: "well-known" is two."""
    if right[0].isupper() and not left.isupper():
        return whole > 0
    return 1000 * whole > rarer_half or rarer_half < 3 or min(len(left), len(right)) < 3


def _length_with_next_word(lines: list[str], at: int) -> int:
    return len(lines[at]) + 1 + len(lines[at + 1].split(maxsplit=1)[0])


def _goes_on_to_a_stop(lines: list[str], at: int) -> bool:
    """Whether a later line of the paragraph ends a sentence, as none of a list of titles does."""
    rest = list(takewhile(bool, lines[at : at + 40]))
    return any(line.endswith(_SENTENCE_ENDS) for line in rest)
