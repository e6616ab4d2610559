import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import topicwalk
from topicwalk.errors import InputError
from topicwalk.graph_schema.base import Source
from topicwalk.loaders.wikipedia.aliases import aliases
from topicwalk.loaders.wikipedia.summary import first_sentence, shorten
from topicwalk.loaders.wikipedia.wikitext import MOST_CHARACTERS, MOST_NESTING, parse
from topicwalk.loaders.wikipedia.xml_dump import Site

MARKS = ["[[", "]]", "{{", "}}", "{|", "\n|}", "<ref>", "</ref>", "<!--", "-->", "'''", "|", "["]
MARKS += [
    "<nowiki>",
    "<a ",
    "[http://",
    "{{Infobox a|",
    "[[a|",
    "\n*",
    "&",
    ":",
    "=",
    "é",
    " ",
    "_",
]
WORDS = st.text("abcdé", min_size=1, max_size=5)


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("a<ref name=x/> b<ref name=x>{{cite|[[C]]}}</ref> c<!-- d -->", "a b c"),
        ("[[File:A.png|thumb|The [[b]] of [http://c.example c]]]text", "text"),
        ("a\n{|\n| b\n{|\n| c\n|}\n|}", "a"),
        ("{{lang|fr|[[Été|été]]}} is {{convert|5|km|mi}}{{a|{{b}}}} long", "été is 5 km long"),
        (":''See also B''\na\n== Heading ==\n* b", "a\n\nb"),
        ("[[de:Apfel]][[wikt:core|core]] [[:Category:B]]", "core Category:B"),
        ("<nowiki>[[a]]</nowiki> AT&amp;T&nbsp;law&regulation", "[[a]] AT&T law&regulation"),
        ("[https://a.example/b the site]<br>1 < 2 <b>and</b> 3 > 2", "the site 1 < 2 and 3 > 2"),
        ("a {{never closed [[b]]", "a never closed b"),
    ],
)
def test_plain_text(wikitext, text):
    assert parse(wikitext, Site()).text == text


def test_only_real_tags_categorise():
    wikitext = "[[Category:A|key]] [[:Category:B]] <!-- [[Category:C]] --> "
    assert parse(wikitext + "<nowiki>[[Category:D]]</nowiki>", Site()).categories == ["A"]


def test_links_of_captions_and_infoboxes_count():
    page = parse("{{Infobox_Town|a=[[B|''b'']]|c=|d={{infobox e|f=g}}}}[[File:H|[[i]]s]]", Site())
    assert (page.targets, page.anchors) == (["B", "i"], ["b", "is"])
    assert (page.infobox, page.infobox_keys) == ("town", ["a", "d"])


def wrapped(inner):
    hiding = st.sampled_from(["{{tpl|x=%s}}", "[[File:X|%s]]", "\n{|\n|%s\n|}\n"])
    return st.builds(lambda form, parts: (form % " ".join(p for p, _ in parts), ""), hiding, inner)


ELEMENTS = st.recursive(
    WORDS.map(lambda word: (word, word))
    | WORDS.map(lambda word: (f"[[Page|{word}]]", word))
    | WORDS.map(lambda word: (f"'''{word}'''", word))
    | WORDS.map(lambda word: (f"<ref>{word}</ref>", "")),
    lambda elements: wrapped(st.lists(elements, max_size=3)),
)


@given(st.lists(ELEMENTS))
def test_nested_markup_leaves_the_visible_words_and_every_link(elements):
    wikitext = " ".join(markup for markup, _ in elements)
    page = parse(wikitext, Site())
    assert page.text.split() == [shown for _, shown in elements if shown]
    assert page.targets == ["Page"] * wikitext.count("[[Page|")


@given(st.lists(st.sampled_from(MARKS) | WORDS, max_size=60).map("".join))
def test_broken_markup_is_read(wikitext):
    page = parse(wikitext, Site())
    assert len(page.text) <= len(wikitext)
    assert len(page.targets) == len(page.anchors)
    assert "\0" not in "".join([page.text, *page.anchors, *page.targets, *page.categories])
    assert len(shorten(first_sentence(page.text, "a"))) <= 300


@pytest.mark.parametrize("mark", MARKS)
def test_long_runs_of_unclosed_markup_are_read(mark):
    """In quadratic time this would take hours."""
    assert parse("start " + mark * 200_000, Site()).text.startswith("start")


def test_limits():
    assert parse("{{a|" * MOST_NESTING + "}}" * MOST_NESTING + "b", Site()).text == "b"
    with pytest.raises(InputError, match="nests more than"):
        parse("{{a|" * 10_000 + "}}" * 10_000, Site())
    with pytest.raises(InputError, match="characters long"):
        parse("a" * (MOST_CHARACTERS + 1), Site())


def test_the_summary_is_the_defining_sentence():
    sentence = "John F. Smith Jr. (b. 1950. Leeds) is a U.S. singer."
    assert first_sentence(f"Caption\n{sentence} He sings.", "John Smith") == sentence
    assert first_sentence("Wham! Rap is a song. It sold.", "Wham! Rap") == "Wham! Rap is a song."
    assert shorten(f"Ada ({'long ' * 80}) is a language.") == "Ada is a language."


@pytest.mark.parametrize(
    ("title", "sentence", "source", "expected"),
    [
        ("Labour Party (UK)", "", Source.SHORT_TITLE, {"Labour Party"}),
        ("Arsenal F.C.", "", Source.SHORT_TITLE, {"Arsenal"}),
        ("Paris, Texas", "", Source.SHORT_TITLE, {"Paris"}),
        ("The Guardian", "", Source.SHORT_TITLE, {"Guardian"}),
        ("Rock, Paper and Scissors", "", Source.SHORT_TITLE, set()),
        ("World Bank", "The World Bank (WB, in the USA) is a bank.", Source.LEAD, {"WB"}),
        ("Acme", "Acme, formerly Apex Tools, is a firm.", Source.LEAD, {"Apex Tools"}),
        (
            "Ann Lee",
            'Ann Mary "Annie" Lee (born 1950) is a poet.',
            Source.LEAD,
            {"Ann Mary Lee", "Annie Lee"},
        ),
        ("Political party", "", Source.INFLECTION, {"Political parties"}),
        ("U.S. Route 1", "U.S. Route 1 (U.S. 1) is a road.", Source.LEAD, set()),
        ("Monarch", "", Source.INFLECTION, {"Monarchs"}),
        ("Virus", "", Source.INFLECTION, {"Viruses"}),
    ],
)
def test_aliases(title, sentence, source, expected):
    assert {name for name, why in aliases(title, sentence, []) if why == source} == expected


def test_no_group_is_possessive():
    """Python 3.11.2, which Debian 12 has, would match it wrongly."""
    sources = Path(topicwalk.__file__).parent.rglob("*.py")
    assert not [path for path in sources if re.search(r"\)[*+?]\+", path.read_text("utf-8"))]
