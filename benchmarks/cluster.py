"""Bytes that a sweep moves on a Dask cluster, and the corpus size from which a cluster pays.

    python benchmarks/cluster.py --corpus guardian2020 --topics 100

The corpus must be loaded, and nothing is written. Each worker is a local process with one thread,
and is compared with one such process alone: that is, W machines with one of them. The time that
the bytes would take on a network is added, since loopback hides it.
"""

import argparse
import statistics
import time
from typing import NamedTuple

import numpy as np
import pandas as pd
from distributed import LocalCluster

from topicwalk.api.connection import current_graph
from topicwalk.compiled import use_threads
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.inference.cluster import Crew, on_cluster
from topicwalk.inference.fitting import Options, Team, alone, make_plan
from topicwalk.inference.lgsa.training import merge
from topicwalk.inference.stored import document_ids
from topicwalk.inference.subgraph import Subgraph
from topicwalk.inference.workers import PulledShard, cluster_team

WARM_UP, TIMED = 20, 9  # sweeps


class Sweep(NamedTuple):
    words: int
    seconds: float
    megabytes: float


def measure(subgraph: Subgraph, team: Team, topics: int, crew: Crew | None = None) -> Sweep:
    plan = make_plan(subgraph, team, Options(topics))
    counts, times, moved = merge(team("start", plan.space, plan.centres)), [], [0]
    for number in range(1, WARM_UP + TIMED + 1):
        began = time.perf_counter()
        counts = merge(team("on_chain", "sweep", counts, number))
        times.append(time.perf_counter() - began)
        moved.append(crew.bytes_moved if crew else 0)
    megabytes = (moved[-1] - moved[WARM_UP]) / TIMED / 1e6
    return Sweep(int(counts.owners.sum()), statistics.median(times[WARM_UP:]), megabytes)


def compare(corpus: str, ids: list[str], address: str, topics: int) -> dict[str, float]:
    subgraph = Subgraph(current_graph())
    with use_threads(1):
        local = measure(subgraph, alone(PulledShard(subgraph, corpus, ids, 0, False)), topics)

    def job(crew: Crew) -> Sweep:
        return measure(subgraph, cluster_team(crew, corpus, ids, paper=False), topics, crew)

    spread = on_cluster(address, subgraph.graph, 1, job)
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
