"""Record the graph that a release writes for the sample, to test its migration on.

    git archive COMMIT | tar -x -C RELEASE
    PYTHONPATH=RELEASE python tools/record_release.py tests/graph_schema/format-1.json.xz

It uses a temporary home, and only functions that every release has.
"""

import base64
import json
import lzma
import sys
import tempfile
from pathlib import Path

import topicwalk
from topicwalk import sample
from topicwalk.server.managed import ManagedServer

ENTITIES = """entity,names,categories,description
Gadget,devices,Gadgets,A gadget is a small machine.
NASA,space agency,Agencies,
"""
NEW_TEXTS = ["The space agency sent devices to Mars.", "Shares in Microsoft rose."]


def use(folder):
    topicwalk.load_wikipedia(sample.ENCYCLOPEDIA)
    (folder / "entities.csv").write_text(ENTITIES)
    topicwalk.load_entities(folder / "entities.csv")
    topicwalk.block("Apple", "Apple Inc.")
    topicwalk.load_documents(["A note on Mars.", "A note without an id."], "notes")
    topicwalk.run(sample.NEWS, topics=6, concepts=True)
    topicwalk.rename_topic(2, "My own name", corpus="news")


def answers():
    return {
        "documents": topicwalk.documents("news").to_dict("records"),
        "topics": topicwalk.topics(corpus="news").to_dict("records"),
        "infer": topicwalk.infer(NEW_TEXTS, "news").to_dict("records"),
        "concepts": topicwalk.concepts(NEW_TEXTS).to_dict("records"),
        "texts": NEW_TEXTS,
    }


def content(graph):
    schema = [
        *graph.read("SHOW CONSTRAINTS YIELD createStatement"),
        *graph.read(
            "SHOW RANGE INDEXES YIELD createStatement, owningConstraint AS c WHERE c IS NULL"
        ),
    ]
    return {
        "schema": [row[0] for row in schema],
        "nodes": graph.read("MATCH (n) RETURN id(n), labels(n), properties(n)"),
        "relationships": graph.read(
            "MATCH (a)-[r]->(b) RETURN id(a), id(b), type(r), properties(r)"
        ),
    }


def tagged(value):
    if isinstance(value, bytes):
        return {"$bytes": base64.b64encode(value).decode()}
    return {"$date": value.isoformat()}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, topicwalk.connect(home=home) as opened:
        try:
            use(Path(home))
            record = answers() | content(opened)
        finally:
            ManagedServer(opened.home).stop()
    Path(sys.argv[1]).write_bytes(lzma.compress(json.dumps(record, default=tagged).encode()))
