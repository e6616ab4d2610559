"""How likely each document is to be about a subject, and where a list of them should end.

The first pass weighs what a document itself has of the subject. The second adds its likeness to
the first pass's finds, in topics and key entities. `tools/fit_search.py` fits both.
"""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import expit

from topicwalk.numeric.kernels import Array

_FIRST = [-5.92, 2.3, -0.32, 0.8, 0.91, 0.42, 0.31, 0.38, 0.31, 0.29, 0.55, 1.81]
_SECOND = [
    -0.45,
    0.52,
    0.52,
    0.52,
    0.59,
    0.05,
    0.11,
    0.29,
    0.12,
    0.26,
    0.28,
    1.29,
    1.48,
    0.53,
    -0.37,
]
_SEEDS = 100
_USUAL_LENGTH = 4000  # characters
_FEW = 10  # If no more documents name a subject, these are the answer.
# A document that does not name it needs this chance, and a subject with so many sure finds.
_LEAST_UNNAMED, _LEAST_FOUND = 0.03, 3
_UNSEEN = 1.5  # The chances add up to fewer documents than there are.


class Traces(NamedTuple):
    """What each document has of a subject. The first three are documents by its words."""

    uses: Array
    in_title: Array
    in_opening: Array
    phrases: Array  # uses of all its words in a row
    lengths: Array
    is_name: bool  # The subject is a proper name.
    entity_key: Array  # its weight as a key entity
    entity_uses: Array
    category_key: Array  # the weight of the key entities beneath the category
    category_members: Array  # how many such entities are mentioned

    @property
    def is_named(self) -> Array:
        """Which documents have all its words, its entity or something of its category."""
        has_words = (self.uses + self.in_title).all(axis=1)
        named: Array = has_words | (self.entity_uses + self.category_members > 0)
        return named


class Profiles(NamedTuple):
    """What each document is about: documents by topics, and by key entities."""

    topics: sparse.csr_array
    keys: sparse.csr_array


def find_relevant(traces: Traces, profiles: Profiles) -> tuple[Array, Array]:
    """The documents that are about the subject, the surest first, and the chance of each."""
    if not traces.is_named.any():
        return np.empty(0, int), np.empty(0)
    own = own_features(traces)
    first = expit(own @ _FIRST)
    chances = expit(np.hstack([own, likeness_features(first, traces, profiles)]) @ _SECOND)
    is_few = traces.is_named.sum() <= _FEW
    may_be_unnamed = not is_few and first @ traces.is_named >= _LEAST_FOUND
    order = np.argsort(-chances, kind="stable")
    order = order[(traces.is_named | (may_be_unnamed & (chances >= _LEAST_UNNAMED)))[order]]
    # The list ends where its expected F1 is greatest.
    expected = np.cumsum(chances[order])
    f1 = expected / (np.arange(1, len(order) + 1) + _UNSEEN * expected[-1])
    end = len(order) if is_few else f1.argmax() + 1
    return order[:end], chances[order[:end]]


def own_features(traces: Traces) -> Array:
    rarities = np.log((len(traces.uses) + 1) / ((traces.uses > 0).sum(axis=0) + 1)) + 0.05
    weights = rarities**2 / np.sum(rarities**2)
    density = np.log1p(1.5 * traces.uses / (traces.lengths[:, None] / _USUAL_LENGTH + 0.5))
    entity = [np.sqrt(traces.entity_key), np.log1p(traces.entity_uses)]
    return np.column_stack(
        [
            np.ones(len(density)),
            density @ weights,
            density.min(axis=1),
            traces.in_title @ weights,
            traces.in_opening @ weights,
            np.log1p(traces.phrases),
            *entity,
            *(traces.is_name * column for column in entity),
            np.sqrt(traces.category_key),
            np.log1p(traces.category_members),
        ]
    )


def likeness_features(chances: Array, traces: Traces, profiles: Profiles) -> Array:
    chances = chances * traces.is_named
    seeds = np.where(chances >= np.sort(chances)[-_SEEDS:][0], chances, 0)
    mix = seeds @ profiles.topics
    topics = profiles.topics.sqrt() @ (mix / max(np.linalg.norm(mix), 1e-9))
    # How likely the other documents of a document's key entities are.
    keys = profiles.keys.sqrt()
    inverse = 1 / (keys.sum(axis=0) + 2)
    others = keys @ (chances @ keys * inverse) - chances * (profiles.keys @ inverse)
    others = others.clip(0) / keys.sum(axis=1).clip(0.01)
    others /= max(np.sort(others)[-20:].mean(), 0.02)
    size = np.full(len(chances), chances.sum() + 2)
    features: Array = np.log(np.column_stack([topics + 0.03, others + 0.05, size]))
    return features
