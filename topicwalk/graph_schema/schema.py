"""Constraints, indexes and the format version.

Every node has a marker label, such as TwDocument, beside its public one, such as Document.
topicwalk's constraints, reads and deletes name the marker, so other tools' nodes are left alone.
"""

from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.graph import Graph
from topicwalk.graph_schema.migrations import migrate

FORMAT_VERSION = 3
OLDEST_SERVER = (5, 23)  # The first with CALL (variable) { ... }.

_UNIQUE = [
    ("TwFormat", "name"),
    ("TwArrays", "name"),
    ("TwChunk", "name", "digest", "part"),
    ("TwBase", "name"),
    ("TwCategory", "title"),
    ("TwEntity", "title"),
    ("TwPage", "title"),
    ("TwName", "key"),
    ("TwBlock", "key", "entity"),
    ("TwTerm", "text"),
    ("TwConcept", "name"),
    ("TwCorpus", "name"),
    ("TwDocument", "corpus", "id"),
    ("TwTopic", "corpus", "number"),
    ("TwTheme", "corpus", "number"),
]
_INDEXED = [
    ("TwChunk", "name"),
    ("TwDocument", "corpus"),
    ("TwDocument", "corpus", "tw_due"),  # the workers' queue
    ("TwTopic", "corpus"),
    ("TwTheme", "corpus"),
    # For users' queries, which name the public labels.
    ("Category", "title"),
    ("Entity", "title"),
    ("Name", "text"),
    ("Term", "text"),
    ("Concept", "name"),
    ("Document", "corpus"),
    ("Document", "date"),
    ("Topic", "corpus"),
    ("Theme", "corpus"),
]


# A range index here would stand in the way of other tools' constraints on their own documents.
_TEXT_INDEXED = [("Document", "id")]


def ensure_schema(graph: Graph) -> None:
    """Prepare a new graph, migrate an older one, and refuse a newer one before any write."""
    with graph.session() as session:  # Not retried, so a wrong address fails at once.
        result = session.run("MATCH (f:TwFormat) RETURN f.version, f.migrating_from")
        formats = result.values()
        server = result.consume().server
    versions = [version for version, _ in formats]
    if versions and versions[0] > FORMAT_VERSION:
        raise DatabaseError(
            f"The graph at {graph.uri} has format version {versions[0]}, and this topicwalk reads "
            f"versions up to {FORMAT_VERSION}. Upgrade topicwalk. Nothing was changed."
        )
    if versions:
        if formats[0] != [FORMAT_VERSION, None]:
            migrate(graph, FORMAT_VERSION, create_schema)
        return
    release = server.agent.partition("/")[2].partition("-")[0].split(".")[:2]
    if all(map(str.isdigit, release)) and tuple(map(int, release)) < OLDEST_SERVER:
        raise DatabaseError(f"{graph.uri} runs {server.agent}. topicwalk needs 5.23 or later.")
    create_schema(graph)
    graph.write(
        "MERGE (f:TwFormat {name: 'topicwalk'}) ON CREATE SET f.version = $version",
        version=FORMAT_VERSION,
    )


def create_schema(graph: Graph) -> None:
    statements = [
        *(
            f"CREATE CONSTRAINT {_target(*key)} REQUIRE {_columns(*key)} IS UNIQUE"
            for key in _UNIQUE
        ),
        *(f"CREATE INDEX {_target(*key)} ON {_columns(*key)}" for key in _INDEXED),
        *(
            f"CREATE TEXT INDEX {_target(*key, 'text')} ON {_columns(*key)}"
            for key in _TEXT_INDEXED
        ),
    ]
    graph.transaction(lambda tx: [tx.run(statement).consume() for statement in statements])
    graph.write("CALL db.awaitIndexes(3600)")


def _target(label: str, *properties: str) -> str:
    return f"topicwalk_{label}_{'_'.join(properties)} IF NOT EXISTS FOR (n:{label})"


def _columns(label: str, *properties: str) -> str:
    return "(" + ", ".join(f"n.{name}" for name in properties) + ")"
