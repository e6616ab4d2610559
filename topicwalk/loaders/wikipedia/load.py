"""Decide whether a load is needed. A dump that the graph already holds costs almost nothing."""

import hashlib
import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from filelock import FileLock

from topicwalk.errors import InputError
from topicwalk.graph_schema.base import has_base
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.graph_schema.graph import Graph
from topicwalk.loaders.wikipedia import download
from topicwalk.loaders.wikipedia.consent import require_same_base
from topicwalk.loaders.wikipedia.request import Request, corpus_texts
from topicwalk.store.locks import base_lock

_WIKI_NAME = re.compile(r"[a-z][a-z0-9_]*wik[a-z]*")
_LOADER_VERSION = "3"  # Raise it when the same dump would give another graph.


def load_base(
    graph: Graph,
    sources: Sequence[str | Path],
    root: str | None,
    corpora: Sequence[str],
    spared: Sequence[str] | None,
) -> None:
    """Make a dump the base: the part that `corpora` need, or all of it if there are none.

    Unless `spared` is None, a load that would cost any other corpus its base is refused.
    """
    corpora = sorted({choose_corpus(graph, name) for name in corpora})
    spared = None if spared is None else [*spared, *corpora]
    remote = download.find_latest(wiki) if (wiki := _wiki_name(sources)) else []
    checksums = {file.path: file.checksum for file in remote} or {
        path: _checksum(graph, path) for path in (Path(each).expanduser() for each in sources)
    }
    # Neither the files' order nor a file given twice changes anything.
    paths = {checksum: path for path, checksum in checksums.items()}
    request = Request(
        dump=_digest([_LOADER_VERSION, *sorted(paths)]),
        paths=[paths[checksum] for checksum in sorted(paths)],
        root=root and root.removeprefix("Category:").replace("_", " "),
        corpora=corpora,
        scope=_digest(corpus_texts(graph, corpora)) if corpora else "whole",
        spared=spared,
    )
    scratch = graph.home / "wikipedia"
    with FileLock(scratch.with_suffix(".lock")), base_lock(graph):
        if not _is_loaded(graph, request):
            from topicwalk.loaders.wikipedia.build import build_base  # Slow to import.

            if spared is not None:
                require_same_base(graph, spared, wiki=wiki_of(sources), is_partial=bool(corpora))
            if remote:
                download.fetch(remote)
            for abandoned in set(scratch.glob("*")) - {scratch / request.dump}:
                shutil.rmtree(abandoned, ignore_errors=True)
            build_base(graph, request, scratch / request.dump)
        shutil.rmtree(scratch / request.dump, ignore_errors=True)


def count_base(graph: Graph) -> dict[str, Any]:
    """The base's wiki and root, and how many entities, categories and names it has."""
    [counts] = graph.read(
        """
        MATCH (b:TwBase {name: 'wikipedia'})
        RETURN b.wiki AS wiki, b.root AS root, COUNT { (:TwPage) } AS entities,
            COUNT { (:TwCategory) } AS categories, COUNT { (:TwName) } AS names
        """
    )
    return counts.data()


def wiki_of(sources: Sequence[str | Path]) -> str:
    """The wiki that a name or a dump's files stand for."""
    from topicwalk.loaders.wikipedia.dump import identify  # Slow to import.

    return _wiki_name(sources) or identify(_existing(Path(each)) for each in sources).site.wiki


def _existing(path: Path) -> Path:
    if not path.expanduser().is_file():
        raise InputError(f"{path}: there is no such file.")
    return path.expanduser()


def _wiki_name(sources: Sequence[str | Path]) -> str | None:
    match sources:
        case []:
            raise InputError("Give the files of a dump, or a wiki's name such as simplewiki.")
        case [str(name)] if _WIKI_NAME.fullmatch(name) and not Path(name).is_file():
            return name
    return None


def _checksum(graph: Graph, path: Path) -> str:
    """SHA-1, as Wikimedia lists it. It is kept, since reading a large dump takes minutes."""
    status = _existing(path).stat()
    state = _digest(map(str, [path.resolve(), status.st_size, status.st_mtime_ns]))
    kept = graph.home / "cache" / f"{state}.sha1"
    if not kept.exists() or not kept.stat().st_size:
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with path.open("rb") as file:
            kept.write_text(hashlib.file_digest(file, "sha1").hexdigest())
    return kept.read_text()


def _digest(texts: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for text in texts:
        digest.update(f"{text}\0".encode(errors="surrogatepass"))
    return digest.hexdigest()[:16]


def _is_loaded(graph: Graph, request: Request) -> bool:
    """A root that was chosen earlier stays, unless another is asked for."""
    loaded = graph.value(
        """
        MATCH (b:TwBase {name: 'wikipedia', dump: $dump, scope: $scope})
        RETURN $root IS NULL OR $root = b.root
        """,
        dump=request.dump,
        scope=request.scope,
        root=request.root,
    )
    return bool(loaded) and has_base(graph)
