"""Compare texts by their pairs of neighbouring words."""

from collections.abc import Sequence

import numpy as np

from topicwalk.numeric.kernels import Array
from topicwalk.text.tokens import tokenize

_MIXER = np.uint64(0x9E3779B97F4A7C15)


def word_pairs(texts: Sequence[str]) -> list[Array]:
    """Each text's distinct pairs, as sorted hashes. Its first word makes a pair alone."""
    tokens = tokenize(texts)
    previous = np.roll(tokens.keys, 1)
    previous[tokens.offsets[:-1][np.diff(tokens.offsets) > 0]] = 0
    pairs = previous * _MIXER + tokens.keys
    return [np.unique(part) for part in np.split(pairs, tokens.offsets[1:-1])][: len(texts)]


def pairs_in_several(texts: Sequence[Array], least: int) -> Array:
    """The pairs that at least so many of the texts have."""
    pairs, counts = np.unique(np.concatenate([np.empty(0, np.uint64), *texts]), return_counts=True)
    return pairs[counts >= least]


def among(pairs: Array, known: Array) -> Array:
    """Which of the pairs are among the sorted known ones."""
    if not len(known):
        return np.zeros(len(pairs), bool)
    found: Array = known[np.searchsorted(known, pairs).clip(max=len(known) - 1)] == pairs
    return found
