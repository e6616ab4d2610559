import re
import signal
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest

import topicwalk
from topicwalk.api.service import status, worker
from topicwalk.explore.records import document_record, topic_labels
from topicwalk.inference import worker as job
from topicwalk.server.managed import ManagedServer
from topicwalk.store import queue
from topicwalk.text.documents import MOST_TEXT_CHARACTERS

MANUAL = (Path(__file__).parents[2] / "docs" / "operations.md").read_text(encoding="utf-8")
ADD = re.search(r"```cypher\n(.*?)```", MANUAL, re.DOTALL)[1]


def add(graph, documents):
    graph.write(ADD, corpus="news", documents=documents.to_dict("records"))


def copies(news, times):
    return pd.concat(news.assign(id=f"{n}-" + news["id"]) for n in range(times))


def backlog():
    return status("news").iloc[0]


def assert_as_inferred(graph, documents):
    """The properties are `infer`'s answer, and there is one relationship for each listed item."""
    rows = graph.read(
        """
        UNWIND $ids AS id MATCH (d:TwDocument {corpus: 'news', id: id})
        RETURN properties(d), [(d)-[:HAS_TOPIC]->(t) | t.number],
               [(d)-[:KEY_ENTITY]->(e) | e.title], [(d)-[:HAS_CONCEPT]->(c) | c.name],
               [(d)-[:MENTIONS]->(e) | e.title]
        """,
        ids=documents["id"].tolist(),
    )
    labels = topic_labels(graph, "news")
    stored = [document_record(row[0], row[0]["text"], labels) for row in rows]
    inferred = topicwalk.infer(documents, "news").to_dict("records")
    assert stored == inferred
    for properties, topics, entities, concepts, mentioned in rows:
        assert sorted(topics) == sorted(properties["topics"])
        assert sorted(entities) == sorted(properties["key_entities"])
        assert sorted(concepts) == sorted(properties["concepts"]) != []
        assert len(mentioned) == len(set(mentioned)) >= len(set(properties["mention_entities"]))


def test_documents_from_cypher_and_from_files_get_what_infer_gives(fitted, news):
    added, loaded = copies(news.head(5), 1), news.tail(3).assign(text=news["text"][0])
    add(fitted, added)
    topicwalk.load_documents(loaded, "news", overwrite=True)
    assert backlog()[["documents", "waiting"]].tolist() == [79, 8]
    worker(once=True)
    assert backlog()[["done", "waiting"]].tolist() == [79, 0]
    assert_as_inferred(fitted, pd.concat([added, loaded]))


def test_a_bad_document_is_marked_and_blocks_nothing(fitted, news, monkeypatch):
    infer = job.infer_documents

    def choke(subgraph, model, documents):
        if any(document.text == "poison" for document in documents):
            raise ValueError("cannot be digested")
        return infer(subgraph, model, documents)

    monkeypatch.setattr(job, "infer_documents", choke)
    good = copies(news.head(6), 1)
    texts = {"list": [1], 7: "NASA", "long": "a" * (MOST_TEXT_CHARACTERS + 1), "odd": "poison"}
    bad = pd.DataFrame({"id": texts.keys(), "text": texts.values(), "title": "A"})
    add(fitted, pd.concat([bad, good]))
    worker(once=True)
    errors = dict(
        fitted.value("MATCH (d:Document) WHERE d.error > '' RETURN collect([d.id, d.error])")
    )
    assert errors == {
        "list": "The text must be a string.",
        7: "The id must be a string.",
        "long": "The text has more than 5,000,000 characters.",
        "odd": "ValueError('cannot be digested')",
    }
    assert backlog()[["waiting", "failed"]].tolist() == [0, 4]
    assert_as_inferred(fitted, good)

    mended = news.head(1).assign(id="list")
    add(fitted, mended)
    worker(once=True)
    assert backlog().failed == 3
    assert_as_inferred(fitted, mended)

    topicwalk.fit("news", topics=5, sweeps=4)
    worker(once=True)
    assert backlog()[["waiting", "failed"]].tolist() == [0, 2]


def test_a_document_that_kills_its_workers_is_singled_out(fitted, news, monkeypatch):
    class Death(BaseException):
        pass

    infer = job.infer_documents

    def die(subgraph, model, documents):
        if any(document.id == "0-n02" for document in documents):
            raise Death
        return infer(subgraph, model, documents)

    monkeypatch.setattr(job, "infer_documents", die)
    add(fitted, documents := copies(news.head(3), 1))
    for _ in range(queue.MOST_ATTEMPTS):
        with pytest.raises(Death):
            worker(once=True, lease_seconds=0.001)
    worker(once=True)
    assert "5 attempts" in fitted.value("MATCH (d:Document {id: '0-n02'}) RETURN d.error")
    assert_as_inferred(fitted, documents.drop(index=1))


@pytest.mark.parametrize("event", ["edit", "refit", "rival"])
def test_what_happens_during_a_batch_wins(fitted, news, monkeypatch, event):
    documents = copies(news.head(3), 1)
    add(fitted, documents)
    infer = job.infer_documents

    def meanwhile(*arguments):
        monkeypatch.undo()
        if event == "edit":
            documents.loc[0, "text"] = news["text"][9]
            topicwalk.load_documents(documents, "news", overwrite=True)
        elif event == "refit":
            topicwalk.fit("news", topics=3, sweeps=4)
        else:
            worker(once=True)
        return infer(*arguments)

    monkeypatch.setattr(job, "infer_documents", meanwhile)
    worker(once=True, lease_seconds=0.001)
    assert backlog().done == 77
    assert_as_inferred(fitted, documents)


def test_workers_never_take_the_same_document(fitted, news):
    add(fitted, documents := copies(news, 9))
    with ThreadPoolExecutor(4) as pool:
        batches = pool.map(fitted.transaction, [lambda tx: queue.take_leases(tx, "news", 60)] * 4)
        taken = [lease.id for batch in batches for lease in batch]
    assert sorted(taken) == sorted(documents["id"])
    assert backlog().leased == len(documents)


def test_a_poll_does_not_read_the_corpus(fitted):
    def hits(plan):
        return plan["dbHits"] + sum(map(hits, plan.get("children", [])))

    with fitted.session() as session:
        summary = session.run(f"PROFILE {queue.QUEUES}", corpus=None, prefix="model/").consume()
    assert hits(summary.profile) < 30  # for 74 documents


def test_workers_outlive_a_killed_colleague_and_a_crash_of_neo4j(fitted, news, spawn, until):
    worker(once=True)
    add(fitted, documents := copies(news, 6))
    doomed = spawn("topicwalk", "worker", "--lease-seconds", 2)
    until(lambda: backlog().leased)
    doomed.kill()
    survivors = [spawn("topicwalk", "worker", "--lease-seconds", 2) for _ in range(2)]
    until(lambda: backlog().done == 74 + len(documents))

    add(fitted, late := news.assign(id="late-" + news["id"]))
    server = ManagedServer(fitted.home)
    crashed = server.process()
    crashed.kill()
    until(lambda: server.process() not in (None, crashed))  # A worker starts it again.
    server.start()
    until(lambda: backlog().done == 74 + len(documents) + len(late))
    assert_as_inferred(fitted, pd.concat([documents, late]))

    for process, number in zip(survivors, (signal.SIGTERM, signal.SIGINT), strict=True):
        process.send_signal(number)
        assert process.communicate()[1].endswith("Worker stopped.\n")
        assert process.returncode == 0
