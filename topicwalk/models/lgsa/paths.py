"""Each mention's path: a row of edges from its entity up to the root, ended by -1.

The kernels take topics first:last one at a time, so that a topic's counts stay in the cache.
`groups` lists each topic's mentions.
"""

from typing import NamedTuple

import numpy as np

from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.models.lgsa.walks import TINY, Walks
from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.ragged import Rows
from topicwalk.numeric.randomness import bits, uniform


class Steps(NamedTuple):
    """The weight of a step is its count plus its prior."""

    counts: Array  # topics by edges
    priors: Array  # by edge


@kernel
def reach_without_own_path(
    first: int,
    last: int,
    groups: Rows,
    all_paths: Array,
    taxonomy: Taxonomy,
    steps: Steps,
    walks: Walks,
    own_phi: Array,
) -> None:
    """For each mention, φ of its topic and entity with its own path taken out of the counts.

    Left in, a rare entity's only path would outweigh β and freeze its topic. This is exact in a
    tree, and ignores only branches that leave the path and rejoin it.
    """
    categories, parent_offsets, parents, children = taxonomy
    for topic in range(first, last):
        counts, tau, exits = steps.counts[topic], walks.tau[topic], walks.exits[topic]
        mentions, paths = _gather(groups, topic, all_paths)
        for at, mention in enumerate(mentions):
            if paths[at, 0] < 0:
                own_phi[mention] = -1
                continue
            level, reach, below = 0, 0.0, 1.0  # `below` is the chance of the path from here down.
            arrivals = walks.phi[np.uint32(children[np.uint32(paths[at, 0])] - categories), topic]
            while paths[at, level] >= 0:
                edge = np.uint32(paths[at, level])
                parent, child = np.uint32(parents[edge]), np.uint32(children[edge])
                weight = counts[edge] + np.float64(steps.priors[edge])
                elsewhere = max(arrivals - tau[parent] * weight / exits[parent], 0.0)
                reach += below * elsewhere * (parent_offsets[child + 1] - parent_offsets[child] > 1)
                below *= (weight - 1) / (exits[parent] - 1)
                arrivals, level = tau[parent], level + 1
            own_phi[mention] = reach + below + TINY


@kernel
def draw_paths(
    first: int,
    last: int,
    groups: Rows,
    all_paths: Array,
    entities: Array,
    stayed: Array,
    taxonomy: Taxonomy,
    steps: Steps,
    walks: Walks,
    key: np.uint64,
    first_mention: int,
    new_counts: Array,
) -> None:
    """Draw each mention's path backwards from its entity, so no list of paths is ever made.

    `stayed` marks mentions that kept their topic, and so are in its counts. `new_counts` may be
    `steps.counts` itself, since a topic's row is written when it has been read.
    """
    categories, parent_offsets, parents, _ = taxonomy
    # Running sums of a topic's flows into a node, made when a path first comes to it.
    bounds, summed_for = np.empty(len(parents)), np.full(len(parent_offsets), -1, np.int32)
    for topic in range(first, last):
        counts, tau, exits = steps.counts[topic], walks.tau[topic], walks.exits[topic]
        mentions, paths = _gather(groups, topic, all_paths)
        for at, mention in enumerate(mentions):
            node, level = np.uint32(categories + entities[mention]), 0
            retracing = stayed[mention] & (
                parent_offsets[node] <= paths[at, 0] < parent_offsets[node + 1]
            )
            draws = bits(key, first_mention + mention)
            while node:
                edge, end = np.uint32(parent_offsets[node]), np.uint32(parent_offsets[node + 1] - 1)
                if edge < end:
                    if summed_for[node] != topic:
                        summed_for[node], total = topic, 0.0
                        for option in range(edge, np.uint32(end + 1)):
                            parent = np.uint32(parents[option])
                            weight = counts[option] + np.float64(steps.priors[option])
                            total += tau[parent] * weight / exits[parent]
                            bounds[option] = total
                    # The mention's own step is cut from the end of its edge's interval.
                    old = np.uint32(paths[at, level]) if retracing else edge
                    parent = np.uint32(parents[old])
                    weight = counts[old] + np.float64(steps.priors[old])
                    cut = weight / exits[parent] - (weight - 1) / (exits[parent] - 1)
                    cut = tau[parent] * cut if retracing else 0.0
                    target = uniform(draws, level) * (bounds[end] - cut)
                    target += cut * (target >= bounds[old] - cut)
                    for option in range(edge, end):
                        edge = np.uint32(edge + (bounds[option] <= target))
                retracing &= edge == paths[at, level]
                paths[at, level] = edge
                node, level = np.uint32(parents[edge]), level + 1
            paths[at, level] = -1
        _keep(mentions, paths, all_paths, new_counts[topic])


@kernel
def count_steps(first: int, last: int, groups: Rows, all_paths: Array, counts: Array) -> None:
    for topic in range(first, last):
        mentions, paths = _gather(groups, topic, all_paths)
        _keep(mentions, paths, all_paths, counts[topic])


@kernel
def _gather(groups: Rows, topic: int, all_paths: Array) -> tuple[Array, Array]:
    """Copy a topic's paths. In this loop the processor waits for many scattered reads at once."""
    mentions = groups.columns[groups.offsets[topic] : groups.offsets[topic + 1]].view(np.uint32)
    paths = np.empty((len(mentions), all_paths.shape[1]), all_paths.dtype)
    for at, mention in enumerate(mentions):
        for level in range(paths.shape[1]):
            paths[at, level] = all_paths[mention, level]
    return mentions, paths


@kernel
def _keep(mentions: Array, paths: Array, all_paths: Array, counts: Array) -> None:
    """Store the paths of a topic's mentions, and count their steps anew."""
    counts[:] = 0
    for at, mention in enumerate(mentions):
        for level in range(paths.shape[1]):
            edge = all_paths[mention, level] = paths[at, level]
            if edge < 0:
                break
            counts[np.uint32(edge)] += 1
