"""Short texts as points, which lie close together if the texts are about the same.

A headline shares few words with others on its subject. So it starts from what its words and
entities mean in the space of themes, and then moves towards its neighbours in the corpus.
"""

import numpy as np
from scipy import sparse
from threadpoolctl import threadpool_limits

from topicwalk.models.concepts.gist import Words, adapt_gists
from topicwalk.models.concepts.tables import UNIT, ConceptModel
from topicwalk.models.concepts.theme_space import DIMENSIONS
from topicwalk.numeric.k_means import unit_rows
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import positions, short_keys
from topicwalk.numeric.ragged import Rows, rows_of
from topicwalk.numeric.threads import in_parallel
from topicwalk.text.names import name_keys

_PAGES = 0.35  # the weight of an entity's page or of those that a word names, against the word
_UNKNOWN = 0.3  # the length of the random vector of a term that Wikipedia lacks
_SHARED_TERMS = 0.5  # what the cosine of two texts' terms adds to that of their gists
_NEIGHBOURS, _ROUNDS = 20, 2
_TEXTS_A_NEIGHBOUR = 25  # A small corpus would blur into one point.
_MOST_ANCHORS = 8000  # texts that can be others' neighbours, which keeps the work linear
_BLOCK = 500


def find_meanings(model: ConceptModel, keys: Array, spellings: list[str], pages: Rows) -> Array:
    """Vectors for some words, and then for the entities with these pages."""
    themes = model.themes
    if not len(themes.word_keys):
        return np.zeros((len(keys) + len(pages.offsets) - 1, 0), np.float32)

    def vectors(rows: Array) -> Array:
        found: Array = themes.word_vectors[rows] * ((rows >= 0) / np.float32(UNIT))[:, None]
        return found

    terms = positions(model.dictionary.keys, name_keys(spellings))
    words = vectors(positions(themes.word_keys, short_keys(keys)))
    words += _PAGES * vectors(np.where(terms >= 0, themes.terms[terms], -1))
    on_page, columns = np.unique(positions(themes.word_keys, pages.columns), return_inverse=True)
    uses = Rows(pages.offsets, columns, np.log1p(pages.values)).matrix(len(on_page))
    return np.vstack([words, _PAGES * unit_rows(uses @ vectors(on_page))], dtype=np.float32)


def find_points(terms: sparse.csr_array, meanings: Array) -> Array:
    """Unit vectors of texts, from their counts of terms. A text without any has zeros."""
    present = terms.sign().astype(np.float32)
    uses = np.bincount(present.indices, minlength=len(meanings))
    vectors = np.pad(meanings, ((0, 0), (0, DIMENSIONS - meanings.shape[1])))
    # Jargon and other languages join texts too.
    is_unknown = ~vectors.any(axis=1) & (uses > 1)
    noise = np.random.default_rng(0).standard_normal((is_unknown.sum(), DIMENSIONS), np.float32)
    vectors[is_unknown] = _UNKNOWN * unit_rows(noise)

    used, numbers = np.unique(present.indices, return_inverse=True)
    words = Words(rows_of(present.indptr).astype(np.int64), numbers, used)
    points = _centred(adapt_gists(_centred(unit_rows(present @ vectors)), words))
    rarities = np.log(len(points) / uses.clip(1)) * (uses > 1)
    if count := min(_NEIGHBOURS, len(points) // _TEXTS_A_NEIGHBOUR):
        graph = _neighbours(points, sparse.csr_array(present * rarities.astype(np.float32)), count)
        for _ in range(_ROUNDS):
            points = unit_rows(graph @ points)
    return points


def theme_cosines(model: ConceptModel, counts: Array, meanings: Array) -> Array:
    """Themes by piles of texts, from the piles' counts of terms."""
    if not meanings.shape[1]:
        return np.zeros((0, len(counts)))
    gists = unit_rows(sparse.csr_array(counts) @ meanings)
    cosines: Array = sparse.csr_array(model.themes.vectors) @ gists.T
    return cosines


def _centred(points: Array) -> Array:
    """What all texts share does not tell them apart."""
    is_filled = points.any(axis=1)
    points[is_filled] -= points.sum(axis=0) / (is_filled.sum() + 1)
    return unit_rows(points)


def _neighbours(points: Array, terms: sparse.csr_array, count: int) -> sparse.csr_array:
    """Texts by texts: the likeness of each to its nearest, and to those whose nearest it is."""
    terms.data /= np.sqrt((terms * terms).sum(axis=1)).clip(1e-9)[rows_of(terms.indptr)]
    anchors = np.arange(0, len(points), (len(points) - 1) // _MOST_ANCHORS + 1)
    anchor_points, anchor_terms = points[anchors].T, (_SHARED_TERMS * terms[anchors].T).tocsr()

    def nearest(start: int) -> tuple[Array, Array]:
        block = slice(start, start + _BLOCK)
        likeness = points[block] @ anchor_points + (terms[block] @ anchor_terms).toarray()
        own = np.flatnonzero((anchors >= start) & (anchors < start + _BLOCK))
        likeness[anchors[own] - start, own] = 0
        best = np.argpartition(likeness, -count, axis=1)[:, -count:]
        return anchors[best].ravel(), np.take_along_axis(likeness, best, 1).clip(0).ravel()

    with threadpool_limits(1):  # BLAS rounds differently on different numbers of threads.
        blocks = in_parallel(nearest, range(0, len(points), _BLOCK))
    columns, values = map(np.concatenate, zip(*blocks, strict=True))
    graph = Rows(np.arange(len(points) + 1) * count, columns, values).matrix(len(points))
    return graph + graph.T
