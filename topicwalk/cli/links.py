"""`explain`, `block`, `join` and `load entities`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from topicwalk.cli.options import (
    CorpusOption,
    Format,
    FormatOption,
    reading_options,
)

app = typer.Typer()
load = typer.Typer()


@app.command()
def explain(
    document: Annotated[str, typer.Argument(help="A document's id.")],
    corpus: CorpusOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Show the mentions, related mentions and words behind each of a document's key entities."""
    from topicwalk.api import links as api
    from topicwalk.cli.output import print_rows

    print_rows(api.explain(document, corpus=corpus), form)


@app.command()
def block(
    name: Annotated[str, typer.Argument(help='As texts write it, such as "ABC".')],
    entity: Annotated[str, typer.Argument(help="The title of the wrong entity.")],
    undo: Annotated[bool, typer.Option("--undo", help="Allow the link again.")] = False,
) -> None:
    """Never link a name to an entity. Stored results change at the next fit."""
    from topicwalk.api import links as api
    from topicwalk.console import say

    api.block(name, entity, undo=undo)
    say(f"{name!r} {'may again' if undo else 'will not'} be linked to {entity}.")


@app.command()
def join(
    name: Annotated[str, typer.Argument(help="A name or an entity that the texts have.")],
    entity: Annotated[str, typer.Argument(help="The title of the entity that it means.")],
    undo: Annotated[bool, typer.Option("--undo", help="Part them again.")] = False,
) -> None:
    """Join two entities, or tie a name to an article. Stored results change at the next fit."""
    from topicwalk.api import links as api
    from topicwalk.console import say

    api.join(name, entity, undo=undo)
    say(f"{name!r} {'no longer' if undo else 'now'} means {entity}.")


@load.command()
@reading_options("encoding")
def entities(
    file: Annotated[Path, typer.Argument(help="Columns: entity, names, categories, description.")],
    undo: Annotated[bool, typer.Option("--undo", help="Take away what the file adds.")] = False,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Add your own entities, names and categories. Stored results change at the next fit."""
    from topicwalk.api.links import load_entities
    from topicwalk.cli.output import print_rows

    print_rows(load_entities(file, undo=undo, **reading), form)
