"""The paper's estimate: summed clique features and a Dirichlet prior (sections 3.2 and 3.3)."""

import numpy as np

from topicwalk.models.concepts.cliques import Cliques, shared_concepts
from topicwalk.models.concepts.ranking import collect, new_ranking, rank
from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.keys import pair_keys, upper_half
from topicwalk.numeric.ragged import Rows, rows_of

_MOST_ROUNDS = 200
_TOLERANCE = 1e-5


@kernel
def sum_features(first: int, last: int, table: Rows, cliques: Cliques, size: int) -> Rows:
    """F of these texts, in no order. `size` is the number of concepts."""
    room = 0
    for member in cliques.members[
        cliques.bounds[cliques.offsets[first]] : cliques.bounds[cliques.offsets[last]]
    ]:
        room += table.offsets[cliques.rows[member] + 1] - table.offsets[cliques.rows[member]]
    room = min(room, (last - first) * size)
    offsets = np.zeros(last - first + 1, np.int64)
    found, sums = np.empty(room, np.int32), np.empty(room, np.float32)
    totals = np.zeros(size, np.float32)
    count = 0
    for text in range(first, last):
        for k in range(cliques.offsets[text], cliques.offsets[text + 1]):
            rows = cliques.rows[cliques.members[cliques.bounds[k] : cliques.bounds[k + 1]]]
            concepts, weights = shared_concepts(table, rows, True)
            count = collect(totals, found, count, concepts, weights)
        for at in range(offsets[text - first], count):
            sums[at], totals[found[at]] = totals[found[at]], 0
        offsets[text - first + 1] = count
    return Rows(offsets, found[:count].copy(), sums[:count].copy())


def fit_prior(features: Rows, size: int) -> Array:
    """The α under which these features are likeliest, by Minka's fixed point from α = 1."""
    from scipy.special import digamma

    if not len(features.columns):
        return np.ones(size)
    # Equal terms of the two sums are evaluated once.
    bits = pair_keys(features.columns, features.values.view(np.uint32))
    pairs, repeats = np.unique(bits, return_counts=True)
    used, concepts = np.unique(upper_half(pairs), return_inverse=True)
    counts = pairs.astype(np.uint32).view(np.float32)
    totals = np.bincount(rows_of(features.offsets), features.values)
    alpha = np.ones(len(used))
    for _ in range(_MOST_ROUNDS):
        gains = repeats * (digamma(counts + alpha[concepts]) - digamma(alpha)[concepts])
        norm = (digamma(totals + alpha.sum()) - digamma(alpha.sum())).sum()
        previous, alpha = alpha, alpha * np.bincount(concepts, gains) / norm
        if np.abs(alpha / previous - 1).max() < _TOLERANCE:
            break
    prior = np.zeros(size)
    prior[used] = alpha
    return prior


def estimate(features: Rows, alpha: Array, top: int) -> Rows:
    """The `top` concepts of c ∝ max(α − 1 + F, 0). A text without features gets none."""
    return _estimate(features, alpha - 1, np.flatnonzero(alpha > 1).astype(np.int32), top)


@kernel
def _estimate(features: Rows, bonus: Array, favoured: Array, top: int) -> Rows:
    ranking = new_ranking(len(features.offsets) - 1, top)
    totals, found = np.zeros(len(bonus), np.float32), np.empty(len(bonus), np.int32)
    favours = bonus[favoured].astype(np.float32)
    for text in range(len(features.offsets) - 1):
        start, end = features.offsets[text], features.offsets[text + 1]
        count = 0
        if end > start:
            concepts = features.columns[start:end]
            count = collect(totals, found, count, favoured, favours)
            count = collect(totals, found, count, concepts, features.values[start:end])
            for concept in concepts:
                totals[concept] += min(bonus[concept], 0.0)
        rank(totals, found[:count], ranking, text, top)
    return ranking
