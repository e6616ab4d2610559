"""Documents as the graph holds them. Any client may have written them, and may change them."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import orjson

from topicwalk.console import progress
from topicwalk.errors import InputError, NotFoundError
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.numeric.batches import batched
from topicwalk.numeric.kernels import Array
from topicwalk.text.documents import MOST_TEXT_CHARACTERS, Document

Fingerprints = dict[str, bytes]  # by id: of the title and text that were read

# With stale statistics, as after a first load, the planner would scan the corpus for every row.
EACH_DOCUMENT = """
UNWIND $rows AS row
MATCH (d:TwDocument {corpus: $corpus, id: row.id}) USING INDEX d:TwDocument(corpus, id)"""


def fingerprint(*properties: Any) -> bytes:
    return hashlib.sha256(orjson.dumps(properties, default=str)).digest()[:16]


def as_document(identifier: Any, title: Any, text: Any) -> Document:
    """Make a document of stored properties, checking what the loaders would have checked."""
    if not isinstance(identifier, str):
        raise InputError("The id must be a string.")
    for name, value in (("title", title), ("text", text)):
        if not isinstance(value, str | None):
            raise InputError(f"The {name} must be a string.")
        if len(value or "") > MOST_TEXT_CHARACTERS:
            raise InputError(f"The {name} has more than {MOST_TEXT_CHARACTERS:,} characters.")
    return Document(identifier, title, text or "")


def lock_unchanged(
    tx: Transaction, corpus: str, ids: Sequence[str], seen: Fingerprints
) -> set[str]:
    """Lock these documents. Returns those whose title and text are as they were seen."""
    [rows] = tx.run(
        f"{EACH_DOCUMENT} SET d.model = d.model RETURN collect([row.id, d.title, d.text])",
        rows=[{"id": identifier} for identifier in ids],
        corpus=corpus,
    ).value()
    return {key for key, title, text in rows if seen.get(key) == fingerprint(title, text)}


def document_ids(graph: Graph, corpus: str) -> list[str]:
    """List the ids in one order however they were loaded, so that a seed fixes the result."""
    ids = graph.value("MATCH (d:TwDocument {corpus: $corpus}) RETURN collect(d.id)", corpus=corpus)
    if not (ids := sorted(identifier for identifier in ids if isinstance(identifier, str))):
        raise InputError(f"Corpus {corpus!r} has no documents.")
    return ids


def ids_with_results(graph: Graph, corpus: str) -> set[str]:
    match = "MATCH (d:TwDocument {corpus: $corpus}) WHERE d.topics IS NOT NULL"
    return set(graph.value(f"{match} RETURN collect(d.id)", corpus=corpus))


def document_ages(graph: Graph, corpus: str, ids: Sequence[str]) -> Array:
    """Rank these documents by date, with the undated ones last."""
    dated = graph.value(
        "MATCH (d:TwDocument {corpus: $corpus}) "
        "WHERE d.date IS :: DATE NOT NULL AND d.id IS :: STRING "
        "WITH d.id AS id, d.date AS date ORDER BY date, id RETURN collect(id)",
        corpus=corpus,
    )
    ranks = {identifier: rank for rank, identifier in enumerate(dated)}
    return np.array([ranks.get(identifier, len(ranks)) for identifier in ids])


def pull_documents(
    graph: Graph, corpus: str, ids: Sequence[str], seen: Fingerprints | None = None
) -> Iterator[Document]:
    """Read these documents. One that is gone or unreadable is empty, and not noted in `seen`."""
    with progress("Reading documents", len(ids)) as advance:
        for batch in batched(ids, 500):
            rows = graph.value(
                f"{EACH_DOCUMENT} RETURN collect([row.id, d.title, d.text])",
                rows=[{"id": identifier} for identifier in batch],
                corpus=corpus,
            )
            documents = {identifier: Document(identifier, None, "") for identifier in batch}
            for identifier, title, text in rows:
                with suppress(InputError):
                    documents[identifier] = as_document(identifier, title, text)
                    if seen is not None:
                        seen[identifier] = fingerprint(title, text)
            yield from documents.values()
            advance(len(batch))


def stored_key_entities(graph: Graph, corpus: str, document: str) -> tuple[list[str], list[float]]:
    """The titles and weights of a document's key entities."""
    found = graph.value(
        "MATCH (d:TwDocument {corpus: $corpus, id: $id}) "
        "RETURN [d.key_entities, d.key_entity_weights]",
        corpus=corpus,
        id=document,
    )
    if found is None:
        raise NotFoundError(f"Corpus {corpus!r} has no document with the id {document!r}.")
    titles, weights = found
    if titles is None:
        raise NotFoundError(f"Document {document!r} has no results yet. Run `topicwalk fit` first.")
    return titles, weights
