"""Which graph the API's functions use, and Cypher on it."""

import atexit
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd
from neo4j.exceptions import DriverError

from topicwalk.errors import DatabaseError, NotFoundError
from topicwalk.explore.library import library, plain
from topicwalk.explore.read_only import require_read_only
from topicwalk.graph_schema.connection import open_graph
from topicwalk.graph_schema.corpora import choose_corpus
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
    if chosen := _chosen.get():
        return chosen
    if _default_graph().managed:
        try:  # In a long session, the server may have been stopped or restarted meanwhile.
            _default_graph().driver.verify_connectivity()
        except DriverError:
            _default_graph.cache_clear()
    return _default_graph()


def query(
    cypher: str, parameters: Mapping[str, Any] | None = None, *, write: bool = False
) -> pd.DataFrame:
    """Run any Cypher, or one of `queries()` by name. It may change things only with `write`."""
    graph = current_graph()
    parameters = dict(parameters or {})
    if named := library().get(cypher):
        if "corpus" in named.parameters:
            corpus = parameters.get("corpus")
            parameters["corpus"] = choose_corpus(graph, None if corpus is None else str(corpus))
        cypher, parameters = named.cypher, named.check(parameters)
    elif re.fullmatch(r"[\w-]*", cypher):
        raise NotFoundError(f"There is no query {cypher!r}. `topicwalk query` lists them.")
    try:
        with graph.session("WRITE" if write else "READ") as session:
            if not (write or named):
                require_read_only(session, cypher, parameters)
            result = session.run(cypher, parameters)
            rows = [plain(list(row), brief=bool(named)) for row in result]
            frame = pd.DataFrame(rows, columns=list(result.keys()), dtype=object)
    except DatabaseError as error:
        if getattr(error.__cause__, "code", "") == "Neo.ClientError.Statement.AccessMode":
            raise DatabaseError("This query changes the graph. Allow that with --write.") from error
        raise
    # A column with gaps stays as it is, or its whole numbers would become floats.
    return frame.astype(frame.dropna(axis="columns").infer_objects().dtypes.to_dict())


def queries() -> pd.DataFrame:
    """The library of named queries."""
    return pd.DataFrame(
        {**named._asdict(), "parameters": named.parameters} for named in library().values()
    )


@cache
def _default_graph() -> Graph:
    graph = open_graph()
    atexit.register(graph.close)
    return graph
