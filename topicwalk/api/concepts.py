"""Concepts of short texts: load Probase, conceptualize, cluster, classify and evaluate."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from topicwalk.api.checks import require_at_least, require_extra
from topicwalk.api.connection import current_graph
from topicwalk.errors import InputError
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.inference.compile_concepts import concept_model
from topicwalk.inference.conceptualize import TOP, conceptualize_corpus, describe
from topicwalk.loaders.documents import Columns, Source, index_of, read_documents
from topicwalk.loaders.documents.labelled import read_labelled
from topicwalk.models.concepts import reasons
from topicwalk.models.concepts.analysis import FEATURES, analyse
from topicwalk.numeric.threads import use_threads

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

_FILE_NAME = re.compile(r"\.(txt|[ct]sv|jsonl?|ndjson|xlsx?|ods|parquet)(\.\w+)?$", re.IGNORECASE)


def load_probase(
    files: Paths = (),
    attributes: Paths = (),
    *,
    min_count: int | None = None,
    max_concepts: int | None = None,
    replace: bool = False,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Add concept, instance, count rows and concept, attribute, count rows to the graph.

    Without `min_count`, the rarest pairs are left out until three million remain.
    Returns one row: rows, min_count, kept, pairs.
    """
    from topicwalk.loaders.concepts import probase

    instance_paths, attribute_paths = _as_paths(files), _as_paths(attributes)
    if not instance_paths + attribute_paths:
        raise InputError("Name a file of instances, or one of attributes with --attributes.")
    require_at_least(1, min_count=min_count, max_concepts=max_concepts)
    loaded = probase.load_probase(
        current_graph(),
        instance_paths,
        attribute_paths,
        min_count=min_count,
        max_concepts=max_concepts,
        replace=replace,
        encoding=encoding,
    )
    return pd.DataFrame([loaded._asdict()])


def concepts(
    source: "Source | None" = None,
    *,
    corpus: str | None = None,
    top: int = TOP,
    clusters: int | None = None,
    paper: bool = False,
    adapt: bool = True,
    seed: int = 0,
    threads: int | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """One row a text: id, text, terms, cliques, concepts and, if asked, cluster and cluster_label.

    `source` is a text, a list of texts, a path or a DataFrame, and `reading` takes the column
    options of `load_documents`. Without it, the documents of `corpus` are read, and their concepts
    are stored; those never depend on other documents, so only their clusters are adapted.
    """
    require_at_least(1, top=top, clusters=clusters)
    if source is not None and corpus is not None:
        raise InputError("Give either texts or a corpus, not both.")
    graph = current_graph()
    with use_threads(threads):
        if source is None:
            corpus = choose_corpus(graph, corpus)
            model = concept_model(graph)
            columns = conceptualize_corpus(graph, corpus, top, paper)
        else:
            ids, texts = _read(source, reading)
            model = concept_model(graph)
            found = analyse(model, texts, top, paper=paper, adapt=adapt)
            columns = {"id": ids, "text": texts, **describe(model, found, top)}
        if clusters:
            from topicwalk.inference.cluster_texts import by_concepts, by_topics

            texts = columns["text"]
            if paper or not len(model.themes.word_keys):
                numbers, labels = by_concepts(
                    model, texts, clusters, seed, paper=paper, adapt=adapt
                )
            else:
                numbers, labels = by_topics(graph, texts, clusters, seed)
            columns["cluster"] = pd.arrays.IntegerArray(numbers, numbers < 0)
            columns["cluster_label"] = np.array([*labels, None], object)[numbers]
    return pd.DataFrame(columns, index_of(source))


def explain_concepts(
    text: str, *, top: int = TOP, paper: bool = False
) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """One text's terms with their roles and relations, its cliques, and its concepts with why."""
    require_at_least(1, top=top)
    [text] = _read([text], {})[1]
    model = concept_model(current_graph())
    found = analyse(model, [text], top, paper=paper)
    [terms], [cliques], [weighted] = describe(model, found, top).values()
    related = reasons.term_reasons(model, found, paper)
    why = reasons.concept_reasons(model, text, found, paper)
    return (
        pd.DataFrame([term | more for term, more in zip(terms, related, strict=True)]),
        pd.DataFrame({"clique": cliques}),
        pd.DataFrame(weighted, columns=["concept", "weight"]).assign(why=why),
    )


def classify(
    source: Source,
    train: Source,
    *,
    label_column: str | None = None,
    threads: int | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """Label texts with a classifier over concepts, learnt from the labelled texts of `train`.

    Returns id, text, label and confidence. A text without concepts has no label.
    """
    from topicwalk.models.concepts import classifier

    require_extra("evaluate")
    examples, labels = read_labelled(train, _columns(reading), label_column)
    ids, texts = _read(source, reading)
    known = [example.whole for example in examples]
    with use_threads(threads):
        found = analyse(concept_model(current_graph()), known + texts, FEATURES, adapt=True)
    guesses, chances = classifier.classify(found.features(), labels)
    columns = {"id": ids, "text": texts, "label": guesses, "confidence": chances}
    return pd.DataFrame(columns, index_of(source))


def evaluate_concepts(
    source: Source,
    *,
    label_column: str | None = None,
    long_texts: "Source | None" = None,
    sample: int = 6000,
    trials: int = 10,
    minilm: bool = False,
    seed: int = 0,
    threads: int | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """Compare the paper's methods on labelled texts: method, nmi, pairwise_nmi and accuracy.

    LDA learns its long texts from `long_texts`, or else from Wikipedia's pages.
    """
    from topicwalk.evaluation.short_texts import compare

    require_extra("benchmark" if minilm else "evaluate")
    require_at_least(1, sample=sample, trials=trials)
    examples, labels = read_labelled(source, _columns(reading), label_column)
    chosen = np.random.default_rng(seed).permutation(len(examples))[:sample]
    with use_threads(threads):
        rows = compare(
            current_graph(),
            [examples[at].whole for at in chosen],
            np.array(labels, object)[chosen],
            long_texts=None if long_texts is None else _read(long_texts, {})[1],
            trials=trials,
            minilm=minilm,
            seed=seed,
        )
    return pd.DataFrame(rows)


def names_a_file(text: str) -> bool:
    """Whether a lone string is a path, such as "news.csv", rather than a text."""
    return bool(_FILE_NAME.search(text)) and (" " not in text or os.path.isfile(text))  # noqa: PTH113


def _as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [*map(Path, paths)]


def _columns(reading: dict[str, Any]) -> Columns:
    """Dates only enter made ids here, so an unreadable one must not stop the command."""
    return Columns.named(**{"lines": True, "dates_matter": False} | reading)


def _read(source: Source, reading: dict[str, Any]) -> tuple[list[str], list[str]]:
    if isinstance(source, str) and not names_a_file(source):
        source = [source]
    ids, texts = [], []
    for document in read_documents(source, _columns(reading)):
        ids.append(document.id)
        texts.append(document.whole)
    return ids, texts
