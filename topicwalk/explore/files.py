"""Read the pages that ship in `pages/`, and write finished ones."""

import os
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from topicwalk.errors import InputError


@cache
def page(name: str) -> str:
    return (files(__package__) / "pages" / name).read_text(encoding="utf-8")


def render(name: str, /, **values: Any) -> str:
    """Fill in a template. Values are escaped unless the template says otherwise."""
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.FunctionLoader(page),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return templates.get_template(name).render(values)


def write_file(path: Path, text: str, mode: int = 0o666) -> None:
    """An interrupted write leaves the previous file whole."""
    require_writable(path)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        draft.touch(mode)
        draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def require_writable(path: Path) -> None:
    if not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: there is no folder {path.parent}.")
    if path.exists() and not path.is_file():
        raise InputError(f"Cannot write {path}: it is not an ordinary file.")
