"""The whole job in one call."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from topicwalk import sample, settings
from topicwalk.api.connection import connect, current_graph
from topicwalk.api.documents import load_documents
from topicwalk.api.models import fit
from topicwalk.console import say
from topicwalk.graph_schema.base import has_base
from topicwalk.loaders.documents import Columns, Source, default_corpus, is_book
from topicwalk.loaders.wikipedia.consent import require_same_base
from topicwalk.loaders.wikipedia.load import load_base, wiki_of
from topicwalk.numeric.threads import use_threads
from topicwalk.store.corpora import has_whole_files


def run(
    source: Source,
    *,
    wikipedia: str | Path | Sequence[str | Path] = (),
    corpus: str | None = None,
    topics: int | None = None,
    seed: int | None = None,
    concepts: bool = False,
    overwrite: bool = False,
    drop_missing: bool = False,
    yes: bool = False,
    threads: int | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """Load the documents and, if the graph lacks it, Wikipedia. Then fit, and return the topics.

    `wikipedia` is dump files or a wiki's name, by default Simple English Wikipedia. With
    `concepts`, each document's concepts are stored too. The other options are those of
    `load_documents`, `load_wikipedia` and `fit`.
    """
    graph = current_graph()
    source = list(source) if isinstance(source, Iterator) else source
    corpus = default_corpus(source) if corpus is None else corpus
    dumps = [wikipedia] if isinstance(wikipedia, str | Path) else wikipedia
    if dumps and not yes and has_base(graph):
        require_same_base(graph, [corpus], wiki=wiki_of(dumps))
    if is_book(source, Columns.named(**reading)) and not has_whole_files(graph, corpus):
        say("One document would have one topic, so each of its paragraphs is a document.")
        reading["paragraphs"] = True

    # Documents first: a fault in them should not cost a download.
    loaded = load_documents(
        source, corpus, overwrite=overwrite, drop_missing=drop_missing, **reading
    ).iloc[0]
    say(f"Corpus {corpus!r}: {loaded.added:,} documents added, {loaded.changed:,} changed.")
    if dumps or not has_base(graph):
        with use_threads(threads):
            load_base(graph, dumps or ["simplewiki"], None, (), spared=None if yes else [corpus])
    found = fit(corpus, topics=topics, seed=seed, threads=threads)
    if concepts:
        from topicwalk.inference.conceptualize import keep_concepts  # Slow to import.

        with use_threads(threads):
            keep_concepts(graph, corpus)
    return found


def demo() -> pd.DataFrame:
    """Run on the sample that ships with topicwalk, in a graph of its own. Returns the topics."""
    with connect(home=settings.demo_home()):
        return run(sample.NEWS, wikipedia=sample.ENCYCLOPEDIA, corpus="demo")
