"""`edit`: shape a fitted model."""

from typing import TYPE_CHECKING, Annotated

import typer

from topicwalk.cli.explore import print_topics
from topicwalk.cli.options import CorpusOption, Format, FormatOption

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer(no_args_is_help=True, help="Merge, split, drop or add topics, or undo that.")

Number = Annotated[int, typer.Argument(help="A topic's number.")]


@app.command()
def merge(
    numbers: Annotated[list[int], typer.Argument(help="Two or more topics' numbers.")],
    corpus: CorpusOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Join topics. The first keeps its number."""
    from topicwalk.api.edits import merge_topics

    print_topics(merge_topics(numbers, corpus=corpus), form)


@app.command()
def split(
    number: Number,
    into: Annotated[int, typer.Option(min=2, help="How many parts.")] = 2,
    corpus: CorpusOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Split a topic. The largest part keeps the number."""
    from topicwalk.api.edits import split_topic

    print_topics(split_topic(number, into, corpus=corpus), form)


@app.command()
def drop(number: Number, corpus: CorpusOption = None, form: FormatOption = Format.TABLE) -> None:
    """Remove a topic. Its documents go to their next topics."""
    from topicwalk.api.edits import drop_topic

    _report(drop_topic(number, corpus=corpus), form)


@app.command()
def add(
    label: Annotated[str, typer.Argument(help="The new topic's label.")],
    about: Annotated[
        str | None,
        typer.Option(help="Words, entities or a category, with commas.", show_default="the label"),
    ] = None,
    corpus: CorpusOption = None,
    form: FormatOption = Format.TABLE,
) -> None:
    """Add a topic for the documents about a subject."""
    from topicwalk.api.edits import add_topic

    print_topics(add_topic(label, about, corpus=corpus), form)


@app.command()
def undo(corpus: CorpusOption = None, form: FormatOption = Format.TABLE) -> None:
    """Go back to the model before the last edit."""
    from topicwalk.api.edits import undo_edit

    _report(undo_edit(corpus), form)


def _report(topics: "pd.DataFrame", form: Format) -> None:
    """On screen, all the topics would bury the message."""
    from topicwalk.console import say

    if form == Format.TABLE:
        say(f"The corpus has {len(topics)} topics now.")
    else:
        print_topics(topics, form)
