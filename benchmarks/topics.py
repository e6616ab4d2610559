"""Time the topic model beside tomotopy's LDA.

    python benchmarks/topics.py sweep DATA
    python benchmarks/topics.py commands DATA

DATA holds wikipedia/ and news/. Each uses a temporary graph.
"""

import gzip
import json
import statistics
import sys
import tempfile
import timeit
import warnings
from itertools import count
from pathlib import Path

import numpy as np
import tomotopy
import typer
from harness import TOPICWALK, Home, fastest, load_base, run, scratch_home
from sklearn.metrics import normalized_mutual_info_score

import topicwalk
from topicwalk.loaders.documents import read_documents
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.lgsa.fitting import Options, count_vocabulary, make_plan, read_corpus
from topicwalk.models.lgsa.inputs import Settings, paper_settings
from topicwalk.models.lgsa.shard import Shard
from topicwalk.numeric.teams import Alone
from topicwalk.numeric.threads import use_threads
from topicwalk.store.subgraph import Subgraph

app = typer.Typer(add_completion=False)

LDA = Path(__file__).with_name("tomotopy_peer.py")
WARM_UP, ROUNDS, SWEEPS = 50, 5, 4


@app.command()
def sweep(data: Path, threads: int = 2, home: Home = None) -> None:
    """Both samplers on the same words, warmed up, and then timed in turns."""
    warnings.simplefilter("ignore")
    documents = list(read_documents(data / "news" / "guardian2020.jsonl.gz"))
    with scratch_home(home), topicwalk.connect() as graph, use_threads(threads):
        load_base(data)
        subgraph = Subgraph(graph)
        for topics in (100, 400):
            samplers = {}
            for name, settings in (("default", Settings()), ("--paper", paper_settings())):
                shard = Shard(subgraph, documents, graph.home)
                read_corpus(Alone(shard), np.arange(len(documents)), paper=name == "--paper")
                vocabulary = count_vocabulary(Alone(shard))
                taxonomy = choose_taxonomy(graph, vocabulary.titles)
                options = Options(topics, settings=settings)
                plan = make_plan(subgraph, Alone(shard), vocabulary, taxonomy, options)
                samplers[name] = sweeper(shard.chain, shard.start(plan.space, plan.centres))
            lda, corpus = tomotopy.LDAModel(k=topics, seed=0), shard.corpus
            for words in np.split(corpus.words, corpus.word_offsets[1:-1]):
                lda.add_doc(list(map(str, words.tolist())))
            samplers["tomotopy"] = lambda sweeps, lda=lda: lda.train(sweeps, workers=threads)
            times = timed_in_turns(samplers)
            theirs = 1000 * times.pop("tomotopy")
            for name, seconds in times.items():
                ours = 1000 * seconds
                print(f"sweep, K={topics}, {name}: {ours:.0f} ms,", ratio(theirs, ours, "ms"))


@app.command()
def commands(data: Path, threads: int = 2, home: Home = None) -> None:
    """Whole commands, from the start of the process to the last line of output."""
    news = data / "news" / "guardian2020.jsonl.gz"
    lines = gzip.decompress(news.read_bytes()).splitlines(keepends=True)
    sections = {row["id"]: row["label"] for row in map(json.loads, lines)}
    corpus, limit = ("--corpus", "benchmark"), ("--threads", threads)
    with scratch_home(home) as folder:
        load_base(data)
        run(*TOPICWALK, "load", "documents", news, *corpus)
        ours, peak = run(*TOPICWALK, "fit", *corpus, "--topics", 100, *limit)
        found = rows_of(*TOPICWALK, "documents", *corpus, "--format", "jsonl")[1]
        our_nmi = nmi(
            sections, {row["id"]: row["topics"][0]["topic"] for row in found if row["topics"]}
        )
        theirs, found = rows_of(sys.executable, LDA, "fit", news, folder / "lda", threads)
        their_nmi = nmi(sections, {row["id"]: row["topic"] for row in found})
        print(f"fit: {ours:.0f} s and {peak / 1e9:.1f} GB,", ratio(theirs, ours, "s"))
        print(f"     NMI {our_nmi:.3f}, tomotopy's {their_nmi:.3f}")

        articles = folder / "articles.jsonl"
        articles.write_bytes(b"".join(lines[:5000]))
        ours = fastest(*TOPICWALK, "infer", articles, *corpus, *limit, "--format", "jsonl")
        theirs = run(sys.executable, LDA, "infer", articles, folder / "lda", threads)[0]
        print(f"infer: {ours:.1f} s,", ratio(theirs, ours, "s"))

        bare = fastest(sys.executable, "-c", "import neo4j, numpy")
        for arguments in (("--help",), ("topics", *corpus)):
            ours = fastest(*TOPICWALK, *arguments)
            print(f"{arguments[0]}: {ours:.2f} s, {ours / bare:.2f}x the import's {bare:.2f} s")
        run(*TOPICWALK, "remove", *corpus, "--yes")


def ratio(theirs, ours, unit):
    return f"{theirs / ours:.1f} times as fast as tomotopy's {theirs:.1f} {unit}"


def sweeper(chain, counts):
    numbers = count(1)

    def advance(sweeps):
        nonlocal counts
        for _ in range(sweeps):
            counts = chain.sweep(counts, next(numbers))

    return advance


def timed_in_turns(samplers):
    """The median seconds of a sweep."""
    times = {name: [] for name in samplers}
    for advance in samplers.values():
        advance(WARM_UP)
    for _ in range(ROUNDS):
        for name, advance in samplers.items():
            times[name].append(timeit.timeit(lambda step=advance: step(SWEEPS), number=1) / SWEEPS)
    return {name: statistics.median(own) for name, own in times.items()}


def rows_of(*command):
    with tempfile.TemporaryFile() as output:
        seconds = run(*command, output=output)[0]
        output.seek(0)
        return seconds, list(map(json.loads, output))


def nmi(sections, topics):
    return normalized_mutual_info_score([sections[key] for key in topics], list(topics.values()))


if __name__ == "__main__":
    app()
