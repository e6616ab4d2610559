"""Group texts into named clusters, without storing them."""

from collections.abc import Sequence

import numpy as np

from topicwalk.errors import NoWordsError
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.weights import fit_in_memory
from topicwalk.models.concepts.analysis import FEATURES, analyse
from topicwalk.models.concepts.clusters import by_size, cluster, name_clusters
from topicwalk.models.concepts.tables import ConceptModel
from topicwalk.models.lgsa.fitting import Options
from topicwalk.numeric.kernels import Array
from topicwalk.store.subgraph import Subgraph
from topicwalk.text.documents import Document

Named = tuple[Array, list[str]]  # each text's cluster or -1, the largest being 0; and their labels


def by_topics(graph: Graph, texts: Sequence[str], count: int, seed: int) -> Named:
    """The clusters are the main topics that `fit` would give."""
    documents = [Document("", None, text) for text in texts]
    try:
        _, labels, results = fit_in_memory(
            Subgraph(graph), documents, Options(min(count, len(texts)), seed)
        )
    except NoWordsError:
        return np.full(len(texts), -1), []
    topics = np.array([result.topics[0] - 1 if result.topics else -1 for result in results])
    clusters = by_size(topics)
    firsts = (np.argmax(clusters == number) for number in range(clusters.max() + 1))
    return clusters, [labels[topics[first]] for first in firsts]


def by_concepts(
    model: ConceptModel, texts: Sequence[str], count: int, seed: int, *, paper: bool, adapt: bool
) -> Named:
    """The paper's way, which needs no Wikipedia."""
    features = analyse(model, texts, FEATURES, paper=paper, adapt=adapt).concepts.matrix()
    clusters = cluster(features, count, seed)
    return clusters, name_clusters(features, clusters, model.concept_names)
