"""Read the pages that ship in `pages/`, and fill them in."""

from functools import cache
from importlib.resources import files
from typing import Any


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
