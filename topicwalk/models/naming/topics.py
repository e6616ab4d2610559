"""Describe a model's topics: their words, their entities, and the categories on the way to them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa.model import Model, topic_sizes
from topicwalk.models.lgsa.results import Result
from topicwalk.models.lgsa.vocabulary import Vocabulary
from topicwalk.models.naming.labels import Pull, choose_labels
from topicwalk.models.naming.trees import Stop, Trees
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys, positions
from topicwalk.numeric.ragged import Rows, rows_of
from topicwalk.text.kinds import KINDS
from topicwalk.text.tokens import tokenize

_LEAST_AGREEMENT = 0.5  # of that of the topic's typical entity
_WORDS, _ENTITIES = 15, 40


class Topic(NamedTuple):
    number: int
    label: str
    weight: float
    words: list[str]
    entities: list[Stop]  # the most characteristic first
    categories: list[Stop]


def describe_topics(
    knowledge: Knowledge, model: Model, results: Sequence[Result], pull: Pull
) -> list[Topic]:
    """Give each topic its label, leading words and tree."""
    taxonomy, vocabulary = model.taxonomy, model.vocabulary
    sizes = topic_sizes(taxonomy, model.step_counts, model.words)
    word_counts = topic_words(model)
    words = [
        [vocabulary.spellings[word] for word in leading]
        for leading in most_characteristic(word_counts, _WORDS)
    ]
    pages = knowledge.entities(vocabulary.titles)
    labels = choose_labels(model, results, words, pages.proper, pull)
    ranked = most_characteristic(taxonomy.arrivals(model.step_counts), 2 * _ENTITIES)
    page_words = vocabulary.pages(pages.words)
    untitled, usual = _without_titles(vocabulary, page_words), word_counts.sum(axis=0)
    trees = Trees(model, page_words.matrix(len(vocabulary.word_keys)), word_counts)
    # People and places turn up in any story, whatever their pages say.
    free = np.isin(pages.kinds, [KINDS.index("person"), KINDS.index("place")]) & (
        pages.proper > 0.5
    )
    free |= pages.lengths == 0  # So do names without a page.
    topics = []
    for topic, entities in enumerate(ranked):
        agreement = untitled[entities] @ _favour(word_counts[topic], usual)
        listed = entities[_is_plausible(agreement, free[entities])][:_ENTITIES]
        weight = float(sizes[topic] / sizes.sum())
        topics.append(
            Topic(topic + 1, labels[topic], weight, words[topic], *trees.grow(topic, listed))
        )
    return topics


def _without_titles(vocabulary: Vocabulary, pages: Rows) -> sparse.csr_array:
    """Entities by words: each page without the words of its title."""
    titles, size = tokenize(vocabulary.titles), len(vocabulary.word_keys)
    title_words = pair_keys(rows_of(titles.offsets), positions(vocabulary.word_keys, titles.keys))
    in_title = np.isin(pair_keys(rows_of(pages.offsets), pages.columns), title_words)
    return pages._replace(values=pages.values * ~in_title).matrix(size)


def _favour(counts: Array, usual: Array) -> Array:
    """How much more often a topic has each word than all topics do, as a logarithm."""
    expected = usual * (counts.sum() / max(usual.sum(), 1))
    favour: Array = np.log((counts + 1) / (expected + 1)).clip(0)
    return favour


def _is_plausible(agreement: Array, free: Array) -> Array:
    """Which entities to list: a page with little of the topic most often shows a wrong sense."""
    judged = agreement[~free]
    least = _LEAST_AGREEMENT * np.median(judged[:10]) if len(judged) else 0
    plausible: Array = free | (agreement >= least)
    return plausible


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
    for row in counts:
        present = np.flatnonzero(row >= 0.3)
        scores = row[present] * (row[present] / totals[present]) ** 0.6
        ranked.append(present[np.argsort(-scores, kind="stable")[:most]])
    return ranked
