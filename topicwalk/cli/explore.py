"""Commands that read results."""

from __future__ import annotations

from typing import TYPE_CHECKING

import typer

from topicwalk.cli.options import Format

if TYPE_CHECKING:
    import pandas as pd

app = typer.Typer()


def print_topics(topics: pd.DataFrame, form: Format) -> None:
    from topicwalk.cli.output import print_rows

    print_rows(topics, form)
