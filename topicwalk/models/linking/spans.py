"""Choose which stretches of text are mentions: the longest names that fit how they are written."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Names, Written
from topicwalk.models.linking.casing import ACRONYM, CAPITALISED, SMALL, UNKNOWN
from topicwalk.models.linking.name_tokens import OF, SUFFIX, TITLE, has_role, letters
from topicwalk.models.linking.preparing import Text
from topicwalk.numeric.kernels import Array, kernel, small_kernel
from topicwalk.numeric.keys import positions
from topicwalk.numeric.ragged import offsets_of, ranges, rows_of
from topicwalk.text.names import Matches
from topicwalk.text.tokens import CAPITAL, HAS_DIGIT
from topicwalk.text.words import calendar_words

# A small word on more of Wikipedia's pages than this ("year", "people") is not worth a link.
_TOO_COMMON = 0.04


class Spans(NamedTuple):
    offsets: Array  # by document
    first: Array  # token
    last: Array
    names: Array  # rows of Names
    capital: Array  # the chance that the span is written as a proper name
    is_fallback: Array  # it lies within the last span before it that is none


class _Habits(NamedTuple):
    """How the base writes each name."""

    capital: Array  # the chance that it does so as a proper name
    fits_small: Array  # in small letters, it is worth a link
    is_title: Array
    is_possessive: Array  # McDonald's


def choose_spans(text: Text, matches: Matches, rows: Array, names: Names) -> Spans:
    """Choose among `matches`, which may be nested. `rows` has their rows in `names`."""
    owners, size = rows_of(names.offsets), len(names.keys)
    is_users_small = names.users_cases & Written.SMALL > 0
    common = np.bincount(owners, (names.proper < 0.7) & ~names.is_users_alone, size) > 0
    proper = np.bincount(owners, names.proper, size) / np.maximum(np.diff(names.offsets), 1)
    guess = np.where(np.diff(names.offsets), proper, 1)
    capitals = names.capital + names.upper
    odds = np.square((capitals + guess) / (names.lower + 1.001 - guess))  # Squared, to take a side.
    titled = (
        np.bincount(owners, names.is_title | names.is_alias | (names.users_cases > 0), size) > 0
    )
    fits_small = common & (names.pages < _TOO_COMMON)
    fits_small |= np.bincount(owners, is_users_small, size) > 0
    is_date = positions(calendar_words(), text.tokens.keys[matches.first]) >= 0
    rows = np.where(is_date & (matches.first == matches.last), -1, rows)
    is_possessive = names.is_possessive & (names.is_title | names.is_alias)
    possessive = np.bincount(owners, is_possessive, size) > 0
    is_users = np.bincount(owners, names.users_cases, size) > 0
    # A user's name may have small words, as "Redmond giant" has.
    habit = np.minimum(odds / (1 + odds), np.where(is_users, 0.89, 1))
    habits = _Habits(habit.astype(np.float64), fits_small, titled, possessive)
    return _with_fallbacks(text, matches, rows, habits)


def _with_fallbacks(text: Text, matches: Matches, rows: Array, habits: _Habits) -> Spans:
    """Add the names within a phrase such as "New York governor", for when that gets no link."""
    spans = _choose(text, matches, rows, habits)
    loose = offsets_of((text.cases != CAPITALISED) | ~text.content)
    capitals = offsets_of(text.cases >= CAPITALISED)
    first, end = spans.first, spans.last + 1
    is_phrase = (loose[end] > loose[first]) & (capitals[end] > capitals[first])
    phrases = np.flatnonzero(is_phrase & (end - first > 1))
    phrase_at = np.full(len(text.words), -1)
    tokens, sizes = ranges(
        np.stack([first[phrases], end[phrases]], 1).ravel(), 2 * np.arange(len(phrases))
    )
    phrase_at[tokens] = np.repeat(phrases, sizes)
    phrase = phrase_at[matches.first]
    is_inside = (phrase >= 0) & (phrase == phrase_at[matches.last])
    is_inside[is_inside] = (matches.last - matches.first + 1)[is_inside] < (end - first)[
        phrase[is_inside]
    ]
    inner = _choose(text, matches, np.where(is_inside, rows, -1), habits)
    columns = [np.concatenate(both) for both in zip(spans[1:], inner[1:], strict=True)]
    columns[-1][len(first) :] = True
    order = np.argsort(columns[0], kind="stable")
    return Spans(spans.offsets + inner.offsets, *(column[order] for column in columns))


@kernel
def _choose(text: Text, matches: Matches, rows: Array, habits: _Habits) -> Spans:
    offsets = np.zeros(len(matches.offsets), np.int64)
    firsts, lasts, names = np.empty((3, len(rows)), np.int64)
    capitals = np.empty(len(rows), np.float32)
    count, start, end = 0, -1, -1
    for document in range(len(offsets) - 1):
        for match in range(matches.offsets[document], matches.offsets[document + 1]):
            first, last, name = matches.first[match], matches.last[match], rows[match]
            is_within = start < first <= end
            outgrows = is_within and _outgrows(text, first, last, start, end)
            if name < 0 or (is_within and not outgrows and not _is_region(text, first, last, end)):
                continue
            capital = _capital(text, first, last, name, habits)
            if capital < 0:
                continue
            if is_within:
                lasts[count - 1] = first - 1
            # A longer name replaces one that starts at the same token.
            count += first != start and not outgrows
            firsts[count - 1], lasts[count - 1], names[count - 1] = first, last, name
            capitals[count - 1], start, end = capital, first, last
        offsets[document + 1] = count
    columns = (firsts[:count], lasts[:count], names[:count], capitals[:count])
    return Spans(offsets, *columns, np.zeros(count, np.bool_))


@small_kernel
def _outgrows(text: Text, first: int, last: int, start: int, end: int) -> bool:
    """Whether a name goes on past a phrase that only leads up to it: "The World|Health Service"."""
    has_small_word = not text.content[first - 1] or text.cases[start] == SMALL
    is_name = text.cases[first] == CAPITALISED and text.cases[last] == CAPITALISED
    is_capitalised = text.cases[min(end + 1, last)] == CAPITALISED
    is_institution = has_role(text, first - 1, OF) and text.cases[start] == CAPITALISED
    return bool(last > end and has_small_word and is_name and is_capitalised and not is_institution)


@small_kernel
def _is_region(text: Text, first: int, last: int, end: int) -> bool:
    """Whether a name ends a longer one as in "Columbus, Ohio", which mentions two places."""
    is_name = text.cases[first] == CAPITALISED and not has_role(text, first, SUFFIX | TITLE)
    return bool(
        last == end and text.marks[first - 1] == ord(",") and is_name and text.content[last]
    )


@small_kernel
def _capital(text: Text, first: int, last: int, name: int, habits: _Habits) -> float:
    """The chance that a match is written as a proper name, or -1 if it is no mention."""
    cases, is_title, habit = text.cases, habits.is_title[name], habits.capital[name]
    telling = known = capitalised = 0
    is_padded = False
    for at in range(first, last + 1):
        has_digit = text.tokens.flags[at] & HAS_DIGIT != 0
        is_word = text.content[at] or cases[at] == ACRONYM
        if has_digit and is_title and _is_code(text, at):
            telling, known, capitalised = telling + 1, known + 1, capitalised + 1
        elif is_word or (first < last and has_digit):
            telling += is_word
            known += cases[at] != UNKNOWN and not has_digit
            capitalised += cases[at] >= CAPITALISED
        elif at == first or (at == last and not habits.is_possessive[name]):
            # "The Hague" is a name, but not "the party", nor the anchor in "The UK".
            is_padded |= not has_digit and (cases[at] == SMALL or not is_title)
    capital = min(capitalised / known, 1.0) if known else habit
    # House styles write "the strait of Hormuz", but "the French president" is no name.
    if capital == 0.5 and is_title and last - first > 1 and cases[last] > SMALL:
        capital = max(capital, habit)
    elif not habits.fits_small[name] and (capital < 0.5 or (capital == 0.5 and habit > 0.9)):
        return -1.0
    return float(capital) if telling and not is_padded else -1.0


@small_kernel
def _is_code(text: Text, at: int) -> bool:
    """Whether a token with a digit is a name such as G7, which starts with a capital."""
    return bool(text.tokens.flags[at] & CAPITAL and letters(text, at) > 1)
