"""A local copy of a corpus's evidence, so that later fits and edits read only what is new."""

import hashlib
import pickle
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from topicwalk.graph_schema.graph import Graph
from topicwalk.models.linking.evidence import Evidence
from topicwalk.numeric.kernels import Array
from topicwalk.store.documents import Fingerprints

_CORPUS = "MATCH (c:TwCorpus {name: $corpus})"


class Readings:
    """Batches of evidence that were read with one base, one list of passages and this code.

    The corpus's node names the copy too, so one from another graph in the same home is not used.
    """

    def __init__(
        self, graph: Graph, corpus: str, revision: int, passages: Array, paper: bool
    ) -> None:
        self._graph, self._corpus, self._path = graph, corpus, _path(graph, corpus)
        self._key = hashlib.sha256(f"{revision} {paper}".encode() + passages.tobytes()).hexdigest()

    def load(self, seen: Fingerprints) -> Iterator[Evidence]:
        """The batches whose documents all still have these titles and texts."""
        if self._graph.value(f"{_CORPUS} RETURN c.tw_readings", corpus=self._corpus) != self._key:
            return
        with suppress(FileNotFoundError, EOFError), self._path.open("rb") as file:
            if pickle.load(file) != self._header():
                return
            while True:
                fingerprints, batch = pickle.load(file)
                if all(fingerprints) and fingerprints == list(map(seen.get, batch.ids)):
                    yield batch

    def save(self, batches: Iterable[Evidence], seen: Fingerprints) -> None:
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        for abandoned in self._path.parent.glob("tmp*"):
            abandoned.unlink()
        with tempfile.NamedTemporaryFile(dir=self._path.parent, delete=False) as file:
            pickle.dump(self._header(), file)
            for batch in batches:
                pickle.dump((list(map(seen.get, batch.ids)), batch), file, pickle.HIGHEST_PROTOCOL)
        Path(file.name).replace(self._path)
        self._graph.write(f"{_CORPUS} SET c.tw_readings = $key", corpus=self._corpus, key=self._key)

    def _header(self) -> list[object]:
        graph = self._graph
        return [self._key, _code(), graph.managed or graph.uri, graph.database]


def discard_readings(graph: Graph, corpus: str) -> None:
    shutil.rmtree(_path(graph, corpus).parent, ignore_errors=True)


def _path(graph: Graph, corpus: str) -> Path:
    name = hashlib.sha256(corpus.encode()).hexdigest()[:16]
    return graph.home / "cache" / f"readings-{name}" / "evidence"


@cache
def _code() -> bytes:
    """Changes with the code and with the libraries whose objects are pickled."""
    digest = hashlib.sha256(" ".join(map(version, ("numpy", "pandas", "scipy"))).encode())
    for folder in ("models/linking", "text"):
        for path in sorted(Path(__file__).parents[1].joinpath(folder).rglob("*")):
            if path.suffix in (".py", ".json", ".txt"):
                digest.update(path.read_bytes())
    return digest.digest()
