from concurrent.futures import ThreadPoolExecutor

import pytest

from topicwalk.text.forms import stems


@pytest.mark.parametrize("pair", ["Australia Austria", "police policy", "internet international"])
def test_words_that_begin_alike_stay_apart(pair):
    assert len(stems(pair)) == 2


def test_forms_of_a_word_are_one():
    assert stems("The Schools of antibodies and farming") == stems("farms school antibody")


def test_threads_stem_at_once():
    words = [f"{number}walking" for number in range(5000)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(stems, words)) == [{word.removesuffix("ing")} for word in words]
