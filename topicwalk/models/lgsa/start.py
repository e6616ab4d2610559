"""A good start for the sampler: spherical k-means in a latent semantic space.

Single chains from random starts vary widely. From these clusters they do not.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.numeric.k_means import unit_rows
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, rows_of
from topicwalk.numeric.svd import leading_axes, product

_DIMENSIONS, _SPARE_DIMENSIONS = 160, 20
_AXES_A_CLUSTER, _DOCUMENTS_AN_AXIS = 4, 40
_MOST_TOPICS = 100
_ENTITY_EMPHASIS = 0.7  # An entity mostly repeats the words that name it.
_LEVELS = (1.0, 0.5, 0.25)  # What an entity's categories count for, and those above them.
_ENOUGH_WORDS = 400_000  # With more, categories add nothing.

Embedder = Callable[[sparse.csr_array], Array]  # from short texts' terms to unit vectors


class Terms(NamedTuple):
    """Turns counts of words and entities into TF-IDF vectors, with the entities' categories."""

    weights: Array
    categories: Rows  # words and entities by the categories above them
    category_weights: Array
    category_emphasis: float

    def vectors(self, counts: sparse.csr_array) -> sparse.csr_array:
        own = _weigh(counts, self.weights)
        if not self.category_emphasis:
            return own
        above = counts.log1p() @ self.categories.matrix(len(self.category_weights))
        above = _weigh(above, self.category_weights) * np.float32(self.category_emphasis)
        return sparse.hstack([own, above], format="csr")


class Space(NamedTuple):
    """Turns counts of words and entities into unit vectors."""

    terms: Terms
    axes: Array  # terms by dimensions

    def embed(self, counts: sparse.csr_array) -> Array:
        return unit_rows(self.terms.vectors(counts) @ self.axes)

    def narrowed(self, clusters: int, documents: int) -> "Space":
        """Only the leading axes, where the rest would show single stories of a small corpus."""
        size = max(_AXES_A_CLUSTER * clusters, documents // _DOCUMENTS_AN_AXIS)
        return self._replace(axes=np.ascontiguousarray(self.axes[:, -size:]))


class Clusters(NamedTuple):
    space: Space
    centres: Array

    def nearest(self, counts: sparse.csr_array) -> Array:
        # A sparse product rounds each row alike however rows are grouped. BLAS need not.
        nearness = sparse.csr_array(self.space.embed(counts)) @ self.centres.T
        return np.asarray(nearness.argmax(axis=1))


def find_terms(counts: sparse.csr_array, taxonomy: Taxonomy) -> Terms:
    """Weigh a sample's terms. Categories join documents that have too few words in common."""
    words = counts.shape[1] - taxonomy.entities
    weights = _rarities(counts) * np.repeat([1, _ENTITY_EMPHASIS], [words, taxonomy.entities])
    size = counts.sum()
    emphasis = 1.1 * (1 + size / counts.shape[0] / 40) ** -0.38  # The shorter the texts, the more.
    if size > _ENOUGH_WORDS or taxonomy.categories == 1:
        return Terms(weights, Rows.of(sparse.csr_array((0, 0))), np.empty(0), 0.0)
    none = sparse.csr_array((words, taxonomy.categories), dtype=np.float32)
    categories = sparse.vstack([none, taxonomy.ancestors(_LEVELS)], format="csr")
    return Terms(weights, Rows.of(categories), _rarities(counts @ categories), emphasis)


def find_space(counts: sparse.csr_array, terms: Terms, rng: np.random.Generator) -> Space:
    """Find the latent semantic space of these documents."""
    table = terms.vectors(counts)
    size = min(_DIMENSIONS, max(counts.shape[0] // 4, 2))
    mixtures = rng.standard_normal((counts.shape[0], size + _SPARE_DIMENSIONS), np.float32)
    loadings, rotation, squares = leading_axes(table, product(table.T.tocsr(), mixtures), rounds=4)
    rotation = rotation[:, -size:] / np.sqrt(np.maximum(squares[-size:], 1e-9))
    return Space(terms, loadings @ rotation.astype(np.float32))


def usual_topics(documents: int) -> int:
    """How many topics suit a corpus. They can be fine, since themes give the broad view."""
    return int(np.clip(round(0.73 * np.sqrt(documents)), min(2, documents), _MOST_TOPICS))


def _rarities(counts: sparse.csr_array) -> Array:
    """IDF, and 0 for a term that joins no two documents."""
    frequencies = np.bincount(counts.indices, minlength=counts.shape[1])
    rarities: Array = np.log((counts.shape[0] + 1) / (frequencies + 0.5)) * (frequencies > 1)
    return rarities.astype(np.float32)


def _weigh(counts: sparse.csr_array, term_weights: Array) -> sparse.csr_array:
    values = (np.log1p(counts.data) * term_weights[counts.indices]).astype(np.float32)
    rows = rows_of(counts.indptr)
    values /= np.sqrt(np.bincount(rows, values * values) + 1e-12)[rows]
    return sparse.csr_array((values, counts.indices, counts.indptr), counts.shape)
