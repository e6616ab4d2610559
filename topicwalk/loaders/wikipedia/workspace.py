"""A load's scratch folder: Parquet parts, and a DuckDB database that joins them on disk."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from topicwalk.compiled import thread_count

_BATCH_ROWS = 200_000


class Workspace:
    """Parts and tables appear whole or not at all, so a new run goes on where one stopped."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.database = duckdb.connect(
            folder / "joins.duckdb", config={"threads": thread_count(), "memory_limit": "3GB"}
        )
        self.database.execute("SET enable_progress_bar = false")

    def part(self, kind: str, number: int) -> Path:
        return self.folder / f"{kind}-{number:07}.parquet"

    def save(self, kind: str, number: int, table: pa.Table) -> None:
        path = self.part(kind, number)
        pq.write_table(table, path.with_suffix(".new"), use_dictionary=False)
        path.with_suffix(".new").replace(path)

    def expose(self, kind: str) -> None:
        """Let queries read all parts of a kind as one table of that name."""
        paths = sorted(map(str, self.folder.glob(f"{kind}-*.parquet")))
        self.database.read_parquet(paths, hive_partitioning=False).create_view(kind)

    def derive(self, name: str, query: str, /, **parameters: Any) -> None:
        self.database.execute(f"CREATE TABLE IF NOT EXISTS {name} AS {query}", parameters)

    def store(self, name: str, rows: pa.Table) -> None:
        self.database.register("given", rows)
        self.derive(name, "FROM given")
        self.database.unregister("given")

    def table(self, query: str, /, **parameters: Any) -> pa.Table:
        with self.database.cursor() as cursor:  # A cursor of its own, as threads call this.
            return cursor.sql(query, params=parameters).to_arrow_table()

    def batches(self, query: str) -> Iterator[pa.RecordBatch]:
        with self.database.cursor() as cursor:
            yield from cursor.sql(query).to_arrow_reader(_BATCH_ROWS)

    def value(self, query: str, /, **parameters: Any) -> Any:
        return self.table(query, **parameters)[0][0].as_py()

    def close(self) -> None:
        self.database.close()
