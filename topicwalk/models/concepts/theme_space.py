"""Learn from Wikipedia's pages which words go together, and which broad concepts they suggest."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.concepts.tables import UNIT
from topicwalk.numeric.k_means import unit_rows
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions, short_keys
from topicwalk.numeric.ragged import Rows, rows_of
from topicwalk.numeric.svd import leading_axes
from topicwalk.text.names import name_keys
from topicwalk.text.tokens import tokenize

DIMENSIONS = 192
MOST_WORDS = 150_000
MOST_NAMES = 200_000
MOST_THEMES = 1000

_MOST_CANDIDATES = 10_000
_MOST_THEME_WORDS = 2
_LEAST_COHERENCE = 0.3  # the length of the mean of a theme's pages' unit vectors
_LEAST_AGREEMENT = 0.55  # the cosine between a theme's pages and its name
_MOST_LIKENESS = 0.7  # the cosine between two themes


class Space(NamedTuple):
    """The parts of `Themes` that Wikipedia alone decides."""

    word_keys: Array = np.zeros(0, np.uint32)  # sorted
    name_keys: Array = np.zeros(0, np.int64)
    word_vectors: Array = np.zeros((0, 1), np.int8)  # of the words, and then of the names
    themes: tuple[str, ...] = ()
    theme_vectors: Array = np.zeros((0, 1), np.float32)


def learn_space(
    pages: Rows,
    concepts: list[str],
    members: sparse.csr_array,
    names: list[str],
    senses: sparse.csr_array,
) -> Space:
    """Learn the space. `members` is concepts by pages, and `senses` is names by pages."""
    count = len(pages.offsets) - 1
    # A large base can afford to ask for more evidence.
    least = 1 + (count > 1000) + (count > 10_000)
    keys, uses, affinity = _affinity(pages, least)
    dimensions = min(DIMENSIONS, count // 2, len(keys) // 2)
    if dimensions < 2:
        return Space()
    words = unit_rows(_word_vectors(affinity, dimensions))
    words -= (uses / uses.sum()).astype(np.float32) @ words  # What all words share tells nothing.
    page_vectors = unit_rows(affinity @ words)

    candidates = _broad_concepts(concepts, members, 2**least)
    members = members[candidates].sign().astype(np.float32)
    concepts = [concepts[number] for number in candidates]
    means = members @ page_vectors / members.sum(axis=1)[:, None]
    chosen, themes = _choose_themes(means, _read(concepts, keys, words))

    words *= np.sqrt(np.log(count / uses) / np.log(count))[:, None]
    named = np.flatnonzero(np.diff(senses.indptr))[:MOST_NAMES]
    vectors = np.vstack([words, senses[named].astype(np.float32) @ page_vectors])
    return Space(
        keys,
        name_keys([names[number] for number in named]),
        np.rint(UNIT * vectors.clip(-1, 1)).astype(np.int8),
        tuple(concepts[number] for number in chosen),
        themes,
    )


def _affinity(pages: Rows, least: int) -> tuple[Array, Array, sparse.csr_array]:
    """The vocabulary, each word's number of pages, and positive PMI, pages by words."""
    keys, words, uses = np.unique(pages.columns, return_inverse=True, return_counts=True)
    rows = rows_of(pages.offsets)
    # Rare words and short pages are smoothed, as chance alone gives them high values.
    frequency = np.bincount(words, pages.values) ** 0.75
    expected = (np.bincount(rows, pages.values) + 100)[rows] * (frequency / frequency.sum())[words]
    values = np.log(pages.values / expected).clip(0).astype(np.float32)
    matrix = sparse.csr_array((values, words, pages.offsets), (len(pages.offsets) - 1, len(keys)))
    kept = np.sort(np.argsort(-uses, kind="stable")[: min(MOST_WORDS, (uses >= least).sum())])
    return keys[kept], uses[kept], matrix[:, kept]


def _word_vectors(affinity: sparse.csr_array, dimensions: int) -> Array:
    """Factorise pages by words, and return V·√Σ."""
    guess = np.random.default_rng(0).standard_normal((affinity.shape[1], dimensions), np.float32)
    loadings, rotation, squares = leading_axes(affinity, guess, rounds=3)
    vectors: Array = loadings @ (rotation * squares.clip(1e-6) ** -0.25).astype(np.float32)
    return vectors


def _broad_concepts(concepts: list[str], members: sparse.csr_array, least: int) -> Array:
    """Concepts with many pages and a short name, the broadest first."""
    sizes = np.diff(members.indptr)
    lengths = np.array([len(name.split()) for name in concepts], int)
    fit = np.flatnonzero((sizes >= least * lengths) & (lengths <= _MOST_THEME_WORDS))
    return fit[np.argsort(-sizes[fit] / 4.0 ** lengths[fit], kind="stable")][:_MOST_CANDIDATES]


def _read(texts: list[str], keys: Array, words: Array) -> Array:
    tokens = tokenize(texts)
    rows = positions(keys, short_keys(tokens.keys))
    known = (rows >= 0).astype(np.float32)
    counts = sparse.csr_array((known, rows.clip(0), tokens.offsets), (len(texts), len(keys)))
    return unit_rows(counts @ words)


def _choose_themes(means: Array, spelled: Array) -> tuple[list[int], Array]:
    """Concepts whose pages agree with each other and with their name, and are unlike the rest.

    `means` are the candidates' mean page vectors, and `spelled` the vectors of their names.
    """
    coherent = np.linalg.norm(means, axis=1) > _LEAST_COHERENCE
    agreement = (unit_rows(means) * spelled).sum(axis=1)
    free = coherent & (agreement > _LEAST_AGREEMENT)
    vectors = unit_rows(means + spelled)
    chosen: list[int] = []
    for at in np.argsort(np.arange(1, len(means) + 1) / agreement.clip(0.1) ** 4).tolist():
        if free[at] and len(chosen) < MOST_THEMES:
            chosen.append(at)
            free &= vectors @ vectors[at] < _MOST_LIKENESS
    # A subject with many near themes, such as people or places, must not outweigh the others.
    themes = vectors[chosen]
    crowding = ((themes @ themes.T).clip(0) ** 3).sum(axis=1, keepdims=True)
    return chosen, themes / crowding**0.25
