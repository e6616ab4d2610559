"""Loading again changes what was asked for, and nothing else."""

import json

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import topicwalk
from topicwalk.errors import InputError
from topicwalk.loaders.documents import read_documents
from topicwalk.sample import NEWS

ALL = pd.DataFrame(map(json.loads, NEWS.read_text("utf-8").splitlines()))
JANUARY = ALL[:30].assign(id=range(1, 31))
FEBRUARY = ALL[30:60].assign(id=range(1, 31)).drop(columns="section")


def load(source, corpus="news", **options):
    [row] = topicwalk.load_documents(source, corpus, **options).itertuples()
    return row.added, row.changed, row.unchanged


def stored(graph):
    rows = graph.read("MATCH (d:Document) RETURN d ORDER BY d.id")
    return {row[0]["id"]: dict(row[0]) for row in rows}


def column(graph, name):
    return sorted(document[name] for document in stored(graph).values() if name in document)


def saved(frame, path):
    path.parent.mkdir(exist_ok=True)
    frame.to_csv(path, index=False)
    return path


@pytest.mark.parametrize("given", [["title"], ["text"], ["date"], []], ids=str)
def test_only_the_given_columns_change(graph, tmp_path, given):
    load(ALL)
    graph.write("MATCH (d:Document) SET d.topics = [1]")
    before = stored(graph)
    assert load(saved(ALL[["id", *given]].assign(rating=5), tmp_path / "r.csv")) == (0, 74, 0)
    assert stored(graph) == {key: old | {"rating": 5} for key, old in before.items()}


def test_a_key_that_a_json_row_lacks_stays(graph, tmp_path):
    load(ALL[:2])
    rows = [{"id": "n01", "text": ALL.text[0] + " More."}, {"id": "n02", "title": None}]
    (tmp_path / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    load(tmp_path / "a.jsonl")
    assert column(graph, "title") == [ALL.title[0]]
    assert column(graph, "text") == [ALL.text[1], ALL.text[0] + " More."]


def test_a_headline_that_is_the_text_follows_its_title(graph):
    load(pd.DataFrame({"id": ["a"], "title": ["Rates rise agian"]}))
    load(pd.DataFrame({"id": ["a"], "title": ["Rates rise again"]}))
    assert column(graph, "text") == ["Rates rise again"]


def test_metadata_alone_makes_no_document(graph):
    load(ALL[:1])
    with pytest.raises(InputError, match=r"row 2, whose id the corpus lacks.*--text-column"):
        load(pd.DataFrame({"id": ["n01", "other"], "rating": 5}))
    assert column(graph, "rating") == []


SIGNATURE = " Sent from the help desk of the city library, which is open on all weekdays." * 2
STRANGERS = {
    "other articles": (JANUARY, FEBRUARY),
    "one among the known": (JANUARY, pd.concat([JANUARY[1:], FEBRUARY[:1]])),
    "the same titles": (JANUARY, FEBRUARY.assign(title=JANUARY.title.tolist())),
    "a blank": (JANUARY, JANUARY[:1].assign(text="")),
    "titles alone": (JANUARY, FEBRUARY[["id", "title"]]),
    "a long signature": tuple(
        pd.DataFrame({"id": f.id, "text": f.title + SIGNATURE}) for f in (JANUARY, FEBRUARY)
    ),
    "a template": tuple(
        pd.DataFrame({"id": range(9), "text": f"The {month} report is ready to be read."})
        for month in ("January", "February")
    ),
}


@pytest.mark.parametrize("case", STRANGERS)
def test_an_unrelated_text_never_replaces_a_stored_one_unasked(graph, case):
    old, new = STRANGERS[case]
    load(old)
    before = stored(graph)
    with pytest.raises(InputError, match=r"row \d+: the id .* another text.*--overwrite"):
        load(new)
    assert stored(graph) == before


def test_overwriting_leaves_nothing_of_the_old_document(graph):
    load(JANUARY)
    assert load(FEBRUARY, overwrite=True) == (0, 30, 0)
    assert column(graph, "text") == sorted(FEBRUARY.text)
    assert column(graph, "section") == []


def test_two_folders_of_one_name_can_both_be_kept(graph, tmp_path):
    for year, text in (("y2023", ALL.text[0]), ("y2024", ALL.text[1])):
        (tmp_path / year / "notes").mkdir(parents=True)
        (tmp_path / year / "notes" / "a.txt").write_text(text, "utf-8")
    load(tmp_path / "y2023" / "notes")
    with pytest.raises(InputError, match="--id-column"):
        load(tmp_path / "y2024" / "notes")
    load(tmp_path / "y2024" / "notes", id_column="")
    assert column(graph, "text") == sorted(ALL.text[:2])


EDITS = {
    "appended": lambda text: text + " A correction was added later.",
    "prepended": lambda text: "Updated at noon. " + text,
    "cut": lambda text: text[: len(text) // 2],
    "lower case": str.lower,
    "reworded": lambda text: text.replace(" the ", " this ").replace(" was ", " is "),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("rows", [1, 30])
@pytest.mark.parametrize("dropped", [[], ["id"], ["id", "title", "date"]], ids=str)
def test_an_edited_text_updates_its_document(graph, tmp_path, edit, rows, dropped):
    frame = JANUARY.drop(columns=dropped)
    load(saved(frame, tmp_path / "a.csv"))
    ids = set(stored(graph))
    frame.loc[: rows - 1, "text"] = frame.text[:rows].map(EDITS[edit])
    assert load(saved(frame, tmp_path / "a.csv"))[0] == 0
    assert column(graph, "text") == sorted(frame.text)
    assert set(stored(graph)) == ids
    assert load(tmp_path / "a.csv") == (0, 0, 30)


def test_a_renamed_file_without_ids_is_the_same_table(graph, tmp_path, capsys):
    frame = JANUARY.drop(columns="id")
    load(saved(frame, tmp_path / "a.csv"))
    assert load(saved(frame[::-1], tmp_path / "b.csv")) == (0, 0, 30)
    assert "lacks" not in capsys.readouterr().err
    assert load(saved(frame[5:], tmp_path / "c.csv")) == (0, 0, 25)
    assert "holds documents that this input lacks: 5" in capsys.readouterr().err
    load(tmp_path / "c.csv", drop_missing=True)
    assert column(graph, "text") == sorted(frame.text[5:])


def test_short_answers_of_two_surveys_stay_apart(graph, tmp_path):
    answers = pd.DataFrame({"text": ["Good", "Good", "Bad", "Too slow"], "age": [20, 30, 40, 50]})
    first = saved(answers, tmp_path / "jan" / "survey.csv")
    second = saved(answers.assign(age=answers.age + 1), tmp_path / "feb" / "survey.csv")
    assert [load(path) for path in (first, second)] == [(4, 0, 0)] * 2
    assert [load(path) for path in (first, second)] == [(0, 0, 4)] * 2
    assert column(graph, "age") == [20, 21, 30, 31, 40, 41, 50, 51]


def test_a_near_twin_from_elsewhere_is_another_document(graph):
    load(ALL.text.tolist())
    assert load([ALL.text[0] + " And so on."]) == (1, 0, 0)
    assert load([ALL.text[0] + " And so forth."]) == (1, 0, 0)


COLUMNS = {
    "numbers, then text": (["10001"], ["02134"], ["02134", "10001"]),
    "text, then numbers": (["02134"], ["10001"], ["02134", "10001"]),
    "gaps, then numbers": (["NA"], ["7"], [7]),
    "numbers, then gaps": (["7"], ["NA"], [7]),
}


@pytest.mark.parametrize("case", COLUMNS)
def test_a_column_has_one_name_and_type_in_a_corpus(graph, tmp_path, case):
    first, second, expected = COLUMNS[case]
    load(saved(pd.DataFrame({"id": "a", "text": "x", "zip": first}), tmp_path / "a.csv"))
    load(saved(pd.DataFrame({"id": "b", "text": "y", "ZIP": second}), tmp_path / "b.csv"))
    assert column(graph, "zip") == expected


def test_typed_values_join_the_type_of_their_column(graph):
    load(pd.DataFrame({"id": ["a", "b"], "text": "x", "n": [1, 2], "tags": "t", "m": [1, "one"]}))
    load(pd.DataFrame({"id": "c", "text": "x", "n": "3", "tags": [["t", "u"]]}))
    assert column(graph, "n") == [1, 2, 3]
    assert column(graph, "tags") == [["t"], ["t"], ["t", "u"]]
    assert column(graph, "m") == ["1", "one"]


@pytest.mark.parametrize(
    "texts",
    [
        pd.Series(["a", None], dtype="string"),
        pd.Series(["a", None], dtype="category"),
        pd.array(["a", None], dtype="string[pyarrow]"),
        pd.Index(["a", None]),
        ["a", pd.NA],
        ("a", pd.NaT),
        np.array(["a", np.float32("nan")], object),
        np.ma.array(["a", "b"], mask=[False, True]),
        pa.array(["a", None]),
        pd.DataFrame({"text": ["a", pd.NA]}),
    ],
)
def test_a_missing_value_is_no_text(texts):
    assert [document.text for document in read_documents(texts)] == ["a", ""]


def test_a_dictionary_is_not_read_as_its_keys():
    with pytest.raises(InputError, match="DataFrame"):
        list(read_documents({"text": ["a", "b"]}))


def test_reddit_posts_have_their_bodies_and_dates(tmp_path, capsys):
    post = {"id": "r1", "title": "Orbit", "selftext": "A launch.", "created_utc": 1583400000}
    (tmp_path / "reddit.jsonl").write_text(json.dumps(post))
    [document] = read_documents(tmp_path / "reddit.jsonl")
    assert (document.text, str(document.date)) == ("A launch.", "2020-03-05")
    assert "text from 'selftext', title from 'title'" in capsys.readouterr().err
