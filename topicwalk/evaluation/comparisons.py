"""The paper's experiments: topics, perplexity, key entities, links and the effect of λ."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pandas as pd

from topicwalk.console import say
from topicwalk.errors import InputError
from topicwalk.evaluation import metrics
from topicwalk.evaluation.answers import Marked, key_entities, marked_spans
from topicwalk.evaluation.methods import (
    K_MEANS,
    START,
    Lgsa,
    Texts,
    TopicModel,
    explicit_semantic_analysis,
    fit_method,
    k_means,
    link_and_count,
    start_alone,
)
from topicwalk.loaders.documents.labelled import labels_of
from topicwalk.models.lgsa.fitting import Options
from topicwalk.models.lgsa.inputs import paper_settings
from topicwalk.numeric.ragged import count_table

RANKERS = {"esa": explicit_semantic_analysis, "link-and-count": link_and_count}
_RANKS = (1, 2, 3, 4, 5)


class Fold(NamedTuple):
    training: Texts
    held_out: Texts
    positions: list[int]  # of the held-out documents


def folds_of(texts: Texts, folds: int, runs: int | None) -> Iterator[Fold]:
    """The first `runs` of `folds` seeded random splits."""
    if len(texts.documents) < folds:
        raise InputError(f"{len(texts.documents)} documents cannot fill {folds} folds.")
    fold_of = np.random.default_rng(0).permutation(len(texts.documents)) % folds
    for fold in range(min(runs or folds, folds)):
        training, held_out = (np.flatnonzero((fold_of == fold) == held).tolist() for held in (0, 1))
        learnt = texts.subset(training)
        yield Fold(learnt, texts.subset(held_out, learnt), held_out)


def compare_topics(
    texts: Texts,
    column: str,
    methods: Sequence[str],
    topics: int | None,
    seeds: int,
    sweeps: int | None,
) -> pd.DataFrame:
    from sklearn.metrics import normalized_mutual_info_score

    classes = pd.Series(labels_of(texts.documents, column))
    labelled = (classes != "").to_numpy()
    _require(any(labelled), column)
    answers = classes[labelled]
    size = topics or answers.nunique()
    corpus = texts.vocabulary.encode(texts.evidence())
    counts = count_table(corpus.word_offsets, corpus.words, len(texts.vocabulary.word_keys))
    rows = []
    for method in methods:
        for seed in range(seeds):
            if method == K_MEANS:
                heaviest, words = k_means(counts, size, seed)
            elif method == START:
                heaviest, words = start_alone(texts, counts, size, seed)
            else:
                model = fit_method(method, texts, size, seed, sweeps)
                heaviest, words = model.topic_weights(texts).argmax(axis=1), model.topic_words()
            nmi = normalized_mutual_info_score(answers, heaviest[labelled])
            top_words = np.argsort(-words, axis=1)[:, :10]
            rows.append({"method": method, "nmi": nmi, "npmi": metrics.npmi(counts, top_words)})
            say(f"{method}, seed {seed}: NMI {nmi:.3f}")
    summary = {"nmi": ("nmi", "mean"), "worst_nmi": ("nmi", "min"), "npmi": ("npmi", "mean")}
    return pd.DataFrame(rows).groupby("method", sort=False, as_index=False).agg(**summary)


def compare_perplexity(
    folds: Iterator[Fold], methods: Sequence[str], topics: Sequence[int], sweeps: int | None
) -> pd.DataFrame:
    rows = []
    for fold in folds:
        halves = _halves(fold)
        for method in methods:
            for size in topics:
                value = _perplexity(
                    fit_method(method, fold.training, size, 0, sweeps), fold, halves
                )
                rows.append({"method": method, "topics": size, "perplexity": value})
                say(f"{method}, {size} topics: perplexity {value:,.0f}")
    return pd.DataFrame(rows).groupby(["method", "topics"], sort=False, as_index=False).mean()


def compare_key_entities(
    texts: Texts,
    folds: Iterator[Fold],
    column: str,
    methods: Sequence[str],
    topics: int,
    sweeps: int | None,
) -> pd.DataFrame:
    answers = key_entities(texts.subgraph.graph, texts.documents, column)
    _require(any(titles is not None for titles in answers), column)
    rankings: dict[str, list[list[str]]] = {method: [] for method in methods}
    right = []
    for fold in folds:
        right += [answers[at] for at in fold.positions]
        for method in methods:
            if method in RANKERS:
                rankings[method] += RANKERS[method](fold.held_out)
            else:
                model = fit_method(method, fold.training, topics, 0, sweeps)
                rankings[method] += model.rankings(fold.held_out)
    return pd.DataFrame(
        {"method": method}
        | {f"p@{rank}": metrics.precision_at(rank, ranked, right) for rank in _RANKS}
        | {"p@1_all_labelled": metrics.precision_at(1, ranked, right)}
        for method, ranked in rankings.items()
    )


def compare_strengths(
    texts: Texts,
    folds: Iterator[Fold],
    column: str,
    strengths: Sequence[float],
    topics: int,
    sweeps: int | None,
) -> pd.DataFrame:
    """The paper's model under each λ. P@1 is left out where the documents list no key entities."""
    answers = key_entities(texts.subgraph.graph, texts.documents, column)
    rows = []
    for fold in folds:
        halves, right = _halves(fold), [answers[at] for at in fold.positions]
        for strength in strengths:
            model = Lgsa(fold.training, Options(topics, 0, sweeps, paper_settings(strength)))
            rows.append({"lambda": strength, "perplexity": _perplexity(model, fold, halves)})
            if any(answers):
                rows[-1]["p@1"] = metrics.precision_at(1, model.rankings(fold.held_out), right)
    return pd.DataFrame(rows).groupby("lambda", as_index=False).mean()


def score_links(texts: Texts, column: str) -> pd.DataFrame:
    marked = marked_spans(texts.subgraph.graph, texts.documents, column)
    _require(any(marked), column)
    found = [
        [
            Marked(mentions.starts[at], mentions.ends[at], evidence.titles[mentions.entities[at]])
            for at in range(start, end)
            if evidence.kinds[mentions.entities[at]] < 0  # A new entity is no link to the base.
        ]
        for evidence in texts.evidence()
        for mentions in [evidence.mentions]
        for start, end in pairwise(mentions.offsets)
    ]
    rows = [
        (spans, *metrics.link_scores(found, marked, exact=spans == "exact"))
        for spans in ("exact", "overlapping")
    ]
    return pd.DataFrame(rows, columns=["spans", "precision", "recall"])


def _halves(fold: Fold) -> tuple[Texts, Texts]:
    """Each text cut at a space near its middle. The title goes with the first half."""
    texts, firsts, seconds = fold.held_out, [], []
    for document in texts.documents:
        cut = max(document.text.find(" ", len(document.text) // 2), 0) or len(document.text)
        title = None if document.title == document.text else document.title
        firsts.append(replace(document, title=title, text=document.text[:cut]))
        seconds.append(replace(document, title=None, text=document.text[cut:]))
    return Texts(texts.subgraph, firsts, fold.training), Texts(
        texts.subgraph, seconds, fold.training
    )


def _perplexity(model: TopicModel, fold: Fold, halves: tuple[Texts, Texts]) -> float:
    unseen = fold.training.vocabulary.encode(halves[1].evidence())
    return float(np.exp(-np.log(model.word_chances(halves[0], unseen), dtype=np.float64).mean()))


def _require(found: bool, column: str) -> None:
    if not found:
        raise InputError(f"No document has a value in {column!r}. Name the column with --column.")
