"""Stream the rows of a table file: JSON lines, JSON, CSV, TSV, Parquet or a workbook."""

from collections.abc import Collection, Iterator
from itertools import chain
from pathlib import Path
from typing import IO, Any

from topicwalk.errors import InputError
from topicwalk.loaders.files import file_kind
from topicwalk.loaders.tables.cells import Row, column_key
from topicwalk.loaders.tables.json_files import json_rows
from topicwalk.loaders.tables.sheets import csv_rows, workbook_rows
from topicwalk.loaders.tables.unpacking import unpack

_PARQUET_ROWS_A_BATCH = 250


def read_rows(path: Path, expected: Collection[str], encoding: str | None = None) -> Iterator[Row]:
    """The rows that are not blank. The header is the line with the most `expected` names."""
    known = set(map(column_key, expected))
    match file_kind(path):
        case ".jsonl" | ".ndjson" | ".json":
            return json_rows(path, known, encoding)
        case ".csv" | ".tsv":
            return csv_rows(path, known, encoding)
        case ".xlsx" | ".xls" | ".ods":
            return workbook_rows(path, known)
        case ".parquet":
            return _parquet_rows(path)
    raise InputError(
        f"{path}: cannot read this kind of file. "
        "Its name must end in .jsonl, .json, .csv, .tsv, .xlsx or .parquet, or be that of a text."
    )


def _parquet_rows(path: Path) -> Iterator[Row]:
    rows = chain.from_iterable(unpack(path, _parquet_batches))
    for number, row in enumerate(rows, 1):
        yield f"{path}, row {number}", row


def _parquet_batches(file: IO[bytes]) -> Iterator[list[dict[str, Any]]]:
    import pyarrow.parquet

    for batch in pyarrow.parquet.ParquetFile(file).iter_batches(_PARQUET_ROWS_A_BATCH):
        yield batch.to_pylist()
