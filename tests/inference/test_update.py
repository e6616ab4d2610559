"""`fit --update` keeps what users know of a model, and takes in what is new."""

import pandas as pd
import pytest

import topicwalk
from topicwalk.errors import InputError
from topicwalk.sample import NEWS

ALL = pd.read_json(NEWS, lines=True)


def main_topics(corpus):
    documents = topicwalk.documents(corpus).set_index("id")
    return documents.topics.map(lambda own: own[0]["topic"])


def test_a_new_story_becomes_a_new_topic(fitted, capsys):
    is_football = ALL.section == "football"
    topicwalk.load_documents(ALL[~is_football], "growing")
    old, before = topicwalk.fit("growing", topics=5), main_topics("growing")
    topicwalk.load_documents(ALL[is_football], "growing")
    new = topicwalk.fit("growing", update=True)
    after = main_topics("growing")
    assert new.label[:5].tolist() == old.label.tolist()
    assert after[before.index].equals(before)
    assert set(after[ALL.id[is_football]]) == set(new.topic[new.change == "born"]) <= {6, 7}
    assert f"Born: 6 {new.label[5]}" in capsys.readouterr().err


def test_edits_and_names_stay_while_corrections_and_stop_words_apply(fitted):
    topicwalk.merge_topics(1, 2)
    topicwalk.rename_topic(3, "Mine")
    old, before = topicwalk.topics(), main_topics("news")
    word = old.words[0][0]
    topicwalk.block("Apple", "Apple Inc.")
    new = topicwalk.fit(update=True, stop_words=[word])
    mentions = [m for own in topicwalk.documents().mentions for m in own if m["text"] == "Apple"]
    topicwalk.block("Apple", "Apple Inc.", undo=True)
    assert new[["topic", "label"]].equals(old[["topic", "label"]])
    assert new.change.isna().all()
    assert (main_topics("news") == before).mean() >= 0.93
    assert all(word not in words for words in new.words)
    assert all(mention["entity"] != "Apple Inc." for mention in mentions)


def test_an_update_cannot_choose_the_number_of_topics(fitted):
    with pytest.raises(InputError, match="Leave out --topics"):
        topicwalk.fit(update=True, topics=9)
