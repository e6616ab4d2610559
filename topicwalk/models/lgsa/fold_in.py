"""Documents under a fitted model: expectation-maximisation, so no chance is involved."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.lgsa.inputs import Corpus, Settings
from topicwalk.numeric.kernels import Array, vector_kernel
from topicwalk.numeric.ragged import Rows
from topicwalk.numeric.threads import over_rows

_ROUNDS = 25
_MENTION_WEIGHT = 2.0  # in words


class Posterior(NamedTuple):
    """A fitted model's distributions."""

    settings: Settings
    alpha: float
    phi: Array  # entities by topics
    psi: Array  # words by topics
    background: Array  # by word
    word_frequencies: Array
    owned_words: Rows  # owners by words: counts
    entity_totals: Array


class Batch(NamedTuple):
    """Documents with their own numbering of entities, since the model may lack some."""

    corpus: Corpus  # its candidates are the batch's entities
    chances: Array  # by candidate: η
    rows: Array  # by entity: its number in the model, or -1


def topic_weights(model: Posterior, batch: Batch) -> Array:
    """What each document is about: documents by topics, with a row of zeros for no evidence.

    This is θ, except that words count for a topic even where an entity would own them.
    """
    share = model.settings.shares.topic
    if not share:
        return fit_theta(model, batch, np.empty(0))
    rest = model.background[batch.corpus.words] * np.float64((1 - share) / share)
    return fit_theta(model, batch, rest, _MENTION_WEIGHT)


def fit_theta(model: Posterior, batch: Batch, rest: Array, mention_weight: float = 1.0) -> Array:
    """Fit θ. `rest` has each word's chance under no topic, or is empty if topics own no words."""
    offsets = batch.corpus.word_offsets
    theta = np.zeros((len(offsets) - 1, model.phi.shape[1]), np.float32)
    distributions = (model.phi, model.psi, model.alpha)
    over_rows(_fit_topics, offsets, batch, rest, mention_weight, *distributions, theta)
    return theta


@vector_kernel
def _fit_topics(
    first: int,
    last: int,
    batch: Batch,
    rest: Array,
    mention_weight: float,
    phi: Array,
    psi: Array,
    alpha: float,
    theta: Array,
) -> None:
    corpus, topics = batch.corpus, theta.shape[1]
    slots = np.full(len(psi), -1, np.int32)
    for document in range(first, last):
        start, end = corpus.word_offsets[document], corpus.word_offsets[document + 1]
        mentions = range(corpus.mention_offsets[document], corpus.mention_offsets[document + 1])
        words = range(start, end if len(rest) else start)
        # An item is a distinct word or a mention: its chance under each topic, and under none.
        chances = np.empty((len(words) + len(mentions), topics), np.float32)
        otherwise, uses = np.zeros((2, len(chances)), np.float32)
        items = 0
        for at in words:
            word = corpus.words[at]
            if slots[word] < 0:
                slots[word], otherwise[items] = items, rest[at]
                for topic in range(topics):
                    chances[items, topic] = psi[word, topic]
                items += 1
            uses[slots[word]] += 1
        for at in words:
            slots[corpus.words[at]] = -1
        for mention in mentions:
            chances[items] = 0
            for at in range(
                corpus.candidate_offsets[mention], corpus.candidate_offsets[mention + 1]
            ):
                row = batch.rows[corpus.candidates[at]]
                if row >= 0:
                    uses[items], otherwise[items] = mention_weight, 1e-30
                    for topic in range(topics):
                        chances[items, topic] += batch.chances[at] * phi[row, topic]
            items += uses[items] > 0
        if items:
            _maximise(chances[:items], otherwise, uses, np.float32(alpha), theta[document])


@vector_kernel
def _maximise(
    chances: Array, otherwise: Array, uses: Array, alpha: np.float32, theta: Array
) -> None:
    gains = np.empty_like(theta)
    theta[:] = 1 / len(theta)
    for _ in range(_ROUNDS):
        gains[:] = 0
        for item in range(len(chances)):
            total = otherwise[item]
            for topic in range(len(theta)):
                total += chances[item, topic] * theta[topic]
            weight = uses[item] / total
            for topic in range(len(theta)):
                gains[topic] += weight * chances[item, topic]
        total = np.float32(0)
        for topic in range(len(theta)):
            theta[topic] = theta[topic] * gains[topic] + alpha
            total += theta[topic]
        for topic in range(len(theta)):
            theta[topic] /= total
