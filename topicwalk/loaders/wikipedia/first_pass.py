"""The first pass: cut the files into chunks, and turn each into a Parquet part on some core."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pyarrow.compute as pc
from joblib import Parallel, delayed
from joblib.externals.loky import get_reusable_executor

from topicwalk.console import progress, say
from topicwalk.loaders.wikipedia import sql_dump, xml_dump
from topicwalk.loaders.wikipedia.dump import Dump
from topicwalk.loaders.wikipedia.files import Advance
from topicwalk.loaders.wikipedia.pages import save_pages
from topicwalk.loaders.wikipedia.workspace import Parts, Workspace
from topicwalk.loaders.wikipedia.xml_dump import ARTICLE, CATEGORY, Page
from topicwalk.numeric.batches import batched
from topicwalk.numeric.threads import thread_count
from topicwalk.server.processes import end_with

# Bytes of files. Threads mostly take turns at parsing, but a process needs a second to start.
_WORTH_PROCESSES = 16 << 20
_PAGES_A_PART = 50_000

# Most rows of these tables are about other things.
_WANTED_ROWS = {
    "page": pc.field("page_namespace").isin([ARTICLE, CATEGORY]),
    "linktarget": pc.field("lt_namespace") == CATEGORY,
    "page_props": pc.field("pp_propname").isin(["hiddencat", "disambiguation"]),
}


def read_dump(work: Workspace, dump: Dump) -> None:
    """Expose the tables `pages` and `word_counts`, and each SQL table, empty if not given."""
    for name, schema in sql_dump.TABLES.items():
        work.parts.save(name, 0, schema.empty_table())
    save_pages(work.parts, 0, [], dump.site)
    finished = work.folder / "read"
    if not finished.exists():
        _run([table.path for table in dump.tables], "Reading tables", _table_jobs, work, dump)
        _run(dump.exports, "Reading pages", _export_jobs, work, dump)
        work.expose(*sql_dump.TABLES)
        if not dump.exports:
            _save_bare_pages(work, dump)
        finished.touch()
    work.expose("pages", "word_counts", *sql_dump.TABLES)
    refused = work.table("SELECT title, refusal FROM pages WHERE refusal IS NOT NULL ORDER BY id")
    for page in refused.to_pylist():
        say(f"The text of the page {page['title']!r} is left out: {page['refusal']}.")


def _run(
    paths: list[Path],
    description: str,
    jobs: Callable[[Parts, Dump, Advance], Iterator[Any]],
    work: Workspace,
    dump: Dump,
) -> None:
    size = sum(path.stat().st_size for path in paths)
    backend = "loky" if size > _WORTH_PROCESSES else "threading"
    with progress(description, size) as advance:
        Parallel(
            thread_count(),
            backend,
            batch_size=1,
            initializer=end_with,
            initargs=(os.getpid(),),
        )(jobs(work.parts, dump, advance))
    if backend == "loky":  # Its processes would hold their memory for five more minutes.
        get_reusable_executor(reuse=True).shutdown()


def _table_jobs(parts: Parts, dump: Dump, advance: Advance) -> Iterator[Any]:
    chunks = ((table, *chunk) for table in dump.tables for chunk in sql_dump.chunks(table, advance))
    for number, (table, lines, chunk) in enumerate(chunks, 1):
        if not parts.has(table.name, number):
            yield delayed(_save_rows)(parts, number, table, lines, chunk)


def _export_jobs(parts: Parts, dump: Dump, advance: Advance) -> Iterator[Any]:
    chunks = ((path, *chunk) for path in dump.exports for chunk in xml_dump.chunks(path, advance))
    for number, chunk in enumerate(chunks, 1):
        if not parts.has("pages", number):
            yield delayed(_save_export)(parts, number, dump.site, *chunk)


def _save_rows(parts: Parts, number: int, table: sql_dump.Table, lines: int, chunk: bytes) -> None:
    rows = sql_dump.read_rows(table, lines, chunk)
    parts.save(table.name, number, rows.filter(_WANTED_ROWS.get(table.name, pc.scalar(True))))


def _save_export(
    parts: Parts, number: int, site: xml_dump.Site, path: Path, lines: int, chunk: bytes
) -> None:
    save_pages(parts, number, xml_dump.read_pages(path, lines, chunk), site)


def _save_bare_pages(work: Workspace, dump: Dump) -> None:
    """Without XML, the table `page` gives pages that have a title and no text."""
    batches = work.batches(
        """
        SELECT page_id, page_namespace AS namespace, replace(page_title, '_', ' ') AS title,
            if(page_is_redirect = 1, '', NULL) AS redirect, '' AS wikitext
        FROM page ORDER BY page_id
        """
    )
    pages = (Page(**row) for batch in batches for row in batch.to_pylist())
    for number, some in enumerate(batched(pages, _PAGES_A_PART), 1):
        save_pages(work.parts, number, some, dump.site)
