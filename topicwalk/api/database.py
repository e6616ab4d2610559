"""Cypher on the current graph."""

import re
from collections.abc import Mapping
from typing import Any

import pandas as pd

from topicwalk.api.connection import current_graph
from topicwalk.errors import DatabaseError, NotFoundError
from topicwalk.explore.library import library, plain
from topicwalk.explore.read_only import require_read_only
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.store.stale import discard_stale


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
            discard_stale(graph, parameters["corpus"])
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
    if write:
        discard_stale(graph, None)
    # A column with gaps stays as it is, or its whole numbers would become floats.
    return frame.astype(frame.dropna(axis="columns").infer_objects().dtypes.to_dict())


def queries() -> pd.DataFrame:
    """The library of named queries."""
    return pd.DataFrame(
        {**named._asdict(), "parameters": named.parameters} for named in library().values()
    )
