"""Describe a model's topics: their words, entities, trees and labels, and the themes above them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from topicwalk.models.knowledge import Entities, Knowledge
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result
from topicwalk.models.lgsa.taxonomy import Filing
from topicwalk.models.naming.labels import label_topics, rank_parts, still_holds
from topicwalk.models.naming.leading import find_leaders
from topicwalk.models.naming.parts import Pull, Sample
from topicwalk.models.naming.piles import Piles, most_characteristic
from topicwalk.models.naming.shelves import Library
from topicwalk.models.naming.stops import Stop, category_stops, entity_stops
from topicwalk.models.naming.themes import (
    Spans,
    find_spans,
    group_topics,
    join_themes,
    label_themes,
)
from topicwalk.models.naming.trees import grow_tree
from topicwalk.numeric.kernels import Array

_WORDS = 15


class Topic(NamedTuple):
    number: int
    label: str
    renamed: bool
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


class Name(NamedTuple):
    """What a topic keeps when its model changes. What is None is found anew."""

    label: str | None = None
    renamed: bool = False
    theme: int | None = None
    theme_label: str | None = None
    in_doubt: bool = False  # The label stays only if it still holds.


def describe(
    knowledge: Knowledge,
    model: Model,
    filing: Filing,
    results: Sequence[Result],
    is_original: Array,
    pull: Pull,
    kept: Mapping[int, Name],
    subjects: Callable[[Model], Spans] | None = None,
) -> Description:
    """Describe the topics by the documents that have them as their main one.

    Short texts have too few entities for categories to span their topics. They use `subjects`.
    """
    vocabulary, entities = model.vocabulary, _entities(knowledge, model)
    numbers = model.numbers.tolist()
    names = [kept.get(number, Name()) for number in numbers]
    piles = Piles.of_topics(model, results, is_original)
    leaders = find_leaders(piles, vocabulary, entities)
    library = Library(piles, vocabulary, entities, filing)
    trees = [grow_tree(library, at, own, vocabulary.titles) for at, own in enumerate(leaders)]

    labels = {number: name.label for number, name in zip(numbers, names, strict=True) if name.label}
    themes = {name.theme: name.theme_label or "" for name in names if name.theme}
    theme_of = np.array([name.theme or 0 for name in names]) - 1
    if len(labels) < len(numbers) or not themes or any(name.in_doubt for name in names):
        parts = Sample(piles, model, entities, knowledge.lexicon, pull).parts(leaders, trees)
        for number, name, own in zip(numbers, names, parts, strict=True):
            if name.in_doubt and own and not still_holds(labels[number], own):
                del labels[number]
        unnamed = {n: own for n, own in zip(numbers, parts, strict=True) if n not in labels}
        labels |= label_topics(unnamed, labels.values(), short=model.is_short)
    if theme_of.min() < 0:
        if subjects and model.is_short:
            spans = subjects(model)
        else:
            lexicon = knowledge.lexicon
            spans = find_spans(leaders, vocabulary.titles, filing, library, trees, lexicon)
        theme_of = join_themes(piles, spans, theme_of) if themes else group_topics(piles, spans)
    if not themes:
        ranked = zip(numbers, map(rank_parts, parts), strict=True)
        firsts = [own[0].text if own else labels[number] for number, own in ranked]
        themes = dict(enumerate(label_themes(theme_of, piles.sizes, spans, firsts), 1))

    weights = model.sizes / model.sizes.sum()
    documents = np.bincount(piles.pile_of, minlength=len(piles))
    topics = [
        Topic(
            number=numbers[at],
            label=labels[numbers[at]],
            renamed=names[at].renamed,
            theme=int(theme_of[at]) + 1,
            weight=float(weights[at]),
            documents=int(documents[at]),
            words=[vocabulary.spellings[word] for word in words],
            entities=entity_stops(model, at, leaders[at], trees[at]),
            categories=category_stops(model, at, leaders[at], trees[at]),
        )
        for at, words in enumerate(most_characteristic(model.topic_words, _WORDS))
    ]
    theme_weights = np.bincount(theme_of, weights).tolist()
    return Description(
        topics, [Theme(n, label, theme_weights[n - 1]) for n, label in themes.items()]
    )


def _entities(knowledge: Knowledge, model: Model) -> Entities:
    """The model's entities. The kinds of those that the base lacks are the corpus's."""
    entities, new_kinds = knowledge.entities(model.vocabulary.titles), model.habits.kinds
    kinds = map(new_kinds.get, entities.titles, entities.kinds.tolist())
    return entities._replace(kinds=np.fromiter(kinds, np.int8))
