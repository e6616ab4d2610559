from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from topicwalk.explore.drawing import draw_titled
from topicwalk.explore.trees import FULL, Size, grow_tree
from topicwalk.models.naming.phrases import Phrases
from topicwalk.text.words import word_keys


def topic_of(categories, entities):
    return {
        "topic": 1,
        "label": "<b>&\x00",
        "words": ["a"],
        "categories": [{"category": c, "weight": 0.5, "parent": p} for c, p in categories.items()],
        "entities": [
            {"entity": e, "weight": 1 / (rank + 2), "parent": p}
            for rank, (e, p) in enumerate(entities.items())
        ],
    }


def shape(node):
    name = "~" * node.skips + node.title
    return name if node.is_entity else {name: [shape(child) for child in node.children]}


SPORT = topic_of(
    {"Root": None, "Culture": "Root", "Sport": "Culture", "Clubs": "Sport", "Cities": "Root"},
    {"Ajax": "Clubs", "Leeds": "Cities", "Celtic": "Clubs", "York": "Cities"},
)


def test_a_chain_of_single_children_becomes_one_skipping_link():
    assert shape(grow_tree(SPORT, FULL)) == {
        "Root": [{"~Clubs": ["Ajax", "Celtic"]}, {"Cities": ["Leeds", "York"]}]
    }


@pytest.mark.parametrize("categories", [1, 2])
def test_a_small_tree_keeps_only_categories_that_group(categories):
    assert shape(grow_tree(SPORT, Size(3, categories))) == {
        "Root": [{"~Clubs": ["Ajax", "Celtic"]}, "~Leeds"]
    }


def test_a_base_without_categories_still_gives_a_tree():
    assert shape(grow_tree(topic_of({}, {"Ajax": "Root"}), FULL)) == {"Root": ["Ajax"]}


@given(st.lists(st.integers(0, 99), max_size=20), st.lists(st.integers(0, 99), min_size=1))
def test_every_entity_hangs_once_under_a_true_ancestor(category_draws, entity_draws):
    parents = {"c0": None} | {f"c{i + 1}": f"c{n % (i + 1)}" for i, n in enumerate(category_draws)}
    entities = {f"e{i}": f"c{n % len(parents)}" for i, n in enumerate(entity_draws)}
    nodes = list(grow_tree(topic_of(parents, entities), Size(10, 3)).walk())
    assert sorted(node.title for node in nodes if node.is_entity) == list(entities)[:10]
    assert sum(not node.is_entity for node in nodes) <= 4
    for node in nodes:
        for child in node.children:
            above = (parents | entities)[child.title]
            assert child.skips == (above != node.title)
            while above != node.title:
                above = parents[above]


def test_the_drawing_dashes_skipped_levels_and_weighs_outlines():
    svg = ElementTree.fromstring(draw_titled(SPORT, grow_tree(SPORT, FULL))._repr_svg_())
    assert {"1. <b>&", "Root", "Clubs", "Ajax"} <= {text.strip() for text in svg.itertext()}
    assert sum("stroke-dasharray" in part.attrib for part in svg.iter()) == 1
    boxes = [part for part in svg.iter() if part.get("stroke") == "#2563b0"]
    ajax, celtic, leeds, _ = (float(box.get("stroke-width")) for box in boxes)
    assert ajax > leeds > celtic


def test_a_topic_without_entities_is_drawn_too():
    topic = topic_of({"Root": None}, {})
    assert "no entities" in draw_titled(topic, grow_tree(topic, FULL)).svg


def test_a_phrase_that_names_a_topic_is_a_noun():
    texts = ["They took the scientific advice, and the encrypted form was lost."] * 3
    phrases = Phrases(texts, word_keys(texts), word_keys([]))
    found = {phrases.spelling(at) for at in phrases.counts.sum(axis=0).nonzero()[0]}
    assert "scientific advice" in found
    assert not found & {"scientific", "encrypted"}
