"""Every speed ratio from one run: python benchmarks/speed.py DATA

DATA holds wikipedia/, news/, probase/ and short-texts/. The graphs are temporary.
"""

from pathlib import Path

import concepts
import topics
import typer
import wikipedia
from harness import scratch_home


def main(data: Path, threads: int = 2) -> None:
    wikipedia.parse(data)
    wikipedia.load(data, threads)
    with scratch_home(None) as home:
        topics.sweep(data, threads, home)
        topics.commands(data, threads, home)
        concepts.load(data)
        concepts.speed(data, threads, home)


if __name__ == "__main__":
    typer.run(main)
