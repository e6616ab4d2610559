"""Place new documents among a model's topics, and find the stories that no topic has."""

import numpy as np
from scipy import sparse
from threadpoolctl import threadpool_limits

from topicwalk.models.lgsa.start import Embedder, find_space, find_terms, usual_topics
from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.numeric.k_means import find_centres, unit_rows
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import membership

_NOVELTY = 4  # A new story has so many times the share of new documents as of old ones.
_LEAST_GAIN = 1.3  # Its documents are so many times as close to it as to any topic.
_FEWEST, _ALWAYS_ENOUGH = 4, 15  # documents
_SPANNING = 1500  # Old documents fill up the new ones to so many, from which the space is learnt.
_ROUNDS = 8


def place_documents(
    terms: sparse.csr_array,
    topic_of: Array,
    is_new: Array,
    taxonomy: Taxonomy,
    *,
    topics: int,
    wanted: int,
    most: int,
    seed: int,
    embed: Embedder | None,
) -> Array:
    """Each document's topic: one of the old `topics`, or a newborn one after those.

    Up to `most` stories are born. If fewer than `wanted` are new, the best of the rest join them.
    Only new documents move. Short texts come with `embed`.
    """
    new, old = np.flatnonzero(is_new & (terms.sum(axis=1) > 0)), np.flatnonzero(~is_new)
    least = np.clip(0.2 * len(is_new) / topics, _FEWEST, _ALWAYS_ENOUGH)
    if len(new) < least or not len(old):
        return topic_of
    rng = np.random.default_rng(seed)
    spanning = np.append(new, rng.permutation(old)[: max(_SPANNING - len(new), 0)])
    with threadpool_limits(1):
        embed = embed or find_space(terms[spanning], find_terms(terms, taxonomy), rng).embed
        points = embed(terms)
        count = max(min(2 * usual_topics(len(new)), int(len(new) / least)), 1)
        # Coarse groups compete too, so that one story is not born in pieces.
        to_stories = [_stories(points, new, own, seed) for own in (count, max(count // 4, 1))]
        to_topics = _closeness(points, np.where(is_new, -1, topic_of)).max(axis=1)
        births = _choose(np.hstack(to_stories), to_topics, is_new, least, wanted, most)
        places = np.where(births >= 0, topics + births, topic_of)
        for _ in range(_ROUNDS):
            centres = unit_rows(membership(places, places.max() + 1) @ points)
            places[new] = (points[new] @ centres.T).argmax(axis=1)
    # A story may have lost its documents to others.
    sizes = np.bincount(places, minlength=topics)
    kept = np.flatnonzero((sizes >= least / 2) | (np.arange(len(sizes)) < topics))
    return np.where(np.isin(places, kept), np.searchsorted(kept, places), topic_of)


def _stories(points: Array, new: Array, count: int, seed: int) -> Array:
    """Cluster the new documents. Gives every document's closeness to each cluster."""
    stories = np.full(len(points), -1)
    stories[new] = (points[new] @ find_centres(points[new], count, seed).T).argmax(axis=1)
    return _closeness(points, stories)


def _choose(
    to_stories: Array, to_topics: Array, is_new: Array, least: float, wanted: int, most: int
) -> Array:
    """Take the stories that bring new documents closest. Gives each one's story, or else -1."""
    births = np.full(len(is_new), -1)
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
    return births


def _closeness(points: Array, group_of: Array) -> Array:
    """Documents by groups: the cosine with the group's other documents. -1 is in no group."""
    members = np.flatnonzero(group_of >= 0)
    sums = membership(group_of[members], group_of.max() + 1) @ points[members]
    products = points @ sums.T
    squares = np.tile((sums * sums).sum(axis=1), (len(group_of), 1))
    own, lengths = (members, group_of[members]), (points * points).sum(axis=1)[members]
    squares[own] += lengths - 2 * products[own]
    products[own] -= lengths
    cosines: Array = products / np.sqrt(squares.clip(1e-3))
    return cosines
