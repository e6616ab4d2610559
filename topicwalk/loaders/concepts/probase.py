"""Load Probase (Microsoft Concept Graph): read, prune, add to what is there, and store."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from duckdb import DuckDBPyConnection as Database

from topicwalk.console import progress
from topicwalk.graph_schema.arrays import load_arrays, save_arrays
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.concepts.probase_rows import read_relations
from topicwalk.loaders.concepts.relations import RELATIONS, write_relations
from topicwalk.loaders.scratch import scratch_database
from topicwalk.store.concepts import PROBASE, delete_unused
from topicwalk.store.locks import concepts_lock

MOST_PAIRS = 3_000_000  # that a load keeps, unless the user chooses the least count


class Loaded(NamedTuple):
    rows: int  # in the files
    min_count: int
    kept: int  # of the files' pairs
    pairs: int  # in the graph, with those of earlier loads


def load_probase(
    graph: Graph,
    instances: Sequence[Path],
    attributes: Sequence[Path],
    *,
    min_count: int | None = None,
    max_concepts: int | None = None,
    replace: bool = False,
    encoding: str | None = None,
) -> Loaded:
    """Add the files' pairs to the graph, once every file has been read whole."""
    with concepts_lock(graph):
        with scratch_database(graph.home / "probase", resumable=False) as database:
            database.from_arrow(RELATIONS.empty_table()).create("given")
            rows = _read(database, instances, False, encoding)
            rows += _read(database, attributes, True, encoding)
            with progress("Pruning"):
                min_count, kept = _prune(database, min_count, max_concepts)
                stored = stored_probase(graph)
                database.register("old", RELATIONS.empty_table() if replace else stored)
                relations = database.sql(
                    "FROM kept UNION ALL FROM old ANTI JOIN kept USING (concept, term, attribute) "
                    "ORDER BY term, attribute, concept"
                ).to_arrow_table()
        _store(graph, relations.cast(RELATIONS), stored)
    return Loaded(rows, min_count, kept, len(relations))


def stored_probase(graph: Graph) -> pa.Table:
    stored = load_arrays(graph, PROBASE)
    return pq.read_table(pa.py_buffer(stored[1]["pairs"])) if stored else RELATIONS.empty_table()


def _read(database: Database, paths: Sequence[Path], attributes: bool, encoding: str | None) -> int:
    rows = 0
    for path in {path.resolve(): path for path in paths}.values():
        with progress(f"Reading {path.name}"):
            for batch in read_relations(path, attributes, encoding):
                database.from_arrow(pa.table(batch)).insert_into("given")
                rows += len(batch)
    return rows


def _prune(database: Database, min_count: int | None, max_concepts: int | None) -> tuple[int, int]:
    """Make the table `kept`. Returns the least count in it, and its size."""
    database.execute(
        r"""
        CREATE MACRO tidy(name) AS
            lower(regexp_replace(nfc_normalize(name), '[\s\xa0]+', ' ', 'g'));
        CREATE TABLE pairs AS
        SELECT tidy(concept) AS concept, tidy(term) AS term, attribute, sum(count)::BIGINT AS count
        FROM given GROUP BY ALL;
        DROP TABLE given
        """
    )
    if min_count is None:
        sizes = database.sql("SELECT count, count(*) FROM pairs GROUP BY 1 ORDER BY 1").fetchall()
        counts, pairs = np.array(sizes).T
        fitting = counts[np.cumsum(pairs[::-1])[::-1] <= MOST_PAIRS]
        min_count = 1 if len(fitting) == len(counts) else int(fitting.min(initial=counts[-1]))
    place = "row_number() OVER (PARTITION BY term, attribute ORDER BY count DESC, concept)"
    limit = f"QUALIFY {place} <= {max_concepts:d}" if max_concepts else ""
    [(kept,)] = database.execute(
        f"CREATE TABLE kept AS FROM pairs WHERE count >= ? {limit}", [min_count]
    ).fetchall()
    database.execute("DROP TABLE pairs")
    return min_count, kept


def _store(graph: Graph, relations: pa.Table, stored: pa.Table) -> None:
    """Write the pairs as relationships and as arrays. `mirrored` says that the two agree."""
    mine = "MATCH (a:TwArrays {name: $name})"
    if relations.equals(stored) and graph.value(f"{mine} RETURN a.mirrored", name=PROBASE):
        return
    graph.write(f"{mine} REMOVE a.mirrored", name=PROBASE)
    write_relations(graph, "probase", relations)
    delete_unused(graph)
    file = pa.BufferOutputStream()
    pq.write_table(relations, file, compression="zstd")
    save_arrays(graph, PROBASE, {"pairs": np.frombuffer(file.getvalue(), np.uint8)})
    graph.write(f"{mine} SET a.mirrored = true", name=PROBASE)
