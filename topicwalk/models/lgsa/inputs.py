"""What the sampler is given: documents as numbers, and priors.

A word's *owner* is what emitted it. Owners are numbered: first the entities, then the
topics, then the background. In the paper only entities own words.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from topicwalk.models.lgsa.taxonomy import Taxonomy, frequency_steps
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, offsets_of, ranges


class Corpus(NamedTuple):
    """Documents as ragged arrays. A *pair* is a name with an entity that could have emitted it."""

    word_offsets: Array  # int64, by document
    words: Array  # int32
    mention_offsets: Array  # int64, by document
    candidate_offsets: Array  # int64, by mention
    candidates: Array  # int32 pairs

    def take(self, documents: Array) -> "Corpus":
        """These documents, in this order."""
        if np.array_equal(documents, np.arange(len(self.word_offsets) - 1)):
            return self
        words, lengths = ranges(self.word_offsets, documents)
        mentions, counts = ranges(self.mention_offsets, documents)
        candidates, sizes = ranges(self.candidate_offsets, mentions)
        return Corpus(
            word_offsets=offsets_of(lengths),
            words=self.words[words],
            mention_offsets=offsets_of(counts),
            candidate_offsets=offsets_of(sizes),
            candidates=self.candidates[candidates],
        )


class Shares(NamedTuple):
    """The chance that a word has each kind of owner."""

    background: float
    topic: float
    entity: float


@dataclass(frozen=True)
class Settings:
    """The model's hyperparameters. Strengths are in pseudo-counts."""

    shares: Shares = Shares(0.25, 0.5, 0.25)
    alpha: float | None = 0.05  # None: 50 / K
    beta: float = 0.1
    informed: bool = True  # steps lean to frequent children, and topics start from clusters
    name_strength: float = 10.0  # λη
    page_strength: float = 30.0  # λζ, the part that the entity's page supplies
    entity_smoothing: float = 60.0  # λζ, the part that corpus frequencies supply
    topic_smoothing: float = 300.0


# A short text has too few words to spare any for a background or its entities.
SHORT_TEXTS = Settings(shares=Shares(0.0, 1.0, 0.0))


def paper_settings(strength: float = 10.0) -> Settings:
    # A hundredth of λζ goes to corpus frequencies, or a word on no page could not occur at all.
    return Settings(
        shares=Shares(0.0, 0.0, 1.0),
        alpha=None,
        beta=0.01,
        informed=False,
        name_strength=strength,
        page_strength=0.99 * strength,
        entity_smoothing=0.01 * strength,
    )


class Priors(NamedTuple):
    topics: int
    alpha: float
    shares: Shares
    steps: Array  # float32 by edge: the Dirichlet parameters of Λ
    first_steps: Array  # float32 by edge: the walk that paths start from
    pair_entities: Array  # int32
    pair_counts: Array  # float32: λη · pη
    name_strength: float
    page_words: Rows  # words by owners: λζ · pζ
    word_frequencies: Array  # float64, summing to 1
    smoothing: Array  # float64 by owner: the weight of word_frequencies in its prior
    strengths: Array  # float64 by owner: its prior's whole weight


def make_priors(
    settings: Settings,
    topics: int,
    taxonomy: Taxonomy,
    *,
    entity_counts: Array,
    word_counts: Array,
    pages: Rows,
    pair_entities: Array,
    pair_shares: Array,
) -> Priors:
    """Work out the priors. `pages` is pζ, entities by words, and `pair_shares` is pη."""
    first_steps = frequency_steps(taxonomy, entity_counts + 0.01)
    steps = np.full(len(first_steps), settings.beta)
    if settings.informed:
        steps = first_steps * (1 + settings.beta * np.bincount(taxonomy.parents)[taxonomy.parents])
    smoothing = np.repeat(
        [settings.entity_smoothing, settings.topic_smoothing], [taxonomy.entities, topics + 1]
    )
    strengths = smoothing.copy()
    has_page = np.diff(pages.offsets) > 0
    strengths[: taxonomy.entities] += settings.page_strength * has_page
    return Priors(
        topics=topics,
        alpha=50 / topics if settings.alpha is None else settings.alpha,
        shares=settings.shares,
        steps=steps.astype(np.float32),
        first_steps=first_steps.astype(np.float32),
        pair_entities=pair_entities.astype(np.int32),
        pair_counts=(settings.name_strength * pair_shares).astype(np.float32),
        name_strength=settings.name_strength,
        page_words=Rows.of(pages.matrix(len(word_counts)).T * settings.page_strength),
        word_frequencies=word_counts / max(word_counts.sum(), 1),
        smoothing=smoothing,
        strengths=strengths,
    )
