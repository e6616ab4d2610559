"""How well entities' pages agree with a document."""

import numpy as np

from topicwalk.numeric.kernels import Array, kernel, small_kernel
from topicwalk.numeric.ragged import Rows

_SLOTS = 1 << 14  # Of a table without probing: the few keys that collide are left out.


@kernel
def similarities(
    documents: Rows, pages: Rows, offsets: Array, entities: Array, skipped: Array
) -> Array:
    """The cosine between a document and the page of each of its entities, frequencies damped.

    A document's bag has an item for each use of a key, whose count is the key's weight. Its
    entities are entities[offsets[d]:offsets[d + 1]], each ignoring the key in `skipped`.
    """
    found = np.zeros(len(entities), np.float32)
    keys, weights = np.zeros(_SLOTS, np.uint32), np.zeros(_SLOTS, np.float32)
    uses = np.zeros(_SLOTS, np.int32)
    damped = np.sqrt(pages.values)
    sizes = np.zeros(len(pages.offsets) - 1, np.float32)
    for page_row in range(len(sizes)):
        for value in pages.values[pages.offsets[page_row] : pages.offsets[page_row + 1]]:
            sizes[page_row] += value
    latest = np.full(len(pages.offsets), -1)
    for document in range(len(offsets) - 1):
        items = range(documents.offsets[document], documents.offsets[document + 1])
        length = 1e-9
        for item in items:
            key, weight = documents.columns[item], documents.values[item]
            slot = key % _SLOTS
            if not uses[slot] or keys[slot] == key:
                uses[slot] += 1
                keys[slot], weights[slot] = key, weight * np.sqrt(uses[slot])
                length += weight
        for at in range(offsets[document], offsets[document + 1]):
            entity, ignored = entities[at], skipped[at]
            if latest[entity] >= offsets[document] and skipped[latest[entity]] == ignored:
                found[at] = found[latest[entity]]
                continue
            latest[entity] = at
            page = slice(pages.offsets[entity], pages.offsets[entity + 1])
            shared = _shared(keys, weights, pages.columns[page], damped[page], ignored)
            size = sizes[entity] + 20  # Short pages must not win by chance.
            found[at] = shared / np.sqrt(length * size)
        for item in items:
            slot = documents.columns[item] % _SLOTS
            keys[slot], weights[slot], uses[slot] = 0, 0, 0
    return found


@small_kernel
def _shared(keys: Array, weights: Array, page: Array, damped: Array, ignored: int) -> np.float32:
    total = np.float32(0)
    for item in range(len(page)):  # Without a branch, which would often be mispredicted.
        slot = np.uint32(page[item] & (_SLOTS - 1))
        is_shared = (keys[slot] == page[item]) & (page[item] != ignored)
        total += np.float32(is_shared) * weights[slot] * damped[item]
    return total


@kernel
def support(pages: Rows, offsets: Array, entities: Array, weights: Array, keys: Array) -> Array:
    """For each of a document's entities, the weight of the others whose pages use its key."""
    found = np.zeros(len(entities), np.float32)
    holders = np.full(_SLOTS, -1, np.int32)
    for document in range(len(offsets) - 1):
        here = range(offsets[document], offsets[document + 1])
        for at in here:
            holders[keys[at] % _SLOTS] = at
        for at in here:
            for item in range(pages.offsets[entities[at]], pages.offsets[entities[at] + 1]):
                other = holders[pages.columns[item] % _SLOTS]
                if other >= 0 and other != at and keys[other] == pages.columns[item]:
                    found[other] += weights[at]
        for at in here:
            holders[keys[at] % _SLOTS] = -1
    return found
