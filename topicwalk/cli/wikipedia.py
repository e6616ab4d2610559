"""`load wikipedia`: the knowledge base."""

from typing import Annotated

import typer

from topicwalk.cli.options import Format, FormatOption

load = typer.Typer()


@load.command()
def wikipedia(
    sources: Annotated[
        list[str], typer.Argument(help="The files of one dump, or a wiki's name: simplewiki.")
    ],
    root: Annotated[
        str | None, typer.Option(help="The root category.", show_default="found in the dump")
    ] = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Load Wikipedia's articles, categories and names, or update them from a newer dump."""
    from topicwalk.api.wikipedia import load_wikipedia
    from topicwalk.cli.output import print_rows

    print_rows(load_wikipedia(*sources, root=root), form)
