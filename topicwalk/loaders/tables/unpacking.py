"""Unpack a file in a process of its own, which is ended if it takes too much memory.

A workbook of 1 kB can describe a grid of gigabytes, and so can a Parquet file. Their libraries
build it in one call that cannot be interrupted, so only another process can set a limit.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, TypeVar, cast

import psutil

from topicwalk.errors import InputError
from topicwalk.loaders.files import file_kind, open_bytes

Part = TypeVar("Part")

MEMORY_FOR_ANY_FILE = 400_000_000  # bytes
MEMORY_A_BYTE_OF_FILE = 100

_SECONDS_BETWEEN_LOOKS = 0.01


def unpack(path: Path, read: Callable[[IO[bytes]], Iterator[Part]]) -> Iterator[Part]:
    """Yield what `read` yields from the open file. It must be a function of a module."""
    with open_bytes(path):
        limit = MEMORY_FOR_ANY_FILE + MEMORY_A_BYTE_OF_FILE * path.expanduser().stat().st_size
    with subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {__name__} as unpacking; unpacking.send_parts()"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as process:
        requests, answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        too_large = threading.Event()
        try:
            # On Windows, `process` may be a launcher, so the reader tells its own id.
            watched = (pickle.load(answers), limit, too_large)
            threading.Thread(target=_end_above_limit, args=watched, daemon=True).start()
            _send((path, read), requests)
            while (part := pickle.load(answers)) is not None:
                if isinstance(part, InputError):
                    raise part
                yield part
        except (EOFError, pickle.UnpicklingError):
            if too_large.is_set():
                raise _too_many_cells(path, limit) from None
            raise _unreadable(path, "its reader stopped") from None
        finally:
            process.kill()


def send_parts() -> None:
    """The reading process: send its id, the parts, and then None or an error."""
    answers = sys.stdout.buffer
    _send(os.getpid(), answers)
    path, read = pickle.load(sys.stdin.buffer)
    try:
        with open_bytes(path) as file:
            for part in read(file):
                _send(part, answers)
        _send(None, answers)
    except InputError as error:
        _send(error, answers)
    except Exception as error:  # Each library has error classes of its own.
        _send(_unreadable(path, str(error)), answers)


def _send(value: Any, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def _end_above_limit(pid: int, limit: int, too_large: threading.Event) -> None:
    with suppress(psutil.Error):  # It has ended.
        reader = psutil.Process(pid)
        while reader.is_running() and reader.memory_info().rss <= limit:
            too_large.wait(_SECONDS_BETWEEN_LOOKS)
        if reader.is_running():
            too_large.set()
            reader.kill()


def _too_many_cells(path: Path, limit: int) -> InputError:
    return InputError(
        f"{path}: its cells unpack to over {limit // 10**6:,} MB, the limit for a file of its "
        "size. Delete any stray cell far from the table, or save the table as CSV."
    )


def _unreadable(path: Path, cause: str) -> InputError:
    return InputError(f"{path}: not a readable {file_kind(path)} file ({cause}).")
