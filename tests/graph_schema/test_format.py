"""What format version 3 stores. A change here needs a new version and a tested migration."""

from topicwalk.graph_schema.arrays import from_array, load_arrays
from topicwalk.graph_schema.base import Source
from topicwalk.text.names import name_keys
from topicwalk.text.words import word_keys

MODEL_ARRAYS = {
    "uint8": "about new_names",
    "uint64": "word_keys passages trained_on",
    "int32": "children parents steps_columns words_columns",
    "int64": "entity_counts pair_keys parent_offsets steps_offsets word_counts words_offsets",
    "float32": "pair_shares step_priors steps_values words_values",
    "float64": "pairs",
}


def test_stored_hashes_and_bits():
    assert word_keys(["Zürich"]).tolist() == [13052069679584001635]
    assert name_keys(["São Paulo F.C."]).tolist() == [6232705455019232224]
    order = "TITLE REDIRECT ANCHOR SHORT_TITLE LEAD DISAMBIGUATION INFLECTION DEMONYM SURNAME USER"
    assert [Source[name] for name in order.split()] == [1 << bit for bit in range(10)]


def test_a_models_arrays(fitted):
    _, arrays = load_arrays(fitted, "model/news")
    expected = {name: kind for kind, names in MODEL_ARRAYS.items() for name in names.split()}
    assert {name: str(array.dtype) for name, array in arrays.items()} == expected
    assert set(from_array(arrays["about"])) == {
        "categories",
        "settings",
        "spellings",
        "titles",
        "numbers",
        "issued",
    }
    assert set(from_array(arrays["new_names"])) == {
        "aliases",
        "bearers",
        "kinds",
        "documents",
        "learnt_from",
    }
