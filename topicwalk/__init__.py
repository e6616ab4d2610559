"""Topics, key entities and concepts of your documents, grounded in Wikipedia and stored in Neo4j.

Names are imported on first use, so the command line starts without numba or the driver.
They are declared in `__init__.pyi`.
"""

import inspect
from typing import Any

import lazy_loader

from topicwalk.valid_text import refusing_invalid_text

_import, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> Any:
    """Import a public name. Each function is made to check the text that it is given."""
    value = _import(name)
    if inspect.isfunction(value):
        value = refusing_invalid_text(value)
        value.__module__ = __name__  # This is where pickle must look for it.
    globals()[name] = value
    return value
