"""Which graph the API's functions use, and Cypher on it."""

import atexit
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.connection import open_graph
from topicwalk.graph_schema.graph import Graph

_chosen: ContextVar[Graph | None] = ContextVar("graph", default=None)


@contextmanager
def connect(
    uri: str | None = None,
    *,
    username: str | None = None,
    password: str | None = None,
    database: str | None = None,
    home: str | Path | None = None,
) -> Iterator[Graph]:
    """Use another server, or another home's managed server, within a `with` block."""
    graph = open_graph(
        uri, username, password, database, Path(home).expanduser().resolve() if home else None
    )
    token = _chosen.set(graph)
    try:
        yield graph
    finally:
        _chosen.reset(token)
        graph.close()


def current_graph() -> Graph:
    """The graph of the enclosing `connect`, or else the one that the environment selects."""
    return _chosen.get() or _default_graph()


def query(
    cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False
) -> pd.DataFrame:
    """Run any Cypher. It may change the graph only with `write=True`."""
    graph = current_graph()
    try:
        with graph.session("WRITE" if write else "READ") as session:
            result = session.run(cypher, dict(parameters or {}))
            return pd.DataFrame(result.data(), columns=list(result.keys()))
    except DatabaseError as error:
        if getattr(error.__cause__, "code", "") == "Neo.ClientError.Statement.AccessMode":
            raise DatabaseError("This query changes the graph. Allow that with --write.") from error
        raise


@cache
def _default_graph() -> Graph:
    graph = open_graph()
    atexit.register(graph.close)
    return graph
