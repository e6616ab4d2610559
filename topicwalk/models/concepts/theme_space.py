"""Learn from Wikipedia's pages which words go together, and which broad concepts they suggest."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.concepts.tables import UNIT
from topicwalk.numeric.k_means import unit_rows
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions, short_keys
from topicwalk.numeric.ragged import Rows, count_table, offsets_of, rows_of
from topicwalk.numeric.svd import leading_axes
from topicwalk.text.names import name_keys
from topicwalk.text.tokens import tokenize

DIMENSIONS = 192
MOST_WORDS = 150_000
MOST_NAMES = 200_000
MOST_THEMES = 400  # More would be narrow, and so mostly neighbours of a text's subject.

_MOST_CANDIDATES = 10_000
_MOST_THEME_WORDS = 2
_LEAST_COHERENCE = 0.3  # the length of the mean of a theme's pages' unit vectors
_LEAST_TOPICALITY = 0.25  # likewise, of the pages that use its name. "Point" and "line" have less.
_LEAST_AGREEMENT = 0.55  # the cosine between a theme's pages and its name
_MOST_LIKENESS = 0.85  # the cosine between two themes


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
    spelled = _spell(concepts, keys)
    breadths = _breadths(members.sum(axis=1), spelled, uses, affinity, page_vectors)
    chosen, themes = _choose_themes(means, unit_rows(spelled @ words), breadths)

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


def _spell(texts: list[str], keys: Array) -> sparse.csr_array:
    """Texts by their known words."""
    tokens = tokenize(texts)
    rows = positions(keys, short_keys(tokens.keys))
    return count_table(offsets_of(rows >= 0)[tokens.offsets], rows[rows >= 0], len(keys))


def _breadths(
    sizes: Array, spelled: sparse.csr_array, uses: Array, affinity: sparse.csr_array, pages: Array
) -> Array:
    """How broad each candidate is, by its pages and its name's uses. 0 if the name is vague."""
    users = affinity.sign().T.tocsr()
    counts = users.sum(axis=1)
    # The mean cosine between two pages that use a word.
    likeness = (((users @ pages) ** 2).sum(axis=1) - counts) / (counts * (counts - 1)).clip(1)
    is_topical = spelled @ (likeness > _LEAST_TOPICALITY**2) > 0
    rarest = 1 / (spelled @ (1 / uses)).clip(1e-9)
    breadths: Array = is_topical * np.sqrt(sizes * rarest) / 8.0 ** spelled.sum(axis=1)
    return breadths


def _choose_themes(means: Array, spelled: Array, breadths: Array) -> tuple[list[int], Array]:
    """Broad concepts whose pages agree with each other and with their name, and that differ.

    `means` are the candidates' mean page vectors, and `spelled` the vectors of their names.
    """
    coherent = np.linalg.norm(means, axis=1) > _LEAST_COHERENCE
    agreement = (unit_rows(means) * spelled).sum(axis=1)
    free = coherent & (agreement > _LEAST_AGREEMENT) & (breadths > 0)
    vectors = unit_rows(means + spelled)
    chosen: list[int] = []
    for at in np.argsort(-breadths * agreement**4, kind="stable").tolist():
        if free[at] and len(chosen) < MOST_THEMES:
            chosen.append(at)
            free &= vectors @ vectors[at] < _MOST_LIKENESS
    usual = 2 * np.median(breadths[chosen]) if chosen else 1
    lengths = (breadths[chosen] / usual) ** 0.15
    return chosen, (vectors[chosen] * lengths[:, None]).astype(np.float32)
