"""The forms of English words: stems, plurals and singulars."""

import re
import threading
from functools import lru_cache
from typing import NamedTuple

import Stemmer

_JOINING_WORDS = {"and", "of", "the", "in"}


class _PerThread(threading.local):
    """A stemmer keeps state while it works, so threads must not share one."""

    def __init__(self) -> None:
        self.stemmer = Stemmer.Stemmer("english")


_per_thread = _PerThread()


@lru_cache(65_536)
def stems(text: str) -> frozenset[str]:
    """The Snowball stems of a text's words, so that "Schools" and "school" count as the same."""
    words = set(re.findall(r"\w+", text.lower())) - _JOINING_WORDS
    return frozenset(_per_thread.stemmer.stemWords(words))


class _Plural(NamedTuple):
    singular_ending: str
    ending: str
    applies: str  # a pattern for the end of the singular


# The first that applies gives the regular plural. Those after "s" hold only for some nouns.
_PLURALS = (
    _Plural("y", "ies", "[^aeiou]y"),
    _Plural("sis", "ses", "sis"),
    _Plural("man", "men", "(?<!hu)man"),
    _Plural("", "s", "[ngi]arch|epoch|stomach|tech|(?<![cs])h|[^sxzh]"),
    _Plural("", "es", "ss|us|x|z|ch|sh"),
    _Plural("f", "ves", "f"),
    _Plural("fe", "ves", "fe"),
)
_IRREGULAR = {"people": "person", "children": "child", "series": "series", "species": "species"}
_NOT_PLURAL = ("ss", "us", "is", "ics", "news")


def regular_plural(noun: str) -> str | None:
    """The plural that a noun most likely has, or None for one such as "physics"."""
    for rule in _PLURALS:
        if re.search(f"(?:{rule.applies})$", noun, re.IGNORECASE):
            return noun[: len(noun) - len(rule.singular_ending)] + rule.ending
    return None


def possible_plurals(noun: str) -> list[str]:
    """Every form that its plural may have. Usage must tell which of them are words."""
    rules = (rule for rule in _PLURALS if noun.endswith(rule.singular_ending))
    return [noun.removesuffix(rule.singular_ending) + rule.ending for rule in rules]


def possible_singulars(word: str) -> list[str]:
    """Every noun that it may be the plural of. Usage must tell which of them are words."""
    if word in _IRREGULAR:
        return [_IRREGULAR[word]]
    rules = [] if word.endswith(_NOT_PLURAL) else _PLURALS
    forms = (
        word.removesuffix(r.ending) + r.singular_ending for r in rules if word.endswith(r.ending)
    )
    return list(filter(None, forms))
