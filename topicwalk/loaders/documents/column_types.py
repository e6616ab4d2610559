"""Give each metadata column of a corpus one name and one type, whichever files it came from."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import orjson
import pandas as pd

from topicwalk.console import say
from topicwalk.graph_schema.corpora import is_metadata
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.tables.cells import GAPS, Cell, column_key, is_gap, whole_as_int

_INT64 = range(-(2**63), 2**63)
_GROUPED = re.compile(r"-?\d{1,3}([.,'\s]\d{3})+([.,]\d+)?|-?\d+,\d+")  # 1,200 or 0,5
_CYPHER_TYPES = {"INTEGER": "number", "FLOAT": "number", "BOOLEAN": "boolean", "STRING": "text"}
_STORED_TYPES = """
MATCH (d:TwDocument {corpus: $corpus}) WITH d, d.id IN $ids AS rewritten
UNWIND [name IN keys(d) WHERE NOT name IN ['text', 'title']] AS name
WITH name, rewritten, d[name] AS value
RETURN DISTINCT name, rewritten,
    CASE WHEN toLower(trim(toStringOrNull(value))) IN $gaps THEN 'gap'
    ELSE valueType(value) END
"""
_CONVERT = """
UNWIND $rows AS row
MATCH (d:TwDocument {corpus: $corpus, id: row[0]}) USING INDEX d:TwDocument(corpus, id)
SET d += row[1]
"""


class ColumnType(NamedTuple):
    item: str  # "number", "boolean" or "text"
    is_list: bool

    def convert(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._convert_item(item) for item in value if not self._is_void(item)]
        if self._is_void(value):
            return None
        return [self._convert_item(value)] if self.is_list else self._convert_item(value)

    def _is_void(self, value: Any) -> bool:
        return value is None or (self.item != "text" and is_gap(value))

    def _convert_item(self, value: Any) -> Any:
        if self.item == "text" and isinstance(value, int | float):
            return orjson.dumps(whole_as_int(value)).decode()
        if self.item != "text" and isinstance(value, str):
            return orjson.loads(value.strip().lower().replace(",", "."))
        return value


class ColumnTypes:
    """Shown every row of an input, and then the corpus, it settles how each column is stored."""

    def __init__(self) -> None:
        self._kinds: dict[str, set[str]] = defaultdict(set)
        self._rows_with: dict[str, int] = defaultdict(int)
        self._names: dict[str, str] = {}
        self._types: dict[str, ColumnType] = {}
        self._outdated: list[str] = []

    def observe(self, metadata: Mapping[str, Any]) -> None:
        for name, value in metadata.items():
            kinds = self._kinds[name]
            self._rows_with[name] += 1
            if isinstance(value, list):
                kinds.add("list")
            if "text" not in kinds:
                kinds.update(map(_kind_of, value if isinstance(value, list) else [value]))
                if "text" in kinds and isinstance(value, Cell) and _GROUPED.fullmatch(value):
                    say(f"The column {name!r} stays text: {value} is not a plain number.")

    def settle(self, graph: Graph, corpus: str, ids: Sequence[str]) -> None:
        """Choose the types, given the stored values that the rows with these ids leave in place."""
        if not self._kinds:
            return
        stored = graph.read(_STORED_TYPES, corpus=corpus, ids=list(ids), gaps=sorted(GAPS))
        spellings = {name for name, *_ in stored if is_metadata(name)}
        for name, kinds in self._kinds.items():
            alike = sorted(other for other in spellings if column_key(other) == column_key(name))
            is_respelt = len(alike) == 1 and alike[0] not in self._kinds
            self._names[name] = alike[0] if is_respelt else name
            in_every_row = self._rows_with[name] == len(ids)
            remaining = {
                kind
                for column, rewritten, cypher_type in stored
                if column == self._names[name] and not (rewritten and in_every_row)
                for kind in _kinds_of_stored(cypher_type)
            }
            self._types[name] = _common_type(kinds | remaining)
            if remaining - {self._types[name].item, "list"} or (remaining and "list" in kinds):
                self._outdated.append(name)

    def typed(self, metadata: Mapping[str, Any]) -> dict[str, Any]:
        return {self._names[n]: self._types[n].convert(value) for n, value in metadata.items()}

    def convert_stored(self, graph: Graph, corpus: str, rewritten: set[str]) -> None:
        """Bring the documents that are there already to the settled types."""
        for column in self._outdated:
            name, wanted = self._names[column], self._types[column]
            stored = graph.read(
                "MATCH (d:TwDocument {corpus: $corpus}) WHERE d[$name] IS NOT NULL "
                "RETURN d.id, d[$name]",
                corpus=corpus,
                name=name,
            )
            if self._rows_with[column] == len(rewritten):
                stored = [row for row in stored if row[0] not in rewritten]
            converted = ((identifier, old, wanted.convert(old)) for identifier, old in stored)
            rows = [[identifier, {name: new}] for identifier, old, new in converted if new != old]
            if rows:
                graph.write_rows(_CONVERT, rows, corpus=corpus)
                kind = f"a list of {wanted.item}" if wanted.is_list else wanted.item
                say(f"The column {name!r} is now {kind}, in {len(rows):,} earlier documents too.")


def storable(value: Any) -> Any:
    """Neo4j stores simple values, and lists of one simple type. Anything else becomes JSON."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int) and value not in _INT64:
        return str(value)
    options = orjson.OPT_SERIALIZE_NUMPY | orjson.OPT_NON_STR_KEYS
    text = orjson.dumps(value, default=_plain, option=options)
    value = orjson.loads(text)
    if isinstance(value, list):
        kinds = {type(item) for item in value}
        if kinds == {int, float}:
            return list(map(float, value))
        if kinds in (set(), {str}, {bool}, {float}) or (kinds == {int} and max(value) in _INT64):
            return value
    return text.decode() if isinstance(value, list | dict) else value


def is_same_value(stored: Any, given: Any) -> bool:
    """Whether they differ at most in type, as 7 and "7" do."""
    kinds = {_kind_of(value) for value in (stored, given)}
    common = _common_type(kinds | ({"list"} if list in (type(stored), type(given)) else set()))
    return bool(common.convert(stored) == common.convert(given))


def _plain(value: Any) -> Any:
    if isinstance(value, set | frozenset):
        return sorted(value, key=str)
    if hasattr(value, "tolist"):
        return value.tolist()
    return None if value is pd.NA or value is pd.NaT else str(value)


def _kind_of(value: Any) -> str:
    """A typed string stays text by itself, but "digits" and "truth" can join other values' type."""
    if is_gap(value):
        return "gap"
    if isinstance(value, int | float):
        return "boolean" if isinstance(value, bool) else "number"
    if isinstance(value, Cell) and value.is_number():
        return "number"
    if isinstance(value, str) and not isinstance(value, Cell) and Cell(value).is_number():
        return "digits"
    return "truth" if str(value).strip().lower() in ("true", "false") else "text"


def _kinds_of_stored(cypher_type: str) -> set[str]:
    kinds = {kind for name, kind in _CYPHER_TYPES.items() if name in cypher_type}
    return kinds | {kind for kind in ("gap", "list") if cypher_type.lower().startswith(kind)}


def _common_type(kinds: set[str]) -> ColumnType:
    items = kinds - {"gap", "list"}
    for item, spelled in (("number", "digits"), ("boolean", "truth")):
        if item in items and items <= {item, spelled}:
            return ColumnType(item, "list" in kinds)
    return ColumnType("text", "list" in kinds)
