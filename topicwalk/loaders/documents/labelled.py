"""Read the right answers that come with texts, to train or score a model."""

from collections.abc import Sequence
from typing import Any

from topicwalk.errors import InputError
from topicwalk.loaders.documents import Columns, Source, read_documents
from topicwalk.loaders.tables.cells import column_key, tidy
from topicwalk.text.documents import Document

_USUAL_NAMES = ("label", "class", "category", "topic", "section")


def read_labelled(
    source: Source, columns: Columns, label_column: str | None
) -> tuple[list[Document], list[str]]:
    """The documents that have a label, and their labels."""
    documents = list(read_documents(source, columns))
    labels = labels_of(documents, *[label_column] if label_column else _USUAL_NAMES)
    if len(set(labels) - {""}) < 2:
        others = ", ".join({name: 0 for document in documents for name in document.metadata})
        raise InputError(
            "There must be at least two different labels. Name their column with --label-column. "
            f"The other columns are: {others[:500] or 'none'}."
        )
    kept = [at for at, label in enumerate(labels) if label]
    return [documents[at] for at in kept], [labels[at] for at in kept]


def labels_of(documents: Sequence[Document], *columns: str) -> list[str]:
    """Each document's label, or "". Labels that differ only in case take their first spelling."""
    spellings: dict[str, str] = {}
    labels = map(tidy, values_of(documents, *columns))
    return [spellings.setdefault(label.casefold(), label) for label in labels]


def values_of(documents: Sequence[Document], *columns: str) -> list[Any]:
    """Each document's value, or None, in the first of these columns that any document has."""
    names = dict.fromkeys(name for document in documents for name in document.metadata)
    present = {column_key(name): name for name in names}
    name = next((present[key] for key in map(column_key, columns) if key in present), "")
    return [document.metadata.get(name) for document in documents]
