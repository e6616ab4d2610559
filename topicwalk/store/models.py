"""A corpus's model as stored arrays."""

from dataclasses import asdict, fields

import numpy as np

from topicwalk.errors import NotFoundError
from topicwalk.graph_schema.arrays import Arrays, from_array, load_arrays, stage_arrays, to_array
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.lgsa.inputs import Settings, Shares
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.linking.habits import Habits
from topicwalk.numeric.ragged import Rows

_TEXT_FIELDS = ("spellings", "titles")


def load_model(graph: Graph, corpus: str) -> tuple[str, Model]:
    """The digest of the corpus's current model, and the model."""
    stored = load_arrays(graph, model_name(corpus))
    if stored is None:
        raise NotFoundError(f"Corpus {corpus!r} has no model yet. Run `topicwalk fit` on it first.")
    return stored[0], from_arrays(stored[1])


def stage_model(graph: Graph, corpus: str, model: Model) -> str:
    """Store a model that no reader sees before it is published. Returns its digest."""
    return stage_arrays(graph, model_name(corpus), to_arrays(model))


def to_arrays(model: Model) -> Arrays:
    vocabulary = {part.name: getattr(model.vocabulary, part.name) for part in fields(Vocabulary)}
    about = {
        "settings": asdict(model.settings) | {"shares": list(model.settings.shares)},
        "categories": model.categories,
        "numbers": model.numbers.tolist(),
        "issued": model.issued,
        **{name: vocabulary.pop(name) for name in _TEXT_FIELDS},
    }
    return {
        "about": to_array(about),
        **vocabulary,
        **{name: getattr(model.taxonomy, name) for name in Taxonomy._fields[1:]},
        "passages": model.habits.passages,
        "new_names": to_array({k: v for k, v in vars(model.habits).items() if k != "passages"}),
        "step_priors": model.step_priors,
        "pairs": model.pairs,
        "trained_on": model.trained_on,
        **{f"steps_{name}": array for name, array in model.steps._asdict().items()},
        **{f"words_{name}": array for name, array in model.words._asdict().items()},
    }


def from_arrays(arrays: Arrays) -> Model:
    about = from_array(arrays["about"])
    stored = about | dict(arrays)
    edges = (arrays[name] for name in Taxonomy._fields[1:])
    # A model of format 1 has no habits.
    habits = (
        Habits(arrays["passages"], **from_array(arrays["new_names"]))
        if "passages" in arrays
        else Habits()
    )
    topics = len(arrays["steps_offsets"]) - 1  # Before format 3, they were numbered from 1.
    return Model(
        numbers=np.array(about.get("numbers", range(1, topics + 1))),
        issued=about.get("issued", topics),
        habits=habits,
        settings=Settings(**about["settings"] | {"shares": Shares(*about["settings"]["shares"])}),
        vocabulary=Vocabulary(**{part.name: stored[part.name] for part in fields(Vocabulary)}),
        categories=about["categories"],
        taxonomy=Taxonomy(len(about["categories"]), *edges),
        step_priors=arrays["step_priors"],
        steps=Rows(*(arrays[f"steps_{name}"] for name in Rows._fields)),
        pairs=arrays["pairs"],
        trained_on=arrays.get("trained_on", np.empty(0, np.uint64)),
        words=Rows(*(arrays[f"words_{name}"] for name in Rows._fields)),
    )
