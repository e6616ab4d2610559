"""A DuckDB database for joins and sorts that may outgrow memory."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from topicwalk.errors import TopicwalkError
from topicwalk.numeric.threads import thread_count

MEMORY_LIMIT = "3GB"  # Larger work spills to the folder.
_MOST_THREADS = 8  # Each takes a share of that memory.


@contextmanager
def scratch_database(folder: Path, *, resumable: bool) -> Iterator[duckdb.DuckDBPyConnection]:
    """Open one in this folder. If `resumable`, it keeps its tables, in order, for a next run."""
    folder.mkdir(parents=True, exist_ok=True)
    limits: dict[str, Any] = {
        "threads": min(thread_count(), _MOST_THREADS),
        "memory_limit": MEMORY_LIMIT,
        "temp_directory": str(folder / "spill"),
        "preserve_insertion_order": resumable,
    }
    try:
        file = folder / "joins.duckdb" if resumable else ":memory:"
        with duckdb.connect(file, config=limits) as database:
            database.execute("SET enable_progress_bar = false")
            yield database
    except (duckdb.OperationalError, duckdb.FatalException) as error:  # A full disk, usually.
        raise TopicwalkError(f"{folder}: {error}\nMake room and run the command again.") from error
    finally:
        if not resumable:
            shutil.rmtree(folder, ignore_errors=True)
