"""Write documents into a corpus, losing none that it holds."""

import datetime
from collections.abc import Iterable
from typing import Any, NamedTuple

from topicwalk.console import progress
from topicwalk.errors import InputError
from topicwalk.graph_schema.corpora import RESULT_PROPERTIES, RESULT_RELATIONSHIPS
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.documents.known_ids import find_strangers, strangers_error
from topicwalk.loaders.documents.reading import Entry
from topicwalk.loaders.documents.spool import (
    MOST_NAME_CHARACTERS,
    Spool,
    SpooledRow,
    is_name,
    spooled,
)
from topicwalk.loaders.documents.versions import Versions
from topicwalk.store.corpora import create_corpus
from topicwalk.store.locks import documents_lock
from topicwalk.store.stale import UNLINK_COPIES

# Without a text, a row's title is the text of a new document, and of one that had no other.
_WRITE = f"""
UNWIND $rows AS row
OPTIONAL MATCH (old:TwDocument {{corpus: $corpus, id: row.id}})
USING INDEX old:TwDocument(corpus, id)
WITH row, old IS NULL AS added, row.values AS values, old,
    CASE WHEN 'text' IN keys(row.values) THEN row.values.text
        WHEN 'title' IN keys(row.values)
            AND trim(coalesce(toStringOrNull(old.text), '')) IN ['', old.title]
        THEN coalesce(row.values.title, '') ELSE old.text END AS text
WITH row, added, text, text <> old.text OR old.text IS NULL AS retexted, [key IN keys(values)
    WHERE NOT coalesce(old[key] = values[key], old[key] IS NULL AND values[key] IS NULL)
] AS changes
WHERE added OR changes <> [] OR (retexted AND text IS NOT NULL)
MERGE (d:TwDocument {{corpus: $corpus, id: row.id}})
FOREACH (_ IN CASE WHEN row.replaces THEN [1] ELSE [] END |
    SET d = {{corpus: $corpus, id: row.id}})
SET d:Document, d += row.values, d.text = text
WITH d, added, NOT added AND (row.replaces OR retexted OR 'title' IN changes) AS rewritten
CALL (d, rewritten) {{
    WITH d WHERE rewritten
    SET d += $no_results
    WITH d CALL (d) {{ {UNLINK_COPIES} }}
    WITH d MATCH (d)-[result:{RESULT_RELATIONSHIPS}]->(:TwTopic|TwNextTopic|TwEntity|TwConcept)
    DELETE result
}}
RETURN sum(toInteger(added)), count(*)
"""
_OTHERS = "MATCH (n:TwDocument {corpus: $corpus}) WHERE NOT coalesce(n.id IN $ids, false)"


class Loaded(NamedTuple):
    ids: list[str]  # of the rows' documents, in the input's order
    added: int
    changed: int
    others: int  # documents of the corpus that the input lacks


def check_corpus_name(corpus: str) -> None:
    # "/" parts a corpus from the rest of a stored array's name.
    if not is_name(corpus) or "/" in corpus:
        raise InputError(f"A corpus's name has 1 to {MOST_NAME_CHARACTERS} characters and no '/'.")


def store_documents(
    graph: Graph,
    corpus: str,
    entries: Iterable[Entry],
    *,
    overwrite: bool = False,
    drop_missing: bool = False,
) -> Loaded:
    """Add documents, and update the given columns of known ones.

    Nothing is written until all rows have been read and compared with what is stored.
    """
    check_corpus_name(corpus)
    with spooled(entries, graph.home) as spool, documents_lock(graph, corpus):
        strangers = find_strangers(graph, corpus, spool)
        if strangers and not overwrite:
            raise strangers_error(corpus, spool, strangers)
        tables = Versions(graph, corpus, spool).identify()
        spool.types.settle(graph, corpus, spool.ids)

        create_corpus(graph, corpus)
        spool.types.convert_stored(graph, corpus, set(spool.ids))
        added, written = _write(graph, corpus, spool, set(strangers), tables)
        size = graph.value("RETURN COUNT { (:TwDocument {corpus: $corpus}) }", corpus=corpus)
        if drop_missing:
            graph.delete(_OTHERS, corpus=corpus, ids=spool.ids)
    return Loaded(spool.ids, added, written - added, size - len(spool.ids))


def stored_ids(graph: Graph, corpus: str, entries: Iterable[Entry]) -> list[str | None]:
    """The id of the stored document that each row is, or None. Nothing is written."""
    with spooled(entries, graph.home) as spool:
        absent = {*find_strangers(graph, corpus, spool), *Versions(graph, corpus, spool).identify()}
    return [None if number in absent else key for number, key in enumerate(spool.ids)]


def _write(
    graph: Graph, corpus: str, spool: Spool, strangers: set[int], tables: dict[int, str]
) -> tuple[int, int]:
    """Returns how many documents were added, and how many were written in all."""

    def parameters(row: SpooledRow) -> dict[str, Any]:
        values = row.content | spool.types.typed(row.metadata)
        if values.get("date"):
            values["date"] = datetime.date.fromisoformat(values["date"])
        if row.number in tables:
            values["tw_table"] = tables[row.number]
        # A row without a text cannot stand for a whole document.
        replaces = row.number in strangers and "text" in values
        return {"id": spool.ids[row.number], "values": values, "replaces": replaces}

    added = written = 0
    with progress("Storing documents", len(spool.ids)) as advance:
        for batch in spool.batches(range(len(spool.ids))):
            [(new, touched)] = graph.write(
                _WRITE,
                corpus=corpus,
                rows=list(map(parameters, batch)),
                no_results=dict.fromkeys(RESULT_PROPERTIES),
            )
            added, written = added + new, written + touched
            advance(len(batch))
    return added, written
