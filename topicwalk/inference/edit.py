"""Change a corpus's model, and let every document's results follow."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property

import numpy as np
from scipy import sparse

from topicwalk.console import progress
from topicwalk.errors import InputError, NotFoundError
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.inference.fit import options_of
from topicwalk.inference.machines import ThisMachine
from topicwalk.inference.short_texts import embedder
from topicwalk.inference.stored import Pulled
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.lgsa import editing
from topicwalk.models.lgsa.fitting import read_for_model
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.naming.topics import Name
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.threads import meanwhile
from topicwalk.store.corpora import read_choices
from topicwalk.store.history import end_steps, keep_step, last_step
from topicwalk.store.locks import model_lock
from topicwalk.store.models import load_model
from topicwalk.store.publishing import Handover, current_names
from topicwalk.store.subgraph import Subgraph
from topicwalk.store.topics import read_names


class Reapplying:
    """A corpus as a model reads it, ready for that model or an edit of it to be published."""

    def __init__(self, graph: Graph, corpus: str, model: Model) -> None:
        self._model, subgraph = model, Subgraph(graph)
        options, titles = options_of(read_choices(graph, corpus)), model.vocabulary.titles
        self._view = meanwhile(choose_taxonomy, graph, titles, options.max_depth, options.exclude)
        self.pulled = Pulled.of(subgraph, corpus, ThisMachine(subgraph))
        with progress("Linking names"):
            self._originals = read_for_model(self.pulled.shards, self.pulled.ages, model)

    def terms(self, rows: Array) -> sparse.csr_array:
        """These documents by words and entities. Copies are empty."""
        self.pulled.shards.each(Shard.encode, self._model.vocabulary)
        return self.pulled.shards.each(Shard.terms, rows)[0]

    def publish(
        self,
        model: Model,
        kept: Mapping[int, Name],
        handover: Handover,
        revision: int | None = None,
    ) -> None:
        found = self.pulled.apply(model, self._view.result().filing, self._originals, kept)
        self.pulled.publish(found._replace(revision=revision), self._originals, handover)


class Editor:
    """The edits of one corpus. Each returns the numbers of the topics that it made or changed."""

    def __init__(self, graph: Graph, corpus: str) -> None:
        self._graph, self._corpus = graph, corpus
        self._model, self._names = load_model(graph, corpus)[1], read_names(graph, corpus)

    def merge(self, numbers: Sequence[int]) -> list[int]:
        self._require(numbers)
        if len(set(numbers)) < max(len(numbers), 2):
            raise InputError("Name two or more different topics to merge.")
        first = self._names[numbers[0]]
        chosen = next((self._names[n].label for n in numbers if self._names[n].renamed), None)
        names = {numbers[0]: first._replace(label=chosen, renamed=bool(chosen))}
        edit = f"merge {' '.join(map(str, numbers))}"
        return self._publish(edit, editing.merge(self._model, numbers), names)

    def split(self, number: int, into: int) -> list[int]:
        self._require([number])
        theta, [place] = self._theta(), self._model.places([number])
        rows = np.flatnonzero((theta.argmax(axis=1) == place) & theta.any(axis=1))
        embed = embedder(self._documents.pulled.subgraph, self._model.vocabulary)
        terms = self._documents.terms(rows)
        model = editing.split(self._model, number, into, terms, theta[rows, place], embed)
        whole = self._names[number]
        part = whole._replace(label=None, renamed=False)
        names = dict.fromkeys(range(self._model.issued + 1, model.issued + 1), part)
        return self._publish(
            f"split {number}", model, {number: whole if whole.renamed else part} | names
        )

    def drop(self, number: int) -> list[int]:
        self._require([number])
        if self._model.topics == 1:
            raise InputError("The only topic cannot be dropped.")
        return self._publish(f"drop {number}", editing.drop(self._model, number), {})

    def add(self, label: str, chances: Mapping[str, float]) -> list[int]:
        """`chances` says by id how surely documents are about the new topic."""
        ids = self._documents.pulled.ids
        weights = np.array([chances.get(identifier, 0) for identifier in ids])
        terms = self._documents.terms(np.arange(len(ids)))
        model = editing.add(self._model, terms, self._theta(), weights)
        return self._publish(f"add {label}", model, {model.issued: Name(label, renamed=True)})

    def undo(self) -> str:
        """Returns the edit that was undone. Labels that users chose after it stay."""
        step = last_step(self._graph, self._corpus)

        def handover(tx: Transaction) -> dict[int, str]:
            end_steps(tx, self._corpus, step.number)
            return {
                n: label
                for n, label in current_names(tx, self._corpus).items()
                if label not in taken
            }

        taken = {name.label for name in step.names.values()}
        Reapplying(self._graph, self._corpus, step.model).publish(step.model, step.names, handover)
        return step.edit

    @cached_property
    def _documents(self) -> Reapplying:
        return Reapplying(self._graph, self._corpus, self._model)

    def _theta(self) -> Array:
        return self._documents.pulled.shards.each(Shard.topic_weights, self._model)[0]

    def _require(self, numbers: Sequence[int]) -> None:
        for number in numbers:
            if number not in self._names:
                raise NotFoundError(f"Corpus {self._corpus!r} has no topic {number}.")

    def _publish(self, edit: str, model: Model, changed: dict[int, Name]) -> list[int]:
        def handover(tx: Transaction) -> dict[int, str]:
            keep_step(tx, self._corpus, edit, self._names)
            return current_names(tx, self._corpus)

        self._documents.publish(model, self._names | changed, handover)
        return list(changed)


@contextmanager
def editor(graph: Graph, corpus: str) -> Iterator[Editor]:
    """Wait until no other command is changing the corpus's model."""
    with model_lock(graph, corpus):
        yield Editor(graph, corpus)
