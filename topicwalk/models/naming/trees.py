"""Shape a pile's tree: the few categories that best hold its entities, with names beside it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from topicwalk.models.naming.leading import ORGANISATION, PERSON, PLACE, Leaders
from topicwalk.models.naming.shelves import Library, Shelf
from topicwalk.numeric.kernels import Array
from topicwalk.text.forms import stems

_MOST_CATEGORIES, _MOST_ENTITIES, _MOST_BESIDE, _MOST_LOOSE = 5, 20, 6, 2
_FAINT = 0.1  # An entity with less of the first one's weight or documents is not shown.
_LOOSE = 0.6  # One with this much is shown even without a category.
_LEAST_GAIN = 0.06  # of the first category's
_LONE = 0.3  # The weight from which a name may have a category to itself.
_BESIDE = (PERSON, PLACE, ORGANISATION)
_WORTH = {PLACE: 0.5, ORGANISATION: 0.8}  # in the tree, since these also stand beside it


class Branch(NamedTuple):
    """A category of a tree. Entities are positions among the pile's leaders."""

    title: str
    parent: str | None
    entities: Array
    beneath: Array  # with those of the branches below it


class Tree(NamedTuple):
    branches: list[Branch]
    others: Array  # entities that are shown without a category, or beside the tree
    shelves: list[Shelf]  # all that were in the running


def grow_tree(library: Library, pile: int, leaders: Leaders, titles: Sequence[str]) -> Tree:
    """People stay out of the tree: their categories say what else they are or once were."""
    documents = leaders.presence.sum(axis=0)
    is_common = documents >= _FAINT * documents.max(initial=0)
    things = np.flatnonzero(leaders.kinds != PERSON)
    things = things[leaders.weights[things] >= _FAINT * leaders.weights[things].max(initial=0)]
    things = things[:_MOST_ENTITIES]
    candidates = leaders.only(things)
    worth = np.array([_WORTH.get(kind, 1) for kind in candidates.kinds.tolist()])
    shelves = [s for s in library.shelves(pile, candidates) if not _repeats_a_name(s, candidates)]
    homes = _choose(shelves, worth * candidates.weights**0.6)
    branches = _nest(library, {title: things[held] for title, held in homes.items()})

    words = [stems(titles[entity]) for entity in leaders.entities]
    said = frozenset[str]().union(*map(stems, homes))
    placed = {at for branch in branches for at in branch.entities.tolist()}
    is_loose = ~np.isin(leaders.kinds, _BESIDE) & (leaders.weights >= _LOOSE)
    loose = [at for at in np.flatnonzero(is_loose) if at not in placed and not words[at] <= said]
    others = loose[:_MOST_LOOSE]
    for kind in _BESIDE:
        names = np.flatnonzero((leaders.kinds == kind) & (leaders.weights >= _FAINT) & is_common)
        # A bare surname is most likely the person who is listed in full.
        whole = [
            at for at in names if kind != PERSON or not any(words[at] < words[o] for o in names)
        ]
        others += whole[:_MOST_BESIDE]
    return Tree(branches, np.array(others, int), shelves)


def _repeats_a_name(shelf: Shelf, leaders: Leaders) -> bool:
    """Whether it holds only one name, which stands beside the tree and is not the subject."""
    held = leaders.only(shelf.merits > 0)
    return len(held.kinds) == 1 and held.kinds[0] in _BESIDE and held.weights[0] < _LONE


def _choose(shelves: list[Shelf], worth: Array) -> dict[str, Array]:
    """Add the category that gains most over those so far. Each entity goes to its best one."""
    chosen: list[Shelf] = []
    told, least = np.zeros(len(worth)), 0.0
    while shelves and len(chosen) < _MOST_CATEGORIES:
        gains = np.array([(shelf.merits - told).clip(0) @ worth for shelf in shelves])
        if gains.max() <= least:
            break
        least = least or _LEAST_GAIN * gains.max()
        chosen.append(shelves[gains.argmax()])
        told = np.maximum(told, chosen[-1].merits)
    homes = np.argmax([np.zeros(len(worth)), *(shelf.merits for shelf in chosen)], axis=0) - 1
    return {shelf.title: homes == at for at, shelf in enumerate(chosen) if at in homes}


def _nest(library: Library, members: dict[str, Array]) -> list[Branch]:
    """Hang each category from the lowest of the others that Wikipedia has above it."""
    above = {
        title: [other for other in members if other != title and library.is_beneath(title, other)]
        for title in members
    }
    # A parent comes earlier in this order, so a cycle of categories makes none here.
    order = sorted(members, key=lambda title: len(above[title]))
    parents = {
        title: next((other for other in reversed(order[:at]) if other in above[title]), None)
        for at, title in enumerate(order)
    }
    beneath = dict(members)
    for title in reversed(order):
        if parent := parents[title]:
            beneath[parent] = np.concatenate([beneath[parent], beneath[title]])
    return [Branch(title, parents[title], members[title], beneath[title]) for title in order]
