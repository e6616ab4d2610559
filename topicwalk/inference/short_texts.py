"""Give the topic model the concepts' knowledge of words, where texts have few."""

from scipy import sparse

from topicwalk.inference.compile_concepts import concept_model
from topicwalk.models.concepts.points import find_meanings, find_points
from topicwalk.models.lgsa.start import Embedder
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.numeric.kernels import Array
from topicwalk.store.subgraph import Subgraph


def embedder(subgraph: Subgraph, vocabulary: Vocabulary) -> Embedder:
    """Concepts are prepared only once it is called."""

    def embed(terms: sparse.csr_array) -> Array:
        model, pages = concept_model(subgraph.graph), subgraph.entities(vocabulary.titles).words
        meanings = find_meanings(model, vocabulary.word_keys, vocabulary.spellings, pages)
        return find_points(terms, meanings)

    return embed
