"""`export`, `model save` and `model load`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from topicwalk.cli.explore import OverwriteOption, print_path, print_topics
from topicwalk.cli.options import (
    CorpusOption,
    Format,
    FormatOption,
    NewCorpusOption,
    YesOption,
    asking_first,
)

app = typer.Typer()
model = typer.Typer(no_args_is_help=True, help="Pass a model on as one file, without documents.")


@app.command()
def export(
    file: Annotated[Path, typer.Argument(help="An .xlsx, .csv or .parquet file.")],
    corpus: CorpusOption = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Write a flat sheet: each document's own columns, main topic, theme and key entities."""
    from topicwalk.api import sharing as api

    print_path(api.export(file, corpus, overwrite=overwrite))


@model.command()
def save(
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    corpus: CorpusOption = None,
    overwrite: OverwriteOption = False,
) -> None:
    """Write a corpus's model, labels and trees to a file."""
    from topicwalk.api import sharing as api

    print_path(api.save_model(file, corpus, overwrite=overwrite))


@model.command()
def load(
    file: Annotated[Path, typer.Argument(help="A file from `model save`.")],
    corpus: NewCorpusOption = None,
    yes: YesOption = False,
    form: FormatOption = Format.TABLE,
) -> None:
    """Give a corpus a saved model. The graph must have the same knowledge base."""
    from topicwalk.api import sharing as api

    print_topics(asking_first(partial(api.load_model, file, corpus), yes=yes), form)
