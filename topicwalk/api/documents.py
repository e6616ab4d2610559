"""Put documents into a corpus, and remove a corpus."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from topicwalk.api.connection import current_graph
from topicwalk.console import say
from topicwalk.loaders.documents import (
    Columns,
    Source,
    default_corpus,
    is_book,
    read_entries,
    store_documents,
)
from topicwalk.store.removal import remove_corpus


def load_documents(
    source: Source,
    corpus: str | None = None,
    *,
    overwrite: bool = False,
    drop_missing: bool = False,
    **reading: Any,
) -> pd.DataFrame:
    """Add documents to a corpus, by default one named after the first file, or update them.

    `source` is a path, a list of `Path` objects, a list of texts or a DataFrame. `reading` takes
    text_column, title_column, id_column, date_column, date_order, encoding, lines and paragraphs.
    An unrelated text takes a stored one's id only with `overwrite`, and the documents that the
    source lacks are deleted only with `drop_missing`.
    Returns one row: corpus, added, changed, unchanged.
    """
    source = list(source) if isinstance(source, Iterator) else source
    corpus = default_corpus(source) if corpus is None else corpus
    columns = Columns.named(**reading, text_needed=False)
    if is_book(source, columns):
        say("The file is one document. With --paragraphs, each of its paragraphs is one.")
    ids, added, changed, others = store_documents(
        current_graph(),
        corpus,
        read_entries(source, columns),
        overwrite=overwrite,
        drop_missing=drop_missing,
    )
    if others and drop_missing:
        say(f"Deleted the documents of {corpus!r} that this input lacks: {others:,}.")
    elif others:
        say(
            f"Corpus {corpus!r} also holds documents that this input lacks: {others:,}. "
            "They stay, unless you add --drop-missing."
        )
    counts = {"added": added, "changed": changed, "unchanged": len(ids) - added - changed}
    return pd.DataFrame([{"corpus": corpus, **counts}])


def remove(corpus: str) -> None:
    """Delete a corpus with its documents, topics and model. The knowledge base stays."""
    remove_corpus(current_graph(), corpus)
