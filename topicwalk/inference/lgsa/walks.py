"""Topics as walks down the taxonomy: step 2 of the sampler, and the paths of step 3.

The kernels take one topic at a time, so that its counts stay in the cache.
A path is a row of edges from the entity up to the root, ended by -1.
"""

from typing import NamedTuple

import numpy as np

from topicwalk.compiled import Array, in_parallel, kernel
from topicwalk.inference.lgsa.randomness import bits, uniform
from topicwalk.inference.lgsa.taxonomy import Taxonomy

_TOPICS_A_BLOCK = 16  # One cache line of φ, so threads seldom write to the same one.
_TINY = 1e-30


class Walks(NamedTuple):
    """Where each topic's walk goes, given counts of its steps."""

    tau: Array  # float64, topics by categories
    exits: Array  # float64, topics by categories: counts and priors of all steps out
    phi: Array  # float32, entities by topics


def new_walks(taxonomy: Taxonomy, topics: int) -> Walks:
    tau, exits = np.empty((2, topics, taxonomy.categories))
    return Walks(tau, exits, np.empty((taxonomy.entities, topics), np.float32))


def topic_blocks(topics: int) -> list[tuple[int, int]]:
    size = min(topics // 16 + 1, _TOPICS_A_BLOCK)  # Enough blocks to keep threads equally busy.
    return [(first, min(first + size, topics)) for first in range(0, topics, size)]


def follow_steps(taxonomy: Taxonomy, steps: Array, priors: Array, walks: Walks) -> None:
    """Fill `walks` from `steps`, the counts of topics by edges."""
    in_parallel(
        lambda block: _follow(*block, taxonomy, steps, priors, walks), topic_blocks(len(steps))
    )


@kernel
def _follow(
    first: int, last: int, taxonomy: Taxonomy, steps: Array, priors: Array, walks: Walks
) -> None:
    categories, _, parents, children = taxonomy
    reach = np.empty(len(taxonomy.parent_offsets) - 1)
    scale = np.empty(categories)
    for topic in range(first, last):
        counts, exits = steps[topic], walks.exits[topic]
        exits[:] = 0
        for edge in range(len(parents)):
            exits[np.uint32(parents[edge])] += counts[edge] + priors[edge]
        for category in range(categories):
            scale[category] = 1 / exits[category]
        reach[:] = 0
        reach[0] = 1
        for edge in range(len(parents)):
            parent = np.uint32(parents[edge])
            step = (counts[edge] + priors[edge]) * scale[parent]
            reach[np.uint32(children[edge])] += reach[parent] * step
        for category in range(categories):
            walks.tau[topic, category] = reach[category]
        for entity in range(len(walks.phi)):
            walks.phi[entity, topic] = reach[categories + entity] + _TINY


@kernel
def reach_without_own_path(
    mentions: Array,
    topics: Array,
    paths: Array,
    taxonomy: Taxonomy,
    steps: Array,
    priors: Array,
    walks: Walks,
    own_phi: Array,
) -> None:
    """For each mention, φ of its topic and entity with its own path taken out of the counts.

    Left in, a rare entity's only path would outweigh β and freeze its topic. This is exact in a
    tree, and ignores only branches that leave the path and rejoin it.
    """
    categories, _, parents, children = taxonomy
    for mention in mentions:
        topic, length = topics[mention], 0
        while paths[mention, length] >= 0:
            length += 1
        reach = 1.0
        for level in range(length - 1, -1, -1):
            edge = np.uint32(paths[mention, level])
            parent, child = np.uint32(parents[edge]), children[edge]
            count, prior, exits = steps[topic, edge], priors[edge], walks.exits[topic, parent]
            reach *= (count - 1 + prior) / (exits - 1)
            if taxonomy.parent_offsets[child + 1] - taxonomy.parent_offsets[child] > 1:
                total = walks.tau[topic, child] if level else walks.phi[child - categories, topic]
                reach += max(total - walks.tau[topic, parent] * (count + prior) / exits, 0.0)
        own_phi[mention] = reach + _TINY if length else -1


@kernel
def draw_paths(
    mentions: Array,
    topics: Array,
    entities: Array,
    stayed: Array,
    paths: Array,
    taxonomy: Taxonomy,
    steps: Array,
    priors: Array,
    walks: Walks,
    key: np.uint64,
    first_mention: int,
) -> None:
    """Draw each mention's path backwards from its entity, so no list of paths is ever made.

    `stayed` marks mentions whose old path is among their topic's counts.
    """
    categories, parent_offsets, parents, _ = taxonomy
    bounds = np.empty(np.diff(parent_offsets).max())
    for mention in mentions:
        topic, node = topics[mention], categories + entities[mention]
        own, level = stayed[mention], 0
        draws = bits(key, first_mention + mention)
        while node:
            start, end = parent_offsets[node], parent_offsets[node + 1]
            old = paths[mention, level] if own else -1
            edge = start
            if end - start > 1:
                total = 0.0
                for option in range(start, end):
                    parent, mine = np.uint32(parents[option]), option == old
                    count = steps[topic, option] - mine + priors[option]
                    total += walks.tau[topic, parent] * count / (walks.exits[topic, parent] - mine)
                    bounds[option - start] = total
                target = uniform(draws, level) * total
                for option in range(end - start - 1):
                    edge += bounds[option] <= target
            own = edge == old
            paths[mention, level] = edge
            node, level = parents[edge], level + 1
        paths[mention, level] = -1


@kernel
def count_steps(mentions: Array, topics: Array, paths: Array, steps: Array) -> None:
    for mention in mentions:
        for edge in paths[mention]:
            if edge < 0:
                break
            steps[topics[mention], edge] += 1
