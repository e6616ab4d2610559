"""Turn files, folders, lists of texts and DataFrames into tables of rows."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from topicwalk.console import say
from topicwalk.errors import InputError
from topicwalk.loaders.documents.columns import Columns
from topicwalk.loaders.documents.formats import DOCUMENT_KINDS, PLAIN_KINDS, read_text
from topicwalk.loaders.files import bare_name, file_kind, name_as_text, open_text, read_lines
from topicwalk.loaders.tables import read_rows
from topicwalk.loaders.tables.cells import Row
from topicwalk.text.documents import MOST_TEXT_CHARACTERS

if TYPE_CHECKING:
    import pandas as pd

# A lone string is a path. In a list, strings are texts and Path objects are files.
Source: TypeAlias = "str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | pd.DataFrame"


_KINDS = ".txt, .md, .html, .docx or .pdf"
IN_MEMORY = "documents"
_BLANK_LINE = re.compile(r"\n\s*\n")
_PARAGRAPHS_OF_A_BOOK = 10
_LIKE_A_PATH = re.compile(
    r"(?!.*://)(?:\S*[/\\]\S*|(?:~|\.{0,2}|[A-Z]:)[/\\].*"
    r"|.{1,255}\.(?:[ct]sv|jsonl?|xls[xm]?|ods|parquet|txt|md|html?|docx|pdf|gz|bz2|xz|zip))",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Table:
    """`rows` starts from the top at each call. Plain texts have no columns for a user to name."""

    name: str
    rows: Callable[[], Iterator[Row]]
    plain: bool = False
    is_file: bool = False


def default_corpus(source: Source) -> str:
    """The first file's name without its extensions."""
    first = source[0] if isinstance(source, list | tuple) and source else source
    if isinstance(source, str) or isinstance(first, os.PathLike):
        path = Path(os.path.abspath(first))  # type: ignore[arg-type]  # noqa: PTH100
        return path.name if path.is_dir() else bare_name(path)
    return IN_MEMORY


def as_source(given: Source) -> Source:
    """Take a lone string as a text if there is no such file and it looks like none."""
    if not isinstance(given, str) or _LIKE_A_PATH.fullmatch(given):
        return given
    return given if os.path.lexists(os.path.expanduser(given)) else [given]  # noqa: PTH111


def index_of(source: Source | None) -> pd.Index[Any] | None:
    """The index of a DataFrame or Series, which its results keep."""
    return source.index if hasattr(source, "iloc") else None  # type: ignore[union-attr]


def is_book(source: Source, columns: Columns) -> bool:
    """Whether the source is one text file of many paragraphs, to be read as one document."""
    only = source[0] if isinstance(source, list | tuple) and len(source) == 1 else source
    if not (isinstance(source, str) or isinstance(only, os.PathLike)) or columns.lines:
        return False
    path = Path(only).expanduser()  # type: ignore[arg-type]
    if columns.paragraphs or file_kind(path) not in PLAIN_KINDS or not os.path.isfile(path):  # noqa: PTH113
        return False
    with open_text(path, columns.encoding) as file:
        return len(_BLANK_LINE.findall(file.read(MOST_TEXT_CHARACTERS))) >= _PARAGRAPHS_OF_A_BOOK


def tables_of(source: Source, columns: Columns) -> list[Table]:
    if hasattr(source, "itertuples"):
        return [Table(IN_MEMORY, partial(_frame_rows, source))]
    if isinstance(source, Mapping) or hasattr(source, "columns"):
        kind = type(source).__name__
        raise InputError(f"Cannot read a {kind}. Give a pandas DataFrame, texts or paths.")
    if isinstance(source, str | os.PathLike):
        items: list[Any] = [Path(source)]
    else:  # Arrow's and numpy's own scalars hide that a value is missing.
        items = source.tolist() if hasattr(source, "tolist") else list(source)
    if items and all(isinstance(item, os.PathLike) for item in items):
        return [_file_table(Path(item).expanduser(), columns) for item in items]
    if items and all(isinstance(item, str) and os.path.isfile(item) for item in items):  # noqa: PTH113
        raise InputError(f"Strings in a list are texts. For files, write [Path({items[0]!r})].")
    return [Table(IN_MEMORY, partial(_listed_rows, items), plain=True)]


def _file_table(path: Path, columns: Columns) -> Table:
    if not os.path.exists(path):  # noqa: PTH110  (Path.exists raises on a text given as a path.)
        raise InputError(f"{str(path)[:200]}: no such file or folder.")
    if not path.is_dir() and file_kind(path) not in DOCUMENT_KINDS:
        expected = [name for names in columns.wanted().values() for name in names]
        return Table(str(path), partial(read_rows, path, expected, columns.encoding), is_file=True)
    folder, paths = (path, _text_files(path)) if path.is_dir() else (path.parent, [path])
    if columns.paragraphs:
        rows = partial(_paragraph_rows, paths, columns.encoding)
    elif columns.lines and file_kind(path) in PLAIN_KINDS:
        rows = partial(_line_rows, path, columns.encoding)
    else:
        rows = partial(_text_rows, folder, paths, columns.encoding)
    return Table(str(path), rows, plain=True, is_file=True)


def _text_files(folder: Path) -> list[Path]:
    visible = sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )
    texts = [path for path in visible if file_kind(path) in DOCUMENT_KINDS]
    if not texts:
        raise InputError(f"{folder}: no {_KINDS} file here. Name files of other kinds directly.")
    if len(texts) < len(visible):
        say(f"{folder}: left out {len(visible) - len(texts)} files that are not {_KINDS}.")
    return texts


def _text_rows(folder: Path, paths: list[Path], encoding: str | None) -> Iterator[Row]:
    """With the folder's name in the ids, two folders may use the same file names."""
    top = Path(folder.resolve().name)
    for path in paths:
        text = read_text(path, encoding)
        yield (
            str(path),
            {"id": name_as_text((top / path.relative_to(folder)).as_posix()), "text": text},
        )


def _line_rows(path: Path, encoding: str | None) -> Iterator[Row]:
    for number, line in enumerate(read_lines(path, encoding), 1):
        if not line.isspace():
            yield f"{path}, line {number}", {"text": line.rstrip("\r\n")}


def _paragraph_rows(paths: list[Path], encoding: str | None) -> Iterator[Row]:
    for path in paths:
        is_plain = file_kind(path) in PLAIN_KINDS
        whole = read_lines(path, encoding) if is_plain else read_text(path, None).splitlines(True)
        lines = enumerate(whole, 1)
        for is_blank, run in groupby(lines, key=lambda line: line[1].isspace()):
            if not is_blank:
                numbers, texts = zip(*run, strict=True)
                yield f"{path}, line {numbers[0]}", {"text": "".join(texts).rstrip("\r\n")}


def _listed_rows(texts: list[Any]) -> Iterator[Row]:
    for number, text in enumerate(texts, 1):
        yield f"text {number}", {"text": text}


def _frame_rows(frame: Any) -> Iterator[Row]:
    if all(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index()
    names = [str(name) for name in frame.columns]
    if len(set(names)) < len(names):
        raise InputError(f"The DataFrame has two columns of one name: {', '.join(names)}.")
    rows = frame.astype(object).where(frame.notna(), None).itertuples(index=False, name=None)
    for number, values in enumerate(rows, 1):
        yield f"row {number}", dict(zip(names, values, strict=True))
