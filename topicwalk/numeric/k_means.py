"""Spherical k-means. Points are the unit rows of an array or of a scipy sparse array."""

from typing import Any

import numpy as np

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.threads import in_parallel

_TRIALS = 5  # for each first centre
_MOST_ROUNDS = 40
_CONCENTRATION, _FEWEST = 20, 4
_SETTLED = 0.002  # the share of points that still move


def find_centres(points: Any, clusters: int, seed: int, starts: int = 6) -> Array:
    """The centres of the start that ends closest to the points."""
    filled = abs(points).sum(axis=1) > 0
    found = in_parallel(
        lambda rng: _settle(points, _first_centres(points, filled, clusters, rng)),
        np.random.default_rng([seed, clusters]).spawn(starts),
    )
    return max(found, key=lambda centres: (points @ centres.T).max(axis=1).sum())


def weigh_centres(points: Array, centres: Array) -> tuple[Array, Array]:
    """Let clusters differ in size, as a mixture of von Mises-Fisher distributions.

    Returns the centres, and what each one's size adds to a point's cosine with it. A cluster that
    is about to vanish counts as one of the usual size, since users asked for so many.
    """
    bonuses, is_spared = np.zeros(len(centres), np.float32), np.zeros(len(centres), bool)
    for _ in range(_MOST_ROUNDS):
        nearest = (points @ centres.T + bonuses).argmax(axis=1)
        sizes = np.bincount(nearest, minlength=len(centres))
        is_spared |= sizes < _FEWEST
        centres = _moved(points, centres, nearest)
        bonuses[:] = np.log(np.where(is_spared, sizes.mean(), sizes)) / _CONCENTRATION
    return centres, bonuses


def unit_rows(matrix: Array) -> Array:
    """Scale each row to length 1, in place. A row of zeros stays."""
    matrix /= np.linalg.norm(matrix, axis=1, keepdims=True).clip(1e-12)
    return matrix


def _first_centres(points: Any, filled: Array, clusters: int, rng: np.random.Generator) -> Array:
    """Greedy k-means++: of a few points far from the centres so far, take the most useful."""
    chosen, distances = [], np.full(points.shape[0], 2.0, np.float32)
    for _ in range(clusters):
        odds = np.maximum(distances, 1e-9) * (filled + 1e-9)
        trials = _dense(points[rng.choice(len(odds), _TRIALS, p=odds / odds.sum())])
        outcomes = np.minimum(distances, 1 - trials @ points.T)
        best = outcomes.sum(axis=1).argmin()
        chosen.append(trials[best])
        distances = outcomes[best]
    return np.array(chosen)


def _settle(points: Any, centres: Array) -> Array:
    members = np.full(points.shape[0], -1)
    for _ in range(_MOST_ROUNDS):
        nearest = (points @ centres.T).argmax(axis=1)
        if np.mean(nearest != members) < _SETTLED:
            break
        members, centres = nearest, _moved(points, centres, nearest)
    return centres


def _moved(points: Any, centres: Array, members: Array) -> Array:
    from scipy.sparse import csc_array  # `concepts` needs `unit_rows`, and must start quickly.

    size = len(members)
    ones = np.ones(size, np.float32)
    table = csc_array((ones, members, np.arange(size + 1)), (len(centres), size))
    return unit_rows(_dense(table.tocsr() @ points) + 1e-6 * centres)


def _dense(matrix: Any) -> Array:
    dense: Array = matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
    return dense
