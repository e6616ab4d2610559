"""Shape a topic's walks into a tree that is small enough to read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from topicwalk.text.categories import Flaw, has_flaw

_FADING = 0.45  # What a category still says about an entity, after each level between them.
_FILING = 0.3  # What one such as "Geography by country" says at all.
_SURE, _FAINT = 10, 0.04  # After so many entities, those under this share of the heaviest go.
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
    least = _FAINT * max(leaf["weight"] for leaf in leaves)
    leaves[_SURE:] = [leaf for leaf in leaves[_SURE:] if leaf["weight"] >= least]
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
    """Greedily, those that stand closest above the most and the highest-ranked entities."""
    told = [0.0] * len(ways)  # how much the kept categories say about each entity
    kept: set[str] = set()
    says = [
        {title: _FADING**steps * _clarity(title) for steps, title in enumerate(way[:0:-1])}
        for way in ways
    ]
    for _ in range(most):
        gains: dict[str, list[float]] = defaultdict(list)
        for rank, amounts in enumerate(says):
            for title, amount in amounts.items():
                if amount > told[rank]:
                    gains[title].append((amount - told[rank]) / (rank + 4))
        # A category with one entity describes that entity, and often not what the topic sees in it.
        merits = {title: sum(parts) for title, parts in gains.items() if len(parts) > 1}
        if not merits:
            break
        best = max(merits, key=merits.__getitem__)
        kept.add(best)
        told = [
            max(amount, amounts.get(best, 0)) for amount, amounts in zip(told, says, strict=True)
        ]
    return kept


def _clarity(title: str) -> float:
    return _FILING if has_flaw(title, Flaw.CONTAINER) else 1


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
