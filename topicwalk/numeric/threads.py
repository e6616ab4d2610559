"""Spread work over a pool of threads, whose kernels release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import cache
from itertools import pairwise
from threading import current_thread
from typing import Any, TypeVar

import numba
import numpy as np

from topicwalk.numeric.kernels import Array

Item = TypeVar("Item")
Result = TypeVar("Result")

_THREAD_NAME = "topicwalk-kernels"
_threads: ContextVar[int] = ContextVar("threads", default=numba.config.NUMBA_NUM_THREADS)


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
    if _is_serial():
        return [work(item) for item in items]
    return list(_pool(thread_count()).map(work, items))


def in_stream(work: Callable[[Item], Result], items: Iterable[Item], size: int) -> Iterator[Result]:
    """Apply `work` on the thread pool while more items are made, with `size` in memory at most."""
    if _is_serial():
        yield from map(work, items)
        return
    running: deque[Future[Result]] = deque()
    for item in items:
        running.append(_pool(thread_count()).submit(work, item))
        if len(running) >= size:
            yield running.popleft().result()
    while running:
        yield running.popleft().result()


def meanwhile(work: Callable[..., Result], *arguments: Any) -> Future[Result]:
    """Start work on a thread of its own, where it or the caller would wait for the server."""
    own = ThreadPoolExecutor(1)
    future = own.submit(copy_context().run, work, *arguments)
    own.shutdown(wait=False)
    return future


def over_rows(work: Callable[..., Result], offsets: Array, *arguments: Any) -> list[Result]:
    """Call `work(first, last, *arguments)` on ranges of rows that hold about equally many items.

    The ranges depend on the thread count, so a row's result must not depend on its range.
    """
    shares = np.linspace(offsets[0], offsets[-1], 4 * thread_count() + 1)[1:-1]
    cuts = np.unique([0, *np.searchsorted(offsets, shares), len(offsets) - 1]).tolist()
    return in_parallel(lambda rows: work(*rows, *arguments), pairwise(cuts))


def _is_serial() -> bool:
    return thread_count() == 1 or current_thread().name.startswith(_THREAD_NAME)


@cache
def _pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, thread_name_prefix=_THREAD_NAME)


if hasattr(os, "register_at_fork"):  # A forked child has the pools but none of their threads.
    os.register_at_fork(after_in_child=_pool.cache_clear)
