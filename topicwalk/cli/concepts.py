"""`concepts`, `classify`, `load probase` and `evaluate short-texts`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from topicwalk.cli.options import (
    Format,
    FormatOption,
    ThreadsOption,
    reading_options,
    reads_labelled_texts,
    reads_texts,
)

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()
load = typer.Typer()
evaluate = typer.Typer()


@load.command()
@reading_options("encoding")
def probase(
    files: Annotated[
        list[Path] | None, typer.Argument(help="Rows of concept, instance and count.")
    ] = None,
    attributes: Annotated[
        list[Path] | None, typer.Option(help="Rows of concept, attribute and count.")
    ] = None,
    min_count: Annotated[
        int | None,
        typer.Option(min=1, help="Leave out rarer pairs.", show_default="keeps three million"),
    ] = None,
    max_concepts: Annotated[
        int | None, typer.Option(min=1, help="Concepts to keep for each term.", show_default="all")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Drop earlier loads' pairs.")] = False,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Add Probase (Microsoft Concept Graph) to the graph. Loading a file twice changes nothing."""
    from topicwalk.api.concepts import load_probase
    from topicwalk.cli.output import print_rows

    loaded = load_probase(
        files or (),
        attributes or (),
        min_count=min_count,
        max_concepts=max_concepts,
        replace=replace,
        **reading,
    )
    print_rows(loaded, form)


@app.command()
@reads_texts
def concepts(
    text: Annotated[str | None, typer.Argument(help='Such as "apple and microsoft".')] = None,
    file: Annotated[
        list[Path] | None, typer.Option(help="A table of texts, or a .txt file with one a line.")
    ] = None,
    corpus: Annotated[
        str | None, typer.Option(help="Read this stored corpus, and write its concepts back.")
    ] = None,
    top: Annotated[int, typer.Option(min=1, help="Concepts for each text.")] = 10,
    clusters: Annotated[
        int | None, typer.Option(min=1, help="Group the texts into this many named clusters.")
    ] = None,
    paper: Annotated[bool, typer.Option("--paper", help="Use the paper's plain formula.")] = False,
    adapt: Annotated[bool, typer.Option(help="Let the texts inform each other.")] = True,
    seed: Annotated[int, typer.Option(min=0, help="For the clusters.")] = 0,
    threads: ThreadsOption = None,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Show the concepts of a short text and why, or those of every text in a file or corpus."""
    if [text, file, corpus].count(None) != 2:
        raise typer.BadParameter("Give one of TEXT, --file and --corpus.")
    from topicwalk.api import concepts as api
    from topicwalk.cli.output import print_rows

    if text is not None and form is Format.TABLE and not api.names_a_file(text):
        _explain(*api.explain_concepts(text, top=top, paper=paper))
        return
    rows = api.concepts(
        file or text,
        corpus=corpus,
        top=top,
        clusters=clusters,
        paper=paper,
        adapt=adapt,
        seed=seed,
        threads=threads,
        **reading,
    )
    if form is Format.TABLE:
        rows["text"] = rows["text"].str.slice(stop=140)
    hidden = {Format.TABLE: ["terms", "cliques"], Format.JSONL: ["text", "cluster_label"]}
    print_rows(rows.drop(columns=hidden.get(form, []), errors="ignore"), form)
    if clusters:
        _list_clusters(rows)


@app.command()
@reads_labelled_texts
def classify(
    files: Annotated[list[Path], typer.Argument(help="The texts to label.")],
    train: Annotated[list[Path], typer.Option(help="Texts with a column of labels.")],
    threads: ThreadsOption = None,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Label short texts by their concepts, after learning from your own labelled ones."""
    from topicwalk.api import concepts as api
    from topicwalk.cli.output import print_rows

    print_rows(api.classify(files, train, threads=threads, **reading), form)


@evaluate.command("short-texts")
@reads_labelled_texts
def short_texts(
    files: Annotated[list[Path], typer.Argument(help="Sets of short texts with labels.")],
    long_texts: Annotated[
        Path | None, typer.Option(help="Long texts to train LDA on.", show_default="Wikipedia's")
    ] = None,
    sample: Annotated[int, typer.Option(min=1, help="Texts to draw from each set.")] = 6000,
    trials: Annotated[int, typer.Option(min=1, help="Clusterings to average.")] = 10,
    minilm: Annotated[
        bool, typer.Option("--minilm", help="Also download and run all-MiniLM-L6-v2.")
    ] = False,
    seed: Annotated[int, typer.Option(min=0, help="For the sample and the clusters.")] = 0,
    threads: ThreadsOption = None,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Compare concepts with TF-IDF, LDA, ESA and naive Bayes at clustering and classifying."""
    import pandas as pd

    from topicwalk.api.concepts import evaluate_concepts
    from topicwalk.cli.output import print_rows

    tables = [
        evaluate_concepts(
            path,
            long_texts=long_texts,
            sample=sample,
            trials=trials,
            minilm=minilm,
            seed=seed,
            threads=threads,
            **reading,
        )
        for path in files
    ]
    names = [path.name for path in files]
    if len(tables) > 1:
        names.append("mean")
        tables.append(pd.concat(tables).groupby("method", sort=False, as_index=False).mean())
    print_rows(pd.concat(tables, keys=names, names=["texts"]).reset_index("texts"), form)


def _explain(*tables: pd.DataFrame) -> None:
    from topicwalk.cli.output import print_rows

    for number, table in enumerate(table for table in tables if len(table)):
        typer.echo(nl=number > 0)
        print_rows(table, Format.TABLE)
    if tables[-1].empty:
        typer.echo("No concepts: the knowledge base has no evidence on this text.", err=True)


def _list_clusters(rows: pd.DataFrame) -> None:
    from topicwalk.console import say
    from topicwalk.printable import printable

    sizes = rows.groupby(["cluster", "cluster_label"]).size()
    for number, label, size in sizes.reset_index().itertuples(index=False):
        say(f"Cluster {number} ({size:,} text{'s' * (size > 1)}): {printable(label)}")
