"""Find the documents of an entity, a concept or a category."""

from collections.abc import Iterable

import pandas as pd

from topicwalk.console import say
from topicwalk.errors import NotFoundError
from topicwalk.explore.documents import OF_ENTITY, limit_clause, one_of_each_copy
from topicwalk.explore.entities import (
    choose_entity,
    spelt_alike,
    suggestion,
    tidy_name,
)
from topicwalk.explore.library import plain
from topicwalk.explore.topics import require_topics
from topicwalk.graph_schema.graph import Graph
from topicwalk.text.forms import possible_singulars

COLUMNS = ["id", "title", "date", "entities", "score"]
MOST_CATEGORIES = 50_000
_FADING = 0.6  # Wikipedia's categories drift from their subject, so each level counts for less.
_LEVELS, _LEAST_SCORE = 6, 0.05

Closeness = dict[str, float]  # For each entity, how surely it is what was searched for.

_ABOUT = """
UNWIND $entities AS found
MATCH (:TwEntity {title: found[0]})<-[key:KEY_ENTITY]-(d:TwDocument) WHERE d.corpus = $corpus
WITH d, found[0] AS entity, found[1] * key.weight AS weight ORDER BY weight DESC, entity
WITH d, collect(entity) AS entities, sum(weight) AS score WHERE score >= $least"""
_MENTIONING = f"{OF_ENTITY}, [$entity] AS entities"
_KEY_ENTITIES = "WHERE EXISTS { (e)<-[:KEY_ENTITY]-() } RETURN DISTINCT e.title"


def by_entity(graph: Graph, corpus: str, name: str, limit: int | None) -> pd.DataFrame:
    return ranked(graph, corpus, _MENTIONING, limit, entity=choose_entity(graph, corpus, name))


def by_concept(graph: Graph, corpus: str, name: str, limit: int | None) -> pd.DataFrame:
    if concept := _concept(graph, tidy_name(name)):
        return _about(graph, corpus, _instances(graph, concept), limit, 0)
    raise NotFoundError(f"No entity is an instance of {name!r}. Try a noun such as 'company'.")


def by_category(graph: Graph, corpus: str, name: str, limit: int | None) -> pd.DataFrame:
    if title := category_named(graph, tidy_name(name)):
        return _about(graph, corpus, beneath(graph, title, _LEVELS), limit, _LEAST_SCORE)
    walked = graph.value(
        "MATCH (:TwTopic {corpus: $corpus})-[:WALKS_THROUGH]->(c) RETURN collect(DISTINCT c.title)",
        corpus=corpus,
    )
    raise NotFoundError(f"There is no category {name!r}.{suggestion(spelt_alike(name, walked))}")


def beneath(graph: Graph, title: str, levels: int) -> Closeness:
    """Breadth first, so cycles end and each entity counts at its nearest level."""
    found: Closeness = {}
    seen, level, closeness = {title}, [title], 1.0
    start = "UNWIND $level AS title MATCH (:TwCategory {title: title})"
    for _ in range(levels):
        members = graph.read(f"{start}<-[:IN_CATEGORY]-(e:TwEntity) {_KEY_ENTITIES}", level=level)
        found = dict.fromkeys(_firsts(members), closeness) | found
        below = graph.read(
            f"{start}<-[:SUBCATEGORY_OF]-(c:TwCategory) RETURN DISTINCT c.title", level=level
        )
        level = [child for child in _firsts(below) if child not in seen]
        seen.update(level)
        closeness *= _FADING
        if len(seen) > MOST_CATEGORIES:
            say(f"{title} has over {MOST_CATEGORIES:,} subcategories. The deepest are left out.")
            break
    return found


def _instances(graph: Graph, concept: str) -> Closeness:
    match = "MATCH (:TwConcept {name: $name})<-[:IS_A]-(e:TwEntity)"
    return dict.fromkeys(_firsts(graph.read(f"{match} {_KEY_ENTITIES}", name=concept)), 1.0)


def category_named(graph: Graph, name: str) -> str | None:
    """The category of this title, in any case. Only its first letters go through the index."""
    name = name.removeprefix("Category:")
    starts = {a + b for a in _cases(name[:1]) for b in _cases(name[1:2])}
    title: str | None = graph.value(
        "MATCH (c:TwCategory {title: $name}) RETURN c.title", name=name
    ) or graph.value(
        """
        UNWIND $starts AS start MATCH (c:TwCategory) WHERE c.title STARTS WITH start
        AND toLower(c.title) = toLower($name) RETURN min(c.title)
        """,
        starts=sorted(starts),
        name=name,
    )
    return title


def _concept(graph: Graph, name: str) -> str | None:
    last_word = name.lower().rpartition(" ")[2]
    start = name.lower().removesuffix(last_word)
    concept: str | None = graph.value(
        """
        UNWIND $names AS name MATCH (c:TwConcept {name: name})
        WHERE EXISTS { (c)<-[:IS_A]-() } RETURN name LIMIT 1
        """,
        names=[name.lower(), *(start + noun for noun in possible_singulars(last_word))],
    )
    return concept


def _about(
    graph: Graph, corpus: str, found: Closeness, limit: int | None, least: float
) -> pd.DataFrame:
    return ranked(
        graph, corpus, _ABOUT, limit, least=least, entities=list(map(list, found.items()))
    )


def ranked(
    graph: Graph, corpus: str, match: str, limit: int | None, **parameters: object
) -> pd.DataFrame:
    require_topics(graph, corpus)
    rows = graph.read(
        f"{match} {one_of_each_copy('entities', 'score') if limit else ''} "
        f"ORDER BY score DESC, d.id {limit_clause(limit)} "
        "RETURN d.id, d.title, d.date, entities, score",
        corpus=corpus,
        **parameters,
    )
    return pd.DataFrame([plain(list(row)) for row in rows], columns=COLUMNS)


def _cases(letter: str) -> set[str]:
    return {letter.lower(), letter.upper()}


def _firsts(rows: Iterable[tuple[str, ...]]) -> list[str]:
    return [row[0] for row in rows]
