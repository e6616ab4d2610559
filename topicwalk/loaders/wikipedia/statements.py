"""The Cypher that writes the base. It spares what users added."""

from typing import NamedTuple

from topicwalk.graph_schema.base import Source
from topicwalk.graph_schema.graph import BATCH_ROWS, Graph


class Step(NamedTuple):
    """Statements about one `row`."""

    create: str  # quicker, but only for a graph that has none of these nodes
    update: str
    rows: int = BATCH_ROWS  # in a transaction

    def statement(self, *, fresh: bool) -> str:
        """The statement for a batch. Noting its progress locks the base, so writers take turns.

        MERGE would deadlock without that. CREATE hardly locks before the commit, so it runs ahead.
        """
        note = "MATCH (b:TwBase {name: 'wikipedia'}) SET b.batches = $written"
        if fresh:
            return f"UNWIND $rows AS row {self.create} WITH count(*) AS done {note}"
        return f"{note} WITH b UNWIND $rows AS row {self.update}"


CATEGORIES = Step(
    "CREATE (n:Category:TwCategory) SET n = row",
    "MERGE (n:TwCategory {title: row.title}) SET n:Category, n += row",
)
_FILE = """
    WITH n, row UNWIND row.categories AS title MATCH (c:TwCategory {{title: title}})
    {verb} (n)-[:{kind}]->(c)
"""
_UNFILE = """
    WITH n, row CALL (n, row) {{
        MATCH (n)-[r:{kind}]->(c:TwCategory)
        WHERE NOT c.title IN row.categories AND coalesce(r.user, n.user, c.user) IS NULL DELETE r
    }}
"""
SUBCATEGORIES = Step(
    "MATCH (n:TwCategory {title: row.title})" + _FILE.format(verb="CREATE", kind="SUBCATEGORY_OF"),
    "MATCH (n:TwCategory {title: row.title})"
    + (_UNFILE + _FILE).format(verb="MERGE", kind="SUBCATEGORY_OF"),
)
ENTITIES = Step(
    "CREATE (:TwPage {title: row.node.title, words: row.words, names: row.names}) "
    "CREATE (n:Entity:TwEntity) SET n = row.node" + _FILE.format(verb="CREATE", kind="IN_CATEGORY"),
    "MERGE (p:TwPage {title: row.node.title}) SET p.words = row.words, p.names = row.names "
    "MERGE (n:TwEntity {title: row.node.title}) SET n:Entity, n += row.node REMOVE n:TwFound"
    + (_UNFILE + _FILE).format(verb="MERGE", kind="IN_CATEGORY"),
    rows=3000,
)
_FORGET_SENSES = f"""
    CALL (n) {{ MATCH (n)-[r:REFERS_TO]->() WHERE r.sources < {Source.USER} DELETE r }}
    CALL (n) {{ MATCH (n)-[r:REFERS_TO]->() SET r.sources = {Source.USER} }}
"""
NAMES = Step(
    """
    CREATE (n:Name:TwName) SET n = row.node
    WITH n, row UNWIND row.senses AS sense MATCH (e:TwEntity {title: sense.title})
    CREATE (n)-[:REFERS_TO {count: sense.count, sources: sense.sources}]->(e)
    """,
    f"""
    MERGE (n:TwName {{key: row.node.key}}) SET n:Name, n += row.node
    WITH n, row {_FORGET_SENSES}
    UNWIND row.senses AS sense MATCH (e:TwEntity {{title: sense.title}})
    MERGE (n)-[r:REFERS_TO]->(e)
    SET r.count = CASE WHEN r.count > sense.count THEN r.count ELSE sense.count END,
        r.sources = coalesce(r.sources, 0) + sense.sources
    """,
)


def remove_names(graph: Graph, keys: list[int]) -> None:
    """Take Wikipedia's senses from names that it no longer has, and delete those left bare."""
    match = "UNWIND $keys AS key MATCH (n:TwName {key: key})"
    graph.for_each(match, "n", _FORGET_SENSES, BATCH_ROWS, keys=keys)
    graph.delete(f"{match} WHERE n.user IS NULL AND NOT (n)--()", keys=keys)


def remove_entities(graph: Graph, titles: list[str]) -> None:
    """Delete former articles, unless a user, a result or another tool's node points to them."""
    match = """
        UNWIND $titles AS title MATCH (n:TwEntity {title: title, source: 'wikipedia'})
        WHERE n.user IS NULL
            AND NOT EXISTS { (n)--(m) WHERE m.user OR NOT m:TwCategory|TwTerm|TwConcept }
    """
    graph.for_each(
        f"{match} MATCH (p:TwPage {{title: title}})", "p", "DELETE p", BATCH_ROWS, titles=titles
    )
    graph.delete(match, titles=titles)


def remove_categories(graph: Graph, titles: list[str]) -> None:
    """Delete former categories, unless a user, a result or another tool's node points to them."""
    match = """
        UNWIND $titles AS title MATCH (n:TwCategory {title: title})
        WHERE n.user IS NULL AND NOT EXISTS {
            (n)-[r]-(m) WHERE r.user OR m.user OR NOT m:TwCategory|TwEntity|TwTerm|TwConcept
        }
    """
    graph.delete(match, titles=titles)
