"""Tell differences between two groups' counts from those that chance could explain."""

import numpy as np
from numpy.typing import NDArray

_FALSE_DISCOVERIES = 0.05


def p_values(
    first: NDArray[np.int64], second: NDArray[np.int64], sizes: tuple[int, int]
) -> NDArray[np.float64]:
    """For each count in two groups of these sizes: how often chance alone splits it so unevenly.

    This is Fisher's exact test, two-sided.
    """
    from scipy.stats import hypergeom  # It is slow to import.

    tails = (
        hypergeom.cdf(own, sum(sizes), first + second, size)
        for own, size in zip((first, second), sizes, strict=True)
    )
    p: NDArray[np.float64] = np.minimum(2 * np.minimum(*tails), 1)
    return p


def beyond_chance(p: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Mark the p-values that stand out among so many (Benjamini and Hochberg, 1995)."""
    ordered = np.sort(p)
    passing = ordered[ordered <= _FALSE_DISCOVERIES * np.arange(1, len(p) + 1) / max(len(p), 1)]
    marked: NDArray[np.bool_] = p <= passing.max(initial=-1)
    return marked
