"""Check rows that bring their own ids against the stored documents with those ids."""

from collections import defaultdict
from typing import Any

from topicwalk.errors import InputError
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.documents.columns import no_text_column
from topicwalk.loaders.documents.kinship import Kinship, judge
from topicwalk.loaders.documents.spool import Spool

_STORED = """
UNWIND $ids AS id
MATCH (d:TwDocument {corpus: $corpus, id: id}) USING INDEX d:TwDocument(corpus, id)
RETURN collect(d {.id, .title, .text, date: toStringOrNull(d.date)})
"""


def stored_content(graph: Graph, corpus: str, ids: list[str]) -> dict[str, dict[str, Any]]:
    """The title, text and date of those that exist, by id."""
    return {row["id"]: row for row in graph.value(_STORED, corpus=corpus, ids=ids)}


def find_strangers(graph: Graph, corpus: str, spool: Spool) -> list[int]:
    """The rows that have a stored document's id without being that document or an edit of it."""
    judged: dict[Kinship, list[int]] = defaultdict(list)
    for batch in spool.batches(spool.with_ids):
        stored = stored_content(graph, corpus, [spool.ids[row.number] for row in batch])
        known = [row for row in batch if spool.ids[row.number] in stored]
        for row in batch:
            if spool.ids[row.number] not in stored and not row.content.keys() & {"title", "text"}:
                place = f"{row.place}, whose id the corpus lacks"
                raise no_text_column(place, ["id", *row.metadata])
        verdicts = judge([stored[spool.ids[r.number]] for r in known], [r.content for r in known])
        for row, verdict in zip(known, verdicts, strict=True):
            judged[verdict].append(row.number)
    suspects = judged[Kinship.UNRELATED] + judged[Kinship.DOUBTFUL]
    is_another_table = len(suspects) > max(len(judged[Kinship.SAME]), 1)
    return sorted(suspects if is_another_table else judged[Kinship.UNRELATED])


def strangers_error(corpus: str, spool: Spool, strangers: list[int]) -> InputError:
    [[first]] = spool.batches(strangers[:1])
    others = f", and so do those of {len(strangers) - 1:,} more rows" if strangers[1:] else ""
    return InputError(
        f"{first.place}: the id {spool.ids[first.number]!r} belongs to another text in the corpus "
        f"{corpus!r}{others}. Nothing was changed. To keep both, load into another corpus with "
        '--corpus, or ignore the ids with --id-column "". To replace the stored documents and '
        'their metadata, add --overwrite. If the column is not the text, add --text-column "".'
    )
