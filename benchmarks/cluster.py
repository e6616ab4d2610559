"""Bytes that a sweep moves on a Dask cluster, and the corpus size from which a cluster pays.

    python benchmarks/cluster.py --corpus guardian2020 --topics 100

The corpus must be loaded, and nothing is written. Each worker is a local process with one thread,
and is compared with one such process alone: that is, W machines with one of them. The time that
the bytes would take on a network is added, since loopback hides it.
"""

import argparse
import statistics
import time
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from distributed import LocalCluster

from topicwalk.api.connection import current_graph
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.inference.dask_cluster import Crew
from topicwalk.inference.fit import StoredShard
from topicwalk.inference.machines import Machines, Resources
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.lgsa.fitting import (
    Options,
    ShardedSampler,
    count_vocabulary,
    make_plan,
    read_corpus,
)
from topicwalk.models.lgsa.shard import Shard
from topicwalk.models.lgsa.training import merge
from topicwalk.numeric.threads import use_threads
from topicwalk.store.documents import document_ids
from topicwalk.store.subgraph import Subgraph

WARM_UP, TIMED = 20, 9  # sweeps


class Sweep(NamedTuple):
    words: int
    seconds: float
    megabytes: float


def measure(
    subgraph: Subgraph, machines: Machines, corpus: str, ids: list[str], topics: int
) -> Sweep:
    shards = machines.share_out(partial(StoredShard, corpus=corpus), ids)
    read_corpus(shards, np.arange(len(ids)), paper=False)
    vocabulary = count_vocabulary(shards)
    taxonomy = choose_taxonomy(subgraph.graph, vocabulary.titles)
    plan = make_plan(subgraph, shards, vocabulary, taxonomy, Options(topics))
    counts, times, moved = merge(shards.each(Shard.start, plan.space, plan.centres)), [], [0]
    for number in range(1, WARM_UP + TIMED + 1):
        began = time.perf_counter()
        counts = ShardedSampler(shards).sweep(counts, number)
        times.append(time.perf_counter() - began)
        moved.append(machines.bytes_moved if isinstance(machines, Crew) else 0)
    megabytes = (moved[-1] - moved[WARM_UP]) / TIMED / 1e6
    return Sweep(int(counts.owners.sum()), statistics.median(times[WARM_UP:]), megabytes)


def compare(corpus: str, ids: list[str], address: str, topics: int) -> dict[str, float]:
    subgraph = Subgraph(current_graph())
    job = partial(measure, subgraph, corpus=corpus, ids=ids, topics=topics)
    with use_threads(1):
        local = Resources().run(subgraph, job)
    spread = Resources(address, threads=1).run(subgraph, job)
    return {
        "documents": len(ids),
        "words": local.words,
        "MB a sweep": spread.megabytes,
        "alone, s": local.seconds,
        "cluster, s": spread.seconds,
    }


def verdict(table: pd.DataFrame, column: str) -> str:
    """Where the line through the two largest sizes has the cluster overtake one machine."""
    gains = (table["alone, s"] - table[column]).to_numpy()
    if gains[-1] > 0:
        first = max(np.flatnonzero(gains <= 0), default=-1) + 1
        return f"pays from {table['documents'].iloc[first]:,} documents (measured)"
    slope, start = np.polyfit(table["documents"].tail(2), gains[-2:], 1)
    if slope <= 0:
        return "does not pay in time at any size that these measurements project"
    return f"pays from about {-start / slope:,.0f} documents (projected)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--corpus")
    parser.add_argument("--topics", type=int, default=100)
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--gigabits", type=float, default=10, help="the network's speed")
    options = parser.parse_args()
    corpus = choose_corpus(current_graph(), options.corpus)
    ids = document_ids(current_graph(), corpus)
    with LocalCluster(
        n_workers=options.workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        table = pd.DataFrame(
            compare(corpus, ids[::every], cluster.scheduler_address, options.topics)
            for every in (8, 4, 2, 1)
        )
    # The bytes cross a network twice: between the command and the scheduler, and on to the workers.
    table["networked, s"] = table["cluster, s"] + 2 * table["MB a sweep"] / 125 / options.gigabits
    print(table.to_string(index=False, float_format="{:.3f}".format))
    print(f"On loopback, a cluster of {options.workers} {verdict(table, 'cluster, s')}.")
    print(f"At {options.gigabits:g} Gbit/s, it {verdict(table, 'networked, s')}.")


if __name__ == "__main__":
    main()
