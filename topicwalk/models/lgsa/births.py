"""Find the stories among new documents that no topic has."""

import numpy as np
from scipy import sparse
from threadpoolctl import threadpool_limits

from topicwalk.models.lgsa.start import find_space, find_terms, usual_topics
from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.numeric.k_means import find_centres
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import membership

_NOVELTY = 4  # A new story has so many times the share of new documents as of old ones.
_LEAST_GAIN = 1.3  # Its documents are so many times as close to it as to any topic.
_FEWEST, _ALWAYS_ENOUGH = 4, 15  # documents


def find_births(
    terms: sparse.csr_array,
    topic_of: Array,
    is_new: Array,
    taxonomy: Taxonomy,
    *,
    wanted: int,
    most: int,
    seed: int,
) -> Array:
    """Give each new document the number of the topic that it founds, from 0, or else -1.

    Up to `most` stories are born. If fewer than `wanted` are new, the best of the rest join them.
    """
    births = np.full(len(is_new), -1)
    new = np.flatnonzero(is_new & (terms.sum(axis=1) > 0))
    least = np.clip(0.2 * len(is_new) / (topic_of.max() + 1), _FEWEST, _ALWAYS_ENOUGH)
    if len(new) < least or is_new.all():
        return births
    weighing = find_terms(terms, taxonomy)
    with threadpool_limits(1):
        space = find_space(terms[new], weighing, np.random.default_rng(seed))
        points = space.embed(terms[new])
        count = max(min(2 * usual_topics(len(new)), int(len(new) / least)), 1)
        stories = np.full(len(is_new), -1)
        stories[new] = (points @ find_centres(points, count, seed).T).argmax(axis=1)
    vectors = weighing.vectors(terms)
    to_topics = _closeness(vectors, np.where(is_new, -1, topic_of)).max(axis=1)
    to_stories = _closeness(vectors, stories)

    for born in range(most):
        is_drawn = to_stories > to_topics[:, None]
        drawn_new, drawn_old = is_drawn[is_new].sum(axis=0), is_drawn[~is_new].sum(axis=0)
        before = (to_topics[:, None] * is_drawn)[is_new].sum(axis=0)
        after = (to_stories * is_drawn)[is_new].sum(axis=0)
        is_story = drawn_new / is_new.sum() >= _NOVELTY * drawn_old / (~is_new).sum()
        is_story &= after >= _LEAST_GAIN * before
        merits = (after - before) * (drawn_new >= least) * (is_story | (born < wanted))
        if merits.max() <= 0:
            break
        best = merits.argmax()
        births[is_drawn[:, best] & is_new] = born
        to_topics = np.maximum(to_topics, to_stories[:, best])
    # A later story may have drawn an earlier one's documents.
    kept = np.flatnonzero(np.bincount(births[births >= 0]) >= least / 2)
    return np.where(np.isin(births, kept), np.searchsorted(kept, births), -1)


def _closeness(vectors: sparse.csr_array, group_of: Array) -> Array:
    """Documents by groups: the cosine with the group's other documents. -1 is in no group."""
    members = np.flatnonzero(group_of >= 0)
    sums = (membership(group_of[members], group_of.max() + 1) @ vectors[members]).toarray()
    products = vectors @ sums.T
    squares = np.tile((sums * sums).sum(axis=1), (len(group_of), 1))
    own, lengths = (members, group_of[members]), (vectors * vectors).sum(axis=1)[members]
    squares[own] += lengths - 2 * products[own]
    products[own] -= lengths
    cosines: Array = products / np.sqrt(squares.clip(1e-3))
    return cosines
