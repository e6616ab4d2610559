"""Results and models leave the graph in forms that other tools and other people can use."""

import io
import json
import pickle
import zipfile
from functools import partial

import numpy as np
import openpyxl
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

import topicwalk
from topicwalk import sample
from topicwalk.errors import ConsentError, InputError, TopicwalkError
from topicwalk.store import model_files

NEWS = pd.read_json(sample.NEWS, lines=True)
TEXTS = ["NASA sent a rover to Mars.", "Lionel Messi scored for Barcelona."]
READERS = {
    "csv": pd.read_csv,
    "xlsx": partial(pd.read_excel, engine="calamine"),
    "parquet": pd.read_parquet,
}

pytestmark = pytest.mark.usefixtures("fitted")


@pytest.fixture(scope="module")
def saved(fitted, tmp_path_factory):
    topicwalk.merge_topics(2, 5, corpus="news")
    topicwalk.rename_topic(1, "Mine", corpus="news")
    return topicwalk.save_model(tmp_path_factory.mktemp("models") / "shared.topicwalk", "news")


@pytest.fixture(scope="module")
def awkward(fitted):
    frame = NEWS.assign(note="=1+1", topic="my own", tags=[["a", "b"]] * len(NEWS), views=7)
    topicwalk.load_documents(frame, "awkward")
    topicwalk.fit("awkward", topics=4, sweeps=8)
    return topicwalk.documents("awkward").set_index("id")


@pytest.mark.parametrize("form", READERS)
def test_an_export_is_flat(awkward, tmp_path, form):
    path = tmp_path / f"out.{form}"
    topicwalk.export(path, "awkward")
    sheet = READERS[form](topicwalk.export(path, "awkward")).set_index("id")
    first, stored = sheet.loc["n01"], awkward.loc["n01"]
    assert len(sheet) == len(NEWS)
    assert (first.text, first.section, first.views) == (NEWS.text[0], "technology", 7)
    assert (first.meta_topic, first.tags) == ("my own", "a; b")
    assert (first.topic, first.topic_label) == tuple(map(stored.topics[0].get, ("topic", "label")))
    assert first.theme in set(topicwalk.themes("awkward").label)
    assert first.key_entities.split("; ") == [key["entity"] for key in stored.key_entities]
    assert first.note == ("'=1+1" if form == "csv" else "=1+1")
    if form == "xlsx":
        cells = (cell for own in openpyxl.load_workbook(path) for row in own for cell in row)
        assert all(cell.data_type != "f" for cell in cells)


def test_an_export_spares_a_file_of_ones_own(tmp_path):
    (path := tmp_path / "news.csv").write_text("id,text\n1,mine\n")
    with pytest.raises(TopicwalkError, match="overwrite"):
        topicwalk.export(path, "news")
    assert path.read_text() == "id,text\n1,mine\n"


def test_the_matrix_has_whole_rows(saved):
    stored = topicwalk.topic_matrix(corpus="news")
    main = topicwalk.documents("news").set_index("id").topics.map(lambda own: own[0]["topic"])
    assert stored.columns.tolist() == [1, 2, 3, 4, 6]
    assert stored.idxmax(axis=1).to_dict() == main.to_dict()
    new = topicwalk.topic_matrix(pd.Series([*TEXTS, "Zzz qqq."], index=[5, 3, 9]), "news")
    assert new.index.tolist() == [5, 3, 9]
    assert np.allclose([*stored.sum(axis=1), *new.sum(axis=1)], 1)


@pytest.mark.parametrize("options", [{"topics": 6}, {"corpus": "news"}])
def test_the_transformer_works_in_a_pipeline(fitted, options):
    nodes = fitted.value("RETURN COUNT { () }")
    pipeline = make_pipeline(topicwalk.TopicWalk(**options), LogisticRegression(C=100))
    pipeline.fit(NEWS.text[:55], NEWS.section[:55])
    assert pickle.loads(pickle.dumps(pipeline)).score(NEWS.text[55:], NEWS.section[55:]) > 0.6
    assert len(pipeline[0].get_feature_names_out()) == pipeline[-1].n_features_in_
    assert fitted.value("RETURN COUNT { () }") == nodes


def test_one_text_is_inferred():
    assert topicwalk.infer(TEXTS[0], "news").equals(topicwalk.infer(TEXTS[:1], "news"))
    with pytest.raises(InputError, match=r"missing\.csv"):
        topicwalk.infer("missing.csv", "news")


def test_a_loaded_model_gives_the_same_answers(saved):
    loaded, own = topicwalk.load_model(saved), topicwalk.topics(corpus="news")
    for column in ("topic", "label", "theme_label", "words", "categories", "entities"):
        assert loaded[column].tolist() == own[column].tolist()
    texts = [*TEXTS, *NEWS.text[:9]]
    assert topicwalk.infer(texts, "shared").equals(topicwalk.infer(texts, "news"))
    with pytest.raises(ConsentError):
        topicwalk.load_model(saved)


def test_documents_get_their_results_from_a_loaded_model(saved):
    topicwalk.load_documents(NEWS, "theirs")
    assert topicwalk.load_model(saved, "theirs").label[0] == "Mine"
    assert topicwalk.documents("theirs").topics.equals(topicwalk.documents("news").topics)


def test_a_model_file_has_no_text(saved):
    with np.load(saved, allow_pickle=False) as arrays:
        content = b"".join(array.tobytes() for array in arrays.values())
    assert b"NASA" in content
    assert not any(text[:40].encode() in content for text in [*NEWS.text, *NEWS.title[:1]])


def rewritten(path, **changes):
    with np.load(path) as arrays:
        changed = {name: changes.get(name, np.copy)(array) for name, array in arrays.items()}
    np.savez(file := io.BytesIO(), **changed)
    return file.getvalue()


def header(**changes):
    def change(array):
        return np.frombuffer(json.dumps(json.loads(array.tobytes()) | changes).encode(), np.uint8)

    return change


def test_bad_model_files_change_nothing(fitted, saved, tmp_path):
    whole, nodes = saved.read_bytes(), fitted.value("RETURN COUNT { () }")
    columns = next(name for name in zipfile.ZipFile(saved).namelist() if "words_columns" in name)
    for content, message in [
        (b"", "damaged"),
        (whole[: len(whole) // 2], "damaged"),
        (whole[:9000] + bytes(50) + whole[9050:], "damaged"),
        (pickle.dumps({"a": 1}), "damaged"),
        (rewritten(saved, **{columns.removesuffix(".npy"): lambda own: own + 10**6}), "damaged"),
        (rewritten(saved, topicwalk=header(version=model_files.FILE_VERSION + 1)), "newer"),
        (rewritten(saved, topicwalk=header(base=["dewiki", 9, "0", "0"])), "another knowledge"),
    ]:
        (path := tmp_path / "bad.topicwalk").write_bytes(content)
        with pytest.raises(InputError, match=f"bad.topicwalk.*{message}"):
            topicwalk.load_model(path)
    assert fitted.value("RETURN COUNT { () }") == nodes
