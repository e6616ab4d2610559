"""A dump file's bytes, whatever its compression."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import indexed_bzip2
from xopen import xopen

from topicwalk.errors import InputError
from topicwalk.numeric.threads import thread_count

Advance = Callable[[float], None]

BLOCK_BYTES = 8 << 20
_HEAD_BYTES = 1 << 16


def head(path: Path) -> bytes:
    """Enough of the start to hold an export's <siteinfo> or a table's definition."""
    with path.open("rb") as raw, _explained(path), xopen(raw, "rb", threads=0) as stream:
        return bytes(stream.read(_HEAD_BYTES))


def blocks(path: Path, advance: Advance) -> Iterator[bytes]:
    """`advance` is told how many of the file's own bytes each block took."""
    with path.open("rb") as raw, _explained(path):
        # This reader spreads bzip2's blocks over threads, so multistream files need no index.
        parallel = indexed_bzip2.open(str(path), thread_count()) if path.suffix == ".bz2" else None
        with parallel or xopen(raw, "rb", threads=0) as stream:
            done = 0
            while block := stream.read(BLOCK_BYTES):
                position = parallel.tell_compressed() // 8 if parallel else raw.tell()
                advance(position - done)
                done = position
                yield block


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Each decompressor has error types of its own.
        raise InputError(f"{path}: the file is damaged or cut short ({error}).") from error
