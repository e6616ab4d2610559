"""Take results and models out of the graph, and bring a model in."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import pandas as pd

from topicwalk.api.checks import open_results
from topicwalk.api.connection import current_graph
from topicwalk.api.explore import topics
from topicwalk.explore.sheets import FORMATS, as_bytes, read_sheets
from topicwalk.loaders.documents import Columns, Source, as_source, index_of, read_documents
from topicwalk.loaders.documents.storing import check_corpus_name
from topicwalk.loaders.files import bare_name
from topicwalk.output_files import check_output, format_of, write_output
from topicwalk.store.consistency import from_one_fit


def export(path: str | Path, corpus: str | None = None, *, overwrite: bool = False) -> Path:
    """Write a row for each document: its own columns, main topic, theme and key entities.

    The file is .xlsx, .csv or .parquet. One of your own is replaced only with `overwrite`.
    """
    form = format_of(path, FORMATS)
    target = check_output(path, overwrite=overwrite)
    graph, name = open_results(corpus)
    sheets = from_one_fit(graph, name, lambda: read_sheets(graph, name))
    write_output(
        path, as_bytes(sheets, form), "zip" if form == "xlsx" else form, overwrite=overwrite
    )
    return target


def topic_matrix(
    source: Source | None = None, corpus: str | None = None, **reading: Any
) -> pd.DataFrame:
    """Documents by topic numbers, with every weight, so that each row sums to 1.

    Without a `source`, the rows are the corpus's documents by id. Otherwise they are the source's,
    with a DataFrame's index. A document without a known word gets the corpus's own weights.
    """
    from topicwalk.inference.weights import whole_weights
    from topicwalk.store.documents import document_ids, pull_documents
    from topicwalk.store.models import load_model
    from topicwalk.store.subgraph import Subgraph

    graph, corpus = open_results(corpus)
    _, model = load_model(graph, corpus)
    if source is None:
        ids = document_ids(graph, corpus)
        documents = pull_documents(graph, corpus, ids)
        index: pd.Index[Any] | None = pd.Index(ids, name="id")
    else:
        documents = iter(read_documents(as_source(source), Columns.named(**reading)))
        index = index_of(source)
    weights = whole_weights(Subgraph(graph), model, documents)
    return pd.DataFrame(weights, index, pd.Index(model.numbers, name="topic"))


def save_model(path: str | Path, corpus: str | None = None, *, overwrite: bool = False) -> Path:
    """Write a corpus's model to one file, with its labels and trees but without any document."""
    from topicwalk.inference.share import packed_model

    target = check_output(path, overwrite=overwrite)
    write_output(path, packed_model(*open_results(corpus)), "zip", overwrite=overwrite)
    return target


def load_model(path: str | Path, corpus: str | None = None, *, yes: bool = False) -> pd.DataFrame:
    """Make a saved model that of a corpus, by default one named after the file. Returns its topics.

    The graph must have the same knowledge base. A corpus's own model is replaced only with `yes`.
    """
    from topicwalk.inference.share import adopt_model

    file = Path(path).expanduser()
    corpus = bare_name(file) if corpus is None else corpus
    check_corpus_name(corpus)
    adopt_model(current_graph(), corpus, file, replace=yes)
    return topics(corpus=corpus)
