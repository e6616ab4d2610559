"""Tell English texts from others, and find the others' function words."""

from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions
from topicwalk.numeric.ragged import count_table, offsets_of, rows_of
from topicwalk.text.tokens import CAPITAL, HAS_DIGIT, STARTS_SENTENCE, Tokens, tokenize
from topicwalk.text.words import english_stop_words, word_keys

_SURELY_ENGLISH = 0.3  # the share of its stop words from which a text is not looked at again
_HARDLY_ENGLISH = 0.08
_LEAST_HITS, _LEAST_SHARE = 2, 0.15  # of a language's stop words that are no English words
_LEAST_HITS_IF_LONG = 8
_TELLING_LENGTH, _LONG = 20, 60  # tokens
# Common English words that are other languages' stop words.
_ALSO_ENGLISH = """age ago air ale ami ant art asia bad ban bank bet bin bit car care cent com con
dare data date den die dig dire dos era ex fan far fare fine fire fit ford forever fort gang gate
gave give god ham hat have head hit home hue job kind late lot male man men met mine mod net new nor
oil pace pale pan par pass pay plus pod poor post pour pro rate red ride sea sent ses sin sit site
sole son state sue sun tag tan tap team ten tie till time tin toe ton top tot tout usa van via vote
want war ways wet wie year"""


class Languages(NamedTuple):
    is_english: Array  # by text
    is_unlisted: Array  # by text: in a language without a list of stop words
    is_stop_word: Array  # by token: of its text's language, if that is not English


def find_languages(tokens: Tokens, *, expect_english: bool = True) -> Languages:
    """Judge each text by the stop words that it uses. When in doubt, it is as expected."""
    texts, sizes = rows_of(tokens.offsets), np.diff(tokens.offsets)
    is_english_stop = positions(english_stop_words(), tokens.keys) >= 0
    english = np.bincount(texts, is_english_stop, len(sizes))
    is_doubtful = english < _SURELY_ENGLISH * sizes
    is_stop_word = np.zeros(len(texts), bool)
    if not is_doubtful.any():
        return Languages(~is_doubtful, is_doubtful, is_stop_word)
    in_doubt = is_doubtful[texts]
    some = tokens.only(in_doubt)
    is_listed, is_stop_word[in_doubt] = _by_stop_lists(some, english)

    # Prose in any language has many short words. A list of English keywords has few.
    is_short = (some.ends - some.starts <= 3) & (some.flags & (CAPITAL | HAS_DIGIT) == 0)
    short = np.bincount(texts[in_doubt], is_short & ~is_english_stop[in_doubt], len(sizes))
    is_prose = (sizes >= _TELLING_LENGTH) & (short > np.where(sizes > _LONG, 0.15, 0.25) * sizes)
    is_other = (english < _HARDLY_ENGLISH * sizes) & (is_prose | (not expect_english))
    is_unlisted = is_other & ~is_listed
    # Such a text quotes other languages, as Lingala does French.
    is_borrowed = positions(_stop_lists().keys, some.keys) >= 0
    is_borrowed &= (some.ends - some.starts <= 4) & (some.flags & CAPITAL == 0)
    is_stop_word[in_doubt] |= is_borrowed & is_unlisted[texts[in_doubt]]
    return Languages(~is_other & ~is_listed, is_unlisted, is_stop_word)


def _by_stop_lists(tokens: Tokens, english: Array) -> tuple[Array, Array]:
    """Which texts fit another language's list better than the English, and their stop words."""
    lists, texts, sizes = _stop_lists(), rows_of(tokens.offsets), np.diff(tokens.offsets)
    words = positions(lists.keys, tokens.keys)
    is_no_name = (tokens.flags & CAPITAL == 0) | (tokens.flags & STARTS_SENTENCE > 0)
    is_telling = (words >= 0) & lists.is_foreign[words] & is_no_name
    uses = count_table(offsets_of(is_telling)[tokens.offsets], words[is_telling], len(lists.keys))
    members = sparse.csr_array(lists.members.astype(np.float32))
    hits, distinct = uses @ members, (uses > 0).astype(np.float32) @ members
    best = (hits * distinct).argmax(axis=1)
    hits, distinct = (table[np.arange(len(best)), best] for table in (hits, distinct))
    is_listed = distinct >= np.where(sizes > _LONG, _LEAST_HITS_IF_LONG, _LEAST_HITS)
    is_listed &= np.bincount(texts, is_telling & (tokens.ends - tokens.starts <= 3), len(sizes)) > 0
    is_listed &= (hits > english) & (hits >= _LEAST_SHARE * sizes)
    return is_listed, is_listed[texts] & (words >= 0) & lists.members[words, best[texts]]


class _StopLists(NamedTuple):
    keys: Array
    members: Array  # words by languages
    is_foreign: Array  # by word: it is on no English list, and has two letters or more


@cache
def _stop_lists() -> _StopLists:
    import stopwordsiso

    def keys_of(language: str) -> tuple[Array, Array]:
        tokens = tokenize(sorted(stopwordsiso.stopwords(language)))
        alone = tokens.offsets[:-1][np.diff(tokens.offsets) == 1]
        return tokens.keys[alone], (tokens.ends - tokens.starts)[alone]

    lists = [keys_of(language) for language in sorted(stopwordsiso.langs() - {"en"})]
    keys, first = np.unique(np.concatenate([keys for keys, _ in lists]), return_index=True)
    members = np.stack([positions(listed, keys) >= 0 for listed, _ in lists], axis=1)
    is_long = np.concatenate([lengths for _, lengths in lists])[first] > 1
    english = np.concatenate([english_stop_words(), word_keys(_ALSO_ENGLISH.split())])
    return _StopLists(keys, members, is_long & (positions(english, keys) < 0))
