"""A corpus's topics: list them, look closely at one, and rename one."""

from typing import Any

from topicwalk.errors import DatabaseError, InputError, NotFoundError
from topicwalk.explore.library import ask
from topicwalk.explore.records import topic_labels
from topicwalk.graph_schema.arrays import current_digest
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.store.consistency import hold_model

MOST_LABEL_CHARACTERS = 200

_TOPICS = """
MATCH (t:TwTopic {corpus: $corpus}) WHERE $number IS NULL OR t.number = $number
RETURN t.number AS topic, t.label AS label, t.weight AS weight, t.words AS words,
  COLLECT { MATCH (t)-[r:REACHES]->(e:TwEntity)
            RETURN [e.title, r.weight, r.parent] ORDER BY r.rank } AS entities,
  COLLECT { MATCH (t)-[r:WALKS_THROUGH]->(c:TwCategory)
            RETURN [c.title, r.weight, r.parent] ORDER BY r.weight DESC, c.title } AS categories
ORDER BY topic
"""


_NEW_NAMES = """
MATCH (:TwTopic {corpus: $corpus, number: $number})<-[share:HAS_TOPIC]-(d:TwDocument)
WHERE share.weight >= 0.25
MATCH (d)-[:MENTIONS]->(e:TwEntity {source: 'text'})
WITH e.title AS name, count(*) AS documents WHERE documents > 1
RETURN name, documents ORDER BY documents DESC, name LIMIT 10
"""


def read_topics(graph: Graph, corpus: str, number: int | None = None) -> list[dict[str, Any]]:
    require_topics(graph, corpus, number)
    return [
        {
            **topic,
            "entities": _stops("entity", topic["entities"]),
            "categories": _stops("category", topic["categories"]),
        }
        for topic in graph.read(_TOPICS, corpus=corpus, number=number)
    ]


def describe_topic(graph: Graph, corpus: str, number: int) -> dict[str, Any]:
    [topic] = read_topics(graph, corpus, number)
    return topic | surroundings(graph, corpus, number)


def surroundings(graph: Graph, corpus: str, number: int) -> dict[str, Any]:
    return {
        "documents": ask(graph, "typical-documents", corpus=corpus, topic=number),
        "neighbours": ask(graph, "neighbouring-topics", corpus=corpus, topic=number),
        "people": ask(graph, "topic-people", corpus=corpus, topic=number),
        "unlinked": [row.data() for row in graph.read(_NEW_NAMES, corpus=corpus, number=number)],
    }


def require_topics(graph: Graph, corpus: str, number: int | None = None) -> dict[int, str]:
    """The topics' labels, after checking that there is a model and that it has this topic."""
    labels = topic_labels(graph, corpus)
    if not labels:
        raise NotFoundError(f"Corpus {corpus!r} has no model. Make one with `topicwalk fit`.")
    if number is not None and number not in labels:
        raise NotFoundError(f"Corpus {corpus!r} has topics 1 to {len(labels)}, and no {number}.")
    return labels


def rename(graph: Graph, corpus: str, number: int, label: str) -> None:
    label = " ".join(label.split())
    if not 0 < len(label) <= MOST_LABEL_CHARACTERS:
        raise InputError(f"A topic's label has 1 to {MOST_LABEL_CHARACTERS} characters.")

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


def _stops(kind: str, stops: list[list[Any]]) -> list[dict[str, Any]]:
    return [{kind: title, "weight": weight, "parent": parent} for title, weight, parent in stops]
