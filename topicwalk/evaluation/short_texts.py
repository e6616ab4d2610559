"""The paper's comparison: cluster labelled short texts by each method's features."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from topicwalk.console import progress
from topicwalk.errors import InputError
from topicwalk.evaluation import short_text_baselines as baselines
from topicwalk.evaluation.methods import Texts
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.compile_concepts import concept_model
from topicwalk.inference.short_texts import embedder
from topicwalk.models.concepts.analysis import FEATURES, analyse
from topicwalk.models.concepts.classifier import classify
from topicwalk.models.concepts.clusters import cluster
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows
from topicwalk.store.subgraph import Subgraph, most_linked_pages
from topicwalk.text.documents import Document

_MOST_PAGES = 120_000  # for ESA
_LDA_PAGES = 3000  # of those, for LDA on long texts
_MOST_PAIRS = 45  # Ten labels have as many. More are sampled.


def compare(
    graph: Graph,
    texts: Sequence[str],
    labels: Array,
    *,
    long_texts: Sequence[str] | None,
    trials: int,
    minilm: bool,
    seed: int,
) -> list[dict[str, Any]]:
    """One row of scores a method. The texts must be in random order."""
    words = baselines.word_bags(texts)
    if len(set(labels[: len(labels) // 2])) < 2 or not len(words.columns):
        raise InputError("There are too few labelled texts to compare methods on.")
    model, pages = concept_model(graph), most_linked_pages(graph, _MOST_PAGES)
    long_words = baselines.word_bags(long_texts) if long_texts else pages and _first(pages)

    def lda(training: Rows | None, *topics: int) -> list[csr_array]:
        return [baselines.lda(words, count, training, seed) for count in topics]

    def ours(paper: bool, adapt: bool) -> list[csr_array]:
        return [analyse(model, texts, FEATURES, paper=paper, adapt=adapt).features()]

    # A method gives features for each of its settings, or nothing if it lacks what it needs.
    methods: dict[str, Callable[[], list[csr_array] | None]] = {
        "TF-IDF": lambda: [baselines.tf_idf(words)],
        "LDA, short texts": lambda: lda(None, len(set(labels)), 2 * len(set(labels))),
        "LDA, long texts": lambda: lda(long_words, 10, 20) if long_words else None,
        "ESA": lambda: [baselines.esa(words, pages)] if pages else None,
        "naive Bayes": lambda: [baselines.naive_bayes(model, texts)],
        "G+D, paper": lambda: ours(paper=True, adapt=False),
        "G+D, paper, adapted": lambda: ours(paper=True, adapt=True),
        "topicwalk, not adapted": lambda: ours(paper=False, adapt=False),
        "topicwalk, concepts": lambda: ours(paper=False, adapt=True),
        "topicwalk": lambda: [_points(graph, texts)] if pages else ours(paper=False, adapt=True),
        "MiniLM": lambda: [baselines.minilm(texts)] if minilm else None,
    }
    rows = []
    with progress("Comparing methods", len(methods)) as advance:
        for name, features in methods.items():
            if settings := features():
                rows.append({"method": name, **_score(settings, labels, trials, seed)})
            advance(1)
    return rows


def _points(graph: Graph, texts: Sequence[str]) -> csr_array:
    """What `fit` and `concepts --clusters` cluster."""
    read = Texts(Subgraph(graph), [Document("", None, text) for text in texts])
    vocabulary = read.vocabulary
    terms = vocabulary.terms(vocabulary.encode(read.evidence()))
    return csr_array(embedder(read.subgraph, vocabulary)(terms))


def _score(settings: list[csr_array], labels: Array, trials: int, seed: int) -> dict[str, Any]:
    """NMI over all labels and pair by pair, and the accuracy of a classifier trained on half.

    Of several settings the best counts, as in the paper.
    """
    means = [_mean_nmi(vectors, labels, trials, seed) for vectors in settings]
    vectors = settings[int(np.argmax(means))]
    pairs = list(combinations(np.unique(labels), 2))
    chosen = np.random.default_rng(seed).permutation(len(pairs))[:_MOST_PAIRS]
    pairwise = [
        _mean_nmi(vectors[rows], labels[rows], 1, seed)
        for rows in (np.isin(labels, pairs[at]) for at in chosen)
    ]
    half = len(labels) // 2
    guesses, _ = classify(vectors, labels[:half].tolist())
    accuracy = np.mean(guesses == labels[half:])
    return {"nmi": max(means), "pairwise_nmi": np.mean(pairwise), "accuracy": accuracy}


def _mean_nmi(vectors: csr_array, labels: Array, trials: int, seed: int) -> float:
    from sklearn.metrics import normalized_mutual_info_score

    count = len(set(labels))
    # Texts without features join the largest cluster, so that there are `count` clusters.
    runs = (cluster(vectors, count, seed + trial).clip(0) for trial in range(trials))
    return float(np.mean([normalized_mutual_info_score(labels, run) for run in runs]))


def _first(bags: Rows) -> Rows:
    offsets = bags.offsets[: _LDA_PAGES + 1]
    return Rows(offsets, bags.columns[: offsets[-1]], bags.values[: offsets[-1]])
