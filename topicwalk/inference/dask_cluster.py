"""Keep one object on each worker of a Dask cluster, and call them all at once."""

import os
import pickle
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import pyarrow

from topicwalk import settings
from topicwalk.console import say
from topicwalk.errors import TopicwalkError
from topicwalk.graph_schema.arrays import current_digest
from topicwalk.graph_schema.base import LEXICON
from topicwalk.graph_schema.connection import open_graph
from topicwalk.graph_schema.graph import Graph
from topicwalk.numeric.teams import Team
from topicwalk.numeric.threads import use_threads
from topicwalk.server.managed import ManagedServer
from topicwalk.store.subgraph import Subgraph

Item = TypeVar("Item")
Kept = TypeVar("Kept")
Result = TypeVar("Result")
Parcel = tuple[int, bytes]  # a pickle's size, and the pickle compressed

_MOST_LOSSES = 5
_PATIENCE_SECONDS = 60  # for a first worker, or for a dead one's replacement


class Whereabouts(NamedTuple):
    """What a worker is told about the graph. Dask's traffic is plain, so this has no password."""

    uri: str
    database: str | None
    managed_home: Path | None
    base: str | None  # the lexicon's digest
    release: str  # of topicwalk


class ClusterError(TopicwalkError):
    """A Dask cluster cannot be used, or one of its workers has failed."""


class WorkerLostError(Exception):
    """A worker has gone, and its shard with it."""


def on_cluster(
    address: str, graph: Graph, threads: int | None, job: Callable[["Crew"], Result]
) -> Result:
    """Run `job`, and run it again on the remaining workers whenever one is lost."""
    with _connect(address) as client:
        for _ in range(_MOST_LOSSES):
            try:
                return job(Crew(client, graph, threads))
            except WorkerLostError as lost:
                say(f"Lost the Dask worker {lost}. Its documents go to the others.")
    raise ClusterError(f"{_MOST_LOSSES} Dask workers died in a row. Do they have enough memory?")


class Crew:
    """The workers that the cluster has now. Answers always come in their order."""

    def __init__(self, client: Any, graph: Graph, threads: int | None) -> None:
        self.client = client
        self.bytes_moved = 0
        with _explained("The Dask cluster has no workers"):
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
            self.threads: dict[str, int] = dict(sorted(client.nthreads().items()))
        place = Whereabouts(
            graph.uri,
            graph.database,
            graph.home if graph.managed else None,
            current_digest(graph, LEXICON),
            version("topicwalk"),
        )
        with _explained("The Dask scheduler and every worker need topicwalk installed"):
            self.members = self._await(
                client.submit(Member, place, threads or cores, actor=True, workers=[at], pure=False)
                for at, cores in self.threads.items()
            )

    def share_out(
        self, make: Callable[[Subgraph, Sequence[Item], int], Kept], items: Sequence[Item]
    ) -> Team[Kept]:
        """Have the workers keep what they make of equal runs of items. Idle ones drop out."""
        parts = max(min(len(self.members), len(items)), 1)
        cuts = [len(items) * part // parts for part in range(parts + 1)]
        del self.members[parts:]
        self._send(_pack((Member.keep, make, items[a:b], a)) for a, b in pairwise(cuts))
        return self

    def each(self, work: Callable[..., Result], /, *arguments: Any, **options: Any) -> list[Result]:
        """Call `work` on every kept object."""
        return self._send([_pack((Member.call, work, arguments, options))] * len(self.members))

    def _send(self, parcels: Iterable[Parcel]) -> list[Any]:
        def post(member: Any, parcel: Parcel) -> Any:
            self.bytes_moved += len(parcel[1])
            return member.answer(parcel)

        try:
            replies = self._await(map(post, self.members, parcels))
        except (OSError, RuntimeError) as error:  # Dask's own: `answer` raises nothing.
            raise WorkerLostError(self._missing() or f"({error})") from error
        self.bytes_moved += sum(len(reply[1]) for reply in replies)
        answers = [_unpack(reply) for reply in replies]
        for address, answer in zip(self.threads, answers, strict=False):
            if isinstance(answer, ClusterError):
                raise ClusterError(f"On the Dask worker {address}: {answer}")
        return answers

    def _await(self, futures: Iterable[Any]) -> list[Any]:
        """Wait for results, watching the scheduler's list: Dask would wait for a dead worker."""

        def outcome(future: Any) -> Any:
            while True:
                with suppress(TimeoutError):
                    return future.result(timeout=1)
                if missing := self._missing():
                    raise WorkerLostError(missing)

        return [outcome(future) for future in list(futures)]

    def _missing(self) -> str:
        with _explained("Lost the Dask scheduler. Run the command again to resume"):
            return ", ".join(self.threads.keys() - self.client.nthreads().keys())


class Member:
    """A Dask actor. The worker frees it when the client goes, also if that was killed."""

    def __init__(self, place: Whereabouts, threads: int) -> None:
        from distributed import get_worker

        self.place, self.threads = place, threads
        # Dask's profiler holds on to running frames, and with them to views of the driver's
        # buffer, which then cannot grow: BufferError.
        worker = get_worker()
        if profiler := worker.periodic_callbacks.get("profile"):
            worker.loop.add_callback(profiler.stop)

    def answer(self, parcel: Parcel) -> Parcel:
        """Run the method in the parcel, and return its result or its error."""
        try:
            if (release := version("topicwalk")) != self.place.release:
                raise ClusterError(f"it has topicwalk {release}, not {self.place.release}.")
            action, *arguments = _unpack(parcel)
            with use_threads(self.threads):
                return _pack(action(self, *arguments))
        except (TopicwalkError, OSError, MemoryError) as error:
            return _pack(ClusterError(str(error) or "out of memory."))
        except Exception:
            return _pack(ClusterError(traceback.format_exc()))

    def keep(self, make: Callable[..., Any], items: Sequence[Any], before: int) -> None:
        self.graph = _open(self.place)
        if current_digest(self.graph, LEXICON) != self.place.base:
            raise ClusterError(f"its Neo4j, {self.graph.uri}, holds another graph.")
        self.kept = make(Subgraph(self.graph), items, before)

    def call(self, work: Callable[..., Result], arguments: Any, options: Any) -> Result:
        return work(self.kept, *arguments, **options)

    def __del__(self) -> None:
        if hasattr(self, "graph"):
            self.graph.close()


def _open(place: Whereabouts) -> Graph:
    """Log in with the worker's own NEO4J_* variables, or with the managed server's file."""
    if not place.managed_home:
        return open_graph(os.environ.get("NEO4J_URI") or place.uri, database=place.database)
    server = ManagedServer(place.managed_home)
    if not server.process():  # Opening that home would start an empty server here.
        raise ClusterError(
            f"it cannot reach the managed Neo4j, which listens on {place.uri} for one user of one "
            "machine. Run a Neo4j that all machines can reach, and set NEO4J_URI and "
            "NEO4J_PASSWORD here and on every worker."
        )
    return open_graph(home=server.home)


@contextmanager
def _connect(address: str) -> Iterator[Any]:
    settings.refuse_login_in(address, "The scheduler's address", "Dask's own settings for TLS")
    try:
        from distributed import Client
    except ImportError as error:
        raise ClusterError("--scheduler needs Dask: pip install 'topicwalk[cluster]'") from error
    with _explained(f"Cannot reach a Dask scheduler at {address}"):
        client = Client(address)
    with client:
        yield client


@contextmanager
def _explained(problem: str) -> Iterator[None]:
    try:
        yield
    except WorkerLostError:
        raise
    except Exception as error:  # Dask has no common base for its errors.
        raise ClusterError(f"{problem}: {error}") from error


def _pack(value: Any) -> Parcel:
    """Pickle and compress. Counts of steps are mostly zeros, which shrink to almost nothing."""
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(data), pyarrow.compress(data, "zstd", asbytes=True)


def _unpack(parcel: Parcel) -> Any:
    size, data = parcel
    return pickle.loads(pyarrow.decompress(data, size, "zstd"))
