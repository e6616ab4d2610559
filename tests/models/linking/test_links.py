"""Links and key entities of new texts, on the sample's encyclopedia."""

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import topicwalk
from topicwalk.errors import InputError, NotFoundError

pytestmark = pytest.mark.usefixtures("fitted")


def links(text):
    return [(m["text"], m["entity"]) for m in topicwalk.infer([text]).mentions[0]]


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (
            "Shares in Apple rose as it sold more iPhone handsets than Microsoft.",
            ("Apple", "Apple Inc."),
        ),
        ("The orchard grows the apple and the pear, fruit for cider.", ("apple", "Apple")),
        (
            "A probe will orbit Mercury, the planet nearest the Sun, NASA said.",
            ("Mercury", "Mercury (planet)"),
        ),
        ("Bill Gates founded Microsoft. Later, Gates left the company.", ("Gates", "Bill Gates")),
        ("bill gates steps down from the board of microsoft", ("microsoft", "Microsoft")),
        (
            "Manchester United Beat Liverpool In The Premier League",
            ("Premier League", "Premier League"),
        ),
    ],
)
def test_context_and_case_choose_the_sense(text, link):
    assert link in links(text)


def test_a_surname_is_not_linked_to_a_namesake():
    assert (
        "Bill Gates"
        not in dict(links("The senator Horatio Gates spoke. Then Gates left.")).values()
    )


def test_repeated_mentions_have_their_own_offsets():
    mentions = topicwalk.infer(["🙂 Microsoft. Microsoft. Microsoft."]).mentions[0]
    assert [mention["start"] for mention in mentions] == [2, 13, 24]


@settings(max_examples=25)
@given(
    st.lists(
        st.text(max_size=12) | st.sampled_from(["NASA", "Bill Gates", "Gates", "é\u0301"]),
        max_size=12,
    )
)
def test_mentions_never_overlap_and_quote_the_text(parts):
    text = " ".join([*parts, ". Microsoft"])
    found = topicwalk.infer(pd.DataFrame({"title": ["Bill Gates"], "text": [text]})).mentions[0]
    bounds = [bound for mention in found for bound in (mention["start"], mention["end"])]
    assert bounds == sorted(bounds)
    assert bounds[0] >= 0
    assert all(text[m["start"] : m["end"]] == m["text"] != "" for m in found)


def test_key_entities_are_explained():
    document = topicwalk.query(
        "MATCH (d:Document) WHERE d.key_entities[0] = 'Microsoft' RETURN d.id AS id"
    )
    first = topicwalk.explain(document.id[0]).iloc[0]
    assert first.entity == "Microsoft"
    assert first.mentions["Microsoft"] >= 1
    assert first.related_mentions
    assert first.words
    with pytest.raises(NotFoundError, match="no document"):
        topicwalk.explain("missing")


def test_a_blocked_link_stays_away_until_allowed():
    text = "Bill Gates founded Microsoft. Later, Gates left the company."
    for name, entity in (("Microsoft", "Microsoft"), ("Gates", "Bill Gates")):
        topicwalk.block(name, entity)
        assert (name, entity) not in links(text)
        assert ("Bill Gates", "Bill Gates") in links(text)
        topicwalk.block(name, entity, undo=True)
        assert (name, entity) in links(text)


def test_users_add_entities_names_and_categories(fitted, tmp_path):
    table = tmp_path / "mine.csv"
    table.write_text(
        "Our additions\n\nEntity;Aliases;Category;Description\n"
        'Raspberry Pi Foundation;"RPF; the Pi charity";Computing charities;It is a charity.\n'
        "Microsoft;Redmond giant;Computing charities;\n"
    )
    sizes = []
    for _ in range(2):
        assert topicwalk.load_entities(table).iloc[0].tolist() == [2, 4, 1]
        sizes.append(fitted.value("MATCH ()-[r]->() RETURN count(r)"))
    assert sizes[0] == sizes[1]
    assert links("The RPF and the Redmond giant agreed.") == [
        ("RPF", "Raspberry Pi Foundation"),
        ("Redmond giant", "Microsoft"),
    ]
    assert fitted.value("MATCH (e:Entity {title: 'Microsoft'}) RETURN e.summary").startswith(
        "Microsoft"
    )

    table.write_text("entity,names\nFine,\n,orphan\n")
    with pytest.raises(InputError, match=r"mine\.csv, line 3: no entity"):
        topicwalk.load_entities(table)
    assert not fitted.read("MATCH (e:Entity {title: 'Fine'}) RETURN e")


@pytest.mark.parametrize(("document", "subject"), [("n46", "Saturn"), ("n66", "Jupiter")])
def test_a_headlines_subject_leads_a_body_that_the_corpus_often_names(document, subject):
    key_entities = topicwalk.documents("news").set_index("id").key_entities[document]
    assert key_entities[0]["entity"] == subject
