"""Recognise rows without ids among the stored documents, although they were edited or renamed.

Such documents remember the table that they came in, as `tw_table`. Likeness alone proves little,
since a large corpus has a near twin of many a new text. So a row takes the place of a document
that merely resembles it only where the input is a version of that document's whole table.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson
import pandas as pd

from topicwalk.graph_schema.corpora import is_metadata
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.documents.column_types import is_same_value
from topicwalk.loaders.documents.kinship import Kinship, judge, text_of
from topicwalk.loaders.documents.known_ids import stored_content
from topicwalk.loaders.documents.reading import MADE_ID_CHARACTERS
from topicwalk.loaders.documents.sources import IN_MEMORY
from topicwalk.loaders.documents.spool import Spool, SpooledRow
from topicwalk.loaders.files import bare_name, name_as_text
from topicwalk.numeric.batches import batched
from topicwalk.numeric.kernels import Array
from topicwalk.text.documents import Document
from topicwalk.text.likeness import word_pairs

_DISTINCTIVE_WORDS = 8  # Different people do not write so many words alike.
_LEAST_ROWS = 3  # of a table that is known by its rows alone
_MOST_SHARERS = 10  # A pair of words in more documents points to none of them.
_SKETCHED_PAIRS = 48
_MADE_ID = f"[0-9a-f]{{{MADE_ID_CHARACTERS}}}([-.].*)?"
_MADE = """
MATCH (d:TwDocument {corpus: $corpus}) WHERE d.id =~ $made
RETURN collect([d.id, coalesce(d.tw_table, ''), coalesce(toStringOrNull(d.date), '')])
"""
_PROPERTIES = """
UNWIND $ids AS id
MATCH (d:TwDocument {corpus: $corpus, id: id}) USING INDEX d:TwDocument(corpus, id)
RETURN collect([d {.id, .title, .text, date: toStringOrNull(d.date)},
    [name IN keys(d) WHERE NOT name STARTS WITH 'mention_' AND name <> 'text' | [name, d[name]]]])
"""


class Summary(NamedTuple):
    """What matching needs of a row or a stored document."""

    digest: bytes  # of its title, text and date
    date: str
    is_distinctive: bool
    metadata: Mapping[str, Any]
    sketch: Array  # its lowest pairs of words

    def agrees_with(self, row: "Summary") -> bool:
        """Whether the row would overwrite none of this document's metadata."""
        shared = self.metadata.keys() & row.metadata.keys()
        return all(is_same_value(self.metadata[name], row.metadata[name]) for name in shared)


class Versions:
    """The documents of a corpus that have made ids. Each can be claimed by one row."""

    def __init__(self, graph: Graph, corpus: str, spool: Spool) -> None:
        self._graph, self._corpus, self._spool = graph, corpus, spool
        stored = (
            sorted(graph.value(_MADE, corpus=corpus, made=_MADE_ID)) if spool.without_ids else []
        )
        self._table_of: dict[str, str] = {identifier: table for identifier, table, _ in stored}
        self._date_of: dict[str, str] = {identifier: date for identifier, _, date in stored}
        self._sizes = Counter(self._table_of.values())
        self._claimed = {spool.ids[number] for number in spool.with_ids}

    def identify(self) -> dict[int, str]:
        """Give rows the ids of the documents that they are. Returns the new rows' tables."""
        tables: dict[int, str] = {}
        for source, numbers in self._spool.without_ids.items():
            name = name_as_text(bare_name(Path(source)))
            matches, table = self._match(numbers, name) if self._table_of else ({}, None)
            self._claimed.update(matches.values())
            table = table or self._new_table(name)
            for number in numbers:
                if number not in matches:
                    tables[number] = table
                self._spool.ids[number] = matches.get(number) or self._free_id(number)
        return tables

    def _match(self, numbers: list[int], name: str) -> tuple[dict[int, str], str | None]:
        """The rows' stored ids, and the table that the input is a version of, if any."""
        ids = self._spool.ids
        rows = {
            row.number: summary
            for batch in self._spool.batches(numbers)
            for row, summary in zip(batch, _summarise(map(_parts, batch)), strict=True)
        }
        stored = dict(self._candidates(rows))
        equal = _pair_equals(rows, stored, ids)
        proven = {
            number: identifier
            for number, identifier in equal.items()
            if rows[number].is_distinctive or stored[identifier].agrees_with(rows[number])
        }
        taken = set(equal.values())
        edited = self._pair_edits(
            {number: row for number, row in rows.items() if number not in equal},
            {identifier: old for identifier, old in stored.items() if identifier not in taken},
        )
        unchanged = Counter(self._table_of[identifier] for identifier in proven.values())
        found = unchanged + Counter(self._table_of[identifier] for identifier in edited.values())
        versions = [
            table
            for table, count in found.most_common()
            if (2 * unchanged[table] >= self._sizes[table] or count >= 0.8 * self._sizes[table])
            and (count >= _LEAST_ROWS or (name != IN_MEMORY and _name_of(table) in (name, "")))
        ]
        matches = {n: i for n, i in (equal | edited).items() if self._table_of[i] in versions}
        matches |= {n: i for n, i in proven.items() if _stem(i) == _stem(ids[n])}
        return matches, next(iter(versions), None)

    def _candidates(self, rows: Mapping[int, Summary]) -> Iterator[tuple[str, Summary]]:
        """The documents with the rows' made ids, and those of tables that the rows could cover."""
        stems = {_stem(self._spool.ids[number]) for number in rows}
        dates = {row.date for row in rows.values()}
        wanted = [
            identifier
            for identifier, table in self._table_of.items()
            if identifier not in self._claimed
            and self._date_of[identifier] in dates
            and (_stem(identifier) in stems or self._sizes[table] <= 2 * len(rows))
        ]
        for ids in batched(wanted, 500):
            pulled = self._graph.value(_PROPERTIES, corpus=self._corpus, ids=ids)
            parts = [(old, {n: v for n, v in more if is_metadata(n)}) for old, more in pulled]
            yield from zip((old["id"] for old, _ in pulled), _summarise(parts), strict=True)

    def _pair_edits(
        self, rows: Mapping[int, Summary], stored: Mapping[str, Summary]
    ) -> dict[int, str]:
        """Pair rows with the documents that are most like them, if they pass as edits of those."""
        nearest = _nearest(rows, stored) if rows and stored else {}
        edits = {}
        for batch in self._spool.batches(sorted(nearest)):
            old = stored_content(self._graph, self._corpus, [nearest[row.number] for row in batch])
            verdicts = judge([old[nearest[r.number]] for r in batch], [r.content for r in batch])
            for row, verdict in zip(batch, verdicts, strict=True):
                if verdict is not Kinship.UNRELATED:
                    edits[row.number] = nearest[row.number]
        return edits

    def _new_table(self, name: str) -> str:
        number = 1
        while f"{name} #{number}" in self._sizes:
            number += 1
        self._sizes[f"{name} #{number}"] = 0
        return f"{name} #{number}"

    def _free_id(self, number: int) -> str:
        identifier = made = self._spool.ids[number]
        suffix = 1
        while identifier in self._table_of or identifier in self._claimed:
            suffix += 1
            identifier = f"{made}.{suffix}"
        self._claimed.add(identifier)
        return identifier


def _parts(row: SpooledRow) -> tuple[Mapping[str, Any], Mapping[str, Any]]:
    return row.content, row.metadata


def _summarise(documents: Iterable[tuple[Mapping[str, Any], Mapping[str, Any]]]) -> list[Summary]:
    """From each one's content and metadata."""
    contents, metadata = zip(*documents, strict=True)
    wholes = [Document("", content["title"], text_of(content)).whole for content in contents]
    return [
        Summary(
            digest=hashlib.sha256(orjson.dumps([whole, content["date"]])).digest(),
            date=content["date"] or "",
            is_distinctive=len(pairs) >= _DISTINCTIVE_WORDS,
            metadata=columns,
            sketch=pairs[:_SKETCHED_PAIRS].copy(),
        )
        for whole, content, columns, pairs in zip(
            wholes, contents, metadata, word_pairs(wholes), strict=True
        )
    ]


def _pair_equals(
    rows: Mapping[int, Summary], stored: Mapping[str, Summary], made_ids: list[str]
) -> dict[int, str]:
    """Pair rows with documents of the same content: first those whose metadata agrees too."""
    free: dict[bytes, dict[str, Summary]] = defaultdict(dict)
    for identifier, old in stored.items():
        free[old.digest][identifier] = old
    pairs: dict[int, str] = {}
    for needs_own_id, needs_agreement in ((True, True), (False, True), (False, False)):
        for number, row in rows.items():
            twins = free.get(row.digest)
            if not twins or number in pairs:
                continue
            for identifier in [made_ids[number]] if needs_own_id else twins:
                if identifier in twins and (
                    not needs_agreement or twins[identifier].agrees_with(row)
                ):
                    pairs[number] = identifier
                    del twins[identifier]
                    break
    return pairs


def _nearest(rows: Mapping[int, Summary], stored: Mapping[str, Summary]) -> dict[int, str]:
    """Pair rows and documents of one date that share more rare pairs than with any other."""

    def table(summaries: Mapping[Any, Summary], name: str) -> pd.DataFrame:
        sizes = [len(summary.sketch) for summary in summaries.values()]
        return pd.DataFrame(
            {
                name: np.repeat(np.arange(len(summaries)), sizes),
                "date": np.repeat([hash(summary.date) for summary in summaries.values()], sizes),
                "pair": np.concatenate([summary.sketch for summary in summaries.values()]),
            }
        )

    new, old = table(rows, "row"), table(stored, "document")
    old["weight"] = 1 / old.groupby(["date", "pair"])["document"].transform("size")
    shared = new.merge(old[old["weight"] >= 1 / _MOST_SHARERS], on=["date", "pair"])
    scores = shared.groupby(["row", "document"])["weight"].sum()
    best = scores.sort_values(ascending=False, kind="stable").reset_index()
    mutual = best[~best.duplicated("row") & ~best.duplicated("document")]
    numbers, ids = list(rows), list(stored)
    return {
        numbers[row]: ids[at] for row, at in zip(mutual["row"], mutual["document"], strict=True)
    }


def _stem(made_id: str) -> str:
    return made_id[:MADE_ID_CHARACTERS]


def _name_of(table: str) -> str:
    return table.rpartition(" #")[0]
