"""Write topics with their trees and themes, inside a caller's transaction."""

from typing import Any

from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.graph import Transaction
from topicwalk.models.naming.topics import Description, Topic

_THEMES = """
CALL () { MATCH (old:TwTheme {corpus: $corpus}) DETACH DELETE old }
UNWIND $rows AS row CREATE (h:Theme:TwTheme {corpus: $corpus}) SET h += row
"""
_UNVEIL = """
UNWIND $rows AS row MATCH (t:TwNextTopic) WHERE elementId(t) = row.node
REMOVE t:TwNextTopic SET t:Topic:TwTopic, t += row {.number, .label, .renamed, .weight, .words}
RETURN count(t)
"""
_TREES = """
UNWIND $rows AS row
MATCH (t:TwTopic {corpus: $corpus, number: row.number}),
      (h:TwTheme {corpus: $corpus, number: row.theme})
SET t.documents = row.documents CREATE (t)-[:PART_OF]->(h)
WITH t, row, COUNT { (t)-[:REACHES]->() } AS listed
CALL (t, row) {
  UNWIND row.categories AS stop MATCH (c:TwCategory {title: stop[0]})
  MERGE (t)-[w:WALKS_THROUGH]->(c) ON CREATE SET w.weight = stop[1]
  SET w.share = stop[2], w.parent = stop[3]
}
CALL (t, row, listed) {
  UNWIND range(0, size(row.entities) - 1) AS i WITH i, row.entities[i] AS stop
  MATCH (e:TwEntity {title: stop[0]})
  MERGE (t)-[r:REACHES]->(e) ON CREATE SET r.weight = stop[1], r.rank = listed + i + 1
  SET r.share = stop[2], r.parent = stop[3]
}
"""


def unveil_topics(
    tx: Transaction, corpus: str, nodes: list[str], description: Description, names: dict[int, str]
) -> None:
    """Make topics of blank nodes. `names` has the labels that users chose."""
    rows = [
        {"node": node, "number": topic.number, "weight": topic.weight, "words": topic.words}
        | {"label": names.get(topic.number, topic.label), "renamed": topic.number in names}
        for node, topic in zip(nodes, description.topics, strict=True)
    ]
    if tx.run(_UNVEIL, rows=rows).value() != [len(rows)]:
        raise DatabaseError("Another fit of this corpus is writing its results, which will stand.")
    write_trees(tx, corpus, description)


def write_trees(tx: Transaction, corpus: str, description: Description) -> None:
    """Give the topics their themes and stops. A stop that is there keeps its weight and rank."""
    themes = [theme._asdict() for theme in description.themes]
    tx.run(_THEMES, corpus=corpus, rows=themes).consume()
    tx.run(_TREES, corpus=corpus, rows=list(map(_row, description.topics))).consume()


def _row(topic: Topic) -> dict[str, Any]:
    stops = {kind: list(map(list, getattr(topic, kind))) for kind in ("entities", "categories")}
    return topic._asdict() | stops
