"""Give texts their concepts, as rows to print or as results in the graph."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.inference.compile_concepts import concept_model
from topicwalk.models.concepts.analysis import Analysis, analyse
from topicwalk.models.concepts.tables import ConceptModel
from topicwalk.numeric.batches import batched
from topicwalk.numeric.ragged import Rows, split
from topicwalk.store.concepts import (
    Weighted,
    choose_concepts,
    has_concepts,
    lacking_concepts,
    mark_concepts_current,
    write_concepts,
)
from topicwalk.store.corpora import Choices, read_choices
from topicwalk.store.documents import Fingerprints, document_ids, lock_unchanged, pull_documents
from topicwalk.store.stale import discard_stale
from topicwalk.text.documents import Document

TOP = 10  # concepts that are printed and stored

Table = dict[str, Any]  # a list of values under each name

_ROLES = ("instance", "attribute")
_BATCH = 1000


def describe(model: ConceptModel, analysis: Analysis, top: int) -> Table:
    """The terms, cliques and concepts of each text, as they are printed."""
    terms, cliques, concepts, _ = analysis
    rows, places = np.unique(cliques.rows, return_inverse=True)
    names = np.array(model.term_names.take(rows >> 1), object)
    found = [{"term": name, "role": _ROLES[row & 1]} for name, row in zip(names, rows, strict=True)]
    members = split(names[places[cliques.members]].tolist(), cliques.bounds)
    return {
        "terms": split(np.array(found, object)[places].tolist(), terms.offsets),
        "cliques": split(members, cliques.offsets),
        "concepts": _weighted(model, concepts.first(top)),
    }


def document_concepts(
    model: ConceptModel, documents: Sequence[Document], choices: Choices
) -> list[Weighted]:
    """The concepts to store for these documents. None depends on the rest of its batch."""
    return _weighted(model, _analyse_stored(model, documents, choices).concepts)


def conceptualize_corpus(graph: Graph, corpus: str, top: int, paper: bool) -> Table:
    """Store the concepts of every document. Returns ids and texts, and what `describe` gives."""
    model, choices = concept_model(graph), Choices(concept_top=top, concept_paper=paper)
    columns: Table = {name: [] for name in ("id", "text", "terms", "cliques", "concepts")}
    choose_concepts(graph, corpus, choices)
    discard_stale(graph, corpus)
    for documents, found in _store_concepts(
        graph, model, corpus, document_ids(graph, corpus), choices
    ):
        texts = [document.whole for document in documents]
        part = {"id": [d.id for d in documents], "text": texts, **describe(model, found, top)}
        for name, values in part.items():
            columns[name] += values
    mark_concepts_current(graph, corpus)
    update_concepts(graph, corpus)  # for documents that were added or changed meanwhile
    return columns


def keep_concepts(graph: Graph, corpus: str) -> None:
    """Give a corpus concepts from now on."""
    choices = read_choices(graph, corpus)
    if choices.concept_top is None:
        choose_concepts(graph, corpus, choices.but(concept_top=TOP))
    update_concepts(graph, corpus)


def update_concepts(graph: Graph, corpus: str, ids: Sequence[str] | None = None) -> None:
    """If the corpus has concepts, bring those of these documents, or of all, up to date."""
    choices = read_choices(graph, corpus)
    if choices.concept_top is None and not has_concepts(graph, corpus):
        return
    model = concept_model(graph)
    discard_stale(graph, corpus)
    due = lacking_concepts(graph, corpus) if ids is None else ids
    for _ in _store_concepts(graph, model, corpus, sorted(due), choices):
        pass
    if ids is None:
        mark_concepts_current(graph, corpus)


def _store_concepts(
    graph: Graph, model: ConceptModel, corpus: str, ids: Sequence[str], choices: Choices
) -> Iterator[tuple[list[Document], Analysis]]:
    """Analyse documents batch by batch, and write the concepts of those that have not changed."""
    seen: Fingerprints = {}

    def write(tx: Transaction, found: dict[str, Weighted]) -> None:
        same = sorted(lock_unchanged(tx, corpus, list(found), seen))
        write_concepts(tx, corpus, same, [found[identifier] for identifier in same])

    for documents in batched(pull_documents(graph, corpus, ids, seen), _BATCH):
        analysis = _analyse_stored(model, documents, choices)
        weighted = _weighted(model, analysis.concepts)
        found = {
            document.id: concepts for document, concepts in zip(documents, weighted, strict=True)
        }
        graph.transaction(partial(write, found=found))
        yield documents, analysis


def _analyse_stored(
    model: ConceptModel, documents: Sequence[Document], choices: Choices
) -> Analysis:
    texts = [document.whole for document in documents]
    return analyse(model, texts, choices.concept_top or TOP, paper=bool(choices.concept_paper))


def _weighted(model: ConceptModel, vectors: Rows) -> list[Weighted]:
    weights = vectors.values.astype(float).round(8).clip(1e-8).tolist()
    pairs = zip(model.concept_names.take(vectors.columns), weights, strict=True)
    return split([{"concept": name, "weight": weight} for name, weight in pairs], vectors.offsets)
