"""The default estimate: what a text's cliques are, and the themes that its words spread to."""

import numpy as np

from topicwalk.models.concepts.cliques import Cliques, shared_concepts
from topicwalk.models.concepts.ranking import collect, new_ranking, rank
from topicwalk.models.concepts.tables import UNIT, Themes
from topicwalk.numeric.kernels import Array, kernel, vector_kernel
from topicwalk.numeric.ragged import Rows

_TERM_WEIGHT = 6.0  # over the square of a text's units, against 1 for all of its themes
_LEAST_COSINE = 0.04  # between a gist and a theme
_OUT_OF_CONTEXT = 0.2  # added to the cosine of a lone term's concept with the gist


@kernel
def spread(
    first: int,
    last: int,
    table: Rows,
    cliques: Cliques,
    shares: Array,
    units: Array,
    themes: Themes,
    gists: Array,
    top: int,
) -> Rows:
    """The `top` concepts of these texts.

    Two or three terms are described by what they are, and a sentence by what it is about.
    """
    ranking = new_ranking(last - first, top)
    totals, found = np.zeros(len(themes.heads), np.float32), np.empty(len(themes.heads), np.int32)
    strengths = np.empty(len(themes.concepts), np.float32)
    for text in range(first, last):
        count = 0
        for k in range(cliques.offsets[text], cliques.offsets[text + 1]):
            rows = cliques.rows[cliques.members[cliques.bounds[k] : cliques.bounds[k + 1]]]
            concepts, weights = shared_concepts(table, rows, False)
            if len(rows) == 1 and units[text] > 1:
                _favour_context(themes, gists[text], concepts, weights)
            _resize(weights, _TERM_WEIGHT * shares[k] / units[text] ** 2)
            count = collect(totals, found, count, concepts, weights)
        # A sense that a clique has ruled out must not come back as a theme.
        for member in cliques.members[
            cliques.bounds[cliques.offsets[text]] : cliques.bounds[cliques.offsets[text + 1]]
        ]:
            row = cliques.rows[member]
            for concept in table.columns[table.offsets[row] : table.offsets[row + 1]]:
                if totals[concept] == 0:
                    totals[concept], found[count] = -np.inf, concept
                    count += 1
        _theme_strengths(themes.vectors, gists[text], strengths)
        count = collect(totals, found, count, themes.concepts, strengths)
        rank(totals, found[:count], ranking, text - first, top)
    return ranking


@vector_kernel
def _theme_strengths(vectors: Array, gist: Array, strengths: Array) -> None:
    for theme in range(len(vectors)):
        cosine = np.float32(0)
        for dimension in range(len(gist)):
            cosine += vectors[theme, dimension] * gist[dimension]
        strengths[theme] = max(float(cosine) - _LEAST_COSINE, 0.0) ** 2
    _resize(strengths, 1.0)


@vector_kernel
def _favour_context(themes: Themes, gist: Array, concepts: Array, weights: Array) -> None:
    for at in range(len(concepts)):
        head, cosine = themes.heads[concepts[at]], np.float32(0)
        if head >= 0:
            for dimension in range(len(gist)):
                cosine += np.float32(themes.word_vectors[head, dimension]) * gist[dimension]
        weights[at] *= _OUT_OF_CONTEXT + max(float(cosine) / UNIT, 0.0)


@vector_kernel
def _resize(weights: Array, length: float) -> None:
    squares = np.float32(1e-30)
    for at in range(len(weights)):
        squares += weights[at] * weights[at]
    factor = np.float32(length / np.sqrt(squares))
    for at in range(len(weights)):
        weights[at] *= factor
