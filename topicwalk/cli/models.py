"""`demo`, `run`, `prune`, `fit` and `infer`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from topicwalk.cli.options import (
    CorpusOption,
    DropMissingOption,
    Format,
    FormatOption,
    NewCorpusOption,
    OverwriteOption,
    ThreadsOption,
    YesOption,
    asking_first,
    reads_documents,
)

app = typer.Typer()

Files = Annotated[list[Path], typer.Argument(help="Files of documents, or folders of texts.")]
TopicsOption = Annotated[
    int | None,
    typer.Option(
        "--topics", min=1, help="How many topics.", show_default="by the number of documents"
    ),
]
SeedOption = Annotated[
    int | None, typer.Option("--seed", min=0, help="One seed gives one result.", show_default="0")
]
ResetOption = Annotated[
    bool, typer.Option("--reset", help="Forget the options that earlier calls have chosen.")
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", help="Run on the Dask cluster at this address.")
]

_AFTER_DEMO = """
This is a small sample that ships with topicwalk, in a graph of its own. Explore it:
  topicwalk --demo topics 1
  topicwalk --demo concepts "apple and microsoft"
  topicwalk --demo report
  topicwalk --demo db stop
For your own documents, with Simple English Wikipedia as the knowledge base:
  topicwalk run news.csv"""


@app.command()
def demo(form: FormatOption = Format.TABLE) -> None:
    """Run the whole job on a small sample. Your own graph is left alone."""
    from topicwalk.api import run as api
    from topicwalk.cli.explore import print_topics
    from topicwalk.console import say

    print_topics(api.demo(), form)
    say(_AFTER_DEMO)


@app.command()
@reads_documents
def run(
    files: Files,
    wikipedia: Annotated[
        list[str] | None,
        typer.Option(
            help="A dump file or a wiki's name. May repeat.",
            show_default="the loaded one, or simplewiki",
        ),
    ] = None,
    corpus: NewCorpusOption = None,
    topics: TopicsOption = None,
    seed: SeedOption = None,
    concepts: Annotated[
        bool, typer.Option("--concepts", help="Store each document's concepts too.")
    ] = False,
    overwrite: OverwriteOption = False,
    drop_missing: DropMissingOption = False,
    yes: YesOption = False,
    threads: ThreadsOption = None,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Load what is missing, fit topics, write the results to the graph and show the topics."""
    from topicwalk.api import run as api
    from topicwalk.cli.explore import print_topics

    running = partial(
        api.run,
        files,
        wikipedia=wikipedia or (),
        corpus=corpus,
        topics=topics,
        seed=seed,
        concepts=concepts,
        overwrite=overwrite,
        drop_missing=drop_missing,
        threads=threads,
        **reading,
    )
    print_topics(asking_first(running, yes=yes), form)


@app.command()
def prune(
    corpus: CorpusOption = None,
    max_depth: Annotated[
        int | None,
        typer.Option(min=0, help="The deepest layer of categories to keep.", show_default="8"),
    ] = None,
    exclude: Annotated[
        list[str] | None,
        typer.Option(help="A category to leave out, with all beneath it. May repeat."),
    ] = None,
    reset: ResetOption = False,
    form: FormatOption = Format.TABLE,
) -> None:
    """Choose the taxonomy that the corpus's later fits use, and show its size. Deletes nothing."""
    from topicwalk.api import models as api
    from topicwalk.cli.output import print_rows

    print_rows(api.prune(corpus, max_depth=max_depth, exclude=exclude or None, reset=reset), form)


@app.command()
def fit(
    corpus: CorpusOption = None,
    topics: TopicsOption = None,
    seed: SeedOption = None,
    sweeps: Annotated[
        int | None, typer.Option(min=1, help="How long to sample.", show_default="until it settles")
    ] = None,
    threads: ThreadsOption = None,
    paper: Annotated[
        bool | None,
        typer.Option("--paper/--no-paper", help="LGSA exactly as published.", show_default=False),
    ] = None,
    stop_words: Annotated[
        Path | None, typer.Option(help="A file of words for topics to ignore.")
    ] = None,
    reset: ResetOption = False,
    update: Annotated[
        bool, typer.Option("--update", help="Go on from the current model, keeping its topics.")
    ] = False,
    scheduler: SchedulerOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Fit topics to a corpus. The previous fit keeps answering until this one is complete."""
    from topicwalk.api import models as api
    from topicwalk.cli.explore import print_topics

    found = api.fit(
        corpus,
        topics=topics,
        seed=seed,
        sweeps=sweeps,
        threads=threads,
        paper=paper,
        stop_words=stop_words,
        reset=reset,
        update=update,
        scheduler=scheduler,
    )
    # On screen, an update shows only what is new.
    print_topics(
        found[found["change"] == "born"] if update and form == Format.TABLE else found, form
    )


@app.command()
@reads_documents
def infer(
    files: Annotated[list[str], typer.Argument(help="Files of documents, folders, or one text.")],
    corpus: CorpusOption = None,
    save: Annotated[bool, typer.Option("--save", help="Add the documents to the corpus.")] = False,
    overwrite: OverwriteOption = False,
    threads: ThreadsOption = None,
    scheduler: SchedulerOption = None,
    form: FormatOption = Format.TABLE,
    **reading: Any,
) -> None:
    """Find the topics, key entities and mentions of new documents under a corpus's model."""
    from topicwalk.api import models as api
    from topicwalk.cli.output import print_rows

    found = api.infer(
        files[0] if len(files) == 1 else list(map(Path, files)),
        corpus,
        save=save,
        overwrite=overwrite,
        threads=threads,
        scheduler=scheduler,
        **reading,
    )
    print_rows(found.drop(columns="mentions") if form == Format.TABLE else found, form)
