"""A text's gist: the direction of its words in the space of themes."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from topicwalk.models.concepts.cliques import Cliques, shared_concepts
from topicwalk.models.concepts.tables import UNIT, Themes
from topicwalk.models.concepts.terms import Terms
from topicwalk.numeric.k_means import unit_rows
from topicwalk.numeric.kernels import Array, kernel, vector_kernel
from topicwalk.numeric.keys import lower_half, pair_keys, positions, short_keys
from topicwalk.numeric.ragged import Rows, offsets_of, rows_of
from topicwalk.numeric.threads import in_parallel, thread_count
from topicwalk.text.tokens import Tokens

_PAGES = 0.35  # the weight of the terms' pages, against 1 for the words
_ROUNDS = 2
_PULL = 3.0  # of the corpus, against 1 for a text's own words
_HALF_PULL_TEXTS = 200  # A few texts say little about each other.
_FULL_PULL_WORDS = 30  # A text of more words needs less help, and would only be blurred.


class Words(NamedTuple):
    """Text texts[i] holds the content word keys[numbers[i]]. Each pair stands once."""

    texts: Array  # int64
    numbers: Array  # int64
    keys: Array  # uint32 short keys


def find_words(tokens: Tokens, content: Array) -> Words:
    """List the distinct content words of each text."""
    uses = pair_keys(short_keys(tokens.keys[content]), rows_of(tokens.offsets)[content])
    uses = np.sort(uses.view(np.uint64))
    uses = uses[np.diff(uses, prepend=~uses[:1]) != 0].view(np.int64)
    keys, numbers = np.unique(short_keys(uses), return_inverse=True)
    return Words(lower_half(uses), numbers, keys)


def known_words(themes: Themes, words: Words, texts: int) -> Rows:
    """Each text's words that have a vector, as its row."""
    rows = positions(themes.word_keys, words.keys)[words.numbers]
    owners, rows = words.texts[rows >= 0], rows[rows >= 0]
    offsets = offsets_of(np.bincount(owners, minlength=texts))
    return Rows(offsets, rows[np.argsort(owners, kind="stable")], np.empty(0, np.float32))


def find_gists(themes: Themes, words: Words, terms: Terms, table: Rows, cliques: Cliques) -> Array:
    """Unit vectors, texts by dimensions, from the words and from the pages that terms name.

    Related terms add what they share, which settles their senses: "apple and pear" reads as
    "apple, pear, fruit, fruit".
    """
    vectors = themes.word_vectors
    gists = np.zeros((len(terms.units), vectors.shape[1]), np.float32)
    if not len(vectors):
        return gists
    rows = positions(themes.word_keys, words.keys)[words.numbers]
    _add(gists, words.texts, vectors, rows, np.ones(len(rows), np.float32))

    related = np.flatnonzero(np.diff(cliques.bounds) > 1)
    texts = rows_of(cliques.offsets)[related].astype(np.int64)
    rows = themes.heads[_leading_concepts(table, cliques, related)]
    _add(gists, texts, vectors, rows, clique_shares(cliques)[related])

    texts = rows_of(terms.offsets).astype(np.int64)
    weights = (_PAGES / UNIT / np.sqrt(terms.units[texts])).astype(np.float32)
    _add(unit_rows(gists), texts, vectors, themes.terms[terms.numbers], weights)
    return unit_rows(gists)


def clique_shares(cliques: Cliques) -> Array:
    """How many terms each clique stands for. A term in several cliques is split among them."""
    parts = 1 / np.bincount(cliques.members)[cliques.members]
    return np.bincount(rows_of(cliques.bounds), parts).astype(np.float32)


def adapt_gists(gists: Array, words: Words) -> Array:
    """Move each text towards the others that share its words, rare words counting most.

    So a word that Wikipedia lacks takes its meaning from the corpus.
    """
    texts, numbers, keys = words
    uses = np.bincount(numbers, minlength=len(keys))
    rarity = np.log(len(gists) / uses)
    weights = (rarity / uses)[numbers]
    pull = _PULL * len(gists) / (len(gists) + _HALF_PULL_TEXTS)
    weights *= pull / np.bincount(texts, rarity[numbers]).clip(1e-9)[texts]
    weights *= (_FULL_PULL_WORDS / np.bincount(texts)[texts]).clip(max=1)
    self_weights = np.bincount(texts, weights, len(gists)).astype(np.float32)
    weights, ones = weights.astype(np.float32), np.ones(len(texts), np.float32)
    everyone = np.arange(len(gists))
    adapted = gists
    for _ in range(_ROUNDS):
        contexts = np.zeros((len(keys), gists.shape[1]), np.float32)
        _add(contexts, numbers, adapted, texts, ones)
        previous, adapted = adapted, gists.copy()
        _add(adapted, texts, contexts, numbers, weights)
        _add(adapted, everyone, previous, everyone, -self_weights)  # No text is its own neighbour.
        adapted[np.einsum("ij,ij->i", adapted, adapted) < 1e-8] = 0  # rounding errors alone
        unit_rows(adapted)
    return adapted


def _add(sums: Array, targets: Array, vectors: Array, rows: Array, weights: Array) -> None:
    """Add weighted vectors to their targets' sums. Each thread has a run of the targets."""
    bounds = np.linspace(0, len(sums), thread_count() + 1).astype(np.int64)
    in_parallel(
        lambda run: _add_within(*run, sums, targets, vectors, rows, weights), pairwise(bounds)
    )


@vector_kernel
def _add_within(
    first: int, last: int, sums: Array, targets: Array, vectors: Array, rows: Array, weights: Array
) -> None:
    for at in range(len(rows)):
        if first <= targets[at] < last and rows[at] >= 0:
            total, vector, weight = sums[targets[at]], vectors[rows[at]], weights[at]
            for dimension in range(len(total)):
                total[dimension] += weight * np.float32(vector[dimension])


@kernel
def _leading_concepts(table: Rows, cliques: Cliques, chosen: Array) -> Array:
    leading = np.empty(len(chosen), np.int64)
    for at, k in enumerate(chosen):
        rows = cliques.rows[cliques.members[cliques.bounds[k] : cliques.bounds[k + 1]]]
        concepts, weights = shared_concepts(table, rows, False)
        leading[at] = concepts[weights.argmax()]
    return leading
