"""Cluster texts by their features, and name the clusters."""

import numpy as np
from scipy import sparse

from topicwalk.models.concepts.tables import Strings
from topicwalk.numeric.k_means import find_centres
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import rows_of

_STARTS = 5
_MOST_SAMPLED = 20_000  # texts that the centres are fitted to
_NAME_CONCEPTS = 3


def cluster(features: sparse.csr_array, count: int, seed: int = 0) -> Array:
    """Each text's cluster, numbered by falling size. A text without features gets -1."""
    clusters = np.full(features.shape[0], -1)
    filled = np.flatnonzero(np.diff(features.indptr))
    if len(filled):
        points = _points(features[filled])[0]
        sample = points[:: (len(filled) - 1) // _MOST_SAMPLED + 1]
        centres = find_centres(sample, min(count, len(filled)), seed, _STARTS)
        clusters[filled] = (points @ centres.T).argmax(axis=1)
    return by_size(clusters)


def by_size(clusters: Array) -> Array:
    """Number clusters anew, from the largest. -1 stays."""
    ranks = np.argsort(np.argsort(-np.bincount(clusters[clusters >= 0]), kind="stable"))
    numbers: Array = np.append(ranks, -1)[clusters]
    return numbers


def name_clusters(features: sparse.csr_array, clusters: Array, names: Strings) -> list[str]:
    """Each cluster's concepts that most exceed their weight in the other texts."""
    points, concepts = _points(features)
    everywhere = points.sum(axis=0)
    labels = []
    for number, size in enumerate(np.bincount(clusters[clusters >= 0])):
        inside = points[clusters == number].sum(axis=0)
        excess = inside / size - (everywhere - inside) / max(len(clusters) - size, 1)
        best = np.argsort(np.where(inside > 0, -excess, np.inf), kind="stable")[:_NAME_CONCEPTS]
        labels.append(", ".join(names.take(concepts[best[inside[best] > 0]])))
    return labels


def _points(features: sparse.csr_array) -> tuple[sparse.csr_array, Array]:
    """Unit rows over only the columns in use, and those columns."""
    used = np.flatnonzero(np.bincount(features.indices))
    points = features[:, used].astype(np.float32)
    rows = rows_of(points.indptr)
    points.data /= np.sqrt(np.bincount(rows, points.data.astype(float) ** 2))[rows]
    return points, used
