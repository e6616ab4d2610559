"""A good start for the sampler, and a choice of K: spherical k-means in a latent semantic space.

Single chains from random starts vary widely. From these clusters they do not.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.numeric.k_means import find_centres, unit_rows
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import rows_of
from topicwalk.numeric.svd import leading_axes, product

_DIMENSIONS, _SPARE_DIMENSIONS = 160, 20
_AXES_A_CLUSTER, _DOCUMENTS_AN_AXIS = 4, 40
_CLUSTER_COST = 0.17
_LADDER = (2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100)


class Space(NamedTuple):
    """Turns counts of terms into unit vectors."""

    term_weights: Array
    axes: Array  # terms by dimensions

    def embed(self, counts: sparse.csr_array) -> Array:
        return unit_rows(_weigh(counts, self.term_weights) @ self.axes)

    def narrowed(self, clusters: int, documents: int) -> "Space":
        """Only the leading axes, where the rest would show single stories of a small corpus."""
        size = max(_AXES_A_CLUSTER * clusters, documents // _DOCUMENTS_AN_AXIS)
        return self._replace(axes=np.ascontiguousarray(self.axes[:, -size:]))


def find_space(counts: sparse.csr_array, emphasis: Array, rng: np.random.Generator) -> Space:
    """Find the latent semantic space of documents by terms, weighted by TF-IDF."""
    frequencies = np.bincount(counts.indices, minlength=counts.shape[1])
    weights = emphasis * np.log((counts.shape[0] + 1) / (frequencies + 0.5)) * (frequencies > 1)
    table = _weigh(counts, weights.astype(np.float32))
    size = min(_DIMENSIONS, max(counts.shape[0] // 4, 2))
    mixtures = rng.standard_normal((counts.shape[0], size + _SPARE_DIMENSIONS), np.float32)
    loadings, rotation, squares = leading_axes(table, product(table.T.tocsr(), mixtures), rounds=4)
    rotation = rotation[:, -size:] / np.sqrt(np.maximum(squares[-size:], 1e-9))
    return Space(weights.astype(np.float32), loadings @ rotation.astype(np.float32))


def choose_clusters(points: Array, documents: int, seed: int) -> int:
    """The K with the best silhouette, less a cost for each cluster that falls with more documents.

    Without that cost, news would split without end: a single story is the tightest cluster of all.
    """
    points = points[:: len(points) // 5000 + 1]

    def merit(clusters: int) -> float:
        second, first = np.sort(points @ find_centres(points, clusters, seed, 2).T)[:, -2:].T
        silhouette = np.mean((first - second) / np.maximum(1 - second, 1e-6))
        return float(silhouette - _CLUSTER_COST * clusters / np.sqrt(documents))

    most = max(2, min(documents / 6, 1.1 * np.sqrt(documents)))
    return min(max((size for size in _LADDER if size <= most), key=merit), documents)


def _weigh(counts: sparse.csr_array, term_weights: Array) -> sparse.csr_array:
    values = (np.log1p(counts.data) * term_weights[counts.indices]).astype(np.float32)
    rows = rows_of(counts.indptr)
    values /= np.sqrt(np.bincount(rows, values * values) + 1e-12)[rows]
    return sparse.csr_array((values, counts.indices, counts.indptr), counts.shape)
