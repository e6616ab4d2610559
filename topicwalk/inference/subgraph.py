"""Pull the names and entities that a batch of texts may refer to, each at most once."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from topicwalk.compiled import Array, offsets_of
from topicwalk.graph_schema.base import Source, load_lexicon
from topicwalk.graph_schema.graph import Graph, batched
from topicwalk.inference.linking.candidates import Entities, Names, Written
from topicwalk.text.bags import unpack
from topicwalk.text.kinds import KINDS

_MOST_SENSES = 12
_ROWS_A_REPLY = 5000  # One list of rows decodes several times faster than as many records.

_NAMES = """
UNWIND $keys AS key MATCH (n:TwName {key: key})
RETURN collect([key, n.text, n.lower, n.capital, n.upper, n.pages, n.dangling,
                [(n)-[r:REFERS_TO]->(e) | [e.title, r.count, e.proper, r.sources, r.spellings]]])
"""
_ENTITIES = """
UNWIND $titles AS title MATCH (e:TwEntity {title: title})
RETURN collect([title, coalesce(e.kind, 'other'), e.proper, e.inlinks, e.length, e.words, e.names])
"""


class Subgraph:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.lexicon = load_lexicon(graph)
        self.blocked = {
            (key, title) for key, title in graph.read("MATCH (b:TwBlock) RETURN b.key, b.entity")
        }
        self._names: dict[int, list[Any]] = {}
        self._entities: dict[str, list[Any]] = {}

    def names(self, keys: Array) -> Names:
        wanted = keys.tolist()
        for batch in batched((key for key in wanted if key not in self._names), _ROWS_A_REPLY):
            for key, text, *uses, senses in self.graph.value(_NAMES, keys=batch):
                senses = [sense for sense in senses if (key, sense[0]) not in self.blocked]
                for sense in senses:
                    sense[4] = _users_cases(text, *sense[2:]) if sense[3] >= Source.USER else 0
                senses.sort(key=lambda sense: (sense[3] < Source.USER, -sense[1], sense[0]))
                self._names[key] = [key, *(count or 0 for count in uses), senses[:_MOST_SENSES]]
        rows = [self._names[key] for key in wanted if key in self._names]
        found, lower, capital, upper, pages, dangling, senses = _columns(rows, 7)
        titles, counts, proper, sources, cases = _columns(
            [sense for own in senses for sense in own], 5
        )
        bits = np.array(sources, np.int32)
        return Names(
            keys=np.array(found, np.int64),
            lower=np.array(lower, np.float32),
            capital=np.array(capital, np.float32),
            upper=np.array(upper, np.float32),
            pages=np.array(pages, np.float32) / max(int(self.lexicon.articles.item()), 5000),
            dangling=np.array(dangling, np.float32),
            offsets=offsets_of([len(own) for own in senses]),
            titles=list(titles),
            counts=np.array(counts, np.float32),
            proper=np.array(proper, np.float32),
            is_title=bits & (Source.TITLE | Source.REDIRECT) != 0,
            is_alias=bits & (Source.SHORT_TITLE | Source.LEAD) != 0,
            is_plural=bits & Source.INFLECTION != 0,
            is_demonym=bits & Source.DEMONYM != 0,
            is_surname=bits & Source.SURNAME != 0,
            users_cases=np.array(cases, np.uint8),
            is_users_alone=bits == Source.USER,
        )

    def entities(self, titles: Sequence[str]) -> Entities:
        for batch in batched((t for t in titles if t not in self._entities), _ROWS_A_REPLY):
            for title, kind, *rest in self.graph.value(_ENTITIES, titles=batch):
                self._entities[title] = [KINDS.index(kind), *rest]
        kinds, proper, inlinks, lengths, words, names = _columns(
            [self._entities[title] for title in titles], 6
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


def _users_cases(text: str, proper: float, _: int, spellings: list[str] | None) -> int:
    """How a user wrote a name. Without spellings, a lone word follows its entity."""
    if spellings is None and " " in text:
        return Written.SMALL | Written.CAPITAL
    if spellings is None:
        return Written.CAPITAL if proper >= 0.5 else Written.SMALL
    return sum({Written.of(spelling) for spelling in spellings})


def _columns(rows: list[list[Any]], width: int) -> list[tuple[Any, ...]]:
    return list(zip(*rows, strict=True)) or [()] * width
