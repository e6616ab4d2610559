import shutil
import socket

import numpy as np
import pytest

import topicwalk
from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.arrays import delete_arrays, load_arrays, save_arrays, stage_arrays
from topicwalk.graph_schema.connection import open_graph
from topicwalk.graph_schema.schema import FORMAT_VERSION
from topicwalk.server.managed import ManagedServer


@pytest.fixture
def own_server(graph, monkeypatch):
    """The tests' server, selected as a user's own would be."""
    monkeypatch.setenv("NEO4J_URI", graph.uri)
    monkeypatch.setenv("NEO4J_PASSWORD", ManagedServer(graph.home).address().password)


def test_an_own_server_is_used_with_its_default_database(own_server):
    with topicwalk.connect() as opened:
        assert not opened.managed
        assert opened.database is None
        assert opened.value("CALL db.info() YIELD name RETURN name") == "neo4j"


@pytest.mark.parametrize(
    ("variable", "value", "message"),
    [
        ("NEO4J_DATABASE", "research", "research"),
        ("NEO4J_PASSWORD", "not the password", "refused the user name or password"),
        ("NEO4J_URI", "no address", "not valid"),
    ],
)
def test_a_wrong_setting_is_named(own_server, monkeypatch, variable, value, message):
    monkeypatch.setenv(variable, value)
    with pytest.raises(DatabaseError, match=message):
        open_graph()


def test_an_unreachable_server_is_named():
    with socket.socket() as closed_port:
        closed_port.bind(("127.0.0.1", 0))
        uri = f"bolt://127.0.0.1:{closed_port.getsockname()[1]}"
        with pytest.raises(DatabaseError, match=f"Cannot reach Neo4j at {uri}"):
            open_graph(uri)


def test_a_newer_format_is_refused_untouched(graph):
    change = "MATCH (f:TwFormat) SET f.version = $version"
    graph.write(change, version=FORMAT_VERSION + 1)
    try:
        with pytest.raises(DatabaseError, match="Upgrade topicwalk"):
            open_graph(home=graph.home)
        assert graph.value("MATCH (n) RETURN collect(n.version)") == [FORMAT_VERSION + 1]
    finally:
        graph.write(change, version=FORMAT_VERSION)


def test_query_writes_only_when_allowed(graph):
    with pytest.raises(DatabaseError, match="--write"):
        topicwalk.query("CREATE (:Note)")
    topicwalk.query("CREATE (:Note {text: $text})", {"text": "'}) //"}, write=True)
    assert topicwalk.query("MATCH (n:Note) RETURN n.text AS text").text.tolist() == ["'}) //"]


def test_a_query_cannot_read_the_users_files(graph, tmp_path):
    (path := tmp_path / "private.csv").write_text("secret")
    with pytest.raises(DatabaseError, match="Cannot load"):
        topicwalk.query("LOAD CSV FROM $file AS row RETURN row", {"file": path.as_uri()})


def test_a_node_with_very_many_relationships_is_deleted(graph, monkeypatch):
    monkeypatch.setattr("topicwalk.graph_schema.graph._RELATIONSHIPS_A_DELETE", 200)
    graph.write(
        "CREATE (h:Hub), (s:Spoke) FOREACH (i IN range(1, 250) | CREATE (h)-[:R]->(s)-[:R]->(h))"
    )
    graph.delete("MATCH (n:Hub)")
    assert graph.value("MATCH (n:Hub|Spoke) RETURN collect(labels(n))") == [["Spoke"]]


def test_arrays_come_back_from_the_graph_alone(graph):
    arrays = {"large": np.random.default_rng(0).random((700, 1000)), "empty": np.empty(0, "i4")}
    digest = save_arrays(graph, "set", arrays)
    assert save_arrays(graph, "set", arrays) == digest
    shutil.rmtree(graph.home / "cache")
    loaded_digest, loaded = load_arrays(graph, "set")
    assert loaded_digest == digest
    for name, array in arrays.items():
        np.testing.assert_array_equal(loaded[name], array, strict=True)
    delete_arrays(graph, "set")
    assert load_arrays(graph, "set") is None
    assert graph.value("MATCH (c:TwChunk) RETURN count(c)") == 0


def test_readers_see_arrays_only_once_they_are_published(graph):
    save_arrays(graph, "set", {"a": np.arange(2)})
    stage_arrays(graph, "set", {"a": np.arange(3)})
    assert len(load_arrays(graph, "set")[1]["a"]) == 2
    save_arrays(graph, "set", {"a": np.arange(4)})
    assert len(load_arrays(graph, "set")[1]["a"]) == 4
    assert graph.value("MATCH (c:TwChunk) RETURN count(c)") == 1


def test_damaged_arrays_are_reported(graph):
    save_arrays(graph, "set", {"a": np.arange(5)})
    graph.write("MATCH (c:TwChunk) DELETE c")
    with pytest.raises(DatabaseError, match="damaged"):
        load_arrays(graph, "set")
