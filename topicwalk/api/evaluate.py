"""Score the models and the paper's baselines on labelled documents. The graph is only read."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from topicwalk.api.checks import open_results, require_extra
from topicwalk.api.connection import current_graph
from topicwalk.api.explore import search
from topicwalk.errors import InputError
from topicwalk.evaluation import comparisons
from topicwalk.evaluation.answers import tagged_documents
from topicwalk.evaluation.comparisons import RANKERS, folds_of
from topicwalk.evaluation.methods import K_MEANS, START, TOPIC_MODELS, Texts
from topicwalk.evaluation.plots import check_plot, plot_lines
from topicwalk.evaluation.shown import score_search, score_trees
from topicwalk.explore.documents import stored_column
from topicwalk.explore.topics import read_topics, require_topics
from topicwalk.loaders.documents import Columns, Source, read_documents
from topicwalk.store.subgraph import Subgraph


def evaluate_topics(
    source: Source,
    *,
    column: str = "label",
    methods: Sequence[str] = (),
    topics: int | None = None,
    seeds: int = 5,
    sweeps: int | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """NMI between each document's heaviest topic and its label, and NPMI of the top words."""
    require_extra("evaluate")
    chosen = _methods(methods, (*TOPIC_MODELS, START, K_MEANS))
    return comparisons.compare_topics(
        _texts(source, reading), column, chosen, topics, seeds, sweeps
    )


def evaluate_perplexity(
    source: Source,
    *,
    methods: Sequence[str] = (),
    topics: Sequence[int] = (25, 50, 100),
    folds: int = 5,
    runs: int | None = None,
    sweeps: int | None = None,
    plot: str | Path | None = None,
    overwrite: bool = False,
    **reading: Any,
) -> pd.DataFrame:
    """How well the first half of a held-out document predicts the words of the second."""
    require_extra("evaluate")
    check_plot(plot, overwrite=overwrite)
    chosen = _methods(methods, TOPIC_MODELS)
    splits = folds_of(_texts(source, reading), folds, runs)
    table = comparisons.compare_perplexity(splits, chosen, topics, sweeps)
    if plot:
        lines = table.pivot_table("perplexity", "topics", "method", sort=False)
        panels = {"Perplexity (lower is better)": lines}
        plot_lines(panels, "Topics", plot, logarithmic=True, overwrite=overwrite)
    return table


def evaluate_key_entities(
    source: Source,
    *,
    column: str = "key_entities",
    methods: Sequence[str] = (),
    topics: int = 30,
    folds: int = 5,
    runs: int | None = None,
    sweeps: int | None = None,
    plot: str | Path | None = None,
    overwrite: bool = False,
    **reading: Any,
) -> pd.DataFrame:
    """P@R: the share of held-out documents with a right entity among their top R."""
    require_extra("evaluate")
    check_plot(plot, overwrite=overwrite)
    chosen = _methods(methods, ("default", "paper", "paper-flat", "lda", *RANKERS))
    texts = _texts(source, reading)
    splits = folds_of(texts, folds, runs)
    table = comparisons.compare_key_entities(texts, splits, column, chosen, topics, sweeps)
    if plot:
        lines = table.set_index("method").filter(regex=r"\d$").T.rename(index=lambda r: int(r[2:]))
        plot_lines({"Precision at R": lines}, "R", plot, overwrite=overwrite)
    return table


def evaluate_strength(
    source: Source,
    *,
    column: str = "key_entities",
    strengths: Sequence[float] = (0.1, 1, 10, 100, 1000),
    topics: int = 30,
    folds: int = 5,
    runs: int | None = None,
    sweeps: int | None = None,
    plot: str | Path | None = None,
    overwrite: bool = False,
    **reading: Any,
) -> pd.DataFrame:
    """The effect of λ, the weight of entities' pages, on the paper's model."""
    require_extra("evaluate")
    check_plot(plot, overwrite=overwrite)
    if min(strengths) <= 0:
        raise InputError("λ must be above 0.")
    texts = _texts(source, reading)
    splits = folds_of(texts, folds, runs)
    table = comparisons.compare_strengths(texts, splits, column, strengths, topics, sweeps)
    if plot:
        lines = table.set_index("lambda")
        panels = {str(name).capitalize(): lines[[name]] for name in lines}
        plot_lines(panels, "λ", plot, logarithmic=True, overwrite=overwrite)
    return table


def evaluate_links(source: Source, *, column: str = "mentions", **reading: Any) -> pd.DataFrame:
    """Precision and recall of links on the marked spans: lists of {start, end, entity}."""
    return comparisons.score_links(_texts(source, reading), column)


def evaluate_trees(corpus: str | None = None) -> pd.DataFrame:
    """The share of a fitted corpus's topics that their categories, label or words identify.

    The judge is MiniLM, which compares each description with every topic's headlines.
    """
    require_extra("benchmark")
    graph, corpus = open_results(corpus)
    return score_trees(graph, corpus, read_topics(graph, corpus))


def evaluate_search(
    corpus: str | None = None, *, column: str = "tags", subjects: Sequence[str] = ()
) -> pd.DataFrame:
    """F1 of `search` in a fitted corpus against its tags. The last row is the mean.

    Without `subjects`, it tries each tag that has from 30 documents to a tenth of all.
    """
    graph, corpus = open_results(corpus)
    require_topics(graph, corpus)
    column = stored_column(graph, corpus, column)
    tagged = tagged_documents(graph, corpus, column, subjects)
    if missing := [subject for subject in subjects if subject not in tagged]:
        raise InputError(f"No document has {missing[0]!r} in the column {column!r}.")
    if not tagged:
        raise InputError(
            f"No value of {column!r} has 30 documents or more. Name some with --subject."
        )
    return score_search(lambda tag: search(tag, corpus=corpus)["id"].tolist(), tagged)


def _texts(source: Source, reading: dict[str, Any]) -> Texts:
    documents = list(read_documents(source, Columns.named(**reading)))
    return Texts(Subgraph(current_graph()), documents)


def _methods(chosen: Sequence[str], known: Sequence[str]) -> Sequence[str]:
    for method in set(chosen) - set(known):
        raise InputError(f"There is no method {method!r} here. Choose from {', '.join(known)}.")
    return chosen or known
