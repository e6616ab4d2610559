"""Open users' files, whatever their compression and encoding."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import IO, Any

from xopen import xopen

from topicwalk.console import say
from topicwalk.errors import InputError

MOST_LINE_CHARACTERS = 100_000_000

say_once = cache(say)  # A file may be read twice, to learn the order of its dates.

_COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
_SAMPLE_BYTES = 1 << 20
_UNICODE = ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")
# What spreadsheets save English text in. Guesses at other encodings are too often wrong.
_WESTERN = {"cp1252": "cp1252", "iso8859-1": "cp1252", "mac-roman": "mac-roman"}


def file_kind(path: Path) -> str:
    """The extension, looking past that of a compressed file."""
    return _uncompressed(path).suffix.lower()


def bare_name(path: Path) -> str:
    """The name without its extensions: "news" for news.jsonl.gz."""
    return name_as_text(_uncompressed(path).stem)


def name_as_text(name: str) -> str:
    """A file's name in a form that can be stored: bytes that are not UTF-8 are spelt out."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


@contextmanager
def open_bytes(path: Path) -> Iterator[Any]:
    try:
        with xopen(path.expanduser(), "rb", threads=0) as file:
            yield file
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}") from error
    except Exception as error:  # Each decompressor has error classes of its own.
        if isinstance(error, InputError | MemoryError) or path == _uncompressed(path):
            raise
        raise InputError(f"{path}: the file is truncated or damaged ({error}).") from error


@contextmanager
def open_text(path: Path, encoding: str | None = None) -> Iterator[IO[str]]:
    """Line ends are kept."""
    with open_bytes(path) as stream:
        file = io.BufferedReader(stream, _SAMPLE_BYTES)
        encoding = encoding or _encoding_of(path, file.peek())
        try:
            text = io.TextIOWrapper(file, encoding, newline="")
        except LookupError as error:
            raise InputError(f"There is no text encoding {encoding!r}.") from error
        try:
            yield text
        except UnicodeError as error:
            start = getattr(error, "start", 0)
            near = getattr(error, "object", b"")[max(0, start - 20) : start + 20]
            raise InputError(
                f"{path}: not {encoding} text near {repr(near)[1:]}. Mend it there, save it as "
                "UTF-8, or name its encoding, such as --encoding cp1252 or mac-roman."
            ) from error


def read_lines(
    path: Path, encoding: str | None = None, most_characters: int | None = None
) -> Iterator[str]:
    limit = most_characters or MOST_LINE_CHARACTERS
    with open_text(path, encoding) as file:
        for number, line in enumerate(iter(partial(file.readline, limit), ""), 1):
            if len(line) == limit:
                raise InputError(f"{path}, line {number}: over the limit of {limit:,} characters.")
            yield line


def _uncompressed(path: Path) -> Path:
    return path.with_suffix("") if path.suffix.lower() in _COMPRESSED else path


def _encoding_of(path: Path, sample: bytes) -> str:
    import chardet

    found = chardet.detect(sample, max_bytes=_SAMPLE_BYTES, compat_names=False)["encoding"] or ""
    # A file with any UTF-8 character in it is damaged UTF-8, which must be refused.
    if found in _WESTERN and sample.decode(errors="ignore").isascii():
        say_once(f"{path}: read as {_WESTERN[found]}, since it is not UTF-8.")
        return _WESTERN[found]
    return found if found in _UNICODE else "utf-8"
