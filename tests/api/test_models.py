"""Fitting and inference from end to end."""

import json

import neo4j
import pandas as pd
import pytest
from sklearn.metrics import normalized_mutual_info_score

import topicwalk
from topicwalk import sample
from topicwalk.errors import InputError, NotFoundError
from topicwalk.graph_schema.arrays import current_digest
from topicwalk.server.managed import ManagedServer

pytestmark = pytest.mark.usefixtures("fitted")


def test_a_plain_driver_finds_topics_and_key_entities(home):
    address = ManagedServer(home).address()
    with neo4j.GraphDatabase.driver(address.bolt, auth=("neo4j", address.password)) as driver:
        documents = driver.execute_query(
            """
            MATCH (d:Document {corpus: 'news'})-[:KEY_ENTITY {rank: 1}]->(e:Entity),
                  (d)-[:HAS_TOPIC]->(t:Topic {number: d.topics[0]})
            RETURN d.section, t.number, e.title = d.key_entities[0]
            """
        ).records
        topics = driver.execute_query(
            """
            MATCH (t:Topic)-[:WALKS_THROUGH {weight: 1.0}]->(:Category {depth: 0})
            RETURN t.label, t.weight, COUNT { (t)-[:REACHES]->(:Entity) }
            """
        ).records
    sections, numbers, agree = zip(*documents, strict=True)
    labels, weights, entities = zip(*topics, strict=True)
    assert len(documents) == 74
    assert all(agree)
    assert normalized_mutual_info_score(sections, numbers) > 0.9
    assert len(set(labels)) == 6
    assert sum(weights) == pytest.approx(1)
    assert min(entities) >= 5


def test_infer_repeats_the_fit_whatever_else_is_in_the_batch(cli):
    stored = cli("documents", "--format", "jsonl").stdout.splitlines()
    stored = {row["id"]: row for row in map(json.loads, stored)}
    inferred = list(
        map(json.loads, cli("infer", sample.NEWS, "--format", "jsonl").stdout.splitlines())
    )
    assert len(inferred) == len(stored)
    assert all(row.items() <= stored[row["id"]].items() for row in inferred)
    alone = topicwalk.infer(pd.read_json(sample.NEWS, lines=True).tail(1))
    assert alone.to_dict("records") == inferred[-1:]


@pytest.mark.parametrize("text", ["", "the of and", "zzyzx qwfp", "?!"])
def test_a_text_without_evidence_keeps_its_row(text):
    for others in ([], ["Farmers harvest and water the soil."]):
        row = topicwalk.infer([text, *others]).iloc[0]
        assert (row.evidence, row.topics, row.key_entities, row.mentions) == ("none", [], [], [])


@pytest.mark.parametrize("paper", [False, True], ids=["default", "paper"])
def test_one_seed_gives_one_model_on_any_threads(fitted, paper):
    digests = []
    for threads, seed in ((1, 3), (2, 3), (2, 4)):
        topicwalk.fit("news", topics=6, seed=seed, threads=threads, paper=paper)
        digests.append(current_digest(fitted, "model/news"))
    assert digests[0] == digests[1] != digests[2]
    assert topicwalk.infer(["Microsoft sells Windows software."]).key_entities[0]
    assert topicwalk.infer([""]).evidence[0] == "none"


def test_the_number_of_topics_is_chosen_and_stop_words_are_left_out(tmp_path):
    (tmp_path / "stop.txt").write_text("League\nORBIT, software\n")
    topics = topicwalk.fit("news", stop_words=tmp_path / "stop.txt", reset=True)
    assert len(topics) in (6, 7)  # Food and farming may part.
    assert not {"league", "orbit", "software"} & set(topics.words.explode())


def test_corpora_that_cannot_be_fitted_say_why():
    topicwalk.load_documents(["it is 12", ""], "noise")
    with pytest.raises(NotFoundError, match="no model yet"):
        topicwalk.infer(["text"], "noise")
    with pytest.raises(InputError, match="no words"):
        topicwalk.fit("noise")
    with pytest.raises(InputError, match="74 documents cannot fill 75 topics"):
        topicwalk.fit("news", topics=75)


@pytest.mark.parametrize(
    "texts", [["NASA sent a probe to Mars."], ["NASA and Mars.", "", "Microsoft."]]
)
def test_tiny_corpora_fit(texts):
    corpus = f"tiny{len(texts)}"
    assert 1 <= len(topicwalk.run(texts, corpus=corpus)) <= 2


def test_demo_leaves_the_users_graph_alone(fitted, cli):
    nodes = fitted.value("MATCH (n) RETURN count(n)")
    done = cli("demo", NEO4J_URI="bolt://127.0.0.1:1")
    assert "sample" in done.stderr
    assert "topicwalk run" in done.stderr
    assert "Microsoft" in done.stdout
    assert fitted.value("MATCH (n) RETURN count(n)") == nodes
    cli("--demo", "db", "stop")
