"""Give texts their concepts, as rows to print or as results in the graph."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from topicwalk.compiled import Array
from topicwalk.graph_schema.concepts import MODEL
from topicwalk.graph_schema.graph import Graph, Transaction, batched
from topicwalk.inference.concept_store import load_model
from topicwalk.inference.concepts.analysis import Analysis, analyse
from topicwalk.inference.concepts.tables import Model, Vectors
from topicwalk.inference.stored import Fingerprints, document_ids, lock_unchanged, pull_documents
from topicwalk.loaders.documents import Document
from topicwalk.store.corpora import Choices, read_choices, write_choices
from topicwalk.store.stale import discard_stale

TOP = 10  # concepts that are printed and stored

Weighted = list[dict[str, Any]]  # such as [{"concept": "company", "weight": 0.4}]
Table = dict[str, Any]  # a list of values under each name

_ROLES = ("instance", "attribute")
_BATCH = 1000
_HAS_CONCEPTS = """
MATCH (d:TwDocument {corpus: $corpus}) WHERE d.concepts IS NOT NULL RETURN true LIMIT 1
"""
_DUE = """
MATCH (c:TwCorpus {name: $corpus}), (a:TwArrays {name: $model})
MATCH (d:TwDocument {corpus: $corpus})
WHERE d.id IS :: STRING NOT NULL AND (d.concepts IS NULL OR coalesce(c.tw_concepts, '') <> a.digest)
RETURN collect(d.id)
"""


def whole_text(title: str | None, text: str | None) -> str:
    """What the model reads of a document. A file of headlines alone has them as both."""
    return f"{title}\n{text or ''}" if title and title != text else text or ""


def describe(model: Model, analysis: Analysis, top: int) -> Table:
    """The terms, cliques and concepts of each text, as they are printed."""
    terms, cliques, concepts = analysis
    rows, places = np.unique(cliques.rows, return_inverse=True)
    names = np.array(model.term_names.take(rows >> 1), object)
    found = [{"term": name, "role": _ROLES[row & 1]} for name, row in zip(names, rows, strict=True)]
    members = _split(names[places[cliques.members]].tolist(), cliques.bounds)
    return {
        "terms": _split(np.array(found, object)[places].tolist(), terms.offsets),
        "cliques": _split(members, cliques.offsets),
        "concepts": _weighted(model, concepts.first(top)),
    }


def document_concepts(
    model: Model, documents: Sequence[Document], choices: Choices
) -> list[Weighted]:
    """The concepts to store for these documents. None depends on the rest of its batch."""
    return _weighted(model, _analyse_stored(model, documents, choices).concepts)


def write_concepts(
    tx: Transaction, corpus: str, ids: Sequence[str], results: Sequence[Weighted]
) -> None:
    """Replace the concepts of these documents."""
    rows = [
        (identifier, [c["concept"] for c in concepts], [c["weight"] for c in concepts])
        for identifier, concepts in zip(ids, results, strict=True)
    ]
    tx.run(
        "UNWIND $names AS name MERGE (c:TwConcept {name: name}) ON CREATE SET c:Concept",
        names=sorted({name for _, names, _ in rows for name in names}),
    ).consume()
    tx.run(
        """
        UNWIND $rows AS row
        MATCH (d:TwDocument {corpus: $corpus, id: row[0]}) USING INDEX d:TwDocument(corpus, id)
        SET d.concepts = row[1], d.concept_weights = row[2]
        WITH d, row
        CALL (d) { MATCH (d)-[old:HAS_CONCEPT]->(:TwConcept) DELETE old }
        UNWIND range(0, size(row[1]) - 1) AS at
        MATCH (c:TwConcept {name: row[1][at]})
        CREATE (d)-[:HAS_CONCEPT {weight: row[2][at]}]->(c)
        """,
        corpus=corpus,
        rows=rows,
    ).consume()


def conceptualize_corpus(graph: Graph, corpus: str, top: int, paper: bool) -> Table:
    """Store the concepts of every document. Returns ids and texts, and what `describe` gives."""
    model, choices = load_model(graph), Choices(concept_top=top, concept_paper=paper)
    columns: Table = {name: [] for name in ("id", "text", "terms", "cliques", "concepts")}
    _choose_concepts(graph, corpus, choices)
    discard_stale(graph, corpus)
    for documents, found in _store_concepts(
        graph, model, corpus, document_ids(graph, corpus), choices
    ):
        texts = [whole_text(document.title, document.text) for document in documents]
        part = {"id": [d.id for d in documents], "text": texts, **describe(model, found, top)}
        for name, values in part.items():
            columns[name] += values
    _stamp(graph, corpus)
    update_concepts(graph, corpus)  # for documents that were added or changed meanwhile
    return columns


def keep_concepts(graph: Graph, corpus: str) -> None:
    """Give a corpus concepts from now on."""
    choices = read_choices(graph, corpus)
    if choices.concept_top is None:
        _choose_concepts(graph, corpus, choices.but(concept_top=TOP))
    update_concepts(graph, corpus)


def update_concepts(graph: Graph, corpus: str, ids: Sequence[str] | None = None) -> None:
    """If the corpus has concepts, bring those of these documents, or of all, up to date."""
    choices = read_choices(graph, corpus)
    if choices.concept_top is None and not graph.value(_HAS_CONCEPTS, corpus=corpus):
        return
    model = load_model(graph)
    discard_stale(graph, corpus)
    due = graph.value(_DUE, corpus=corpus, model=MODEL) if ids is None else ids
    for _ in _store_concepts(graph, model, corpus, sorted(due), choices):
        pass
    if ids is None:
        _stamp(graph, corpus)


def _store_concepts(
    graph: Graph, model: Model, corpus: str, ids: Sequence[str], choices: Choices
) -> Iterator[tuple[list[Document], Analysis]]:
    """Analyse documents batch by batch, and write the concepts of those that have not changed."""
    seen: Fingerprints = {}

    def write(tx: Transaction, found: dict[str, Weighted]) -> None:
        same = sorted(lock_unchanged(tx, corpus, list(found), seen))
        write_concepts(tx, corpus, same, [found[identifier] for identifier in same])

    for documents in batched(pull_documents(graph, corpus, ids, seen), _BATCH):
        analysis = _analyse_stored(model, documents, choices)
        weighted = _weighted(model, analysis.concepts)
        found = {document.id: own for document, own in zip(documents, weighted, strict=True)}
        graph.transaction(partial(write, found=found))
        yield documents, analysis


def _analyse_stored(model: Model, documents: Sequence[Document], choices: Choices) -> Analysis:
    texts = [whole_text(document.title, document.text) for document in documents]
    return analyse(model, texts, choices.concept_top or TOP, paper=bool(choices.concept_paper))


def _choose_concepts(graph: Graph, corpus: str, choices: Choices) -> None:
    """Without a stamp, an interrupted change of these choices is completed by the next fit."""

    def write(tx: Transaction) -> None:
        write_choices(tx, corpus, choices, "concept_top", "concept_paper")
        tx.run("MATCH (c:TwCorpus {name: $corpus}) REMOVE c.tw_concepts", corpus=corpus).consume()

    graph.transaction(write)


def _stamp(graph: Graph, corpus: str) -> None:
    """Note that all of the corpus's concepts come from the current model."""
    graph.write(
        "MATCH (c:TwCorpus {name: $corpus}), (a:TwArrays {name: $model}) "
        "SET c.tw_concepts = a.digest",
        corpus=corpus,
        model=MODEL,
    )


def _weighted(model: Model, vectors: Vectors) -> list[Weighted]:
    weights = vectors.weights.astype(float).round(8).clip(1e-8).tolist()
    pairs = zip(model.concept_names.take(vectors.concepts), weights, strict=True)
    return _split([{"concept": name, "weight": weight} for name, weight in pairs], vectors.offsets)


def _split(items: list[Any], offsets: Array) -> list[Any]:
    return [items[start:end] for start, end in pairwise(offsets.tolist())]
