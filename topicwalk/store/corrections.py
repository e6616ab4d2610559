"""Write users' corrections to the base, and take them back. Each is one transaction."""

from collections.abc import Sequence
from typing import Any

from topicwalk.graph_schema.base import NEXT_REVISION, Source
from topicwalk.graph_schema.graph import Graph, Transaction

Addition = dict[str, Any]  # an entity's title, names, categories and, if it is the user's, page

_USERS_NAME = f"r.sources >= {Source.USER}"
_ADD = f"""
UNWIND $rows AS row
MERGE (e:TwEntity {{title: row.title}})
ON CREATE SET e:Entity, e.user = true, e.source = 'user', e.inlinks = 0
REMOVE e:TwWithdrawn
FOREACH (_ IN CASE e.source WHEN 'text' THEN [1] ELSE [] END |
  REMOVE e:TwFound SET e.user = true, e.source = 'user', e.inlinks = 0)
SET e += row.page
MERGE (p:TwPage {{title: row.title}}) ON CREATE SET p.names = $empty
SET p.words = coalesce(row.words, p.words)
FOREACH (title IN row.categories |
  MERGE (c:TwCategory {{title: title}})
  ON CREATE SET c:Category, c.user = true, c.maintenance = false
  REMOVE c:TwWithdrawn
  MERGE (e)-[r:IN_CATEGORY]->(c) ON CREATE SET r.user = true)
FOREACH (name IN row.names |
  MERGE (n:TwName {{key: name.key}})
  ON CREATE SET n:Name, n.text = toLower(name.spelling), n.user = true
  MERGE (n)-[r:REFERS_TO]->(e) ON CREATE SET r.count = 1, r.sources = 0
  SET r.sources = r.sources % {Source.USER} + {Source.USER},
      r.spellings = CASE WHEN name.spelling IN r.spellings THEN r.spellings
                    ELSE coalesce(r.spellings, []) + name.spelling END)
"""
# An entity of the user's goes with its last name, category and description.
_UNDO = f"""
UNWIND $rows AS row MATCH (e:TwEntity {{title: row.title}})
CALL (e, row) {{
  MATCH (e)-[r:IN_CATEGORY {{user: true}}]->(c:TwCategory) WHERE c.title IN row.categories DELETE r
  WITH c WHERE c.user AND c.size IS NULL AND NOT (c)<-[:IN_CATEGORY]-() SET c:TwWithdrawn
}}
WITH e, row, [name IN row.names | name.key] AS keys
WITH e, row, keys, row.page <> {{}} AND e.summary IN ['', row.page.summary]
  AND NOT (e)-[:IN_CATEGORY]->()
  AND NOT EXISTS {{ (n:TwName)-[:REFERS_TO]->(e) WHERE NOT n.key IN keys }} AS is_gone
FOREACH (_ IN CASE WHEN is_gone THEN [1] ELSE [] END | SET e:TwWithdrawn)
WITH e, keys[CASE WHEN is_gone OR row.page = {{}} THEN 0 ELSE 1 END..] AS keys
MATCH (n:TwName)-[r:REFERS_TO]->(e) WHERE n.key IN keys AND {_USERS_NAME}
SET r.sources = r.sources % {Source.USER}, r.spellings = null
WITH n, r WHERE r.sources = 0 DELETE r
WITH DISTINCT n WHERE n.user AND n.pages IS NULL AND NOT (n)--() DELETE n
"""
_STATE = f"""
UNWIND $rows AS row MATCH (e:TwEntity {{title: row.title}})
RETURN e.title, e.summary, COUNT {{ (e)-[:IN_CATEGORY]->() }}, COLLECT {{
  MATCH (n)-[r:REFERS_TO]->(e) WHERE {_USERS_NAME} RETURN [n.key, r.spellings] ORDER BY n.key
}}
"""


def write_additions(graph: Graph, additions: Sequence[Addition], *, undo: bool) -> None:
    """Add entities, names and categories, or take them away. A user's entity has its title first
    among its names."""

    def write(tx: Transaction) -> None:
        before = tx.run(_STATE, rows=additions).values()
        tx.run(_UNDO if undo else _ADD, rows=additions, empty=b"").consume()
        if tx.run(_STATE, rows=additions).values() != before:
            tx.run(NEXT_REVISION).consume()

    graph.transaction(write)
    purge_withdrawn(graph)


def write_block(graph: Graph, key: int, name: str, title: str, *, undo: bool) -> None:
    """Forbid the link from the name with this key to an entity, or allow it again."""
    block = "(b:TwBlock {key: $key, entity: $title})"
    statement = f"MATCH {block} DELETE b" if undo else f"MERGE {block} ON CREATE SET b.name = $name"

    def write(tx: Transaction) -> None:
        if tx.run(statement, key=key, title=title, name=name).consume().counters.contains_updates:
            tx.run(NEXT_REVISION).consume()

    graph.transaction(write)


def purge_withdrawn(graph: Graph) -> None:
    """Delete the entities and categories that users took back, once no result points to them.

    So too the names that were found in texts, and that no text has any more.
    """
    graph.for_each(
        "MATCH (n:TwFound) WHERE NOT (n)--()",
        "n",
        "SET n.title = n.title WITH n WHERE NOT (n)--() DELETE n",
        5000,
    )
    graph.write(
        """
        MATCH (n:TwWithdrawn) WHERE NOT EXISTS { (n)--(other) WHERE NOT other:TwTerm|TwConcept }
        OPTIONAL MATCH (p:TwPage {title: n.title}) WHERE n:TwEntity
        DETACH DELETE n, p
        """
    )
