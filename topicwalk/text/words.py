"""Tell content words from the rest."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import numpy as np

from topicwalk.compiled import Array, kernel
from topicwalk.text.tokens import HAS_DIGIT, Tokens, tokenize


def word_keys(words: Iterable[str]) -> Array:
    """The sorted, distinct token keys of these words."""
    return np.unique(tokenize(list(words)).keys)


@cache
def english_stop_words() -> Array:
    return word_keys(files(__package__).joinpath("stop_words.txt").read_text("utf-8").split())


def is_content(tokens: Tokens, stop_words: Array | None = None) -> Array:
    """Which tokens are words of two or more characters, without digits, and not stop words."""
    stopped = positions(english_stop_words() if stop_words is None else stop_words, tokens.keys)
    plain: Array = (tokens.flags & HAS_DIGIT == 0) & (tokens.ends - tokens.starts > 1)
    return plain & (stopped < 0)


@kernel
def positions(known: Array, wanted: Array) -> Array:
    """Where each wanted key stands among the known ones, or -1. Keys are hashes, in any order."""
    size = 16
    while size < 3 * len(known):
        size *= 2
    table = np.full(size, -1, np.int32)
    for position in range(len(known)):
        slot = (np.int64(known[position]) >> 2) & (size - 1)
        while table[slot] >= 0:
            slot = (slot + 1) & (size - 1)
        table[slot] = position
    found = np.empty(len(wanted), np.int32)
    for at in range(len(wanted)):
        slot = (np.int64(wanted[at]) >> 2) & (size - 1)
        while table[slot] >= 0 and known[table[slot]] != wanted[at]:
            slot = (slot + 1) & (size - 1)
        found[at] = table[slot]
    return found
