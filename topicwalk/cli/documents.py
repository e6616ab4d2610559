"""`load documents` and `remove`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from topicwalk.cli.options import (
    DropMissingOption,
    Format,
    FormatOption,
    NewCorpusOption,
    OverwriteOption,
    YesOption,
    reads_documents,
)

app = typer.Typer()
load = typer.Typer()


@load.command()
@reads_documents
def documents(
    files: Annotated[
        list[Path],
        typer.Argument(help="JSONL, JSON, CSV, TSV, Excel or Parquet files, or folders of texts."),
    ],
    corpus: NewCorpusOption = None,
    overwrite: OverwriteOption = False,
    drop_missing: DropMissingOption = False,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Add documents to a corpus, or update them. Loading a file twice changes nothing."""
    from topicwalk.api.documents import load_documents
    from topicwalk.cli.output import print_rows

    loaded = load_documents(
        files, corpus, overwrite=overwrite, drop_missing=drop_missing, **reading
    )
    print_rows(loaded, form)


@app.command()
def remove(
    corpus: Annotated[str, typer.Option(help="The corpus to delete.")],
    yes: YesOption = False,
) -> None:
    """Delete a corpus with its documents, topics and model. The knowledge base stays."""
    from topicwalk.api import documents as api

    if not yes:
        typer.confirm(f"Delete {corpus!r} with its documents and topics?", abort=True, err=True)
    api.remove(corpus)
    typer.echo(f"Removed {corpus!r}.", err=True)
