"""The steps of a load. Nothing reaches the graph until every file has been read whole."""

import hashlib
import shutil
from contextlib import closing
from pathlib import Path

import numpy as np

from topicwalk.compiled import in_parallel, thread_count
from topicwalk.console import progress
from topicwalk.graph_schema.arrays import save_arrays
from topicwalk.graph_schema.base import LEXICON, has_base
from topicwalk.graph_schema.graph import Graph, batched
from topicwalk.loaders.wikipedia import articles, categories, dictionary, files, pages, xml_dump
from topicwalk.loaders.wikipedia.workspace import Workspace
from topicwalk.loaders.wikipedia.writing import write_base


def load_base(graph: Graph, paths: list[Path], root: str | None) -> None:
    dump = hashlib.sha256(b"".join(p.read_bytes() for p in paths) + repr(root).encode()).hexdigest()
    if has_base(graph) and graph.value("MATCH (b:TwBase) RETURN b.dump") == dump:
        return
    site = xml_dump.read_site(paths[0], next(files.blocks(paths[0], size=1 << 16)))
    with closing(Workspace(graph.home / "wikipedia" / dump)) as work:
        with progress("Reading pages", sum(path.stat().st_size for path in paths)) as advance:
            chunks = ((path, *chunk) for path in paths for chunk in xml_dump.chunks(path, advance))
            for group in batched(enumerate(chunks), thread_count()):
                in_parallel(
                    lambda c: pages.save_pages(work, c[0], xml_dump.read_pages(*c[1]), site), group
                )
                parts = group[-1][0] + 1
        work.expose("pages")
        work.expose("word_counts")
        articles.resolve_articles(work, site)
        root = categories.resolve_categories(work, root)
        dictionary.resolve_names(work)
        index = dictionary.index_names(work)
        dictionary.find_mentions(work, index, parts)
        write_base(graph, work, parts, site.url)
        words = work.table("FROM words ORDER BY key")
        lexicon = {f"word_{n}": words[n].to_numpy() for n in ("pages", "lower", "capital")}
        lexicon |= {"word_keys": words["key"].to_numpy(), "name_index": index}
        lexicon["articles"] = np.array(work.value("SELECT count(*) FROM articles"), np.int64)
    graph.write(
        "MERGE (b:TwBase {name: 'wikipedia'}) SET b.root = $root, b.wiki = $wiki, b.dump = $dump",
        root=root,
        wiki=site.wiki,
        dump=dump,
    )
    save_arrays(graph, LEXICON, lexicon)
    shutil.rmtree(work.folder)
