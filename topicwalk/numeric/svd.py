"""The leading axes of a large sparse matrix, by a randomised SVD (Halko et al. 2011)."""

import numpy as np
from scipy import sparse

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.threads import in_parallel

_COLUMN_BLOCKS = 4  # Fixed, so that the number of threads changes no result.


def leading_axes(table: sparse.csr_array, guess: Array, rounds: int) -> tuple[Array, Array, Array]:
    """Refine a random guess at the right singular vectors, which is columns by dimensions.

    Returns loadings, a rotation and the squared singular values, in rising order. The rotated
    loadings are V·Σ.
    """
    loadings, transposed = guess, table.T.tocsr()
    for _ in range(rounds):
        basis = np.linalg.qr(product(table, loadings))[0]
        loadings = product(transposed, basis)
    squares, rotation = np.linalg.eigh((loadings.T @ loadings).astype(np.float64))
    return loadings, rotation, squares


def product(table: sparse.csr_array, dense: Array) -> Array:
    """Multiply on all threads."""
    blocks = np.array_split(dense, _COLUMN_BLOCKS, axis=1)
    return np.hstack(in_parallel(lambda block: table @ block, blocks))
