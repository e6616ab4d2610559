"""Checks that API functions make before they start work."""

from functools import cache
from importlib.util import find_spec

from topicwalk.api.connection import current_graph
from topicwalk.console import say
from topicwalk.errors import InputError, TopicwalkError
from topicwalk.graph_schema.base import current_revision
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.graph_schema.graph import Graph
from topicwalk.store.corpora import is_outdated, lacks_themes
from topicwalk.store.stale import discard_stale

_EXTRAS = {
    "sklearn": ("sklearn",),
    "evaluate": ("sklearn", "tomotopy", "matplotlib"),
    "benchmark": ("sklearn", "tomotopy", "onnxruntime", "tokenizers", "huggingface_hub"),
}


def require_at_least(least: int, **numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and number < least:
            raise InputError(f"{name} must be at least {least}, not {number}.")


def require_extra(extra: str) -> None:
    if missing := [module for module in _EXTRAS[extra] if not find_spec(module)]:
        raise TopicwalkError(f'This needs {missing[0]}: pip install "topicwalk[{extra}]"')


def open_results(corpus: str | None) -> tuple[Graph, str]:
    """The current graph and the corpus's name, once no document has another text's results."""
    graph = current_graph()
    corpus = choose_corpus(graph, corpus)
    discard_stale(graph, corpus)
    add_missing_themes(graph, corpus)
    if is_outdated(graph, corpus):
        _say_outdated(corpus, graph.uri, current_revision(graph))
    return graph, corpus


def add_missing_themes(graph: Graph, corpus: str) -> None:
    if lacks_themes(graph, corpus):
        from topicwalk.inference.upgrade import add_themes  # Slow to import.

        add_themes(graph, corpus)


@cache
def _say_outdated(corpus: str, *_: object) -> None:
    """Once for each state of each graph."""
    say(f"The knowledge base has changed since {corpus!r} was fitted. `topicwalk fit` catches up.")
