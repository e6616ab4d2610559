"""Keep writers and readers of a corpus on one fit while another replaces it.

Neo4j hides a transaction until it commits, but readers can see a commit half applied. So a fit
raises a flag on its corpus for that moment, and readers that meet the flag wait for the lock.
"""

from collections.abc import Callable
from typing import TypeVar

from topicwalk.graph_schema.arrays import current_digest
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction

Result = TypeVar("Result")


def hold_model(tx: Transaction, corpus: str) -> str | None:
    """Keep any fit from publishing until `tx` ends. Returns the current model's digest."""
    digests = tx.run(
        "MATCH (a:TwArrays {name: $name}) SET a.name = a.name RETURN a.digest",
        name=model_name(corpus),
    ).value()
    return digests[0] if digests else None


def replace_fit(graph: Graph, corpus: str, swap: Callable[[Transaction], Result]) -> Result:
    """Commit `swap`, which must lock the model, so that `from_one_fit` sees all of it or none."""
    flag = "MATCH (c:TwCorpus {name: $corpus}) SET c.tw_committing = $raised"

    def swap_and_warn(tx: Transaction) -> Result:
        result = swap(tx)
        graph.write(flag, corpus=corpus, raised=True)
        return result

    def lower(tx: Transaction) -> None:
        hold_model(tx, corpus)  # Another fit may be committing by now.
        tx.run(flag, corpus=corpus, raised=None).consume()

    result = graph.transaction(swap_and_warn)
    graph.transaction(lower)
    return result


def from_one_fit(graph: Graph, corpus: str, read: Callable[[], Result]) -> Result:
    """The result of `read`, which is repeated if a fit was published while it ran."""

    def committing() -> bool:
        flag = "MATCH (c:TwCorpus {name: $corpus}) RETURN c.tw_committing"
        return bool(graph.value(flag, corpus=corpus))

    def undisturbed() -> bool:
        return not committing() and current_digest(graph, model_name(corpus)) == digest

    def read_locked(tx: Transaction) -> Result:
        hold_model(tx, corpus)
        return read()

    digest = current_digest(graph, model_name(corpus))
    if not committing():
        try:
            result = read()
            if undisturbed():
                return result
        except Exception:
            if undisturbed():
                raise
    return graph.transaction(read_locked)
