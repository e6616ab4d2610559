"""The compiled concept model as stored arrays."""

from typing import Any, get_type_hints

import numpy as np

from topicwalk.errors import NotFoundError
from topicwalk.graph_schema.arrays import Arrays, from_array, load_arrays, save_arrays, to_array
from topicwalk.graph_schema.base import LEXICON
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.concepts.tables import ConceptModel
from topicwalk.store.concepts import MODEL, PROBASE

_VERSION = 2  # of the derivation and the arrays. A stored model of another is compiled again.
_STORED_FIELDS = {"columns": "concepts", "values": "weights"}


def concept_sources(graph: Graph) -> dict[str, Any]:
    """Identify the Wikipedia and the Probase that a model would be compiled from now."""
    digests = graph.read(
        "MATCH (a:TwArrays) WHERE a.name IN $names RETURN a.name, a.digest",
        names=[LEXICON, PROBASE],
    )
    if not digests:
        raise NotFoundError(
            "Concepts need Wikipedia or Probase. Load one with `topicwalk load wikipedia "
            "simplewiki` or `topicwalk load probase FILE`, or try `topicwalk --demo concepts ...`."
        )
    # A dump may differ from the last only in its categories, which the lexicon does not show.
    load = graph.value("MATCH (b:TwBase) RETURN b.load")
    return {row[0]: row[1] for row in digests} | {"load": load, "version": _VERSION}


def stored_concept_model(graph: Graph, sources: dict[str, Any]) -> ConceptModel | None:
    """The stored model, if it was compiled from these sources."""
    stored = load_arrays(graph, MODEL)
    if stored is None or from_array(stored[1]["sources"]) != sources:
        return None
    model: ConceptModel = _nest(ConceptModel, stored[1], "model")
    return model


def save_concept_model(graph: Graph, model: ConceptModel, sources: dict[str, Any]) -> None:
    save_arrays(graph, MODEL, {**_flatten(model, "model"), "sources": to_array(sources)})


def _flatten(value: Any, name: str) -> Arrays:
    if isinstance(value, np.ndarray):
        return {name: value}
    parts = (_flatten(part, _part_name(name, field)) for field, part in value._asdict().items())
    return {key: array for part in parts for key, array in part.items()}


def _nest(kind: Any, arrays: Arrays, name: str) -> Any:
    if name in arrays:
        return arrays[name]
    fields = get_type_hints(kind).items()
    return kind(*(_nest(part, arrays, _part_name(name, field)) for field, part in fields))


def _part_name(whole: str, field: str) -> str:
    return f"{whole}-{_STORED_FIELDS.get(field, field)}"
