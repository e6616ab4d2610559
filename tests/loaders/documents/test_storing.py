import json
from datetime import date

import numpy as np
import pandas as pd
import pytest

import topicwalk
from topicwalk.errors import InputError, NotFoundError
from topicwalk.graph_schema.arrays import save_arrays, stage_arrays
from topicwalk.sample import NEWS


def load(source, corpus="news"):
    [row] = topicwalk.load_documents(source, corpus).itertuples()
    return row.added, row.changed, row.unchanged


def stored(graph):
    return [dict(row[0]) for row in graph.read("MATCH (d:Document) RETURN d ORDER BY d.id")]


def add_results(graph, corpus="news"):
    graph.write(
        """
        CREATE (t:Topic:TwTopic {corpus: $corpus, number: 0})
        WITH t MATCH (d:TwDocument {corpus: $corpus})
        SET d.model = 'm', d.topics = [0] CREATE (d)-[:HAS_TOPIC]->(t)
        """,
        corpus=corpus,
    )


def test_loading_twice_changes_nothing(graph):
    assert load(NEWS) == (74, 0, 0)
    add_results(graph)
    before = stored(graph)
    assert load(NEWS) == (0, 0, 74)
    assert stored(graph) == before
    assert before[0]["date"].to_native().year == 2025
    assert graph.value("MATCH ()-[r:HAS_TOPIC]->() RETURN count(r)") == 74


def test_only_a_new_text_or_title_clears_results(graph):
    frame = pd.DataFrame({"id": list("abcd"), "title": "T", "text": "old", "desk": "x"})
    load(frame)
    add_results(graph)
    frame.loc[0, "text"], frame.loc[1, "title"], frame.loc[2, "desk"] = "new", None, None
    assert load(frame) == (0, 3, 1)
    documents = stored(graph)
    assert [d.get("model") for d in documents] == [None, None, "m", "m"]
    assert [d.get("desk") for d in documents] == ["x", "x", None, "x"]
    assert graph.value("MATCH ()-[r:HAS_TOPIC]->() RETURN count(r)") == 2


def test_metadata_is_storable_and_never_a_result(graph):
    given = {
        "id": "a",
        "text": "x",
        "key_entities": ["Mars"],
        "corpus": "other",
        "odd `name`": "12",
        "author": {"name": "N"},
        "mixed": [1, "a", None],
        "scores": np.array([1, 2.5]),
        "huge": 2**70,
        "edited": date(2020, 3, 25),
    }
    load(pd.DataFrame([given]))
    assert stored(graph) == [
        {
            "corpus": "news",
            "id": "a",
            "text": "x",
            "meta_key_entities": ["Mars"],
            "meta_corpus": "other",
            "odd `name`": "12",
            "author": '{"name":"N"}',
            "mixed": '[1,"a",null]',
            "scores": [1.0, 2.5],
            "huge": str(2**70),
            "edited": "2020-03-25",
        }
    ]
    assert load(pd.DataFrame([given])) == (0, 0, 1)


def test_csv_columns_of_numbers_are_numbers(graph, tmp_path, capsys):
    path = tmp_path / "a.csv"
    path.write_text("id;text;views;score;zip;sold\n1;2;9;NA;10001;1.200\n2;3;10;0,5;02134;35\n")
    load(path)
    assert [
        [d.get(k) for k in ("text", "views", "score", "zip", "sold")] for d in stored(graph)
    ] == [
        ["2", 9, None, "10001", "1.200"],
        ["3", 10, 0.5, "02134", "35"],
    ]
    assert "'sold' stays text: 1.200" in capsys.readouterr().err


def test_a_fault_in_the_last_row_writes_nothing(graph):
    with pytest.raises(InputError, match=r"item 6.*surrogate"):
        load(["word " * 100_000] * 5 + ["half of an emoji \ud83d"])
    with pytest.raises(InputError, match="no '/'"):
        load(["text"], "a/b")
    assert graph.value("MATCH (n:!TwFormat) RETURN count(n)") == 0


def test_the_longest_id_and_corpus_name_fit_the_indexes(graph):
    assert load(pd.DataFrame({"id": ["😀" * 1000], "text": "x"}), "😀" * 200) == (1, 0, 0)


def test_remove_spares_other_corpora_and_other_tools(graph):
    def everything():
        return graph.read(
            "MATCH (n) RETURN elementId(n) AS id, properties(n), COUNT { (n)--() } ORDER BY id"
        )

    graph.write(
        "CREATE (:Document {corpus: 'news', id: 'n01'})-[:ABOUT]->(:Topic {corpus: 'news'})"
    )
    load(["kept"], "news2")
    add_results(graph, "news2")
    save_arrays(graph, "model/news2", {"a": np.arange(3)})
    before = everything()

    assert load(NEWS) == (74, 0, 0)
    add_results(graph)
    save_arrays(graph, "model/news", {"a": np.arange(3)})
    stage_arrays(graph, "model/news/checkpoint", {"a": np.arange(4)})
    topicwalk.remove("news")
    assert everything() == before
    with pytest.raises(NotFoundError, match="news2"):
        topicwalk.remove("news")


def test_the_commands(graph, cli, tmp_path):
    path = tmp_path / "answers.csv"
    path.write_text("Reply,When\nGood,01/02/2020\n")
    options = ["--text-column", "Reply", "--date-column", "When", "--date-order", "day-first"]
    done = cli("load", "documents", path, *options, "--format", "jsonl")
    assert json.loads(done.stdout) == {
        "corpus": "answers",
        "added": 1,
        "changed": 0,
        "unchanged": 0,
    }
    assert stored(graph)[0]["date"] == date(2020, 2, 1)
    cli("remove", "--corpus", "answers", "--yes")
    assert stored(graph) == []
