"""Tell differences between two groups' counts from those that chance could explain."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr

_FALSE_DISCOVERIES = 0.05


def p_values(
    first: NDArray[np.int64], second: NDArray[np.int64], sizes: tuple[int, int]
) -> NDArray[np.float64]:
    """For each count in two groups of these sizes: how often chance alone splits it so unevenly.

    This is the exact binomial test, two-sided. It is a little cautious where shares are large.
    """
    total, part = first + second, sizes[0] / sum(sizes)
    tails = np.minimum(bdtr(first, total, part), bdtr(second, total, 1 - part))
    p: NDArray[np.float64] = np.minimum(2 * tails, 1)
    return p


def beyond_chance(p: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Mark the p-values that stand out among so many (Benjamini and Hochberg, 1995)."""
    ordered = np.sort(p)
    passing = ordered[ordered <= _FALSE_DISCOVERIES * np.arange(1, len(p) + 1) / max(len(p), 1)]
    marked: NDArray[np.bool_] = p <= passing.max(initial=-1)
    return marked
