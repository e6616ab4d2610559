"""A model's topics as piles of documents, with the words and entities that each pile has."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, membership, offsets_of

_RARITY = 0.6  # How much it counts that other piles lack an item.


@dataclass(frozen=True)
class Piles:
    """Each document lies on one pile. Words and entities have the model's numbers."""

    results: Sequence[Result]
    numbers: Array  # by pile
    pile_of: Array  # by document
    is_original: Array  # by document: it is no copy
    mentions: sparse.csr_array  # documents by entities: uses
    word_counts: Array  # piles by words

    @classmethod
    def of_topics(cls, model: Model, results: Sequence[Result], is_original: Array) -> "Piles":
        """Pile the documents by their main topic. Those without one are left out."""
        has_topic = np.array([bool(result.topics) for result in results], bool)
        results = [result for result in results if result.topics]
        titles = [title for result in results for title in result.mentioned]
        uses = np.array([count for result in results for count in result.mentioned.values()])
        entities = model.vocabulary.entity_numbers(titles)
        known = entities >= 0
        offsets = offsets_of(known)[offsets_of([len(result.mentioned) for result in results])]
        mentions = Rows(offsets, entities[known], uses[known].astype(np.float32))
        return cls(
            results=results,
            numbers=model.numbers,
            pile_of=model.places([result.topics[0] for result in results]),
            is_original=is_original[has_topic],
            mentions=mentions.matrix(model.taxonomy.entities),
            word_counts=model.topic_words + model.entity_words * (not model.is_paper),
        )

    def __len__(self) -> int:
        return len(self.word_counts)

    @cached_property
    def members(self) -> sparse.csr_array:
        """Piles by documents. Copies count once."""
        members = sparse.csr_array(membership(self.pile_of, len(self)) * self.is_original)
        members.eliminate_zeros()
        return members

    @cached_property
    def sizes(self) -> Array:
        sizes: Array = np.maximum(self.members.sum(axis=1), 1)
        return sizes

    @cached_property
    def mentioning(self) -> sparse.csr_array:
        """Piles by entities: how many documents mention it."""
        return self.members @ self.mentions.sign()

    @cached_property
    def all_mentioning(self) -> Array:
        totals: Array = self.mentioning.sum(axis=0)
        return totals

    def confidences(self, vocabulary: Vocabulary) -> sparse.csr_array:
        """Piles by entities: the mean confidence of the links."""
        titles = [title for result in self.results for title in result.mention_entities]
        values = np.array([sure for result in self.results for sure in result.mention_confidences])
        piles = np.repeat(self.pile_of, [len(result.mention_entities) for result in self.results])
        entities = vocabulary.entity_numbers(titles)
        known = entities >= 0
        sums, counts = (
            sparse.csr_array((part, (piles[known], entities[known])), self.mentioning.shape)
            for part in (values[known], np.ones(known.sum()))
        )
        sums.data /= counts.data
        return sums

    def presence(self, pile: int, entities: Array) -> Array:
        """The pile's documents, copies too, by these entities: whether it mentions it."""
        rows = self.mentions[np.flatnonzero(self.pile_of == pile)]
        present: Array = rows[:, entities].toarray() > 0
        return present


def characteristic(counts: Array, totals: Array) -> Array:
    """Score items by being both frequent in a pile and rare in others."""
    scores: Array = counts * (counts / (totals + 1)) ** _RARITY
    return scores


def most_characteristic(counts: Array, most: int) -> list[Array]:
    """The leading items of each row."""
    totals = counts.sum(axis=0)
    ranked = []
    for row in counts:
        present = np.flatnonzero(row >= 0.3)
        scores = characteristic(row[present], totals[present])
        ranked.append(present[np.argsort(-scores, kind="stable")[:most]])
    return ranked
