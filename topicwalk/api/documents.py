"""Put documents into a corpus, and remove a corpus."""

from collections.abc import Iterator

import pandas as pd

from topicwalk.api.database import current_graph
from topicwalk.loaders.documents import (
    Columns,
    Source,
    default_corpus,
    read_documents,
    remove_corpus,
    store_documents,
)


def load_documents(
    source: Source,
    corpus: str | None = None,
    *,
    text_column: str | None = None,
    title_column: str | None = None,
    id_column: str | None = None,
    date_column: str | None = None,
    date_order: str | None = None,
    encoding: str | None = None,
    lines: bool = False,
) -> pd.DataFrame:
    """Add documents to a corpus, by default one named after the first file, or update them by id.

    `source` is a path, a list of `Path` objects, a list of texts or a DataFrame.
    Returns one row: corpus, added, changed, unchanged.
    """
    source = list(source) if isinstance(source, Iterator) else source
    corpus = default_corpus(source) if corpus is None else corpus
    columns = Columns(
        text_column, title_column, id_column, date_column, date_order, encoding, lines
    )
    loaded = store_documents(current_graph(), corpus, read_documents(source, columns))
    return pd.DataFrame([{"corpus": corpus, **loaded._asdict()}])


def remove(corpus: str) -> None:
    """Delete a corpus with its documents, topics and model. The knowledge base stays."""
    remove_corpus(current_graph(), corpus)
