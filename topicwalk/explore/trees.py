"""A topic's stored tree as nodes. Every view shows all of it, and nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from topicwalk.explore.topics import BESIDE

_THINNEST, _THICKEST = 0.6, 3.6


@dataclass(eq=False)
class Node:
    title: str
    share: float  # of the topic's documents
    is_entity: bool = False
    children: list[Node] = field(default_factory=list)
    document: Mapping[str, Any] | None = None  # an id and a title, for an entity's headline

    @property
    def entities(self) -> list[Node]:
        return [child for child in self.children if child.is_entity]

    @property
    def categories(self) -> list[Node]:
        return [child for child in self.children if not child.is_entity]

    @property
    def outline(self) -> float:
        """In pixels."""
        return round(_THINNEST + (_THICKEST - _THINNEST) * self.share, 2)

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


def tree_of(topic: Mapping[Any, Any]) -> Node:
    """The topic itself, with its categories and then the entities that have none."""
    root = Node(topic["label"], 1.0)
    categories = [stop for stop in topic["categories"] if stop["share"] is not None]
    nodes = {stop["category"]: Node(stop["category"], stop["share"]) for stop in categories}
    for stop in categories:
        nodes.get(stop["parent"], root).children.append(nodes[stop["category"]])
    for stop in topic["entities"]:
        if stop["share"] is not None and (stop["parent"] or stop["kind"] not in BESIDE.values()):
            leaf = Node(stop["entity"], stop["share"], is_entity=True)
            nodes.get(stop["parent"], root).children.append(leaf)
    for node in (root, *nodes.values()):
        node.children.sort(key=lambda child: (child.is_entity == (node is root), -child.share))
    return root


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.095 else f"{share:.1%}" if share >= 0.0005 else "<0.1%"
