"""The queue that workers share, kept on the documents themselves.

`tw_due` is the time on the server's clock from which a worker may take a document, and a lease
moves it into the future. Leases only save work: what keeps a result right is that it is written
under the model's lock, and only to a document whose text is unchanged.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.numeric.batches import batched
from topicwalk.store.consistency import hold_model
from topicwalk.store.documents import fingerprint
from topicwalk.store.stale import EACH_ELEMENT, clear_results, clear_rewritten

DOCUMENTS_A_LEASE = 200
# A document that kills its worker must not take others down with it, nor do so for ever.
_ATTEMPTS_IN_COMPANY, MOST_ATTEMPTS = 2, 5

QUEUES = """
MATCH (c:TwCorpus) WHERE $corpus IS NULL OR c.name = $corpus
MATCH (a:TwArrays {name: $prefix + c.name})
WITH c.name AS name, a.digest AS digest
RETURN name, digest,
       EXISTS { MATCH (d:TwDocument {corpus: name}) WHERE d.tw_due <= timestamp() },
       NOT EXISTS { MATCH (d:TwDocument {corpus: name}) WHERE d.tw_due >= 0 }
"""
_DUE = "MATCH (d:TwDocument {corpus: $corpus}) WHERE d.tw_due <= timestamp()"
_UNQUEUED = "d.tw_due IS NULL AND NOT coalesce(d.model = $digest, false)"


class Lease(NamedTuple):
    """A taken document. Its properties are as some client wrote them."""

    element: str
    attempts: int  # with this one
    id: Any
    title: Any
    text: Any


class Queue(NamedTuple):
    corpus: str
    digest: str  # of its model
    due: bool  # whether a document can be taken now
    empty: bool  # whether none is queued or leased


def look_at_queues(graph: Graph, corpus: str | None) -> list[Queue]:
    """Describe the queue of this fitted corpus, or of each, by two index seeks."""
    with graph.session() as session:  # Not retried: the worker does its own waiting.
        rows = session.run(QUEUES, corpus=corpus, prefix=model_name(""))
        return [Queue(*row) for row in rows]


def queue_waiting(graph: Graph, corpus: str, digest: str) -> None:
    """Scan the corpus for documents that lack this model's results although nobody queued them."""

    def enqueue(tx: Transaction, elements: list[str]) -> None:
        if hold_model(tx, corpus) == digest:
            statement = f"{EACH_ELEMENT} AND {_UNQUEUED} SET d.tw_due = 1"
            tx.run(statement, elements=elements, digest=digest).consume()

    found = graph.value(
        f"MATCH (d:TwDocument {{corpus: $corpus}}) WHERE {_UNQUEUED} RETURN collect(elementId(d))",
        corpus=corpus,
        digest=digest,
    )
    for batch in batched(found, 10_000):
        graph.transaction(partial(enqueue, elements=batch))


def take_leases(tx: Transaction, corpus: str, seconds: float) -> list[Lease]:
    """Lease a batch of due documents, or just one if all of them have been tried before."""
    hold_model(tx, corpus)  # Workers take turns here, so no two take one document.
    due = tx.run(
        f"{_DUE} RETURN elementId(d), coalesce(d.tw_attempts, 0) LIMIT $most",
        corpus=corpus,
        most=DOCUMENTS_A_LEASE,
    ).values()
    clear_rewritten(tx, [element for element, _ in due])
    trusted = [element for element, attempts in due if attempts < _ATTEMPTS_IN_COMPANY]
    rows = tx.run(
        f"""{EACH_ELEMENT}
        SET d.tw_due = timestamp() + $duration, d.tw_attempts = coalesce(d.tw_attempts, 0) + 1
        RETURN element, d.tw_attempts, d.id, d.title, d.text""",
        elements=trusted or [element for element, _ in due[:1]],
        duration=round(1000 * seconds),
    )
    return [Lease(*row) for row in rows]


def release_leases(tx: Transaction, leases: Sequence[Lease], *, done: bool) -> set[str]:
    """End leases, and lock their documents. Returns the elements whose results may be written.

    Those are not finished by another worker, and read as when they were taken. Changed documents,
    and all unless `done`, go back into the queue.
    """
    rows = tx.run(
        f"""{EACH_ELEMENT} SET d.tw_due = d.tw_due WITH element, d WHERE d.tw_due IS NOT NULL
        RETURN element, d.id, d.title, d.text""",
        elements=[lease.element for lease in leases],
    ).values()
    taken = {lease.element: fingerprint(lease.id, lease.title, lease.text) for lease in leases}
    finished = {element for element, *now in rows if done and fingerprint(*now) == taken[element]}
    tx.run(
        f"""{EACH_ELEMENT} SET d.tw_attempts = null,
        d.tw_due = CASE WHEN element IN $finished THEN null ELSE 0 END""",
        elements=[row[0] for row in rows],
        finished=list(finished),
    ).consume()
    return finished


def mark_failed(tx: Transaction, element: str, digest: str, reason: str) -> None:
    """Record an error. The document waits no more, until it is changed or the corpus refitted."""
    clear_results(tx, [element], concepts=True)
    tx.run(
        f"{EACH_ELEMENT} SET d.model = $digest, d.error = $reason",
        elements=[element],
        digest=digest,
        reason=reason,
    ).consume()
