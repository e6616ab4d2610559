"""Each word's owner: step 4 of the sampler, as a Metropolis-Hastings step of constant cost.

One pass over documents proposes an owner from the document's side of the model. One pass over
the vocabulary accepts it by the ratio of the word's chances under the two owners.
"""

from typing import NamedTuple

import numpy as np

from topicwalk.models.lgsa.inputs import Corpus, Priors
from topicwalk.models.lgsa.mentions import Assignments
from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.ragged import Rows
from topicwalk.numeric.randomness import bits, quick_uniform

_HALF = np.uint64(32)
_LOW_HALF = np.uint64(0xFFFFFFFF)


class Occurrences(NamedTuple):
    """The corpus's words in the order of the vocabulary."""

    offsets: Array  # by vocabulary word
    places: Array  # in the corpus
    owners: Array  # a copy, so that the pass over the vocabulary reads it in order


@kernel
def propose_owners(
    first: int,
    last: int,
    corpus: Corpus,
    priors: Priors,
    state: Assignments,
    proposals: Array,
    key: np.uint64,
    first_word: int,
) -> None:
    """Propose for the words of documents first:last."""
    topics, pairs, _, owners = state
    word_offsets, mention_offsets = corpus.word_offsets, corpus.mention_offsets
    background = len(priors.strengths) - 1
    first_topic, pseudo_counts = background - priors.topics, priors.alpha * priors.topics
    room = 0
    for document in range(first, last):
        words = word_offsets[document + 1] - word_offsets[document]
        room = max(room, words + 2 * (mention_offsets[document + 1] - mention_offsets[document]))
    # A proposal is a uniform pick from one of four urns, which lie end to end in `balls`: the
    # background, every topic once (for α), the mentions' entities, and the document's topics.
    balls = np.empty(room + priors.topics + 2, owners.dtype)
    balls[0] = background
    for topic in range(priors.topics):
        balls[1 + topic] = first_topic + topic
    starts, sizes = np.zeros(4, np.uint64), np.ones(4, np.uint64)
    starts[1], sizes[1], starts[2] = 1, priors.topics, 1 + priors.topics

    for document in range(first, last):
        words = range(np.uint64(word_offsets[document]), np.uint64(word_offsets[document + 1]))
        mentions = mention_offsets[document + 1] - mention_offsets[document]
        sizes[2], starts[3] = mentions, 1 + priors.topics + mentions
        for at in range(mentions):
            mention, ball = mention_offsets[document] + at, 1 + priors.topics + at
            balls[ball] = priors.pair_entities[pairs[mention]]
            balls[ball + mentions] = first_topic + topics[mention]
        filled = starts[3] + sizes[2]
        for word in words:
            owner = owners[word]
            balls[filled] = owner
            filled += np.uint64((owner >= first_topic) & (owner < background))
        sizes[3] = filled - starts[3]

        plain, topical, named = priors.shares
        if not mentions:
            plain, named = plain + (topical == 0), 0.0
        smoothed = topical * (pseudo_counts / (sizes[3] + pseudo_counts))
        scale = 2.0**32 / (plain + topical + named)
        cut1, cut2 = np.ceil(scale * plain), np.ceil(scale * (plain + smoothed))
        cuts = (
            np.uint64(cut1),
            np.uint64(cut2),
            np.uint64(np.ceil(scale * (plain + smoothed + named))),
        )
        for word in words:
            draw = bits(key, np.uint64(first_word) + word)
            low = draw & _LOW_HALF
            urn = np.uint64((low >= cuts[0]) + (low >= cuts[1]) + (low >= cuts[2]))
            proposals[word] = balls[starts[urn] + ((draw >> _HALF) * sizes[urn] >> _HALF)]


@kernel
def accept_owners(
    first: int,
    last: int,
    occurrences: Occurrences,
    owners: Array,
    proposals: Array,
    priors: Priors,
    totals: Array,
    counts: Rows,
    key: np.uint64,
    first_word: int,
) -> Array:
    """Decide for every occurrence of vocabulary words first:last. Returns the change in `totals`.

    `counts` holds n[owner, word] by word when the corpus has other shards, and is empty when these
    occurrences are all there are.
    """
    weights, change = np.zeros(len(totals), np.float32), np.zeros(len(totals), np.int32)
    smoothing = priors.smoothing.astype(np.float32)
    sizes, one = (totals + priors.strengths).astype(np.float32), np.float32(1)
    pages, alone = priors.page_words, len(counts.offsets) == 1
    longest = np.diff(occurrences.offsets[first : last + 1]).max()
    proposed = np.empty(longest, owners.dtype)
    accepted, moving = np.empty(longest, np.uint8), np.empty(longest, np.uint32)

    for word in range(first, last):
        start, end = occurrences.offsets[word], occurrences.offsets[word + 1]
        here, current = occurrences.places[start:end], occurrences.owners[start:end]
        # A loop of its own lets the processor wait for many of these scattered reads at once.
        for at in range(len(here)):
            proposed[at] = proposals[np.uint32(here[at])]
        if alone:
            for at in range(len(here)):
                weights[current[at]] += one
        else:
            _spread(counts, word, weights)
        _spread(pages, word, weights)

        frequency = np.float32(priors.word_frequencies[word])
        for at in range(len(here)):
            old, new = current[at], proposed[at]
            stay = (weights[old] - one + smoothing[old] * frequency) * sizes[new]
            move = (weights[new] + smoothing[new] * frequency) * (sizes[old] - one)
            accepted[at] = (quick_uniform(key, first_word + here[at]) * stay < move) & (old != new)
        moves = np.uint64(0)
        for at in range(len(here)):
            moving[moves] = at  # Kept only if counted, so there is no branch to mispredict.
            moves += np.uint64(accepted[at])

        if len(here) > len(weights) // 16:
            weights[:] = 0
        else:
            for at in range(len(here)):
                weights[current[at]] = 0
            _clear(pages, word, weights)
            if not alone:
                _clear(counts, word, weights)
        for move in range(moves):
            mover, new = moving[move], proposed[moving[move]]
            change[current[mover]] -= 1
            change[new] += 1
            current[mover] = owners[np.uint32(here[mover])] = new
    return change


@kernel
def count_owners(first: int, last: int, occurrences: Occurrences, width: int) -> Rows:
    """n[owner, word] for vocabulary words first:last, by word."""
    room = occurrences.offsets[last] - occurrences.offsets[first]
    offsets = np.zeros(last - first + 1, np.int64)
    columns, values = np.empty(room + 1, np.int32), np.empty(room, np.float32)
    tally = np.zeros(width, np.int32)
    size = 0
    for word in range(first, last):
        for owner in occurrences.owners[occurrences.offsets[word] : occurrences.offsets[word + 1]]:
            columns[size] = owner
            size += tally[owner] == 0
            tally[owner] += 1
        for at in range(offsets[word - first], size):
            values[at], tally[columns[at]] = tally[columns[at]], 0
        offsets[word - first + 1] = size
    return Rows(offsets, columns[:size].copy(), values[:size].copy())


@kernel
def _spread(rows: Rows, word: int, weights: Array) -> None:
    for at in range(np.uint64(rows.offsets[word]), np.uint64(rows.offsets[word + 1])):
        weights[np.uint32(rows.columns[at])] += rows.values[at]


@kernel
def _clear(rows: Rows, word: int, weights: Array) -> None:
    for at in range(np.uint64(rows.offsets[word]), np.uint64(rows.offsets[word + 1])):
        weights[np.uint32(rows.columns[at])] = 0
