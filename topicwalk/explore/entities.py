"""Find the entity that a user means, and describe its part in a corpus."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from topicwalk.console import say
from topicwalk.errors import NotFoundError
from topicwalk.explore.library import ask
from topicwalk.explore.topics import require_topics
from topicwalk.graph_schema.arrays import from_array, load_arrays
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph

_SURNAME, _MISSPELT, _SUGGESTED = 98, 80, 75  # Similarities of spelling, out of 100.
_MOST_NAME_CHARACTERS = 500  # Wikipedia's titles have at most 255 bytes.

# A title means its own entity, unless the corpus only knows other bearers of the name.
_BY_NAME = """
CALL () {
  MATCH (e:TwEntity) WHERE e.title IN $titles RETURN e
  UNION MATCH (n:Name {text: toLower($name)})-[:REFERS_TO]->(e:TwEntity) WHERE n:TwName RETURN e
}
WITH e.title AS title, e.kind AS kind, e.inlinks AS inlinks, e.source = 'text' AS is_found,
  COUNT { (e)<-[:MENTIONS]-(d:TwDocument) WHERE d.corpus = $corpus } AS documents
WHERE documents > 0 OR NOT is_found
RETURN title, kind, documents
ORDER BY documents > 0 DESC, toLower(title) = toLower($name) DESC, documents DESC,
  title = $name DESC, inlinks DESC, title
"""
_IN_TEXTS = """
MATCH (d:TwDocument {corpus: $corpus})
WHERE toLower(toStringOrNull(d.text)) CONTAINS ' ' + toLower($name) + ' ' RETURN true LIMIT 1
"""
_ABOUT = """
MATCH (e:TwEntity {title: $entity})
RETURN e.title AS entity, e.kind AS kind, e.url AS url, e.summary AS summary,
  COUNT { (e)<-[:MENTIONS]-(d:TwDocument) WHERE d.corpus = $corpus } AS mentioned_in,
  COUNT { (e)<-[:KEY_ENTITY]-(d:TwDocument) WHERE d.corpus = $corpus } AS key_in,
  e.source AS source
"""


def describe_entity(graph: Graph, corpus: str, title: str) -> dict[str, Any]:
    parameters = {"corpus": corpus, "entity": title}
    return {
        **graph.read(_ABOUT, **parameters)[0],
        "topics": ask(graph, "entity-topics", **parameters),
        "companions": ask(graph, "companions", **parameters),
        "documents": ask(graph, "entity-documents", **parameters),
    }


def choose_entity(graph: Graph, corpus: str, name: str) -> str:
    """The title for a title, another name or a misspelling. Says so if it differs from `name`."""
    require_topics(graph, corpus)
    tidy = tidy_name(name)
    senses = named_entities(graph, corpus, tidy, _MISSPELT)
    if not senses and _in_texts(graph, corpus, tidy):
        raise NotFoundError(
            f"The knowledge base has no entity {name!r}, although documents name it. "
            "`topicwalk search` finds them, and `topicwalk load entities` adds an entity."
        )
    if not senses:
        alike = spelt_alike(tidy, _corpus_titles(graph, corpus))
        raise NotFoundError(f"There is no entity {name!r}.{suggestion(alike)}")
    title: str = senses[0]["title"]
    if title.casefold() != tidy.casefold():
        others = [sense["title"] for sense in senses[1:4] if sense["documents"]]
        say(f"Taking {name!r} as {title}." + (f" Also: {'; '.join(others)}." if others else ""))
    return title


def named_entities(graph: Graph, corpus: str, name: str, likeness: int = _SURNAME) -> list[Any]:
    """Each `title` that may be meant, with its count of `documents`, the likeliest first."""
    senses = graph.read(_BY_NAME, corpus=corpus, name=name, titles=[name])
    if senses and senses[0]["documents"] and senses[0]["title"].lower() == name.lower():
        return senses
    alike = spelt_alike(name, _corpus_titles(graph, corpus))
    # A name that the base or the documents have is not a misspelling: "Pence" is not Peace.
    known = senses or (likeness < _SURNAME and _in_texts(graph, corpus, name))
    least = _SURNAME if known else likeness
    close = [title for title, score in alike if score >= max(least, alike[0][1] - 3)]
    return (
        graph.read(_BY_NAME, corpus=corpus, name=name, titles=[name, *close]) if close else senses
    )


def tidy_name(name: str) -> str:
    return " ".join(name.replace("_", " ").split())[:_MOST_NAME_CHARACTERS]


def spelt_alike(name: str, titles: Sequence[str]) -> list[tuple[str, float]]:
    """The titles that are most like the name, as a whole or in as many last words."""
    from rapidfuzz import fuzz, process

    def spelling(text: str) -> str:
        return _unaccented(text.partition(" (")[0] or text)

    wanted = spelling(name)
    wholes = [spelling(title) for title in titles]
    endings = [" ".join(whole.split()[-len(wanted.split()) :]) for whole in wholes]
    scores = process.cdist([wanted], wholes + endings, scorer=fuzz.ratio).reshape(2, -1)
    best = (scores - [[0], [100 - _SURNAME]]).max(axis=0)
    return [(titles[at], best[at]) for at in (-best).argsort(kind="stable")[:50]]


def suggestion(alike: list[tuple[str, float]]) -> str:
    titles = [title for title, score in alike[:3] if score >= _SUGGESTED]
    return f" Did you mean {' or '.join(titles)}?" if titles else ""


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _in_texts(graph: Graph, corpus: str, name: str) -> bool:
    return bool(graph.value(_IN_TEXTS, corpus=corpus, name=name))


def _corpus_titles(graph: Graph, corpus: str) -> list[str]:
    """The model lists its entities, which spares a pass over every document's mentions."""
    stored = load_arrays(graph, model_name(corpus))
    if stored is None:
        return []
    new = from_array(stored[1]["new_names"])["kinds"] if "new_names" in stored[1] else {}
    return list(dict.fromkeys([*from_array(stored[1]["about"])["titles"], *new]))
