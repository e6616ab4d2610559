"""Run chains until they settle, then average their counts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import add
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.compiled import Array
from topicwalk.inference.lgsa.chain import Counts
from topicwalk.inference.lgsa.inputs import Rows

# Calls a method of every shard's Chain, wherever they are, and lists the results in order.
Chains = Callable[..., list[Any]]

MOST_SWEEPS = 1000
_CHECK_EVERY = 20
_SETTLED = 0.01  # nats a word, gained between two checks
_SAMPLE_EVERY = 4
_MOST_SAMPLES = 16
_SAMPLED_WORDS = 100_000_000  # Bounds the memory of the average.


@dataclass
class Progress:
    """With the chains' state, this is all that resuming needs."""

    sweeps: int = 0
    likelihood: float = -1e30
    settled: bool = False


class Averages(NamedTuple):
    steps: Array  # float32, topics by edges
    pairs: Array
    words: Rows  # owners by words


def merge(shards: list[Counts]) -> Counts:
    if len(shards) == 1:
        return shards[0]
    steps, pairs, owners, words = zip(*shards, strict=True)
    matrices = (rows.matrix(len(owners[0])) for rows in words)
    return Counts(
        *(reduce(add, parts) for parts in (steps, pairs, owners)), Rows.of(reduce(add, matrices))
    )


def train(
    chains: Chains,
    counts: Counts,
    progress: Progress,
    sweeps: int | None,
    after_sweep: Callable[[bool], None],
) -> Averages:
    """Sweep `sweeps` times, or until the likelihood stops rising.

    `after_sweep` is told whether a checkpoint could be resumed from here.
    """
    samples = int(np.clip(_SAMPLED_WORDS // max(counts.owners.sum(), 1), 1, _MOST_SAMPLES))
    if sweeps:
        samples = min(samples, max(sweeps // (2 * _SAMPLE_EVERY), 1))
    burn_in = (sweeps or MOST_SWEEPS) - (samples - 1) * _SAMPLE_EVERY

    def sweep() -> Counts:
        progress.sweeps += 1
        return merge(chains("sweep", counts, progress.sweeps))

    while progress.sweeps < burn_in and not progress.settled:
        counts = sweep()
        if not sweeps and progress.sweeps % _CHECK_EVERY == 0:
            likelihood = _likelihood(_word_counts(chains), counts)
            progress.settled = likelihood - progress.likelihood < _SETTLED
            progress.likelihood = likelihood
        after_sweep(True)

    steps, pairs, words = counts.steps.astype(np.float32), counts.pairs, _word_counts(chains)
    for _ in range(samples - 1):
        for _ in range(_SAMPLE_EVERY):
            counts = sweep()
            after_sweep(False)
        steps += counts.steps
        pairs, words = pairs + counts.pairs, words + _word_counts(chains)
    return Averages(steps / samples, pairs / samples, Rows.of(words.T / np.float32(samples)))


def _word_counts(chains: Chains) -> sparse.csr_array:
    return reduce(add, chains("word_counts"))


def _likelihood(words: sparse.csr_array, counts: Counts) -> float:
    """The mean log chance of a word under its owner, and of a mention's path under its topic."""

    def spread(sizes: Array) -> float:
        # By a histogram, so that the order of the shards' counts cannot change the last digit.
        often = np.bincount(sizes[sizes > 1].astype(np.int64))
        size = np.arange(1, len(often))
        return float(np.sum(often[1:] * size * np.log(size)))

    gain = spread(words.data) - spread(counts.owners) + spread(counts.steps)
    return gain / max(float(counts.owners.sum()), 1)
