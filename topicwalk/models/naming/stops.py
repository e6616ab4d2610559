"""The categories and entities that are stored of a topic, with the model's weights."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.lgsa.model import Model
from topicwalk.models.naming.leading import Leaders
from topicwalk.models.naming.trees import Tree

_ENTITIES, _CATEGORIES = 40, 25  # besides those that are shown


class Stop(NamedTuple):
    """A node on a topic's walk."""

    title: str
    weight: float  # τ or φ
    share: float | None  # of the topic's documents. Only a node that is shown has one.
    parent: str | None


def entity_stops(model: Model, topic: int, leaders: Leaders, tree: Tree) -> list[Stop]:
    """The leading entities in their order. Only those in the tree have a parent."""
    parents = {at: branch.title for branch in tree.branches for at in branch.entities.tolist()}
    shown = {*parents, *tree.others.tolist()}
    return [
        Stop(
            model.vocabulary.titles[entity],
            float(model.walks.phi[entity, topic]),
            leaders.share(np.array([at])) if at in shown else None,
            parents.get(at),
        )
        for at, entity in enumerate(leaders.entities.tolist())
        if at < _ENTITIES or at in shown
    ]


def category_stops(model: Model, topic: int, leaders: Leaders, tree: Tree) -> list[Stop]:
    """The tree's categories, and the walk's heaviest with its likeliest way to each."""
    taxonomy, tau, titles = model.taxonomy, model.walks.tau[topic], model.categories
    steps = model.step_counts[topic] + model.step_priors
    flows = (tau / model.walks.exits[topic].clip(1e-30))[taxonomy.parents] * steps
    stops = {titles[0]: Stop(titles[0], 1.0, None, None)}
    for node in np.argsort(-tau, kind="stable")[:_CATEGORIES].tolist():
        while titles[node] not in stops:
            start, end = taxonomy.parent_offsets[node : node + 2]
            parent = int(taxonomy.parents[start + flows[start:end].argmax()])
            stops[titles[node]] = Stop(titles[node], float(tau[node]), None, titles[parent])
            node = parent
    for branch in tree.branches:
        # The walk skips a category with one member, so that member's chance stands for it.
        skipped = model.walks.phi[leaders.entities[branch.beneath], topic].sum()
        weight = tau[titles.index(branch.title)] if branch.title in titles else skipped
        share = leaders.share(branch.beneath)
        stops[branch.title] = Stop(branch.title, float(weight), share, branch.parent)
    return list(stops.values())
