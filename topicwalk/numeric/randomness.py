"""Counter-based random numbers: a draw depends on the seed, the sweep and the item alone.

So one seed gives one result however the work is divided among threads and machines.
"""

import numpy as np

from topicwalk.numeric.kernels import kernel
from topicwalk.numeric.keys import scramble

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


def stream(*numbers: int) -> np.uint64:
    """The key of the random stream that these numbers name."""
    key: np.uint64 = np.random.SeedSequence(numbers).generate_state(1, np.uint64)[0]
    return key


@kernel
def bits(key: np.uint64, counter: int | np.uint64) -> np.uint64:
    return scramble(key + np.uint64(counter) * _GOLDEN)


@kernel
def uniform(key: np.uint64, counter: int) -> float:
    """A number in [0, 1)."""
    return float(np.int64(bits(key, counter) >> np.uint64(11)) * 2.0**-53)


@kernel
def quick_uniform(key: np.uint64, counter: int) -> np.float32:
    """A number in [0, 1) by multiply-shift hashing: a key's draws are independent only in pairs."""
    mixed = scramble(key) * np.uint64(counter) + key
    return np.float32(np.int64(mixed >> np.uint64(40))) * np.float32(2.0**-24)
