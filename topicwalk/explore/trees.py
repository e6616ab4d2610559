"""Shape a topic's walks into a tree that is small enough to read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

_VAGUENESS = 0.7  # What is left to say about an entity, after each level below the root.
_LONE_ENTITY = 0.05  # A category says less about a topic if it holds only one of its entities.
_THINNEST, _THICKEST = 0.6, 4.0


class Size(NamedTuple):
    entities: int
    categories: int  # below the root


BRIEF, FULL = Size(25, 4), Size(20, 9)


@dataclass(eq=False)
class Node:
    title: str
    weight: float
    is_entity: bool = False
    skips: bool = False  # Levels between it and its parent are left out.
    children: list[Node] = field(default_factory=list)
    outline: float = _THICKEST  # in pixels
    document: Mapping[str, Any] | None = None  # an id and a title, for an entity's headline

    @property
    def entities(self) -> list[Node]:
        return [child for child in self.children if child.is_entity]

    @property
    def categories(self) -> list[Node]:
        return [child for child in self.children if not child.is_entity]

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


def grow_tree(topic: Mapping[Any, Any], size: Size) -> Node | None:
    """The topic's leading entities, under the few categories on their way that say most.

    Siblings keep the order of their first entities.
    """
    leaves = topic["entities"][: size.entities]
    if not leaves:
        return None
    weights = {stop["category"]: stop["weight"] for stop in topic["categories"]}
    parents = {stop["category"]: stop["parent"] for stop in topic["categories"]}
    ways = [_way_to(leaf["parent"], parents) for leaf in leaves]
    kept = _telling_categories(ways, size.categories)
    root = Node(ways[0][0], 1.0)
    nodes: dict[str, Node] = {}
    for leaf, way in zip(leaves, ways, strict=True):
        above, skips = root, False
        for title in way[1:]:
            if title in kept:
                if title not in nodes:
                    nodes[title] = Node(title, weights[title], skips=skips)
                    above.children.append(nodes[title])
                above = nodes[title]
            skips = title not in kept
        above.children.append(Node(leaf["entity"], leaf["weight"], is_entity=True, skips=skips))
    root = _without_chains(root)
    _weigh_outlines(root)
    return root


def _way_to(category: str, parents: Mapping[str, str | None]) -> list[str]:
    way = [category]
    while (above := parents.get(way[-1])) and above not in way:
        way.append(above)
    return way[::-1]


def _telling_categories(ways: list[list[str]], most: int) -> set[str]:
    """Greedily, those that place the most and the highest-ranked entities most precisely."""
    placed = [0] * len(ways)  # the level of each entity's lowest kept category
    kept: set[str] = set()
    for _ in range(most):
        gains: dict[str, list[float]] = defaultdict(list)
        for rank, way in enumerate(ways):
            for level in range(placed[rank] + 1, len(way)):
                gain = _VAGUENESS ** placed[rank] - _VAGUENESS**level
                gains[way[level]].append(gain / (rank + 4))
        if not gains:
            break
        best = max(gains, key=lambda c: sum(gains[c]) * (1 if gains[c][1:] else _LONE_ENTITY))
        kept.add(best)
        for rank, way in enumerate(ways):
            if best in way:
                placed[rank] = max(placed[rank], way.index(best))
    return kept


def _weigh_outlines(root: Node) -> None:
    """The heaviest category below the root and the heaviest entity get the thickest."""
    for is_entity in (False, True):
        nodes = [node for node in root.walk() if node.is_entity == is_entity and node is not root]
        heaviest = max((node.weight for node in nodes), default=0) or 1
        for node in nodes:
            node.outline = round(_THINNEST + (_THICKEST - _THINNEST) * node.weight / heaviest, 2)


def _without_chains(node: Node) -> Node:
    while len(node.children) == 1 and node.categories:
        node = node.children[0]
        node.skips = True
    node.children = [_without_chains(child) for child in node.children]
    return node
