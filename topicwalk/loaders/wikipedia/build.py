"""The steps from a dump's files to the graph. Nothing is written until all have been read whole."""

import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np

from topicwalk.console import progress, say
from topicwalk.graph_schema.arrays import publish_arrays, stage_arrays
from topicwalk.graph_schema.base import LEXICON, Source, has_base
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.loaders.wikipedia.articles import resolve_articles
from topicwalk.loaders.wikipedia.categories import resolve_categories
from topicwalk.loaders.wikipedia.consent import require_same_base
from topicwalk.loaders.wikipedia.dictionary import find_mentions, index_names, resolve_names
from topicwalk.loaders.wikipedia.dump import identify
from topicwalk.loaders.wikipedia.first_pass import read_dump
from topicwalk.loaders.wikipedia.request import Request, corpus_texts
from topicwalk.loaders.wikipedia.selection import select_all, select_for
from topicwalk.loaders.wikipedia.taxonomy import measure_depths
from topicwalk.loaders.wikipedia.workspace import Workspace, open_workspace
from topicwalk.loaders.wikipedia.writing import write_base
from topicwalk.models.knowledge import Lexicon
from topicwalk.numeric.kernels import Array
from topicwalk.store.locks import model_lock
from topicwalk.store.name_words import save_name_words
from topicwalk.text.names import add_names

_MANY_ARTICLES = 500_000  # Beyond this, words of a single page are most of the lexicon, and noise.


def build_base(graph: Graph, request: Request, folder: Path) -> None:
    dump = identify(request.paths)
    chosen_root = request.root or graph.value(
        "MATCH (b:TwBase {name: 'wikipedia', wiki: $wiki}) RETURN b.chosen_root",
        wiki=dump.site.wiki,
    )
    with open_workspace(folder) as work, ExitStack() as locks:
        read_dump(work, dump)
        with progress("Joining links, categories and names"):
            resolve_articles(work, dump)
            resolve_categories(work, dump)
            root = measure_depths(work, chosen_root)
            resolve_names(work)
            index = index_names(work, "names")
        find_mentions(work, index)
        if request.corpora:
            select_for(work, index, corpus_texts(graph, request.corpora))
            index = index_names(work, "chosen_names")
        else:
            select_all(work)
        if request.spared is not None:
            articles = work.value("SELECT count(*) FROM chosen_articles")
            require_same_base(graph, request.spared, articles=articles)
        for (corpus,) in graph.read("MATCH (c:TwCorpus) RETURN c.name ORDER BY c.name"):
            locks.enter_context(model_lock(graph, corpus))  # No fit may read half of each dump.
        if earlier := graph.value("MATCH (b:TwBase {name: 'wikipedia'}) RETURN b.wiki"):
            say(f"This dump replaces the base from {earlier}. Results stay until the next fit.")
        load = zlib.crc32(f"{request.dump} {request.scope} {root}".encode())
        write_base(graph, work, dump.site.url, load)
        save_name_words(graph)
        if has_base(graph):  # Users can add names only to a base.
            index = add_names(index, _users_names(graph))
        base = {
            "root": root,
            "chosen_root": chosen_root,
            "wiki": dump.site.wiki,
            "dump": request.dump,
            "scope": request.scope,
            "corpora": request.corpora or None,
        }
        _publish(graph, base, load, _lexicon(work, index))


def _publish(graph: Graph, base: dict[str, Any], load: int, lexicon: Lexicon) -> None:
    digest = stage_arrays(graph, LEXICON, vars(lexicon))

    def finish(tx: Transaction) -> None:
        tx.run(
            """
            MATCH (b:TwBase {name: 'wikipedia'})
            SET b += $base, b.load = $load REMOVE b.loading, b.batches
            """,
            base=base,
            load=load,
        ).consume()
        publish_arrays(tx, LEXICON, digest)

    graph.transaction(finish)


def _users_names(graph: Graph) -> list[str]:
    query = f"""
        MATCH (n:TwName)-[r:REFERS_TO]->() WHERE r.sources >= {Source.USER}
        RETURN DISTINCT n.text AS text ORDER BY text
    """
    return [text for (text,) in graph.read(query)]


def _lexicon(work: Workspace, index: Array) -> Lexicon:
    articles = work.value("SELECT count(*) FROM articles")
    words = work.table(
        """
        SELECT key, least(pages, $articles)::INT, lower, capital FROM words
        WHERE pages >= $fewest ORDER BY key
        """,
        articles=articles,
        fewest=2 if articles > _MANY_ARTICLES else 1,
    )
    keys, pages, lower, capital = (column.to_numpy() for column in words)
    return Lexicon(index, keys, pages, lower, capital, np.array(articles, np.int64))
