"""Pull the names and entities that a batch of texts may refer to, each at most once."""

import re
from collections.abc import Sequence
from threading import Lock
from typing import Any, NamedTuple

import numpy as np

from topicwalk.errors import NotFoundError
from topicwalk.graph_schema.arrays import load_arrays
from topicwalk.graph_schema.base import LEXICON, Source, current_revision
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.knowledge import Entities, Lexicon, Names, Written
from topicwalk.numeric.batches import batched
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions
from topicwalk.numeric.ragged import Rows, offsets_of
from topicwalk.store.name_words import load_name_words
from topicwalk.text.bags import unpack
from topicwalk.text.kinds import KINDS

_MOST_SENSES = 12
_ROWS_A_REPLY = 5000  # One list of rows decodes several times faster than as many records.

_POSSESSIVE = re.compile(r"'s(?: \(|$)")
_NO_PAGE = [0, 1.0, 0, 0, b"", b""]
_NAMES = """
UNWIND $keys AS key MATCH (n:TwName {key: key})
RETURN collect([key, n.lower, n.capital, n.upper, n.pages, n.dangling,
                [(n)-[r:REFERS_TO]->(e) | [e.title, r.count, e.proper, r.sources, r.spellings]]])
"""
_ENTITIES = """
UNWIND $titles AS title MATCH (e:TwEntity {title: title}), (p:TwPage {title: title})
RETURN collect([title, coalesce(e.kind, 'other'), e.proper, e.inlinks, e.length, p.words, p.names])
"""


class _Sense(NamedTuple):
    title: str
    links: int
    proper: float
    sources: int
    users_cases: int


def load_lexicon(graph: Graph) -> Lexicon:
    stored = load_arrays(graph, LEXICON)
    if stored is None:
        raise NotFoundError(
            "The graph has no Wikipedia. Load one with `topicwalk load wikipedia simplewiki`, "
            "or use the sample with `topicwalk --demo ...`."
        )
    return Lexicon(**stored[1])


def most_linked_pages(graph: Graph, most: int) -> Rows | None:
    """The words of the most linked Wikipedia articles, if there are any."""
    rows = graph.read(
        """
        MATCH (e:TwEntity) WHERE e.length > 0
        WITH e ORDER BY coalesce(e.inlinks, 0) DESC, e.length DESC, e.title LIMIT $most
        MATCH (p:TwPage {title: e.title})
        RETURN p.words ORDER BY coalesce(e.inlinks, 0) DESC, e.length DESC, e.title
        """,
        most=most,
    )
    return unpack([row[0] for row in rows]) if rows else None


class Subgraph:
    """The graph's base as the models' `Knowledge`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.revision = current_revision(graph)  # first: it must not be newer than the rest
        self.lexicon = load_lexicon(graph)
        self.name_words = load_name_words(graph)
        self.blocked = {
            (key, title) for key, title in graph.read("MATCH (b:TwBlock) RETURN b.key, b.entity")
        }
        self._names = self._as_names([])
        self._entities: dict[str, list[Any]] = {}
        self._pulling = Lock()  # Batches have most of their names in common.

    def names(self, keys: Array) -> Names:
        with self._pulling:
            missing = keys[positions(self._names.keys, keys) < 0].tolist()
            replies = (
                self.graph.value(_NAMES, keys=some) for some in batched(missing, _ROWS_A_REPLY)
            )
            if rows := [row for reply in replies for row in reply]:
                self._names = self._names.plus(self._as_names(rows))
            known = self._names
        places = positions(known.keys, keys)
        return known.only(places[places >= 0])

    def _as_names(self, rows: list[list[Any]]) -> Names:
        found, *uses, stored = _columns(rows, 7)
        lower, capital, upper, pages, dangling = np.nan_to_num(np.array(uses, np.float32))
        listed = [self._best_senses(key, senses) for key, senses in zip(found, stored, strict=True)]
        flat = [sense for senses in listed for sense in senses]
        titles, counts, proper, sources, cases = _columns(flat, len(_Sense._fields))
        bits = np.array(sources, np.int32)
        return Names(
            keys=np.array(found, np.int64),
            lower=lower,
            capital=capital,
            upper=upper,
            pages=pages / max(int(self.lexicon.articles.item()), 5000),
            dangling=dangling,
            offsets=offsets_of([len(senses) for senses in listed]),
            titles=np.array(titles, object),
            counts=np.array(counts, np.float32),
            proper=np.array(proper, np.float32),
            is_title=bits & (Source.TITLE | Source.REDIRECT) != 0,
            is_redirect=bits == Source.REDIRECT,
            is_alias=bits & (Source.SHORT_TITLE | Source.LEAD) != 0,
            is_plural=bits & Source.INFLECTION != 0,
            is_demonym=bits & Source.DEMONYM != 0,
            is_surname=bits & Source.SURNAME != 0,
            is_possessive=np.array([bool(_POSSESSIVE.search(title)) for title in titles], bool),
            users_cases=np.array(cases, np.uint8),
            is_users_alone=bits == Source.USER,
        )

    def _best_senses(self, key: int, stored: list[list[Any]]) -> list[_Sense]:
        senses = [_sense(*sense) for sense in stored if (key, sense[0]) not in self.blocked]
        senses.sort(key=lambda sense: (not sense.users_cases, -sense.links, sense.title))
        return senses[:_MOST_SENSES]

    def entities(self, titles: Sequence[str]) -> Entities:
        with self._pulling:
            for batch in batched((t for t in titles if t not in self._entities), _ROWS_A_REPLY):
                for title, kind, *rest in self.graph.value(_ENTITIES, titles=batch):
                    self._entities[title] = [KINDS.index(kind), *rest]
        kinds, proper, inlinks, lengths, words, names = _columns(
            [self._entities.setdefault(title, _NO_PAGE) for title in titles], 6
        )
        return Entities(
            titles=list(titles),
            kinds=np.array(kinds, np.int8),
            proper=np.array(proper, np.float32),
            inlinks=np.array(inlinks, np.float32),
            lengths=np.array(lengths, np.float32),
            words=unpack(words),
            names=unpack(names),
        )


def _sense(
    title: str, links: int, proper: float, sources: int, spellings: list[str] | None
) -> _Sense:
    """Add how a user wrote the name. Where that is not stored, any case matches."""
    if sources < Source.USER:
        cases = 0
    elif spellings is not None:
        cases = sum({Written.of(spelling) for spelling in spellings})
    else:  # Format 1 also marked the title of every entity that a user listed.
        cases = 0 if sources & Source.TITLE else Written.SMALL | Written.CAPITAL
    return _Sense(title, links, proper, sources, cases)


def _columns(rows: Sequence[Sequence[Any]], width: int) -> list[tuple[Any, ...]]:
    return list(zip(*rows, strict=True)) or [()] * width
