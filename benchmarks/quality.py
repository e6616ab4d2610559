"""The quality tables of docs/figures.md.

    python benchmarks/quality.py topics|hierarchy|shown|perplexity|entities DATA [--plots FOLDER]

DATA holds wikipedia/ and news/. Each uses a temporary graph. The shipped weights were fitted on the
first, third, fifth... documents of a set, so links and key entities are scored on the others.
"""

import gzip
from pathlib import Path

import pandas as pd
import typer
from harness import TOPICWALK, Home, load_base, run, scratch_home

app = typer.Typer(add_completion=False)

BASELINES = ("paper", "paper-flat", "entity-topic", "concept-tm")
SAMPLES = 6


@app.command()
def topics(data: Path, home: Home = None) -> None:
    with scratch_home(home):
        load_base(data)
        evaluate("topics", news(data, "bbc"), "--topics", 5)
        evaluate("topics", news(data, "guardian2020"), "--topics", 30, "--seeds", 1)
    with scratch_home(None):
        run(*TOPICWALK, "load", "wikipedia", data / "wikipedia" / "lnwiki-pages-articles.xml.bz2")
        rivals = each("--method", "default", "lda", "k-means")
        evaluate("topics", news(data, "lingala"), "--seeds", 10, *rivals)


@app.command()
def hierarchy(data: Path, home: Home = None) -> None:
    """With categories and without, on samples of 500 documents."""
    import topicwalk

    sets = {news(data, "guardian2020"): 15, news(data, "bbc"): 5}
    for name, size in {"searchsnippets": 8, "tagmynews": 7, "huffpost": 4}.items():
        sets[data / "short-texts" / f"{name}.jsonl.gz"] = size
    with scratch_home(home):
        load_base(data)
        for path, size in sets.items():
            rows = pd.read_json(path, lines=True).filter(["title", "text", "label"])
            options = {"methods": ["default", "default-flat"], "topics": size, "seeds": 1}
            samples = (rows.sample(500, random_state=seed) for seed in range(SAMPLES))
            scores = pd.concat(topicwalk.evaluate_topics(some, **options) for some in samples)
            print(path.name, scores.groupby("method")["nmi"].mean().round(3).to_dict())


@app.command()
def shown(data: Path, home: Home = None) -> None:
    """Trees, labels and search."""
    with scratch_home(home):
        load_base(data)
        for seed in range(3):
            run(*TOPICWALK, "run", news(data, "guardian2020"), "--topics", 50, "--seed", seed)
            evaluate("trees", "--corpus", "guardian2020")
        evaluate("search", "--corpus", "guardian2020")


@app.command()
def perplexity(data: Path, plots: Path = Path(), home: Home = None) -> None:
    with scratch_home(home):
        load_base(data)
        guardian = (news(data, "guardian2020"), "--runs", 1)
        leaders = each("--method", "default", "default-flat", "lda")
        evaluate("perplexity", *guardian, *each("--topics", 100, 200), *leaders)
        evaluate("perplexity", *guardian, "--topics", 100, *each("--method", *BASELINES))
        sizes, plot = each("--topics", 10, 30, 100), ("--plot", plots / "perplexity.png")
        evaluate("perplexity", news(data, "bbc"), "--runs", 1, *sizes, *plot)


@app.command()
def entities(data: Path, plots: Path = Path(), home: Home = None) -> None:
    with scratch_home(home) as folder:
        load_base(data)

        def unseen(name: str) -> Path:
            lines = gzip.decompress(news(data, name).read_bytes()).splitlines(keepends=True)
            (folder / f"{name}.jsonl").write_bytes(b"".join(lines[1::2]))
            return folder / f"{name}.jsonl"

        for name in ("msnbc", "aquaint"):
            evaluate("links", unseen(name))
            evaluate("links", news(data, name))
        wikinews = (unseen("wikinews-salience"), "--topics", 10)
        evaluate("key-entities", *wikinews)
        evaluate("strength", *wikinews, "--plot", plots / "strength.png")
        plot = ("--plot", plots / "key-entities.png")
        evaluate("key-entities", unseen("guardian2020"), "--folds", 2, *plot)


def evaluate(*arguments: object) -> None:
    print("\ntopicwalk evaluate", *(getattr(argument, "name", argument) for argument in arguments))
    run(*TOPICWALK, "evaluate", *arguments, output=None)


def each(option: str, *values: object) -> list[object]:
    return [word for value in values for word in (option, value)]


def news(data: Path, name: str) -> Path:
    return data / "news" / f"{name}.jsonl.gz"


if __name__ == "__main__":
    app()
