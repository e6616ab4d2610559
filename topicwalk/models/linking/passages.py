"""Passages that repeat across documents, such as footers and signatures, and are no evidence."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.keys import positions, scramble
from topicwalk.numeric.ragged import offsets_of, rows_of
from topicwalk.text.tokens import CAPITAL, HAS_DIGIT, STARTS_SENTENCE, Tokens
from topicwalk.text.words import calendar_words

_LEAST_TOKENS = 3  # of a passage
_LEAST_DOCUMENTS = 3
_MANY_DOCUMENTS = 30  # Fewer may be copies of one story, which the passage then mostly makes up.
_MOST_OF_A_DOCUMENT = 0.7
_MOST_OF_A_CORPUS = 0.4  # for passages that do not come in runs
_STORY_TOKENS = 200
_OPENING, _LEAST_FORMULAS, _ARTICLE_SENTENCES = 2, 10, 10  # tokens, uses, sentences
_IN_PLACE = 0.8  # of an opening's uses
_GREETING, _NOTE = 1, 2  # One of these is added to the key of an opening.


class Sentences(NamedTuple):
    """Document i has the sentences in offsets[i]:offsets[i + 1]."""

    offsets: Array
    keys: Array  # uint64; numbers and dates do not count
    openings: Array  # uint64, of their first words
    lengths: Array  # in tokens
    is_plain: Array  # its opening has no name


def find_sentences(tokens: Tokens, is_name: Array | None = None) -> Sentences:
    """Hash the sentences. `is_name` marks the tokens that are names even without a capital."""
    firsts = np.flatnonzero(tokens.flags & STARTS_SENTENCE)
    bounds = np.append(firsts, len(tokens.keys))
    is_variable = (tokens.flags & HAS_DIGIT > 0) | (positions(calendar_words(), tokens.keys) >= 0)
    lengths = np.diff(bounds).astype(np.int32)
    keys = _hash_runs(firsts, lengths, tokens.keys, is_variable)
    openings = _hash_runs(firsts, np.minimum(lengths, _OPENING), tokens.keys, is_variable)
    is_plain = np.append(tokens.flags, 0)[firsts + 1] & CAPITAL == 0
    if is_name is not None:
        is_plain &= ~is_name[firsts]
    return Sentences(np.searchsorted(firsts, tokens.offsets), keys, openings, lengths, is_plain)


def join_sentences(parts: Sequence[Sentences]) -> Sentences:
    sizes = np.concatenate([np.diff(part.offsets) for part in parts])
    _, *columns = zip(*parts, strict=True)
    return Sentences(offsets_of(sizes), *map(np.concatenate, columns))


def without_passages(tokens: Tokens, passages: Array) -> Tokens:
    """Drop the tokens of these passages, except from a document that has little else."""
    if not len(passages):
        return tokens
    sentences = find_sentences(tokens)
    documents = rows_of(sentences.offsets)
    repeats = positions(passages, sentences.keys) >= 0
    at_start, at_end = _at_the_ends(sentences.offsets)
    repeats |= at_end & (positions(passages, sentences.openings + _NOTE) >= 0)
    dropped = np.bincount(documents, sentences.lengths * repeats, len(tokens.offsets) - 1)
    left = np.diff(tokens.offsets) - dropped
    is_the_story = (left < _LEAST_TOKENS) | ((dropped > _STORY_TOKENS) & (10 * left < dropped))
    kept = ~np.repeat(repeats & ~is_the_story[documents], sentences.lengths)
    greets = at_start & (positions(passages, sentences.openings + _GREETING) >= 0)
    firsts = offsets_of(sentences.lengths)[:-1][greets & (sentences.lengths > _OPENING)]
    kept[firsts[:, None] + np.arange(_OPENING)] = False
    flags = tokens.flags.copy()
    flags[firsts + _OPENING] |= STARTS_SENTENCE
    return tokens._replace(flags=flags).only(kept)


def learn_passages(sentences: Sentences) -> Array:
    """The sorted keys of a corpus's boilerplate."""
    table = _distinct_documents(sentences)
    return np.unique(np.concatenate([_formulas(sentences, table.index), _attached(table)]))


def _formulas(sentences: Sentences, rows: pd.Index) -> Array:
    """The openings that belong to the ends of articles, whatever follows them.

    "This article was amended..." starts a closing note. "Top story: ..." is a greeting.
    """
    opening_of, openings = pd.factorize(sentences.openings[rows])
    at_start, at_end = _at_the_ends(sentences.offsets)
    sizes = np.diff(sentences.offsets)
    is_article = np.repeat(sizes >= _ARTICLE_SENTENCES, sizes)
    found = []
    for kind, is_there in ((_GREETING, at_start & sentences.is_plain), (_NOTE, at_end)):
        there = np.bincount(opening_of, (is_there & is_article)[rows])
        is_formula = (there >= _LEAST_FORMULAS) & (there > _IN_PLACE * np.bincount(opening_of))
        found.append(openings[is_formula] + np.uint64(kind))
    return np.concatenate(found)


def _at_the_ends(offsets: Array) -> tuple[Array, Array]:
    """Which sentences open an article after its title, and which close one."""
    documents = rows_of(offsets)
    before = np.arange(len(documents)) - offsets[documents]
    after = np.diff(offsets)[documents] - 1 - before
    return (before > 0) & (before < 3), (before >= 3) & (after < 6)


def _attached(table: pd.DataFrame) -> Array:
    """The keys of the sentences that come attached to documents with a subject of their own.

    A sentence that just happens to recur, or a story that was copied, is no such passage.
    """
    table = table.assign(uses=table.groupby("key")["document"].transform("nunique"))
    by_document = table.groupby("document")
    table["before"] = by_document["key"].shift(1, fill_value=0)
    table["after"] = by_document["key"].shift(-1, fill_value=0)
    table["size"] = by_document["length"].transform("sum")
    table["rarest"] = by_document["uses"].transform("min")
    repeated = table[(table["uses"] >= _LEAST_DOCUMENTS) & (table["length"] >= _LEAST_TOKENS)]
    repeated = repeated.sort_values(["document", "uses"], ascending=[True, False])
    # How much of its document is taken up by sentences that are about as common as this one.
    taken = repeated.groupby("document")["length"].cumsum()
    share = (
        taken.groupby([repeated["document"], repeated["uses"]]).transform("max") / repeated["size"]
    )
    passages = (
        repeated.assign(
            share=share, has_own_part=_LEAST_DOCUMENTS * repeated["rarest"] <= repeated["uses"]
        )
        .groupby("key")
        .agg(
            uses=("uses", "first"),
            tokens=("length", "sum"),
            share=("share", "median"),
            has_own_part=("has_own_part", "mean"),
        )
    )
    in_run = (
        pd.concat([_commonest(repeated, neighbour) for neighbour in ("before", "after")], axis=1)
        .max(axis=1)
        .reindex(passages.index)
        .fillna(0)
        >= 0.9 * passages["uses"]
    )
    is_attached = (passages["share"] < _MOST_OF_A_DOCUMENT) | (passages["uses"] >= _MANY_DOCUMENTS)
    alone = is_attached & ~in_run & (passages["has_own_part"] >= 0.5)
    if passages["tokens"][alone].sum() > _MOST_OF_A_CORPUS * table["length"].sum():
        alone &= passages["uses"] > table["document"].nunique() / 2
    keys: Array = passages.index[alone | (is_attached & in_run)].to_numpy(np.uint64)
    return keys


def _distinct_documents(sentences: Sentences) -> pd.DataFrame:
    """A row for each sentence, less those of documents that repeat another."""
    table = pd.DataFrame(
        {
            "document": rows_of(sentences.offsets),
            "key": sentences.keys,
            "length": sentences.lengths,
        }
    )
    wholes = table.groupby("document")["key"].sum()
    return table[table["document"].isin(wholes.index[~wholes.duplicated()])]


def _commonest(repeated: pd.DataFrame, neighbour: str) -> "pd.Series[int]":
    """For each passage, how often its most faithful neighbour stands on that side of it."""
    beside = repeated[repeated[neighbour] != 0]
    return beside.groupby(["key", neighbour]).size().groupby("key").max()


@kernel
def _hash_runs(firsts: Array, lengths: Array, keys: Array, is_variable: Array) -> Array:
    hashes = np.ones(len(firsts), np.uint64)
    for run in range(len(firsts)):
        for at in range(firsts[run], firsts[run] + lengths[run]):
            if not is_variable[at]:
                hashes[run] = scramble(hashes[run] + keys[at])
    return hashes
