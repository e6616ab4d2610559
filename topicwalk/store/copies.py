"""Join copies to their originals."""

from collections.abc import Mapping
from functools import partial

from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.numeric.batches import batched
from topicwalk.store.documents import EACH_DOCUMENT, Fingerprints, lock_unchanged

_STORED = """
MATCH (d:TwDocument)-[:COPY_OF]->(original:TwDocument) WHERE d.corpus = $corpus
RETURN d.id, original.id
"""
_REPLACE = f"""{EACH_DOCUMENT}
CALL (d) {{ MATCH (d)-[old:COPY_OF]->(:TwDocument) DELETE old }}
MATCH (original:TwDocument {{corpus: $corpus, id: row.original}})
USING INDEX original:TwDocument(corpus, id)
CREATE (d)-[:COPY_OF]->(original)
"""


def write_copies(
    graph: Graph, corpus: str, originals: Mapping[str, str], seen: Fingerprints
) -> None:
    """Make these the corpus's copies, by id, unless either text has changed since it was seen."""

    def write(tx: Transaction, ids: list[str]) -> None:
        involved = sorted({*ids, *filter(None, map(originals.get, ids))})
        same = lock_unchanged(tx, corpus, involved, seen)
        rows = [
            {
                "id": key,
                "original": originals.get(key) if {key, originals.get(key)} <= same else None,
            }
            for key in ids
        ]
        tx.run(_REPLACE, rows=rows, corpus=corpus).consume()

    stored = {row[0]: row[1] for row in graph.read(_STORED, corpus=corpus)}
    changed = [key for key in {*stored, *originals} if stored.get(key) != originals.get(key)]
    for batch in batched(sorted(changed), 1000):
        graph.transaction(partial(write, ids=batch))
