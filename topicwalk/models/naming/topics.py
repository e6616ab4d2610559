"""Describe a model's topics: their words, entities, trees and labels, and the themes above them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Entities, Knowledge
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result
from topicwalk.models.lgsa.taxonomy import Filing
from topicwalk.models.naming.labels import label_topics, rank_parts
from topicwalk.models.naming.leading import find_leaders
from topicwalk.models.naming.parts import Pull, Sample, inside_sentence
from topicwalk.models.naming.piles import Piles, most_characteristic
from topicwalk.models.naming.shelves import Library
from topicwalk.models.naming.stops import Stop, category_stops, entity_stops
from topicwalk.models.naming.themes import find_spans, group_topics, label_themes
from topicwalk.models.naming.trees import grow_tree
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

    piles = Piles.of_topics(model, results, is_original)
    leaders = find_leaders(piles, vocabulary, entities)
    library = Library(piles, vocabulary, entities, filing)
    trees = [grow_tree(library, at, own, vocabulary.titles) for at, own in enumerate(leaders)]
    parts = Sample(piles, model, entities, knowledge.lexicon, pull).parts(leaders, trees)
    labels = label_topics(parts)

    spans = find_spans(leaders, vocabulary.titles, filing, library)
    theme_of = group_topics(piles, spans)
    spans = spans._replace(titles=[inside_sentence(t, knowledge.lexicon) for t in spans.titles])
    firsts = [
        ranked[0].text if ranked else labels[at] for at, ranked in enumerate(map(rank_parts, parts))
    ]
    theme_labels = label_themes(theme_of, piles.sizes, spans, firsts)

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
