"""The models before a corpus's latest edits, for `undo`.

An edit keeps the old model by giving its chunks another name, so that nothing is copied.
"""

from typing import NamedTuple

import orjson

from topicwalk.errors import NotFoundError
from topicwalk.graph_schema.arrays import delete_arrays, load_arrays
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.models.lgsa.model import Model
from topicwalk.models.naming.topics import Name
from topicwalk.store.models import from_arrays

MOST_STEPS = 20

_STEPS = "MATCH (a:TwArrays) WHERE a.name STARTS WITH $prefix AND a.step IS NOT NULL"
_KEEP = f"""
CALL () {{ {_STEPS} RETURN coalesce(max(a.step), 0) + 1 AS step }}
MATCH (current:TwArrays {{name: $name}})
CREATE (kept:TwArrays {{name: $prefix + step, step: step, digest: current.digest}})
SET kept.edit = $edit, kept.names = $names
WITH kept MATCH (c:TwChunk {{name: $name, digest: kept.digest}}) SET c.name = kept.name
"""


class Step(NamedTuple):
    number: int
    edit: str  # that followed
    model: Model
    names: dict[int, Name]


def keep_step(tx: Transaction, corpus: str, edit: str, names: dict[int, Name]) -> None:
    """Set the current model aside, in the transaction that publishes the next."""
    rows = orjson.dumps([[number, *name] for number, name in sorted(names.items())]).decode()
    tx.run(_KEEP, name=model_name(corpus), prefix=_prefix(corpus), edit=edit, names=rows).consume()


def last_step(graph: Graph, corpus: str) -> Step:
    newest = f"{_STEPS} RETURN a.name, a.step, a.edit, a.names ORDER BY a.step DESC LIMIT 1"
    for name, number, edit, rows in graph.read(newest, prefix=_prefix(corpus)):
        if stored := load_arrays(graph, name):
            names = {topic: Name(*rest) for topic, *rest in orjson.loads(rows)}
            return Step(number, edit, from_arrays(stored[1]), names)
    raise NotFoundError(f"Corpus {corpus!r} has no edit to undo since its last fit.")


def end_steps(tx: Transaction, corpus: str, first: int = 0) -> None:
    """Make the steps from `first` on unusable. `sweep_steps` deletes them."""
    ended = f"{_STEPS} AND a.step >= $first REMOVE a.step"
    tx.run(ended, prefix=_prefix(corpus), first=first).consume()


def sweep_steps(graph: Graph, corpus: str) -> None:
    """Delete the steps that have ended, and the oldest of too many."""
    rows = graph.read(
        "MATCH (n:TwArrays|TwChunk) WHERE n.name STARTS WITH $prefix "
        "WITH n.name AS name, max(n.step) AS step "
        "RETURN name, step ORDER BY coalesce(step, 0) DESC",
        prefix=_prefix(corpus),
    )
    for at, (name, step) in enumerate(rows):
        if step is None or at >= MOST_STEPS:
            delete_arrays(graph, name)


def _prefix(corpus: str) -> str:
    return f"{model_name(corpus)}/undo/"
