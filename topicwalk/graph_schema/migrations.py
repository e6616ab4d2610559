"""Bring a graph of an earlier format up to date, in steps that can be repeated."""

from collections.abc import Callable

from topicwalk.console import progress, say
from topicwalk.graph_schema.graph import Graph

_ROWS = 5000  # in a transaction
# The new version comes first, so that no earlier release reads a graph that is half migrated.
_BEGIN = """
MATCH (f:TwFormat) WHERE f.version < $version OR f.migrating_from IS NOT NULL
SET f.migrating_from = coalesce(f.migrating_from, f.version), f.version = $version
RETURN f.migrating_from
"""
_MOVE_PAGE = """
MERGE (p:TwPage {title: e.title}) SET p.words = e.words, p.names = e.names
SET e.source = CASE WHEN e.user AND e.load IS NULL THEN 'user' ELSE 'wikipedia' END
REMOVE e.words, e.names, e.links, e.load
"""


def migrate(graph: Graph, version: int, create_schema: Callable[[Graph], None]) -> None:
    """Migrate to this version, or finish a migration that was interrupted."""
    with graph.exclusively("format", "the migration of this graph"):
        for (earlier,) in graph.write(_BEGIN, version=version):
            say(f"Migrating the graph from format {earlier} to {version}. This happens once.")
            with progress("Migrating"):
                create_schema(graph)
                for step in _STEPS[earlier - 1 :]:
                    step(graph)
            graph.write("MATCH (f:TwFormat) REMOVE f.migrating_from")


def _from_format_1(graph: Graph) -> None:
    """Move packed bags to nodes of their own, and drop the load stamps and the bags of links."""
    graph.write("DROP INDEX topicwalk_Document_id IF EXISTS")
    graph.for_each("MATCH (e:TwEntity) WHERE e.source IS NULL", "e", _MOVE_PAGE, _ROWS)
    for label in ("TwCategory", "TwName"):
        graph.for_each(f"MATCH (n:{label}) WHERE n.load IS NOT NULL", "n", "REMOVE n.load", _ROWS)


# Format 2 needs only the new schema. Its fits get their themes in `inference/upgrade.py`.
_STEPS = [_from_format_1]
