"""The arrays that the model reads, and those that it returns."""

from typing import NamedTuple

import numpy as np

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import short_keys
from topicwalk.numeric.ragged import Rows
from topicwalk.text.words import word_keys

_ENGLISH_WORDS = ("known", "used", "people", "called")
UNIT = 127  # A vector of length 1, as word vectors are stored


class Strings(NamedTuple):
    """UTF-8 strings end to end, so that millions can be mapped and only a few decoded."""

    offsets: Array  # int64
    data: Array  # uint8

    def take(self, numbers: Array) -> list[str]:
        distinct, places = np.unique(numbers, return_inverse=True)
        spans = zip(
            self.offsets[distinct].tolist(), self.offsets[distinct + 1].tolist(), strict=True
        )
        data = self.data.data
        decoded = np.array([str(data[start:end], "utf-8") for start, end in spans], object)
        strings: list[str] = decoded[places].tolist()
        return strings


class Dictionary(NamedTuple):
    """The known terms, numbered in the order of their keys."""

    name_index: Array  # for text.names.find_names
    keys: Array  # int64 name keys, sorted


class Themes(NamedTuple):
    """Words and broad concepts as directions in one space, learnt from Wikipedia's pages."""

    word_keys: Array  # uint32 short keys, sorted
    word_vectors: Array  # int8, in UNITs: those of the words, and then of Wikipedia's names
    concepts: Array  # int32, the concept that each theme is
    vectors: Array  # float32, themes by dimensions. Broader ones are longer.
    heads: Array  # int32, for every concept the word that its name ends in, or -1
    worth: Array  # float32, for every concept from 0 to 1: how much it tells a reader
    terms: Array  # int32, for every term the vector of the pages that it names, or -1


class ConceptModel(NamedTuple):
    """Term v has two vectors, sorted by concept: 2v as an instance and 2v + 1 as an attribute."""

    dictionary: Dictionary
    term_names: Strings
    concept_names: Strings
    counts: Rows  # the paper's B and A
    shares: Array  # float32, parallel to the counts: the default's weights
    themes: Themes  # empty without Wikipedia

    @property
    def concept_count(self) -> int:
        return len(self.concept_names.offsets) - 1

    @property
    def is_english(self) -> bool:
        """Whether it was made from English pages, or from Probase alone."""
        keys = self.themes.word_keys
        return not len(keys) or bool(np.isin(short_keys(word_keys(_ENGLISH_WORDS)), keys).all())

    def term_vectors(self, paper: bool) -> Rows:
        return self.counts if paper else self.counts._replace(values=self.shares)
