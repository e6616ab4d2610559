"""The words that a document's entities emit: the paper's key entities, and predicted words.

`pages` is a batch's entities by words: pζ.
"""

import numpy as np
from scipy import sparse

from topicwalk.models.lgsa.fold_in import Batch, Posterior, fit_theta
from topicwalk.models.lgsa.inputs import Corpus
from topicwalk.numeric.kernels import Array, kernel, vector_kernel
from topicwalk.numeric.ragged import Rows, rows_of
from topicwalk.numeric.threads import over_rows

_SEEN = 0.5


def key_entity_weights(
    model: Posterior, batch: Batch, pages: Rows, theta: Array
) -> sparse.csr_array:
    """θ′: the share of each document's mentions and words that each entity accounts for."""
    corpus, named = batch.corpus, _entity_weights(model, batch, theta)
    inverse = 1 / np.maximum(_chances_besides_topics(model, batch, pages, named, corpus), 1e-30)
    documents = rows_of(named.indptr)
    scale = named.data / _totals(model, batch.rows, pages)[named.indices]
    owned = np.zeros(named.nnz)
    for rows, table, strength in _entity_tables(model, batch, pages):
        arguments = (named.indptr, rows[named.indices], table, corpus, inverse, len(model.psi))
        owned += strength * _collect(*arguments)
    weights = named.data * np.diff(corpus.mention_offsets)[documents] + scale * owned
    weights /= np.bincount(documents, weights)[documents]
    return sparse.csr_array((weights, named.indices, named.indptr), named.shape)


def word_chances(
    model: Posterior, batch: Batch, pages: Rows, unseen: Corpus, walked: Array
) -> Array:
    """The chance of each word in the unseen halves of the batch's documents.

    Half of a document's mentions are unseen too, so half of the entities that own words are
    those that its topics will walk to. `walked` comes from `words_of_walks`.
    """
    shares, documents = model.settings.shares, rows_of(unseen.word_offsets)
    rest = np.empty(0)
    if shares.topic:
        mentioned = _entity_weights(model, batch, None)
        rest = _chances_besides_topics(model, batch, pages, mentioned, batch.corpus) / shares.topic
    theta = fit_theta(model, batch, rest)
    named = key_entity_weights(model, batch, pages, theta)
    chances = _chances_besides_topics(model, batch, pages, named * _SEEN, unseen)
    theta = np.where(theta.any(axis=1, keepdims=True), theta, np.float32(1 / theta.shape[1]))
    chances += shares.topic * _reach(theta, documents, model.psi, unseen.words)
    # Where nothing is mentioned, the background has stood in for all entities.
    to_come = shares.entity * (1 - _SEEN) * (np.diff(named.indptr) > 0)
    chances += to_come[documents] * _reach(theta, documents, walked, unseen.words)
    return chances


def words_of_walks(model: Posterior, pages: Rows) -> Array:
    """Words by topics: the sum of φ · ζ over the model's entities, whose pζ is `pages`."""
    settings, size = model.settings, len(model.psi)
    everyone = np.arange(len(model.phi))
    weights = model.phi / _totals(model, everyone, pages)[:, None]
    counts = model.owned_words.matrix(size)[everyone] + settings.page_strength * pages.matrix(size)
    smoothed = settings.entity_smoothing * np.outer(model.word_frequencies, weights.sum(axis=0))
    walked: Array = (counts.T @ weights + smoothed).astype(np.float32)
    return walked


def _entity_weights(model: Posterior, batch: Batch, theta: Array | None) -> sparse.csr_array:
    """The share of each document's mentions that each entity emitted."""
    corpus = batch.corpus
    mention = rows_of(corpus.candidate_offsets)
    document = rows_of(corpus.mention_offsets)[mention]
    odds = batch.chances.astype(np.float64)
    if theta is not None and len(odds) >= len(corpus.candidate_offsets):
        odds = odds * _reach(theta, document, model.phi, batch.rows[corpus.candidates])
    odds /= np.bincount(mention, odds)[mention] * np.diff(corpus.mention_offsets)[document]
    shape = (len(corpus.word_offsets) - 1, len(batch.rows))
    return sparse.csr_array((odds, (document, corpus.candidates)), shape=shape)


def _chances_besides_topics(
    model: Posterior, batch: Batch, pages: Rows, named: sparse.csr_array, corpus: Corpus
) -> Array:
    settings, documents = model.settings, rows_of(corpus.word_offsets)
    entities = named * (settings.shares.entity / _totals(model, batch.rows, pages))
    # The background stands in for the entities of a document that mentions none.
    plain = settings.shares.background + settings.shares.entity * (np.diff(named.indptr) == 0)
    smoothed = settings.entity_smoothing * entities.sum(axis=1)
    chances: Array = plain[documents] * model.background[corpus.words]
    chances += smoothed[documents] * model.word_frequencies[corpus.words]
    for rows, table, strength in _entity_tables(model, batch, pages):
        mix = Rows.of(entities * strength)
        mix = mix._replace(columns=rows[mix.columns].astype(np.int32))
        over_rows(_emit, corpus.word_offsets, mix, table, corpus, len(model.psi), chances)
    return chances


def _entity_tables(model: Posterior, batch: Batch, pages: Rows) -> list[tuple[Array, Rows, float]]:
    """Where an entity's word counts are: its row, the table, and the table's weight."""
    return [
        (batch.rows, model.owned_words, 1.0),
        (np.arange(len(batch.rows)), pages, model.settings.page_strength),
    ]


def _totals(model: Posterior, rows: Array, pages: Rows) -> Array:
    counted = np.append(model.entity_totals, 0)[rows]
    paged = model.settings.page_strength * (np.diff(pages.offsets) > 0)
    totals: Array = counted + paged + model.settings.entity_smoothing
    return totals


@kernel
def _emit(
    first: int, last: int, mix: Rows, table: Rows, corpus: Corpus, width: int, chances: Array
) -> None:
    """Add each word's entry in its document's mix of the table's rows."""
    dense = np.zeros(width, np.float32)
    for document in range(first, last):
        words = range(corpus.word_offsets[document], corpus.word_offsets[document + 1])
        for at in words:
            dense[corpus.words[at]] = 0
        for item in range(mix.offsets[document], mix.offsets[document + 1]):
            row, weight = mix.columns[item], mix.values[item]
            if row >= 0:
                for at in range(np.uint64(table.offsets[row]), np.uint64(table.offsets[row + 1])):
                    dense[np.uint32(table.columns[at])] += weight * table.values[at]
        for at in words:
            chances[at] += dense[corpus.words[at]]


@kernel
def _collect(
    offsets: Array, rows: Array, table: Rows, corpus: Corpus, weights: Array, width: int
) -> Array:
    """For each of a document's rows of the table, its weighted sum over the document's words."""
    sums, dense = np.zeros(len(rows)), np.zeros(width)
    for document in range(len(offsets) - 1):
        words = range(corpus.word_offsets[document], corpus.word_offsets[document + 1])
        for at in words:
            dense[corpus.words[at]] += weights[at]
        for item in range(offsets[document], offsets[document + 1]):
            if rows[item] >= 0:
                for at in range(table.offsets[rows[item]], table.offsets[rows[item] + 1]):
                    sums[item] += dense[table.columns[at]] * table.values[at]
        for at in words:
            dense[corpus.words[at]] = 0
    return sums


@vector_kernel
def _reach(theta: Array, documents: Array, table: Array, rows: Array) -> Array:
    """θ · a row of φ or ψ. What the model has never seen gets a tenth of an average chance."""
    chances = np.full(len(rows), 0.1 / max(len(table), 1))
    for at in range(len(rows)):
        if rows[at] >= 0 and theta[documents[at], 0] > 0:
            total = np.float32(0)
            for topic in range(theta.shape[1]):
                total += theta[documents[at], topic] * table[rows[at], topic]
            chances[at] = total + 1e-30
    return chances
