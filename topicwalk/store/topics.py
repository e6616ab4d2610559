"""Topics with their trees and themes, as the graph holds them."""

from typing import Any

from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.models.naming.stops import Stop
from topicwalk.models.naming.topics import Description, Name, Theme, Topic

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
_STORED = """
MATCH (t:TwTopic {corpus: $corpus})-[:PART_OF]->(h:TwTheme)
RETURN t.number, t.label, coalesce(t.renamed, false), h.number, t.weight, t.documents, t.words,
  COLLECT { MATCH (t)-[r:REACHES]->(e)
            RETURN [e.title, r.weight, r.share, r.parent] ORDER BY r.rank },
  COLLECT { MATCH (t)-[r:WALKS_THROUGH]->(c)
            RETURN [c.title, r.weight, r.share, r.parent] ORDER BY c.title }
ORDER BY t.number
"""


def unveil_topics(
    tx: Transaction,
    corpus: str,
    nodes: dict[int, str],
    description: Description,
    names: dict[int, str],
) -> None:
    """Make topics of blank nodes. `names` has the labels that users chose."""
    rows = [
        {
            "node": nodes[topic.number],
            "number": topic.number,
            "weight": topic.weight,
            "words": topic.words,
        }
        | {
            "label": names.get(topic.number, topic.label),
            "renamed": topic.renamed or topic.number in names,
        }
        for topic in description.topics
    ]
    if tx.run(_UNVEIL, rows=rows).value() != [len(rows)]:
        raise DatabaseError("Another fit of this corpus is writing its results, which will stand.")
    write_trees(tx, corpus, description)


def write_trees(tx: Transaction, corpus: str, description: Description) -> None:
    """Give the topics their themes and stops. A stop that is there keeps its weight and rank."""
    themes = [theme._asdict() for theme in description.themes]
    tx.run(_THEMES, corpus=corpus, rows=themes).consume()
    tx.run(_TREES, corpus=corpus, rows=list(map(_row, description.topics))).consume()


def read_names(graph: Graph, corpus: str) -> dict[int, Name]:
    rows = graph.read(
        "MATCH (t:TwTopic {corpus: $corpus})-[:PART_OF]->(h:TwTheme) "
        "RETURN t.number, t.label, coalesce(t.renamed, false), h.number, h.label",
        corpus=corpus,
    )
    return {number: Name(*name) for number, *name in rows}


def read_description(graph: Graph, corpus: str) -> Description:
    topics = [
        Topic._make([*own, list(map(Stop._make, entities)), list(map(Stop._make, categories))])
        for *own, entities, categories in graph.read(_STORED, corpus=corpus)
    ]
    themes = "MATCH (h:TwTheme {corpus: $corpus}) RETURN h.number, h.label, h.weight"
    return Description(topics, sorted(map(Theme._make, graph.read(themes, corpus=corpus))))


def _row(topic: Topic) -> dict[str, Any]:
    stops = {kind: list(map(list, getattr(topic, kind))) for kind in ("entities", "categories")}
    return topic._asdict() | stops
