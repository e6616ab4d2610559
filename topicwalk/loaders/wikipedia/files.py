"""A dump file's bytes, whatever its compression."""

from collections.abc import Callable, Iterator
from pathlib import Path

from xopen import xopen

from topicwalk.errors import InputError

BLOCK_BYTES = 8 << 20


def blocks(
    path: Path, advance: Callable[[float], None] = lambda _: None, size: int = BLOCK_BYTES
) -> Iterator[bytes]:
    with path.open("rb") as raw:
        try:
            with xopen(raw, "rb", threads=0) as stream:
                done = 0
                while block := stream.read(size):
                    advance(raw.tell() - done)
                    done = raw.tell()
                    yield block
        except (OSError, EOFError) as error:
            raise InputError(f"{path}: the file is damaged or cut short: {error}") from error
