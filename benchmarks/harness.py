"""What the benchmarks share: a temporary graph, and timing of whole commands."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import psutil
import typer

from topicwalk.server.managed import ManagedServer

TOPICWALK = (sys.executable, "-m", "topicwalk")
COMPOSITE = Path("wikipedia", "enwiki-composite-pages-articles.xml.bz2")
Home = Annotated[Path | None, typer.Option(help="Use this home instead of a temporary one.")]


def load_base(data: Path) -> None:
    run(*TOPICWALK, "load", "wikipedia", data / COMPOSITE)


@contextmanager
def scratch_home(home: Path | None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        os.environ.pop("NEO4J_URI", None)
        os.environ["TOPICWALK_HOME"] = str(home or folder)
        try:
            yield folder
        finally:
            ManagedServer(folder).stop()


def run(*command: object, output: object = subprocess.DEVNULL) -> tuple[float, int]:
    """Seconds, and the largest resident size seen."""
    sys.stdout.flush()
    start, peak = time.perf_counter(), 0
    process = psutil.Popen([str(part) for part in command], stdout=output)
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, process.memory_info().rss)
        time.sleep(0.005)
    if process.returncode:
        sys.exit(f"Failed: {command}")
    return time.perf_counter() - start, peak


def fastest(*command: object) -> float:
    return min(run(*command)[0] for _ in range(4))
