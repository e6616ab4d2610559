import csv
import datetime
import io
import json
import subprocess
import sys

import pandas as pd
import pytest

import topicwalk
from topicwalk.api import explore
from topicwalk.errors import InputError, NotFoundError

pytestmark = pytest.mark.usefixtures("news")


def ids(frame):
    return frame["id"].tolist()


@pytest.fixture
def other(news):
    """Load documents as a second corpus, for one test."""
    yield lambda rows: topicwalk.load_documents(pd.DataFrame(rows), "other")
    topicwalk.remove("other")


def test_a_topic_has_one_number_and_label_in_every_view(news, cli, tmp_path):
    before = explore.topics(2).iloc[0]
    try:
        arguments = ["topics", 2, "--rename", "=My <name>", "--svg", tmp_path / "2.svg"]
        shown = cli(*arguments, PYTHONIOENCODING="cp1252").stdout  # as for a pipe on Windows
        assert shown.startswith(" 2  =My <name>")
        assert before.entities[0]["entity"] in shown
        assert before.documents[0]["id"] in shown
        assert "2. =My &lt;name&gt;" in (tmp_path / "2.svg").read_text(encoding="utf-8")
        assert explore.topics().set_index("topic").label[2] == "=My <name>"
        assert set(explore.trends(topic=2).label) == {"=My <name>"}
        first = explore.documents(topic=2).topics[0][0]
        assert (first["topic"], first["label"]) == (2, "=My <name>")
        assert news.value("MATCH (t:Topic {number: 2}) RETURN t.renamed")
    finally:
        news.write(
            "MATCH (t:Topic {number: 2}) SET t.label = $l, t.renamed = false", l=before.label
        )


def test_the_listing_fits_80_columns_without_heavy_imports():
    script = (
        "import sys; from topicwalk.cli import app; sys.stdout.isatty = lambda: True;"
        "app(['topics'], standalone_mode=False);"
        "assert not {'numba', 'scipy', 'jinja2', 'vl_convert'} & set(sys.modules)"
    )
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {"COLUMNS": "80", "TERM": "dumb", "PYTHONUTF8": "1"}.items():
            patch.setenv(name, value)
        shown = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8")
    blocks = [block.splitlines() for block in shown.strip("\n").split("\n\n")]
    assert [int(block[0].split()[0]) for block in blocks] == [1, 2, 3, 4, 5, 6]
    assert all(3 <= len(block) <= 11 and max(map(len, block)) <= 80 for block in blocks)


def test_the_export_has_every_document_with_exact_mentions(command, sources):
    lines = command("documents", "--format", "jsonl").out.splitlines()
    records = {record["id"]: record for record in map(json.loads, lines)}
    assert records.keys() == sources.keys()
    assert (records["empty"]["evidence"], records["empty"]["topics"]) == ("none", [])
    first = records["script"]["mentions"][0]
    assert (first["start"], first["text"], first["entity"]) == (3, "Lionel Messi", "Lionel Messi")


def test_a_formula_stays_text_and_the_screen_explains_gaps(command):
    rows = csv.DictReader(io.StringIO(command("documents", "--format", "csv").out))
    assert next(rows)["title"] == "'=1+1"
    shown = command("documents")
    assert "empty\n    no evidence" in shown.out
    assert "first 20" in shown.err


def test_filters_agree_with_the_full_list(sources):
    everything = explore.documents().set_index("id")
    weights = {
        i: t["weight"] for i, own in everything.topics.items() for t in own if t["topic"] == 3
    }
    assert ids(explore.documents(topic=3)) == sorted(weights, key=lambda i: (-weights[i], i))
    spring = {i for i, d in sources.items() if "2025-03" <= d.get("date", "")[:7] <= "2025-04"}
    assert set(ids(explore.documents(since="2025-03", until="2025-04"))) == spring
    both = explore.documents(topic=3, since=datetime.date(2025, 3, 1), until="2025-04-30")
    assert set(ids(both)) == spring & weights.keys()
    nasa = {i for i, own in everything.mentions.items() if "NASA" in (m["entity"] for m in own)}
    assert nasa <= set(ids(explore.documents(entity="nasa"))) < set(sources)


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({"tags": "b"}, ["7", "script"]),
        ({"tags": "b", "pages": "12"}, ["7"]),
        ({"Pages": 3}, ["script"]),
        ({"evidence": "none"}, ["empty"]),
        ({"tags": "' OR true //"}, []),
    ],
)
def test_metadata_filters(where, expected):
    assert ids(explore.documents(where=where)) == expected


def test_similar_documents_share_the_subject(sources):
    similar = explore.documents(similar="n01", limit=4)
    assert "n01" not in ids(similar)
    assert {sources[i]["section"] for i in ids(similar)} == {sources["n01"]["section"]}
    assert similar.score.is_monotonic_decreasing


@pytest.mark.parametrize("name", ["Lionel Messi", "lionel_messi", "Messi", "Lionl Mesi"])
def test_an_entity_is_found_however_it_is_spelt(name):
    found = explore.entity(name).iloc[0]
    assert found.entity == "Lionel Messi"
    assert "FC Barcelona" in [companion["entity"] for companion in found.companions]
    assert "script" in [document["id"] for document in found.documents]
    assert (
        found.topics[0]["topic"] == explore.documents(where={"id": "script"}).topics[0][0]["topic"]
    )


def test_a_category_finds_documents_that_never_name_it(news, sources):
    news.write(
        """
        MATCH (e:TwEntity {title: 'Lionel Messi'})
        CREATE (e)-[:IN_CATEGORY]->(low:TwCategory {title: 'Z low'})
          -[:SUBCATEGORY_OF]->(:TwCategory {title: 'Z middle'})
          -[:SUBCATEGORY_OF]->(:TwCategory {title: 'Z Top'})-[:SUBCATEGORY_OF]->(low)
        """
    )
    found = explore.search(category="z top")
    news.write("MATCH (c:TwCategory) WHERE c.title STARTS WITH 'Z ' DETACH DELETE c")
    keys = explore.documents().set_index("id").key_entities
    messi = keys.map(lambda own: sum(k["weight"] for k in own if k["entity"] == "Lionel Messi"))
    assert set(ids(found)) == set(messi.index[0.6**2 * messi >= 0.05])
    assert "script" in ids(found)


def test_a_concept_finds_its_instances():
    found = explore.search(concept="Planets")
    entities = {title for own in found.entities for title in own}
    assert "Mars" in entities
    assert "Mercury (element)" not in entities


def test_a_search_finds_its_subject_and_stops(sources):
    for subject, section in [("football", "football"), ("planets", "space"), ("Banks", "economy")]:
        found = explore.search(subject)
        sections = [sources[identifier].get("section", section) for identifier in found.id]
        assert len(found) >= 5
        assert sections.count(section) >= 0.8 * len(found), subject
        assert found.score.is_monotonic_decreasing
        assert found.why.map(len).all()
    assert "key entity Lionel Messi" in explore.search("Messi").why[0]
    assert "key entity Federal Reserve" not in str(explore.search("reserve").why.tolist())


@pytest.mark.parametrize("text", ["qwxzy", "football qwxzy", "ootball", "?!", "the qwxzy of"])
def test_a_search_for_what_no_document_has_finds_nothing(text):
    assert explore.search(text).empty


def test_search_is_scored_against_tags():
    table = topicwalk.evaluate_search(column="section", subjects=["football", "space"])
    found = len(explore.search("football"))
    assert table.subject.tolist() == ["football", "space", "(mean)"]
    assert table.found[0] == found
    assert table.f1[0] == pytest.approx(2 * table.precision[0] * found / (found + table.tagged[0]))
    assert table.f1[2] == pytest.approx(table.f1[:2].mean())
    assert table.f1[2] > 0.6


@pytest.mark.parametrize("text", ["causes/solutions", "C++", "tb-", "=1+1"])
def test_punctuation_is_searched_as_text(text):
    assert ids(explore.search(text)) == ["7"]


def test_words_are_found_in_any_order():
    assert ids(explore.search("c++ MICROSOFT software")) == ["7"]


def test_a_period_is_compared_with_the_one_before():
    shares = explore.trends("quarter").pivot(index="topic", columns="quarter", values="share")
    expected = (shares["2025-Q2"] - shares["2025-Q1"]).sort_values(ascending=False, kind="stable")
    changes = explore.trends(during="2025-Q2").set_index("topic")
    assert changes.change.to_dict() == pytest.approx(expected.to_dict())
    assert changes.change.is_monotonic_decreasing
    assert changes.before.to_dict() == shares["2025-Q1"].to_dict()


def test_a_name_that_the_base_lacks_is_shown_and_not_corrected(other):
    text = "A coach, Prof Lionel Messa, met Lionel Messi and heard Ada Quill’s plan."
    other([{"id": "a", "text": text}, {"id": "b", "text": "So Ada Quill sacked Lionel Messa."}])
    topicwalk.fit("other", topics=1)
    topic = explore.topics(1, corpus="other").iloc[0]
    assert topic.unlinked == [{"name": n, "documents": 2} for n in ("Ada Quill", "Lionel Messa")]
    assert explore.entity("Lionel Messa", corpus="other").entity[0] == "Lionel Messa"


def test_trends_by_a_column_average_the_topic_weights(sources):
    section = sources["n01"]["section"]
    own = explore.documents(where={"section": section}).topics
    topic = own[0][0]["topic"]
    mean = sum(t["weight"] for topics in own for t in topics if t["topic"] == topic) / len(own)
    row = explore.trends("section", topic=topic).set_index("section").loc[section]
    assert (row.weight, row.total) == (pytest.approx(mean, abs=1e-4), len(own))
    assert row.share == pytest.approx(row.documents / row.total, abs=1e-4)
    by_tag = explore.trends("tags", entity="Messi")
    assert by_tag[["tags", "documents", "share"]].values.tolist() == [["a", 1, 1], ["b", 1, 0.5]]
    assert explore.trends("pages", topic=1).pages.tolist() == [3, 12]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["trends", "--by", "month"], "2024-10 to 2025"),
        (["trends", "--by", "SECTION"], "technology"),
        (["trends", "--during", "2025-03"], "before"),
        (["trends", "--entity", "Mars", "--by", "year"], "2025"),
        (["entity", "Messi"], "Companions"),
        (["search", "--category", "Planets"], "Mars"),
        (["documents", "--where", "tags=b"], "<script>"),
    ],
)
def test_commands_print_their_answers(command, arguments, expected):
    assert expected in command(*arguments).out


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: explore.topics(7), "topics 1 to 6, and no 7"),
        (lambda: explore.rename_topic(1, " "), "1 to 200 characters"),
        (lambda: explore.documents(since="last week"), "not a date"),
        (lambda: explore.documents(since=""), "not a date"),
        (lambda: explore.documents(where={"sectoin": "x"}), "metadata: pages, section, tags"),
        (lambda: explore.documents(similar="nothing"), "no document with the id"),
        (lambda: explore.entity("Qwxzy"), "no entity 'Qwxzy'"),
        (lambda: explore.search(category="Planetz"), "Did you mean Planets"),
        (lambda: explore.search(concept="qwxzy"), "No entity is an instance"),
        (lambda: explore.search(), "one thing"),
        (lambda: explore.trends("sectoin"), "no column 'sectoin'"),
        (lambda: explore.trends(during="March"), "not a period"),
        (lambda: explore.trends(during="2024-10"), "no documents before 2024-10"),
        (lambda: explore.trends(during="1999"), "no documents in 1999"),
        (lambda: explore.report(output="no/such/folder.html"), "no such folder"),
    ],
)
def test_bad_requests_are_explained(call, message):
    with pytest.raises((InputError, NotFoundError), match=message):
        call()


def test_a_corpus_without_a_model_lists_its_documents_and_nothing_else(other):
    other([{"id": "a", "text": "Lionel Messi"}])
    assert explore.documents("other")[["id", "topics"]].values.tolist() == [["a", []]]
    for call in (explore.topics, explore.trends, explore.report):
        with pytest.raises(NotFoundError, match="has no model"):
            call(corpus="other")


def test_corpora_do_not_leak_into_each_other(other, tmp_path):
    other([{"id": "a", "text": "Lionel Messi joined FC Barcelona."}, {"id": "b", "text": "Mars"}])
    topicwalk.fit("other", topics=1)
    assert ids(explore.search(entity="Messi", corpus="other")) == ["a"]
    assert set(ids(explore.documents("other", similar="a"))) <= {"b"}
    assert explore.entity("Messi", corpus="other").mentioned_in[0] == 1
    with pytest.raises(NotFoundError, match="no dates"):
        explore.trends(corpus="other")
    assert "#trends" not in explore.report("other", output=tmp_path / "r.html").read_text("utf-8")


def test_old_dates_and_an_unmentioned_entity_have_trends(other):
    days = {"a": "1605-11-05", "b": "1606-01-27"}
    other([{"id": i, "text": "Lionel Messi won.", "date": day} for i, day in days.items()])
    topicwalk.fit("other", topics=1)
    other([{"id": "waits", "text": "Mars", "date": "1606-01-28"}])
    assert explore.trends("year", corpus="other").share.tolist() == [1, 1]
    months = explore.trends("month", entity="Mars", corpus="other")
    assert months[["month", "documents", "total"]].values.tolist() == [
        ["1605-11", 0, 1],
        ["1605-12", 0, 0],
        ["1606-01", 0, 1],
    ]
    assert months.share.isna().tolist() == [False, True, False]
    assert ids(explore.documents("other", until="1605")) == ["a"]


def test_a_column_named_month_does_not_hide_the_calendar(other):
    days = {"February": "2025-02-03", "March": "2025-03-04"}
    rows = [{"id": name, "date": day, "month": name, "entity": "x"} for name, day in days.items()]
    other([row | {"text": "Lionel Messi won."} for row in rows])
    topicwalk.fit("other", topics=1)
    assert explore.trends(during="2025-03", corpus="other").month.tolist() == ["2025-03"]
    assert explore.trends("month", corpus="other").month.tolist() == ["2025-02", "2025-03"]
    assert explore.trends("meta_month", corpus="other").meta_month.tolist() == list(days)
    assert explore.trends("entity", corpus="other").columns[0] == "meta_entity"


def test_without_dates_a_column_named_like_a_period_is_used(other):
    other([{"text": "Lionel Messi won.", "year": year, "month": "May"} for year in (2019, 2020)])
    topicwalk.fit("other", topics=1)
    assert explore.trends(during="2020", corpus="other").year.tolist() == [2020]
    with pytest.raises(NotFoundError, match="no dates"):
        explore.trends(during="2020-05", corpus="other")


def test_companions_and_unlinked_names_are_counted_in_every_document(other):
    text = "Lionel Messi scored for FC Barcelona, said Ada Quill in match {}."
    other([{"text": text.format(number)} for number in range(1010)])
    topicwalk.fit("other", topics=1)
    companions = explore.entity("Lionel Messi", corpus="other").companions[0]
    assert {(c["entity"], c["documents"]) for c in companions} == {
        ("FC Barcelona", 1010),
        ("Ada Quill", 1010),
    }
    unlinked = explore.topics(1, corpus="other").unlinked[0]
    assert unlinked == [{"name": "Ada Quill", "documents": 1010}]
