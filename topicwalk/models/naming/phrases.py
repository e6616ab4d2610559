"""The common nouns and two-word phrases of some texts."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd

from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.linking.passages import without_passages
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys, positions, upper_half
from topicwalk.numeric.ragged import count_table, group, offsets_of
from topicwalk.text.forms import possible_singulars
from topicwalk.text.tokens import AFTER_PAUSE, CAPITAL, STARTS_SENTENCE, spellings, tokenize
from topicwalk.text.words import is_content, word_keys

OPENING = 200  # characters, which are about a title and a first sentence
_BEFORE_NOUNS = "the a an of for in on from with their its his her our these"
_USUAL_PLURAL = 0.25  # of a phrase's uses


class Phrases:
    """The phrases that are made of the vocabulary's words. A plural counts as its singular."""

    def __init__(self, texts: Sequence[str], vocabulary: Vocabulary, passages: Array) -> None:
        self._texts, self._tokens = texts, without_passages(tokenize(texts), passages)
        tokens = self._tokens
        words = positions(vocabulary.word_keys, tokens.keys)
        nouns = np.append(_singulars(vocabulary.spellings), -1)[words]
        usable = is_content(tokens) & (words >= 0)
        joined = usable & (tokens.flags & (AFTER_PAUSE | STARTS_SENTENCE) == 0)
        singles, pairs = np.flatnonzero(usable), np.flatnonzero(usable[:-1] & joined[1:])
        first = np.concatenate([singles, pairs])
        keys = np.concatenate([nouns[singles], pair_keys(nouns[pairs + 1] + 1, words[pairs])])
        order = np.argsort(first, kind="stable")
        self._first, (phrases, distinct) = first[order], pd.factorize(keys[order])
        self.is_pair: Array = upper_half(distinct) > 0
        self._last = self._first + self.is_pair[phrases]
        self._is_plural = (nouns != words)[self._last]
        example = np.empty(len(distinct), int)
        example[phrases] = np.arange(len(phrases))
        self.words = words[[self._first[example], self._last[example]]]  # of its two ends
        self._by_phrase = group(phrases.astype(np.int32), len(distinct))

        offsets = np.searchsorted(self._first, tokens.offsets)
        self.counts = count_table(offsets, phrases, len(distinct))  # texts by phrases
        is_early = tokens.starts[self._first] < OPENING
        self.openings = count_table(offsets_of(is_early)[offsets], phrases[is_early], len(distinct))

        def part_of_uses(marked: Array) -> Array:
            parts: Array = np.bincount(phrases, marked, len(distinct)) / self.counts.sum(axis=0)
            return parts

        introduced = positions(word_keys(_BEFORE_NOUNS.split()), tokens.keys[self._first - 1]) >= 0
        # An adjective follows "the" as well, but has more to come.
        ends = ~np.append(joined, False)[self._last + 1]
        self.as_noun = part_of_uses(introduced & ends)
        inside = tokens.flags[self._last] & STARTS_SENTENCE == 0
        capital = tokens.flags[self._last] & CAPITAL > 0
        self.is_name = part_of_uses(inside & capital) > part_of_uses(inside) / 2
        self.as_plural = part_of_uses(self._is_plural)

    def spelling(self, phrase: int) -> str:
        """A phrase as it is mostly written inside a sentence, in the plural if that is usual."""
        offsets, places, _ = self._by_phrase
        uses = places[offsets[phrase] : offsets[phrase + 1]]
        uses = uses[self._is_plural[uses] == (self.as_plural[phrase] >= _USUAL_PLURAL)]
        inside = uses[self._tokens.flags[self._first[uses]] & STARTS_SENTENCE == 0]
        uses = inside if len(inside) else uses
        uses = uses[:: len(uses) // 30 + 1]
        written = spellings(self._texts, self._tokens, self._first[uses], self._last[uses])
        return Counter(" ".join(text.split()) for text in written).most_common(1)[0][0]


def _singulars(words: list[str]) -> Array:
    """For each word, the number of its singular, or its own."""
    numbers = {word: number for number, word in enumerate(words)}
    return np.array(
        [
            next((numbers[noun] for noun in possible_singulars(word) if noun in numbers), number)
            for number, word in enumerate(words)
        ],
        np.int64,
    )
