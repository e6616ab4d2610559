"""Run a worker, and see how much is left for workers to do."""

from threading import Event

import pandas as pd

from topicwalk.api.connection import current_graph
from topicwalk.errors import InputError
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.store.corpora import STATUS_COLUMNS, count_documents


def worker(
    corpus: str | None = None,
    *,
    once: bool = False,
    lease_seconds: float = 60,
    threads: int | None = None,
    stop: Event | None = None,
) -> None:
    """Give waiting documents, of one corpus or of all, their topics, key entities and concepts.

    It runs until `stop` is set or, with `once`, until no document waits. A batch that is not
    finished within `lease_seconds` is offered to other workers.
    """
    from topicwalk.inference.worker import Worker
    from topicwalk.numeric.threads import use_threads

    if not lease_seconds > 0:
        raise InputError(f"lease_seconds must be above 0, not {lease_seconds}.")
    graph = current_graph()
    job = Worker(graph, corpus and choose_corpus(graph, corpus), lease_seconds)
    with use_threads(threads):
        (job.drain if once else job.serve)(stop or Event())


def status(corpus: str | None = None) -> pd.DataFrame:
    """Count each corpus's documents: done, waiting, leased, failed and outdated."""
    graph = current_graph()
    return pd.DataFrame(
        count_documents(graph, corpus and choose_corpus(graph, corpus)), columns=STATUS_COLUMNS
    )
