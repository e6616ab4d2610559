"""Group topics into a few broad themes."""

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import cut_tree, linkage

from topicwalk.models.naming.piles import Piles
from topicwalk.numeric.k_means import unit_rows
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, offsets_of

_FEWEST, _MOST = 4, 14
_COLUMNS = 10_000  # The commonest words and entities say enough.


def group_topics(topics: Piles) -> Array:
    """Each topic's theme, by Ward's method. Themes are numbered from 0, the largest first."""
    count = len(topics)
    if count <= _FEWEST:
        return np.arange(count)
    themes = np.clip(min(round(1.9 * count**0.5), count // 2), _FEWEST, _MOST)
    theme_of: Array = cut_tree(linkage(topic_points(topics), "ward"), n_clusters=themes)[:, 0]
    ranks: Array = np.argsort(np.argsort(-np.bincount(theme_of, topics.sizes), kind="stable"))
    return ranks[theme_of]


def topic_points(topics: Piles) -> Array:
    """Unit vectors that are close for topics with like words, entities and shared documents."""
    words = topics.word_counts / topics.word_counts.sum(axis=1, keepdims=True).clip(1e-9)
    entities = topics.mentioning[:, np.argsort(-topics.all_mentioning, kind="stable")[:_COLUMNS]]
    views = [
        _deviations(words[:, :_COLUMNS]),
        _deviations(entities.toarray() / topics.sizes[:, None]),
        _company(topics),
    ]
    return unit_rows(np.hstack(views))


def _deviations(shares: Array) -> Array:
    roots = np.sqrt(shares)
    return unit_rows(roots - roots.mean(axis=0))


def _company(topics: Piles) -> Array:
    """Topics by topics: how much they share documents. Each is as close to itself as to any."""
    numbers = np.array([n - 1 for result in topics.results for n in result.topics], int)
    weights = np.array([w for result in topics.results for w in result.topic_weights])
    offsets = offsets_of([len(result.topics) for result in topics.results])
    roots: sparse.csr_array = Rows(offsets, numbers, np.sqrt(weights)).matrix(len(topics))
    shared = (roots.T @ roots).toarray()
    shared /= np.sqrt(np.outer(shared.diagonal(), shared.diagonal())).clip(1e-9)
    np.fill_diagonal(shared, 0)
    np.fill_diagonal(shared, shared.max(axis=1))
    return unit_rows(shared)
