"""The rooted acyclic graph that topics walk down."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.ragged import Rows, offsets_of

DEFAULT_DEPTH = 8


class Filing(NamedTuple):
    """How the base itself files some entities, less the categories that pruning rules out."""

    memberships: Sequence[Sequence[str]]  # by entity
    parents: Mapping[str, Sequence[str]]  # by category


class View(NamedTuple):
    """A part of the category graph, with its nodes numbered as a `Taxonomy`'s are."""

    categories: list[str]
    depths: list[int]
    edges: list[tuple[int, int]]  # parent, child
    filing: Filing

    def taxonomy(self, entities: int) -> "Taxonomy":
        edges = np.array(self.edges, np.int64).reshape(-1, 2).T
        return from_edges(len(self.categories), entities, *edges)


class Taxonomy(NamedTuple):
    """Nodes are numbered with parents first: the root is 0, then categories, then entities.

    Edges are sorted by child. Those into node n are parent_offsets[n]:parent_offsets[n + 1].
    """

    categories: int  # also the node of entity 0
    parent_offsets: Array  # int64
    parents: Array  # int32, by edge
    children: Array  # int32, by edge

    @property
    def nodes(self) -> int:
        return len(self.parent_offsets) - 1

    @property
    def entities(self) -> int:
        return self.nodes - self.categories

    def arrivals(self, steps: Array) -> Array:
        """From counts of topics by edges, counts of topics by entities."""
        starts = self.parent_offsets[self.categories : -1]
        counts: Array = np.add.reduceat(steps, starts, axis=1, dtype=steps.dtype)
        return counts

    def ancestors(self, weights: Sequence[float]) -> Any:
        """Entities by categories but the root: the summed weights of the levels between them."""
        step = Rows(self.parent_offsets, self.parents, (self.parents > 0).astype(np.float32))
        level = (up := step.matrix(self.categories))[self.categories :]
        total = weights[0] * level
        for weight in weights[1:]:
            level = (level @ up[: self.categories]).sign()
            total += weight * level
        return total


def from_edges(categories: int, entities: int, parents: Array, children: Array) -> Taxonomy:
    order = np.lexsort((parents, children))
    offsets = offsets_of(np.bincount(children, minlength=categories + entities))
    return Taxonomy(
        categories, offsets, parents[order].astype(np.int32), children[order].astype(np.int32)
    )


def steps_to(taxonomy: Taxonomy, arrivals: Array, weights: Array) -> Array:
    """Counts of steps that reach the entities so often, and share out parents by edges' weights."""
    reach = np.concatenate([np.zeros(taxonomy.categories), arrivals])
    totals = np.bincount(taxonomy.children, weights, taxonomy.nodes)
    return _flow_upwards(taxonomy, reach, weights / totals[taxonomy.children])


def frequency_steps(taxonomy: Taxonomy, frequencies: Array) -> Array:
    """For each edge, the chance of taking it on a walk that reaches entities this often."""
    flows = steps_to(taxonomy, frequencies, np.ones(len(taxonomy.parents)))
    reach = np.bincount(taxonomy.parents, flows)
    steps: Array = flows / reach[taxonomy.parents]
    return steps


@kernel
def longest_path(taxonomy: Taxonomy) -> int:
    depths = np.zeros(len(taxonomy.parent_offsets) - 1, np.int32)
    for edge in range(len(taxonomy.parents)):
        child = taxonomy.children[edge]
        depths[child] = max(depths[child], depths[taxonomy.parents[edge]] + 1)
    return int(depths.max())


@kernel
def _flow_upwards(taxonomy: Taxonomy, reach: Array, parts: Array) -> Array:
    flows = np.empty(len(taxonomy.parents))
    for edge in range(len(flows) - 1, -1, -1):
        flows[edge] = reach[taxonomy.children[edge]] * parts[edge]
        reach[taxonomy.parents[edge]] += flows[edge]
    return flows
