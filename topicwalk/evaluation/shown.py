"""Score what users are shown of a fitted corpus: its trees and labels, and what search finds."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from topicwalk.console import progress
from topicwalk.evaluation.short_text_baselines import minilm
from topicwalk.graph_schema.graph import Graph
from topicwalk.numeric.k_means import unit_rows
from topicwalk.numeric.kernels import Array

_HEADLINES, _DRAWS = 40, 5  # of each topic
_CATEGORIES, _WORDS = 4, 10

_TITLES = """
MATCH (d:TwDocument {corpus: $corpus}) WHERE d.topics[0] = $topic WITH d ORDER BY d.id
RETURN collect(coalesce(toStringOrNull(d.title), left(d.text, 200)))
"""


def score_trees(graph: Graph, corpus: str, topics: Sequence[Mapping[str, Any]]) -> pd.DataFrame:
    """The share of topics that MiniLM finds again from each way of describing them."""
    titles = [graph.value(_TITLES, corpus=corpus, topic=topic["topic"]) for topic in topics]
    topics = [topic for topic, own in zip(topics, titles, strict=True) if own]
    centres = _centres([own for own in titles if own])
    descriptions = {
        "categories": [
            [c["category"] for c in t["categories"] if c["share"]][:_CATEGORIES] for t in topics
        ],
        "label": [[topic["label"]] for topic in topics],
        "words": [topic["words"][:_WORDS] for topic in topics],
    }
    rows = []
    for name, described in descriptions.items():
        vectors = minilm([", ".join(parts) for parts in described]).toarray()
        is_found = (centres @ vectors.T).argmax(axis=1) == np.arange(len(topics))
        rows.append({"description": name, "identified": is_found.mean()})
    return pd.DataFrame(rows)


def _centres(titles: list[list[str]]) -> Array:
    """Draws by topics by dimensions: the mean of some of its headlines, less that of all topics."""
    rng, means = np.random.default_rng(0), []
    with progress("Embedding headlines", len(titles)) as advance:
        for own in titles:
            some = [own[at] for at in rng.permutation(len(own))[: _HEADLINES * _DRAWS]]
            vectors = unit_rows(minilm(some).toarray())
            means.append(
                [rng.permutation(vectors)[:_HEADLINES].mean(axis=0) for _ in range(_DRAWS)]
            )
            advance(1)
    draws = np.swapaxes(means, 0, 1)
    return np.array([unit_rows(draw - draw.mean(axis=0)) for draw in draws])


def score_search(
    search: Callable[[str], Collection[str]], tagged: Mapping[str, set[str]]
) -> pd.DataFrame:
    """Search for each tag by its name, and compare the finds with the documents that have it."""
    rows = []
    with progress("Searching", len(tagged)) as advance:
        for tag, ids in tagged.items():
            found = search(tag)
            right = len(ids.intersection(found))
            rows.append(
                {"subject": tag, "tagged": len(ids), "found": len(found)}
                | {"precision": right / max(len(found), 1), "recall": right / len(ids)}
                | {"f1": 2 * right / (len(found) + len(ids))}
            )
            advance(1)
    table = pd.DataFrame(rows)
    mean = (
        table[["precision", "recall", "f1"]].mean().to_dict()
        | table[["tagged", "found"]].mean().round().astype(int).to_dict()
    )
    return pd.concat([table, pd.DataFrame([{"subject": "(mean)", **mean}])], ignore_index=True)
