"""Shape a topic's walks into a tree that is small enough to read."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

Stops = Sequence[Mapping[str, Any]]


@dataclass
class Node:
    title: str
    weight: float
    is_entity: bool = False
    skips: bool = False  # Levels between it and its parent are left out.
    children: list[Node] = field(default_factory=list)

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


def grow_tree(categories: Stops, entities: Stops) -> Node | None:
    """The ways from the root to these entities, less the categories that only lead to one other.

    Siblings keep the order of their first entities.
    """
    stops = {stop["category"]: stop for stop in categories}
    nodes: dict[str, Node] = {}
    root = None
    for entity in entities:
        child, title = Node(entity["entity"], entity["weight"], is_entity=True), entity["parent"]
        while title is not None and title not in nodes:
            # The root has no node in the graph if the dump had no categories.
            stop = stops.get(title, {"weight": 1.0, "parent": None})
            nodes[title] = Node(title, stop["weight"], children=[child])
            child, title = nodes[title], stop["parent"]
        if title is not None:
            nodes[title].children.append(child)
        elif root is None:
            root = child
        else:
            root.children.append(child)
    return root and _shorten(root)


def tree_within(categories: Stops, entities: Stops, most_categories: int) -> Node | None:
    """The tree of as many entities as fit, taken in their order."""
    chosen: list[Mapping[str, Any]] = []
    for entity in entities:
        tree = grow_tree(categories, [*chosen, entity])
        if tree and sum(not node.is_entity for node in tree.walk()) <= most_categories:
            chosen.append(entity)
    return grow_tree(categories, chosen)


def _shorten(node: Node) -> Node:
    while len(node.children) == 1 and node.categories:
        node = node.children[0]
        node.skips = True
    node.children = [_shorten(child) for child in node.children]
    return node
