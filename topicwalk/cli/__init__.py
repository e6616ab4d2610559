"""The command line: each command parses its arguments, calls the Python API and prints."""

import atexit
import gc
import io
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from topicwalk import settings
from topicwalk.cli import (
    concepts,
    database,
    documents,
    edits,
    evaluate,
    explore,
    links,
    models,
    service,
    sharing,
    wikipedia,
)
from topicwalk.errors import TopicwalkError
from topicwalk.printable import printable
from topicwalk.valid_text import refusing_invalid_text


@contextmanager
def _printable_usage_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if hasattr(error, "format_message") and hasattr(error, "message"):
            error.message = printable(error.message)
        raise


class _Commands(TyperGroup):
    """Usage errors quote arguments, such as the names of files that a shell has filled in."""

    def make_context(self, *arguments: Any, **options: Any) -> Any:
        with _printable_usage_errors():
            return super().make_context(*arguments, **options)

    def invoke(self, ctx: Any) -> Any:
        with _printable_usage_errors():
            return super().invoke(ctx)


def _refuse_invalid_text(group: typer.Typer) -> None:
    for command in group.registered_commands:
        if command.callback:
            command.callback = refusing_invalid_text(command.callback)
    for inner in group.registered_groups:
        if inner.typer_instance:
            _refuse_invalid_text(inner.typer_instance)


app = typer.Typer(
    cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
load = typer.Typer(no_args_is_help=True, help="Put Wikipedia, Probase or documents into the graph.")

for module in (wikipedia, documents, concepts, links):
    load.add_typer(module.load)
for module in (models, concepts, explore, links, sharing, service, documents):
    app.add_typer(module.app)
evaluate.app.add_typer(concepts.evaluate)
app.add_typer(edits.app, name="edit")
app.add_typer(sharing.model, name="model")
app.add_typer(evaluate.app, name="evaluate")
app.add_typer(load, name="load")
app.add_typer(database.app, name="db")
_refuse_invalid_text(app)


@app.callback()
def choose_graph(
    demo: Annotated[bool, typer.Option("--demo", help="Use the demo's graph.")] = False,
) -> None:
    """Topics, key entities and concepts of your documents, grounded in Wikipedia, in Neo4j."""
    if demo:
        os.environ["TOPICWALK_HOME"] = str(settings.demo_home())
        os.environ.pop("NEO4J_URI", None)


def main() -> None:
    # Imports and results make millions of objects and hardly any cycles, so collect seldom.
    gc.set_threshold(200_000, 50, 50)
    atexit.register(gc.freeze)
    logging.getLogger("neo4j").setLevel(logging.ERROR)  # It would report every retry.
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows gives files a code page without "├". A file's name is printed with its own bytes.
        encoding = sys.stdout.encoding if sys.stdout.isatty() else "utf-8"
        sys.stdout.reconfigure(encoding=encoding, errors="surrogateescape")
    try:
        app(prog_name="topicwalk")
    except TopicwalkError as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(printable(f"Error: {place}{error.strerror or error}"))
