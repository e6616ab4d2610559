"""Hang a topic's entities from the categories that describe them, and those from the root."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.lgsa.model import Model
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import ranges
from topicwalk.text.categories import Flaw, has_flaw
from topicwalk.text.forms import stems

_CATEGORIES = 25
_FILING = 0.05  # What "Member states of NATO" or "People from Ohio" says about a member.
_RARE_WORD = 0.0002  # The share of a page or topic below which a word says nothing about it.


class Stop(NamedTuple):
    """A node on a topic's walk."""

    title: str
    weight: float  # τ or φ
    parent: str | None  # the category above it in the topic's tree


class Trees:
    """Grows topics' trees. `pages` is entities by words, and `word_counts` topics by words."""

    def __init__(self, model: Model, pages: sparse.csr_array, word_counts: Array) -> None:
        self._model, self._pages, self._word_counts = model, pages, word_counts
        self._stems: dict[str, int] = {}
        numbers = [
            self._stems.setdefault(min(stems(word), default=""), len(self._stems))
            for word in model.vocabulary.spellings
        ]
        words = np.arange(len(numbers))
        self._merge = sparse.csr_array((np.ones(len(words), np.float32), (words, numbers)))

    def grow(self, topic: int, entities: Array) -> tuple[list[Stop], list[Stop]]:
        """These entities, the heaviest categories, and a likely way from the root to each."""
        model = self._model
        taxonomy, tau = model.taxonomy, model.walks.tau[topic]
        steps = model.step_counts[topic] + model.step_priors
        merits = (tau / model.walks.exits[topic].clip(1e-30))[taxonomy.parents] * steps
        edges, _ = ranges(taxonomy.parent_offsets, entities + taxonomy.categories)
        arrivals = model.walks.phi[taxonomy.children[edges] - taxonomy.categories, topic]
        taken = (merits[edges] / arrivals + 0.02) ** 0.4
        merits[edges] = taken * self._merits(topic, entities, edges)

        parents: dict[int, int] = {}
        heaviest = np.argsort(-tau, kind="stable")[:_CATEGORIES]
        for node in np.concatenate([entities + taxonomy.categories, heaviest]).tolist():
            while node and node not in parents:
                start, end = taxonomy.parent_offsets[node : node + 2]
                parents[node] = int(taxonomy.parents[start + merits[start:end].argmax()])
                node = parents[node]
        names, titles, phi = model.categories, model.vocabulary.titles, model.walks.phi
        return [
            Stop(titles[e], float(phi[e, topic]), names[parents[e + taxonomy.categories]])
            for e in entities.tolist()
        ], [Stop(names[0], 1.0, None)] + [
            Stop(names[node], float(tau[node]), names[parent])
            for node, parent in sorted(parents.items())
            if node < taxonomy.categories
        ]

    def _merits(self, topic: int, entities: Array, edges: Array) -> Array:
        """Score the edges to entities' parents, which the walk leaves about equal.

        A parent reads best if its words are those of the entity's page and of the topic, and if it
        holds other leading entities too.
        """
        taxonomy = self._model.taxonomy
        above = taxonomy.parents[edges]
        ranks = np.repeat(
            np.arange(len(entities)),
            np.diff(taxonomy.parent_offsets)[entities + taxonomy.categories],
        )
        counts = self._word_counts[topic]
        shares = (self._pages[entities] @ self._merge).toarray()
        shares += counts @ self._merge / max(counts.sum(), 1)
        apt = np.array(
            [self._aptness(parent, shares[rank]) for parent, rank in zip(above, ranks, strict=True)]
        )
        company = np.bincount(above, 1 / np.sqrt(ranks + 4))[above]
        merits: Array = apt * company**2 / np.bincount(taxonomy.parents)[above] ** 0.4
        return merits

    def _aptness(self, category: int, shares: Array) -> float:
        """Score a title by its words' geometric mean, so that one stray word spoils it."""
        title = self._model.categories[category]
        word_shares = [
            shares[self._stems[stem]] if stem in self._stems else 0 for stem in sorted(stems(title))
        ]
        mean = float(np.exp(np.log(np.array(word_shares or [0]) + _RARE_WORD).mean()))
        return mean * _FILING if has_flaw(title, Flaw.FILING) else mean
