"""Rows of different lengths, laid end to end."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from topicwalk.numeric.kernels import Array, kernel


class Rows(NamedTuple):
    """A sparse matrix in the form that kernels take. Row i has the items offsets[i]:offsets[i + 1].

    Columns may be numbers or hashed keys, and need be neither sorted nor distinct.
    """

    offsets: Array  # int64
    columns: Array  # int32 numbers, or uint32 keys
    values: Array  # float32

    @classmethod
    def of(cls, matrix: Any) -> "Rows":
        """The rows of a scipy array."""
        rows = matrix.tocsr()
        return cls(
            rows.indptr.astype(np.int64),
            rows.indices.astype(np.int32, copy=False),
            rows.data.astype(np.float32, copy=False),
        )

    def matrix(self, width: int | None = None) -> Any:
        """A scipy array that shares their memory. By default it ends at the last used column."""
        from scipy.sparse import csr_array  # Slow to import.

        width = self.columns.max(initial=0) + 1 if width is None else width
        # With wide offsets, scipy would copy the columns to widen them too.
        offsets = self.offsets.astype(np.int32 if len(self.columns) < 1 << 31 else np.int64)
        return csr_array((self.values, self.columns, offsets), (len(offsets) - 1, width))

    def first(self, count: int) -> "Rows":
        """The same rows, each cut off after `count` items."""
        lengths = np.diff(self.offsets)
        if lengths.max(initial=0) <= count:
            return self
        kept = np.arange(self.offsets[-1]) < np.repeat(self.offsets[:-1] + count, lengths)
        return Rows(offsets_of(lengths.clip(0, count)), self.columns[kept], self.values[kept])


def offsets_of(lengths: Array | list[int]) -> Array:
    """Row i of a ragged array with these row lengths spans offsets[i]:offsets[i + 1]."""
    return np.concatenate([np.zeros(1, np.int64), np.cumsum(lengths, dtype=np.int64)])


def rows_of(offsets: Array) -> Array:
    """The row of each item of a ragged array."""
    return np.repeat(np.arange(len(offsets) - 1, dtype=np.int32), np.diff(offsets))


def ranges(offsets: Array, rows: Array) -> tuple[Array, Array]:
    """The positions of these rows' items in a ragged array, in order, and the rows' lengths."""
    lengths = offsets[rows + 1] - offsets[rows]
    starts = offsets_of(lengths)
    return np.repeat(offsets[rows] - starts[:-1], lengths) + np.arange(starts[-1]), lengths


def stack(parts: Sequence[Rows]) -> Rows:
    """Put rows beneath each other. Items past a part's last offset are dropped."""
    lengths = [np.diff(part.offsets) for part in parts]
    columns = [part.columns[: part.offsets[-1]] for part in parts]
    values = [part.values[: part.offsets[-1]] for part in parts]
    return Rows(
        offsets_of(np.concatenate([np.zeros(0, np.int64), *lengths])),
        np.concatenate([np.zeros(0, np.int32), *columns]),
        np.concatenate([np.zeros(0, np.float32), *values]),
    )


def split(items: list[Any], offsets: Array) -> list[list[Any]]:
    """Cut a flat list into its rows."""
    return [items[start:end] for start, end in pairwise(offsets.tolist())]


def count_table(offsets: Array, items: Array, width: int) -> Any:
    """Count how often each row has each item, as a scipy array."""
    table = Rows(offsets, items.copy(), np.ones(len(items), np.float32)).matrix(width)
    table.sum_duplicates()
    return table


def membership(group_of: Array, groups: int) -> Any:
    """A scipy array of groups by items, with a 1 where the item is in the group."""
    items = len(group_of)
    table = Rows(np.arange(items + 1), group_of, np.ones(items, np.float32))
    return table.matrix(groups).T.tocsr()


@kernel
def group(keys: Array, groups: int) -> Rows:
    """List the positions of each key, in order, by a counting sort."""
    offsets = np.zeros(groups + 2, np.int64)
    for key in keys:
        offsets[key + 2] += 1
    for key in range(groups):
        offsets[key + 2] += offsets[key + 1]
    positions = np.empty(len(keys), np.int32)
    for at, key in enumerate(keys):
        positions[offsets[key + 1]] = at
        offsets[key + 1] += 1
    return Rows(offsets[:-1], positions, np.empty(0, np.float32))
