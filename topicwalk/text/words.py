"""Tell content words from the rest."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import numpy as np

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions
from topicwalk.text.tokens import HAS_DIGIT, Tokens, tokenize

_CALENDAR = """January February March April May June July August September October November December
Monday Tuesday Wednesday Thursday Friday Saturday Sunday"""


def word_keys(words: Iterable[str]) -> Array:
    """The sorted, distinct token keys of these words."""
    return np.unique(tokenize(list(words)).keys)


@cache
def english_stop_words() -> Array:
    return word_keys(files(__package__).joinpath("stop_words.txt").read_text("utf-8").split())


@cache
def calendar_words() -> Array:
    return word_keys(_CALENDAR.split())


def is_content(tokens: Tokens, stop_words: Array | None = None) -> Array:
    """Which tokens are words of two or more characters, without digits, and not stop words."""
    stopped = positions(english_stop_words() if stop_words is None else stop_words, tokens.keys)
    plain: Array = (tokens.flags & HAS_DIGIT == 0) & (tokens.ends - tokens.starts > 1)
    return plain & (stopped < 0)
