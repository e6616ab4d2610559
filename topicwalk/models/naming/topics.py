"""Describe a model's topics: their words, entities, trees and labels, and the themes above them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Entities, Knowledge
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result
from topicwalk.models.lgsa.taxonomy import Filing
from topicwalk.models.naming.labels import THEMES, TOPICS, choose_labels
from topicwalk.models.naming.leading import Leaders, find_leaders
from topicwalk.models.naming.parts import Pull, Sample
from topicwalk.models.naming.piles import Piles, most_characteristic
from topicwalk.models.naming.shelves import Library
from topicwalk.models.naming.stops import Stop, category_stops, entity_stops
from topicwalk.models.naming.themes import group_topics
from topicwalk.models.naming.trees import Tree, grow_tree
from topicwalk.numeric.kernels import Array

_WORDS = 15


class Topic(NamedTuple):
    number: int
    label: str
    theme: int
    weight: float
    documents: int  # whose main topic it is
    words: list[str]
    entities: list[Stop]  # the most characteristic first
    categories: list[Stop]


class Theme(NamedTuple):
    number: int
    label: str
    weight: float


class Description(NamedTuple):
    topics: list[Topic]
    themes: list[Theme]


def describe(
    knowledge: Knowledge,
    model: Model,
    filing: Filing,
    results: Sequence[Result],
    is_original: Array,
    pull: Pull,
) -> Description:
    """Describe the topics by the documents that have them as their main one."""
    vocabulary, entities = model.vocabulary, _entities(knowledge, model)

    def shape(piles: Piles) -> tuple[list[Leaders], list[Tree]]:
        leaders = find_leaders(piles, vocabulary, entities)
        library = Library(piles, vocabulary, entities, filing)
        titles = vocabulary.titles
        return leaders, [grow_tree(library, at, own, titles) for at, own in enumerate(leaders)]

    piles = Piles.of_topics(model, results, is_original)
    sample = Sample(piles, model, entities, knowledge.lexicon, pull)
    leaders, trees = shape(piles)
    labels = choose_labels(sample.parts(piles, leaders, trees), TOPICS)
    theme_of = group_topics(piles)
    heaps = piles.joined(theme_of)
    theme_labels = choose_labels(sample.parts(heaps, *shape(heaps)), THEMES)

    weights = model.sizes / model.sizes.sum()
    documents = np.bincount(piles.pile_of, minlength=len(piles))
    topics = [
        Topic(
            number=at + 1,
            label=labels[at],
            theme=int(theme_of[at]) + 1,
            weight=float(weights[at]),
            documents=int(documents[at]),
            words=[vocabulary.spellings[word] for word in words],
            entities=entity_stops(model, at, leaders[at], trees[at]),
            categories=category_stops(model, at, leaders[at], trees[at]),
        )
        for at, words in enumerate(most_characteristic(model.topic_words, _WORDS))
    ]
    themes = [
        Theme(at + 1, label, float(weights[theme_of == at].sum()))
        for at, label in enumerate(theme_labels)
    ]
    return Description(topics, themes)


def _entities(knowledge: Knowledge, model: Model) -> Entities:
    """The model's entities. The kinds of those that the base lacks are the corpus's."""
    entities, new_kinds = knowledge.entities(model.vocabulary.titles), model.habits.kinds
    kinds = map(new_kinds.get, entities.titles, entities.kinds.tolist())
    return entities._replace(kinds=np.fromiter(kinds, np.int8))
