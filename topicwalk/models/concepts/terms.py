"""Find the terms of texts, longest match first."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.concepts.tables import Dictionary
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys
from topicwalk.numeric.ragged import offsets_of, rows_of
from topicwalk.text.names import find_names
from topicwalk.text.tokens import ALL_CAPITALS, HAS_DIGIT, Tokens


class Terms(NamedTuple):
    """Each text's distinct terms, in text order. Text i has those in offsets[i]:offsets[i + 1]."""

    offsets: Array  # int64
    numbers: Array  # int64, in the dictionary
    units: Array  # per text: its terms, and its content words outside any term


def find_terms(dictionary: Dictionary, tokens: Tokens, content: Array) -> Terms:
    """Find the terms that have a content word, an acronym or a code: "it" and "2" are none."""
    matches = find_names(dictionary.name_index, tokens)
    acronym = tokens.flags & ALL_CAPITALS != 0
    code = (tokens.flags & HAS_DIGIT != 0) & (tokens.ends - tokens.starts > 4)
    telling = offsets_of(content | acronym | code)
    kept = np.flatnonzero(telling[matches.last + 1] > telling[matches.first])
    texts = rows_of(matches.offsets)[kept].astype(np.int64)
    numbers = np.searchsorted(dictionary.keys, matches.keys[kept])
    firsts = np.sort(np.unique(pair_keys(texts, numbers), return_index=True)[1])

    count = len(tokens.offsets) - 1
    words = offsets_of(content)
    inside = words[matches.last[kept] + 1] - words[matches.first[kept]]
    units = np.diff(words[tokens.offsets]) + np.bincount(texts, 1 - inside, count)
    return Terms(offsets_of(np.bincount(texts[firsts], minlength=count)), numbers[firsts], units)
