"""Find the documents that are copies or near copies of an earlier one."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.keys import scramble
from topicwalk.text.tokens import Tokens

_BINS, _BINS_A_BAND = 64, 4
_EMPTY = np.uint32(0xFFFFFFFF)
_LEAST_LIKENESS = 0.72  # the share of two documents' pairs of words that both have


@kernel
def sketch(tokens: Tokens, bodies: Array) -> Array:
    """Summarise each document's pairs of words by the lowest hash in each bin (Li et al. 2012).

    `bodies` is each one's first token after its title, which a copy often changes.
    """
    sketches = np.full((len(bodies), _BINS), _EMPTY)
    for document in range(len(bodies)):
        end, previous = tokens.offsets[document + 1], np.uint64(0)
        first = bodies[document] if end - bodies[document] >= _BINS else tokens.offsets[document]
        for at in range(first, end):
            pair = scramble(previous * np.uint64(31) + tokens.keys[at])
            bin_, value = pair % np.uint64(_BINS), np.uint32(pair >> np.uint64(33))
            sketches[document, bin_] = min(sketches[document, bin_], value)
            previous = tokens.keys[at]
    return sketches


def find_originals(sketches: Array, ages: Array) -> Array:
    """Each document's original: of its copies and itself, that with the lowest of the `ages`."""
    size = len(sketches)
    couples = [np.empty((2, 0), np.int64)]
    for first in range(0, _BINS, _BINS_A_BAND):
        band = sketches[:, first : first + _BINS_A_BAND]
        filled = np.flatnonzero((band != _EMPTY).any(axis=1))
        keys = np.ascontiguousarray(band[filled]).view(f"V{band.itemsize * _BINS_A_BAND}").ravel()
        _, firsts, bucket = np.unique(keys, return_index=True, return_inverse=True)
        candidates = np.stack([filled[firsts[bucket]], filled])[
            :, firsts[bucket] != np.arange(len(filled))
        ]
        left, right = sketches[candidates]
        used = ((left != _EMPTY) | (right != _EMPTY)).sum(axis=1)
        shared = ((left == right) & (left != _EMPTY)).sum(axis=1)
        couples.append(candidates[:, shared >= _LEAST_LIKENESS * used])
    left, right = np.concatenate(couples, axis=1)
    _, groups = connected_components(coo_array((np.ones(len(left)), (left, right)), (size, size)))
    by_age = np.argsort(ages, kind="stable")
    originals: Array = by_age[np.unique(groups[by_age], return_index=True)[1]][groups]
    return originals
