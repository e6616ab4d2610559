"""Make commands take turns, on any number of machines.

A lock is a node that is never committed, so the server frees it when its holder dies. Take them in
this order: the base, a corpus's model, its documents, the concepts. None can be taken twice.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from threading import Timer

from neo4j.exceptions import DriverError, Neo4jError

from topicwalk.console import say
from topicwalk.graph_schema.graph import Graph

_QUIET_SECONDS = 2.0  # A shorter wait is not worth a message.


def base_lock(graph: Graph) -> AbstractContextManager[None]:
    """Held while Wikipedia or users' corrections are written."""
    return _lock(graph, "base", "the knowledge base")


def model_lock(graph: Graph, corpus: str) -> AbstractContextManager[None]:
    """Held for a whole fit, and by whatever would pull the ground from under one."""
    return _lock(graph, f"model/{corpus}", f"the model of {corpus!r}")


def documents_lock(graph: Graph, corpus: str) -> AbstractContextManager[None]:
    """Held from comparing an input with the stored documents until it is written."""
    return _lock(graph, f"documents/{corpus}", f"the documents of {corpus!r}")


def concepts_lock(graph: Graph) -> AbstractContextManager[None]:
    """Held while terms and concepts are written."""
    return _lock(graph, "concepts", "the concepts")


@contextmanager
def _lock(graph: Graph, name: str, subject: str) -> Iterator[None]:
    notice = Timer(_QUIET_SECONDS, say, [f"Waiting for another command to finish with {subject}."])
    with graph.session() as session:
        transaction = session.begin_transaction(timeout=0)
        try:
            notice.start()
            transaction.run("MERGE (:TwArrays {name: $name})", name=f"lock/{name}").consume()
            notice.cancel()
            yield
        finally:
            notice.cancel()
            with suppress(DriverError, Neo4jError):  # A lost connection has freed it already.
                transaction.close()
