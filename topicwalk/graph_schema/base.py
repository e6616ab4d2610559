"""What the knowledge base stores beside its nodes: the root, and a lexicon for reading texts."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntFlag
from typing import Any

from numpy.typing import NDArray

from topicwalk.errors import NotFoundError
from topicwalk.graph_schema.arrays import load_arrays
from topicwalk.graph_schema.graph import Graph

LEXICON = "wikipedia/lexicon"
NEXT_REVISION = "MATCH (b:TwBase {name: 'wikipedia'}) SET b.revision = coalesce(b.revision, 0) + 1"


class Source(IntFlag):
    """Why a name refers to an entity: the bits of REFERS_TO's `sources`."""

    TITLE = 1
    REDIRECT = 2
    ANCHOR = 4
    SHORT_TITLE = 8  # "Labour Party" for Labour Party (UK), "Arsenal" for Arsenal F.C.
    LEAD = 16  # a name or acronym that the article's first sentence gives its subject
    DISAMBIGUATION = 32  # a disambiguation page of this name lists the entity
    INFLECTION = 64  # "hospitals" for Hospital
    DEMONYM = 128  # "Australians" for Australia
    SURNAME = 256  # "Merkel" for the person whom most of its uses mean
    USER = 512


@dataclass(frozen=True)
class Lexicon:
    """The word arrays are parallel. `lower` and `capital` count uses inside a sentence."""

    name_index: NDArray[Any]  # for text.names.find_names
    word_keys: NDArray[Any]  # uint64 token keys, sorted; stop words too
    word_pages: NDArray[Any]  # int32, articles that use the word
    word_lower: NDArray[Any]  # int32
    word_capital: NDArray[Any]  # int32
    articles: NDArray[Any]  # int64, one number: how many articles were counted


def has_base(graph: Graph) -> bool:
    """Whether a load of Wikipedia has finished. The lexicon is the last thing that it writes."""
    return bool(graph.value("MATCH (a:TwArrays {name: $name}) RETURN true", name=LEXICON))


def current_revision(graph: Graph) -> int:
    """How often the base has changed, by a load or a correction. A model records its own."""
    return int(graph.value("MATCH (b:TwBase {name: 'wikipedia'}) RETURN b.revision") or 0)


def load_lexicon(graph: Graph) -> Lexicon:
    stored = load_arrays(graph, LEXICON)
    if stored is None:
        raise NotFoundError(
            "The graph has no Wikipedia. Load one with `topicwalk load wikipedia simplewiki`, "
            "or use the sample with `topicwalk --demo ...`."
        )
    return Lexicon(**stored[1])


def resolve_titles(graph: Graph, keys: Mapping[str, int]) -> dict[str, str]:
    """The entity of each title or redirect that the base has. `keys` gives their name keys."""
    rows = graph.read(
        """
        UNWIND $rows AS row
        OPTIONAL MATCH (exact:TwEntity {title: replace(row[0], '_', ' ')})
        OPTIONAL MATCH (n:TwName {key: row[1]})-[r:REFERS_TO]->(e)
        RETURN row[0], exact.title, e.title, coalesce(r.sources, 0),
            e.user AND toLower(e.title) = n.text
        ORDER BY e.title
        """,
        rows=list(keys.items()),
    )
    return {
        asked: exact or other
        for asked, exact, other, sources, is_users_title in rows
        if exact or is_users_title or sources & (Source.TITLE | Source.REDIRECT)
    }
