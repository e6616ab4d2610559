"""Where a job's share of the documents is worked on: in this process, or on a Dask cluster."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar

from topicwalk.inference.dask_cluster import on_cluster
from topicwalk.numeric.teams import Alone, Team
from topicwalk.store.subgraph import Subgraph

Item = TypeVar("Item")
Kept = TypeVar("Kept")
Answer = TypeVar("Answer")


class Machines(Protocol):
    def share_out(
        self, make: Callable[[Subgraph, Sequence[Item], int], Kept], items: Sequence[Item]
    ) -> Team[Kept]:
        """Have each machine keep `make(its subgraph, a run of the items, how many precede it)`."""


class ThisMachine:
    def __init__(self, subgraph: Subgraph) -> None:
        self._subgraph = subgraph

    def share_out(
        self, make: Callable[[Subgraph, Sequence[Item], int], Kept], items: Sequence[Item]
    ) -> Team[Kept]:
        return Alone(make(self._subgraph, items, 0))


class Resources(NamedTuple):
    scheduler: str | None = None  # the address of a Dask cluster
    threads: int | None = None  # on each of its workers

    def run(self, subgraph: Subgraph, job: Callable[[Machines], Answer]) -> Answer:
        """Run a job, and on a cluster run it again whenever a worker is lost."""
        if self.scheduler:
            return on_cluster(self.scheduler, subgraph.graph, self.threads, job)
        return job(ThisMachine(subgraph))
