"""Delete a corpus."""

from topicwalk.console import progress
from topicwalk.graph_schema.arrays import delete_arrays
from topicwalk.graph_schema.corpora import choose_corpus, model_name
from topicwalk.graph_schema.graph import Graph
from topicwalk.store.corrections import purge_withdrawn
from topicwalk.store.locks import documents_lock, model_lock
from topicwalk.store.readings import discard_readings

_ARRAYS = """
MATCH (n:TwArrays|TwChunk) WHERE n.name = $model OR n.name STARTS WITH $model + '/'
RETURN DISTINCT n.name
"""


def remove_corpus(graph: Graph, corpus: str) -> None:
    """Delete its model, topics and documents, once any fit or load of it has ended.

    The corpus's own node goes last, so an interrupted removal can be run again.
    """
    corpus = choose_corpus(graph, corpus)
    with model_lock(graph, corpus), documents_lock(graph, corpus), progress(f"Removing {corpus}"):
        for (name,) in graph.read(_ARRAYS, model=model_name(corpus)):
            delete_arrays(graph, name)
        graph.delete("MATCH (n:TwTopic|TwNextTopic|TwOldTopic {corpus: $corpus})", corpus=corpus)
        graph.delete("MATCH (n:TwTheme {corpus: $corpus})", corpus=corpus)
        graph.delete("MATCH (n:TwDocument {corpus: $corpus})", corpus=corpus)
        graph.delete("MATCH (n:TwCorpus {name: $corpus})", corpus=corpus)
        discard_readings(graph, corpus)
    purge_withdrawn(graph)
