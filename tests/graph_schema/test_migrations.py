"""Graphs of formats 1 (commit df6fedf) and 2 open whole. `tools/record_release.py` made them."""

import base64
import json
import lzma
import subprocess
import sys
from collections import Counter, defaultdict
from datetime import date
from pathlib import Path

import pytest

import topicwalk
from topicwalk.graph_schema.schema import FORMAT_VERSION

KILLED_MIDWAY = """
import os, topicwalk
from topicwalk.graph_schema.graph import Graph

def some_and_die(graph, match, *rest):
    for_each(graph, f"{match} WITH e LIMIT 100", *rest)
    os._exit(9)

for_each, Graph.for_each = Graph.for_each, some_and_die
topicwalk.status()
"""


def untagged(value):
    if "$bytes" in value:
        return base64.b64decode(value["$bytes"])
    return date.fromisoformat(value["$date"]) if "$date" in value else value


def recorded(version):
    packed = Path(__file__).with_name(f"format-{version}.json.xz").read_bytes()
    return json.loads(lzma.decompress(packed), object_hook=untagged)


RECORD = recorded(1)


def restore(graph, record):
    for kind, plural in (("CONSTRAINT", "CONSTRAINTS"), ("INDEX", "INDEXES")):
        for (name,) in graph.read(f"SHOW {plural} YIELD name WHERE name STARTS WITH 'topicwalk'"):
            graph.write(f"DROP {kind} {name}")
    graph.write("MATCH (n) DETACH DELETE n")
    graph.transaction(lambda tx: [tx.run(statement).consume() for statement in record["schema"]])
    nodes, relationships, elements = defaultdict(list), defaultdict(list), {}
    for number, labels, properties in record["nodes"]:
        nodes[":".join(labels)].append([number, properties])
    for labels, rows in nodes.items():
        create = f"UNWIND $rows AS r CREATE (n:{labels}) SET n = r[1] RETURN r[0], elementId(n)"
        elements |= map(tuple, graph.write(create, rows=rows))
    for start, end, kind, properties in record["relationships"]:
        relationships[kind].append([elements[start], elements[end], properties])
    for kind, rows in relationships.items():
        graph.write(
            "UNWIND $rows AS r MATCH (a), (b) WHERE elementId(a) = r[0] AND elementId(b) = r[1] "
            f"CREATE (a)-[new:{kind}]->(b) SET new = r[2]",
            rows=rows,
        )
    return elements


@pytest.fixture(scope="module")
def migrated(home):
    """The graph after a killed migration and a second opening, and its old nodes' element ids."""
    with topicwalk.connect(home=home) as graph:
        elements = restore(graph, RECORD)
        assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY]).returncode == 9
        assert graph.value("RETURN COUNT { (:TwPage) }") == 100
        # No earlier release reads it in this state.
        assert graph.value("MATCH (f:TwFormat) RETURN f.version") == FORMAT_VERSION
    with topicwalk.connect(home=home) as graph:
        yield graph, elements


def test_every_node_and_relationship_stays(migrated):
    graph, elements = migrated
    now = {row[0]: row[1] for row in graph.read("MATCH (n) RETURN elementId(n), properties(n)")}
    pages = {row[0]["title"]: dict(row[0]) for row in graph.read("MATCH (p:TwPage) RETURN p")}
    for number, labels, old in RECORD["nodes"]:
        new = now[elements[number]]
        if {"Entity", "Category", "Name"} & set(labels):
            assert not {"load", "links", "words", "names"} & new.keys()
            new |= pages[old["title"]] if "Entity" in labels else {}
            old = {name: value for name, value in old.items() if name not in ("load", "links")}
        assert old.items() <= new.items() or labels == ["TwFormat"]
    kinds = Counter(row[0] for row in graph.read("MATCH ()-[r]->() RETURN type(r)"))
    assert kinds == Counter(row[2] for row in RECORD["relationships"])
    assert graph.value("MATCH (e:Entity {source: 'user'}) RETURN collect(e.title)") == ["Gadget"]


def test_it_gives_the_answers_of_its_release(migrated):
    documents = topicwalk.documents("news")
    assert documents[list(RECORD["documents"][0])].to_dict("records") == RECORD["documents"]
    topics = topicwalk.topics(corpus="news").to_dict("records")
    for new, old in zip(topics, RECORD["topics"], strict=True):
        assert all(new[name] == old[name] for name in ("topic", "label", "weight", "words"))
        for stops, key in (("entities", "entity"), ("categories", "category")):
            now, before = ({stop[key]: stop["weight"] for stop in t[stops]} for t in (new, old))
            assert before.items() <= now.items()
            assert any(stop["share"] for stop in new[stops])
        assert [s["entity"] for s in new["entities"]][:5] == [s["entity"] for s in old["entities"]][
            :5
        ]
    assert len(topicwalk.themes("news")) == 5
    for new, old in zip(
        topicwalk.concepts(RECORD["texts"]).itertuples(), RECORD["concepts"], strict=True
    ):
        assert (new.terms, new.cliques) == (old["terms"], old["cliques"])
        assert new.concepts[0]["concept"] in [row["concept"] for row in old["concepts"]]
    inferred = topicwalk.infer(RECORD["texts"], "news")
    for new, old in zip(inferred.itertuples(), RECORD["infer"], strict=True):
        assert new.topics[0]["topic"] == old["topics"][0]["topic"]
        assert [m["entity"] for m in new.mentions] == [m["entity"] for m in old["mentions"]]
    assert topicwalk.status("news").done[0] == 74


def test_its_names_blocks_and_made_ids_go_on_working(migrated):
    assert "My own name" in topicwalk.fit("news", topics=6).label.tolist()
    assert "Apple Inc." not in str(topicwalk.infer(["Shares in Apple rose."], "news").mentions[0])
    notes = ["A note on Mars.", "A note without an id."]
    assert topicwalk.load_documents(notes, "notes").unchanged[0] == 2


def test_another_tool_can_make_its_documents_unique(migrated):
    graph, _ = migrated
    graph.write("CREATE CONSTRAINT theirs FOR (d:Document) REQUIRE d.id IS UNIQUE")
    graph.write("DROP CONSTRAINT theirs")
    with graph.session() as session:
        plan = session.run("EXPLAIN MATCH (d:Document {id: $id}) RETURN d", id="n01").consume().plan
    assert "NodeIndexSeek" in str(plan)


def test_format_2_keeps_its_results_and_can_be_edited_and_updated(home):
    record = recorded(2)
    with topicwalk.connect(home=home) as graph:
        restore(graph, record)
    with topicwalk.connect(home=home):
        assert topicwalk.documents("news").to_dict("records") == record["documents"]
        labels = [topic["label"] for topic in record["topics"]]
        assert topicwalk.topics(corpus="news").label.tolist() == labels
        inferred = topicwalk.infer(record["texts"], "news")
        assert inferred.mentions.tolist() == [row["mentions"] for row in record["infer"]]
        topicwalk.drop_topic(6, corpus="news")
        assert topicwalk.fit("news", update=True).label.tolist() == labels[:5]
