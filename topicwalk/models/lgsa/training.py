"""Run chains until they settle, then average their counts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import reduce
from operator import add
from typing import NamedTuple, Protocol

import numpy as np
from scipy import sparse

from topicwalk.models.lgsa.chain import Counts
from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows

MOST_SWEEPS = 1000
_CHECK_EVERY = 20
_SAMPLE_EVERY = 4
_MOST_SAMPLES = 30
_SAMPLED_WORDS = 200_000_000  # Bounds the time and memory of the average.


@dataclass
class Progress:
    """How far a fit has come. With the chains' state, this is all that resuming needs."""

    sweeps: int = 0
    word_scores: list[float] = field(default_factory=list)  # log-likelihoods at each check
    mention_scores: list[float] = field(default_factory=list)

    def has_settled(self) -> bool:
        """Whether the last check found little gain: in nats for mentions, relatively for words.

        Words go on creeping towards their rarest owners, which predicts new text no better.
        """
        words, mentions = self.word_scores, self.mention_scores
        return (
            len(words) > 2
            and words[-1] - words[-2] <= 0.2 * abs(words[-1] - words[0])
            and mentions[-1] - mentions[-2] <= 0.015
        )


class Sampler(Protocol):
    """A chain over a whole corpus, in one piece or in shards."""

    def sweep(self, counts: Counts, number: int) -> Counts: ...

    def word_counts(self) -> sparse.csr_array: ...


class Averages(NamedTuple):
    steps: Array  # float32, topics by edges
    pairs: Array
    words: Rows  # owners by words


def merge(shards: list[Counts]) -> Counts:
    """Add up the counts of a corpus's shards."""
    if len(shards) == 1:
        return shards[0]
    steps, pairs, owners, words = zip(*shards, strict=True)
    matrices = (rows.matrix(len(owners[0])) for rows in words)
    return Counts(
        reduce(add, steps), reduce(add, pairs), reduce(add, owners), Rows.of(reduce(add, matrices))
    )


def train(
    sampler: Sampler,
    taxonomy: Taxonomy,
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
        return sampler.sweep(counts, progress.sweeps)

    while progress.sweeps < burn_in and not progress.has_settled():
        if not sweeps and progress.sweeps % _CHECK_EVERY == 0:
            _score(sampler.word_counts(), counts, taxonomy, progress)
        counts = sweep()
        after_sweep(True)

    steps, pairs, words = counts.steps.astype(np.float32), counts.pairs, sampler.word_counts()
    for _ in range(samples - 1):
        for _ in range(_SAMPLE_EVERY):
            counts = sweep()
            after_sweep(False)
        steps += counts.steps
        pairs, words = pairs + counts.pairs, words + sampler.word_counts()
    # Most pairs of an owner and a word are met once, in passing.
    words.data[words.data <= samples / 20] = 0
    words.eliminate_zeros()
    steps /= samples
    words.data /= samples
    return Averages(steps, pairs / samples, Rows.of(words.T))


def _score(words: sparse.csr_array, counts: Counts, taxonomy: Taxonomy, progress: Progress) -> None:
    """Note the mean log chance of a word under its owner, and of an entity under its topic."""

    def spread(sizes: Array) -> float:
        # By a histogram, so that the order of the shards' counts cannot change the last digit.
        often = np.bincount(sizes[sizes > 1].astype(np.int64))
        size = np.arange(1, len(often))
        return float(np.sum(often[1:] * size * np.log(size)))

    def score(joint: Array, totals: Array) -> float:
        return (spread(joint) - spread(totals)) / max(float(totals.sum()), 1)

    reached = taxonomy.arrivals(counts.steps)
    progress.word_scores.append(score(words.data, counts.owners))
    progress.mention_scores.append(score(reached, reached.sum(axis=1)))
