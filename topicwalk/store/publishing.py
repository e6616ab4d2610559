"""Publish a fit, or add results to the current one."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from topicwalk.console import progress, say
from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.arrays import publish_arrays
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result
from topicwalk.models.naming.heirs import find_heirs
from topicwalk.models.naming.topics import Description
from topicwalk.numeric.batches import batched
from topicwalk.store.consistency import hold_model, replace_fit
from topicwalk.store.corrections import purge_withdrawn
from topicwalk.store.documents import Fingerprints
from topicwalk.store.models import stage_model
from topicwalk.store.results import (
    keep_unchanged,
    link_topics,
    with_other_entities,
    write_key_entities,
    write_mentions,
    write_results,
    write_topics,
)
from topicwalk.store.stale import clear_results
from topicwalk.store.topics import unveil_topics

_DOCUMENTS_A_BATCH = 1000
# A commit needs tens of kB of the server's heap for each document whose relationships it replaces.
_MOST_DOCUMENTS_AT_ONCE = 20_000
_MODEL = "MATCH (a:TwArrays {name: $name})"
_OLD_TOPICS = "MATCH (n:TwOldTopic {corpus: $corpus})"
_OTHERS = """
MATCH (d:TwDocument {corpus: $corpus}) WHERE NOT coalesce(d.id IN $written, false)
RETURN elementId(d)
"""


class Fit(NamedTuple):
    model: Model
    description: Description
    results: Sequence[Result]
    seen: Fingerprints
    revision: int | None  # of the base. None leaves the one that the old model had.


# Runs in the commit, while the old topics are still there. Gives users' labels by new number.
Handover = Callable[[Transaction], dict[int, str]]


def write_entities(
    graph: Graph, corpus: str, results: Sequence[Result], seen: Fingerprints, *, paper: bool
) -> None:
    """Write what follows from a text and the base alone, in batches, ahead of `publish_fit`."""
    keys_wait = _keys_wait(graph, corpus, results, paper)

    def write(tx: Transaction, stale: list[Result]) -> None:
        stale = keep_unchanged(tx, corpus, stale, seen)
        write_mentions(tx, corpus, stale)
        if not keys_wait:
            write_key_entities(tx, corpus, stale)

    with progress("Writing mentions", len(results)) as advance:
        for batch in batched(results, _DOCUMENTS_A_BATCH):
            if stale := with_other_entities(graph, corpus, batch):
                graph.transaction(partial(write, stale=stale))
            advance(len(batch))


def publish_fit(graph: Graph, corpus: str, fit: Fit, handover: Handover) -> None:
    """Replace the corpus's model, topics and results in one transaction.

    Until it commits, the previous fit keeps answering. A large corpus's HAS_TOPIC go first, in
    batches, to nodes that are not yet topics. Documents that were added or changed since they were
    `seen` are left without results, and so wait for a worker or the next fit.
    """
    model, description, results, seen, revision = fit
    name, large = model_name(corpus), len(results) > _MOST_DOCUMENTS_AT_ONCE
    keys_wait = _keys_wait(graph, corpus, results, model.is_paper)

    def link_early(tx: Transaction, batch: list[Result]) -> list[Result]:
        batch = keep_unchanged(tx, corpus, batch, seen)
        link_topics(tx, corpus, nodes, batch)
        advance(len(batch))
        return batch

    def swap(tx: Transaction) -> int:
        hold_model(tx, corpus)
        names = handover(tx)
        publish_arrays(tx, name, digest)
        about = f"{_MODEL} SET a.paper = $paper, a.revision = coalesce($revision, a.revision)"
        tx.run(about, name=name, paper=model.is_paper, revision=revision).consume()
        _retire_topics(tx, corpus, large=large)
        unveil_topics(tx, corpus, nodes, description, names)
        written = []
        for batch in batches:
            batch = keep_unchanged(tx, corpus, batch, seen)
            if keys_wait:
                write_key_entities(tx, corpus, batch)
            if not large:
                link_topics(tx, corpus, nodes, batch)
            written += write_topics(tx, corpus, digest, batch)
            advance(len(batch))
        others = tx.run(_OTHERS, corpus=corpus, written=written).value()
        clear_results(tx, others, concepts=False)
        return len(others)

    with progress("Writing results", (1 + large) * len(results)) as advance:
        digest = stage_model(graph, corpus, model)
        nodes = _reserve_topics(graph, corpus, model.numbers.tolist())
        batches = list(batched(results, _DOCUMENTS_A_BATCH))
        if large:
            batches = [graph.transaction(partial(link_early, batch=batch)) for batch in batches]
        waiting = replace_fit(graph, corpus, swap)
        graph.delete(_OLD_TOPICS, corpus=corpus)
        purge_withdrawn(graph)
    if waiting:
        say(
            f"Documents that changed during the fit or cannot be read: {waiting:,}. "
            "`topicwalk worker --once` gives each its result or its error."
        )


def save_results(
    graph: Graph, corpus: str, digest: str, results: Iterable[Result], seen: Fingerprints
) -> None:
    """Write results of the model with this digest, unless a fit has replaced it meanwhile."""

    def write(tx: Transaction, batch: list[Result]) -> None:
        if hold_model(tx, corpus) != digest:
            raise DatabaseError(f"Corpus {corpus!r} was refitted meanwhile. Run the command again.")
        write_results(tx, corpus, digest, keep_unchanged(tx, corpus, batch, seen))

    for batch in batched(results, _DOCUMENTS_A_BATCH):
        graph.transaction(partial(write, batch=batch))


def _keys_wait(graph: Graph, corpus: str, results: Sequence[Result], paper: bool) -> bool:
    """Whether key entities belong in the commit. Only the paper's model has a say in them."""
    was_paper = graph.value(f"{_MODEL} RETURN a.paper", name=model_name(corpus))
    return len(results) <= _MOST_DOCUMENTS_AT_ONCE and bool(paper or was_paper)


def _reserve_topics(graph: Graph, corpus: str, numbers: list[int]) -> dict[int, str]:
    """Make blank nodes for the next topics, in place of any that an interrupted fit has left."""
    rows = graph.write(
        """
        CALL () { MATCH (t:TwNextTopic {corpus: $corpus}) REMOVE t:TwNextTopic SET t:TwOldTopic }
        UNWIND range(1, $count) AS _ CREATE (t:TwNextTopic {corpus: $corpus}) RETURN elementId(t)
        """,
        corpus=corpus,
        count=len(numbers),
    )
    graph.delete(_OLD_TOPICS, corpus=corpus)
    return {number: row[0] for number, row in zip(numbers, rows, strict=True)}


def _retire_topics(tx: Transaction, corpus: str, *, large: bool) -> None:
    """Delete the old topics. A large corpus's become blank nodes, to be deleted in batches."""
    blank = """
    REMOVE t:Topic:TwTopic SET t:TwOldTopic, t = {corpus: $corpus}
    WITH t MATCH (t)-[r]->() DELETE r
    """
    end = blank if large else "DETACH DELETE t"
    tx.run(f"MATCH (t:TwTopic {{corpus: $corpus}}) {end}", corpus=corpus).consume()


def inherited_names(tx: Transaction, corpus: str, results: Sequence[Result]) -> dict[int, str]:
    """Give each name that a user chose to the new topic that has the most similar documents."""
    renamed = tx.run(
        """
        MATCH (t:TwTopic {corpus: $corpus}) SET t.label = t.label WITH t WHERE t.renamed
        RETURN t.label, [(t)<-[:HAS_TOPIC]-(d:TwDocument) WHERE d.topics[0] = t.number | d.id]
        ORDER BY t.number
        """,
        corpus=corpus,
    ).values()
    if not renamed:
        return {}
    # Documents that the old fit never had say nothing about whether two topics are the same.
    had = "MATCH (d:TwDocument {corpus: $corpus}) WHERE d.topics <> [] RETURN collect(d.id)"
    known = set(tx.run(had, corpus=corpus).value()[0])
    topic_of = {new.id: new.topics[0] for new in results if new.topics and new.id in known}
    heirs = find_heirs([ids for _, ids in renamed], topic_of)
    for old, (label, _) in enumerate(renamed):
        if old not in heirs.values():
            say(f"No new topic matches the one that you named {label!r}, so that name is dropped.")
    return {number: renamed[old][0] for number, old in heirs.items()}


def current_names(tx: Transaction, corpus: str) -> dict[int, str]:
    """The labels that users chose, by number."""
    renamed = "MATCH (t:TwTopic {corpus: $corpus}) WHERE t.renamed RETURN t.number, t.label"
    return {row[0]: row[1] for row in tx.run(renamed, corpus=corpus)}
