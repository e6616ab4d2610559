"""From texts to their terms, cliques and concepts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from topicwalk.models.concepts import gist
from topicwalk.models.concepts import paper as papers
from topicwalk.models.concepts.cliques import Cliques, find_cliques
from topicwalk.models.concepts.spreading import spread
from topicwalk.models.concepts.tables import ConceptModel
from topicwalk.models.concepts.terms import Terms, find_terms
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, rows_of, stack
from topicwalk.numeric.threads import over_rows
from topicwalk.text.languages import find_languages
from topicwalk.text.plain import plain_prose
from topicwalk.text.tokens import (
    AFTER_PAUSE,
    ALL_CAPITALS,
    CAPITAL,
    STARTS_SENTENCE,
    Tokens,
    tokenize,
)
from topicwalk.text.words import is_content

FEATURES = 400  # concepts of a text for clustering and classifying, as in the paper
_CONCEPT_FEATURES = 0.5  # their weight beside the gist


class Analysis(NamedTuple):
    terms: Terms
    cliques: Cliques
    concepts: Rows  # in falling weight; with all that `top` cut off, a text's add up to 1
    gists: Array  # texts by dimensions. The paper has none.

    def features(self) -> Any:
        """For clustering and classifying: a sparse row for each text."""
        from scipy import sparse

        parts = [sparse.csr_array(self.gists), _CONCEPT_FEATURES * self.concepts.matrix()]
        return sparse.hstack(parts, format="csr")


def concept_tokens(texts: Sequence[str], is_english: bool) -> tuple[Tokens, Array]:
    """Tokenize, and mark the content words.

    In another language, only acronyms and full names mean what they do in an English base.
    """
    tokens = tokenize(texts)
    if is_english and not (languages := find_languages(tokens)).is_english.all():
        is_capital = (tokens.flags & CAPITAL > 0) & ~languages.is_stop_word
        is_joined = (
            is_capital
            & np.roll(is_capital, 1)
            & (tokens.flags & (AFTER_PAUSE | STARTS_SENTENCE) == 0)
        )
        is_name = is_joined | np.roll(is_joined, -1) | (tokens.flags & ALL_CAPITALS > 0)
        tokens = tokens.only(languages.is_english[rows_of(tokens.offsets)] | is_name)
    return tokens, is_content(tokens)


def analyse(
    model: ConceptModel, texts: Sequence[str], top: int, *, paper: bool = False, adapt: bool = False
) -> Analysis:
    """Find texts' terms, cliques and concepts. Only with `adapt` do they inform each other."""
    tokens, content = concept_tokens([prose.text for prose in plain_prose(texts)], model.is_english)
    table = model.term_vectors(paper)
    terms = find_terms(model.dictionary, tokens, content)
    cliques = find_cliques(table, terms)
    size = model.concept_count
    top, adapt = min(top, max(size, 1)), adapt and len(texts) > 1
    work = tokens.offsets + np.arange(len(texts) + 1)
    if paper:
        features = stack(over_rows(papers.sum_features, work, table, cliques, size))
        alpha = papers.fit_prior(features, size) if adapt else np.ones(size)
        rankings = [papers.estimate(features, alpha, top)]
        gists = np.zeros((len(texts), 0), np.float32)
    else:
        words = gist.find_words(tokens, content)
        gists = gist.find_gists(model.themes, words, terms, table, cliques)
        if adapt:
            gists = gist.adapt_gists(gists, words)
        shares, known = (
            gist.clique_shares(cliques),
            gist.known_words(model.themes, words, len(texts)),
        )
        rankings = over_rows(
            spread, work, table, cliques, shares, terms.units, model.themes, gists, known, top
        )
    return Analysis(terms, cliques, stack(rankings), gists)
