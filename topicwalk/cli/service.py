"""`worker` and `status`."""

import signal
from threading import Event, Thread
from typing import Annotated

import typer

from topicwalk.cli.options import Format, FormatOption, ThreadsOption

app = typer.Typer()

OnlyCorpus = Annotated[str | None, typer.Option(help="Only this corpus.", show_default="all")]

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@app.command()
def worker(
    corpus: OnlyCorpus = None,
    once: Annotated[bool, typer.Option("--once", help="Stop when no document waits.")] = False,
    lease_seconds: Annotated[
        float, typer.Option(help="After this long, other workers may take over a batch.")
    ] = 60,
    threads: ThreadsOption = None,
) -> None:
    """Keep giving new and changed documents their topics, key entities and concepts.

    On SIGTERM or Ctrl-C it finishes its batch and stops. A second signal stops it at once.
    """
    stop = Event()

    def finish(*_: object) -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        # Event.set could deadlock here, in the thread that is waiting for the event.
        Thread(target=stop.set).start()

    for number in _STOP_SIGNALS:
        signal.signal(number, finish)

    from topicwalk.api import service as api
    from topicwalk.console import say

    say("Worker started.")
    api.worker(corpus, once=once, lease_seconds=lease_seconds, threads=threads, stop=stop)
    say("Worker stopped.")


@app.command()
def status(corpus: OnlyCorpus = None, form: FormatOption = Format.TABLE) -> None:
    """Count each corpus's documents: done, waiting, leased to a worker, failed and outdated."""
    from topicwalk.api import service as api
    from topicwalk.cli.output import print_rows

    print_rows(api.status(corpus), form)
