"""Tell threads and child processes which `with connect(...)` block they work for.

Python hands a context neither to a thread nor to a spawned process, and pools outlive blocks. So
each process lists its blocks, and for its children it keeps that list in a file without passwords.
"""

import json
import multiprocessing
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import psutil

from topicwalk import settings
from topicwalk.errors import DatabaseError
from topicwalk.graph_schema.graph import Graph

Helper = str  # a thread or a child process, by a name that no later one gets

_UNCLEAR = (
    "This thread or process did not start within the one `with topicwalk.connect(...)` block that "
    "is open, so it is unclear which graph it means. Give it a `with topicwalk.connect(...)` of "
    "its own. Without arguments, that is the default graph."
)


class Place(NamedTuple):
    """The arguments of `connect`, less the password. All None is the default graph."""

    uri: str | None = None
    username: str | None = None
    database: str | None = None
    home: str | None = None


@dataclass
class Block:
    name: str
    pid: int
    place: Place
    in_main_thread: bool
    older: list[Helper]  # those that ran before it opened
    survivors: list[Helper] | None = None  # once it is closed: those that it left running


_numbers = count()
_thread_names: WeakKeyDictionary[threading.Thread, Helper] = WeakKeyDictionary()
_blocks: list[Block] = []
_graphs: dict[str, Graph] = {}  # of the open blocks, by name
_changing = threading.Lock()


@contextmanager
def announced(place: Place, graph: Graph) -> Iterator[Block]:
    """List a block while it is open, and afterwards for as long as its helpers run."""
    name = f"{os.getpid()}/{next(_numbers)}"
    block = Block(name, os.getpid(), place, _is_main_thread(), _helpers())
    with _changing:
        _graphs[name] = graph
        _blocks.append(block)
        _publish()
    try:
        yield block
    finally:
        running = set(_helpers())
        with _changing:
            # Beside a block in another thread, a server starts threads that have no part in it.
            started = running - set(block.older) if block.in_main_thread else set()
            block.survivors = sorted(started)
            _blocks[:] = [b for b in _blocks if b.survivors is None or running & set(b.survivors)]
            del _graphs[name]
            _publish()


def meant_here(enclosing: Block | None) -> Graph | Place:
    """The graph that the calling code works on or, if this process has not opened it, its place."""
    if enclosing and enclosing.pid == os.getpid():
        if enclosing.survivors is not None:
            raise DatabaseError(_UNCLEAR)
        return _graphs[enclosing.name]
    block = None if _is_main_thread() else _block_of(_name(threading.current_thread()), _blocks)
    if block is None and (parent := _parent_pid(enclosing)):
        blocks = _published(parent)
        is_open = enclosing and any(
            b.name == enclosing.name and b.survivors is None for b in blocks
        )
        if enclosing and is_open and not enclosing.in_main_thread:
            block = enclosing  # A fork knows its thread's block, whatever other threads have open.
        elif (block := _block_of(f"process {os.getpid()}", blocks)) is None and enclosing:
            raise DatabaseError(_UNCLEAR)
    return Place() if block is None else _graphs.get(block.name, block.place)


def _block_of(helper: Helper, blocks: Sequence[Block]) -> Block | None:
    """The innermost open block, if this helper can only be working for that."""
    if any(helper in (block.survivors or ()) for block in blocks):
        raise DatabaseError(_UNCLEAR)
    still_open = [block for block in blocks if block.survivors is None]
    if not still_open:
        return None
    innermost = still_open[-1]
    if all(block.in_main_thread for block in still_open) and helper not in innermost.older:
        return innermost
    if all(block.place == Place() for block in still_open):
        return None
    raise DatabaseError(_UNCLEAR)


def _helpers() -> list[Helper]:
    children = [f"process {child.pid}" for child in multiprocessing.active_children()]
    return [*map(_name, threading.enumerate()), *children]


def _name(thread: threading.Thread) -> Helper:
    return _thread_names.setdefault(thread, f"thread {next(_numbers)}")


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()


def _parent_pid(inherited: Block | None) -> int | None:
    parent = multiprocessing.parent_process()
    return inherited.pid if inherited else parent.pid if parent else None


def _file_of(pid: int) -> Path:
    """With the time of its start, since a killed process leaves its file and its id is reused."""
    return settings.downloads() / "blocks" / f"{pid}-{psutil.Process(pid).create_time():.0f}.json"


def _publish() -> None:
    file = _file_of(os.getpid())
    needed = [
        block
        for block in _blocks
        if block.survivors is None or any(name.startswith("process") for name in block.survivors)
    ]
    if not needed:
        file.unlink(missing_ok=True)
        return
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = file.with_suffix(".new")
    draft.write_text(json.dumps([vars(block) for block in needed]))
    draft.replace(file)


def _published(pid: int) -> list[Block]:
    with suppress(FileNotFoundError, psutil.NoSuchProcess):
        rows = json.loads(_file_of(pid).read_text())
        return [Block(**row | {"place": Place(*row["place"])}) for row in rows]
    return []


def _forget_parents_blocks() -> None:
    global _changing
    _changing = threading.Lock()
    _blocks.clear()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget_parents_blocks)
