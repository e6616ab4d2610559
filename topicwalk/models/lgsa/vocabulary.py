"""Number a corpus's words, entities and pairs, and put batches of evidence into those numbers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from topicwalk.models.lgsa.inputs import Corpus
from topicwalk.models.linking.evidence import Evidence
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import pair_keys, positions, short_keys, upper_half
from topicwalk.numeric.ragged import Rows, count_table, offsets_of, rows_of

_SHORT = 25, 60  # words a text, in a tiny corpus and in one of 180 texts or more
_MOST_WORDS = 200_000
_LEAST_UNLISTED = 50  # Fewer documents show nothing of a language.
_FUNCTION_WORD_SHARE = 0.008  # of the documents, times the square of a word's letters


class Census(NamedTuple):
    """What some documents contain. Tables of several batches add up."""

    documents: int
    unlisted: int  # of those, in languages whose stop words are not known
    words: pd.DataFrame  # by key: count, documents, unlisted ones, stopped uses, spelling
    entities: pd.DataFrame  # by title: count, documents
    pairs: pd.DataFrame  # by title and name: share


@dataclass(frozen=True)
class Vocabulary:
    word_keys: Array
    spellings: list[str]
    word_counts: Array
    titles: list[str]
    entity_counts: Array
    pair_keys: Array  # sorted: an entity's number in the upper half, a name's key in the lower
    pair_shares: Array

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {title: number for number, title in enumerate(self.titles)}

    @cached_property
    def pair_entities(self) -> Array:
        return upper_half(self.pair_keys)

    def entity_numbers(self, titles: Sequence[str]) -> Array:
        return np.array([self._numbers.get(title, -1) for title in titles], np.int64)

    def words_of(self, evidence: Evidence) -> tuple[Array, Array]:
        """Each document's known words: offsets and numbers."""
        words = positions(self.word_keys, evidence.word_keys)[evidence.words]
        return offsets_of(words >= 0)[evidence.word_offsets], words[words >= 0]

    def pairs_of(self, evidence: Evidence) -> Array:
        """Each candidate's pair, or -1."""
        candidates = evidence.candidates
        keys = pair_keys(
            self.entity_numbers(evidence.titles)[candidates.entities], candidates.names
        )
        pairs = np.searchsorted(self.pair_keys, keys)
        return np.where(np.append(self.pair_keys, -1)[pairs] == keys, pairs, -1).astype(np.int32)

    def encode(self, batches: Iterable[Evidence]) -> Corpus:
        """Put evidence into these numbers, leaving out what is too rare to be modelled."""
        columns = [bytearray() for _ in range(5)]  # These grow in place; joining would copy all.
        for evidence in batches:
            word_offsets, words = self.words_of(evidence)
            pairs = self.pairs_of(evidence)
            sizes = np.diff(offsets_of(pairs >= 0)[evidence.candidates.offsets])
            mentions = np.diff(offsets_of(sizes > 0)[evidence.mentions.offsets])
            parts = (np.diff(word_offsets), words, mentions, sizes[sizes > 0], pairs[pairs >= 0])
            for column, part in zip(columns, parts, strict=True):
                column += part.astype(np.int32).tobytes()
        lengths, words, mentions, sizes, pairs = (np.frombuffer(part, np.int32) for part in columns)
        return Corpus(offsets_of(lengths), words, offsets_of(mentions), offsets_of(sizes), pairs)

    def terms(self, corpus: Corpus) -> sparse.csr_array:
        """Documents by words and then entities: counts."""
        entities = self.pair_entities[corpus.candidates[corpus.candidate_offsets[:-1]]]
        tables = [
            count_table(corpus.word_offsets, corpus.words, len(self.word_keys)),
            count_table(corpus.mention_offsets, entities, len(self.titles)),
        ]
        return sparse.hstack(tables, format="csr")

    def pages(self, bags: Rows) -> Rows:
        """pζ of the entities whose pages have these words, over the known words."""
        words = positions(short_keys(self.word_keys), bags.columns)
        rows, counts = rows_of(bags.offsets)[words >= 0], bags.values[words >= 0]
        shares = (counts / np.bincount(rows, counts)[rows]).astype(np.float32)
        return Rows(offsets_of(words >= 0)[bags.offsets], words[words >= 0], shares)


def take_census(evidence: Evidence) -> Census:
    candidates = evidence.candidates
    words = _tally(evidence.word_offsets, evidence.words, evidence.word_keys)
    words["stopped"] = evidence.stopped
    words["spelling"] = pd.Series(evidence.spellings, words.index).where(words["count"] > 0)
    unlisted = evidence.without(~evidence.is_unlisted) if evidence.is_unlisted.any() else None
    words["unlisted"] = (
        _tally(unlisted.word_offsets, unlisted.words, evidence.word_keys)["documents"]
        if unlisted
        else 0
    )
    is_filled = np.diff(evidence.word_offsets) > 0
    titles = np.array(evidence.titles, object)
    entities = _tally(candidates.offsets[evidence.mentions.offsets], candidates.entities, titles)
    _, firsts = np.unique(pair_keys(candidates.entities, candidates.names), return_index=True)
    pairs = pd.DataFrame(
        {"share": candidates.shares[firsts]},
        index=[titles[candidates.entities[firsts]], candidates.names[firsts]],
    )
    return Census(
        int(is_filled.sum()),
        int((is_filled & evidence.is_unlisted).sum()),
        words[words["count"] + words["stopped"] > 0],
        entities[entities["count"] > 0],
        pairs,
    )


def add_censuses(parts: Sequence[Census]) -> Census:
    sizes, unlisted, words, entities, pairs = zip(*parts, strict=True)
    totals = {"count": "sum", "documents": "sum"}
    return Census(
        sum(sizes),
        sum(unlisted),
        pd.concat(words)
        .groupby(level=0)
        .agg(totals | {"unlisted": "sum", "stopped": "sum", "spelling": "last"}),
        pd.concat(entities).groupby(level=0).agg(totals),
        pd.concat(pairs).groupby(level=[0, 1]).first(),
    )


def are_short(words: int, documents: int) -> bool:
    """Whether texts have too few words, stop words apart, to find topics by those alone."""
    return bool(words <= np.clip(documents / 3, *_SHORT) * documents)


def choose_vocabulary(census: Census, stop_words: Array) -> Vocabulary:
    """Number the words and entities, less those that many long texts have in one or two."""
    words = census.words[~census.words.index.isin(stop_words) & ~_is_function_word(census)]
    size = 0 if are_short(census.words["count"].sum(), census.documents) else census.documents
    words = words[words["documents"] > min(size // 250, 2)]
    words = words.sort_values("count", ascending=False, kind="stable").head(_MOST_WORDS)
    entities = census.entities[census.entities["documents"] > min(size // 1000, 1)]
    numbers = entities.index.get_indexer(census.pairs.index.get_level_values(0)).astype(np.int64)
    keys = pair_keys(numbers, census.pairs.index.get_level_values(1).to_numpy(np.int64))
    return Vocabulary(
        word_keys=words.index.to_numpy(np.uint64),
        spellings=words["spelling"].tolist(),
        word_counts=words["count"].to_numpy(),
        titles=entities.index.tolist(),
        entity_counts=entities["count"].to_numpy(),
        pair_keys=keys[numbers >= 0],
        pair_shares=census.pairs["share"].to_numpy()[numbers >= 0],
    )


def _is_function_word(census: Census) -> "pd.Series[bool]":
    """What is mostly another language's stop word, or behaves like one where no list is known.

    Such words are widespread for their length, and evenly spread: a subject comes in bursts.
    """
    words = census.words
    share = words["unlisted"] / max(census.unlisted, _LEAST_UNLISTED)
    letters = words["spelling"].str.len().clip(lower=3)
    share *= 2 * words["unlisted"] > words["documents"]
    by_chance = -np.log1p(-share.clip(upper=0.99)) * census.unlisted  # Poisson's uses
    bursts = words["count"] / by_chance.clip(lower=1)
    is_short = (share > _FUNCTION_WORD_SHARE * letters**2) & ((bursts < 1.8) | (letters == 3))
    is_even = (share > 0.12) & (bursts < 1.35)
    found: pd.Series[bool] = (words["stopped"] > words["count"]) | is_short | is_even
    return found


def _tally(offsets: Array, items: Array, index: Array) -> pd.DataFrame:
    table = count_table(offsets, items, len(index))
    counts = np.bincount(items, minlength=len(index))
    documents = np.bincount(table.indices, minlength=len(index))
    return pd.DataFrame({"count": counts, "documents": documents}, index=index)
