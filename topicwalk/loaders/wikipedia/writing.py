"""Write the chosen categories, articles and names into the graph, in batches that can be repeated.

Each node gets the load's stamp. A node with another stamp has left the dump.
"""

import zlib
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import quote

from topicwalk.compiled import in_parallel
from topicwalk.console import progress
from topicwalk.graph_schema.base import Source
from topicwalk.graph_schema.graph import Graph, batched
from topicwalk.loaders.wikipedia.pages import ids_of_part
from topicwalk.loaders.wikipedia.workspace import Workspace

Rows = list[dict[str, Any]]

_RANGE = 10_000
_ENTITIES_A_BATCH = 3000
_BATCHES_A_CHECKPOINT = 32

# For each step: the statement for a graph without a base, and the one that keeps what users added.
_CATEGORIES = (
    "CREATE (n:Category:TwCategory) SET n = row, n.load = $load",
    "MERGE (n:TwCategory {title: row.title}) SET n:Category, n += row, n.load = $load",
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
_SUBCATEGORIES = (
    "MATCH (n:TwCategory {title: row.title})" + _FILE.format(verb="CREATE", kind="SUBCATEGORY_OF"),
    "MATCH (n:TwCategory {title: row.title})"
    + (_UNFILE + _FILE).format(verb="MERGE", kind="SUBCATEGORY_OF"),
)
_ENTITIES = (
    "CREATE (n:Entity:TwEntity) SET n = row.node, n.load = $load"
    + _FILE.format(verb="CREATE", kind="IN_CATEGORY"),
    "MERGE (n:TwEntity {title: row.node.title}) SET n:Entity, n += row.node, n.load = $load"
    + (_UNFILE + _FILE).format(verb="MERGE", kind="IN_CATEGORY"),
)
_FORGET_SENSES = f"""
    CALL (n) {{ MATCH (n)-[r:REFERS_TO]->() WHERE r.sources < {Source.USER} DELETE r }}
    CALL (n) {{ MATCH (n)-[r:REFERS_TO]->() SET r.sources = {Source.USER} }}
"""
_NAMES = (
    """
    CREATE (n:Name:TwName) SET n = row.node, n.load = $load
    WITH n, row UNWIND row.senses AS sense MATCH (e:TwEntity {title: sense.title})
    CREATE (n)-[:REFERS_TO {count: sense.count, sources: sense.sources}]->(e)
    """,
    f"""
    MERGE (n:TwName {{key: row.node.key}}) SET n:Name, n += row.node, n.load = $load
    WITH n, row {_FORGET_SENSES}
    UNWIND row.senses AS sense MATCH (e:TwEntity {{title: sense.title}})
    MERGE (n)-[r:REFERS_TO]->(e)
    SET r.count = CASE WHEN r.count > sense.count THEN r.count ELSE sense.count END,
        r.sources = coalesce(r.sources, 0) + sense.sources
    """,
)


def write_base(graph: Graph, work: Workspace, url: str, loading: str) -> None:
    """Go on from the last checkpoint if the graph was `loading` the same thing."""
    load = zlib.crc32(loading.encode())
    fresh = not any(
        graph.value(f"MATCH (n:{label}) RETURN count(n)")
        for label in ("TwCategory", "TwEntity", "TwName")
    )
    [(written,)] = graph.write(
        """
        MERGE (b:TwBase {name: 'wikipedia'})
        SET b.batches = CASE WHEN b.loading = $loading AND NOT $fresh THEN b.batches ELSE 0 END
        SET b.loading = $loading, b.dump = null RETURN b.batches
        """,
        loading=loading,
        fresh=fresh,
    )
    categories, names = (_ranges(work, table) for table in ("categories", "names"))
    steps: list[tuple[tuple[str, str], Callable[[int], Rows], list[int]]] = [
        (_CATEGORIES, partial(_categories, work), categories),
        (_SUBCATEGORIES, partial(_subcategories, work), categories),
        (_ENTITIES, partial(_entities, work, url), work.parts.numbers("pages")),
        (_NAMES, partial(_names, work), names),
    ]

    def write(statements: tuple[str, str], rows: Callable[[int], Rows], start: int) -> None:
        statement = f"UNWIND $rows AS row {statements[0 if fresh else 1]}"
        batch = _ENTITIES_A_BATCH if statements is _ENTITIES else _RANGE
        graph.write_rows(statement, rows(start), batch, load=load)

    done = 0
    with progress("Writing the graph", sum(len(step[2]) for step in steps)) as advance:
        for statements, rows, starts in steps:
            for group in batched(starts, _BATCHES_A_CHECKPOINT):
                done += len(group)
                if done > written:
                    in_parallel(partial(write, statements, rows), group)
                    graph.write("MATCH (b:TwBase {name: 'wikipedia'}) SET b.batches = $n", n=done)
                advance(len(group))
    if not fresh:
        _remove_dropped(graph, load)


def _ranges(work: Workspace, table: str) -> list[int]:
    query = f"SELECT DISTINCT number // {_RANGE} * {_RANGE} AS start FROM chosen_{table} ORDER BY 1"
    return list(work.table(query)["start"].to_pylist())


def _rows(work: Workspace, query: str, first: int, end: int) -> Rows:
    return list(work.table(query, first=first, last=end - 1).to_pylist())


def _categories(work: Workspace, start: int) -> Rows:
    query = """
        SELECT title, depth, size, maintenance FROM chosen_categories LEFT JOIN depths USING (number)
        WHERE number BETWEEN $first AND $last ORDER BY number
    """
    return _rows(work, query, start, start + _RANGE)


def _subcategories(work: Workspace, start: int) -> Rows:
    query = """
        SELECT title, coalesce(parents, []) AS categories FROM chosen_categories LEFT JOIN (
            SELECT number, list_sort(list(category)) AS parents FROM subcategories
            WHERE number BETWEEN $first AND $last GROUP BY number
        ) USING (number) WHERE number BETWEEN $first AND $last ORDER BY number
    """
    return _rows(work, query, start, start + _RANGE)


def _entities(work: Workspace, url: str, part: int) -> Rows:
    query = """
        SELECT id, {title: title, inlinks: inlinks, proper: proper} AS node,
            coalesce(parents, []) AS categories
        FROM chosen_articles LEFT JOIN (
            SELECT id, list_sort(list(category)) AS parents FROM memberships
            WHERE id BETWEEN $first AND $last GROUP BY id
        ) USING (id) WHERE id BETWEEN $first AND $last ORDER BY id
    """
    ids = ids_of_part(part)
    rows = _rows(work, query, ids.start, ids.stop)
    columns = ("summary", "infobox", "infobox_keys", "words", "length")
    pages = work.parts.read("pages", part, *columns).to_pylist()
    bags = work.parts.read("bags", part, "names", "links").to_pylist()
    for row in rows:
        at, node = row.pop("id") - ids.start, row["node"]
        address = url + quote(node["title"].replace(" ", "_"), safe="/:,()!*;@$") if url else None
        node.update(pages[at], **bags[at], url=address)
    return rows


def _names(work: Workspace, start: int) -> Rows:
    query = """
        SELECT {
            key: key, text: lower(text), ambiguous: ambiguous, dangling: dangling,
            lower: lower, capital: capital, upper: upper, pages: pages
        } AS node, coalesce(senses, []) AS senses
        FROM chosen_names JOIN occurrences USING (number) LEFT JOIN (
            SELECT number, list_sort(list({title: title, count: count, sources: sources})) AS senses
            FROM referents WHERE number BETWEEN $first AND $last GROUP BY number
        ) USING (number) WHERE number BETWEEN $first AND $last ORDER BY number
    """
    return _rows(work, query, start, start + _RANGE)


def _remove_dropped(graph: Graph, load: int) -> None:
    """What users added stays, as does whatever a result or another tool's node points to."""
    with graph.session() as session:
        session.run(
            f"""
            MATCH (n:TwName) WHERE n.load <> $load
            CALL (n) {{ {_FORGET_SENSES} }} IN TRANSACTIONS OF {_RANGE} ROWS
            """,
            load=load,
        ).consume()
    for label, needed in (
        ("TwName", "(n)--()"),
        ("TwEntity", "(n)--(m) WHERE m.user OR NOT m:TwCategory|TwTerm|TwConcept"),
        (
            "TwCategory",
            "(n)-[r]-(m) WHERE r.user OR m.user OR NOT m:TwCategory|TwEntity|TwTerm|TwConcept",
        ),
    ):
        graph.delete(
            f"MATCH (n:{label}) WHERE n.load <> $load AND n.user IS NULL "
            f"AND NOT EXISTS {{ {needed} }}",
            load=load,
        )
