"""Give the topic model the concepts' knowledge of words, where texts have few."""

import numpy as np
from scipy import sparse

from topicwalk.inference.compile_concepts import concept_model
from topicwalk.models.concepts.points import find_meanings, find_points, theme_cosines
from topicwalk.models.concepts.tables import ConceptModel
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.start import Embedder
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.naming.themes import Spans
from topicwalk.numeric.kernels import Array
from topicwalk.store.subgraph import Subgraph

_FAR, _NEAR = 0.15, 0.55  # cosines at which a theme spans a topic not at all, and wholly
_TRUE = 0.36  # and at which it may name it
_GROUPING = 2.0


def embedder(subgraph: Subgraph, vocabulary: Vocabulary) -> Embedder:
    """Concepts are prepared only once it is called."""

    def embed(terms: sparse.csr_array) -> Array:
        return find_points(terms, _meanings(subgraph, concept_model(subgraph.graph), vocabulary))

    return embed


def subjects(subgraph: Subgraph, model: Model) -> Spans:
    """How well each broad concept spans each topic."""
    concepts = concept_model(subgraph.graph)
    counts = np.hstack([model.topic_words, model.taxonomy.arrivals(model.step_counts)])
    cosines = theme_cosines(concepts, counts, _meanings(subgraph, concepts, model.vocabulary))
    table = ((cosines - _FAR) / (_NEAR - _FAR)).clip(0, 1)
    names = concepts.concept_names.take(concepts.themes.concepts)
    return Spans(names, table, cosines > _TRUE, weight=_GROUPING, slack=0)


def _meanings(subgraph: Subgraph, concepts: ConceptModel, vocabulary: Vocabulary) -> Array:
    pages = subgraph.entities(vocabulary.titles).words
    return find_meanings(concepts, vocabulary.word_keys, vocabulary.spellings, pages)
