"""Commands that read results."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from topicwalk.cli import query
from topicwalk.cli.options import CorpusOption, Format, FormatOption

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()
app.add_typer(query.app)


@app.command()
def topics(corpus: CorpusOption = None, form: FormatOption = Format.TABLE) -> None:
    """Show each topic as a tree of categories and entities."""
    from topicwalk.api import explore as api

    print_topics(api.topics(corpus=corpus), form)


@app.command()
def documents(
    corpus: CorpusOption = None,
    limit: Annotated[int | None, typer.Option(min=1, help="How many.")] = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """List documents with their topics and key entities."""
    from topicwalk.api import explore as api
    from topicwalk.cli.output import print_rows

    found = api.documents(corpus, limit=limit or (20 if form == Format.TABLE else None))
    print_rows(found.drop(columns="mentions") if form == Format.TABLE else found, form)


def print_topics(topics: pd.DataFrame, form: Format) -> None:
    from topicwalk.cli.output import print_rows
    from topicwalk.cli.views import show_topics

    if form == Format.TABLE:
        show_topics(topics)
    else:
        print_rows(topics, form)
