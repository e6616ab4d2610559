"""One worker's part of a fit: its documents' evidence, and a chain over them."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from scipy import sparse

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa.chain import Chain, Counts, Place
from topicwalk.models.lgsa.fold_in import topic_weights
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
    filled: int  # documents with a word


class Shard:
    """A run of a corpus's documents with distinct ids, which `before` others precede.

    They and their evidence wait in files in `folder`, since the sampler needs the memory.
    """

    def __init__(
        self, knowledge: Knowledge, documents: Iterable[Document], folder: Path, before: int = 0
    ) -> None:
        self.knowledge, self.folder, self.before = knowledge, folder, before
        self._places: dict[str, int] = {}
        self._prose: Spilled[ProseBatch] | None = None

        def noted(document: Document) -> Document:
            self._places[document.id] = len(self._places)
            return document

        self._documents = Spilled(in_batches(map(noted, documents)), folder)

    def sentences(self) -> Sentences:
        found = []

        def with_sentences(some: list[Document]) -> tuple[ProseBatch, Sentences]:
            batch = ProseBatch.of(self.knowledge, some)
            return batch, sentences_of(batch.prose, self.knowledge.lexicon)

        def batches() -> Iterator[ProseBatch]:
            for batch, own in in_stream(with_sentences, self._documents, 2 * thread_count()):
                found.append(own)
                yield batch

        self._prose = Spilled(batches(), self.folder)
        return join_sentences(found)

    def read(self, passages: Array, paper: bool) -> Array:
        """Link the documents, skipping these passages. Returns their sketches."""
        self._batches = Spilled(self._evidence(passages, paper), self.folder)
        del self._documents, self._prose
        batches = [(self._rows(batch), batch.sketches) for batch in self._batches]
        rows, sketches = map(np.concatenate, zip(*batches, strict=True))
        # The evidence may come in any order. Every answer is in that of the documents.
        self._order = np.argsort(rows)
        ordered: Array = sketches[self._order]
        return ordered

    def _evidence(
        self, passages: Array, paper: bool, done: Container[str] = ()
    ) -> Iterator[Evidence]:
        """Read the documents, but for those that are done."""
        link = partial(evidence_of, self.knowledge, passages=passages, paper=paper)
        if self._prose is not None and not done:
            return in_stream(link, self._prose, 2 * thread_count())
        rest = in_batches(d for some in self._documents for d in some if d.id not in done)
        return in_stream(
            lambda some: link(ProseBatch.of(self.knowledge, some)), rest, 2 * thread_count()
        )

    def mark_copies(self, is_copy: Array) -> None:
        self._is_copy = is_copy[self.before :]

    def count_names(self) -> NameCensus:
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
        self.vocabulary = vocabulary
        self.corpus = vocabulary.encode(self._originals()).take(self._order)
        return ShardSize(
            documents=len(self.corpus.word_offsets) - 1,
            mentions=len(self.corpus.candidate_offsets) - 1,
            words=len(self.corpus.words),
            filled=int(np.count_nonzero(np.diff(self.corpus.word_offsets))),
        )

    def sample(self, every: int) -> sparse.csr_array:
        """Counts of words and entities in every so many of the corpus's documents."""
        return self._terms(np.arange(-self.before % every, len(self._order), every))

    def terms(self, documents: Array) -> sparse.csr_array:
        """Counts of words and entities in those of the corpus's documents that are here."""
        rows = documents - self.before
        return self._terms(rows[(rows >= 0) & (rows < len(self._order))])

    def _terms(self, rows: Array) -> sparse.csr_array:
        return self.vocabulary.terms(self.corpus.take(rows))

    def prepare(
        self, taxonomy: Taxonomy, priors: Priors, seed: int, places: dict[int, Place]
    ) -> None:
        self.chain = Chain(self.corpus, taxonomy, priors, seed, places[self.before])

    def start(self, clusters: Clusters | None) -> Counts:
        """Start each document in its nearest cluster or, without clusters, in topics by turns."""
        size, topics = len(self.corpus.word_offsets) - 1, self.chain.priors.topics
        if clusters is None:
            turns = np.random.default_rng(self.chain.seed).integers(topics, size=self.before + size)
            return self.start_in(turns)

        groups = np.array_split(np.arange(size), size // _DOCUMENTS_A_GROUP + 1)
        nearest = in_parallel(lambda rows: clusters.nearest(self._terms(rows)), groups)
        return self.chain.start(np.concatenate(nearest))

    def start_in(self, topics: Array) -> Counts:
        """Start each of the corpus's documents in a given topic."""
        return self.chain.start(topics[self.before : self.before + len(self._order)])

    def sweep(self, counts: Counts, number: int) -> Counts:
        return self.chain.sweep(counts, number)

    def word_counts(self) -> sparse.csr_array:
        return self.chain.word_counts()

    def snapshot(self) -> Assignments:
        return self.chain.state

    def restore(self, whole: Assignments) -> Counts:
        return self.chain.restore(whole)

    def end_chain(self) -> None:
        del self.chain, self.corpus

    def annotate(self, model: Model) -> list[Result]:
        """Find each document's results under a finished model."""
        work = partial(annotate, self.knowledge, model)
        results = list(chain.from_iterable(in_stream(work, self._batches, _BATCHES_AT_ONCE)))
        return [results[at] for at in self._order]

    def topic_weights(self, model: Model) -> Array:
        """Documents by topics."""

        def work(evidence: Evidence) -> Array:
            return topic_weights(model.posterior, model.batch(evidence))

        return np.vstack(list(in_stream(work, self._batches, _BATCHES_AT_ONCE)))[self._order]

    def main_topics(self, model: Model) -> Array:
        """Each document's, as a row of the model."""
        rows: Array = self.topic_weights(model).argmax(axis=1)
        return rows

    def _rows(self, batch: Evidence) -> Array:
        return np.array([self._places[identifier] for identifier in batch.ids], int)

    def _originals(self) -> Iterator[Evidence]:
        """The evidence, with copies left empty so that their text counts once."""
        return (batch.without(self._is_copy[self._rows(batch)]) for batch in self._batches)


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
