"""Random sequences of commands leave what a plain model of them says."""

import tempfile
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import topicwalk
from topicwalk.errors import InputError
from topicwalk.sample import NEWS

ARTICLES = pd.read_json(NEWS, lines=True)[["title", "text"]].to_dict("records")
STORED = "MATCH (d:Document {corpus: 'mine'}) RETURN d {.*, .title, .rating} AS d"
picks = st.lists(st.integers(0, 99), min_size=1, max_size=3, unique=True)


class Corpus(RuleBasedStateMachine):
    """`rows` holds what should be stored, and `read` the rows that should have results."""

    @initialize(has_ids=st.booleans())
    def start(self, has_ids):
        self.has_ids, self.unused, self.corrections = has_ids, iter(ARTICLES * 2), set()
        self.folder = tempfile.TemporaryDirectory()
        self.table = Path(self.folder.name) / "names.csv"
        self.table.write_text("entity,names\nGadget,devices\nNASA,space agency\n")
        self.begin()
        self.fit(3)

    def begin(self):
        self.rows, self.read, self.topics = {}, set(), None
        self.is_outdated = False
        self.load_whole(6)

    def teardown(self):
        topicwalk.remove("mine")
        for kind in list(self.corrections):
            self.correct(kind)
        self.folder.cleanup()

    def frame(self, keys, columns=("title", "text", "rating")):
        frame = pd.DataFrame([self.rows[key] for key in keys], keys)[list(columns)]
        return frame.assign(id=keys) if self.has_ids else frame

    def known(self, numbers):
        return sorted({number % len(self.rows) for number in numbers})

    def add(self, count):
        keys = list(range(len(self.rows), len(self.rows) + count))
        self.rows |= {key: next(self.unused) | {"rating": None} for key in keys}
        return keys

    @rule(count=st.integers(0, 2))
    def load_whole(self, count):
        self.add(count)
        loaded = topicwalk.load_documents(self.frame(list(self.rows)[::-1]), "mine")
        assert loaded[["added", "changed"]].values.tolist() == [[count, 0]]

    @rule(numbers=picks, rating=st.integers(1, 5), given=st.sampled_from(["title", "text", None]))
    def load_ratings(self, numbers, rating, given):
        for key in (keys := self.known(numbers)):
            self.rows[key]["rating"] = rating
        columns = filter(None, [given, "rating"])
        frame = self.frame(keys, columns) if self.has_ids else self.frame(list(self.rows))
        assert topicwalk.load_documents(frame, "mine").added[0] == 0

    @rule(numbers=picks)
    def load_edits(self, numbers):
        for key in (keys := self.known(numbers)):
            self.rows[key]["text"] += " The space agency sells devices."
        topicwalk.load_documents(self.frame(keys if self.has_ids else list(self.rows)), "mine")
        self.read -= set(keys)

    @precondition(lambda self: self.has_ids)
    @rule(numbers=picks, overwrite=st.booleans())
    def load_strangers(self, numbers, overwrite):
        strangers = {key: next(self.unused) for key in self.known(numbers)}
        frame = pd.DataFrame(strangers.values()).assign(id=list(strangers))
        if not overwrite:
            with pytest.raises(InputError, match="--overwrite"):
                topicwalk.load_documents(frame, "mine")
            return
        topicwalk.load_documents(frame, "mine", overwrite=True)
        self.rows |= {key: row | {"rating": None} for key, row in strangers.items()}
        self.read -= strangers.keys()

    @rule(topics=st.sampled_from([None, 2, 3]))
    def fit(self, topics):
        self.topics = topics or self.topics or 2
        chosen = None if topics is None and topicwalk.status("mine").fitted[0] else self.topics
        assert len(topicwalk.fit("mine", topics=chosen, sweeps=2)) == self.topics
        self.read, self.is_outdated = set(self.rows), False

    @precondition(lambda self: self.topics and self.has_ids)
    @rule()
    def infer_and_save(self):
        keys = self.add(1)
        assert topicwalk.infer(self.frame(keys), "mine", save=True).index.tolist() == keys
        self.read.update(keys)

    @precondition(lambda self: self.topics)
    @rule()
    def work(self):
        topicwalk.worker("mine", once=True)
        self.read = set(self.rows)

    @rule(kind=st.sampled_from(["block", "entities"]))
    def correct(self, kind):
        undo = kind in self.corrections
        if kind == "block":
            topicwalk.block("Apple", "Apple Inc.", undo=undo)
        else:
            topicwalk.load_entities(self.table, undo=undo)
        self.corrections ^= {kind}
        self.is_outdated = True

    @rule()
    def remove(self):
        topicwalk.remove("mine")
        assert topicwalk.query("MATCH (n {corpus: 'mine'}) RETURN n").empty
        self.begin()

    @invariant()
    def holds_the_rows(self):
        stored = [(d["title"], d["text"], d["rating"]) for d in topicwalk.query(STORED).d]
        assert sorted(stored) == sorted(tuple(row.values()) for row in self.rows.values())

    @invariant()
    def has_the_results_of_its_texts(self):
        frame, read = self.frame(list(self.rows)), sorted(self.read)
        stored = topicwalk.documents("mine", of=frame)
        assert stored.index[stored.evidence.notna()].tolist() == read
        counts = [0, len(read)] if self.is_outdated else [len(read), 0]
        assert topicwalk.status("mine")[["done", "outdated"]].values.tolist() == [counts]
        if read and not self.is_outdated:
            results = ["topics", "key_entities", "mentions"]
            assert stored.loc[read, results].equals(
                topicwalk.infer(frame.loc[read], "mine")[results]
            )


def test_random_sequences_agree_with_a_plain_model(base):
    limits = settings(
        max_examples=12,
        stateful_step_count=12,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Corpus, settings=limits)
