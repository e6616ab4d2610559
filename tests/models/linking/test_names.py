"""Names that the sample's encyclopedia lacks, in one text at a time."""

import json

import pytest

import topicwalk
from topicwalk import sample

pytestmark = pytest.mark.usefixtures("fitted")


def links(text):
    return [(m["text"], m["entity"]) for m in topicwalk.infer([text]).mentions[0]]


def names(text):
    return [entity for written, entity in links(text) if written[0].isupper()]


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        ("They met Ada Quill. Later Ms Quill left, and Quill wept.", ["Ada Quill"] * 3),
        ("They met Horatio Gates, and Gates spoke.", ["Horatio Gates"] * 2),
        ("They met Bill Gates and Horatio Gates.", ["Bill Gates", "Horatio Gates"]),
        ("They met President Ada Quill there.", ["Ada Quill"]),
        ("They met Ada Voss-Quill. They like Voss-Quill.", ["Ada Voss-Quill"] * 2),
        ("They met Ada Quill, and A. Quill spoke.", ["Ada Quill"] * 2),
        ("They met Ada Quill, and M. Quill spoke.", ["Ada Quill", "M. Quill"]),
        ("Ils ont vu Ada Quill, mais elle et M. Quill sont dans la rue.", ["Ada Quill"] * 2),
        ("They met JD Quill, and Quill spoke.", ["JD Quill"] * 2),
        ("It is the Orbit Safety Board (OSB), and the OSB agreed.", ["Orbit Safety Board"] * 3),
        ("It is the Euro Cricket Board (ECB), and the ECB agreed.", ["Euro Cricket Board"] * 3),
        (
            "She works at the Zorbia Software Company, far from Zorbia.",
            ["Zorbia Software Company", "Zorbia"],
        ),
        ("A vote in Gorbon and Dentim. They lost Gorbon and Dentim.", ["Gorbon and Dentim"] * 2),
        ("They sued Zorblax Inc over it.", ["Zorblax"]),
        ("They fear Covid-19 in London.", ["Covid-19", "London"]),
        ("It opened on Monday in March.", []),
    ],
)
def test_a_name_is_whole_and_its_short_forms_follow_it(text, entities):
    assert names(text) == entities


def test_the_subject_of_a_text_leads_although_the_base_lacks_it():
    text = "Ada Quill resigned today. " + "Quill said that she was tired. " * 12
    [key_entities] = topicwalk.infer([text + "Bill Gates thanked her."]).key_entities
    assert key_entities[0]["entity"] == "Ada Quill"


def test_a_foreign_word_gets_no_english_sense():
    text = "Der Bank war nicht gut, weil die Leute in London mit dem Bus und der Bahn kamen."
    assert names(text) == ["London"]


def test_offsets_point_into_the_text_as_given():
    text = "<p>Staff of the Bank of\n<b>England</b> met Bill&nbsp;Gates at Micro-\nsoft.</p>"
    assert links(text) == [
        ("Bank of\n<b>England", "Bank of England"),
        ("Bill&nbsp;Gates", "Bill Gates"),
        ("Micro-\nsoft", "Microsoft"),
    ]


def test_hashtags_and_handles_link():
    assert names("Great day with @BillGates in #SiliconValley #nasa") == [
        "Bill Gates",
        "Silicon Valley",
    ]


def test_a_text_does_not_depend_on_its_neighbours():
    news = [json.loads(line)["text"] for line in sample.NEWS.read_text("utf-8").splitlines()[:8]]
    edges = ["It was said by Prof", "Quill said so in", "Zorbia is far", "(OSB) met Ada Quill "]
    texts = [text for pair in zip(news, edges * 2, strict=True) for text in pair] + edges
    together = topicwalk.infer(texts).to_dict("records")
    for text, result in zip(texts, together, strict=True):
        [alone] = topicwalk.infer([text]).to_dict("records")
        assert alone | {"id": ""} == result | {"id": ""}
