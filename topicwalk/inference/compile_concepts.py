"""Compile a graph's concept model on first need."""

from topicwalk.console import progress, say
from topicwalk.graph_schema.arrays import (
    delete_arrays,
)
from topicwalk.graph_schema.base import LEXICON
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.concepts.tables import ConceptModel
from topicwalk.store.concept_model import concept_sources, save_concept_model, stored_concept_model
from topicwalk.store.concepts import MODEL, delete_unused
from topicwalk.store.locks import concepts_lock
from topicwalk.store.subgraph import load_lexicon


def concept_model(graph: Graph) -> ConceptModel:
    """The model of the graph's current Wikipedia and Probase. Cheap unless one has changed."""
    return stored_concept_model(graph, concept_sources(graph)) or _compile(graph)


def _compile(graph: Graph) -> ConceptModel:
    """Derive the concepts, and save the model last: an interrupted command leaves none."""
    # These take long to import, and most commands find the model ready.
    from topicwalk.loaders.concepts import from_wikipedia
    from topicwalk.loaders.concepts.probase import stored_probase
    from topicwalk.models.concepts.building import build_model
    from topicwalk.models.concepts.theme_space import Space, learn_space

    say("Preparing concepts. This happens once after Wikipedia or Probase has changed.")
    with concepts_lock(graph):
        sources = concept_sources(graph)
        if model := stored_concept_model(graph, sources):
            return model
        delete_arrays(graph, MODEL)
        tables, space = [stored_probase(graph)], Space()
        if LEXICON in sources:
            derived = from_wikipedia.derive(graph, load_lexicon(graph))
            from_wikipedia.write_derived(graph, derived, tables[0]["term"])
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
            save_concept_model(graph, model, sources)
    return model
