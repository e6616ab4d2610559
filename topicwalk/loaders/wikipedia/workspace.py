"""A load's scratch folder: Parquet parts, and a DuckDB database that joins them on disk.

Parts and tables appear whole or not at all, so a new run goes on where another stopped.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from topicwalk.loaders.scratch import scratch_database

_BATCH_ROWS = 200_000


class Parts(NamedTuple):
    """Numbered files of several kinds. Worker processes write them too."""

    folder: Path

    def has(self, kind: str, number: int) -> bool:
        return self._path(kind, number).exists()

    def numbers(self, kind: str) -> list[int]:
        return [int(path.stem.partition("-")[2]) for path in self.paths(kind)]

    def paths(self, kind: str) -> list[Path]:
        return sorted(self.folder.glob(f"{kind}-*.parquet"))

    def read(self, kind: str, number: int, *columns: str) -> pa.Table:
        with pq.ParquetFile(self._path(kind, number)) as file:
            return file.read(columns, use_threads=False)

    def save(self, kind: str, number: int, table: pa.Table) -> None:
        path = self._path(kind, number)
        draft = path.with_suffix(f".{os.getpid()}")
        pq.write_table(table, draft, use_dictionary=False, write_statistics=False)
        draft.replace(path)

    def _path(self, kind: str, number: int) -> Path:
        return self.folder / f"{kind}-{number:07}.parquet"


class Workspace:
    def __init__(self, folder: Path, database: duckdb.DuckDBPyConnection) -> None:
        self.folder = folder
        self.parts = Parts(folder)
        self.database = database

    def expose(self, *kinds: str) -> None:
        """Let queries read all parts of a kind as one table of that name."""
        for kind in kinds:
            paths = list(map(str, self.parts.paths(kind)))
            self.database.read_parquet(paths, hive_partitioning=False).create_view(kind)

    def derive(self, name: str, query: str, /, **parameters: Any) -> None:
        """Make a table that depends only on the dump, unless an earlier run has made it."""
        self.database.execute(f"CREATE TABLE IF NOT EXISTS {name} AS {query}", parameters)

    def replace(self, name: str, query: str, /, given: pa.Table | None = None) -> None:
        """Make a table that depends on the options too. The query may read the table `given`."""
        with self.database.cursor() as cursor:
            if given is not None:
                cursor.register("given", given)
            cursor.execute(f"CREATE OR REPLACE TABLE {name} AS {query}")

    def table(self, query: str, /, **parameters: Any) -> pa.Table:
        with self.database.cursor() as cursor:  # A cursor of its own, as threads call this.
            return cursor.sql(query, params=parameters).to_arrow_table()

    def batches(self, query: str) -> Iterator[pa.RecordBatch]:
        with self.database.cursor() as cursor:
            yield from cursor.sql(query).to_arrow_reader(_BATCH_ROWS)

    def value(self, query: str, /, **parameters: Any) -> Any:
        return self.table(query, **parameters)[0][0].as_py()


@contextmanager
def open_workspace(folder: Path) -> Iterator[Workspace]:
    with scratch_database(folder, resumable=True) as database:
        yield Workspace(folder, database)
