"""Hashed keys, and pairs of numbers packed into one."""

import numpy as np

from topicwalk.numeric.kernels import Array, kernel

_HALF = 32
_LOWER_HALF = (1 << _HALF) - 1


def pair_keys(upper: Array, lower: Array) -> Array:
    """Pack pairs of 32-bit numbers into int64 keys, which sort by the upper and then the lower."""
    keys: Array = upper.astype(np.int64) << _HALF | lower
    return keys


def upper_half(keys: Array) -> Array:
    return keys >> _HALF


def lower_half(keys: Array) -> Array:
    return keys & _LOWER_HALF


def short_keys(keys: Array) -> Array:
    """Shorten 64-bit word or name keys to their upper half. A collision only blurs a prior."""
    return (keys.view(np.uint64) >> np.uint64(32)).astype(np.uint32)


@kernel
def scramble(value: np.uint64) -> np.uint64:
    """Mix by SplitMix64's finaliser: every output bit depends on every input bit."""
    value = (value ^ (value >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    value = (value ^ (value >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return value ^ (value >> np.uint64(31))


@kernel
def positions(known: Array, wanted: Array) -> Array:
    """Where each wanted key stands among the known ones, or -1. Keys are hashes, in any order."""
    size = 16
    while size < 3 * len(known):
        size *= 2
    table = np.full(size, -1, np.int32)
    for position in range(len(known)):
        slot = (np.int64(known[position]) >> 2) & (size - 1)
        while table[slot] >= 0:
            slot = (slot + 1) & (size - 1)
        table[slot] = position
    found = np.empty(len(wanted), np.int32)
    for at in range(len(wanted)):
        slot = (np.int64(wanted[at]) >> 2) & (size - 1)
        while table[slot] >= 0 and known[table[slot]] != wanted[at]:
            slot = (slot + 1) & (size - 1)
        found[at] = table[slot]
    return found
