"""What the knowledge base stores beside its nodes, and how its titles resolve."""

from collections.abc import Mapping
from enum import IntFlag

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


def has_base(graph: Graph) -> bool:
    """Whether a load of Wikipedia has finished. The lexicon is the last thing that it writes."""
    return bool(graph.value("MATCH (a:TwArrays {name: $name}) RETURN true", name=LEXICON))


def current_revision(graph: Graph) -> int:
    """How often the base has changed, by a load or a correction. A model records its own."""
    return int(graph.value("MATCH (b:TwBase {name: 'wikipedia'}) RETURN b.revision") or 0)


def resolve_titles(graph: Graph, keys: Mapping[str, int], *, found: bool = True) -> dict[str, str]:
    """The entity of each title or redirect that the base has. `keys` gives their name keys.

    With `found`, so too the titles of entities that only texts have.
    """
    rows = graph.read(
        """
        UNWIND $rows AS row
        OPTIONAL MATCH (exact:TwEntity {title: replace(row[0], '_', ' ')})
        WHERE $found OR NOT exact:TwFound
        OPTIONAL MATCH (n:TwName {key: row[1]})-[r:REFERS_TO]->(e)
        RETURN row[0], exact.title, e.title, coalesce(r.sources, 0),
            e.user AND toLower(e.title) = n.text
        ORDER BY e.title
        """,
        rows=list(keys.items()),
        found=found,
    )
    return {
        asked: exact or other
        for asked, exact, other, sources, is_users_title in rows
        if exact or is_users_title or sources & (Source.TITLE | Source.REDIRECT)
    }
