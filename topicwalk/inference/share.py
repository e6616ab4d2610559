"""Take a model out of a graph, and put one in."""

from pathlib import Path

from topicwalk.console import say
from topicwalk.errors import ConsentError, InputError
from topicwalk.graph_schema.arrays import current_digest
from topicwalk.graph_schema.base import current_revision
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph, Transaction
from topicwalk.inference.edit import Reapplying
from topicwalk.models.naming.topics import Name
from topicwalk.store.consistency import from_one_fit
from topicwalk.store.corpora import create_corpus, has_documents
from topicwalk.store.history import end_steps, sweep_steps
from topicwalk.store.locks import model_lock
from topicwalk.store.model_files import Saved, identify_base, pack, unpack
from topicwalk.store.models import load_model
from topicwalk.store.publishing import Fit, publish_fit
from topicwalk.store.results import write_new_entities
from topicwalk.store.topics import read_description
from topicwalk.text.kinds import KINDS


def packed_model(graph: Graph, corpus: str) -> bytes:
    (_, model), description = from_one_fit(
        graph, corpus, lambda: (load_model(graph, corpus), read_description(graph, corpus))
    )
    return pack(Saved(identify_base(graph), model, description))


def adopt_model(graph: Graph, corpus: str, path: Path, *, replace: bool) -> None:
    """Make a file's model that of a corpus. Any documents that it has get their results."""
    saved, base = unpack(path), identify_base(graph)
    if saved.base.digest != base.digest:
        theirs, ours = (f"{own.wiki}, {own.articles:,} articles" for own in (saved.base, base))
        raise InputError(
            f"{path} was made on another knowledge base ({theirs}) than this graph's ({ours}). "
            "Load the same dump of Wikipedia, here or in another TOPICWALK_HOME."
        )
    model, (topics, themes) = saved.model, saved.description

    def handover(tx: Transaction) -> dict[int, str]:
        end_steps(tx, corpus)
        titles = {stop.title for topic in topics for stop in topic.entities}
        kinds = model.habits.kinds
        write_new_entities(tx, {title: KINDS[kinds[title]] for title in titles & kinds.keys()})
        return {}

    with model_lock(graph, corpus):
        if current_digest(graph, model_name(corpus)) and not replace:
            raise ConsentError(
                f"Corpus {corpus!r} has a model. Give another --corpus, or add --yes to replace it."
            )
        create_corpus(graph, corpus)
        if has_documents(graph, corpus):
            theme_labels = {theme.number: theme.label for theme in themes}
            names = {
                t.number: Name(t.label, t.renamed, t.theme, theme_labels[t.theme]) for t in topics
            }
            Reapplying(graph, corpus, model).publish(
                model, names, handover, current_revision(graph)
            )
        else:
            fit = Fit(model, saved.description, [], {}, current_revision(graph))
            publish_fit(graph, corpus, fit, handover)
            sweep_steps(graph, corpus)
    if saved.base.corrections != base.corrections:
        say(
            "The model was made with other corrections (`load entities`, `join`, `block`) than "
            "this graph has. Texts with those names will get other answers here."
        )
