"""`evaluate`: the paper's comparisons, on any labelled documents."""

from pathlib import Path
from typing import Annotated, Any

import typer

from topicwalk.cli.options import CorpusOption, Format, FormatOption, reads_documents

app = typer.Typer(
    no_args_is_help=True, help="Score the models and the papers' baselines on labelled data."
)

Files = Annotated[list[Path], typer.Argument(help="Files of documents.")]
Column = Annotated[str, typer.Option(help="The column with the right answers.")]
Methods = Annotated[
    list[str] | None, typer.Option("--method", help="May repeat.", show_default="all")
]
Topics = Annotated[int, typer.Option(min=1, help="How many topics.")]
Folds = Annotated[int, typer.Option(min=2, help="Hold out one part in this many.")]
Runs = Annotated[
    int | None, typer.Option(min=1, help="Run only so many folds.", show_default="all")
]
Sweeps = Annotated[
    int | None, typer.Option(min=1, help="For every sampler.", show_default="each one's own")
]
Plot = Annotated[
    Path | None, typer.Option(help="Draw the result into this .png, .svg or .pdf file.")
]
Overwrite = Annotated[
    bool, typer.Option("--overwrite", help="Let the plot replace a file of your own.")
]


@app.command()
@reads_documents
def topics(
    files: Files,
    column: Column = "label",
    methods: Methods = None,
    topics: Annotated[
        int | None, typer.Option(min=1, help="How many topics.", show_default="one a label")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, help="Fits to average.")] = 5,
    sweeps: Sweeps = None,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """How well each document's heaviest topic agrees with its label (NMI), and coherence (NPMI)."""
    _print("evaluate_topics", **locals())


@app.command()
@reads_documents
def perplexity(
    files: Files,
    methods: Methods = None,
    topics: Annotated[
        list[int] | None, typer.Option(min=1, help="May repeat.", show_default="25, 50, 100")
    ] = None,
    folds: Folds = 5,
    runs: Runs = None,
    sweeps: Sweeps = None,
    plot: Plot = None,
    overwrite: Overwrite = False,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """How well the first half of a held-out document predicts the words of the second."""
    _print("evaluate_perplexity", **locals())


@app.command()
@reads_documents
def key_entities(
    files: Files,
    column: Column = "key_entities",
    methods: Methods = None,
    topics: Topics = 30,
    folds: Folds = 5,
    runs: Runs = None,
    sweeps: Sweeps = None,
    plot: Plot = None,
    overwrite: Overwrite = False,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """How often a right entity is among a document's top R (P@R)."""
    _print("evaluate_key_entities", **locals())


@app.command()
@reads_documents
def links(
    files: Files,
    column: Column = "mentions",
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Precision and recall of links on marked spans."""
    _print("evaluate_links", **locals())


@app.command()
@reads_documents
def strength(
    files: Files,
    column: Column = "key_entities",
    strengths: Annotated[
        list[float] | None, typer.Option("--lambda", help="May repeat.", show_default="0.1 to 1000")
    ] = None,
    topics: Topics = 30,
    folds: Folds = 5,
    runs: Runs = None,
    sweeps: Sweeps = None,
    plot: Plot = None,
    overwrite: Overwrite = False,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """The effect of λ, the weight of entities' pages, on the paper's model."""
    _print("evaluate_strength", **locals())


@app.command()
def trees(corpus: CorpusOption = None, form: FormatOption = Format.TABLE) -> None:
    """How many topics of a fitted corpus their categories, labels and words identify."""
    from topicwalk.api.evaluate import evaluate_trees
    from topicwalk.cli.output import print_rows

    print_rows(evaluate_trees(corpus), form)


@app.command()
def search(
    corpus: CorpusOption = None,
    column: Column = "tags",
    subjects: Annotated[
        list[str] | None,
        typer.Option("--subject", help="A tag. May repeat.", show_default="those of 30 documents"),
    ] = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """How well searching a fitted corpus for a tag finds the documents that have it (F1)."""
    from topicwalk.api.evaluate import evaluate_search
    from topicwalk.cli.output import print_rows

    print_rows(evaluate_search(corpus, column=column, subjects=subjects or ()), form)


def _print(
    function: str, files: list[Path], form: Format, reading: dict[str, Any], **options: Any
) -> None:
    """The options have the names of the API's arguments."""
    from topicwalk.api import evaluate
    from topicwalk.cli.output import print_rows

    given = {name: value for name, value in (options | reading).items() if value is not None}
    print_rows(getattr(evaluate, function)(files, **given), form)
