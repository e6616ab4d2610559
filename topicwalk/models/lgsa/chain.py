"""A Markov chain over one shard of a corpus (Hu et al. 2016, section 4)."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.lgsa import mentions, owners, paths, walks
from topicwalk.models.lgsa.inputs import Corpus, Priors
from topicwalk.models.lgsa.mentions import Assignments, Beliefs
from topicwalk.models.lgsa.taxonomy import Taxonomy, longest_path
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, group, rows_of
from topicwalk.numeric.randomness import stream
from topicwalk.numeric.threads import over_rows

_NO_ROWS = Rows(np.zeros(1, np.int64), np.empty(0, np.int32), np.empty(0, np.float32))
_MENTIONS, _PATHS, _PROPOSALS, _OWNERS = range(4)


class Counts(NamedTuple):
    """What documents share. The counts of a corpus are the sums of its shards' counts."""

    steps: Array  # int32, topics by edges
    pairs: Array  # int64
    owners: Array  # float64: how many words each owns
    words: Rows = _NO_ROWS  # words by owners; a chain over a whole corpus does not need them


class Place(NamedTuple):
    """How many mentions and words precede a shard. They number its random draws."""

    mentions: int = 0
    words: int = 0
    alone: bool = True  # whether the shard is the whole corpus


class Chain:
    def __init__(
        self, corpus: Corpus, taxonomy: Taxonomy, priors: Priors, seed: int, place: Place = Place()
    ) -> None:
        self.corpus, self.taxonomy, self.priors = corpus, taxonomy, priors
        self.seed, self.place = seed, place
        size = len(corpus.candidate_offsets) - 1
        narrowest = np.uint16 if len(priors.strengths) <= 1 << 16 else np.uint32
        self.state = Assignments(
            topics=np.zeros(size, np.int32),
            pairs=np.zeros(size, np.int32),
            paths=np.full((size, longest_path(taxonomy) + 1), -1, np.int32),
            owners=np.zeros(len(corpus.words), narrowest),
        )
        self._proposals = np.zeros_like(self.state.owners)
        offsets, places, _ = group(corpus.words, len(priors.word_frequencies))
        self._occurrences = owners.Occurrences(offsets, places, np.zeros_like(self.state.owners))
        # Like mentions have like paths, so in this order the processor predicts their loops.
        first_pairs = corpus.candidates[corpus.candidate_offsets[:-1]]
        self._by_name = group(first_pairs, len(priors.pair_entities)).columns
        self._walks = walks.new_walks(taxonomy, priors.topics)
        self._steps = np.zeros((priors.topics, len(taxonomy.parents)), np.int32)
        self._owned = np.zeros(len(priors.strengths))

    def start(self, document_topics: Array) -> Counts:
        """Put each document wholly in one topic, and draw the rest from the priors."""
        corpus, priors, state = self.corpus, self.priors, self.state
        state.topics[:] = document_topics[rows_of(corpus.mention_offsets)]
        state.pairs[:] = mentions.draw_first_pairs(
            corpus, priors.pair_counts, stream(self.seed, 0, _MENTIONS), self.place.mentions
        )
        self._steps[:] = 0
        walks.follow_steps(self.taxonomy, self._steps, priors.first_steps, self._walks)
        self._regroup()
        steps = paths.Steps(self._steps, priors.first_steps)
        self._draw_paths(steps, np.zeros(len(state.topics), bool), 0)
        first_owners = (self.taxonomy.entities + document_topics).astype(state.owners.dtype)
        state.owners[:] = np.repeat(first_owners, np.diff(corpus.word_offsets))
        self._propose_owners(0)
        state.owners[:] = self._proposals
        return self.recount()

    def sweep(self, counts: Counts, number: int) -> Counts:
        """Move every mention and word against the same counts, in parallel. Numbers start at 1."""
        self._move_mentions(counts, number)
        self._propose_owners(number)
        self._accept_owners(counts, number)
        return self._counts()

    def serial_sweep(self, number: int) -> None:
        """Move one item at a time, counting anew after each: exact, and only for tiny models."""
        size = len(self.state.topics)
        for item in range(size + len(self.corpus.words)):
            move = number * (size + len(self.corpus.words)) + item
            if item < size:
                self.state.paths[item] = -1
                self._move_mentions(self.recount(), move, only=item)
            else:
                self._propose_owners(move)
                others = np.arange(len(self.corpus.words)) != item - size
                self._proposals[others] = self.state.owners[others]
                self._accept_owners(self.recount(), move)

    def restore(self, whole: Assignments) -> Counts:
        """Take this shard's part of the state of the whole corpus."""
        firsts = (self.place.mentions,) * 3 + (self.place.words,)
        for part, saved, first in zip(self.state, whole, firsts, strict=True):
            part[:] = saved[first : first + len(part)]
        return self.recount()

    def recount(self) -> Counts:
        """The counts of `state`, after it has been set from outside."""
        self._regroup()
        self._by_topic(paths.count_steps, self.state.paths, self._steps)
        self._occurrences.owners[:] = self.state.owners[self._occurrences.places]
        self._owned[:] = 0
        np.add.at(self._owned, self.state.owners, 1.0)
        return self._counts()

    def word_counts(self) -> Any:
        """n[owner, word], as a sparse matrix of words by owners."""
        width = len(self._owned)
        parts = over_rows(owners.count_owners, self._occurrences.offsets, self._occurrences, width)
        return sparse.vstack([part.matrix(width) for part in parts], format="csr")

    def _counts(self) -> Counts:
        pairs = np.bincount(self.state.pairs, minlength=len(self.priors.pair_entities))
        words = _NO_ROWS if self.place.alone else Rows.of(self.word_counts())
        return Counts(self._steps, pairs, self._owned, words)

    def _move_mentions(self, counts: Counts, number: int, only: int = -1) -> None:
        priors, state, phi = self.priors, self.state, self._walks.phi
        walks.follow_steps(self.taxonomy, counts.steps, priors.steps, self._walks)
        own_phi = np.empty(len(state.topics), np.float32)
        steps = paths.Steps(counts.steps, priors.steps)
        self._by_topic(
            paths.reach_without_own_path, state.paths, self.taxonomy, steps, self._walks, own_phi
        )
        entity_counts = np.bincount(priors.pair_entities, counts.pairs, len(phi))
        beliefs = Beliefs(phi, mentions.row_sums(phi), own_phi, counts.pairs, entity_counts)
        old_topics = state.topics.copy()
        over_rows(
            mentions.draw_mentions,
            self.corpus.word_offsets + 10 * self.corpus.mention_offsets,
            self.corpus,
            priors,
            state,
            beliefs,
            stream(self.seed, number, _MENTIONS),
            self.place.mentions,
            only,
        )
        self._regroup(only)
        self._draw_paths(steps, state.topics == old_topics, number)

    def _draw_paths(self, steps: paths.Steps, stayed: Array, number: int) -> None:
        self._by_topic(
            paths.draw_paths,
            self.state.paths,
            self.priors.pair_entities.take(self.state.pairs),
            stayed,
            self.taxonomy,
            steps,
            self._walks,
            stream(self.seed, number, _PATHS),
            self.place.mentions,
            self._steps,
        )

    def _regroup(self, only: int = -1) -> None:
        """Order the mentions by topic and then by name."""
        mentions = self._by_name if only < 0 else np.array([only], np.int32)
        groups = group(self.state.topics.take(mentions), self.priors.topics)
        self._groups = groups._replace(columns=mentions.take(groups.columns))

    def _by_topic(self, work: Callable[..., None], *arguments: Any) -> None:
        over_rows(work, self._groups.offsets, self._groups, *arguments)

    def _propose_owners(self, number: int) -> None:
        over_rows(
            owners.propose_owners,
            self.corpus.word_offsets,
            self.corpus,
            self.priors,
            self.state,
            self._proposals,
            stream(self.seed, number, _PROPOSALS),
            self.place.words,
        )

    def _accept_owners(self, counts: Counts, number: int) -> None:
        changes = over_rows(
            owners.accept_owners,
            self._occurrences.offsets + self.priors.page_words.offsets,
            self._occurrences,
            self.state.owners,
            self._proposals,
            self.priors,
            counts.owners,
            counts.words,
            stream(self.seed, number, _OWNERS),
            self.place.words,
        )
        self._owned = self._owned + np.sum(changes, axis=0)
