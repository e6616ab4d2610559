"""A worker: it gives waiting documents their topics, key entities and concepts."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from threading import Event
from typing import NamedTuple

from topicwalk.console import say
from topicwalk.errors import DatabaseError, InputError, NotFoundError
from topicwalk.graph_schema.connection import open_graph
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.inference.compile_concepts import concept_model
from topicwalk.inference.conceptualize import document_concepts
from topicwalk.inference.infer import infer_documents
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result
from topicwalk.server.managed import ManagedServer
from topicwalk.store.concepts import Weighted, write_concepts
from topicwalk.store.consistency import hold_model
from topicwalk.store.corpora import read_choices
from topicwalk.store.documents import as_document
from topicwalk.store.models import load_model
from topicwalk.store.queue import (
    MOST_ATTEMPTS,
    Lease,
    Queue,
    look_at_queues,
    mark_failed,
    queue_waiting,
    release_leases,
    take_leases,
)
from topicwalk.store.results import write_results
from topicwalk.store.subgraph import Subgraph

_POLL_SECONDS = 1.0
_REST_AFTER_SCAN = 100  # times its length, so scans take a hundredth of a worker's time
# These are no document's fault: the server is away, the base is being loaded, the disk is full.
_OUTAGES = (DatabaseError, NotFoundError, OSError)


class Outcome(NamedTuple):
    result: Result
    concepts: Weighted


class Worker:
    def __init__(self, graph: Graph, corpus: str | None, lease_seconds: float) -> None:
        self.graph, self.corpus, self.lease_seconds = graph, corpus, lease_seconds
        self._models: dict[str, tuple[str, Model]] = {}
        self._next_scans: dict[tuple[str, str], float] = {}

    def serve(self, stop: Event) -> None:
        """Work until `stop` is set, and sit out every outage."""
        trouble = ""
        while not stop.is_set():
            try:
                if trouble and self.graph.managed:
                    self._revive_server()
                busy = any(queue.due for queue in self._round(stop))
                if trouble:
                    say("Working again.")
                trouble = ""
            except _OUTAGES as error:
                if str(error) != trouble:
                    say(f"The worker waits and will try again. {error}")
                busy, trouble = False, str(error)
            if not busy:
                stop.wait(_POLL_SECONDS)

    def drain(self, stop: Event) -> None:
        """Work until no document waits, also none that another worker has leased."""
        while not stop.is_set():
            queues = self._round(stop)
            if all(queue.empty for queue in queues):
                return
            if not any(queue.due for queue in queues):
                stop.wait(_POLL_SECONDS)

    def _round(self, stop: Event) -> list[Queue]:
        """One batch of each corpus, so that none starves another. Returns the queues as found."""
        for queue in look_at_queues(self.graph, self.corpus):
            self._scan_now_and_then(queue)
        queues = look_at_queues(self.graph, self.corpus)
        for queue in queues:
            if queue.due and not stop.is_set():
                self._work(queue)
        return queues

    def _scan_now_and_then(self, queue: Queue) -> None:
        key, began = (queue.corpus, queue.digest), time.monotonic()
        if began >= self._next_scans.get(key, began):
            queue_waiting(self.graph, *key)
            self._next_scans[key] = began + _REST_AFTER_SCAN * (time.monotonic() - began)

    def _work(self, queue: Queue) -> None:
        graph, corpus = self.graph, queue.corpus
        if corpus not in self._models or self._models[corpus][0] != queue.digest:
            self._models[corpus] = load_model(graph, corpus)
        digest, model = self._models[corpus]
        # Fresh for each batch: the base may have changed, and a subgraph only grows.
        subgraph, concepts = Subgraph(graph), concept_model(graph)
        choices = read_choices(graph, corpus)

        def analyse(batch: Sequence[Lease]) -> list[Outcome]:
            if any(lease.attempts > MOST_ATTEMPTS for lease in batch):
                raise InputError(f"{MOST_ATTEMPTS} attempts on it ended without a result.")
            documents = [as_document(lease.id, lease.title, lease.text) for lease in batch]
            results = infer_documents(subgraph, model, documents)
            weighted = document_concepts(concepts, documents, choices)
            return list(map(Outcome, results, weighted))

        if taken := graph.transaction(lambda tx: take_leases(tx, corpus, self.lease_seconds)):
            outcomes = _isolating_failures(analyse, taken)
            done, failed = graph.transaction(partial(_write, corpus, digest, taken, outcomes))
            say(f"Corpus {corpus!r}: {done} done, {failed} failed.")

    def _revive_server(self) -> None:
        """Start the managed server after a crash, but not after `db stop`."""
        server = ManagedServer(self.graph.home)
        with server.locked():
            if not server.process() and server.stopped_cleanly():
                return
        reopened = open_graph(home=server.home)
        if reopened.uri == self.graph.uri:
            reopened.close()
        else:  # Its port was taken meanwhile.
            self.graph = reopened


def _isolating_failures(
    analyse: Callable[[Sequence[Lease]], list[Outcome]], batch: Sequence[Lease]
) -> list[Outcome | str]:
    """Each document's outcome, or the reason why it has none. A failing batch is halved."""
    try:
        return [*analyse(batch)]
    except _OUTAGES:
        raise
    except Exception as error:
        if len(batch) == 1:
            return [str(error) if isinstance(error, InputError) else repr(error)]
    halves = batch[: len(batch) // 2], batch[len(batch) // 2 :]
    return [outcome for half in halves for outcome in _isolating_failures(analyse, half)]


def _write(
    corpus: str,
    digest: str,
    taken: Sequence[Lease],
    outcomes: Sequence[Outcome | str],
    tx: Transaction,
) -> tuple[int, int]:
    """Write a batch and end its leases, all or nothing. Counts the documents done and failed."""
    finished = release_leases(tx, taken, done=hold_model(tx, corpus) == digest)
    good = []
    for lease, outcome in zip(taken, outcomes, strict=True):
        if lease.element not in finished:
            continue
        if isinstance(outcome, str):
            mark_failed(tx, lease.element, digest, outcome)
        else:
            good.append(outcome)
    write_results(tx, corpus, digest, [outcome.result for outcome in good])
    write_concepts(
        tx, corpus, [outcome.result.id for outcome in good], [outcome.concepts for outcome in good]
    )
    return len(good), len(finished) - len(good)
