"""The steps that every job on a whole corpus shares: pull it, and publish a model's results."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from topicwalk.console import progress
from topicwalk.inference.conceptualize import update_concepts
from topicwalk.inference.machines import Machines, ThisMachine
from topicwalk.inference.short_texts import subjects
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.lgsa.taxonomy import Filing
from topicwalk.models.linking.evidence import Evidence
from topicwalk.models.naming.topics import Name, describe
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.spill import Spilled
from topicwalk.numeric.teams import Team
from topicwalk.numeric.threads import meanwhile
from topicwalk.store.copies import write_copies
from topicwalk.store.documents import Fingerprints, document_ages, document_ids, pull_documents
from topicwalk.store.history import sweep_steps
from topicwalk.store.publishing import Fit, Handover, publish_fit, write_entities
from topicwalk.store.readings import Readings
from topicwalk.store.subgraph import Subgraph


class StoredShard(Shard):
    """A shard of stored documents, which remembers the titles and texts that it was made from."""

    def __init__(
        self, subgraph: Subgraph, ids: Sequence[str], before: int, *, corpus: str, is_local: bool
    ) -> None:
        self._subgraph, self._corpus, self._is_local = subgraph, corpus, is_local
        self._seen: Fingerprints = {}
        documents = pull_documents(subgraph.graph, corpus, ids, self._seen)
        super().__init__(subgraph, documents, subgraph.graph.home, before)

    def seen(self) -> Fingerprints:
        return self._seen

    def _evidence(
        self, passages: Array, paper: bool, done: Container[str] = ()
    ) -> Iterator[Evidence]:
        """On the command's own machine, evidence is kept for the next job."""
        if not self._is_local:
            return super()._evidence(passages, paper)
        graph, revision = self._subgraph.graph, self._subgraph.revision
        readings = Readings(graph, self._corpus, revision, passages, paper)
        kept = Spilled(readings.load(self._seen), self.folder)
        done = {identifier for batch in kept for identifier in batch.ids}
        fresh = Spilled(super()._evidence(passages, paper, done), self.folder)
        if len(done) < len(self._places):
            readings.save(chain(kept, fresh), self._seen)
        return chain(kept, fresh)


class Pulled(NamedTuple):
    """A corpus on the machines that work on it."""

    subgraph: Subgraph
    corpus: str
    ids: list[str]
    ages: Array
    seen: Fingerprints
    shards: Team[StoredShard]

    @classmethod
    def of(cls, subgraph: Subgraph, corpus: str, machines: Machines) -> "Pulled":
        """Each machine takes a run of the documents, and keeps it."""
        ids, is_local = document_ids(subgraph.graph, corpus), isinstance(machines, ThisMachine)
        shards = machines.share_out(partial(StoredShard, corpus=corpus, is_local=is_local), ids)
        seen = dict(item for part in shards.each(StoredShard.seen) for item in part.items())
        return cls(subgraph, corpus, ids, document_ages(subgraph.graph, corpus, ids), seen, shards)

    def keys(self) -> Array:
        """For each document, a number that stands for its title and text."""
        starts = (self.seen.get(identifier, bytes(8))[:8] for identifier in self.ids)
        return np.frombuffer(b"".join(starts), "<u8")

    def apply(
        self, model: Model, filing: Filing, originals: Array, kept: Mapping[int, Name]
    ) -> Fit:
        """Find every document's results, write its entities, and describe the topics by them."""
        with progress("Finding each document's topics"):
            results = [
                result for part in self.shards.each(Shard.annotate, model) for result in part
            ]
        graph, is_original = self.subgraph.graph, originals == np.arange(len(originals))
        pull = partial(pull_documents, graph, self.corpus)
        spans = partial(subjects, self.subgraph)
        naming = meanwhile(
            describe, self.subgraph, model, filing, results, is_original, pull, kept, spans
        )
        update_concepts(graph, self.corpus)  # First, since it clears what clients have rewritten.
        write_entities(graph, self.corpus, results, self.seen, paper=model.is_paper)
        with progress("Naming topics"):
            description = naming.result()
        return Fit(model, description, results, self.seen, self.subgraph.revision)

    def publish(self, fit: Fit, originals: Array, handover: Handover) -> None:
        graph, corpus, ids = self.subgraph.graph, self.corpus, self.ids
        copies = {ids[at]: ids[original] for at, original in enumerate(originals) if original != at}
        write_copies(graph, corpus, copies, self.seen)
        sweep_steps(graph, corpus)
        publish_fit(graph, corpus, fit, handover)
        sweep_steps(graph, corpus)
