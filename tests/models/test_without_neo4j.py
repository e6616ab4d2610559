"""The models run on any `Knowledge`, here one of four made-up entities."""

import numpy as np

from topicwalk.models.knowledge import Entities, Lexicon, Names
from topicwalk.models.lgsa.fitting import (
    Options,
    count_vocabulary,
    make_plan,
    read_corpus,
    sample_model,
)
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.lgsa.taxonomy import Filing, View
from topicwalk.models.linking.name_words import count_name_words
from topicwalk.numeric.teams import Alone
from topicwalk.text.bags import unpack
from topicwalk.text.documents import Document
from topicwalk.text.names import add_names, name_keys, new_index
from topicwalk.text.words import word_keys

TITLES = ["Alpha Rovers", "Beta Rangers", "Delta Probe", "Gamma Lander"]
TEXTS = [
    "The match ended when Alpha Rovers beat Beta Rangers with a late goal.",
    "A rocket took Delta Probe and Gamma Lander into orbit around the planet.",
]


class Tiny:
    name_words = count_name_words([])
    blocked = frozenset()
    lexicon = Lexicon(
        add_names(new_index(0), TITLES), word_keys(["the"]), *np.ones((3, 1), np.int32), np.array(2)
    )

    def names(self, keys):
        title_of = dict(zip(name_keys(TITLES).tolist(), TITLES, strict=True))
        ones, zeros = np.ones(len(keys), np.float32), np.zeros(len(keys), np.float32)
        given = {
            "keys": keys,
            "offsets": np.arange(len(keys) + 1),
            "titles": np.array([title_of[key] for key in keys.tolist()], object),
            "is_title": ones > 0,
            "users_cases": zeros.astype(np.uint8),
            **dict.fromkeys(["capital", "counts", "proper"], ones),
        }
        blank = {name: zeros > 0 if name.startswith("is_") else zeros for name in Names._fields}
        return Names(**blank | given)

    def entities(self, titles):
        ones, no_pages = np.ones(len(titles), np.float32), unpack([b""] * len(titles))
        return Entities(
            list(titles), ones.astype(np.int8) * 3, ones, ones, ones, no_pages, no_pages
        )


def test_a_fit_needs_only_the_protocol(tmp_path):
    documents = [Document(str(number), None, text) for number, text in enumerate(TEXTS * 5)]
    shards = Alone(Shard(Tiny(), documents, tmp_path))
    habits, _ = read_corpus(shards, np.arange(10), paper=False)
    flat = View(["Everything"], [0], [(0, entity) for entity in range(1, 5)], Filing([[]] * 4, {}))
    options = Options(topics=2, sweeps=8)
    plan = make_plan(Tiny(), shards, count_vocabulary(shards), flat, options)
    [results] = shards.each(Shard.annotate, sample_model(shards, habits, plan, options))
    assert set(results[1].key_entities) == {"Delta Probe", "Gamma Lander"}
    assert [result.topics[0] for result in results] in ([1, 2] * 5, [2, 1] * 5)
