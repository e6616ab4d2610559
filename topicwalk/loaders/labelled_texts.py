"""Read texts with a class each, to train or score a classifier."""

from topicwalk.errors import InputError
from topicwalk.loaders.documents import Columns, Document, Source, read_documents
from topicwalk.loaders.tables import column_key, whole_as_int

_USUAL_NAMES = ("label", "class", "category", "topic", "section")


def read_labelled(
    source: Source, columns: Columns, label_column: str | None
) -> tuple[list[Document], list[str]]:
    """The documents that have a label, and their labels."""
    documents = list(read_documents(source, columns))
    present = {column_key(name): name for document in documents for name in document.metadata}
    wanted = [column_key(label_column)] if label_column else _USUAL_NAMES
    column = next((present[key] for key in wanted if key in present), None)
    if column is None:
        others = ", ".join(present.values())[:500] or "none"
        raise InputError(f"Name the column of labels with --label-column. Other columns: {others}.")
    values = [whole_as_int(document.metadata.get(column)) for document in documents]
    labels = ["" if value is None else str(value).strip() for value in values]
    if len(set(labels) - {""}) < 2:
        raise InputError(f"The column {column!r} must hold at least two different labels.")
    kept = [at for at, label in enumerate(labels) if label]
    return [documents[at] for at in kept], [labels[at] for at in kept]
