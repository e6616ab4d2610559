"""Give the names that the base lacks a title and a kind."""

import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.models.linking.casing import ACRONYM, CAPITALISED
from topicwalk.models.linking.name_words import head_tokens
from topicwalk.models.linking.preparing import Prepared, Text
from topicwalk.models.linking.scoring import Features, unit_sums
from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.keys import scramble
from topicwalk.text.kinds import KINDS
from topicwalk.text.roles import Role
from topicwalk.text.tokens import HAS_DIGIT, spellings

NAMESAKE = " (in the texts)"  # ends the title of a new name where an article has the bare one
_MOST_CHARACTERS = 200
_DOUBT_OF_A_WORD = 0.2  # One word says less about its kind than the base's own names suggest.
_PLAIN_FORMS = str.maketrans("_\u200b\ufeff’‐‑", "   '--", "\xad\u200c\u200d\u200e\u200f\u2060")


class Groups(NamedTuple):
    """Each document's distinct names of some sort, with the mentions of each."""

    group_of: Array  # by mention
    first: Array  # by group: the tokens of its best spelling
    last: Array


def looks_like_person(text: Text, first: Array, last: Array) -> Array:
    """Whether a name has the shape of a person's, or a title before it."""
    words = text.words
    is_rare = text.namelike[words[last]] > 0.8
    starts_so = (text.roles[words[first]] & Role.GIVEN > 0) | (
        text.roles_before(first) & Role.TITLE > 0
    )
    both_rare = is_rare & (text.namelike[words[first]] > 0.8) & (text.novelty[words[last]] > 6)
    letters = text.tokens.ends[first] - text.tokens.starts[first]
    has_shape: Array = (last - first <= 3) & ((text.cases[first] != ACRONYM) | (letters == 2))
    has_shape &= (starts_so & (is_rare | (last - first == 1))) | both_rare
    return has_shape


def group_names(text: Text, documents: Array, first: Array, last: Array) -> Groups:
    """Group mentions by document and by the name, first[i] to last[i], that each stands for."""
    group_of, _ = pd.factorize(_hash_names(text.tokens.keys, documents, first, last))
    # A headline or a dateline may have capitals that the name lacks.
    best = np.lexsort((text.cases[last] != CAPITALISED, group_of))
    best = best[np.unique(group_of[best], return_index=True)[1]]
    return Groups(group_of, first[best], last[best])


def titles_of(prepared: Prepared, groups: Groups, taken: Collection[str]) -> list[str]:
    """Each group's name as written. `taken` has the titles of the base's entities."""
    written = spellings(prepared.prose.strings, prepared.text.tokens, groups.first, groups.last)
    tidy = {name: _tidy(name) for name in set(written)}
    return [title + NAMESAKE if (title := tidy[name]) in taken else title for name in written]


def word_counts(prepared: Prepared, groups: Groups) -> list[tuple[Array, Array]]:
    """The keys of names' first words and heads, with the base's names by kind that have them so."""
    text, counts = prepared.text, prepared.name_words
    opening = text.words[groups.first]
    head = text.words[head_tokens(text.roles[text.words], groups.first, groups.last)]
    return [(counts.keys[opening], counts.first[opening]), (counts.keys[head], counts.head[head])]


def kind_features(
    text: Text, groups: Groups, first: Array, last: Array, counts: Sequence[Array]
) -> Features:
    """Measure what a name's words, and the surroundings of its mentions, say about its kind."""
    words, size = text.words, len(groups.first)
    length = groups.last - groups.first + 1
    head = words[head_tokens(text.roles[words], groups.first, groups.last)]
    opening, mentions = words[groups.first], np.bincount(groups.group_of, minlength=size)
    before, after = text.roles_before(first), text.roles_after(last)
    is_lone = (first == last) & (length[groups.group_of] > 1)

    def share(marked: Array) -> Array:
        shares: Array = np.sqrt(np.bincount(groups.group_of, marked > 0, size) / mentions)
        return shares

    features = {
        "bias": np.ones(size),
        "one word": length == 1,
        "two words": length == 2,
        "long": length > 3,
        "acronym": text.cases[groups.first] == ACRONYM,
        "ampersand": text.tokens.starts[groups.last] - text.tokens.ends[groups.last - (length > 1)]
        == 3,
        "digit": text.tokens.flags[groups.last] & HAS_DIGIT > 0,
        "namelike start": text.namelike[opening],
        "namelike head": text.namelike[head],
        "rare head": np.minimum(text.novelty[head], 9) / 9,
        "after a title": share(before & Role.TITLE),
        "after the": share(before & Role.THE),
        "after in": share(before & Role.LOCATIVE),
        "after of": share(before & Role.OF),
        "speaks": share((before | after) & Role.SPEECH),
        "before a title": share(after & Role.TITLE),
        "by its last word": share(is_lone & (words[first] == words[groups.last][groups.group_of]))
        > 0,
        "by its first word": share(is_lone & (words[first] == opening[groups.group_of])) > 0,
    }
    for place, table in zip(("first", "head"), counts, strict=True):
        shares = table / (table.sum(axis=1, keepdims=True) + 1)
        for at, kind in enumerate(KINDS):
            features[f"{place} of {kind}"] = shares[:, at] * (length > 1)
            features[f"lone {place} of {kind}"] = shares[:, at] * (length == 1)
    return features


def kind_chances(features: Features) -> Array:
    """Groups by KINDS."""
    scores = unit_sums(features, "kinds").T
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Array = odds / odds.sum(axis=1, keepdims=True)
    doubt = _DOUBT_OF_A_WORD * features["one word"][:, None]
    chances *= 1 - doubt
    chances[:, KINDS.index("other")] += doubt[:, 0]
    return chances


def likeliest_kinds(chances: Array) -> Array:
    """Indexes into KINDS. In doubt, a name is of no particular kind."""
    return np.where(chances.max(axis=1) > 0.5, chances.argmax(axis=1), 0)


def _tidy(name: str) -> str:
    spaced = " ".join(name.translate(_PLAIN_FORMS).split())
    return unicodedata.normalize("NFKC", spaced[:_MOST_CHARACTERS])


@kernel
def _hash_names(keys: Array, documents: Array, first: Array, last: Array) -> Array:
    hashes = np.empty(len(first), np.uint64)
    for name in range(len(first)):
        key = np.uint64(documents[name])
        for at in range(first[name], last[name] + 1):
            key = scramble(key * np.uint64(31) + keys[at])
        hashes[name] = key
    return hashes
