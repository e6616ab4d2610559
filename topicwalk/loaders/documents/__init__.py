"""Users' documents: read them from files or memory, store them as a corpus, remove one."""

from topicwalk.loaders.documents.reading import Columns, Document, read_documents
from topicwalk.loaders.documents.sources import Source, default_corpus
from topicwalk.loaders.documents.storing import Loaded, remove_corpus, store_documents

__all__ = [
    "Columns",
    "Document",
    "Loaded",
    "Source",
    "default_corpus",
    "read_documents",
    "remove_corpus",
    "store_documents",
]
