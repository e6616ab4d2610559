"""What a model says about each document."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa import emissions, fold_in
from topicwalk.models.lgsa.model import Model
from topicwalk.models.linking.evidence import Evidence
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import lower_half, pair_keys, upper_half
from topicwalk.numeric.ragged import offsets_of, rows_of
from topicwalk.text.kinds import KINDS

# The heaviest are always listed, and then those of at least _NOTABLE weight, up to _MOST.
_TOPICS_LISTED, _ENTITIES_LISTED, _MOST = 1, 5, 10
_NOTABLE = 0.05


class Result(NamedTuple):
    """A document's results, as its properties. Lists fall in weight; mentions follow the text."""

    id: str
    evidence: str
    topics: list[int]
    topic_weights: list[float]
    key_entities: list[str]
    key_entity_weights: list[float]
    mention_starts: list[int]
    mention_ends: list[int]
    mention_entities: list[str]
    mention_confidences: list[float]
    mentioned: dict[str, int]  # how often each entity is, in the title too
    new_kinds: dict[str, str]  # of the mentioned entities that the base lacks


def annotate(knowledge: Knowledge, model: Model, evidence: Evidence) -> list[Result]:
    """Find the topics, key entities and mentions of a batch of documents."""
    batch = model.batch(evidence)
    theta = fold_in.topic_weights(model.posterior, batch)
    salience = evidence.salience
    if model.is_paper:
        pages = model.pages(knowledge, evidence.titles)
        salience = emissions.key_entity_weights(model.posterior, batch, pages, theta)
    mentions, titles = evidence.mentions, np.array(evidence.titles, object)
    in_text = mentions.starts >= 0
    columns = (
        mentions.starts,
        mentions.ends,
        titles[mentions.entities],
        _rounded(mentions.confidences),
    )
    places = _split(offsets_of(in_text)[mentions.offsets], *(column[in_text] for column in columns))
    pairs, counts = np.unique(
        pair_keys(rows_of(mentions.offsets), mentions.entities), return_counts=True
    )
    bounds = np.searchsorted(upper_half(pairs), np.arange(len(mentions.offsets)))
    kinds = {
        title: KINDS[kind]
        for title, kind in zip(titles, evidence.kinds.tolist(), strict=True)
        if kind >= 0
    }
    results = []
    for identifier, topics, key_entities, place, (named, times) in zip(
        evidence.ids,
        _heaviest(_notable(theta), model.numbers, _TOPICS_LISTED),
        _heaviest(salience, titles, _ENTITIES_LISTED),
        places,
        _split(bounds, titles[lower_half(pairs)], counts),
        strict=True,
    ):
        kind = "full" if named else "words only" if topics[0] else "none"
        mentioned = dict(zip(named, times, strict=True))
        new_kinds = {title: kinds[title] for title in named if title in kinds}
        results.append(
            Result._make([identifier, kind, *topics, *key_entities, *place, mentioned, new_kinds])
        )
    return results


def _notable(theta: Array) -> sparse.csr_array:
    return sparse.csr_array(
        theta * (theta >= np.minimum(theta.max(axis=1, keepdims=True), _NOTABLE))
    )


def _heaviest(weights: sparse.csr_array, names: Array, listed: int) -> Iterator[list[list[Any]]]:
    """Each row's leading names, and their weights."""
    rows = rows_of(weights.indptr)
    order = np.lexsort((weights.indices, -weights.data, rows))
    ranks = np.arange(len(rows)) - weights.indptr[rows]
    kept = (ranks < listed) | ((ranks < _MOST) & (weights.data[order] >= _NOTABLE))
    chosen = order[kept]
    return _split(
        offsets_of(kept)[weights.indptr],
        names[weights.indices[chosen]],
        _rounded(weights.data[chosen]),
    )


def _rounded(weights: Array) -> Array:
    return np.maximum(weights.astype(np.float64).round(4), 0.0001)


def _split(offsets: Array, *columns: Array) -> Iterator[list[list[Any]]]:
    # Equal numbers share one object, which halves the memory of a corpus's results.
    lists = [
        distinct.astype(object)[codes].tolist() for codes, distinct in map(pd.factorize, columns)
    ]
    return ([values[start:end] for values in lists] for start, end in pairwise(offsets.tolist()))
