"""Learn from Wikipedia's pages which words go together, and which broad concepts they suggest."""

from typing import NamedTuple

import numpy as np
from scipy import linalg, sparse

from topicwalk.compiled import Array, rows_of
from topicwalk.inference.concepts.tables import unit_rows
from topicwalk.text.bags import Bags

DIMENSIONS = 192
MOST_WORDS = 150_000
MOST_THEMES = 1000

_MOST_CANDIDATES = 10_000
_MOST_NAME_WORDS = 3
_LEAST_COHERENCE = 0.35  # the length of the mean of its pages' unit vectors
_MOST_LIKENESS = 0.85  # the cosine between two themes


class Space(NamedTuple):
    word_keys: Array = np.zeros(0, np.uint32)  # sorted
    word_vectors: Array = np.zeros((0, 1), np.int8)
    names: tuple[str, ...] = ()  # of the themes
    vectors: Array = np.zeros((0, 1), np.float32)


def learn_space(pages: Bags, names: list[str], members: sparse.csr_array) -> Space:
    """`members` is concepts by pages, with the concepts' `names`."""
    count = len(pages.offsets) - 1
    # A large base can afford to ask for more evidence.
    least = 1 + (count > 1000) + (count > 10_000)
    keys, uses, affinity = _affinity(pages, least)
    dimensions = min(DIMENSIONS, count // 2, len(keys) // 2)
    if dimensions < 2:
        return Space()
    words = unit_rows(_word_vectors(affinity, dimensions))
    words -= (uses / uses.sum()).astype(np.float32) @ words  # What all words share tells nothing.
    chosen, vectors = _choose_themes(unit_rows(affinity @ words), names, members, 2**least)
    packed = np.rint(127 * words.clip(-1, 1)).astype(np.int8)
    return Space(keys, packed, tuple(names[number] for number in chosen), vectors)


def _affinity(pages: Bags, least: int) -> tuple[Array, Array, sparse.csr_array]:
    """The vocabulary, each word's number of pages, and positive PMI, pages by words."""
    keys, words, uses = np.unique(pages.keys, return_inverse=True, return_counts=True)
    rows = rows_of(pages.offsets)
    # Rare words and short pages are smoothed, as chance alone gives them high values.
    frequency = np.bincount(words, pages.counts) ** 0.75
    expected = (np.bincount(rows, pages.counts) + 100)[rows] * (frequency / frequency.sum())[words]
    values = np.log(pages.counts / expected).clip(0).astype(np.float32)
    matrix = sparse.csr_array((values, words, pages.offsets), (len(pages.offsets) - 1, len(keys)))
    kept = np.sort(np.argsort(-uses, kind="stable")[: min(MOST_WORDS, (uses >= least).sum())])
    return keys[kept], uses[kept], matrix[:, kept]


def _word_vectors(affinity: sparse.csr_array, dimensions: int) -> Array:
    """V·√Σ of a randomized SVD, which takes a tenth of the time of scipy's exact ones."""
    shape = (affinity.shape[1], dimensions)
    words = np.random.default_rng(0).standard_normal(shape, np.float32)
    for _ in range(3):
        words = affinity.T @ linalg.qr(affinity @ words, mode="economic", overwrite_a=True)[0]
    squares, rotation = np.linalg.eigh((words.T @ words).astype(float))
    vectors: Array = words @ (rotation * squares.clip(1e-6) ** -0.25).astype(np.float32)
    return vectors


def _choose_themes(
    pages: Array, names: list[str], members: sparse.csr_array, least: int
) -> tuple[list[int], Array]:
    """Concepts whose pages agree in their words. Of two that are alike, the broader one stays."""
    sizes = np.diff(members.indptr)
    lengths = np.array([len(name.split()) for name in names])
    breadth = np.where((sizes >= least) & (lengths <= _MOST_NAME_WORDS), sizes / 4.0**lengths, 0)
    candidates = np.argsort(-breadth, kind="stable")[: min(_MOST_CANDIDATES, (breadth > 0).sum())]
    means = ((members[candidates] > 0) @ pages / sizes[candidates, None]).astype(np.float32)
    coherence = np.linalg.norm(means, axis=1)
    vectors = unit_rows(means)
    free = coherence > _LEAST_COHERENCE
    chosen: list[int] = []
    for at in range(len(candidates)):
        if free[at] and len(chosen) < MOST_THEMES:
            chosen.append(at)
            free &= vectors @ vectors[at] < _MOST_LIKENESS
    return candidates[chosen].tolist(), vectors[chosen]
