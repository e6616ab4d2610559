"""A topic's label says what its documents are about."""

import pandas as pd

import topicwalk
from topicwalk import sample
from topicwalk.text.forms import stems

# For each section of the sample, words that an editor could name it by.
SUBJECTS = {
    "technology": "technology computer computing software internet microsoft apple",
    "football": "football league club",
    "space": "space spaceflight spacecraft astronomy orbit planet nasa moon",
    "economy": "economy economics bank inflation finance interest",
    "wildlife": "wildlife animal species bird mammal conservation",
    "food": "food farming agriculture crop fruit",
}


def test_each_label_names_its_own_section_and_no_other(fitted):
    news = pd.read_json(sample.NEWS, lines=True)
    labels = topicwalk.documents(of=news).topics.str[0].str["label"]
    for section, label in labels.groupby(news.section).agg(lambda given: given.mode()[0]).items():
        named = {name for name, words in SUBJECTS.items() if stems(words) & stems(label)}
        assert named == {section}, label
