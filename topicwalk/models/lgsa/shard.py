"""One worker's part of a fit: its documents' evidence, and a chain over them."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from scipy import sparse

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa.chain import Chain, Counts, Place
from topicwalk.models.lgsa.inputs import Priors
from topicwalk.models.lgsa.mentions import Assignments
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result, annotate
from topicwalk.models.lgsa.start import Clusters
from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.models.lgsa.vocabulary import Census, Vocabulary, add_censuses, take_census
from topicwalk.models.linking.evidence import Evidence, ProseBatch, evidence_of, in_batches
from topicwalk.models.linking.habits import Habits
from topicwalk.models.linking.name_census import NameCensus
from topicwalk.models.linking.passages import Sentences, join_sentences
from topicwalk.models.linking.preparing import sentences_of
from topicwalk.numeric.batches import batched
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import count_table, offsets_of, ranges
from topicwalk.numeric.spill import Spilled
from topicwalk.numeric.threads import in_parallel, in_stream, thread_count
from topicwalk.text.documents import Document

Tally = TypeVar("Tally")

_DOCUMENTS_A_GROUP = 2000
_BATCHES_AT_ONCE = 32


class ShardSize(NamedTuple):
    documents: int
    mentions: int
    words: int


class Shard:
    """A run of a corpus's documents, of which `before` precede it.

    They and their evidence wait in files in `folder`, since the sampler needs the memory.
    """

    def __init__(
        self, knowledge: Knowledge, documents: Iterable[Document], folder: Path, before: int = 0
    ) -> None:
        self.knowledge, self.folder, self.before = knowledge, folder, before
        self._sentences: list[Sentences] = []

        def with_sentences(some: list[Document]) -> tuple[ProseBatch, Sentences]:
            batch = ProseBatch.of(knowledge, some)
            return batch, sentences_of(batch.prose, knowledge.lexicon)

        def batches() -> Iterator[ProseBatch]:
            for batch, own in in_stream(with_sentences, in_batches(documents), 2 * thread_count()):
                self._sentences.append(own)
                yield batch

        self._prose = Spilled(batches(), folder)

    def sentences(self) -> Sentences:
        return join_sentences(self._sentences)

    def read(self, passages: Array, paper: bool) -> Array:
        """Link the documents, skipping these passages. Returns their sketches."""
        work = partial(evidence_of, self.knowledge, passages=passages, paper=paper)
        self._batches = Spilled(in_stream(work, self._prose, 2 * thread_count()), self.folder)
        del self._prose, self._sentences
        return np.concatenate([batch.sketches for batch in self._batches])

    def count_names(self, is_copy: Array) -> NameCensus:
        """Note which of the corpus's documents are copies, and count the new names."""
        self._is_copy = is_copy[self.before :]
        return _add_up(NameCensus.of, NameCensus.total, self._originals())

    def settle(self, habits: Habits) -> None:
        """Give the evidence the corpus's names."""
        self._batches = Spilled(
            in_stream(habits.apply, self._batches, 2 * thread_count()), self.folder
        )

    def census(self) -> Census:
        """Count the words and entities of the documents that are no copies."""
        return _add_up(take_census, add_censuses, self._originals())

    def encode(self, vocabulary: Vocabulary) -> ShardSize:
        """Put the documents into the vocabulary's numbers."""
        self.vocabulary, self.corpus = vocabulary, vocabulary.encode(self._originals())
        return ShardSize(
            documents=len(self.corpus.word_offsets) - 1,
            mentions=len(self.corpus.candidate_offsets) - 1,
            words=len(self.corpus.words),
        )

    def sample(self, every: int) -> sparse.csr_array:
        """Counts of words and entities in every so many of the corpus's documents."""
        return self._terms(
            np.arange(-self.before % every, len(self.corpus.word_offsets) - 1, every)
        )

    def prepare(
        self, taxonomy: Taxonomy, priors: Priors, seed: int, places: dict[int, Place]
    ) -> None:
        self.chain = Chain(self.corpus, taxonomy, priors, seed, places[self.before])

    def start(self, clusters: Clusters | None) -> Counts:
        """Start each document in its nearest cluster or, without clusters, in topics by turns."""
        size, topics = len(self.corpus.word_offsets) - 1, self.chain.priors.topics
        if clusters is None:
            turns = np.random.default_rng(self.chain.seed).integers(topics, size=self.before + size)
            return self.chain.start(turns[self.before :])

        groups = np.array_split(np.arange(size), size // _DOCUMENTS_A_GROUP + 1)
        nearest = in_parallel(lambda documents: clusters.nearest(self._terms(documents)), groups)
        return self.chain.start(np.concatenate(nearest))

    def sweep(self, counts: Counts, number: int) -> Counts:
        return self.chain.sweep(counts, number)

    def word_counts(self) -> sparse.csr_array:
        return self.chain.word_counts()

    def snapshot(self) -> Assignments:
        return self.chain.state

    def restore(self, whole: Assignments) -> Counts:
        return self.chain.restore(whole)

    def annotate(self, model: Model) -> list[Result]:
        """Give up the chain, and find each document's results under the finished model."""
        del self.chain, self.corpus
        batches = in_stream(
            partial(annotate, self.knowledge, model), self._batches, _BATCHES_AT_ONCE
        )
        return [result for results in batches for result in results]

    def _originals(self) -> Iterator[Evidence]:
        """The evidence, with copies left empty so that their text counts once."""
        first = 0
        for batch in self._batches:
            yield batch.without(self._is_copy[first : first + len(batch.ids)])
            first += len(batch.ids)

    def _terms(self, documents: Array) -> sparse.csr_array:
        corpus, vocabulary = self.corpus, self.vocabulary
        words, lengths = ranges(corpus.word_offsets, documents)
        mentions, sizes = ranges(corpus.mention_offsets, documents)
        pairs = corpus.candidates[corpus.candidate_offsets[mentions]]
        tables = [
            count_table(offsets_of(lengths), corpus.words[words], len(vocabulary.word_keys)),
            count_table(offsets_of(sizes), vocabulary.pair_entities[pairs], len(vocabulary.titles)),
        ]
        return sparse.hstack(tables, format="csr")


def _add_up(
    count: Callable[[Evidence], Tally],
    add: Callable[[list[Tally]], Tally],
    evidence: Iterable[Evidence],
) -> Tally:
    """Count a few batches at a time, which bounds the memory."""
    total: list[Tally] = []
    for batches in batched(evidence, _BATCHES_AT_ONCE):
        total = [add(total + in_parallel(count, batches))]
    return total[0]
