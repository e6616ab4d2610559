"""A corpus's topics: list them, look closely at one, and rename one."""

from typing import Any

from topicwalk.errors import DatabaseError, InputError, NotFoundError
from topicwalk.explore.library import ask
from topicwalk.explore.records import topic_labels
from topicwalk.graph_schema.arrays import current_digest
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.store.consistency import hold_model
from topicwalk.text.kinds import NAMED

MOST_LABEL_CHARACTERS = 200

BESIDE = {"people": "person", "organisations": "organisation", "places": "place"}

_TOPICS = """
MATCH (t:TwTopic {corpus: $corpus})-[:PART_OF]->(h:TwTheme)
WHERE $number IS NULL OR t.number = $number
RETURN t.number AS topic, t.label AS label, t.weight AS weight, t.words AS words,
  COLLECT { MATCH (t)-[r:REACHES]->(e:TwEntity) WITH r, e ORDER BY r.rank
            RETURN r {entity: e.title, .weight, .parent, .share,
                      kind: coalesce(CASE WHEN e.proper > $named THEN e.kind END, 'other')}
          } AS entities,
  COLLECT { MATCH (t)-[r:WALKS_THROUGH]->(c:TwCategory)
            WITH r, c ORDER BY coalesce(r.share, 0) DESC, r.weight DESC, c.title
            RETURN r {category: c.title, .weight, .parent, .share} } AS categories,
  t.documents AS main_documents, h.number AS theme, h.label AS theme_label
ORDER BY topic
"""
_ALL_DOCUMENTS = "MATCH (t:TwTopic {corpus: $corpus}) RETURN sum(t.documents)"

_NEW_NAMES = """
MATCH (:TwTopic {corpus: $corpus, number: $number})<-[share:HAS_TOPIC]-(d:TwDocument)
WHERE share.weight >= 0.25
MATCH (d)-[:MENTIONS]->(e:TwEntity {source: 'text'})
WITH e.title AS name, count(*) AS documents WHERE documents > 1
RETURN name, documents ORDER BY documents DESC, name LIMIT 10
"""


def read_topics(graph: Graph, corpus: str, number: int | None = None) -> list[dict[str, Any]]:
    require_topics(graph, corpus, number)
    total = graph.value(_ALL_DOCUMENTS, corpus=corpus) or 1
    topics = [dict(row) for row in graph.read(_TOPICS, corpus=corpus, number=number, named=NAMED)]
    for topic in topics:
        topic["share"] = round(topic["main_documents"] / total, 4)
        topic["entities"] = _in_order(
            topic["entities"], "entity", "weight", "parent", "share", "kind"
        )
        topic["categories"] = _in_order(
            topic["categories"], "category", "weight", "parent", "share"
        )
        topic |= {column: _names(topic, kind) for column, kind in BESIDE.items()}
    return topics


def read_themes(graph: Graph, corpus: str) -> list[dict[str, Any]]:
    require_topics(graph, corpus)
    themes = ask(graph, "themes", corpus=corpus)
    total = sum(theme["main_documents"] for theme in themes) or 1
    for theme in themes:
        theme["topics"] = _in_order(theme["topics"], "topic", "label", "main_documents")
        for row in (theme, *theme["topics"]):
            row["share"] = round(row["main_documents"] / total, 4)
    return themes


def describe_topic(graph: Graph, corpus: str, number: int) -> dict[str, Any]:
    [topic] = read_topics(graph, corpus, number)
    return topic | surroundings(graph, corpus, number)


def surroundings(graph: Graph, corpus: str, number: int) -> dict[str, Any]:
    return {
        "documents": ask(graph, "typical-documents", corpus=corpus, topic=number),
        "neighbours": ask(graph, "neighbouring-topics", corpus=corpus, topic=number),
        "unlinked": [row.data() for row in graph.read(_NEW_NAMES, corpus=corpus, number=number)],
    }


def require_topics(graph: Graph, corpus: str, number: int | None = None) -> dict[int, str]:
    """The topics' labels, after checking that there is a model and that it has this topic."""
    labels = topic_labels(graph, corpus)
    if not labels:
        raise NotFoundError(f"Corpus {corpus!r} has no model. Make one with `topicwalk fit`.")
    if number is not None and number not in labels:
        if 0 < number < max(labels):
            raise NotFoundError(f"Topic {number} of {corpus!r} has been merged or dropped.")
        span = f"{min(labels)} to {max(labels)}"
        raise NotFoundError(f"Corpus {corpus!r} has topics {span}, and no {number}.")
    return labels


def tidy_label(label: str) -> str:
    label = " ".join(label.split())
    if not 0 < len(label) <= MOST_LABEL_CHARACTERS:
        raise InputError(f"A topic's label has 1 to {MOST_LABEL_CHARACTERS} characters.")
    return label


def rename(graph: Graph, corpus: str, number: int, label: str) -> None:
    label = tidy_label(label)

    def write(tx: Transaction) -> None:
        # Otherwise the name would go to another topic, or to none.
        if hold_model(tx, corpus) != digest:
            raise DatabaseError(f"Corpus {corpus!r} was refitted meanwhile. Look at it again.")
        tx.run(
            "MATCH (t:TwTopic {corpus: $corpus, number: $number}) "
            "SET t.label = $label, t.renamed = true",
            corpus=corpus,
            number=number,
            label=label,
        ).consume()

    digest = current_digest(graph, model_name(corpus))
    require_topics(graph, corpus, number)
    graph.transaction(write)


def _in_order(rows: list[dict[str, Any]], *keys: str) -> list[dict[str, Any]]:
    """Neo4j's maps have no order of keys."""
    return [{key: row[key] for key in keys} for row in rows]


def _names(topic: dict[str, Any], kind: str) -> list[dict[str, Any]]:
    """The shown entities of one kind, the most mentioned first."""
    names = [stop for stop in topic["entities"] if stop["share"] and stop["kind"] == kind]
    return [
        {
            "entity": stop["entity"],
            "documents": round(stop["share"] * topic["main_documents"]),
            "weight": stop["weight"],
            "share": stop["share"],
        }
        for stop in sorted(names, key=lambda stop: -stop["share"])
    ]
