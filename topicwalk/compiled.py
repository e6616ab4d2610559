"""How numba kernels are compiled and spread over threads."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from itertools import pairwise
from threading import current_thread
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Result = TypeVar("Result")

_THREAD_NAME = "topicwalk-kernels"
_threads: ContextVar[int] = ContextVar("threads", default=numba.config.NUMBA_NUM_THREADS)


def kernel(function: Function, **options: Any) -> Function:
    """Compile on first call, without the GIL, and keep the machine code on disk."""
    compiled = numba.njit(function, nogil=True, error_model="numpy", **options)
    with suppress(RuntimeError):  # No folder is writable: compile in every process instead.
        compiled.enable_caching()
    return cast(Function, compiled)


def vector_kernel(function: Function) -> Function:
    """A kernel whose sums may be reordered, which lets them use SIMD. Infinities stay safe."""
    return kernel(function, fastmath={"reassoc", "contract", "nsz", "arcp"})


@contextmanager
def use_threads(count: int | None) -> Iterator[None]:
    """Limit `in_parallel` within the block. None keeps the current limit, at first all cores."""
    token = _threads.set(count or _threads.get())
    try:
        yield
    finally:
        _threads.reset(token)


def thread_count() -> int:
    return _threads.get()


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """Apply `work` on the thread pool. Results keep the items' order."""
    if thread_count() == 1 or current_thread().name.startswith(_THREAD_NAME):
        return [work(item) for item in items]
    return list(_pool(thread_count()).map(work, items))


def over_rows(work: Callable[..., Result], offsets: Array, *arguments: Any) -> list[Result]:
    """Call `work(first, last, *arguments)` on ranges of rows that hold about equally many items.

    The ranges depend on the thread count, so a row's result must not depend on its range.
    """
    shares = np.linspace(offsets[0], offsets[-1], 4 * thread_count() + 1)[1:-1]
    cuts = np.unique([0, *np.searchsorted(offsets, shares), len(offsets) - 1]).tolist()
    return in_parallel(lambda rows: work(*rows, *arguments), pairwise(cuts))


def offsets_of(lengths: Array | list[int]) -> Array:
    """Row i of a ragged array with these row lengths spans offsets[i]:offsets[i + 1]."""
    return np.concatenate([np.zeros(1, np.int64), np.cumsum(lengths, dtype=np.int64)])


def rows_of(offsets: Array) -> Array:
    """The row of each item of a ragged array."""
    return np.repeat(np.arange(len(offsets) - 1, dtype=np.int32), np.diff(offsets))


def ranges(offsets: Array, rows: Array) -> tuple[Array, Array]:
    """The positions of these rows' items in a ragged array, in order, and the rows' lengths."""
    lengths = offsets[rows + 1] - offsets[rows]
    starts = offsets_of(lengths)
    return np.repeat(offsets[rows] - starts[:-1], lengths) + np.arange(starts[-1]), lengths


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, thread_name_prefix=_THREAD_NAME)


if hasattr(os, "register_at_fork"):  # A forked child has the pools but none of their threads.
    os.register_at_fork(after_in_child=_pool.cache_clear)
