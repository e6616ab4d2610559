"""What a fit learns of a whole corpus: its boilerplate, copies, languages and new names."""

import json
import random
from pathlib import Path

import pandas as pd
import pytest

import topicwalk
from topicwalk import sample
from topicwalk.errors import NotFoundError

CASES = Path(__file__).parents[1] / "cases"
NEWS = [json.loads(line) for line in sample.NEWS.read_text("utf-8").splitlines()]
STORIES = {
    "a": "Ada Quill joined NASA to build a rocket. Quill said that the launch is near.",
    "b": "A spacecraft reached Mars, said Ada Quill. It is a success for Ms Quill and Zorb-X9.",
    "c": "Astronauts praised Ada Quill for the orbit of Zorb-X9 around the Moon.",
    "d": "The probe ZorbX9 pleased Quill greatly, who watched Jupiter.",
    "e": "Engineers thanked Ada Voss for a telescope that saw Saturn.",
}


@pytest.fixture
def fit(fitted):
    """Fit documents as the corpus "own", for one test."""

    def run(source, topics=3):
        topicwalk.load_documents(source, "own")
        topicwalk.fit("own", topics=topics)
        return topicwalk.documents("own").set_index("id")

    yield run
    topicwalk.remove("own")


@pytest.fixture
def stories(fit):
    return fit(pd.DataFrame(STORIES.items(), columns=["id", "text"]), topics=1)


def top_words():
    return {word for words in topicwalk.topics(corpus="own").words for word in words[:10]}


def mentioned(mentions):
    return [mention["entity"] for mention in mentions]


@pytest.mark.parametrize(
    ("case", "noise"),
    [
        ("tweets", "https co rt amp example desk"),
        ("html_corpus", "style span div href nbsp"),
        ("boilerplate", "newsletter facebook cookies subscribe"),
        ("mixed", "les le mais der die und nicht"),
    ],
)
def test_topics_have_subject_words_only(fit, case, noise):
    fit(CASES / f"{case}.jsonl", topics=4)
    assert top_words().isdisjoint(noise.split())
    assert top_words() & {"inflation", "rates", "match", "orbit"}


def test_a_footer_is_no_evidence_in_the_fit_or_later(fit):
    footer = " Read all about Bill Gates in our newsletter. It is sponsored by Google."
    documents = fit(pd.DataFrame([row | {"text": row["text"] + footer} for row in NEWS]))
    assert "Google" not in mentioned(documents.mentions["n03"])
    later = topicwalk.infer(["Pelé scored a goal." + footer, "Google hired Pelé."], "own")
    assert later.mentions.map(mentioned).tolist() == [["Pelé"], ["Google", "Pelé"]]


def test_closing_notes_and_greetings_are_no_evidence_but_a_usual_subject_is(fit):
    rows = [
        {
            "id": row["id"],
            "title": row["title"],
            "text": f"Good harvest, {number}. Neil Armstrong saw {row['title']}. "
            + " ".join(other["text"][:150] + f" {row['title']}." for other in NEWS[number:][:5])
            + f" This article on {row['title']} was amended by Paul Volcker.",
        }
        for number, row in enumerate(NEWS[:40])
    ]
    mentions = fit(pd.DataFrame(rows)).mentions.map(mentioned)
    assert all(entities[0] == "Neil Armstrong" for entities in mentions)
    assert not any(entities[-1] == "Paul Volcker" for entities in mentions)


def test_copies_count_once_and_keep_their_rows(fit):
    plain = fit(pd.DataFrame(NEWS))
    first = NEWS[0]
    copies = [
        first | {"id": f"z{n}", "date": "2030-01-01", "text": f"Wire {n}. {first['text']}"}
        for n in range(9)
    ]
    documents = fit(pd.DataFrame(copies))
    assert documents.topics[plain.index].tolist() == plain.topics.tolist()
    assert documents.copy_of.dropna().to_dict() == {f"z{n}": "n01" for n in range(9)}
    assert documents.key_entities["z3"][0]["entity"] == plain.key_entities["n01"][0]["entity"]
    topic = documents.topics["n01"][0]["topic"]
    typical = topicwalk.topics(topic, corpus="own").documents[0]
    found = topicwalk.search("Steve Jobs", corpus="own", limit=20).id
    assert not any(document["id"].startswith("z") for document in typical)
    assert [key for key in found if key == "n01" or key.startswith("z")] == ["n01"]


def test_a_language_without_a_list_or_an_entity_gets_topics_of_subject_words(fit):
    chance, subjects = random.Random(0), ["mbula libeke mokili", "ndembo mosani lisano"]
    words = [[f"{stem}{end}" for stem in own.split() for end in "abcdefgh"] for own in subjects]
    texts = [
        " ".join(f"{chance.choice(words[n % 2])} {chance.choice(['na', 'ya'])}" for _ in range(30))
        for n in range(60)
    ]
    documents = fit(pd.DataFrame({"id": range(100, 160), "text": texts}), topics=2)
    assert top_words().isdisjoint({"na", "ya"})
    assert [topics[0]["topic"] for topics in documents.topics] in ([1, 2] * 30, [2, 1] * 30)
    assert not topicwalk.topics(corpus="own").label.str.startswith("Topic").any()


def test_a_new_name_is_an_entity_like_any_other(fitted, stories):
    [node] = fitted.read("MATCH (e:Entity {title: 'Ada Quill'}) RETURN e.kind, e.source, e.url")
    assert tuple(node) == ("person", "text", None)
    assert stories.key_entities["a"][0]["entity"] == "Ada Quill"
    assert "Ada Quill" in [row["entity"] for row in topicwalk.topics(corpus="own").entities[0]]
    assert set(topicwalk.search("Ada Quill", corpus="own").id) == set("abcd")
    assert topicwalk.explain("a", corpus="own").mentions[0] == {"Ada Quill": 1, "Quill": 1}


def test_the_corpus_settles_short_forms_and_spellings_for_later_texts_too(stories):
    assert mentioned(stories.mentions["d"]) == ["Zorb-X9", "Ada Quill", "Jupiter"]
    for key, text in STORIES.items():
        [alone] = topicwalk.infer([text], "own").itertuples()
        assert (alone.mentions, alone.key_entities) == (
            stories.mentions[key],
            stories.key_entities[key],
        )
    another = topicwalk.infer(["They met Horatio Quill. Then Quill left."], "own")
    assert mentioned(another.mentions[0]) == ["Horatio Quill"] * 2


def test_new_names_belong_to_their_corpus(fitted, stories):
    with pytest.raises(NotFoundError):
        topicwalk.entity("Ada Quill", corpus="news")
    assert mentioned(topicwalk.infer(["It pleased Quill."], "news").mentions[0]) == ["Quill"]
    topicwalk.remove("own")
    assert not fitted.value("RETURN EXISTS { (:Entity {title: 'Ada Quill'}) }")
    topicwalk.load_documents(["A text for the fixture to remove."], "own")


def test_users_join_names_and_part_them(fitted, stories, fit, cli):
    cli("join", "Ada Voss", "Ada Quill")
    topicwalk.join("Zorb-X9", "Voyager program")
    topicwalk.fit("own")
    mentions = topicwalk.documents("own").set_index("id").mentions.map(mentioned)
    assert "Ada Quill" in mentions["e"]
    assert "Voyager program" in mentions["c"]
    assert not fitted.value("RETURN EXISTS { (:Entity {title: 'Ada Voss'}) }")
    topicwalk.join("Ada Voss", "Ada Quill", undo=True)
    topicwalk.join("Zorb-X9", "Voyager program", undo=True)
    topicwalk.fit("own")
    assert topicwalk.documents("own").mentions.tolist() == stories.mentions.tolist()
    assert fitted.value("MATCH (e:Entity {title: 'Ada Quill'}) RETURN e.source") == "text"


def test_a_later_base_absorbs_a_name(fitted, stories, tmp_path):
    page = """<page><title>Ada Quill</title><ns>0</ns><id>9999</id><revision><text>
    Ada Quill (born 1970) is an engineer at [[NASA]].</text></revision></page></mediawiki>"""
    base = sample.ENCYCLOPEDIA.read_text("utf-8").replace("</mediawiki>", page)
    (tmp_path / "base.xml").write_text(base, "utf-8")
    topicwalk.load_wikipedia(tmp_path / "base.xml", yes=True)
    ask = "MATCH (e:Entity {title: 'Ada Quill'}) RETURN [e.source, COUNT { (e)<-[:MENTIONS]-() }]"
    assert fitted.value(ask) == ["wikipedia", 4]
    topicwalk.fit("own")
    assert fitted.value(ask) == ["wikipedia", 4]
