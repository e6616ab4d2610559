"""Find proper names by their capitals, whether or not the base has them.

A run of capitalised words is cut into names: "US President Joe Biden" into "US" and "Joe Biden".
What is not a name of the base is a new one, and then no part of it is linked to a namesake.
"""

from typing import NamedTuple

import numpy as np

from topicwalk.models.linking.casing import ACRONYM, CAPITALISED, SMALL, UNKNOWN
from topicwalk.models.linking.name_tokens import (
    AND,
    APOSTROPHES,
    DATE,
    GIVEN,
    HEAD,
    HYPHEN,
    OF,
    OPENER,
    PARTICLE,
    SPACE,
    SUFFIX,
    THE,
    TITLE,
    has_role,
    is_in_name,
    is_initial,
    is_joined,
    is_ordinary,
    letters,
)
from topicwalk.models.linking.preparing import Text
from topicwalk.models.linking.spans import Spans
from topicwalk.numeric.kernels import Array, kernel, small_kernel
from topicwalk.numeric.keys import pair_keys
from topicwalk.numeric.ragged import offsets_of, rows_of
from topicwalk.text.tokens import CAPITAL, HAS_DIGIT

# What a span of the base has been linked to. OF_PLACE is for "French" and "US".
REFUSED, UNSURE, COMMON, PERSON, OF_PLACE, NAMED = range(6)

_PASSED_OVER = -1
_MOST_TOKENS = 9
_RARE = 6.5  # as an inverse document frequency
_REACH = 5000  # tokens


class Found(NamedTuple):
    """Mentions in text order: linked spans of the base, and names that it lacks."""

    offsets: Array  # by document
    first: Array  # token
    last: Array
    spans: Array  # the base's span, or -1 for a new name


class _Base(NamedTuple):
    """By token: the span of the base that holds it, or -1. By span: its tokens and verdict."""

    span_at: Array
    first: Array
    last: Array
    verdicts: Array


def find_runs(text: Text, spans: Spans, verdicts: Array, is_english: Array) -> Found:
    """Settle each document's mentions, given the `verdicts` on the base's spans."""
    verdicts = np.where(_is_passed_over(text, spans, verdicts), _PASSED_OVER, verdicts)
    span_at = np.full(len(text.words), -1, np.int32)
    base = _Base(span_at, spans.first, spans.last, verdicts)
    ends = _find_new_names(text, base, is_english)
    is_new = ends >= 0
    depth = np.bincount(np.flatnonzero(is_new), minlength=len(ends) + 1)
    depth -= np.bincount(ends[is_new] + 1, minlength=len(ends) + 1)
    covered = offsets_of(depth.cumsum()[:-1] > 0)
    kept = np.flatnonzero((verdicts >= COMMON) & (covered[spans.last + 1] == covered[spans.first]))
    sources = np.full(len(ends), -1)
    sources[spans.first[kept]], ends[spans.first[kept]] = kept, spans.last[kept]
    first = np.flatnonzero(ends >= 0)
    return Found(np.searchsorted(first, text.tokens.offsets), first, ends[first], sources[first])


def _is_passed_over(text: Text, spans: Spans, verdicts: Array) -> Array:
    """A phrase stands, or else the names within it do. "The Queen" and "Prof" are no names."""
    phrase = np.flatnonzero(~spans.is_fallback)[np.cumsum(~spans.is_fallback) - 1]
    gives_way = (verdicts < COMMON) & (np.bincount(phrase, minlength=len(phrase)) > 1)
    passed: Array = np.where(spans.is_fallback, ~gives_way[phrase], gives_way)
    is_title = (spans.first == spans.last) & (text.roles[text.words[spans.first]] & TITLE > 0)
    following, is_inner = text.following(spans.last)
    is_office = text.roles_before(spans.first) & THE > 0
    is_office |= is_inner & (text.cases[following] == CAPITALISED)
    uses = pair_keys(rows_of(spans.offsets), spans.names)
    is_title &= text.cases[spans.first] != ACRONYM
    offices = uses[is_title & is_office & (text.cases[spans.first] == CAPITALISED)]
    passed[is_title] |= np.isin(uses[is_title], offices) & (verdicts[is_title] != REFUSED)
    return passed


@kernel
def _find_new_names(text: Text, base: _Base, is_english: Array) -> Array:
    """For each token that starts a new name its last token, and -1 for the others."""
    ends = np.full(len(text.words), -1)
    for span in range(len(base.first)):
        if base.verdicts[span] != _PASSED_OVER:
            for at in range(base.first[span], base.last[span] + 1):
                base.span_at[at] = span
    for document in range(len(is_english)):
        start, end = text.tokens.offsets[document], text.tokens.offsets[document + 1]
        at = start
        while at < end:
            last = at
            could_start = text.tokens.flags[at] & CAPITAL or text.cases[at] != SMALL
            if could_start and _starts_name(text, base, at, end):
                last = _end_of_run(text, base, at, start, end)
                _cut_at_titles(text, base, at, last, ends)
            at = last + 1
        if not is_english[document]:  # Other languages may give any noun a capital.
            for at in range(start, end):
                if ends[at] == at and text.cases[at] != ACRONYM:
                    ends[at] = -1
    return ends


@small_kernel
def _verdict_at(base: _Base, at: int) -> int:
    span = base.span_at[at]
    return int(base.verdicts[span]) if span >= 0 else REFUSED


@small_kernel
def _end_of_link(base: _Base, at: int) -> int:
    """The last token of the linked proper name that holds this one, or else this one."""
    return int(base.last[base.span_at[at]]) if _verdict_at(base, at) > COMMON else at


@small_kernel
def _starts_name(text: Text, base: _Base, at: int, end: int) -> bool:
    if is_in_name(text, at) or _verdict_at(base, at) > COMMON:
        return True
    if not text.tokens.flags[at] & CAPITAL or not is_joined(text, at + 1, end):
        return False
    if is_initial(text, at):  # O'Brien, J. K. Rowling
        return text.marks[at] != SPACE and (is_in_name(text, at + 1) or is_initial(text, at + 1))
    if not is_in_name(text, at + 1):
        return False
    if text.cases[at] == CAPITALISED and not has_role(text, at, THE | DATE):  # Six Nations
        return True
    if is_ordinary(text, at + 1):  # A sentence starts with "Public Health England".
        goes_on = is_joined(text, at + 2, end) and is_in_name(text, at + 2)
        is_opener = text.content[at] and has_role(text, at, OPENER)
        is_name = goes_on or has_role(text, at + 1, HEAD)
        return bool(is_opener and is_name and not has_role(text, at + 1, TITLE))
    is_question = not text.content[at] and has_role(text, at + 1, GIVEN)  # Will Boris go?
    is_question &= is_joined(text, at + 2, end) and is_in_name(text, at + 2)
    return has_role(text, at, GIVEN | TITLE) and not is_question


@small_kernel
def _end_of_run(text: Text, base: _Base, first: int, start: int, end: int) -> int:
    last, following, has_of = first, first, False
    while following >= 0:
        last = _end_of_link(base, following)
        following = _next_word(text, first, last, end)
        if following < 0:
            following = _past_small_words(text, base, last, has_of, end)
        if following < 0 and last == first and _is_fixed_couple(text, first, start, end):
            following = first + 2
        has_of = has_of or (following >= 0 and has_role(text, last + 1, OF))
    ends_in_letter = last > first and is_initial(text, last) and _verdict_at(base, last) <= COMMON
    return last - ends_in_letter


@small_kernel
def _next_word(text: Text, first: int, last: int, end: int) -> int:
    """The token after `last` if it belongs to the same run, or -1."""
    at = last + 1
    if has_role(text, last, TITLE) or is_ordinary(text, last):  # King's College
        after = at + (at < end and letters(text, at) == 1 and text.initials[at] == ord("s"))
        is_next = after < end and text.tokens.starts[after] - text.tokens.ends[last] <= 3
        if text.marks[last] in APOSTROPHES and is_next and text.cases[after] == CAPITALISED:
            return after if is_in_name(text, after) and is_ordinary(text, after) else -1
    if not is_joined(text, at, end):
        return -1
    if text.cases[at] == ACRONYM and text.cases[last] == CAPITALISED and text.marks[last] == SPACE:
        return at if is_ordinary(text, last) or has_role(text, last, TITLE) else -1  # a Volvo SUV
    if is_in_name(text, at) or (is_initial(text, at) and text.initials[at] != ord("i")):
        return at
    if has_role(text, last, GIVEN) and text.cases[at] == CAPITALISED:  # Brian May
        return at
    if text.marks[last] != HYPHEN or text.tokens.starts[at] > text.tokens.ends[last] + 1:
        return -1
    # Covid-19 and Kim Jong-un, but not London-based.
    is_syllable = last > first and (text.namelike[text.words[at]] > 0.3 or not text.content[at])
    is_part = text.tokens.flags[at] & HAS_DIGIT or is_syllable
    return at if is_part and letters(text, at) <= 4 else -1


@small_kernel
def _past_small_words(text: Text, base: _Base, last: int, has_of: bool, end: int) -> int:
    """The token with which a run goes on after "of the", "van der" or "and", or -1."""
    at = last + 1
    if not is_joined(text, at, end):
        return -1
    second = 0  # the role of a second small word
    if has_role(text, at, OF):
        is_whole = _verdict_at(base, last) > COMMON and base.first[base.span_at[last]] < last
        is_word = text.namelike[text.words[last]] < 0.8 and not is_whole
        is_word &= letters(text, at) == 2 or (at + 1 < end and is_ordinary(text, at + 1))  # "for"
        is_head = has_role(text, last, HEAD) or is_word
        joins = is_head and not (has_of or has_role(text, last, GIVEN | TITLE))
        second = THE
    elif has_role(text, at, AND):
        is_open = has_of or not (
            has_role(text, last, HEAD | TITLE) or _verdict_at(base, last) > COMMON
        )
        joins = is_open and is_ordinary(text, last) and at + 1 < end and is_ordinary(text, at + 1)
        joins = joins and not has_role(text, at + 1, TITLE)
    else:
        joins, second = has_role(text, at, PARTICLE), PARTICLE
    if joins and is_joined(text, at + 1, end) and has_role(text, at + 1, second):
        at += not is_in_name(text, at + 1)
    return at + 1 if joins and is_joined(text, at + 1, end) and is_in_name(text, at + 1) else -1


@small_kernel
def _is_fixed_couple(text: Text, first: int, start: int, end: int) -> bool:
    """Whether "X and Y" is one name: the document repeats it, and has neither word without it."""
    if not (is_joined(text, first + 1, end) and is_joined(text, first + 2, end)):
        return False
    if not has_role(text, first + 1, AND) or not is_in_name(text, first + 2):
        return False
    words = text.words
    left, right = words[first], words[first + 2]
    is_known = min(text.novelty[left], text.novelty[right]) < _RARE
    if is_known or has_role(text, first, GIVEN) or left == right or text.cases[first] == ACRONYM:
        return False
    together = apart = 0
    for at in range(max(start, first - _REACH), min(end, first + _REACH)):
        is_couple = words[at] == left and at + 2 < end and words[at + 2] == right
        together += is_couple
        apart += (words[at] == left) + (words[at] == right) - 2 * is_couple
    return together >= 2 and not apart


@small_kernel
def _cut_at_titles(text: Text, base: _Base, first: int, last: int, ends: Array) -> None:
    """Take titles such as "Prime Minister" out of a run, and settle the pieces between them."""
    start = first
    for at in range(first, last + 2):
        if at <= last and not _is_title(text, base, start, at, last):
            continue
        if start < at and (at > last or not _are_ordinary(text, start, at - 1)):
            _settle(text, base, start, at - 1, ends)
        start = at + 1


@small_kernel
def _is_title(text: Text, base: _Base, start: int, at: int, last: int) -> bool:
    if not has_role(text, at, TITLE):
        return False
    span = base.span_at[at]
    if _verdict_at(base, at) > COMMON and base.first[span] < base.last[span]:
        ends_office = _verdict_at(base, at) != PERSON and base.last[span] == at
        return ends_office and at < last and has_role(text, at + 1, GIVEN)  # Vice-President Mike
    if text.marks[at] in APOSTROPHES and at < last:
        return False
    if at == last:  # Mervyn King
        return not (at > start and has_role(text, at - 1, GIVEN))
    starts_phrase = is_ordinary(text, at + 1) and not has_role(text, at + 1, TITLE)
    return not (starts_phrase and (at + 1 < last or at > start))  # General Medical Council


@small_kernel
def _are_ordinary(text: Text, first: int, last: int) -> bool:
    for at in range(first, last + 1):
        if text.namelike[text.words[at]] > 0.8 or text.cases[at] == ACRONYM:
            return False
    return True


@small_kernel
def _settle(text: Text, base: _Base, first: int, last: int, ends: Array) -> None:
    """Part a name from what describes it, and mark what the base does not account for."""
    while first < last and _describes(text, base, first, last):
        first = _end_of_link(base, first) + 1
    while first < last and has_role(text, last, SUFFIX):
        last -= 1
    for at in range(last - 1, first, -1):  # Democrat Joe Biden
        if _starts_person(text, base, first, at, last):
            if not _are_ordinary(text, first, at - 1):
                _mark(text, base, first, at - 1, ends)
            first = at
            break
    if first <= last:
        _mark(text, base, first, last, ends)


@small_kernel
def _describes(text: Text, base: _Base, first: int, last: int) -> bool:
    """Whether a run's first word is no part of its name, as in "Chinese Huawei"."""
    verdict, rest = _verdict_at(base, first), _end_of_link(base, first) + 1
    if verdict <= COMMON and not text.tokens.flags[first] & CAPITAL:
        return True
    if rest > last or has_role(text, first, GIVEN):
        return False
    is_known = _verdict_at(base, rest) > COMMON and _end_of_link(base, rest) >= last
    if verdict == OF_PLACE:
        return is_known or not (is_ordinary(text, rest) or is_ordinary(text, last))
    if verdict == NAMED:  # Iran-Iraq, Barcelona Real Madrid
        return is_known and (text.marks[rest - 1] == HYPHEN or rest < last)
    is_acronym = text.cases[rest] == ACRONYM
    return bool(text.cases[first] == UNKNOWN and is_known and is_acronym)


@small_kernel
def _starts_person(text: Text, base: _Base, first: int, at: int, last: int) -> bool:
    span = base.span_at[at]
    is_linked = _verdict_at(base, at) > COMMON
    if (is_linked and span == base.span_at[at - 1]) or text.marks[at - 1] == HYPHEN:
        return False
    if not text.tokens.flags[at - 1] & CAPITAL or (has_role(text, first, GIVEN) and at < first + 2):
        return False
    if _verdict_at(base, at) == PERSON and base.last[span] == last:
        return True
    follows_description = _verdict_at(base, at - 1) > COMMON or is_ordinary(text, at - 1)
    is_full_name = has_role(text, at, GIVEN) and last - at <= 2 and not is_ordinary(text, last)
    return follows_description and is_full_name


@small_kernel
def _mark(text: Text, base: _Base, first: int, last: int, ends: Array) -> None:
    is_accounted_for = (
        _verdict_at(base, first) != REFUSED and base.last[base.span_at[first]] >= last
    )
    is_letter = first == last and is_initial(text, first)
    is_shouted = first < last and text.cases[first] == ACRONYM and text.cases[last] == ACRONYM
    is_shouted &= text.namelike[text.words[last]] < 0.5  # QUOTE OF THE DAY
    if not (is_accounted_for or is_letter or is_shouted) and last - first < _MOST_TOKENS:
        ends[first] = last
