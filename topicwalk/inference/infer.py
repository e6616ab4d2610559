"""Give new documents their results under a corpus's model."""

from collections.abc import Sequence
from functools import partial

from topicwalk.console import progress
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference.conceptualize import update_concepts
from topicwalk.inference.machines import Machines, Resources
from topicwalk.models.knowledge import Knowledge
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.results import Result, annotate
from topicwalk.models.linking.evidence import ProseBatch, in_batches
from topicwalk.numeric.threads import in_parallel
from topicwalk.store.documents import Fingerprints, pull_documents
from topicwalk.store.publishing import save_results
from topicwalk.store.subgraph import Subgraph
from topicwalk.text.documents import Document


def infer(
    graph: Graph, model: Model, documents: Sequence[Document], resources: Resources
) -> list[Result]:
    """Find the documents' results, in their order."""

    def job(machines: Machines) -> list[Result]:
        parts = machines.share_out(partial(_infer_run, model), documents).each(list)
        return [result for part in parts for result in part]

    return resources.run(Subgraph(graph), job)


def infer_stored(
    graph: Graph, corpus: str, digest: str, model: Model, ids: Sequence[str], resources: Resources
) -> tuple[list[Document], list[Result]]:
    """Find and write the results of stored documents under the model with this digest."""
    seen: Fingerprints = {}
    documents = list(pull_documents(graph, corpus, ids, seen))
    results = infer(graph, model, documents, resources)
    update_concepts(graph, corpus, ids)
    save_results(graph, corpus, digest, results, seen)
    return documents, results


def infer_documents(
    knowledge: Knowledge, model: Model, documents: Sequence[Document]
) -> list[Result]:
    """Find results on this machine. Each depends on its title and text, the model and the base."""
    model.posterior  # noqa: B018 - computed once, before the threads ask for it
    with progress("Reading documents", len(documents)) as advance:

        def infer_batch(some: list[Document]) -> list[Result]:
            batch = ProseBatch.of(knowledge, some)
            evidence = model.habits.read(knowledge, batch, paper=model.is_paper)
            advance(len(batch.ids))
            return annotate(knowledge, model, evidence)

        batches = in_parallel(infer_batch, in_batches(documents))
    return [result for results in batches for result in results]


def _infer_run(model: Model, subgraph: Subgraph, run: Sequence[Document], _: int) -> list[Result]:
    return infer_documents(subgraph, model, run)
