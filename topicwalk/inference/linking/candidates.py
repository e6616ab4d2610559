"""The part of the knowledge base that a batch of texts may refer to."""

from enum import IntFlag
from typing import NamedTuple

from topicwalk.compiled import Array
from topicwalk.text.bags import Bags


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
    titles: list[str]  # by sense, as are the rest
    counts: Array
    proper: Array
    is_title: Array  # of the article or of a redirect to it
    is_alias: Array  # a shortened title, or given by the article's first sentence
    is_plural: Array
    is_demonym: Array
    is_surname: Array
    users_cases: Array  # how a user has written the name for this entity: bits of Written
    is_users_alone: Array  # Wikipedia does not have this sense


class Entities(NamedTuple):
    titles: list[str]
    kinds: Array  # indexes into text.kinds.KINDS
    proper: Array  # 1 for a named entity, 0 for a common noun
    inlinks: Array
    lengths: Array
    words: Bags
    names: Bags
