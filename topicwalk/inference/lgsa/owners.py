"""Each word's owner: step 4 of the sampler, as a Metropolis-Hastings step of constant cost.

One pass over documents proposes an owner from the document's side of the model. One pass over
the vocabulary accepts it by the ratio of the word's chances under the two owners.
"""

import numpy as np

from topicwalk.compiled import Array, kernel
from topicwalk.inference.lgsa.inputs import Corpus, Priors, Rows
from topicwalk.inference.lgsa.mentions import Assignments
from topicwalk.inference.lgsa.randomness import bits, uniform
from topicwalk.inference.lgsa.taxonomy import Taxonomy

_HALF = np.uint64(32)
_LOW_HALF = np.uint64(0xFFFFFFFF)


@kernel
def propose_owners(
    first: int,
    last: int,
    corpus: Corpus,
    priors: Priors,
    state: Assignments,
    taxonomy: Taxonomy,
    key: np.uint64,
    first_word: int,
) -> None:
    """Propose for the words of documents first:last."""
    topics, pairs, _, owners = state
    word_offsets, mention_offsets = corpus.word_offsets, corpus.mention_offsets
    first_topic = len(taxonomy.parent_offsets) - 1
    background = first_topic + priors.topics
    room = 0
    for document in range(first, last):
        words = word_offsets[document + 1] - word_offsets[document]
        room = max(room, words + 3 * (mention_offsets[document + 1] - mention_offsets[document]))
    # A proposal is a uniform pick from one of five urns, which lie end to end in `balls`:
    # the background, all topics (for α), entities, their categories, the document's topics.
    balls = np.empty(room + priors.topics + 2, np.int32)
    balls[0] = background
    for topic in range(priors.topics):
        balls[1 + topic] = first_topic + topic
    starts, sizes = np.zeros(5, np.uint64), np.ones(5, np.uint64)
    starts[1], sizes[1] = 1, priors.topics

    for document in range(first, last):
        start, end = word_offsets[document], word_offsets[document + 1]
        mentions = mention_offsets[document + 1] - mention_offsets[document]
        for urn in range(2, 5):
            starts[urn], sizes[urn] = 1 + priors.topics + (urn - 2) * mentions, mentions
        draws = bits(key, -1 - first_word - start)
        for at in range(mentions):
            mention, ball = mention_offsets[document] + at, 1 + priors.topics + at
            node = taxonomy.categories + priors.pair_entities[pairs[mention]]
            edge, edges = taxonomy.parent_offsets[node], taxonomy.parent_offsets[node + 1]
            balls[ball] = node
            balls[ball + mentions] = taxonomy.parents[
                edge + int(uniform(draws, at) * (edges - edge))
            ]
            balls[ball + 2 * mentions] = first_topic + topics[mention]
        filled = 1 + priors.topics + 3 * mentions
        for word in range(start, end):
            owner = owners[word, 0]
            balls[filled] = owner
            filled += (owner >= first_topic) & (owner < background)
        in_topics = filled - (1 + priors.topics + 2 * mentions)
        sizes[4] = in_topics

        plain, topical, category, entity = priors.shares
        if not mentions:
            plain, category, entity = plain + (topical == 0), 0.0, 0.0
        scale = 2.0**32 / (plain + topical + category + entity)
        smoothed = (
            topical * priors.alpha * priors.topics / (in_topics + priors.alpha * priors.topics)
        )
        cut1 = np.uint64(scale * plain)
        cut2 = np.uint64(scale * (plain + smoothed))
        cut3 = np.uint64(scale * (plain + smoothed + entity))
        cut4 = np.uint64(scale * (plain + smoothed + entity + category))
        if not in_topics or not topical:
            cut4 = np.uint64(2**32)
            cut2, cut3 = (cut2, cut3) if mentions else (cut4, cut4)
        for word in range(start, end):
            draw = bits(key, first_word + word)
            low = draw & _LOW_HALF
            urn = np.uint64((low >= cut1) + (low >= cut2) + (low >= cut3) + (low >= cut4))
            owners[word, 1] = balls[starts[urn] + ((draw >> _HALF) * sizes[urn] >> _HALF)]


@kernel
def accept_owners(
    first: int,
    last: int,
    places: Rows,
    owners: Array,
    priors: Priors,
    totals: Array,
    counts: Rows,
    key: np.uint64,
    first_word: int,
) -> Array:
    """Decide for every occurrence of vocabulary words first:last. Returns the owners' new totals.

    `places` lists each word's occurrences. `counts` holds n[owner, word] by word when the corpus
    has other shards, and is empty when these occurrences are all there are.
    """
    table = np.zeros((len(totals), 4))  # One cache line serves an owner.
    for owner in range(len(totals)):
        table[owner, 1] = priors.smoothing[owner]
        table[owner, 2] = totals[owner] + priors.strengths[owner]
    pages, alone = priors.page_words, len(counts.offsets) == 1
    longest = np.diff(places.offsets[first : last + 1]).max()
    current, proposed = np.empty(longest, np.uint32), np.empty(longest, np.uint32)

    for word in range(first, last):
        start, size = places.offsets[word], places.offsets[word + 1] - places.offsets[word]
        for at in range(size):
            place = np.uint32(places.columns[start + at])
            current[at], proposed[at] = owners[place, 0], owners[place, 1]
        if alone:
            for at in range(size):
                table[current[at], 0] += 1
        else:
            _spread(counts, word, table)
        _spread(pages, word, table)

        frequency = priors.word_frequencies[word]
        for at in range(size):
            old, new, place = current[at], proposed[at], np.uint32(places.columns[start + at])
            stay = (table[old, 0] - 1 + table[old, 1] * frequency) * table[new, 2]
            move = (table[new, 0] + table[new, 1] * frequency) * (table[old, 2] - 1)
            owner = new if uniform(key, first_word + place) * stay < move else old
            owners[place, 0] = owner
            table[owner, 3] += 1

        if alone:
            for at in range(size):
                table[current[at], 0] = 0
        else:
            _clear(counts, word, table)
        _clear(pages, word, table)
    return table[:, 3].copy()


@kernel
def count_owners(first: int, last: int, places: Rows, owners: Array, width: int) -> Rows:
    """n[owner, word] for vocabulary words first:last, by word."""
    room = places.offsets[last] - places.offsets[first]
    offsets = np.zeros(last - first + 1, np.int64)
    columns, values = np.empty(room + 1, np.int32), np.empty(room, np.float32)
    tally = np.zeros(width, np.int32)
    size = 0
    for word in range(first, last):
        for at in range(places.offsets[word], places.offsets[word + 1]):
            owner = owners[places.columns[at], 0]
            columns[size] = owner
            size += tally[owner] == 0
            tally[owner] += 1
        for at in range(offsets[word - first], size):
            values[at], tally[columns[at]] = tally[columns[at]], 0
        offsets[word - first + 1] = size
    return Rows(offsets, columns[:size].copy(), values[:size].copy())


@kernel
def group(keys: Array, groups: int) -> Rows:
    """The positions of each key, in order: a counting sort."""
    offsets = np.zeros(groups + 2, np.int64)
    for key in keys:
        offsets[key + 2] += 1
    for key in range(groups):
        offsets[key + 2] += offsets[key + 1]
    positions = np.empty(len(keys), np.int32)
    for at, key in enumerate(keys):
        positions[offsets[key + 1]] = at
        offsets[key + 1] += 1
    return Rows(offsets[:-1], positions, np.empty(0, np.float32))


@kernel
def _spread(rows: Rows, word: int, table: Array) -> None:
    for at in range(rows.offsets[word], rows.offsets[word + 1]):
        table[np.uint32(rows.columns[at]), 0] += rows.values[at]


@kernel
def _clear(rows: Rows, word: int, table: Array) -> None:
    for at in range(rows.offsets[word], rows.offsets[word + 1]):
        table[np.uint32(rows.columns[at]), 0] = 0
