"""Questions about a corpus's results."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from topicwalk.api.database import current_graph
from topicwalk.explore.documents import Day, Filter, read_documents
from topicwalk.explore.topics import read_topics, require_topics
from topicwalk.graph_schema.corpora import choose_corpus


def topics(number: int | None = None, *, corpus: str | None = None) -> pd.DataFrame:
    """Each topic's label, weight, words, entities and categories. `parent` joins them in a tree."""
    graph = current_graph()
    return pd.DataFrame(read_topics(graph, choose_corpus(graph, corpus), number))


def documents(
    corpus: str | None = None,
    *,
    topic: int | None = None,
    entity: str | None = None,
    since: Day | None = None,
    until: Day | None = None,
    where: Mapping[str, Any] | None = None,
    similar: str | None = None,
    limit: int | None = None,
) -> pd.DataFrame:
    """Documents with their topics, key entities and mentions. Filters combine."""
    graph = current_graph()
    corpus = choose_corpus(graph, corpus)
    if topic is not None:
        require_topics(graph, corpus, topic)
    chosen = Filter(topic, entity, since, until, where or {}, similar)
    return read_documents(graph, corpus, chosen, limit)
