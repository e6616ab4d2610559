import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from topicwalk.text.languages import find_languages
from topicwalk.text.plain import plain_prose
from topicwalk.text.tokens import spellings, tokenize

KNOWN = {"argentina": 50, "demand": 50, "well": 900, "known": 900, "new": 900, "york": 90}


def prose(text):
    [found] = plain_prose([text], lambda words: [KNOWN.get(word.lower(), 0) for word in words])
    return found


@pytest.mark.parametrize(
    ("given", "plain"),
    [
        ('<p class="x">A <b>bold</b> step</p><script>var x</script>', "A bold step"),
        ("&lt;p&gt;AT&amp;amp;T&lt;/p&gt;", "AT&T"),
        ("1 < 2 and 3 > 2, R&D", "1 < 2 and 3 > 2, R&D"),
        ("**New** [York](https://example.org/a_b)", "New York"),
        ("[b]Leeds[/b] won[12]", "Leeds won"),
        ("caf=C3=A9 soci=\nety", "café society"),
        ("Z\\u00fcrich", "Zürich"),
        ("\x1b[32mLeeds\x1b[0m", "Leeds"),
        ("ZÃ¼rich", "Zürich"),
        ("ﬁnal Ｃｕｐ 𝐖in", "final Cup Win"),
        ("RT @desk: see https://t.co/a1 or me@example.org {{URL}} [deleted]", "see or"),
        ("Amazon.com and/or 3/4", "Amazon.com and/or 3/4"),
        ("Argen-\ntina", "Argentina"),
        ("dem- and", "demand"),
        ("well-\nknown", "well-known"),
        ("pre- and post-war", "pre- and post-war"),
        ("#NewYork #newyork #Negroponte", "#New_York #new_york #Negroponte"),
        ("in #Leeds today", "in Leeds today"),
    ],
)
def test_a_form_is_reduced_to_prose(given, plain):
    assert prose(given).text.split() == plain.split()


def test_wrapped_lines_are_joined_and_headings_are_not():
    text = "Rates rise\n\nStaff of the European Central\nBank met some of the Bank of\nEngland."
    assert prose(text).text.count("\n") == 2
    names = "Angela Merkel\nBill Gates\nSteve Jobs\nAlex Ferguson"
    assert prose(names).text == names


NOISE = ["<b>", "</p>", "&amp;", "&#233;", "-\n", "\n", " ", "**", "#", "http://a.b/c ", "ﬁ", "\f"]


@given(st.lists(st.sampled_from(NOISE) | st.text(max_size=4), max_size=12), st.integers(0, 12))
def test_a_word_is_found_again_in_the_given_text(parts, place):
    text = "".join([*parts[:place], " Zorblax ", *parts[place:]])
    found = prose(text)
    if (start := found.text.find("Zorblax")) >= 0:
        [first], [last] = found.original(np.array([start]), np.array([start + 7]))
        assert text[first:last] == "Zorblax"


def test_a_text_is_english_unless_it_shows_otherwise():
    texts = [
        "Der Trainer war mit dem Spiel nicht zufrieden.",
        "bank china credit card global data",
        "The war will die down.",
        "Bato ya mboka bazali na esengo mpo na mbula ya sika mpe na kimya ya ekolo na bango",
    ]
    tokens = tokenize([*texts[:3], texts[3] * 2])
    languages = find_languages(tokens)
    assert languages.is_english.tolist() == [False, True, True, False]
    stopped = np.flatnonzero(languages.is_stop_word[: tokens.offsets[3]])
    assert spellings(texts, tokens, stopped, stopped) == ["Der", "war", "mit", "dem", "nicht"]
