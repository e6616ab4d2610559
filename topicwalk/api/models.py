"""Fit a corpus's model, and apply it to new documents."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd

from topicwalk.api.checks import add_missing_themes, open_results, require_at_least
from topicwalk.api.connection import current_graph
from topicwalk.console import say
from topicwalk.errors import InputError
from topicwalk.explore.records import RECORD_COLUMNS, document_record, topic_labels
from topicwalk.graph_schema.corpora import choose_corpus
from topicwalk.graph_schema.graph import Graph
from topicwalk.inference import infer as jobs
from topicwalk.inference.fit import fit as fit_afresh
from topicwalk.inference.fit import fit_corpus
from topicwalk.inference.machines import Resources
from topicwalk.inference.prune import prune_corpus
from topicwalk.inference.update import update as go_on
from topicwalk.loaders.documents import (
    Columns,
    Source,
    as_source,
    index_of,
    read_documents,
    read_entries,
    store_documents,
)
from topicwalk.loaders.files import read_lines
from topicwalk.loaders.pruning import require_categories
from topicwalk.numeric.threads import use_threads
from topicwalk.store.consistency import from_one_fit
from topicwalk.store.corpora import Choices, read_choices
from topicwalk.store.models import load_model


def fit(
    corpus: str | None = None,
    *,
    topics: int | None = None,
    seed: int | None = None,
    sweeps: int | None = None,
    threads: int | None = None,
    paper: bool | None = None,
    stop_words: str | Path | Iterable[str] | None = None,
    reset: bool = False,
    update: bool = False,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Fit topics to a corpus, write them and every document's results back, and return the topics.

    Without `topics` their number suits the corpus's size, and without `sweeps` the sampler stops
    once it has settled. `stop_words` is a file or a list of words that topics should ignore.
    Later fits keep `topics`, `seed`, `paper` and `stop_words` until they are given anew or `reset`.
    `scheduler` is the address of a Dask cluster to run on, which changes no result.

    With `update`, the fit goes on from the current model, and the topics keep their numbers, labels
    and edits. The column `change` then says which were "born", "grew" or "faded".
    """
    from topicwalk.api.explore import topics as list_topics

    require_at_least(1, topics=topics, sweeps=sweeps)
    require_at_least(0, seed=seed)
    graph = current_graph()
    corpus = choose_corpus(graph, corpus)
    if update and (topics is not None or paper is not None):
        raise InputError("An update keeps its model. Leave out --topics and --paper, or --update.")
    if isinstance(stop_words, str | Path):
        stop_words = read_lines(Path(stop_words))
    words = None if stop_words is None else [word.strip() for word in stop_words]
    choices = _choose(graph, corpus, reset, topics=topics, seed=seed, paper=paper, stop_words=words)
    resources = Resources(scheduler, threads)
    goes_on = update and bool(topic_labels(graph, corpus))
    if goes_on:
        add_missing_themes(graph, corpus)

    def job(*arguments: Any) -> tuple[dict[int, str] | None, pd.DataFrame]:
        """The topics are read while no other command can change them."""
        return (go_on if goes_on else fit_afresh)(*arguments), list_topics(corpus=corpus)

    with use_threads(threads):
        changes, found = fit_corpus(graph, corpus, job, choices, sweeps, resources)
    if changes is None:
        return found.assign(change="born") if update else found
    found["change"] = pd.Series([changes.get(number) for number in found["topic"]], dtype=object)
    _say_changes(found)
    return found


def _say_changes(topics: pd.DataFrame) -> None:
    for change in ("born", "grew", "faded"):
        changed = topics[topics["change"] == change]
        listed = "; ".join(
            f"{n} {label}" for n, label in zip(changed["topic"], changed["label"], strict=True)
        )
        say(f"{change.capitalize()}: {listed or 'none'}.")


def prune(
    corpus: str | None = None,
    *,
    max_depth: int | None = None,
    exclude: str | Sequence[str] | None = None,
    reset: bool = False,
) -> pd.DataFrame:
    """Choose the taxonomy that the corpus's later fits use. Returns its size, layer by layer.

    An earlier `max_depth` or `exclude` stays until it is given anew or `reset`.
    """
    require_at_least(0, max_depth=max_depth)
    graph = current_graph()
    corpus = choose_corpus(graph, corpus)
    titles = None if exclude is None else [exclude] if isinstance(exclude, str) else list(exclude)
    require_categories(graph, titles or ())
    choices = _choose(graph, corpus, reset, max_depth=max_depth, exclude=titles)
    return prune_corpus(graph, corpus, choices)


def infer(
    source: Source,
    corpus: str | None = None,
    *,
    save: bool = False,
    overwrite: bool = False,
    threads: int | None = None,
    scheduler: str | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """Topics, key entities and mentions of new documents under a corpus's model.

    A lone string that names no file is a text. The rows keep a DataFrame's index. With `save` the
    documents join the corpus as through `load_documents`, whose options the others are.
    """
    graph, corpus = open_results(corpus)
    (digest, model), labels = from_one_fit(
        graph, corpus, lambda: (load_model(graph, corpus), topic_labels(graph, corpus))
    )
    source = as_source(source)
    columns, resources = Columns.named(**reading), Resources(scheduler, threads)
    with use_threads(threads):
        if save:  # A stored document may have a title or a text that its row leaves out.
            entries = read_entries(source, columns)
            ids = store_documents(graph, corpus, entries, overwrite=overwrite).ids
            documents, results = jobs.infer_stored(graph, corpus, digest, model, ids, resources)
        else:
            documents = list(read_documents(source, columns))
            results = jobs.infer(graph, model, documents, resources)
    records = (
        document_record(result._asdict(), document.text, labels)
        for document, result in zip(documents, results, strict=True)
    )
    return pd.DataFrame(list(records), index_of(source), RECORD_COLUMNS)


def _choose(graph: Graph, corpus: str, reset: bool, **given: Any) -> Choices:
    """The corpus's choices with the given ones in their place. Says which earlier ones stay."""
    earlier = read_choices(graph, corpus)
    if reset:
        earlier = replace(earlier, **dict.fromkeys(given))
    kept = [name for name, value in given.items() if value is None and getattr(earlier, name)]
    if kept:
        options = ", ".join(_as_option(name, getattr(earlier, name)) for name in kept)
        say(f"Keeping the earlier {options}. --reset forgets earlier choices.")
    return earlier.but(**given)


def _as_option(name: str, value: Any) -> str:
    flag = "--" + name.replace("_", "-")
    return flag if isinstance(value, bool | list) else f"{flag} {value}"
