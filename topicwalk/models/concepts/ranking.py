"""Add up one text's weights in a dense scratch vector, and keep the heaviest concepts."""

import numpy as np

from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.ragged import Rows


@kernel
def collect(totals: Array, found: Array, count: int, concepts: Array, weights: Array) -> int:
    """Add weights to `totals`, listing new concepts from found[count] on. Returns the new count."""
    for at in range(len(concepts)):
        if weights[at] > 0:
            if totals[concepts[at]] == 0:
                found[count] = concepts[at]
                count += 1
            totals[concepts[at]] += weights[at]
    return count


@kernel
def new_ranking(texts: int, top: int) -> Rows:
    """Room for `rank` to fill. The items past the last offset are unused."""
    room = texts * top
    return Rows(np.zeros(texts + 1, np.int64), np.empty(room, np.int32), np.empty(room, np.float32))


@kernel
def rank(totals: Array, found: Array, ranking: Rows, text: int, top: int) -> None:
    """Append the `top` concepts, as shares of all positive totals, and clear the totals."""
    start = ranking.offsets[text]
    concepts, weights = ranking.columns[start:], ranking.values[start:]
    count, whole = 0, 0.0
    for concept in found:
        weight, totals[concept] = totals[concept], 0
        whole += max(weight, 0)
        if weight > (weights[top - 1] if count == top else 0):
            count += count < top
            at = count - 1
            while at > 0 and weights[at - 1] < weight:
                concepts[at], weights[at] = concepts[at - 1], weights[at - 1]
                at -= 1
            concepts[at], weights[at] = concept, weight
    for at in range(count):
        weights[at] /= whole
    ranking.offsets[text + 1] = start + count
