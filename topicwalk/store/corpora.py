"""The state of a corpus as a whole, and the choices that users made for it."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction

STATUS_COLUMNS = [
    "corpus",
    "fitted",
    "documents",
    "done",
    "waiting",
    "leased",
    "failed",
    "outdated",
]
_CORPUS = "MATCH (c:TwCorpus {name: $corpus})"
_STATUS = """
MATCH (c:TwCorpus) WHERE $corpus IS NULL OR c.name = $corpus
OPTIONAL MATCH (a:TwArrays {name: $prefix + c.name})
OPTIONAL MATCH (d:TwDocument {corpus: c.name})
OPTIONAL MATCH (b:TwBase {name: 'wikipedia'})
WITH c.name AS corpus, a IS NOT NULL AS fitted, CASE
    WHEN d IS NULL THEN null
    WHEN d.tw_due > timestamp() THEN 'leased'
    WHEN NOT coalesce(d.model = a.digest, false) THEN 'waiting'
    WHEN d.error IS NOT NULL AND d.tw_due IS NOT NULL THEN 'waiting'
    WHEN d.error IS NOT NULL THEN 'failed'
    WHEN coalesce(a.revision, 0) <> coalesce(b.revision, 0) THEN 'outdated'
    ELSE 'done' END AS state
RETURN corpus, fitted, count(state) AS documents,
    count(CASE state WHEN 'done' THEN 1 END) AS done,
    count(CASE state WHEN 'waiting' THEN 1 END) AS waiting,
    count(CASE state WHEN 'leased' THEN 1 END) AS leased,
    count(CASE state WHEN 'failed' THEN 1 END) AS failed,
    count(CASE state WHEN 'outdated' THEN 1 END) AS outdated
ORDER BY corpus
"""


@dataclass(frozen=True)
class Choices:
    """Each is a property of the corpus's node. None means that the user has not chosen."""

    topics: int | None = None
    seed: int | None = None
    paper: bool | None = None
    stop_words: list[str] | None = None
    max_depth: int | None = None
    exclude: list[str] | None = None
    concept_top: int | None = None
    concept_paper: bool | None = None

    def but(self, **given: Any) -> "Choices":
        """These choices, with those that are given anew in their place."""
        return Choices(**asdict(self) | {k: v for k, v in given.items() if v is not None})


def read_choices(graph: Graph, corpus: str) -> Choices:
    stored = graph.value(f"{_CORPUS} RETURN properties(c)", corpus=corpus) or {}
    return Choices(**{field.name: stored.get(field.name) for field in fields(Choices)})


def write_choices(tx: Transaction, corpus: str, choices: Choices, *names: str) -> None:
    """Remember the named ones. The others may have been chosen anew meanwhile."""
    values = {name: getattr(choices, name) for name in names}
    tx.run(f"{_CORPUS} SET c += $values", corpus=corpus, values=values).consume()


def count_documents(graph: Graph, corpus: str | None) -> list[list[Any]]:
    """One row of STATUS_COLUMNS for this corpus, or for each."""
    return [list(row) for row in graph.read(_STATUS, corpus=corpus, prefix=model_name(""))]


def is_outdated(graph: Graph, corpus: str) -> bool:
    """Whether the base has changed since the corpus was fitted."""
    return bool(
        graph.value(
            "MATCH (a:TwArrays {name: $name}), (b:TwBase {name: 'wikipedia'}) "
            "RETURN coalesce(a.revision, 0) <> coalesce(b.revision, 0)",
            name=model_name(corpus),
        )
    )


def is_left_out_of_base(graph: Graph, corpus: str) -> bool:
    """Whether only a part of Wikipedia was loaded, and for other corpora."""
    match = "MATCH (b:TwBase {name: 'wikipedia'})"
    return bool(graph.value(f"{match} RETURN NOT $corpus IN b.corpora", corpus=corpus))


def has_whole_files(graph: Graph, corpus: str) -> bool:
    """Whether any document of the corpus came otherwise than as a row without an id."""
    match = "MATCH (d:TwDocument {corpus: $corpus}) WHERE d.tw_table IS NULL"
    return bool(graph.value(f"{match} RETURN true LIMIT 1", corpus=corpus))


def lacks_themes(graph: Graph, corpus: str) -> bool:
    """Whether the corpus's topics are from a format before 3."""
    match = "MATCH (t:TwTopic {corpus: $corpus})"
    return bool(graph.value(f"{match} RETURN t.documents IS NULL LIMIT 1", corpus=corpus))


def has_documents(graph: Graph, corpus: str) -> bool:
    return bool(
        graph.value("MATCH (:TwDocument {corpus: $corpus}) RETURN true LIMIT 1", corpus=corpus)
    )


def create_corpus(graph: Graph, corpus: str) -> None:
    graph.write("MERGE (:TwCorpus {name: $corpus})", corpus=corpus)
