"""A fit loses nothing, whatever happens while it runs."""

from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import topicwalk
from topicwalk.api.service import status, worker
from topicwalk.errors import DatabaseError
from topicwalk.inference import infer, stored
from topicwalk.store import publishing
from topicwalk.store.checkpoints import Checkpoints
from topicwalk.store.consistency import from_one_fit, hold_model
from topicwalk.store.documents import fingerprint, pull_documents
from topicwalk.store.models import load_model
from topicwalk.store.subgraph import Subgraph

# How many topics there are, and from how many models the documents' results come.
STATE = """
MATCH (d:Document {corpus: 'news'})
RETURN [COUNT { (:Topic {corpus: 'news'}) }, count(DISTINCT d.model)]
"""


def interrupt_at_checkpoint(monkeypatch, **options):
    save = Checkpoints.save

    def save_and_stop(self, shards, progress):
        if progress.sweeps >= 23:
            save(self, shards, progress)
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setenv("TOPICWALK_CHECKPOINT_SECONDS", "0")
        patch.setattr(Checkpoints, "save", save_and_stop)
        topicwalk.fit("news", **options)


def before(monkeypatch, module, name, action):
    """Run `action` once, just before this function is next called."""
    function = getattr(module, name)

    def preceded(*arguments, **options):
        monkeypatch.setattr(module, name, function)
        action()
        return function(*arguments, **options)

    monkeypatch.setattr(module, name, preceded)


@pytest.mark.parametrize("paper", [False, True])
def test_a_fit_resumes_to_the_same_graph(fitted, snapshot, monkeypatch, capsys, paper):
    topicwalk.fit("news", topics=5, paper=paper)
    expected = snapshot(fitted)
    topicwalk.fit("news", topics=4, sweeps=4)
    interrupt_at_checkpoint(monkeypatch, topics=5, paper=paper)
    assert fitted.value(STATE) == [4, 1]
    topicwalk.fit("news", topics=5, paper=paper)
    assert "Resuming from sweep 23." in capsys.readouterr().err
    assert snapshot(fitted) == expected


@pytest.mark.parametrize("other", [{"seed": 1}, {"stop_words": ["orbit"]}, {}])
def test_a_checkpoint_of_another_fit_is_ignored(fitted, news, monkeypatch, capsys, other):
    interrupt_at_checkpoint(monkeypatch, topics=5)
    if not other:  # The same ids and the same counts, in another order.
        sentences = news["text"][0].split(". ")
        sentences[1:3] = sentences[2:0:-1]
        topicwalk.load_documents(news.head(1).assign(text=". ".join(sentences)), "news")
    topicwalk.fit("news", **{"topics": 5} | other)
    assert "Resuming" not in capsys.readouterr().err
    assert not fitted.read("MATCH (n:TwArrays|TwChunk) WHERE n.name CONTAINS 'checkpoint' RETURN n")


@pytest.mark.parametrize("served", [False, True])
def test_documents_that_change_during_a_fit_wait(fitted, news, monkeypatch, served):
    changes = pd.concat([news.head(1).assign(text=news["text"][3]), news.head(1).assign(id="new")])

    def change():
        topicwalk.load_documents(changes, "news", overwrite=True)
        fitted.write("MATCH (d:TwDocument {id: 'n74'}) DETACH DELETE d")
        if served:
            worker(once=True)

    before(monkeypatch, stored, "publish_fit", change)
    topicwalk.fit("news", topics=6, sweeps=8)
    waiting = fitted.read(
        "MATCH (d:Document) WHERE d.model IS NULL RETURN d.id, d.topics, d.mention_starts, "
        "EXISTS { (d)-[:HAS_TOPIC|KEY_ENTITY|MENTIONS]->() } ORDER BY d.id"
    )
    assert list(map(tuple, waiting)) == [("n01", None, None, False), ("new", None, None, False)]
    worker(once=True)
    assert status().done[0] == 74
    found = fitted.value("MATCH (d:Document {id: 'n01'}) RETURN d.mention_entities")
    assert found == [m["entity"] for m in topicwalk.infer(changes, "news").mentions.iloc[0]]


@pytest.mark.parametrize("at_once", [1000, 10])
def test_the_old_fit_answers_until_the_new_one_commits(
    fitted, news, snapshot, monkeypatch, at_once
):
    def look():
        links = "MATCH (d:Document)-[r:HAS_TOPIC]->(t:Topic) RETURN d.id, r.weight, t.label"
        return (
            fitted.value(STATE),
            set(map(tuple, fitted.read(links))),
            topicwalk.infer(news.head(3), "news").to_dict(),
        )

    def look_and_die():
        assert look() == old
        raise KeyboardInterrupt

    expected = snapshot(fitted)
    topicwalk.fit("news", topics=3, sweeps=4)
    old = look()
    monkeypatch.setattr(publishing, "_MOST_DOCUMENTS_AT_ONCE", at_once)
    before(monkeypatch, publishing, "clear_results", look_and_die)
    with pytest.raises(KeyboardInterrupt):
        topicwalk.fit("news", topics=6, sweeps=8)
    assert look() == old
    topicwalk.fit("news", topics=6, sweeps=8)
    assert snapshot(fitted) == expected


def test_a_client_that_waits_for_the_swap_does_not_block_it(fitted, monkeypatch, until):
    edit = """
    MERGE (:TwCorpus {name: 'news'}) MERGE (d:TwDocument {corpus: 'news', id: 'n01'})
    SET d.text = 'NASA', d.model = null, d.tw_due = 0
    """

    def edit_meanwhile():
        pool.submit(fitted.write, edit)
        until(lambda: fitted.read("SHOW TRANSACTIONS WHERE status STARTS WITH 'Blocked'"))

    with ThreadPoolExecutor(1) as pool:
        before(monkeypatch, publishing, "clear_results", edit_meanwhile)
        topicwalk.fit("news", topics=3, sweeps=4)
    assert status().waiting[0] == 1


def test_a_read_that_straddles_a_fit_is_repeated(fitted):
    fits = iter([3])

    def read():
        first = fitted.value(STATE)
        for topics in fits:
            topicwalk.fit("news", topics=topics, sweeps=4)
        return first, fitted.value(STATE)

    assert from_one_fit(fitted, "news", read) == ([3, 1], [3, 1])


def test_results_of_a_replaced_model_are_not_saved(fitted, news, monkeypatch):
    before(monkeypatch, infer, "save_results", lambda: topicwalk.fit("news", topics=3, sweeps=4))
    with pytest.raises(DatabaseError, match="refitted"):
        topicwalk.infer(news.head(1).assign(id="new"), "news", save=True)
    topicwalk.infer(news.head(1).assign(id="newer"), "news", save=True)
    assert fitted.value(STATE) == [3, 1]
    assert status().done[0] == 76


@pytest.mark.parametrize(
    "locked", ["MATCH (n:TwArrays {name: 'model/news'})", "MATCH (n:Document)"]
)
def test_what_a_writer_has_checked_is_locked(fitted, news, locked):
    [result] = infer.infer_documents(
        Subgraph(fitted),
        load_model(fitted, "news")[1],
        list(pull_documents(fitted, "news", ["n01"])),
    )
    with fitted.session() as session, session.begin_transaction() as tx:
        hold_model(tx, "news")
        seen = {"n01": fingerprint(news["title"][0], news["text"][0])}
        assert publishing.keep_unchanged(tx, "news", [result], seen)
        with (
            pytest.raises(DatabaseError, match="terminated"),
            fitted.session() as other,
            other.begin_transaction(timeout=0.2) as rival,
        ):
            rival.run(f"{locked} SET n.touched = true").consume()


def test_a_refit_keeps_names_although_the_corpus_has_grown(fitted, news):
    topic_of = "MATCH (d:Document {id: 'n01'}), (t:Topic {number: d.topics[0]})"
    fitted.write(f"{topic_of} SET t.label = 'Mine', t.renamed = true")
    more = pd.concat(news.assign(id=f"{n}-" + news["id"]) for n in range(5))
    topicwalk.load_documents(more, "news")
    topicwalk.fit("news", topics=6, seed=3, sweeps=8)
    assert fitted.value(f"{topic_of} RETURN t.label") == "Mine"
    assert fitted.value("MATCH (t:Topic {renamed: true}) RETURN count(t)") == 1
