"""Surnames and acronyms: which ones a document spells out, and which it leaves to its corpus."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.models.linking.casing import ACRONYM, CAPITALISED
from topicwalk.models.linking.linker import Reading
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys
from topicwalk.text.kinds import KINDS
from topicwalk.text.tokens import spellings


class Bare(NamedTuple):
    """The subjects that a document names by one word only, such as "Morrison"."""

    subjects: Array
    uses: Array  # for each of those, its item in the two lists
    entities: Array  # what the document alone makes of the word
    words: list[str]


def find_bare(reading: Reading) -> Bare:
    links, text, subjects = reading.links, reading.prepared.text, reading.subjects
    is_bare = _is_open(reading) & (links.first == links.last) & ~links.is_short
    bare = np.flatnonzero(np.bincount(subjects.of_links, ~is_bare, len(subjects.entities)) == 0)
    tokens = np.zeros(len(subjects.entities), np.int64)
    tokens[subjects.of_links] = links.first
    pairs = pair_keys(subjects.entities[bare], text.words[tokens[bare]])
    _, firsts, uses = np.unique(pairs, return_index=True, return_inverse=True)
    examples = bare[firsts]
    return Bare(bare, uses, subjects.entities[examples], _written(reading, tokens[examples]))


def find_spelled_out(reading: Reading) -> pd.DataFrame:
    """Each document's short forms and surnames in lower case, with the entities that have them.

    Those that are `is_linked` are words that the base alone has accounted for.
    """
    links, text = reading.links, reading.prepared.text
    is_full = (links.kinds == KINDS.index("person")) & (links.first < links.last)
    is_linked = (links.first == links.last) & (text.cases[links.first] == CAPITALISED)
    is_linked &= ~_is_open(reading) & ~links.is_short
    chosen = np.flatnonzero(links.is_short | is_full | is_linked)
    pairs = pair_keys(reading.subjects.of_links[chosen], text.words[links.last[chosen]])
    chosen = chosen[np.unique(pairs, return_index=True)[1]]
    forms = {
        "document": np.searchsorted(links.offsets, chosen, side="right") - 1,
        "form": np.array([word.lower() for word in _written(reading, links.last[chosen])], object),
        "entity": links.entities[chosen],
        "is_linked": is_linked[chosen],
    }
    return pd.DataFrame(forms)


def _is_open(reading: Reading) -> Array:
    """Which links a corpus may know better, if they have one word: new names, people, acronyms."""
    links = reading.links
    is_open: Array = (links.spans < 0) | (links.kinds == KINDS.index("person"))
    is_open |= reading.prepared.text.cases[links.first] == ACRONYM
    return is_open


def _written(reading: Reading, tokens: Array) -> list[str]:
    return spellings(reading.prepared.prose.strings, reading.prepared.text.tokens, tokens, tokens)
