"""Why one text has its roles and concepts."""

from itertools import combinations, pairwise
from typing import Any

import numpy as np

from topicwalk.models.concepts.analysis import Analysis
from topicwalk.models.concepts.cliques import cosine, shared_concepts
from topicwalk.models.concepts.tables import ConceptModel, Themes
from topicwalk.numeric.keys import positions, short_keys
from topicwalk.text.plain import plain_prose
from topicwalk.text.tokens import spellings, tokenize
from topicwalk.text.words import is_content

_SHOWN = 3


def term_reasons(model: ConceptModel, analysis: Analysis, paper: bool) -> list[dict[str, Any]]:
    """For each term, the cosine with each related term, and its own first concepts."""
    table, cliques = model.term_vectors(paper), analysis.cliques
    names = model.term_names.take(analysis.terms.numbers)
    related: list[dict[str, float]] = [{} for _ in names]
    for start, end in pairwise(cliques.bounds):
        for i, j in combinations(cliques.members[start:end], 2):
            strength = cosine(table, cliques.rows[i], cliques.rows[j])
            related[i][names[j]] = related[j][names[i]] = strength
    reasons = []
    for row, strengths in zip(cliques.rows, related, strict=True):
        span = slice(table.offsets[row], table.offsets[row + 1])
        leading = table.columns[span][np.argsort(-table.values[span], kind="stable")[:_SHOWN]]
        reasons.append(
            {
                "related to": [{"term": name, "weight": w} for name, w in strengths.items()],
                "alone it is": model.concept_names.take(leading),
            }
        )
    return reasons


def concept_reasons(model: ConceptModel, text: str, analysis: Analysis, paper: bool) -> list[str]:
    """For each concept, the cliques that have it and the words that spread most to it."""
    table, cliques = model.term_vectors(paper), analysis.cliques
    names = model.term_names.take(analysis.terms.numbers)
    concepts = analysis.concepts.columns
    reasons: list[list[str]] = [[] for _ in concepts]
    for start, end in pairwise(cliques.bounds):
        members = cliques.members[start:end]
        shared = shared_concepts(table, cliques.rows[members], paper)[0]
        terms = " + ".join(names[member] for member in members)
        for at in np.flatnonzero(np.isin(concepts, shared)):
            reasons[at].append(f"shared by {terms}" if len(members) > 1 else f"from {terms}")
    if not paper:
        for reason, words in zip(
            reasons,
            _nearest_words(model.themes, plain_prose([text])[0].text, concepts),
            strict=True,
        ):
            reason[_SHOWN:] = [f"theme of {', '.join(words)}"] if words else []
    return ["; ".join(reason) for reason in reasons]


def _nearest_words(themes: Themes, text: str, concepts: Any) -> list[list[str]]:
    tokens = tokenize([text])
    rows = positions(themes.word_keys, short_keys(tokens.keys))
    known = np.flatnonzero(is_content(tokens) & (rows >= 0))
    known = known[np.unique(rows[known], return_index=True)[1]]
    words = spellings([text], tokens, known, known)
    cosines = themes.vectors @ themes.word_vectors[rows[known]].T
    nearest = dict(zip(themes.concepts.tolist(), cosines, strict=True))
    return [
        [words[at] for at in np.argsort(-row)[:_SHOWN] if row[at] > max(row.max() / 2, 0)]
        for row in (nearest.get(concept, np.zeros(0)) for concept in concepts.tolist())
    ]
