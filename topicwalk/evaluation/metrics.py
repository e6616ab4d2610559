"""How topics, key entities and links are scored."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from topicwalk.evaluation.answers import Marked
from topicwalk.numeric.kernels import Array


def precision_at(
    rank: int, rankings: Sequence[Sequence[str]], right: Sequence[set[str] | None]
) -> float:
    """The share of the labelled documents that have a right entity in their top `rank`."""
    labelled = [(top, answers) for top, answers in zip(rankings, right, strict=True) if answers]
    return sum(not answers.isdisjoint(top[:rank]) for top, answers in labelled) / max(
        len(labelled), 1
    )


def link_scores(
    mentions: Sequence[Sequence[Marked]],
    marked: Sequence[Sequence[Marked]],
    *,
    exact: bool,
) -> tuple[float, float]:
    """Precision over marked spans that get a link, and recall over those that the base has.

    A span gets the link that overlaps it most or, if `exact`, only one with the same offsets.
    """
    right = linked = known = 0
    for found, spans in zip(mentions, marked, strict=True):
        for start, end, entity in spans:
            overlaps = [
                (min(end, link.end) - max(start, link.start), link.entity)
                for link in found
                if (link.start == start and link.end == end)
                or (not exact and link.start < end and start < link.end)
            ]
            known += entity is not None
            linked += bool(overlaps)
            right += bool(overlaps) and max(overlaps)[1] == entity
    return right / max(linked, 1), right / max(known, 1)


def npmi(counts: Any, top_words: Array) -> float:
    """The mean NPMI of pairs of each topic's top words, by the documents that have both.

    `counts` is documents by words. A pair that never occurs together scores -1.
    """
    present = (counts.tocsc() > 0).astype(np.float64)
    scores = []
    for words in top_words:
        both = (present[:, words].T @ present[:, words]).toarray() / present.shape[0]
        first, second = np.triu_indices(len(words), 1)
        joint, apart = both[first, second], both[first, first] * both[second, second]
        with np.errstate(divide="ignore", invalid="ignore"):
            pairs = np.log(joint / apart) / -np.log(joint)
        scores.append(np.where(joint == 0, -1, np.where(joint == 1, 1, pairs)).mean())
    return float(np.mean(scores))
