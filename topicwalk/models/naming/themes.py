"""Group topics into a few broad themes, and name those after the categories that span them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import cut_tree, linkage

from topicwalk.models.knowledge import Lexicon
from topicwalk.models.lgsa.taxonomy import Filing
from topicwalk.models.naming.labels import joined
from topicwalk.models.naming.leading import PERSON, PLACE, Leaders
from topicwalk.models.naming.parts import inside_sentence
from topicwalk.models.naming.piles import Piles
from topicwalk.models.naming.shelves import Library
from topicwalk.models.naming.trees import Tree
from topicwalk.numeric.k_means import unit_rows
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, offsets_of
from topicwalk.text.categories import Flaw, has_flaw
from topicwalk.text.forms import stems

_FEWEST, _MOST = 4, 14
_COLUMNS = 10_000  # The commonest words and entities say enough.
_LEADERS = 30
_LEVELS = (1.0, 0.9, 0.6)  # What an entity's categories say of it, and those above them.
_FULL_SPAN = 0.4  # of the leaders' weight, beneath a category that spans its topic wholly
_MOST_WORDS, _MOST_PARTS = 3, 3  # of a part, and of a label
_EVERYWHERE = 0.7  # of a topic's documents, which must have a name for it to span the topic
_OWN_PART = 0.35  # How well the first part of a topic's label spans it, beside a category.


class Spans(NamedTuple):
    """Broad subjects, and from 0 to 1 how well each spans each topic."""

    titles: list[str]
    table: Array
    vouched: Array  # likewise: whether a theme's label may say so
    weight: float = 0.7  # in grouping topics, against 1 for their words, entities and documents
    slack: float = 0.25  # of a theme, which a broad subject in its label need not span


def find_spans(
    leaders: Sequence[Leaders],
    titles: Sequence[str],
    filing: Filing,
    library: Library,
    trees: Sequence[Tree],
    lexicon: Lexicon,
) -> Spans:
    """A category spans a topic if it is above much of its entities, and named in its texts."""
    beneath: dict[str, Array] = defaultdict(lambda: np.zeros(len(leaders)))
    for topic, own in enumerate(leaders):
        is_filed = np.array([bool(filing.memberships[entity]) for entity in own.entities], bool)
        own = own.only(np.flatnonzero(is_filed & (own.kinds != PERSON))[:_LEADERS])
        places = [stems(titles[entity]) for entity in own.entities[own.kinds == PLACE]]
        weights = own.weights * np.where(own.kinds == PLACE, 0.6, 1) / own.weights.sum()
        for entity, kind, weight in zip(own.entities, own.kinds, weights, strict=True):
            for title, closeness in _above(filing, entity).items():
                # Every place lies beneath "Countries", which is no subject.
                if kind != PLACE or any(place <= stems(title) for place in places):
                    beneath[title][topic] += closeness * weight
    kept = sorted(
        title
        for title in beneath
        if 0 < len(stems(title)) <= _MOST_WORDS and not has_flaw(title, Flaw.FILING)
    )
    rows = [
        np.minimum(beneath[title] / _FULL_SPAN, 1)
        * (0.07 + 0.93 * library.usage(title)) ** 0.7
        / len(stems(title)) ** 0.2
        for title in kept
    ]
    texts = [inside_sentence(title, lexicon) for title in kept]
    # Rugby is not about Ireland for being played there too. And texts may use each word of
    # "Anti-communist organizations" without ever meaning the whole.
    meant = {*titles, *(branch.title for tree in trees for branch in tree.branches)}
    foremost = [
        {titles[entity] for entity in own.entities[own.presence.mean(axis=0) >= _EVERYWHERE]}
        | {titles[entity] for entity in own.entities[:2]}
        | {branch.title for branch in tree.branches[:1]}
        for own, tree in zip(leaders, trees, strict=True)
    ]
    vouched = [
        [
            (" " not in text or title in meant) if text.islower() else title in own
            for own in foremost
        ]
        for title, text in zip(kept, texts, strict=True)
    ]
    shape = len(kept), len(leaders)
    return Spans(texts, np.reshape(rows, shape), np.array(vouched, bool).reshape(shape))


def group_topics(topics: Piles, spans: Spans) -> Array:
    """Each topic's theme, by Ward's method. Themes are numbered from 0, the largest first."""
    count = len(topics)
    if count <= _FEWEST:
        return np.arange(count)
    themes = np.clip(round(2.1 * count**0.5), _FEWEST, _MOST)
    theme_of: Array = cut_tree(linkage(_points(topics, spans), "ward"), n_clusters=themes)[:, 0]
    ranks: Array = np.argsort(np.argsort(-np.bincount(theme_of, topics.sizes), kind="stable"))
    return ranks[theme_of]


def join_themes(topics: Piles, spans: Spans, theme_of: Array) -> Array:
    """Give each topic whose theme is -1 that of the nearest topic which has one."""
    points = _points(topics, spans)
    nearest: Array = theme_of[np.where(theme_of >= 0, points @ points.T, -np.inf).argmax(axis=1)]
    return np.where(theme_of >= 0, theme_of, nearest)


def label_themes(theme_of: Array, sizes: Array, spans: Spans, own_parts: list[str]) -> list[str]:
    """Label each theme with the few subjects that, between them, span its topics.

    `own_parts` has a part of each topic's label, for those that no category spans.
    """
    texts = [*spans.titles, *own_parts]
    table = np.vstack([spans.table * spans.vouched, _OWN_PART * np.eye(len(sizes))])
    labels: list[str] = []
    for theme in range(theme_of.max() + 1):
        inside = np.sqrt(sizes) * (theme_of == theme)
        worth = (table @ inside / (table @ np.sqrt(sizes)).clip(1e-9)) ** 0.4
        chosen: list[str] = []
        told, label = np.zeros(len(sizes)), ""
        while len(chosen) < _MOST_PARTS and worth.any():
            gains = worth * ((table - told).clip(0) @ inside / inside.sum() + 1e-6)
            # A broad subject may stretch. A name may not: New Zealand is not in "Australia".
            slack = spans.slack * any(text.islower() for text in chosen)
            is_spanned = (told < _OWN_PART) @ inside <= slack * inside.sum()
            if is_spanned and label not in labels:
                break
            best = gains.argmax()
            chosen.append(texts[best])
            told, label = np.maximum(told, np.sqrt(table[best])), joined(chosen)
            worth *= [not stems(text) & stems(texts[best]) for text in texts]
        labels.append(label if label not in labels else f"{label} ({theme + 1})")
    return labels


def _above(filing: Filing, entity: int) -> dict[str, float]:
    found: dict[str, float] = {}
    level = set(filing.memberships[entity])
    for closeness in _LEVELS:
        found = dict.fromkeys(level, closeness) | found
        level = {parent for title in level for parent in filing.parents[title]}
    return found


def _points(topics: Piles, spans: Spans) -> Array:
    """Vectors that are close for topics with like words, entities, documents and categories."""
    words = topics.word_counts / topics.word_counts.sum(axis=1, keepdims=True).clip(1e-9)
    entities = topics.mentioning[:, np.argsort(-topics.all_mentioning, kind="stable")[:_COLUMNS]]
    views = [
        _deviations(words[:, :_COLUMNS]),
        _deviations(entities.toarray() / topics.sizes[:, None]),
        _company(topics),
    ]
    return np.hstack([unit_rows(np.hstack(views)), spans.weight * unit_rows(spans.table.T.copy())])


def _deviations(shares: Array) -> Array:
    roots = np.sqrt(shares)
    return unit_rows(roots - roots.mean(axis=0))


def _company(topics: Piles) -> Array:
    """Topics by topics: how much they share documents. Each is as close to itself as to any."""
    numbers = np.searchsorted(topics.numbers, [n for row in topics.results for n in row.topics])
    weights = np.array([w for result in topics.results for w in result.topic_weights])
    offsets = offsets_of([len(result.topics) for result in topics.results])
    roots = Rows(offsets, numbers, np.sqrt(weights)).matrix(len(topics))
    shared = (roots.T @ roots).toarray()
    shared /= np.sqrt(np.outer(shared.diagonal(), shared.diagonal())).clip(1e-9)
    np.fill_diagonal(shared, 0)
    np.fill_diagonal(shared, shared.max(axis=1))
    return unit_rows(shared)
