"""Options that several commands share."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any, TypeVar

import typer

from topicwalk.errors import ConsentError


class Format(StrEnum):
    TABLE = "table"
    JSONL = "jsonl"
    CSV = "csv"


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


FormatOption = Annotated[Format, typer.Option("--format", help="How to print the rows.")]
CorpusOption = Annotated[
    str | None, typer.Option("--corpus", help="The corpus. Not needed if the graph has only one.")
]
ThreadsOption = Annotated[
    int | None, typer.Option("--threads", min=1, help="Threads to use.", show_default="all cores")
]
NewCorpusOption = Annotated[
    str | None, typer.Option(help="The corpus to add to.", show_default="the file's name")
]

OverwriteOption = Annotated[
    bool, typer.Option("--overwrite", help="Let an unrelated text take a stored document's id.")
]
DropMissingOption = Annotated[
    bool, typer.Option("--drop-missing", help="Delete the corpus's documents that the files lack.")
]
YesOption = Annotated[bool, typer.Option("--yes", help="Do not ask for confirmation.")]
Answer = TypeVar("Answer")

READING_PANEL = "Reading files"

_READING: dict[str, tuple[Any, str]] = {
    "text_column": (str | None, "The column of texts."),
    "title_column": (str | None, "The column of titles."),
    "id_column": (str | None, "The column of unique ids."),
    "date_column": (str | None, "The column of dates."),
    "label_column": (str | None, "The column of labels."),
    "date_order": (DateOrder | None, "How to read 01/02/2020."),
    "encoding": (str | None, "The encoding, where it is not recognised."),
    "lines": (bool, "Each line of a .txt file is a document."),
    "paragraphs": (bool, "Each paragraph of a .txt file is a document."),
}


def asking_first(action: Callable[..., Answer], *, yes: bool) -> Answer:
    """Call `action(yes=...)`. If it wants consent, ask for that and call it again."""
    try:
        return action(yes=yes)
    except ConsentError as error:
        typer.confirm(f"{error} Go ahead?", abort=True, err=True)
    return action(yes=True)


def reading_options(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command these options. It receives them as `**reading`, named as in the API."""

    def add_options(command: Any) -> Any:
        signature = inspect.signature(command, eval_str=True)  # Older typers leave strings.
        *declared, _ = signature.parameters.values()
        command.__signature__ = signature.replace(parameters=[*declared, *map(_parameter, names)])
        return command

    return add_options


def _parameter(name: str) -> inspect.Parameter:
    kind, meaning = _READING[name]
    flag = "--" + name.replace("_", "-")
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=False if kind is bool else None,
        annotation=Annotated[kind, typer.Option(flag, help=meaning, rich_help_panel=READING_PANEL)],
    )


_COLUMNS = ("text_column", "title_column", "id_column")
reads_documents = reading_options(
    *_COLUMNS, "date_column", "date_order", "encoding", "lines", "paragraphs"
)
reads_texts = reading_options(*_COLUMNS, "encoding")
reads_labelled_texts = reading_options("label_column", *_COLUMNS, "encoding")
