"""`load documents` and `remove`, and the options of every command that reads documents."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from topicwalk.cli.options import Format, FormatOption

app = typer.Typer()
load = typer.Typer()


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def _reading(flag: str, explanation: str) -> Any:
    return typer.Option(flag, help=explanation, rich_help_panel="Reading files")


TextColumn = Annotated[str | None, _reading("--text-column", "The column of texts.")]
TitleColumn = Annotated[str | None, _reading("--title-column", "The column of titles.")]
IdColumn = Annotated[str | None, _reading("--id-column", "The column of unique ids.")]
DateColumn = Annotated[str | None, _reading("--date-column", "The column of dates.")]
DateOrderOption = Annotated[DateOrder | None, _reading("--date-order", "How to read 01/02/2020.")]
EncodingOption = Annotated[str | None, _reading("--encoding", "The encoding, if not Unicode.")]
LinesOption = Annotated[bool, _reading("--lines", "Each line of a .txt file is a document.")]


@load.command()
def documents(
    files: Annotated[
        list[Path],
        typer.Argument(help="JSONL, JSON, CSV, TSV, Excel or Parquet files, or folders of texts."),
    ],
    corpus: Annotated[
        str | None, typer.Option(help="The corpus to add to.", show_default="the file's name")
    ] = None,
    text_column: TextColumn = None,
    title_column: TitleColumn = None,
    id_column: IdColumn = None,
    date_column: DateColumn = None,
    date_order: DateOrderOption = None,
    encoding: EncodingOption = None,
    lines: LinesOption = False,
    form: FormatOption = Format.TABLE,
) -> None:
    """Add documents to a corpus, or update them by id. Loading a file twice changes nothing."""
    from topicwalk.api.documents import load_documents
    from topicwalk.cli.output import print_rows

    loaded = load_documents(
        files,
        corpus,
        text_column=text_column,
        title_column=title_column,
        id_column=id_column,
        date_column=date_column,
        date_order=date_order,
        encoding=encoding,
        lines=lines,
    )
    print_rows(loaded, form)


@app.command()
def remove(
    corpus: Annotated[str, typer.Option(help="The corpus to delete.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")] = False,
) -> None:
    """Delete a corpus with its documents, topics and model. The knowledge base stays."""
    from topicwalk.api import documents as api

    if not yes:
        typer.confirm(f"Delete {corpus!r} with its documents and topics?", abort=True, err=True)
    api.remove(corpus)
    typer.echo(f"Removed {corpus!r}.", err=True)
