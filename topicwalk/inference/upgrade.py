"""Give a fit of an earlier format its themes and shown trees. All that it has stays."""

from functools import partial

from topicwalk.console import progress
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.fit import options_of
from topicwalk.loaders.pruning import choose_taxonomy
from topicwalk.models.naming.stops import Stop
from topicwalk.models.naming.topics import describe
from topicwalk.store.corpora import lacks_themes, read_choices
from topicwalk.store.documents import pull_documents
from topicwalk.store.locks import model_lock
from topicwalk.store.models import load_model
from topicwalk.store.results import read_results
from topicwalk.store.subgraph import Subgraph
from topicwalk.store.topics import write_trees


def add_themes(graph: Graph, corpus: str) -> None:
    with model_lock(graph, corpus), progress(f"Finding the themes of {corpus}, once"):
        if not lacks_themes(graph, corpus):
            return
        _, model = load_model(graph, corpus)
        options = options_of(read_choices(graph, corpus))
        view = choose_taxonomy(graph, model.vocabulary.titles, options.max_depth, options.exclude)
        results, is_original = read_results(graph, corpus)

        pull = partial(pull_documents, graph, corpus)
        found = describe(Subgraph(graph), model, view.filing, results, is_original, pull, {})
        topics = [
            topic._replace(entities=_shown(topic.entities), categories=_shown(topic.categories))
            for topic in found.topics
        ]

        graph.transaction(lambda tx: write_trees(tx, corpus, found._replace(topics=topics)))


def _shown(stops: list[Stop]) -> list[Stop]:
    return [stop for stop in stops if stop.share is not None]
