"""Counts of words or names, packed into the byte arrays that entities' pages are stored as."""

from collections.abc import Sequence

import numpy as np

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import lower_half, pair_keys, upper_half
from topicwalk.numeric.ragged import Rows, offsets_of

ITEM = np.dtype([("key", "<u4"), ("count", "<u2")])
_MOST_COUNT = 0xFFFF


def pack(rows: Array, keys: Array, bags: int, most: int) -> list[bytes]:
    """Count keys[i] into bag rows[i], and keep the `most` frequent items of each bag."""
    pairs, counts = np.unique(pair_keys(rows, keys), return_counts=True)
    rows, counts = upper_half(pairs), np.minimum(counts, _MOST_COUNT)
    order = np.argsort(pair_keys(rows, _MOST_COUNT - counts), kind="stable")
    items = np.empty(len(pairs), ITEM)
    items["key"], items["count"] = lower_half(pairs[order]), counts[order]
    bounds = np.searchsorted(rows, np.arange(bags + 1)).tolist()
    return [items[bounds[i] : bounds[i + 1]][:most].tobytes() for i in range(bags)]


def unpack(packed: Sequence[bytes]) -> Rows:
    """One row a bag: short keys with their counts, the most frequent first."""
    items = np.frombuffer(b"".join(packed), ITEM)
    offsets = offsets_of([len(bag) // ITEM.itemsize for bag in packed])
    return Rows(offsets, items["key"].copy(), items["count"].astype(np.float32))
