"""Make commands take turns, on any number of machines.

Take the locks in this order: the base, a corpus's model, its documents, the concepts.
"""

from contextlib import AbstractContextManager

from topicwalk.graph_schema.graph import Graph


def base_lock(graph: Graph) -> AbstractContextManager[None]:
    """Held while Wikipedia or users' corrections are written."""
    return graph.exclusively("base", "the knowledge base")


def model_lock(graph: Graph, corpus: str) -> AbstractContextManager[None]:
    """Held for a whole fit, and by whatever would pull the ground from under one."""
    return graph.exclusively(f"model/{corpus}", f"the model of {corpus!r}")


def documents_lock(graph: Graph, corpus: str) -> AbstractContextManager[None]:
    """Held from comparing an input with the stored documents until it is written."""
    return graph.exclusively(f"documents/{corpus}", f"the documents of {corpus!r}")


def concepts_lock(graph: Graph) -> AbstractContextManager[None]:
    """Held while terms and concepts are written."""
    return graph.exclusively("concepts", "the concepts")
