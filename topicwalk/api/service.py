"""Run a worker, and see how much is left for workers to do."""

from threading import Event

import pandas as pd

from topicwalk.api.connection import current_graph
from topicwalk.api.database import query
from topicwalk.errors import InputError
from topicwalk.graph_schema.corpora import choose_corpus, model_name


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
    from topicwalk.compiled import use_threads  # `status` should not wait for numba.
    from topicwalk.inference.service import Worker

    if not lease_seconds > 0:
        raise InputError(f"lease_seconds must be above 0, not {lease_seconds}.")
    graph = current_graph()
    own = Worker(graph, corpus and choose_corpus(graph, corpus), lease_seconds)
    with use_threads(threads):
        (own.drain if once else own.serve)(stop or Event())


def status(corpus: str | None = None) -> pd.DataFrame:
    """Count each corpus's documents: done, waiting, leased, failed and outdated."""
    return query(
        """
        MATCH (c:TwCorpus) WHERE $corpus IS NULL OR c.name = $corpus
        OPTIONAL MATCH (a:TwArrays {name: $prefix + c.name})
        OPTIONAL MATCH (d:TwDocument {corpus: c.name})
        OPTIONAL MATCH (b:TwBase {name: 'wikipedia'})
        WITH c.name AS corpus, a IS NOT NULL AS fitted, CASE
            WHEN d IS NULL THEN null
            WHEN d.tw_due > timestamp() THEN 'leased'
            WHEN NOT coalesce(d.model = a.digest, false) THEN 'waiting'
            WHEN d.error IS NOT NULL AND d.tw_due IS NOT NULL THEN 'waiting'
            WHEN d.error IS NOT NULL THEN 'failed'
            WHEN coalesce(a.revision, 0) <> coalesce(b.revision, 0) THEN 'outdated'
            ELSE 'done' END AS state
        RETURN corpus, fitted, count(state) AS documents,
            count(CASE state WHEN 'done' THEN 1 END) AS done,
            count(CASE state WHEN 'waiting' THEN 1 END) AS waiting,
            count(CASE state WHEN 'leased' THEN 1 END) AS leased,
            count(CASE state WHEN 'failed' THEN 1 END) AS failed,
            count(CASE state WHEN 'outdated' THEN 1 END) AS outdated
        ORDER BY corpus
        """,
        {"corpus": corpus and choose_corpus(current_graph(), corpus), "prefix": model_name("")},
    )
