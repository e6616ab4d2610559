"""Choose which stretches of text are mentions: the longest names that fit how they are written."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Names, Written
from topicwalk.models.linking.casing import ACRONYM, CAPITALISED, SMALL, UNKNOWN
from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.ragged import rows_of
from topicwalk.text.names import Matches, name_keys
from topicwalk.text.tokens import AFTER_PAUSE, HAS_DIGIT, STARTS_SENTENCE, Tokens

# A small word on more of Wikipedia's pages than this ("year", "people") is not worth a link.
_TOO_COMMON = 0.04
_CALENDAR = (
    *("January", "February", "March", "April", "May", "June", "July", "August", "September"),
    *("October", "November", "December"),
    *("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"),
)


class Text(NamedTuple):
    """A batch of documents, by token."""

    tokens: Tokens
    words: Array  # numbers the distinct tokens
    content: Array
    cases: Array  # see casing.py
    namelike: Array  # by distinct token: the share of its uses in Wikipedia with a capital
    rarity: Array  # by distinct token: its inverse document frequency in Wikipedia


class Spans(NamedTuple):
    offsets: Array  # by document
    first: Array  # token
    last: Array
    names: Array  # rows of Names
    capital: Array  # the chance that the span is written as a proper name


class Parts(NamedTuple):
    """For each token, how far it looks like part of a proper name, from 0 to 1."""

    here: Array
    before: Array  # that of the previous token, if no punctuation is between
    after: Array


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
    rows = np.where(np.append(np.isin(names.keys, name_keys(_CALENDAR)), True)[rows], -1, rows)
    is_users = np.bincount(owners, names.users_cases, size) > 0
    # A user's name may have small words, as "Redmond giant" has.
    habit = np.minimum(odds / (1 + odds), np.where(is_users, 0.89, 1))
    offsets, chosen, capital = _choose(
        text, matches, rows, habit.astype(odds.dtype), fits_small, titled
    )
    return Spans(offsets, matches.first[chosen], matches.last[chosen], rows[chosen], capital)


@kernel
def _choose(
    text: Text, matches: Matches, rows: Array, habit: Array, fits_small: Array, titled: Array
) -> tuple[Array, Array, Array]:
    offsets = np.zeros(len(matches.offsets), np.int64)
    chosen, capitals = np.empty(len(rows), np.int64), np.empty(len(rows), np.float32)
    cases, content, flags = text.cases, text.content, text.tokens.flags
    count, start, end = 0, -1, -1
    for document in range(len(offsets) - 1):
        for match in range(matches.offsets[document], matches.offsets[document + 1]):
            first, last, name = matches.first[match], matches.last[match], rows[match]
            if name < 0 or start < first <= end:
                continue
            telling = known = capitalised = 0
            is_padded = False
            for at in range(first, last + 1):
                if content[at] or cases[at] == ACRONYM or (first < last and flags[at] & HAS_DIGIT):
                    telling += content[at] or cases[at] == ACRONYM
                    known += cases[at] != UNKNOWN and not flags[at] & HAS_DIGIT
                    capitalised += cases[at] >= CAPITALISED
                elif at in (first, last) and not flags[at] & HAS_DIGIT:
                    # "The Hague" is a name, but not "the party", nor the anchor in "The UK".
                    is_padded |= cases[at] == SMALL or not titled[name]
            if is_padded or not telling:
                continue
            capital = min(capitalised / known, 1.0) if known else habit[name]
            if not fits_small[name] and (capital < 0.5 or (capital == 0.5 and habit[name] > 0.9)):
                continue
            count += first != start  # A longer name replaces one that starts at the same token.
            chosen[count - 1], capitals[count - 1] = match, capital
            start, end = first, last
        offsets[document + 1] = count
    return offsets, chosen[:count], capitals[:count]


def name_parts(text: Text) -> Parts:
    here = _namelikeness(text)
    joined = text.tokens.flags & (AFTER_PAUSE | STARTS_SENTENCE) == 0
    return Parts(here, np.roll(here, 1) * joined, np.roll(here * joined, -1))


@kernel
def _namelikeness(text: Text) -> Array:
    parts = np.zeros(len(text.words), np.float32)
    for at in range(len(parts)):
        if text.content[at] and text.cases[at] != SMALL:
            namelike = text.namelike[text.words[at]]
            parts[at] = (
                namelike * (namelike > 0.8) if text.cases[at] == UNKNOWN else max(namelike, 0.01)
            )
    return parts
