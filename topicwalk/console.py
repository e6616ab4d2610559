"""Messages and progress bars. Both go to standard error, which leaves standard output to rows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console

from topicwalk.printable import printable

messages = Console(stderr=True, markup=False, highlight=False, emoji=False)


def say(message: str) -> None:
    messages.print(printable(message), soft_wrap=True)


@contextmanager
def progress(description: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """Show a bar while the block runs, and yield the function that advances it."""
    from rich import progress as bars

    with bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
        console=messages,
        transient=True,
        redirect_stdout=False,
        disable=not (messages.is_terminal or messages.is_jupyter),
    ) as bar:
        task = bar.add_task(printable(description), total=total)
        yield lambda amount: bar.advance(task, amount)
