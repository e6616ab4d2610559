"""Take results away from documents whose text they no longer describe."""

from collections.abc import Sequence
from functools import partial

from topicwalk.graph_schema.corpora import RESULT_PROPERTIES
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.numeric.batches import batched

EACH_ELEMENT = "UNWIND $elements AS element MATCH (d:TwDocument) WHERE elementId(d) = element"
UNLINK_COPIES = "MATCH (d)-[likeness:COPY_OF]-(:TwDocument) DELETE likeness"
# How other clients mark a document that they have written. topicwalk itself queues with 1.
_REWRITTEN = "d.tw_due = 0 AND d.model IS NULL"


def discard_stale(graph: Graph, corpus: str | None) -> None:
    """Clear the results of what other clients have rewritten, in one corpus or in all.

    Finding that there is nothing to do costs an index seek for each corpus.
    """
    elements = graph.value(
        f"""
        MATCH (c:TwCorpus) WHERE $corpus IS NULL OR c.name = $corpus
        MATCH (d:TwDocument {{corpus: c.name}}) WHERE {_REWRITTEN} RETURN collect(elementId(d))
        """,
        corpus=corpus,
    )
    for batch in batched(elements, 2000):
        graph.transaction(partial(clear_rewritten, elements=batch))


def clear_rewritten(tx: Transaction, elements: Sequence[str]) -> None:
    """Clear those of these documents that are marked as rewritten. They stay in the queue."""
    marked = tx.run(
        f"""{EACH_ELEMENT} SET d.tw_due = d.tw_due
        WITH element, d WHERE {_REWRITTEN} SET d.tw_due = 1 RETURN element""",
        elements=elements,
    )
    rewritten = marked.value()
    clear_results(tx, rewritten, concepts=True)
    tx.run(f"{EACH_ELEMENT} {UNLINK_COPIES}", elements=rewritten).consume()


def clear_results(tx: Transaction, elements: Sequence[str], *, concepts: bool) -> None:
    """Take the results from the documents with these element ids: with `concepts`, those too."""
    names = [name for name in RESULT_PROPERTIES if concepts or not name.startswith("concept")]
    tx.run(
        f"""{EACH_ELEMENT} SET d += $nothing, d.tw_mentioned = null
        WITH d MATCH (d)-[old:HAS_TOPIC|KEY_ENTITY|MENTIONS|HAS_CONCEPT]->(result)
        WHERE result:TwTopic|TwEntity OR ($concepts AND result:TwConcept) DELETE old""",
        elements=elements,
        nothing=dict.fromkeys(names),
        concepts=concepts,
    ).consume()
