import pytest
from hypothesis import given
from hypothesis import strategies as st

from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia.inline_templates import _TEMPLATES
from topicwalk.loaders.wikipedia.summary import first_sentence
from topicwalk.loaders.wikipedia.wikitext import parse
from topicwalk.loaders.wikipedia.xml_dump import Site


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("{{convert|150|to|250|kg}}", "150 to 250 kg"),
        ("{{convert|3|-|5|C|F|0}}", "3–5 °C"),
        ("{{cvt|2|x|3|x|4|m|abbr=on}}", "2 × 3 × 4 m"),
        ("{{convert|1|and(-)|2|mi}}", "1 and 2 mi"),
        ("{{convert|6|ft|2|in|m}}", "6 ft 2 in"),
        ("{{convert|10|km|0}}", "10 km"),
        ("{{Nihongo foot|Go|碁|igo|group=a}}", "Go"),
        ("{{nihongo||碁|igo}}", "igo"),
        ("{{USS|Maine|ACR-1}}", "USS Maine (ACR-1)"),
        ("{{HMS|Ajax|22|6}}", "HMS Ajax"),
        ("{{ship|Japanese cruiser|Tone||2}}", "Tone"),
        ("{{sclass|Spruance|destroyer|2}}", "Spruance-class destroyer"),
        ("{{lang-fr|été}} {{langx|de|Sommer|summer}}", "été Sommer"),
        ("{{As of|2016|08}}, {{as of|2011|lc=y}}", "As of August 2016, as of 2011"),
        ("{{circa|965}} {{c.}} 1040", "c. 965 c. 1040"),
        ("{{birth date and age|df=yes|1961|10|01}}", "1 October 1961"),
        ("{{OldStyleDate|20 May|1887|8 May}}", "20 May 1887"),
        ("{{frac|2}} {{frac|3|4}} {{frac|1|2|3}}", "1/2 3/4 1 2/3"),
        ("{{val|3.5|u=m}} of {{chem|CO|2}}", "3.5 m of CO2"),
        ("{{small|{{nowrap|1=y = x}} {{=}} z}}", "y = x = z"),
        ("a{{sfn|Lee|2001}}{{IPAc-en|æ}}", "a"),
    ],
)
def test_templates_within_a_sentence_show_their_text(wikitext, text):
    assert parse(wikitext, Site()).text == text


@given(st.lists(st.sampled_from(["", "1", "to", "a=b", "²", "2=", "ft"]), max_size=6))
def test_any_arguments_are_read(arguments):
    for name in _TEMPLATES:
        assert "{" not in parse("{{" + "|".join([name, *arguments]) + "}}", Site()).text


def test_the_page_name_stands_in_text_links_and_categories():
    wikitext = "'''{{PAGENAMEBASE}}''' [[Map of {{PAGENAME}}]] [[Category:{{PAGENAME}}]]"
    page = parse(wikitext, Site(), "L'Aquila (town)")
    assert page.text == "L'Aquila Map of L'Aquila (town)"
    assert (page.bold, page.targets) == (["L'Aquila"], ["Map of L'Aquila (town)"])
    assert page.categories == ["L'Aquila (town)"]


def test_the_page_name_cannot_outgrow_the_limit():
    with pytest.raises(InputError, match="repeats its title"):
        parse("{{PAGENAME}}" * 100_000, Site(), "a" * 255)


def test_percent_signs_in_links():
    page = parse("[[S%C3%A3o Paulo]] [[100% Wool|wool]] [[Category:Caf%C3%A9s%00]]", Site())
    assert (page.text, page.targets) == ("São Paulo wool", ["São Paulo", "100% Wool"])
    assert page.categories == ["Cafés"]


@pytest.mark.parametrize(
    ("wikitext", "sentence"),
    [
        ("A ({{lang-fr|B}}; {{IPA|b}}; born 1950) is he. He ran.", "A (B; born 1950) is he."),
        ("A is a function {{mvar|f}}. It is smooth.", "A is a function f."),
        ("A, a.k.a. Bo, is Cox v. Dunn. It ended.", "A, a.k.a. Bo, is Cox v. Dunn."),
    ],
)
def test_the_first_sentence_around_templates(wikitext, sentence):
    assert first_sentence(parse(wikitext, Site()).text, "A") == sentence
