"""Which graph the API's functions use, in any thread or child process."""

import atexit
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from neo4j.exceptions import DriverError

from topicwalk import settings
from topicwalk.api import blocks
from topicwalk.api.blocks import Block, Place
from topicwalk.graph_schema.connection import open_graph
from topicwalk.graph_schema.graph import Graph

_VARIABLES = ("NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD", "NEO4J_DATABASE")

_enclosing: ContextVar[Block | None] = ContextVar("block", default=None)
_kept: dict[tuple[object, ...], Graph] = {}


@contextmanager
def connect(
    uri: str | None = None,
    *,
    username: str | None = None,
    password: str | None = None,
    database: str | None = None,
    home: str | Path | None = None,
) -> Iterator[Graph]:
    """Use another server, or another home's managed server, within a `with` block.

    So do the threads and child processes that the main thread starts there. Where it is unclear
    which graph one of them means, its calls fail until it has a `connect` of its own.
    """
    place = Place(uri, username, database, str(Path(home).expanduser().resolve()) if home else None)
    graph = _open(place, password)
    try:
        with blocks.announced(place, graph) as block:
            token = _enclosing.set(block)
            try:
                yield graph
            finally:
                _enclosing.reset(token)
    finally:
        graph.close()


def current_graph() -> Graph:
    """The graph of the enclosing `connect`, or else the one that the environment selects."""
    meant = blocks.meant_here(_enclosing.get())
    return meant if isinstance(meant, Graph) else _kept_graph(meant)


def _kept_graph(place: Place) -> Graph:
    """One connection serves all calls, until the environment selects another graph."""
    key = (place, settings.home(), *map(os.environ.get, _VARIABLES))
    graph = _kept.get(key)
    if graph is None or (graph.managed and not _answers(graph)):
        graph = _kept[key] = _open(place, None)
        atexit.register(graph.close)
    return graph


def _answers(graph: Graph) -> bool:
    """In a long session, the managed server may have been stopped or restarted meanwhile."""
    try:
        graph.driver.verify_connectivity()
    except DriverError:
        return False
    return True


def _open(place: Place, password: str | None) -> Graph:
    home = Path(place.home) if place.home else None
    return open_graph(place.uri, place.username, password, place.database, home)
