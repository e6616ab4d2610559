"""Describe a model's topics: their words, their entities, and the categories on the way to them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from topicwalk.compiled import Array, ranges, rows_of
from topicwalk.inference.labels import Pull, choose_labels
from topicwalk.inference.lgsa.inputs import Rows
from topicwalk.inference.model import Model, topic_sizes
from topicwalk.inference.results import Result
from topicwalk.inference.subgraph import Subgraph
from topicwalk.inference.vocabulary import Vocabulary
from topicwalk.text.kinds import KINDS
from topicwalk.text.tokens import tokenize
from topicwalk.text.words import positions

_LEAST_AGREEMENT = 0.5  # of that of the topic's typical entity
_WORDS, _ENTITIES, _CATEGORIES = 15, 40, 25


class Stop(NamedTuple):
    """A node on a topic's walk."""

    title: str
    weight: float  # τ or φ
    parent: str | None  # the category above it in the topic's tree


class Topic(NamedTuple):
    number: int
    label: str
    weight: float
    words: list[str]
    entities: list[Stop]  # the most characteristic first
    categories: list[Stop]


def describe_topics(
    subgraph: Subgraph, model: Model, results: Sequence[Result], pull: Pull
) -> list[Topic]:
    taxonomy, vocabulary = model.taxonomy, model.vocabulary
    sizes = topic_sizes(taxonomy, model.step_counts, model.words)
    word_counts = topic_words(model)
    words = most_characteristic(word_counts, _WORDS)
    pages = subgraph.entities(vocabulary.titles)
    labels = choose_labels(model, results, pages.proper, pull)
    ranked = most_characteristic(taxonomy.arrivals(model.step_counts), 2 * _ENTITIES)
    agreement = _agreement(vocabulary, vocabulary.pages(subgraph, vocabulary.titles), word_counts)
    # People and places turn up in any story, whatever their pages say.
    free = np.isin(pages.kinds, [KINDS.index("person"), KINDS.index("place")]) & (
        pages.proper > 0.5
    )
    return [
        Topic(
            topic + 1,
            labels[topic],
            float(sizes[topic] / sizes.sum()),
            [vocabulary.spellings[word] for word in words[topic]],
            *_tree(model, topic, _plausible(entities, agreement[:, topic], free)[:_ENTITIES]),
        )
        for topic, entities in enumerate(ranked)
    ]


def _agreement(vocabulary: Vocabulary, pages: Rows, word_counts: Array) -> Array:
    """Entities by topics: how much of a page, title aside, is words that the topic favours."""
    titles, size = tokenize(vocabulary.titles), len(vocabulary.word_keys)
    title_words = rows_of(titles.offsets).astype(np.int64) << 32 | positions(
        vocabulary.word_keys, titles.keys
    )
    in_title = np.isin(rows_of(pages.offsets).astype(np.int64) << 32 | pages.columns, title_words)
    shares = pages._replace(values=pages.values * ~in_title).matrix(size)
    expected = (
        word_counts.sum(axis=1, keepdims=True) * word_counts.sum(axis=0) / max(word_counts.sum(), 1)
    )
    agreement: Array = shares @ np.log((word_counts + 1) / (expected + 1)).clip(0).T
    return agreement


def _plausible(entities: Array, agreement: Array, free: Array) -> Array:
    """A page that has little to do with the topic is most often a wrong sense of a common name."""
    judged = agreement[entities[~free[entities]]]
    least = _LEAST_AGREEMENT * np.median(judged[:10]) if len(judged) else 0
    kept: Array = entities[free[entities] | (agreement[entities] >= least)]
    return kept


def topic_words(model: Model) -> Array:
    """Topics by words: those that a topic owns or, in the paper, that its entities do."""
    taxonomy, counts = model.taxonomy, model.words.matrix(len(model.vocabulary.word_keys))
    if not model.is_paper:
        owned: Array = counts[taxonomy.entities : -1].toarray()
        return owned
    shares = model.walks.phi * topic_sizes(taxonomy, model.step_counts, model.words)
    shares /= np.maximum(shares.sum(axis=1, keepdims=True), 1e-30)
    borrowed: Array = (counts[: taxonomy.entities].T @ shares).T
    return borrowed


def most_characteristic(counts: Array, most: int) -> list[Array]:
    """Each topic's items that are both frequent in it and rare in others."""
    totals = counts.sum(axis=0) + 1
    ranked = []
    for own in counts:
        present = np.flatnonzero(own >= 0.3)
        scores = own[present] * (own[present] / totals[present]) ** 0.6
        ranked.append(present[np.argsort(-scores, kind="stable")[:most]])
    return ranked


def _tree(model: Model, topic: int, entities: Array) -> tuple[list[Stop], list[Stop]]:
    """These entities, the heaviest categories, and a likely way from the root to each."""
    taxonomy, tau = model.taxonomy, model.walks.tau[topic]
    steps = model.step_counts[topic] + model.step_priors
    flows = (tau / model.walks.exits[topic])[taxonomy.parents] * steps

    # Most entities have several likely parents. One that the topic's others share reads best.
    edges, _ = ranges(taxonomy.parent_offsets, entities + taxonomy.categories)
    above = taxonomy.parents[edges]
    shared, members = np.bincount(above)[above], np.bincount(taxonomy.parents)[above]
    shares = flows[edges] / model.walks.phi[taxonomy.children[edges] - taxonomy.categories, topic]
    flows[edges] = np.sqrt(shares + 0.02) * shared**2 / np.sqrt(members)

    def parent_of(node: int) -> int:
        start, end = taxonomy.parent_offsets[node : node + 2]
        return int(taxonomy.parents[start + flows[start:end].argmax()])

    parents: dict[int, int] = {}
    heaviest = np.argsort(-tau, kind="stable")[:_CATEGORIES]
    for node in np.concatenate([entities + taxonomy.categories, heaviest]).tolist():
        while node and node not in parents:
            parents[node] = parent_of(node)
            node = parents[node]
    names, titles = model.categories, model.vocabulary.titles
    return [
        Stop(titles[e], float(model.walks.phi[e, topic]), names[parents[e + taxonomy.categories]])
        for e in entities.tolist()
    ], [Stop(names[0], 1.0, None)] + [
        Stop(names[node], float(tau[node]), names[parent])
        for node, parent in sorted(parents.items())
        if node < taxonomy.categories
    ]
