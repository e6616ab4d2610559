"""A fitted model."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa.fold_in import Batch, Posterior
from topicwalk.models.lgsa.inputs import SHORT_TEXTS, Corpus, Settings
from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.lgsa.walks import Walks, follow_steps, new_walks
from topicwalk.models.linking.evidence import Evidence
from topicwalk.models.linking.habits import Habits
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, rows_of


@dataclass(frozen=True)
class Model:
    """Average counts, from which every distribution follows."""

    settings: Settings
    habits: Habits
    vocabulary: Vocabulary
    categories: list[str]
    taxonomy: Taxonomy
    step_priors: Array
    steps: Rows  # topics by edges
    pairs: Array
    words: Rows  # owners by words
    numbers: Array  # of the topics, rising. Edits leave gaps.
    issued: int  # the highest number so far. None is used twice.
    trained_on: Array = field(default_factory=lambda: np.empty(0, np.uint64))  # keys of documents

    @property
    def topics(self) -> int:
        return len(self.steps.offsets) - 1

    def places(self, numbers: Sequence[int] | Array) -> Array:
        """The rows of the topics with these numbers."""
        return np.searchsorted(self.numbers, numbers)

    @property
    def is_paper(self) -> bool:
        return not self.settings.informed

    @property
    def is_short(self) -> bool:
        """Whether it is a model of short texts."""
        return self.settings == SHORT_TEXTS

    @cached_property
    def step_counts(self) -> Array:
        counts: Array = self.steps.matrix(len(self.step_priors)).toarray()
        return counts

    @cached_property
    def walks(self) -> Walks:
        walks = new_walks(self.taxonomy, self.topics)
        follow_steps(self.taxonomy, self.step_counts, self.step_priors, walks)
        return walks

    @cached_property
    def sizes(self) -> Array:
        return topic_sizes(self.taxonomy, self.step_counts, self.words)

    @property
    def topic_words(self) -> Array:
        """Topics by words: those that a topic owns or, in the paper, that its entities do."""
        if self.is_paper:
            return self.entity_words
        counts = self.words.matrix(len(self.vocabulary.word_keys))
        owned: Array = counts[self.taxonomy.entities : -1].toarray()
        return owned

    @property
    def entity_words(self) -> Array:
        """Topics by words: each entity's words, shared out among the topics that reach it."""
        counts = self.words.matrix(len(self.vocabulary.word_keys))
        shares = (self.walks.phi * self.sizes).astype(np.float32)
        shares /= np.maximum(shares.sum(axis=1, keepdims=True), 1e-30)
        borrowed: Array = (counts[: self.taxonomy.entities].T @ shares).T
        return borrowed

    @cached_property
    def posterior(self) -> Posterior:
        frequencies = self.vocabulary.word_counts / self.vocabulary.word_counts.sum()
        words, entities = self.words.matrix(len(frequencies)), self.taxonomy.entities
        totals = words.sum(axis=1)
        psi = words[entities:].T.toarray(order="C")
        psi += (self.settings.topic_smoothing * frequencies[:, None]).astype(np.float32)
        psi /= totals[entities:] + self.settings.topic_smoothing
        return Posterior(
            settings=self.settings,
            alpha=self.settings.alpha or 50 / self.topics,
            phi=self.walks.phi,
            psi=np.ascontiguousarray(psi[:, :-1]),
            background=psi[:, -1].copy(),
            word_frequencies=frequencies,
            owned_words=self.words,
            entity_totals=totals[:entities],
        )

    def batch(self, evidence: Evidence) -> Batch:
        """Put documents into the model's numbers, with each candidate's η."""
        vocabulary, candidates = self.vocabulary, evidence.candidates
        rows = vocabulary.entity_numbers(evidence.titles)
        strength = self.settings.name_strength
        totals = np.bincount(vocabulary.pair_entities, self.pairs, len(vocabulary.titles) + 1)
        chances = (
            np.append(self.pairs, 0)[vocabulary.pairs_of(evidence)] + strength * candidates.shares
        )
        chances /= totals[rows[candidates.entities]] + strength
        word_offsets, words = vocabulary.words_of(evidence)
        corpus = Corpus(
            word_offsets=word_offsets,
            words=words,
            mention_offsets=evidence.mentions.offsets,
            candidate_offsets=candidates.offsets,
            candidates=candidates.entities,
        )
        return Batch(corpus, chances.astype(np.float32), rows)

    def pages(self, knowledge: Knowledge, titles: list[str]) -> Rows:
        return self.vocabulary.pages(knowledge.entities(titles).words)


def topic_sizes(taxonomy: Taxonomy, steps: Array, words: Rows) -> Array:
    """How many mentions and words each topic has."""
    owned = np.bincount(rows_of(words.offsets), words.values, len(words.offsets) - 1)
    sizes: Array = steps[:, taxonomy.parents == 0].sum(axis=1) + owned[taxonomy.entities : -1]
    return sizes


def by_size(model: Model) -> Model:
    """The same topics, numbered from the largest."""
    order, entities = np.argsort(-model.sizes, kind="stable"), model.taxonomy.entities
    owners = np.concatenate([np.arange(entities), entities + np.append(order, len(order))])
    words = Rows.of(model.words.matrix(len(model.vocabulary.word_keys))[owners])
    return replace(model, steps=Rows.of(csr_array(model.step_counts[order])), words=words)
