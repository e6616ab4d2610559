"""All that the models know of the knowledge base."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntFlag
from typing import NamedTuple, Protocol

import numpy as np

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, offsets_of, ranges


@dataclass(frozen=True)
class Lexicon:
    """The names to look for, and how Wikipedia uses each word.

    The word arrays are parallel. `lower` and `capital` count uses inside a sentence.
    """

    name_index: Array  # for text.names.find_names
    word_keys: Array  # uint64 token keys, sorted; stop words too
    word_pages: Array  # int32, articles that use the word
    word_lower: Array  # int32
    word_capital: Array  # int32
    articles: Array  # int64, one number: how many articles were counted

    def look_up(self, keys: Array) -> tuple[Array, Array, Array]:
        """Each word's pages, and its uses without and with a capital."""
        rows = np.searchsorted(self.word_keys, keys).clip(max=len(self.word_keys) - 1)
        known = self.word_keys[rows] == keys
        return (
            self.word_pages[rows] * known,
            self.word_lower[rows] * known,
            self.word_capital[rows] * known,
        )


class NameWords(NamedTuple):
    """How many proper names of each kind a word starts, and how many it heads.

    A name's head is its last word or, in "Bank of England", the one before "of".
    """

    keys: Array  # uint64 token keys, sorted
    first: Array  # int32, words by text.kinds.KINDS; of names with several words
    head: Array  # likewise


class Written(IntFlag):
    SMALL = 1
    CAPITAL = 2
    CODE = 4  # with a capital after its first letter, as no ordinary word has: MSFT, iPhone

    @classmethod
    def of(cls, name: str) -> "Written":
        if name == name.lower():
            return cls.SMALL
        return cls.CAPITAL if " " in name or name[1:] == name[1:].lower() else cls.CODE


class Names(NamedTuple):
    """Names with their use in Wikipedia. Name i has the senses in offsets[i]:offsets[i + 1]."""

    keys: Array
    lower: Array  # uses inside a sentence, by how they were written
    capital: Array
    upper: Array
    pages: Array  # the share of articles that use the name
    dangling: Array  # links with this text to articles that the base lacks
    offsets: Array
    titles: Array  # by sense, as are the rest
    counts: Array
    proper: Array
    is_title: Array  # of the article or of a redirect to it
    is_redirect: Array  # and nothing else says so
    is_alias: Array  # a shortened title, or given by the article's first sentence
    is_plural: Array
    is_demonym: Array
    is_surname: Array
    is_possessive: Array  # the title ends as "McDonald's" does
    users_cases: Array  # how a user has written the name for this entity: bits of Written
    is_users_alone: Array  # Wikipedia does not have this sense

    def only(self, rows: Array) -> "Names":
        senses, sizes = ranges(self.offsets, rows)
        by_name = (column[rows] for column in self[:_BY_NAME])
        by_sense = (column[senses] for column in self[_BY_NAME + 1 :])
        return Names._make([*by_name, offsets_of(sizes), *by_sense])

    def plus(self, more: "Names") -> "Names":
        joined = Names._make(map(np.concatenate, zip(self, more, strict=True)))
        return joined._replace(offsets=np.append(self.offsets, self.offsets[-1] + more.offsets[1:]))


_BY_NAME = Names._fields.index("offsets")


class Entities(NamedTuple):
    """Entities with the words and names on their pages."""

    titles: list[str]
    kinds: Array  # indexes into text.kinds.KINDS
    proper: Array  # 1 for a named entity, 0 for a common noun
    inlinks: Array
    lengths: Array
    words: Rows
    names: Rows

    def plus(self, titles: list[str]) -> "Entities":
        """These entities, and after them proper names without a page."""
        more = len(titles)
        kinds, inlinks, lengths = (
            np.pad(a, (0, more)) for a in (self.kinds, self.inlinks, self.lengths)
        )
        words, names = (
            bags._replace(offsets=np.pad(bags.offsets, (0, more), "edge"))
            for bags in (self.words, self.names)
        )
        proper = np.pad(self.proper, (0, more), constant_values=1)
        return Entities(self.titles + titles, kinds, proper, inlinks, lengths, words, names)


class Knowledge(Protocol):
    """A knowledge base. `store.subgraph` reads one from Neo4j."""

    lexicon: Lexicon
    name_words: NameWords
    blocked: set[tuple[int, str]]  # a name's key, and an entity that it must not be linked to

    def names(self, keys: Array) -> Names:
        """Those of these names that the base has, in their order."""

    def entities(self, titles: Sequence[str]) -> Entities:
        """These entities in their order. One that the base lacks is a name without a page."""
