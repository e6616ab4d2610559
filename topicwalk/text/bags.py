"""Counts of words, names or links, packed into the byte arrays that entities carry."""

import zlib
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from topicwalk.compiled import Array, offsets_of

ITEM = np.dtype([("key", "<u4"), ("count", "<u2")])


class Bags(NamedTuple):
    """Bag i holds the items in offsets[i]:offsets[i + 1], most frequent first."""

    offsets: Array  # int64
    keys: Array  # uint32
    counts: Array  # float32


def short_keys(keys: Array) -> Array:
    """The upper half of 64-bit word or name keys. A rare collision only blurs a prior."""
    return (keys.view(np.uint64) >> np.uint64(32)).astype(np.uint32)


def title_keys(titles: Iterable[str]) -> Array:
    """The keys of articles in a bag of links."""
    return np.array([zlib.crc32(title.encode()) for title in titles], np.uint32)


def pack(rows: Array, keys: Array, bags: int, most: int) -> list[bytes]:
    """Count keys[i] into bag rows[i], and keep the `most` frequent items of each bag."""
    pairs, counts = np.unique(rows.astype(np.int64) << 32 | keys, return_counts=True)
    counts = np.minimum(counts, 0xFFFF)
    order = np.argsort(pairs >> 32 << 16 | 0xFFFF - counts, kind="stable")
    items = np.empty(len(pairs), ITEM)
    items["key"], items["count"] = pairs[order] & 0xFFFFFFFF, counts[order]
    bounds = np.searchsorted(pairs >> 32, np.arange(bags + 1)).tolist()
    return [items[bounds[i] : bounds[i + 1]][:most].tobytes() for i in range(bags)]


def unpack(packed: Sequence[bytes]) -> Bags:
    items = np.frombuffer(b"".join(packed), ITEM)
    offsets = offsets_of([len(bag) // ITEM.itemsize for bag in packed])
    return Bags(offsets, items["key"].copy(), items["count"].astype(np.float32))
