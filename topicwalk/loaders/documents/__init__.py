"""Users' documents: read them from files or memory, and store them as a corpus."""

from topicwalk.loaders.documents.columns import Columns
from topicwalk.loaders.documents.reading import read_documents, read_entries
from topicwalk.loaders.documents.sources import Source, as_source, default_corpus, index_of, is_book
from topicwalk.loaders.documents.storing import store_documents, stored_ids

__all__ = [
    "Columns",
    "Source",
    "as_source",
    "default_corpus",
    "index_of",
    "is_book",
    "read_documents",
    "read_entries",
    "store_documents",
    "stored_ids",
]
