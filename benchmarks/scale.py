"""Fit generated corpora of the paper's two shapes through the command line.

    python benchmarks/scale.py wide     300,000 documents, 130M words, 100,000 entities, K=400
    python benchmarks/scale.py deep     102,000 categories in 11 layers, about 300 paths an entity

With --share 0.1 the corpus has a tenth of the documents, over the same base.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson
import typer
from harness import TOPICWALK, run, scratch_home

app = typer.Typer(add_completion=False)

THEMES = 400
ROOT = "Main topic classifications"


class Shape(NamedTuple):
    documents: int
    words: int  # in a document, with those of its mentions
    mentions: int  # in a document
    vocabulary: int
    entities: int
    layers: tuple[int, ...]  # categories below the root
    parents: float  # of a node, on average
    topics: int


WIDE = Shape(300_000, 433, 43, 169_000, 100_000, (30, 570, 6500), 2.9, 400)
DEEP = Shape(
    30_000,
    90,
    22,
    4600,
    72_000,
    (20, 100, 400, 1500, 4000, 8000, 13000, 20000, 25000, 30000),
    1.8,
    30,
)


@app.command()
def wide(share: float = 1.0, sweeps: int | None = None, threads: int = 2) -> None:
    measure(WIDE, share, sweeps, threads)


@app.command()
def deep(share: float = 1.0, sweeps: int | None = None, threads: int = 2) -> None:
    measure(DEEP, share, sweeps, threads)


def measure(shape: Shape, share: float, sweeps: int | None, threads: int) -> None:
    with scratch_home(None) as folder:
        generator = Generator(shape)
        generator.write_dump(folder / "dump.xml")
        generator.write_news(folder / "news.jsonl", int(shape.documents * share))
        run(*TOPICWALK, "load", "wikipedia", folder / "dump.xml")
        seconds, peak = run(*TOPICWALK, "load", "documents", folder / "news.jsonl")
        print(
            f"load {int(shape.documents * share):,} documents: {seconds:.0f} s, {peak / 1e9:.1f} GB"
        )
        if len(shape.layers) > 7:
            run(*TOPICWALK, "prune", "--max-depth", len(shape.layers), output=None)
        length = ("--sweeps", sweeps) if sweeps else ()
        seconds, peak = run(
            *TOPICWALK, "fit", "--topics", shape.topics, "--threads", threads, *length
        )
        print(f"fit: {seconds:.0f} s, {peak / 1e9:.1f} GB")
        counted = "MATCH (d:Document) RETURN sum(size(d.mention_starts)) AS mentions"
        run(*TOPICWALK, "query", counted, output=None)


class Generator:
    """Words and entities follow Zipf's law, overall and within each of 400 themes."""

    def __init__(self, shape: Shape) -> None:
        self.shape, self.random = shape, np.random.default_rng(0)
        letters = str.maketrans("0123456789", "abdeiklmor")
        self.words = np.array([f"z{n}".translate(letters) for n in range(shape.vocabulary)], object)
        self.titles = np.array(
            [f"X{n % 977}x Y{n}y".translate(letters) for n in range(shape.entities)], object
        )

    def skewed(self, distinct: int, themes: np.ndarray) -> np.ndarray:
        """Half are common to all themes, and half start at their theme's own place."""
        ranks = (distinct ** self.random.random(themes.shape)).astype(np.int64) - 1
        own = self.random.random(themes.shape) < 0.5
        return (ranks + own * themes * (distinct // THEMES)) % distinct

    def write_dump(self, path: Path) -> None:
        shape, sizes = self.shape, (1, *self.shape.layers, self.shape.entities)
        paths = np.ones(1)
        with path.open("w") as file:
            file.write("<mediawiki><siteinfo><dbname>generated</dbname></siteinfo>\n")
            for layer, size in enumerate(sizes[1:], 1):
                above, reached = sizes[layer - 1], np.zeros(size)
                for node in range(size):
                    nearby = node * above // size + np.arange(
                        1 + self.random.poisson(shape.parents - 1)
                    )
                    parents = np.unique(nearby % above)
                    reached[node] = paths[parents].sum()
                    names = (
                        ROOT if layer == 1 else f"Layer {layer - 1} kind k{p}" for p in parents
                    )
                    text = "".join(f"[[Category:{name}]]" for name in names)
                    title, namespace = f"Category:Layer {layer} kind k{node}", 14
                    if layer == len(sizes) - 1:
                        theme = np.full(40, node * THEMES // size)
                        title, namespace = self.titles[node], 0
                        words = " ".join(self.words[self.skewed(shape.vocabulary, theme)])
                        text = f"{title} is {words}. {text}"
                    file.write(
                        f"<page><title>{title}</title><ns>{namespace}</ns><id>1</id>"
                        f"<revision><text>{text}</text></revision></page>\n"
                    )
                paths = reached
            file.write("</mediawiki>\n")
        print(f"{sum(shape.layers):,} categories, {paths.mean():.0f} paths an entity")

    def write_news(self, path: Path, documents: int) -> None:
        shape, plain = self.shape, self.shape.words - 2 * self.shape.mentions
        with path.open("wb") as file:
            for number in range(documents):
                themes = self.random.choice(
                    self.random.integers(THEMES, size=2), plain, p=[0.8, 0.2]
                )
                words = self.words[self.skewed(shape.vocabulary, themes)]
                entities = self.skewed(shape.entities, themes[: shape.mentions])
                entities[:6] = self.random.integers(shape.entities, size=6)  # Every entity is met.
                words[1 : 2 * shape.mentions : 2] += " " + self.titles[entities]
                file.write(orjson.dumps({"id": number, "text": " ".join(words)}) + b"\n")


if __name__ == "__main__":
    app()
