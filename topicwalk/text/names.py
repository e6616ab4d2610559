"""Find known names among tokens."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.keys import scramble
from topicwalk.text.tokens import AFTER_PAUSE, STARTS_SENTENCE, Tokens, tokenize

MOST_TOKENS = 12  # Longer titles are never spelled out in running text.

# A slot of an index holds a name key, whose two lowest bits are free for these marks.
_IS_NAME = np.uint64(1)
_IS_PREFIX = np.uint64(2)
_KEY_BITS = ~(_IS_NAME | _IS_PREFIX)


class Matches(NamedTuple):
    """Occurrences of names, in text order. Text i has those in offsets[i]:offsets[i + 1]."""

    offsets: Array  # int64
    keys: Array  # int64, the name's key
    first: Array  # int64, index of the first token
    last: Array  # int64, index of the last token


def name_keys(names: Sequence[str]) -> Array:
    """One int64 a name, equal for spellings that differ in case, accents, hyphens or spacing.

    It is 0 for a name that cannot be matched: one with no token or too many.
    """
    tokens = tokenize(names)
    lengths = np.diff(tokens.offsets)
    usable = (lengths > 0) & (lengths <= MOST_TOKENS)
    keys = np.zeros(len(names), np.int64)
    keys[usable] = _prefix_keys(tokens)[tokens.offsets[1:][usable] - 1].view(np.int64)
    return keys


def new_index(tokens: int) -> Array:
    """An empty hash table with room for this many distinct names and beginnings of names."""
    return np.zeros(1 << max(4, (tokens * 3 // 2).bit_length()), np.uint64)


def add_names(index: Array, names: Sequence[str]) -> Array:
    """Add names to an index. Returns it, or a larger one if it would be over two thirds full."""
    tokens = tokenize(names)
    lengths = np.diff(tokens.offsets)
    marks = np.full(len(tokens.keys), _IS_PREFIX)
    marks[tokens.offsets[1:][lengths > 0] - 1] = _IS_NAME
    entries = (_prefix_keys(tokens) | marks)[np.repeat(lengths <= MOST_TOKENS, lengths)]
    needed = np.count_nonzero(index) + len(entries)
    if 3 * needed > 2 * len(index):
        entries, index = np.concatenate([index[index != 0], entries]), new_index(int(needed))
    _insert(index, entries)
    return index


def find_names(
    index: Array, tokens: Tokens, *, nested: bool = False, may_start: Array | None = None
) -> Matches:
    """The longest names from left to right, never overlapping and never across sentences.

    With `nested`, every occurrence of every name, ordered by first and then last token.
    `may_start` marks the tokens at which to look, if not all.
    """
    offsets = np.zeros(len(tokens.offsets), np.int64)
    room = len(tokens.keys)
    starts = np.ones(room, bool) if may_start is None else may_start
    while True:  # A pass without enough room has counted how much it needs.
        columns = np.empty((3, room), np.int64)
        _match(index, tokens, starts, nested, Matches(offsets, *columns))
        if offsets[-1] <= room:
            return Matches(offsets, *columns[:, : offsets[-1]])
        room = offsets[-1]


@kernel
def _extend(key: np.uint64, token: np.uint64, flags: int) -> np.uint64:
    # Punctuation is part of a name: "Paris, Texas" is one, "China, Japan" is not.
    pause = np.uint64(key != 0 and flags & (AFTER_PAUSE | STARTS_SENTENCE) != 0)
    return scramble(key * np.uint64(31) + token + pause) & _KEY_BITS


@kernel
def _prefix_keys(tokens: Tokens) -> Array:
    """For each token, the key of its text up to and including it."""
    prefixes = np.empty(len(tokens.keys), np.uint64)
    for text in range(len(tokens.offsets) - 1):
        key = np.uint64(0)
        for at in range(tokens.offsets[text], tokens.offsets[text + 1]):
            key = _extend(key, tokens.keys[at], tokens.flags[at])
            prefixes[at] = key
    return prefixes


@kernel
def _slot(index: Array, key: np.uint64) -> int:
    mask = len(index) - 1
    slot = int(key >> np.uint64(2)) & mask
    while index[slot] != 0 and index[slot] & _KEY_BITS != key:
        slot = (slot + 1) & mask
    return slot


@kernel
def _insert(index: Array, entries: Array) -> None:
    for entry in entries:
        index[_slot(index, entry & _KEY_BITS)] |= entry


@kernel
def _match(index: Array, tokens: Tokens, starts: Array, nested: bool, matches: Matches) -> None:
    offsets, found_keys, found_first, found_last = matches
    keys, flags = tokens.keys, tokens.flags
    count = 0
    for text in range(len(offsets) - 1):
        first, end = tokens.offsets[text], tokens.offsets[text + 1]
        while first < end:
            key, longest = np.uint64(0), -1
            for last in range(first, end if starts[first] else first):
                if last > first and flags[last] & STARTS_SENTENCE:
                    break
                key = _extend(key, keys[last], flags[last])
                marks = index[_slot(index, key)]
                if marks & _IS_NAME:
                    count += nested or longest < 0
                    longest = last
                    if count <= len(found_keys):
                        found_keys[count - 1] = np.int64(key)
                        found_first[count - 1], found_last[count - 1] = first, last
                if not marks & _IS_PREFIX:
                    break
            first = first + 1 if nested else max(first, longest) + 1
        offsets[text + 1] = count
