"""Write the chosen categories, articles and names into the graph, in repeatable batches."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any
from urllib.parse import quote

import pyarrow as pa

from topicwalk.console import progress
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.wikipedia import statements
from topicwalk.loaders.wikipedia.pages import ids_of_part
from topicwalk.loaders.wikipedia.workspace import Workspace

Rows = list[dict[str, Any]]

_RANGE = 10_000
_KEYS_AT_ONCE = 200_000


def write_base(graph: Graph, work: Workspace, url: str, load: int) -> None:
    """Write the base, going on after the last batch if the graph was `loading` the same thing."""
    fresh = not any(
        graph.value(f"MATCH (n:{label}) RETURN count(n)")
        for label in ("TwCategory", "TwEntity", "TwName")
    )
    [(written,)] = graph.write(
        """
        MERGE (b:TwBase {name: 'wikipedia'})
        SET b.batches = CASE WHEN b.loading = $load AND NOT $fresh THEN b.batches ELSE 0 END
        SET b.revision = coalesce(b.revision, 0) + CASE WHEN b.loading = $load THEN 0 ELSE 1 END
        SET b.loading = $load, b.dump = null RETURN b.batches
        """,
        load=load,
        fresh=fresh,
    )
    categories = _ranges(work, "categories")
    batches = [
        *((statements.CATEGORIES, partial(_categories, work, at)) for at in categories),
        *((statements.SUBCATEGORIES, partial(_subcategories, work, at)) for at in categories),
        *(
            (statements.ENTITIES, partial(_entities, work, url, at))
            for at in work.parts.numbers("pages")
        ),
        *((statements.NAMES, partial(_names, work, at)) for at in _ranges(work, "names")),
    ]
    # While the server writes one batch, the next is sent and a third is put together.
    sent: deque[Future[None]] = deque()
    with (
        progress("Writing the graph", len(batches) - written) as advance,
        ThreadPoolExecutor(2) as writers,
    ):
        for number, (step, prepare) in enumerate(batches[written:], written):
            rows = prepare()
            # A step may need every node of the step before it.
            while len(sent) > (1 if step is batches[number - 1][0] else 0):
                sent.popleft().result()
                advance(1)

            write = partial(graph.write_rows, written=number - len(sent))
            sent.append(writers.submit(write, step.statement(fresh=fresh), rows, step.rows))
        for batch in sent:
            batch.result()
    if not fresh:
        for keys in _dropped(graph, work, "TwName", "key", "chosen_names"):
            statements.remove_names(graph, keys)
        for titles in _dropped(graph, work, "TwEntity", "title", "chosen_articles"):
            statements.remove_entities(graph, titles)
        for titles in _dropped(graph, work, "TwCategory", "title", "chosen_categories"):
            statements.remove_categories(graph, titles)


def _dropped(
    graph: Graph, work: Workspace, label: str, key: str, table: str
) -> Iterator[list[Any]]:
    """Go through the keys of the graph's nodes, and yield those that the dump's table lacks."""
    query = f"""
        MATCH (n:{label}) WHERE n.{key} > $after
        WITH n.{key} AS key ORDER BY key LIMIT {_KEYS_AT_ONCE} RETURN collect(key)
    """
    after: str | int = "" if key == "title" else -(2**63)
    while keys := graph.value(query, after=after):
        work.replace(
            "dropped", f"FROM given ANTI JOIN {table} USING ({key})", pa.table({key: keys})
        )
        yield work.table("FROM dropped")[key].to_pylist()
        after = keys[-1]


def _ranges(work: Workspace, table: str) -> list[int]:
    query = f"SELECT DISTINCT number // {_RANGE} * {_RANGE} AS start FROM chosen_{table} ORDER BY 1"
    return list(work.table(query)["start"].to_pylist())


def _rows(work: Workspace, query: str, first: int, end: int) -> Rows:
    return list(work.table(query, first=first, last=end - 1).to_pylist())


def _categories(work: Workspace, start: int) -> Rows:
    query = """
        SELECT title, depth, size, maintenance AND depth IS DISTINCT FROM 0 AS maintenance
        FROM chosen_categories
        LEFT JOIN (FROM depths WHERE number BETWEEN $first AND $last) USING (number)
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
        SELECT id, {title: title, inlinks: inlinks, proper: proper, kind: kind} AS node,
            coalesce(parents, []) AS categories
        FROM chosen_articles JOIN kinds USING (id) LEFT JOIN (
            SELECT id, list_sort(list(category)) AS parents FROM memberships
            WHERE id BETWEEN $first AND $last GROUP BY id
        ) USING (id) WHERE id BETWEEN $first AND $last ORDER BY id
    """
    ids = ids_of_part(part)
    rows = _rows(work, query, ids.start, ids.stop)
    columns = ("summary", "infobox", "infobox_keys", "words", "length")
    pages = work.parts.read("pages", part, *columns).to_pylist()
    bags = work.parts.read("bags", part, "names").to_pylist()
    for row in rows:
        at, node = row.pop("id") - ids.start, row["node"]
        address = url + quote(node["title"].replace(" ", "_"), safe="/:,()!*;@$") if url else None
        row.update(bags[at], words=pages[at].pop("words"))
        node.update(pages[at], url=address, source="wikipedia")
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
