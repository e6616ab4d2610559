"""Measure concepts: speed beside MiniLM, quality beside the baselines, and loading Probase.

    python benchmarks/concepts.py speed DATA
    python benchmarks/concepts.py quality DATA
    python benchmarks/concepts.py fits DATA
    python benchmarks/concepts.py queries DATA
    python benchmarks/concepts.py probase --rows 33000000

DATA holds wikipedia/, probase/, short-texts/ and news/. Each uses a temporary graph.
"""

import gzip
import sys
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
import typer
from harness import TOPICWALK, Home, fastest, load_base, run, scratch_home

from topicwalk.server.managed import ManagedServer

app = typer.Typer(add_completion=False)


MINILM = """
import sys, numpy, orjson
from topicwalk.numeric.threads import use_threads
from topicwalk.evaluation.short_text_baselines import minilm
with open(sys.argv[1], "rb") as lines, use_threads(int(sys.argv[2])):
    numpy.save(sys.stdout.buffer, minilm([orjson.loads(line)["text"] for line in lines]).data)
"""


PARTS_OF_SPEECH = "adjective, verb, noun, adverb, word, term, function, factor, topic, item"
SETS = ("huffpost", "tagmynews", "tweettopic")


@app.command()
def speed(data: Path, threads: int = 2, home: Home = None) -> None:
    """Whole commands, from the start of the process to the last line of output."""
    with scratch_home(home) as folder:
        if home is None:
            load(data)
        bare = fastest(sys.executable, "-c", "import neo4j, numpy")
        one = fastest(*TOPICWALK, "concepts", "apple and microsoft")
        print(f"one text: {one:.2f} s, {one / bare:.1f}x the import's {bare:.2f} s")

        lines = [line for name in SETS for line in read_set(data, name)]
        texts, first = folder / "texts.jsonl", folder / "first.jsonl"
        texts.write_bytes(b"".join(lines))
        first.write_bytes(lines[0])
        options = ("--file", texts, "--format", "jsonl", "--threads", threads)
        ours = len(lines) / fastest(*TOPICWALK, "concepts", *options)
        print(f"{len(lines):,} texts: {ours:,.0f} a second")
        run(sys.executable, "-c", MINILM, first, threads)  # downloads the model
        theirs = len(lines) / run(sys.executable, "-c", MINILM, texts, threads)[0]
        print(f"{ours / theirs:.1f}x MiniLM's {theirs:,.0f} a second")


@app.command()
def quality(data: Path, home: Home = None) -> None:
    """The comparison on the second half of each shuffled set. The first half served for tuning."""
    with scratch_home(home) as folder:
        if home is None:
            load(data)
        paths = [folder / f"{name}.jsonl" for name in (*SETS, "searchsnippets")]
        for path in paths:
            lines = read_set(data, path.stem)
            held_out = np.random.default_rng(0).permutation(len(lines))[len(lines) // 2 :]
            path.write_bytes(b"".join(lines[at] for at in held_out))
        options = ("--minilm", "--long-texts", data / "news" / "bbc.jsonl.gz")
        for files in (paths[:-1], paths[-1:]):
            run(*TOPICWALK, "evaluate", "short-texts", *files, *options, output=sys.stdout)


@app.command()
def fits(data: Path, home: Home = None) -> None:
    """`fit` and `concepts --clusters` on the texts of `quality`, and on the whole of tweet89."""
    import pandas as pd
    from sklearn.metrics import normalized_mutual_info_score as nmi

    import topicwalk

    with scratch_home(home):
        if home is None:
            load(data)
        for name in (*SETS, "searchsnippets", "tweet89"):
            rows = pd.read_json(data / "short-texts" / f"{name}.jsonl.gz", lines=True)
            if name != "tweet89":
                held_out = np.random.default_rng(0).permutation(len(rows))[len(rows) // 2 :]
                rows = rows.iloc[held_out[:6000]]
            count, scores = rows.label.nunique(), []
            topicwalk.load_documents(rows, name)
            for seed in range(3):
                topicwalk.fit(name, topics=count, seed=seed)
                topics = topicwalk.topic_matrix(rows, name).idxmax(axis=1)
                clusters = topicwalk.concepts(rows, clusters=count, seed=seed).cluster.fillna(0)
                scores.append([nmi(rows.label, topics), nmi(rows.label, clusters)])
            print(name, "fit, clusters:", np.mean(scores, axis=0).round(3))
            topicwalk.remove(name)


@app.command()
def queries(data: Path, home: Home = None) -> None:
    """How many texts have a wanted concept in the first three, and none unwanted in five."""
    import topicwalk

    with scratch_home(home):
        if home is None:
            load(data)
        lines = Path(__file__).with_name("concept_queries.txt").read_text("utf-8").splitlines()
        rows = [line.split(" | ") for line in lines if not line.startswith("#")]
        found = topicwalk.concepts([text for text, _, _ in rows], adapt=False).concepts
        marks = np.array([judge(own, *row[1:]) for own, row in zip(found, rows, strict=True)])
        for name, half in (("tuning", marks[::2]), ("unseen", marks[1::2])):
            print(f"{name}: wanted, clean {half.mean(axis=0)}, both {half.all(axis=1).mean():.2f}")


def judge(concepts: list[dict], wanted: str, unwanted: str) -> tuple[bool, bool]:
    def has(first: int, listed: str) -> bool:
        names = [f" {row['concept']} " for row in concepts[:first]]
        return any(f" {word} " in name for word in listed.split(", ") for name in names)

    return has(3, wanted), not has(5, f"{unwanted}, {PARTS_OF_SPEECH}")


@app.command()
def probase(rows: int = 33_000_000, min_count: int | None = None) -> None:
    """Load a generated file, and then conceptualize a text, which compiles the tables."""
    with scratch_home(None) as folder:
        path = folder / "probase.txt"
        generate(path, rows)
        run(*TOPICWALK, "query", "RETURN 1")
        pruning = ("--min-count", min_count) if min_count else ()
        seconds, peak = run(*TOPICWALK, "load", "probase", path, *pruning, output=sys.stdout)
        server = ManagedServer(folder).process().memory_info().rss
        print(f"load: {seconds:.0f} s, {rows / seconds:,.0f} rows a second")
        print(f"peak memory: {peak / 1e9:.1f} GB, and {server / 1e9:.1f} GB in the server")
        for name in ("first text, compiling", "second text, caching", "third text"):
            seconds, peak = run(*TOPICWALK, "concepts", "term 0 and term 1")
            print(f"{name}: {seconds:.1f} s, {peak / 1e9:.1f} GB")


def load(data: Path) -> None:
    instances = sorted(data.glob("probase/concept-instance*"))
    attributes = data / "probase" / "concept-attribute.tsv.gz"
    load_base(data)
    run(*TOPICWALK, "load", "probase", *instances, "--attributes", attributes)
    print(f"preparing concepts: {run(*TOPICWALK, 'concepts', 'apple')[0]:.0f} s")


def read_set(data: Path, name: str) -> list[bytes]:
    packed = (data / "short-texts" / f"{name}.jsonl.gz").read_bytes()
    return gzip.decompress(packed).splitlines(keepends=True)


def generate(path: Path, rows: int) -> None:
    """Zipf-like names and counts, with Probase's 5.4 concepts and 12.5 instances to 33 rows."""
    random = np.random.default_rng(0)

    def skewed(distinct: int) -> np.ndarray:
        numbers = (distinct ** random.random(rows)).astype(np.int64) - 1
        numbers[random.permutation(rows)[:distinct]] = np.arange(distinct)
        return numbers

    drawn = pa.table(
        {
            "concept": skewed(rows * 54 // 330),
            "term": skewed(rows * 125 // 330),
            "count": random.zipf(2.2, rows).clip(1, 50_000),
        }
    )
    duckdb.from_arrow(drawn).query(
        "drawn",
        "SELECT 'some concept ' || concept, 'term ' || term, count FROM drawn ORDER BY count DESC",
    ).write_csv(str(path), sep="\t", header=False)
    concepts, terms = (len(np.unique(drawn[name])) for name in ("concept", "term"))
    print(
        f"{rows:,} rows, {concepts:,} concepts, {terms:,} terms, {path.stat().st_size / 1e9:.2f} GB"
    )


if __name__ == "__main__":
    app()
