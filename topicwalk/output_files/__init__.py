"""Check and write the files that users ask for, without replacing any of their own."""

import os
import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from topicwalk.errors import InputError
from topicwalk.output_files.signatures import is_ours, signed


def format_of(path: str | Path, formats: Collection[str]) -> str:
    """The format that a file's name asks for, such as "png"."""
    form = Path(path).suffix.lower().removeprefix(".")
    if form not in formats:
        *others, last = (f".{name}" for name in formats)
        raise InputError(f"{path}: the name must end in {', '.join(others)} or {last}.")
    return form


def check_output(path: str | Path, *, overwrite: bool = False) -> Path:
    """Refuse a path that may not be written, and return the file that it or its link names.

    Without `overwrite`, only an empty file or topicwalk's own unchanged output may be there.
    """
    target = Path(os.path.realpath(Path(path).expanduser()))
    if not target.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no such folder as {target.parent}.")
    if not os.access(target.parent, os.W_OK):
        raise InputError(f"Cannot write {path}: the folder {target.parent} is read-only.")
    if not os.path.lexists(target):
        return target
    if not target.is_file():
        raise InputError(f"Cannot write {path}: it is not an ordinary file.")
    if not overwrite and not (os.access(target, os.R_OK | os.W_OK) and is_ours(target)):
        raise InputError(
            f"{path} exists, and may hold something of yours. Choose another name, "
            "or replace it with --overwrite (overwrite=True in Python)."
        )
    return target


def write_output(
    path: str | Path,
    content: str | bytes,
    form: str,
    *,
    overwrite: bool = False,
    private: bool = False,
) -> None:
    """Write a file in a format such as "html", signed so that a later run may replace it."""
    data = content.encode() if isinstance(content, str) else content
    with drafting(path, overwrite=overwrite, private=private) as draft:
        draft.write_bytes(signed(data, form))


@contextmanager
def drafting(path: str | Path, *, overwrite: bool = False, private: bool = False) -> Iterator[Path]:
    """Yield a path in an empty folder. What the block writes there then takes the file's place.

    An interrupted write leaves the previous file whole. A replaced file keeps its mode and group,
    unless it is `private`, which only its owner can read.
    """
    target = check_output(path, overwrite=overwrite)
    with tempfile.TemporaryDirectory(prefix=".topicwalk-", dir=target.parent) as folder:
        draft = Path(folder) / "draft"
        yield draft
        with draft.open("r+b") as written:
            os.fsync(written)
        check_output(target, overwrite=overwrite)  # A file may have appeared meanwhile.
        if private:
            draft.chmod(0o600)
        elif target.exists():
            _copy_permissions(target, draft)
        draft.replace(target)


def _copy_permissions(source: Path, draft: Path) -> None:
    if hasattr(os, "chown"):
        with suppress(PermissionError):  # Only a group's members can give a file to it.
            os.chown(draft, -1, source.stat().st_gid)
    shutil.copymode(source, draft)
