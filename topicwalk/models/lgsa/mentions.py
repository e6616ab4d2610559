"""Each mention's topic and entity: steps 1 and 3 of the sampler, with the path summed out.

Counts within a document are always current. Those shared by documents are one sweep old.
"""

from typing import NamedTuple

import numpy as np

from topicwalk.models.lgsa.inputs import Corpus, Priors
from topicwalk.numeric.kernels import Array, kernel, vector_kernel
from topicwalk.numeric.randomness import uniform


class Assignments(NamedTuple):
    """The state of a chain."""

    topics: Array  # int32, by mention
    pairs: Array  # int32, by mention
    paths: Array  # int32, mentions by levels
    owners: Array  # unsigned, by word


class Beliefs(NamedTuple):
    """What the rest of the corpus says about a mention."""

    phi: Array  # entities by topics
    phi_sums: Array  # by entity
    own_phi: Array  # by mention: φ of its topic and entity without itself, or -1 if not counted
    pair_counts: Array
    entity_counts: Array


@vector_kernel
def row_sums(phi: Array) -> Array:
    sums = np.empty(len(phi))
    for entity in range(len(phi)):
        total = 0.0
        for topic in range(phi.shape[1]):
            total += phi[entity, topic]
        sums[entity] = total
    return sums


@kernel
def draw_mentions(
    first: int,
    last: int,
    corpus: Corpus,
    priors: Priors,
    state: Assignments,
    beliefs: Beliefs,
    key: np.uint64,
    first_mention: int,
    only: int,
) -> None:
    """Move the mentions of documents first:last, or just mention `only` if that is not -1."""
    topics, pairs, _, owners = state
    phi, phi_sums, own_phi, pair_counts, entity_counts = beliefs
    pair_entities, candidates, alpha = priors.pair_entities, corpus.candidates, priors.alpha
    owned = np.zeros(len(priors.strengths), np.int32)  # q[d,e]; for topics, n[d,k]
    mentioned = np.zeros(len(phi), np.int32)  # n[d,e]
    in_topic = owned[len(phi) : -1]
    used = np.empty(priors.topics, np.uint32)
    is_used = np.empty(priors.topics, np.bool_)
    bounds = np.empty(max(priors.topics, len(phi)) + 1)

    for document in range(first, last):
        mentions = range(corpus.mention_offsets[document], corpus.mention_offsets[document + 1])
        for owner in owners[corpus.word_offsets[document] : corpus.word_offsets[document + 1]]:
            owned[owner] += 1
        for mention in mentions:
            in_topic[topics[mention]] += 1
            mentioned[pair_entities[pairs[mention]]] += 1
        count = 0
        for topic in range(priors.topics):
            is_used[topic] = in_topic[topic] > 0
            if is_used[topic]:
                used[count] = topic
                count += 1

        for mention in mentions:
            if only >= 0 and mention != only:
                continue
            old_topic, old_pair = topics[mention], pairs[mention]
            entity, counter = pair_entities[old_pair], 2 * (first_mention + mention)
            stale = phi[entity, old_topic]
            fresh = own_phi[mention] if own_phi[mention] >= 0 else stale

            # (n[d,k] + α) · φ: the counts' part is sparse, and α's part is seldom drawn.
            in_topic[old_topic] -= 1
            total = 0.0
            for at in range(count):
                topic = used[at]
                total += in_topic[topic] * (fresh if topic == old_topic else phi[entity, topic])
                bounds[at] = total
            everywhere = alpha * (max(phi_sums[entity] - stale, 0.0) + fresh)
            target = uniform(key, counter) * (total + everywhere)
            if target < total:
                topic = used[_first_above(bounds, count, target)]
            else:
                for topic in range(priors.topics):
                    total += alpha * (fresh if topic == old_topic else phi[entity, topic])
                    if target < total:
                        break
                if not is_used[topic]:
                    is_used[topic], used[count] = True, topic
                    count += 1
            in_topic[topic] += 1
            topics[mention] = topic

            start, end = corpus.candidate_offsets[mention], corpus.candidate_offsets[mention + 1]
            # An entity's last mention cannot leave while the entity owns words.
            if end - start == 1 or (mentioned[entity] == 1 and owned[entity]):
                continue
            mentioned[entity] -= 1
            total = 0.0
            for at in range(end - start):
                pair = candidates[start + at]
                other, mine = pair_entities[pair], pair == old_pair
                weight = float(fresh if mine and topic == old_topic else phi[other, topic])
                weight *= pair_counts[pair] - mine + priors.pair_counts[pair]
                weight /= entity_counts[other] - mine + priors.name_strength
                if owned[other]:
                    gain = owned[other] * np.log1p(1 / mentioned[other])
                    weight *= np.exp(min(gain, 600.0))
                total += weight
                bounds[at] = total
            target = uniform(key, counter + 1) * total
            pairs[mention] = candidates[start + _first_above(bounds, end - start, target)]
            mentioned[pair_entities[pairs[mention]]] += 1

        owned[len(phi) :] = 0
        for mention in mentions:
            entity = pair_entities[pairs[mention]]
            owned[entity] = mentioned[entity] = 0


@kernel
def draw_first_pairs(
    corpus: Corpus, pair_counts: Array, key: np.uint64, first_mention: int
) -> Array:
    """Each mention's first entity, in proportion to pη."""
    offsets = corpus.candidate_offsets
    pairs = np.empty(len(offsets) - 1, np.int32)
    for mention in range(len(pairs)):
        total = 0.0
        for at in range(offsets[mention], offsets[mention + 1]):
            total += pair_counts[corpus.candidates[at]]
        target = uniform(key, first_mention + mention) * total
        for at in range(offsets[mention], offsets[mention + 1]):
            pairs[mention] = corpus.candidates[at]
            target -= pair_counts[pairs[mention]]
            if target < 0:
                break
    return pairs


@kernel
def _first_above(bounds: Array, count: int, target: float) -> int:
    below = 0
    for at in range(count - 1):  # Counting beats a search that the processor cannot predict.
        below += bounds[at] <= target
    return below
