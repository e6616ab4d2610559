"""A topic's label says what its documents are about."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import topicwalk
from topicwalk import sample
from topicwalk.models.naming.labels import label_topics
from topicwalk.models.naming.parts import Part, Sort
from topicwalk.models.naming.phrases import Phrases
from topicwalk.models.naming.themes import Spans, label_themes
from topicwalk.text.forms import stems
from topicwalk.text.tokens import tokenize

# For each section of the sample, words that an editor could name it by.
SUBJECTS = {
    "technology": "technology computer computing software internet microsoft apple",
    "football": "football league club",
    "space": "space spaceflight spacecraft astronomy orbit planet nasa moon",
    "economy": "economy economics bank inflation finance interest",
    "wildlife": "wildlife animal species bird mammal conservation rainforest",
    "food": "food farming agriculture crop fruit",
}


def test_each_label_names_its_own_section_and_no_other(fitted):
    news = pd.read_json(sample.NEWS, lines=True)
    labels = topicwalk.documents(of=news).topics.str[0].str["label"]
    for section, label in labels.groupby(news.section).agg(lambda given: given.mode()[0]).items():
        named = {name for name, words in SUBJECTS.items() if stems(words) & stems(label)}
        assert named == {section}, label


def part(text, score, share=0.5, sort=Sort.WORD):
    return Part(text, sort, score, share)


@pytest.mark.parametrize(
    ("parts", "label"),
    [
        ([part("schools", 9), part("pupils", 5)], "Schools and pupils"),
        ([part("food", 9), part("pan", 5, share=0.05)], "Food"),
        ([part("art", 9), part("artists", 8), part("galleries", 3)], "Art and galleries"),
        ([part("care", 9), part("care homes", 4, sort=Sort.PAIR)], "Care homes"),
        ([part("iPhone", 9), part("Apple", 5, sort=Sort.NAME)], "iPhone and Apple"),
        (
            [part("Conservatives", 9, sort=Sort.NAME), part("Tories", 8, sort=Sort.NEW_NAME)],
            "Conservatives",
        ),
        ([part("oil", 3, 0.1), part("gas", 2, 0.1), part("coal", 1, 0.05)], "Oil, gas and coal"),
        ([part("Ada Quill", 9, 1 / 73, Sort.PERSON), part("films", 1, 0.05)], "Mixed: films"),
        ([], "Topic 1"),
    ],
)
def test_every_part_of_a_label_holds_and_adds_something(parts, label):
    assert label_topics({1: parts}) == {1: label}


def test_no_two_labels_mean_the_same():
    parts = [part("schools", 9), part("pupils", 5), part("exams", 2)]
    labels = label_topics({1: parts, 2: parts}, taken=["Pupil and school"])
    assert labels == {1: "Schools and exams", 2: "Schools"}


def test_a_theme_is_not_named_after_one_of_its_topics():
    table = np.array([[1, 0, 0, 0, 0], [0, 0, 0, 0.9, 0.8], [0, 0, 0, 1, 1]])
    spans = Spans(["Australia", "sports", "Ireland"], table, np.array([[True], [True], [False]]))
    firsts = ["Sydney", "Wuhan", "Brazil", "rugby", "racing"]
    labels = label_themes(np.array([0, 0, 0, 1, 1]), np.ones(5), spans, firsts)
    assert labels == ["Australia, Wuhan and Brazil", "Sports"]


def test_phrases_tell_nouns_and_join_plurals():
    texts = ["They took the scientific advice, and the forms were lost with the form."] * 3
    words = ["scientific", "advice", "forms", "form"]
    vocabulary = SimpleNamespace(word_keys=tokenize(words).keys, spellings=words)
    phrases = Phrases(texts, vocabulary, np.empty(0, np.uint64))
    nouns = {phrases.spelling(at) for at in np.flatnonzero(phrases.as_noun)}
    assert nouns == {"scientific advice", "forms"}
