"""Choose a server, the user's own or the managed one, and open its graph."""

import os
from functools import partial
from pathlib import Path

import neo4j
from neo4j.exceptions import ConfigurationError

from topicwalk import settings
from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.graph import Graph, has_failed_to_write
from topicwalk.graph_schema.schema import ensure_schema
from topicwalk.server.managed import ManagedServer


def open_graph(
    uri: str | None = None,
    username: str | None = None,
    password: str | None = None,
    database: str | None = None,
    home: Path | None = None,
) -> Graph:
    """Arguments win over NEO4J_* variables. A `home` without a `uri` means its managed server."""
    uri = uri or (None if home else os.environ.get("NEO4J_URI"))
    home = home or settings.home()
    managed = not uri
    if uri:
        settings.refuse_login_in(uri, "The Neo4j address", "NEO4J_USERNAME and NEO4J_PASSWORD")
        username = username or os.environ.get("NEO4J_USERNAME") or "neo4j"
        password = password or os.environ.get("NEO4J_PASSWORD")
        database = database or os.environ.get("NEO4J_DATABASE") or None
    else:
        address = ManagedServer(home).start()
        uri, username, password = address.bolt, address.username, address.password
        database = "neo4j"
    open_driver = partial(
        neo4j.GraphDatabase.driver,
        uri,
        auth=(username, password) if password else None,
        connection_timeout=10,
        notifications_min_severity="OFF",
        telemetry_disabled=True,
    )
    try:
        graph = Graph(open_driver, database, uri=uri, home=home, managed=managed)
    except (ConfigurationError, ValueError) as error:
        raise DatabaseError(f"The Neo4j address is not valid: {error}") from error
    try:
        ensure_schema(graph)
    except BaseException as error:
        graph.close()
        if managed and has_failed_to_write(error.__cause__):
            ManagedServer(home).stop()
            return open_graph(home=home)
        raise
    return graph
