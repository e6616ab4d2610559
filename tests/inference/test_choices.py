"""What users chose stays, and results belong to the text and base that they are shown with."""

import re
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import topicwalk
from topicwalk import sample
from topicwalk.errors import InputError, NotFoundError
from topicwalk.inference import conceptualize
from topicwalk.store import publishing

# The statement that the manual of release 0.2.0 gives.
REWRITE = """
MERGE (c:TwCorpus {name: $corpus})
WITH c UNWIND $documents AS document
MERGE (d:TwDocument {corpus: c.name, id: document.id})
SET d:Document, d += document, d.model = null, d.tw_due = 0
"""


def concepts_of(graph):
    """Each document's stored concepts, which its relationships must agree with."""
    rows = graph.read(
        "MATCH (d:Document {corpus: 'news'}) "
        "RETURN d.id, d.concepts, [(d)-[:HAS_CONCEPT]->(c) | c.name]"
    )
    assert all(sorted(names or []) == sorted(linked) for _, names, linked in rows)
    return {identifier: names for identifier, names, _ in rows}


def concepts_alone(frame, **options):
    found = topicwalk.concepts(frame, adapt=False, **options)
    return {row.id: [item["concept"] for item in row.concepts] for row in found.itertuples()}


def test_later_fits_keep_the_options_of_earlier_ones(fitted):
    topicwalk.fit("news", topics=4, stop_words=["league"], sweeps=8)
    with pytest.raises(InputError):
        topicwalk.fit("news", topics=500)
    topics = topicwalk.run(sample.NEWS)
    assert len(topics) == 4
    assert "league" not in set(topics.words.explode())
    topics = topicwalk.fit("news", reset=True)
    assert len(topics) > 4
    assert "league" in set(topics.words.explode())


def test_a_bare_prune_keeps_the_earlier_one(fitted):
    whole = topicwalk.prune("news")
    chosen = topicwalk.prune("news", max_depth=2, exclude=["Sports"])
    assert not chosen.equals(whole)
    assert topicwalk.prune("news").equals(chosen)
    assert topicwalk.prune("news", max_depth=2).equals(chosen)
    assert topicwalk.prune("news", reset=True).equals(whole)


def test_two_topics_of_one_name_each_keep_it_or_say_so(fitted, capsys):
    for number in (1, 2):
        topicwalk.rename_topic(number, "Mine")
    assert topicwalk.fit("news", topics=6, sweeps=8).label.tolist().count("Mine") == 2
    assert topicwalk.fit("news", topics=1, sweeps=4).label.tolist().count("Mine") < 2
    assert "you named 'Mine'" in capsys.readouterr().err


def test_a_removal_waits_for_a_fit(fitted, monkeypatch, until):
    write_topics, removals = publishing.write_topics, []

    def remove():
        with topicwalk.connect(home=fitted.home):
            topicwalk.remove("news")

    def remove_meanwhile(*arguments):
        removals.append(pool.submit(remove))
        until(lambda: fitted.read("SHOW TRANSACTIONS WHERE status STARTS WITH 'Blocked'"))
        return write_topics(*arguments)

    monkeypatch.setattr(publishing, "write_topics", remove_meanwhile)
    with ThreadPoolExecutor(1) as pool:
        assert len(topicwalk.fit("news", topics=3, sweeps=4)) == 3
    removals[0].result()
    assert not fitted.read(
        "MATCH (n) WHERE n.corpus = 'news' OR n.name CONTAINS 'model/n' RETURN n"
    )


@pytest.mark.parametrize("statement", ["released", "documented"])
def test_a_text_that_a_client_replaced_has_no_results(fitted, news, statement, manuals_rewrite):
    topicwalk.concepts(corpus="news")
    changed = news[:1].assign(text=news.text[40])
    cypher = REWRITE if statement == "released" else manuals_rewrite
    fitted.write(cypher, corpus="news", documents=changed.to_dict("records"))
    if statement == "documented":
        assert not fitted.read("MATCH (:Document {id: 'n01'})-[r]->() RETURN r")
    row = topicwalk.documents("news").iloc[0]
    assert (row.id, row.topics, row.key_entities, row.mentions) == ("n01", [], [], [])
    assert "n01" not in set(topicwalk.search(entity="Steve Jobs").id)
    assert concepts_of(fitted)["n01"] is None
    with pytest.raises(NotFoundError, match="no results yet"):
        topicwalk.explain("n01")


def test_a_fit_gives_a_replaced_text_its_own_concepts(fitted, news):
    topicwalk.concepts(corpus="news")
    changed = news[:1].assign(text=news.text[40])
    fitted.write(REWRITE, corpus="news", documents=changed.to_dict("records"))
    topicwalk.fit("news", sweeps=4)
    assert concepts_of(fitted)["n01"] == concepts_alone(changed)["n01"]
    assert topicwalk.status().done[0] == 74


@pytest.mark.parametrize("way", ["infer", "fit", "worker"])
def test_every_way_in_gives_the_concepts_that_the_corpus_has(fitted, news, way):
    topicwalk.concepts(corpus="news", top=3)
    more = news[:2].assign(id=["a", "b"])
    if way == "infer":
        topicwalk.infer(more, save=True)
    else:
        topicwalk.load_documents(more, "news")
        topicwalk.fit("news", sweeps=4) if way == "fit" else topicwalk.worker(once=True)
    assert concepts_of(fitted) == concepts_alone(pd.concat([news, more]), top=3)


def test_a_text_that_changes_while_concepts_are_found_gets_its_own(fitted, news, monkeypatch):
    analyse, edited = conceptualize.analyse, news.assign(text=news.text + " NASA orbits Mars.")

    def edit_meanwhile(*arguments, **options):
        monkeypatch.undo()
        topicwalk.load_documents(edited, "news")
        return analyse(*arguments, **options)

    monkeypatch.setattr(conceptualize, "analyse", edit_meanwhile)
    topicwalk.concepts(corpus="news")
    assert concepts_of(fitted) == concepts_alone(edited)


def test_saving_never_overwrites_unasked_and_reads_the_stored_title(fitted, news):
    stranger = news[40:41].assign(id="n01")
    with pytest.raises(InputError, match="--overwrite"):
        topicwalk.infer(stranger, save=True)
    edited = news[:1].assign(text=news.text[0] + " More.")
    saved = topicwalk.infer(edited[["id", "text"]], save=True)
    assert saved.equals(topicwalk.infer(edited))
    assert topicwalk.documents(of=edited).key_entities[0] == saved.key_entities[0]


@pytest.mark.parametrize("ids", ["strings", "integers", "none"])
def test_results_keep_the_index_of_their_input(fitted, news, ids):
    frame = {"strings": news, "integers": news.assign(id=range(74)), "none": news[["text"]]}[ids]
    topicwalk.run(frame, corpus="mine", topics=3)
    expected = topicwalk.infer(frame, "mine")
    part = frame.sort_values("text")[::3]
    for found in (topicwalk.infer(part, "mine"), topicwalk.documents("mine", of=part)):
        assert part.assign(keys=found.key_entities)["keys"].equals(
            expected.key_entities[part.index]
        )
        assert found.id.tolist() == expected.id[part.index].tolist()
    labelled = pd.read_json(sample.NEWS, lines=True)
    for found in (
        topicwalk.infer(part.text, "mine"),
        topicwalk.concepts(part, clusters=2),
        topicwalk.classify(part, labelled),
    ):
        assert found.index.equals(part.index)


def test_one_long_file_is_fitted_by_its_paragraphs(fitted, news, tmp_path):
    (tmp_path / "book.txt").write_text("\n\n".join(news.text), "utf-8")
    for _ in range(2):
        assert len(topicwalk.run(tmp_path / "book.txt")) > 2
        assert topicwalk.status("book").done[0] == 74


@pytest.fixture
def other_wiki(tmp_path):
    dump = sample.ENCYCLOPEDIA.read_text("utf-8")
    (tmp_path / "other.xml").write_text(re.sub("<dbname>[^<]*", "<dbname>otherwiki", dump), "utf-8")
    yield tmp_path / "other.xml"
    topicwalk.load_wikipedia(sample.ENCYCLOPEDIA, yes=True)


def test_the_base_of_other_corpora_is_replaced_only_with_consent(fitted, other_wiki, snapshot, cli):
    topicwalk.load_documents(["NASA went to Mars."], "small")
    before = snapshot(fitted)
    for attempt in (
        lambda: topicwalk.load_wikipedia(other_wiki),
        lambda: topicwalk.load_wikipedia(sample.ENCYCLOPEDIA, only_for="small"),
        lambda: topicwalk.run(["Microsoft"], corpus="third", wikipedia=other_wiki),
    ):
        with pytest.raises(InputError, match=r"'news' may need it.*--yes"):
            attempt()
    assert "Go ahead?" in cli("load", "wikipedia", other_wiki, fails=True).stderr
    assert snapshot(fitted) == before

    topicwalk.load_wikipedia(other_wiki, yes=True)
    assert topicwalk.status("news")[["done", "outdated"]].values.tolist() == [[0, 74]]
    topicwalk.fit("news", sweeps=4)
    assert topicwalk.status("news")[["done", "outdated"]].values.tolist() == [[74, 0]]
