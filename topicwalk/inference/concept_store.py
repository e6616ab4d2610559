"""The concept model of a graph: compiled on first need, and stored in the graph."""

from typing import Any, get_type_hints

import numpy as np

from topicwalk.console import progress, say
from topicwalk.errors import NotFoundError
from topicwalk.graph_schema.arrays import (
    Arrays,
    delete_arrays,
    from_array,
    load_arrays,
    save_arrays,
    to_array,
)
from topicwalk.graph_schema.base import LEXICON, load_lexicon
from topicwalk.graph_schema.concepts import MODEL, PROBASE, delete_unused
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.concepts.tables import Model
from topicwalk.store.locks import concepts_lock

_VERSION = 1  # of the derivation and the arrays. A stored model of another is compiled again.


def load_model(graph: Graph) -> Model:
    """The model of the graph's current Wikipedia and Probase. Cheap unless one has changed."""
    return _stored(graph, _sources(graph)) or _compile(graph)


def _sources(graph: Graph) -> dict[str, Any]:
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


def _stored(graph: Graph, sources: dict[str, Any]) -> Model | None:
    stored = load_arrays(graph, MODEL)
    if stored is None or from_array(stored[1]["sources"]) != sources:
        return None
    model: Model = _nest(Model, stored[1], "model")
    return model


def _compile(graph: Graph) -> Model:
    """The model is saved last, so after an interruption the next command starts over."""
    # These take long to import, and most commands find the model ready.
    from topicwalk.inference.concepts.building import build_model
    from topicwalk.inference.concepts.theme_space import Space, learn_space
    from topicwalk.loaders import wikipedia_concepts
    from topicwalk.loaders.probase import stored_probase

    say("Preparing concepts. This happens once after Wikipedia or Probase has changed.")
    with concepts_lock(graph):
        sources = _sources(graph)
        if model := _stored(graph, sources):
            return model
        delete_arrays(graph, MODEL)
        tables, space = [stored_probase(graph)], Space()
        if LEXICON in sources:
            derived = wikipedia_concepts.derive(graph, load_lexicon(graph))
            wikipedia_concepts.write_derived(graph, derived, tables[0]["term"])
            delete_unused(graph)
            with progress("Learning themes from page words"):
                space = learn_space(
                    derived.pages,
                    derived.concepts,
                    derived.subjects.T.tocsr(),
                    derived.senses.names,
                    derived.senses.shares[:, : derived.subjects.shape[0]],
                )
            tables.append(derived.relations)
        with progress("Compiling concept tables"):
            model = build_model(tables, space)
            save_arrays(graph, MODEL, {**_flatten(model, "model"), "sources": to_array(sources)})
    return model


def _flatten(value: Any, name: str) -> Arrays:
    if isinstance(value, np.ndarray):
        return {name: value}
    parts = (_flatten(part, f"{name}-{field}") for field, part in value._asdict().items())
    return {key: array for part in parts for key, array in part.items()}


def _nest(kind: Any, arrays: Arrays, name: str) -> Any:
    if name in arrays:
        return arrays[name]
    fields = get_type_hints(kind).items()
    return kind(*(_nest(part, arrays, f"{name}-{field}") for field, part in fields))
