"""Spherical k-means over sparse vectors, and names for its clusters."""

import numpy as np

from topicwalk.compiled import Array, in_parallel, kernel, rows_of, vector_kernel
from topicwalk.inference.concepts.tables import Strings, Vectors

STARTS = 5
_MOST_ROUNDS = 100
_NAME_CONCEPTS = 3


def cluster(vectors: Vectors, count: int, seed: int = 0) -> Array:
    """The best of five random starts, numbered by falling size. An empty vector gets -1."""
    filled = np.flatnonzero(np.diff(vectors.offsets))
    if not len(filled):
        return np.full(len(vectors.offsets) - 1, -1)
    points, dimensions = _compact(vectors)
    random = np.random.default_rng(seed)
    starts = [random.choice(filled, min(count, len(filled)), replace=False) for _ in range(STARTS)]
    runs = in_parallel(lambda seeds: _k_means(points, len(dimensions), seeds), starts)
    _, clusters = max(runs, key=lambda run: run[0])
    order = np.argsort(-np.bincount(clusters[filled]), kind="stable")
    return np.where(clusters < 0, -1, np.argsort(order)[clusters])


def name_clusters(vectors: Vectors, clusters: Array, names: Strings) -> list[str]:
    """Each cluster's concepts that most exceed their weight in the other texts."""
    points, dimensions = _compact(vectors)
    owners = clusters[rows_of(points.offsets)]
    everywhere = np.bincount(points.concepts, points.weights)
    labels = []
    for number, size in enumerate(np.bincount(clusters[clusters >= 0])):
        mine = owners == number
        inside = np.bincount(points.concepts[mine], points.weights[mine], len(dimensions))
        excess = inside / size - (everywhere - inside) / max(len(clusters) - size, 1)
        best = np.argsort(np.where(inside > 0, -excess, np.inf), kind="stable")[:_NAME_CONCEPTS]
        labels.append(", ".join(names.take(dimensions[best[inside[best] > 0]])))
    return labels


def _compact(vectors: Vectors) -> tuple[Vectors, Array]:
    """Unit vectors over only the concepts in use, and those concepts."""
    used = np.bincount(vectors.concepts) > 0
    rows = rows_of(vectors.offsets)
    lengths = np.sqrt(np.bincount(rows, vectors.weights.astype(float) ** 2))
    numbers = (np.cumsum(used) - 1).astype(np.int32)
    weights = (vectors.weights / lengths[rows]).astype(np.float32)
    return Vectors(vectors.offsets, numbers[vectors.concepts], weights), np.flatnonzero(used)


@kernel
def _k_means(points: Vectors, dimensions: int, seeds: Array) -> tuple[float, Array]:
    """The summed cosine of points with their centres, and each point's cluster."""
    sums = np.zeros((len(seeds), dimensions))
    clusters = np.full(len(points.offsets) - 1, -1)
    for number, seed in enumerate(seeds):
        _move(points, seed, sums, -1, number)
        clusters[seed] = number
    centres = np.empty((len(seeds), dimensions), np.float32)
    fit = 0.0
    for _ in range(_MOST_ROUNDS):
        for number in range(len(seeds)):
            length = max(np.sqrt((sums[number] ** 2).sum()), 1e-6)
            for dimension in range(dimensions):
                centres[number, dimension] = sums[number, dimension] / length
        fit, moved = 0.0, 0
        for point in range(len(clusters)):
            if points.offsets[point + 1] > points.offsets[point]:
                nearest, cosine = _nearest(points, point, centres)
                fit += cosine
                if nearest != clusters[point]:
                    _move(points, point, sums, clusters[point], nearest)
                    clusters[point] = nearest
                    moved += 1
        if moved <= len(clusters) // 1000:
            break
    return fit, clusters


@vector_kernel
def _nearest(points: Vectors, point: int, centres: Array) -> tuple[int, float]:
    start, end = points.offsets[point], points.offsets[point + 1]
    concepts, weights = points.concepts[start:end].view(np.uint32), points.weights[start:end]
    nearest, best = 0, -np.inf
    for number in range(len(centres)):
        cosine = np.float32(0)
        for at in range(len(concepts)):
            cosine += weights[at] * centres[number, concepts[at]]
        if cosine > best:
            nearest, best = number, float(cosine)
    return nearest, best


@kernel
def _move(points: Vectors, point: int, sums: Array, source: int, target: int) -> None:
    for at in range(points.offsets[point], points.offsets[point + 1]):
        if source >= 0:
            sums[source, points.concepts[at]] -= points.weights[at]
        sums[target, points.concepts[at]] += points.weights[at]
