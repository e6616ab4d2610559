"""Topics as walks down the taxonomy: step 2 of the sampler."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.lgsa.taxonomy import Taxonomy
from topicwalk.numeric.kernels import Array, vector_kernel
from topicwalk.numeric.threads import in_parallel

_TOPICS_A_BLOCK = 16  # One cache line of φ, so threads seldom write to the same one.
TINY = 1e-30


class Walks(NamedTuple):
    """Where each topic's walk goes, given counts of its steps."""

    tau: Array  # float64, topics by categories
    exits: Array  # float64, topics by categories: counts and priors of all steps out
    phi: Array  # float32, entities by topics


def new_walks(taxonomy: Taxonomy, topics: int) -> Walks:
    tau, exits = np.empty((2, topics, taxonomy.categories))
    return Walks(tau, exits, np.empty((taxonomy.entities, topics), np.float32))


def follow_steps(taxonomy: Taxonomy, steps: Array, priors: Array, walks: Walks) -> None:
    """Fill `walks` from `steps`, the counts of topics by edges."""
    topics = len(steps)
    size = min(topics // 8 + 1, _TOPICS_A_BLOCK)  # Enough blocks to keep threads equally busy.
    in_parallel(
        lambda first: _follow(first, min(first + size, topics), taxonomy, steps, priors, walks),
        range(0, topics, size),
    )


@vector_kernel
def _follow(
    first: int, last: int, taxonomy: Taxonomy, steps: Array, priors: Array, walks: Walks
) -> None:
    categories, parent_offsets, parents, children = taxonomy
    inner = np.uint64(parent_offsets[categories])  # The edges into categories come first.
    prior_exits, reach = np.zeros(categories), np.empty((categories, last - first))
    for edge in range(len(parents)):
        prior_exits[np.uint32(parents[edge])] += priors[edge]

    for topic in range(first, last):
        counts, tau, exits = steps[topic], walks.tau[topic], walks.exits[topic]
        for category in range(categories):
            tau[category], exits[category] = 0, prior_exits[category]
        # Every walk that enters a category leaves it, and every walk ends at an entity.
        for edge in range(inner):
            exits[np.uint32(children[edge])] += counts[edge]
        tau[0], exits[0] = 1, exits[0] + counts[inner:].sum()
        for edge in range(inner):
            parent = np.uint32(parents[edge])
            step = (counts[edge] + priors[edge]) / exits[parent]
            tau[np.uint32(children[edge])] += tau[parent] * step
        for category in range(categories):
            reach[category, topic - first] = tau[category] / exits[category]
    # Most edges lead to entities, and there all the topics go side by side.
    block, totals = steps[first:last], np.empty(last - first)
    for entity in range(len(walks.phi)):
        totals[:] = TINY
        node = categories + entity
        for edge in range(np.uint64(parent_offsets[node]), np.uint64(parent_offsets[node + 1])):
            parent, prior = np.uint32(parents[edge]), priors[edge]
            for topic in range(len(totals)):
                totals[topic] += reach[parent, topic] * (block[topic, edge] + prior)
        for topic in range(len(totals)):
            walks.phi[entity, np.uint64(first + topic)] = totals[topic]
