"""A list that waits on disk."""

import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Generic, TypeVar

Item = TypeVar("Item")


class Spilled(Generic[Item]):
    """The file has no name, so it goes with the process however that ends."""

    def __init__(self, items: Iterable[Item], folder: Path) -> None:
        self._file = tempfile.TemporaryFile(dir=folder)  # noqa: SIM115 - open for as long as self
        weakref.finalize(self, self._file.close)
        self._starts = []
        for item in items:
            self._starts.append(self._file.tell())
            pickle.dump(item, self._file, pickle.HIGHEST_PROTOCOL)

    def __iter__(self) -> Iterator[Item]:
        for start in self._starts:
            self._file.seek(start)
            yield pickle.load(self._file)
