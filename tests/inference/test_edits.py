"""An edit changes the model itself, and leaves the other topics alone."""

import subprocess
import sys

import pandas as pd
import pytest

import topicwalk
from topicwalk.errors import InputError, NotFoundError
from topicwalk.store import history

KILLED_IN_THE_COMMIT = """
import os, topicwalk
from topicwalk.store import publishing

publishing.clear_results = lambda *arguments, **options: os._exit(9)
topicwalk.merge_topics(1, 2)
"""
SPACE = "NASA sent a spacecraft into orbit around Mars."


def main_topics():
    documents = topicwalk.documents("news").set_index("id")
    return documents.topics.map(lambda own: own[0]["topic"])


def labels():
    return topicwalk.topics(corpus="news").set_index("topic").label.to_dict()


def topic_of(text):
    return topicwalk.infer(text, "news").topics[0][0]["topic"]


def shown():
    frames = topicwalk.topics(corpus="news"), topicwalk.themes("news"), topicwalk.documents("news")
    return [frame.to_dict("records") for frame in frames]


def test_a_merge_reaches_every_view(fitted):
    before, names, gone = main_topics(), labels(), topic_of(SPACE)
    first = next(number for number in names if number != gone)
    assert topicwalk.merge_topics(first, gone).topic.tolist() == [first]
    assert main_topics().to_dict() == before.replace(gone, first).to_dict()
    others = names.keys() - {first, gone}
    assert {n: labels()[n] for n in others} == {n: names[n] for n in others}
    assert topic_of(SPACE) == first
    topicwalk.load_documents(pd.DataFrame({"id": ["late"], "text": SPACE}), "news")
    topicwalk.worker(once=True)
    assert main_topics()["late"] == first
    left = names.keys() - {gone}
    assert set(topicwalk.trends("section").topic) == left
    assert {topic["topic"] for own in topicwalk.themes().topics for topic in own} == left
    linked = "MATCH (:Document)-[:HAS_TOPIC]->(t:Topic)-[:PART_OF]->() RETURN collect(t.number)"
    assert set(fitted.value(linked)) == left


def test_a_split_parts_what_was_merged(fitted):
    before = main_topics()
    topicwalk.merge_topics([1, 2])
    assert topicwalk.split_topic(1).topic.tolist() == [1, 7]  # 2 is not used again.
    after = main_topics()
    assert (after == 1).sum() >= (after == 7).sum()
    assert after[before > 2].equals(before[before > 2])
    assert after[before == 1].mode()[0] != after[before == 2].mode()[0]


def test_a_dropped_topics_documents_go_to_others(fitted):
    before, names = main_topics(), labels()
    topicwalk.drop_topic(3)
    after = main_topics()
    assert labels() == {number: label for number, label in names.items() if number != 3}
    assert after[before != 3].equals(before[before != 3])
    assert set(after[before == 3]) <= labels().keys()


@pytest.mark.parametrize("about", ["astronaut", "Neil Armstrong, Yuri Gagarin", "Astronauts"])
def test_a_topic_is_added_by_words_entities_or_a_category(fitted, about):
    before, space = main_topics(), topic_of(SPACE)
    [added] = topicwalk.add_topic("People in space", about).itertuples()
    assert (added.topic, added.label) == (7, "People in space")
    moved = main_topics() != before
    assert set(before[moved]) == {space}
    assert set(main_topics()[moved]) == {7}
    assert topic_of("The astronaut Neil Armstrong walked on the Moon.") == 7
    assert topic_of("Jupiter and Saturn are planets that orbit the Sun.") == space


def test_undo_goes_back_edit_by_edit(fitted, monkeypatch):
    monkeypatch.setattr(history, "MOST_STEPS", 2)
    topicwalk.rename_topic(4, "Mine")
    topicwalk.drop_topic(6)
    states = [shown()]
    topicwalk.merge_topics(1, 4)
    assert labels()[1] == "Mine"
    states.append(shown())
    topicwalk.split_topic(2)
    for state in reversed(states):
        topicwalk.undo_edit()
        assert shown() == state
    with pytest.raises(NotFoundError, match="no edit to undo"):
        topicwalk.undo_edit()
    assert not fitted.read("MATCH (n:TwArrays|TwChunk) WHERE n.name CONTAINS 'undo' RETURN n")


def test_a_killed_edit_changes_nothing_and_can_be_repeated(fitted, snapshot):
    before = shown()
    topicwalk.merge_topics(1, 2)
    expected = snapshot(fitted)
    topicwalk.undo_edit()
    assert subprocess.run([sys.executable, "-c", KILLED_IN_THE_COMMIT]).returncode == 9
    assert shown() == before
    topicwalk.merge_topics(1, 2)
    assert snapshot(fitted) == expected


def test_impossible_edits_are_refused(fitted, snapshot):
    before = snapshot(fitted)
    for edit, arguments, message in [
        (topicwalk.merge_topics, (1, 1), "different topics"),
        (topicwalk.merge_topics, (1, 9), "no topic 9"),
        (topicwalk.split_topic, (1, 40), "too few for 40 parts"),
        (topicwalk.drop_topic, (0,), "no topic 0"),
        (topicwalk.add_topic, ("Knitting",), "No document"),
        (topicwalk.add_topic, (labels()[1].upper(), "Mars"), "already"),
    ]:
        with pytest.raises((InputError, NotFoundError), match=message):
            edit(*arguments)
    assert snapshot(fitted) == before


def test_an_edit_reads_changed_texts_anew(fitted, news):
    topicwalk.load_documents(news.head(1).assign(title="Mars", text=SPACE), "news", overwrite=True)
    topicwalk.drop_topic(next(number for number in labels() if number != topic_of(SPACE)))
    assert main_topics()["n01"] == topic_of(SPACE)
