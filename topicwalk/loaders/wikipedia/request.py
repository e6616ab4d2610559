"""What a load is asked for."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from topicwalk.graph_schema.graph import Graph


class Request(NamedTuple):
    dump: str  # a digest of the files
    paths: list[Path]
    root: str | None
    corpora: list[str]  # if there are any, only what their texts name is loaded
    scope: str  # "whole", or a digest of those texts
    spared: list[str] | None  # corpora that need not be asked about; None: no corpus need be


def corpus_texts(graph: Graph, corpora: list[str]) -> Iterator[str]:
    for corpus in corpora:
        after = ""
        while rows := graph.read(
            """
            MATCH (d:TwDocument) WHERE d.corpus = $corpus AND d.id > $after
            RETURN d.id, d.title, d.text ORDER BY d.corpus, d.id LIMIT 2000
            """,
            corpus=corpus,
            after=after,
        ):
            after = rows[-1][0]
            yield from (text for _, *texts in rows for text in texts if isinstance(text, str))
