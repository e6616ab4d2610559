"""The nouns and two-word phrases of some texts, for subjects that the knowledge base lacks."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import pandas as pd

from topicwalk.models.linking.passages import without_passages
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys, positions, upper_half
from topicwalk.numeric.ragged import Rows, group
from topicwalk.text.tokens import AFTER_PAUSE, CAPITAL, STARTS_SENTENCE, spellings, tokenize
from topicwalk.text.words import is_content, word_keys

_BEFORE_NOUNS = "the a an of for in on from with their its his her our these"
_WITHIN_NAME = CAPITAL | AFTER_PAUSE | STARTS_SENTENCE
_NOUN_SHARE = 0.08  # of a phrase's uses follow such a word and end there
_NAME_SHARE = 0.3  # of a name's uses have a capital inside a sentence


class Phrases:
    """The phrases that are made of `words` (keys). `counts` is texts by phrases."""

    def __init__(self, texts: Sequence[str], words: Array, passages: Array) -> None:
        self._texts, self._tokens = texts, without_passages(tokenize(texts), passages)
        tokens = self._tokens
        known = positions(words, tokens.keys).astype(np.int64)
        usable = is_content(tokens) & (known >= 0)
        joined = usable & (tokens.flags & (AFTER_PAUSE | STARTS_SENTENCE) == 0)
        singles, pairs = np.flatnonzero(usable), np.flatnonzero(usable[:-1] & joined[1:])
        first = np.concatenate([singles, pairs])
        keys = np.concatenate([known[singles], pair_keys(known[pairs + 1] + 1, known[pairs])])
        order = np.argsort(first, kind="stable")
        self._first, (self._phrase_of, distinct) = first[order], pd.factorize(keys[order])
        self.is_pair: Array = upper_half(distinct) > 0

        uses = np.bincount(self._phrase_of)
        introduced = positions(word_keys(_BEFORE_NOUNS.split()), tokens.keys[self._first - 1]) >= 0
        named = tokens.flags[self._first] & (CAPITAL | STARTS_SENTENCE) == CAPITAL
        # An adjective follows "the" as well, but has more to come.
        ends = ~np.append(joined, [False, False])[self._first + 1 + self.is_pair[self._phrase_of]]
        nouns = np.bincount(self._phrase_of, introduced & ends) >= _NOUN_SHARE * uses
        nouns |= np.bincount(self._phrase_of, named) >= _NAME_SHARE * uses
        offsets = np.searchsorted(self._first, tokens.offsets)
        self.counts = Rows(offsets, self._phrase_of.copy(), nouns[self._phrase_of] * 1.0).matrix(
            len(uses)
        )
        self.counts.sum_duplicates()
        self._by_phrase = group(self._phrase_of.astype(np.int32), len(uses))

    def spelling(self, phrase: int) -> str:
        """A phrase as it is most often written inside a sentence."""
        offsets, places, _ = self._by_phrase
        first = self._first[places[offsets[phrase] : offsets[phrase + 1]]]
        first = first[:: len(first) // 50 + 1]
        inside = first[self._tokens.flags[first] & STARTS_SENTENCE == 0]
        first = inside if len(inside) else first
        last = first + self.is_pair[phrase]
        written = self._commonest(first, last)[0]
        # A name may go on: "Black Lives" is mostly "Black Lives Matter".
        following = self._tokens.flags[np.minimum(last + 1, len(self._tokens.flags) - 1)]
        goes_on = (following & _WITHIN_NAME == CAPITAL) & (last + 1 < len(self._tokens.flags))
        if written[0].isupper() and goes_on.any():
            longer, uses = self._commonest(first[goes_on], last[goes_on] + 1)
            return longer if uses > max(0.6 * len(first), 2) else written
        return written

    def _commonest(self, first: Array, last: Array) -> tuple[str, int]:
        written = spellings(self._texts, self._tokens, first, last)
        return Counter(" ".join(text.split()) for text in written).most_common(1)[0]
