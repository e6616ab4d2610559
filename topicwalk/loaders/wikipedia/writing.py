"""Write the joined tables into the graph."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

import pyarrow.parquet as pq

from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.wikipedia.pages import ROW_BITS
from topicwalk.loaders.wikipedia.workspace import Workspace


def write_base(graph: Graph, work: Workspace, parts: int, url: str) -> None:
    def rows(query: str) -> Iterator[Any]:
        for batch in work.batches(query):
            yield from batch.to_pylist()

    def entities() -> Iterator[Any]:
        for part in range(parts):
            own = ["summary", "infobox", "infobox_keys", "words", "length"]
            pages = pq.read_table(work.part("pages", part), columns=own).to_pylist()
            bags = pq.read_table(work.part("bags", part)).to_pylist()
            for row in rows(f"FROM articles WHERE id >> {ROW_BITS} = {part}"):
                at = row.pop("id") - (part << ROW_BITS)
                link = url + quote(row["title"].replace(" ", "_"), safe="/:,()!*;@$")
                yield row | pages[at] | bags[at] | {"url": link}

    graph.write_rows(
        "UNWIND $rows AS r MERGE (n:TwCategory {title: r.title}) SET n += r, n:Category",
        rows(
            "SELECT title, depth, size, maintenance FROM categories LEFT JOIN depths USING (number)"
        ),
    )
    graph.write_rows(
        "UNWIND $rows AS r MERGE (n:TwEntity {title: r.title}) SET n += r, n:Entity",
        entities(),
        3000,
    )
    graph.write_rows(
        "UNWIND $rows AS r MERGE (n:TwName {key: r.key}) SET n += r, n:Name",
        rows(
            "SELECT * EXCLUDE number REPLACE (lower(text) AS text) FROM names JOIN occurrences USING (number)"
        ),
    )
    graph.write_rows(
        "UNWIND $rows AS r MATCH (a:TwCategory {title: r.title}), (b:TwCategory {title: r.category}) "
        "MERGE (a)-[:SUBCATEGORY_OF]->(b)",
        rows("SELECT title, category FROM subcategories JOIN categories USING (number)"),
    )
    graph.write_rows(
        "UNWIND $rows AS r MATCH (a:TwEntity {title: r.title}), (b:TwCategory {title: r.category}) "
        "MERGE (a)-[:IN_CATEGORY]->(b)",
        rows("SELECT title, category FROM memberships JOIN articles USING (id)"),
    )
    graph.write_rows(
        "UNWIND $rows AS r MATCH (a:TwName {key: r.key}), (b:TwEntity {title: r.title}) "
        "MERGE (a)-[x:REFERS_TO]->(b) SET x.count = r.count, x.sources = r.sources",
        rows("SELECT key, title, count, sources FROM referents JOIN names USING (number)"),
    )
