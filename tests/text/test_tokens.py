import os
import subprocess
import sys
import unicodedata
from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from topicwalk.numeric.keys import positions
from topicwalk.text.tokens import ALL_CAPITALS, CAPITAL, STARTS_SENTENCE, spellings, tokenize
from topicwalk.text.words import is_content

TRICKY = "aB1.&+' \n\u0301\u200b😀"
any_texts = st.lists(st.text() | st.text(TRICKY), max_size=6)


def words(text, keep=lambda tokens: tokens.ends > 0):
    tokens = tokenize([text])
    kept = np.flatnonzero(keep(tokens))
    return spellings([text], tokens, kept, kept)


def keys(text):
    return tokenize([text]).keys.tolist()


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accented_words_keep_every_letter(form):
    text = unicodedata.normalize(form, "été à Montréal")
    assert words(text) == text.split()
    assert keys(text) == keys("ETE A MONTREAL")


def test_abbreviations_are_one_token():
    assert words("The U.S. sued AT&T over C++.") == ["The", "U.S.", "sued", "AT&T", "over", "C++"]
    assert keys("U.S.") == keys("US")
    assert keys("C++") != keys("C")


def test_flags():
    text = "Mr. Li met J. Wu of NASA. Then he left\nagain"
    assert words(text, lambda t: t.flags & STARTS_SENTENCE) == ["Mr", "Then", "again"]
    assert words(text, lambda t: t.flags & ALL_CAPITALS) == ["NASA"]
    assert words(text, lambda t: t.flags & CAPITAL) == ["Mr", "Li", "J", "Wu", "NASA", "Then"]


def test_offsets_count_code_points():
    assert tokenize(["😀 a 𝒜 b"]).starts.tolist() == [2, 4, 6]


def test_content_words():
    assert words("The 3 rovers of Mars x B52", is_content) == ["rovers", "Mars"]
    assert words("the of and", is_content) == words("", is_content) == []


@given(any_texts)
def test_tokens_lie_in_order_and_cover_every_letter(texts):
    tokens = tokenize(texts)
    assert tokens.offsets[-1] == len(tokens.keys)
    for text, (first, last) in zip(texts, pairwise(tokens.offsets), strict=True):
        gap_start = 0
        for start, end in zip(tokens.starts[first:last], tokens.ends[first:last], strict=True):
            assert gap_start <= start < end <= len(text)
            assert not any(map(str.isalpha, text[gap_start:start]))
            gap_start = end
        assert not any(map(str.isalpha, text[gap_start:]))


@given(any_texts)
def test_a_text_reads_the_same_in_any_batch(texts):
    together = tokenize(texts)
    for text, (first, last) in zip(texts, pairwise(together.offsets), strict=True):
        for alone, batch in zip(tokenize([text])[1:], together[1:], strict=True):
            assert alone.tolist() == batch[first:last].tolist()


def test_the_token_buffer_never_overflows():
    """It has room for half of a text's length, plus one. Try every short text of every kind."""
    texts = ["".join(chars) for n in range(6) for chars in product(TRICKY, repeat=n)]
    counts = np.diff(tokenize([*texts, " " * 10**6]).offsets)[:-1]
    assert np.all(2 * counts <= np.array([len(text) for text in texts]) + 1)


@given(st.sets(st.integers(0, 2**64 - 1) | st.integers(0, 40)), st.lists(st.integers(0, 40)))
def test_positions(known, absent):
    known = list(known)
    found = positions(np.array(known, np.uint64), np.array(known + absent, np.uint64))
    assert found.tolist() == [known.index(key) if key in known else -1 for key in known + absent]


def test_kernels_run_where_no_cache_folder_is_writable(tmp_path):
    # A file in a folder's place cannot be written into, even by root.
    blocked = tmp_path / "__pycache__"
    blocked.touch()
    script = tmp_path / "script.py"
    script.write_text(
        "from topicwalk.numeric.kernels import kernel\n"
        "double = kernel(lambda x: 2 * x)\n"
        "print(double(21), double.stats.cache_path)\n"
    )
    folders = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    done = subprocess.run([sys.executable, script], env=os.environ | folders, capture_output=True)
    assert done.stdout.split() == [b"42", b"None"], done.stderr
