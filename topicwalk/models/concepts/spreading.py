"""The default estimate: what a text's cliques are, and the themes that its words spread to."""

import numpy as np

from topicwalk.models.concepts.cliques import Cliques, shared_concepts
from topicwalk.models.concepts.ranking import collect, new_ranking, rank
from topicwalk.models.concepts.tables import Themes
from topicwalk.numeric.kernels import Array, kernel, vector_kernel
from topicwalk.numeric.ragged import Rows

_TERM_WEIGHT, _RELATED = 1.3, 2.0  # against a theme; and what a clique has more than a lone term
_MOST_UNITS = 5  # The terms of a longer text count for less, or its places would drown its subject.
_LIST_UNITS = 3  # A bare list of so few terms keeps all their concepts.
_UNKNOWN_FIT, _LEAST_FIT = 0.35, 0.05  # as cosines
_FAINT = 0.25  # of the best concept's weight. Below that are neighbours and other senses.
_USUAL_SUPPORT, _MOST_SUPPORTERS = 0.4, 30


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
    words: Rows,
    top: int,
) -> Rows:
    """The `top` concepts of these texts. `words` has the vectors' rows of their known words."""
    ranking = new_ranking(last - first, top)
    totals, found = np.zeros(len(themes.heads), np.float32), np.empty(len(themes.heads), np.int32)
    strengths = np.empty(len(themes.concepts), np.float32)
    for text in range(first, last):
        count = 0
        for k in range(cliques.offsets[text], cliques.offsets[text + 1]):
            rows = cliques.rows[cliques.members[cliques.bounds[k] : cliques.bounds[k + 1]]]
            concepts, weights = shared_concepts(table, rows, False)
            if len(themes.word_keys):
                scale = _TERM_WEIGHT * min(_MOST_UNITS / units[text], 1) ** 2
                scale *= _RELATED if len(rows) > 1 else 1
                _weigh_by_fit(themes, gists[text], concepts, weights, scale, units[text] == 1)
            else:
                _resize(weights, shares[k])
            count = collect(totals, found, count, concepts, weights)
        members = cliques.members[
            cliques.bounds[cliques.offsets[text]] : cliques.bounds[cliques.offsets[text + 1]]
        ]
        of_terms = count if units[text] <= min(len(members), _LIST_UNITS) else 0
        # A sense that a clique has ruled out must not come back as a theme.
        for member in members:
            row = cliques.rows[member]
            for concept in table.columns[table.offsets[row] : table.offsets[row + 1]]:
                if totals[concept] == 0:
                    totals[concept], found[count] = -np.inf, concept
                    count += 1
        if len(themes.word_keys):
            _theme_strengths(themes.vectors, gists[text], strengths)
            count = collect(totals, found, count, themes.concepts, strengths)
            own = words.columns[words.offsets[text] : words.offsets[text + 1]]
            _keep_supported(themes, own, totals, found[:count], of_terms)
        rank(totals, found[:count], ranking, text - first, top)
    return ranking


@vector_kernel
def _theme_strengths(vectors: Array, gist: Array, strengths: Array) -> None:
    best = np.float32(1e-9)
    for theme in range(len(vectors)):
        cosine = np.float32(0)
        for dimension in range(len(gist)):
            cosine += vectors[theme, dimension] * gist[dimension]
        strengths[theme], best = max(cosine, np.float32(0)) ** 3, max(best, cosine)
    for theme in range(len(vectors)):
        strengths[theme] /= best


@kernel
def _weigh_by_fit(
    themes: Themes, gist: Array, concepts: Array, weights: Array, scale: float, is_alone: bool
) -> None:
    """Favour the concepts whose head nouns suit the whole text, which settles a term's sense."""
    most, has_gist = weights.max() if len(weights) else 1, gist.any()
    for at in range(len(concepts)):
        head, fit = themes.heads[concepts[at]], _UNKNOWN_FIT
        if is_alone:
            fit = 1.0
        elif head >= 0 and has_gist:
            fit = max(_cosine(themes.word_vectors[head], gist), _LEAST_FIT)
        weights[at] = scale * np.sqrt(weights[at] / most) * themes.worth[concepts[at]] * fit**2


@kernel
def _keep_supported(themes: Themes, words: Array, totals: Array, found: Array, spared: int) -> None:
    """Favour concepts that several words point to. Drop faint ones after the first `spared`."""
    if not len(found):
        return
    least = _FAINT / 2 * totals[found].max()
    if 1 < len(words) <= _MOST_SUPPORTERS:
        for concept in found:
            if totals[concept] > least and themes.heads[concept] >= 0:
                totals[concept] *= _support(themes.word_vectors, themes.heads[concept], words)
    least = _FAINT * totals[found].max()
    for concept in found[spared:]:
        if totals[concept] < least:
            totals[concept] = 0


@kernel
def _support(vectors: Array, head: int, words: Array) -> float:
    """About 1 if the words lie as near to a concept as usual, leaving out the nearest."""
    total = nearest = 0.0
    for word in words:
        cosine = max(_cosine(vectors[head], vectors[word]), 0.0)
        total, nearest = total + cosine, max(nearest, cosine)
    others = (total - nearest) / np.sqrt(len(words) - 1)
    return float(np.sqrt((others + 0.1) / _USUAL_SUPPORT))


@vector_kernel
def _cosine(left: Array, right: Array) -> float:
    product = left_squares = right_squares = np.float32(1e-9)
    for at in range(len(left)):
        mine, theirs = np.float32(left[at]), np.float32(right[at])
        product += mine * theirs
        left_squares += mine * mine
        right_squares += theirs * theirs
    return float(product / np.sqrt(left_squares * right_squares))


@vector_kernel
def _resize(weights: Array, length: float) -> None:
    squares = np.float32(1e-30)
    for at in range(len(weights)):
        squares += weights[at] * weights[at]
    factor = np.float32(length / np.sqrt(squares))
    for at in range(len(weights)):
        weights[at] *= factor
