"""Whether a word would carry a capital in the middle of an ordinary sentence.

Capitals say nothing at the start of a sentence, in a Headline Like This, or in lower-case text.
There the rest of the document decides, and failing that, Wikipedia's habit.
"""

import numpy as np

from topicwalk.numeric.kernels import Array, kernel
from topicwalk.text.tokens import (
    AFTER_PAUSE,
    ALL_CAPITALS,
    CAPITAL,
    IN_HANDLE,
    IN_HASHTAG,
    STARTS_LINE,
    STARTS_SENTENCE,
    Tokens,
)

UNKNOWN, SMALL, CAPITALISED, ACRONYM = range(4)
_LONGEST_HEADLINE = 40
_QUOTES, _COLONS = np.array([*map(ord, "\"'“‘«„")]), np.array([*map(ord, ":|")])


def with_quotations(tokens: Tokens, before: Array, after: Array) -> Tokens:
    """Start a sentence at each quotation and after each colon, given the tokens' neighbours."""
    paused = np.flatnonzero(tokens.flags & AFTER_PAUSE)
    opens = np.isin(before[paused], _QUOTES) | np.isin(after[paused - 1], _COLONS)
    flags = tokens.flags.copy()
    flags[paused[opens]] |= STARTS_SENTENCE
    return tokens._replace(flags=flags)


@kernel
def true_case(tokens: Tokens, words: Array, content: Array) -> Array:
    """One of the constants above for each token. `words` numbers the distinct tokens."""
    offsets, flags = tokens.offsets, tokens.flags
    cases = np.zeros(len(words), np.uint8)
    votes = np.zeros(words.max() + 1 if len(words) else 0, np.int32)
    for text in range(len(offsets) - 1):
        start, end = offsets[text], offsets[text + 1]
        line = start
        for at in range(start + 1, end + 1):
            if at == end or flags[at] & STARTS_LINE:
                _read_line(flags[line:at], content[line:at], cases[line:at])
                line = at
        for at in range(start, end):
            votes[words[at]] += (cases[at] >= CAPITALISED) - (cases[at] == SMALL)
        for at in range(start, end):
            if cases[at] == UNKNOWN and (
                votes[words[at]] < 0 or (votes[words[at]] and content[at])
            ):
                cases[at] = SMALL if votes[words[at]] < 0 else CAPITALISED
        for at in range(start, end):
            votes[words[at]] = 0
    return cases


@kernel
def _read_line(flags: Array, content: Array, cases: Array) -> None:
    capitals = shouted = inner = inner_capitals = 0
    for at in range(len(flags)):
        capitals += flags[at] & CAPITAL
        shouted += flags[at] & ALL_CAPITALS != 0
        if content[at] and not flags[at] & (STARTS_SENTENCE | IN_HASHTAG | IN_HANDLE):
            inner += 1
            inner_capitals += flags[at] & CAPITAL
    if not capitals or (shouted > 1 and 2 * shouted > len(flags)):
        return
    headline = len(flags) <= _LONGEST_HEADLINE and inner >= 2 and 8 * inner_capitals >= 7 * inner
    for at in range(len(flags)):
        if flags[at] & (IN_HASHTAG | IN_HANDLE) and not flags[at] & ALL_CAPITALS:
            continue  # Capitals only part the words of a tag.
        if flags[at] & ALL_CAPITALS:
            cases[at] = ACRONYM
        elif not flags[at] & CAPITAL:
            cases[at] = SMALL
        elif not headline and not flags[at] & STARTS_SENTENCE:
            cases[at] = CAPITALISED
