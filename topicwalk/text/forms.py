"""Reduce the forms of an English word to one stem."""

import re
import threading
from functools import lru_cache

import Stemmer  # type: ignore[import-not-found, unused-ignore]

_JOINING_WORDS = {"and", "of", "the", "in"}


class _PerThread(threading.local):
    """A stemmer keeps state while it works, so threads must not share one."""

    def __init__(self) -> None:
        self.stemmer = Stemmer.Stemmer("english")


_per_thread = _PerThread()


@lru_cache(4096)
def stems(text: str) -> frozenset[str]:
    """The Snowball stems of a text's words, so that "Schools" and "school" count as the same."""
    words = set(re.findall(r"\w+", text.lower())) - _JOINING_WORDS
    return frozenset(_per_thread.stemmer.stemWords(words))
