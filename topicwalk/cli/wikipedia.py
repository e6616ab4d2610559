"""`load wikipedia`: the knowledge base."""

from functools import partial
from typing import Annotated

import typer

from topicwalk.cli.options import Format, FormatOption, ThreadsOption, YesOption, asking_first

load = typer.Typer()


@load.command()
def wikipedia(
    sources: Annotated[
        list[str], typer.Argument(help="The files of one dump, or a wiki's name: simplewiki.")
    ],
    root: Annotated[
        str | None, typer.Option(help="The root category.", show_default="found in the dump")
    ] = None,
    only_for: Annotated[
        list[str] | None,
        typer.Option(metavar="CORPUS", help="Load only what this stored corpus needs. Repeatable."),
    ] = None,
    yes: YesOption = False,
    threads: ThreadsOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Load Wikipedia's articles, categories and names, or update them from a newer dump."""
    from topicwalk.api.wikipedia import load_wikipedia
    from topicwalk.cli.output import print_rows

    loading = partial(load_wikipedia, *sources, root=root, only_for=only_for or (), threads=threads)
    print_rows(asking_first(loading, yes=yes), form)
