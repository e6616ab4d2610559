"""Questions about a corpus's results."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import pandas as pd

from topicwalk.api.checks import open_results
from topicwalk.errors import InputError
from topicwalk.explore import search as searching
from topicwalk.explore.documents import Day, Filter, read_documents
from topicwalk.explore.entities import choose_entity, describe_entity
from topicwalk.explore.topics import (
    describe_topic,
    read_themes,
    read_topics,
    rename,
    require_topics,
)
from topicwalk.explore.trends import read_changes, read_trends
from topicwalk.output_files import write_output
from topicwalk.store.consistency import from_one_fit

if TYPE_CHECKING:
    from topicwalk.explore.drawing import Drawing
    from topicwalk.loaders.documents import Source

Answer = TypeVar("Answer")


def topics(number: int | None = None, *, corpus: str | None = None) -> pd.DataFrame:
    """Each topic's label, theme, words, entities, categories, people, organisations and places.

    The entities and categories that have a `share` are shown, and `parent` joins them in a tree.
    With a `number`, that topic alone, with its typical documents, neighbouring topics,
    and the `unlinked` names that the knowledge base lacks.
    """
    if number is None:
        return pd.DataFrame(_answer(corpus, read_topics))
    return pd.DataFrame([_answer(corpus, describe_topic, number)])


def themes(corpus: str | None = None) -> pd.DataFrame:
    """The few broad groups above the topics, each with its label, share and topics."""
    return pd.DataFrame(_answer(corpus, read_themes))


def rename_topic(number: int, label: str, *, corpus: str | None = None) -> None:
    """Give a topic a label of your own. After a refit, the most similar topic inherits it."""
    rename(*open_results(corpus), number, label)


def topic_tree(number: int, *, corpus: str | None = None) -> Drawing:
    """A topic's tree as SVG. It shows in a notebook, and `.save(path)` writes it."""
    from topicwalk.explore.drawing import draw_topic

    return _answer(corpus, draw_topic, number)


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
    of: Source | None = None,
    **reading: Any,
) -> pd.DataFrame:
    """Documents with their topics, key entities and mentions. Filters combine.

    `since` and `until` are years, months or days, both included. `where` gives values for metadata
    columns, and `similar` is a document's id.

    `of` is an input that was loaded, with or without ids, and `reading` its options. The result
    then has that input's rows and index. A row that is not stored, or is filtered out, is empty.
    """
    if reading and of is None:
        raise InputError(f"There is no option {min(reading)!r}, except together with `of`.")
    similar = None if similar is None else str(similar)
    chosen = Filter(topic, _title(corpus, entity), since, until, where or {}, similar)
    found = _answer(corpus, read_documents, chosen, limit)
    if of is None:
        return found
    from topicwalk.loaders.documents import Columns, index_of, read_entries, stored_ids

    ids = stored_ids(*open_results(corpus), read_entries(of, Columns.named(**reading)))
    aligned = found.set_index("id", drop=False).reindex(ids).reset_index(drop=True)
    return aligned if (index := index_of(of)) is None else aligned.set_axis(index)


def entity(name: str, *, corpus: str | None = None) -> pd.DataFrame:
    """One row on an entity: its topics, companions and documents. The name may be misspelt."""
    return pd.DataFrame([_answer(corpus, describe_entity, _answer(corpus, choose_entity, name))])


def search(
    text: str | None = None,
    *,
    entity: str | None = None,
    concept: str | None = None,
    category: str | None = None,
    corpus: str | None = None,
    limit: int | None = None,
) -> pd.DataFrame:
    """The documents about a subject, the surest first. The column `why` gives the reasons.

    In place of a `text`, ask for all documents that mention an entity, or that have a key entity
    of a concept or beneath a category.
    """
    given = [name for name in (text, entity, concept, category) if name and name.strip()]
    if len(given) != 1:
        raise InputError("Search for one thing: a text, an entity, a concept or a category.")
    [name] = given
    if name == entity:
        return _answer(corpus, searching.by_entity, name, limit)
    if name == category:
        return _answer(corpus, searching.by_category, name, limit)
    graph, corpus = open_results(corpus)
    require_topics(graph, corpus)
    if name == text:
        from topicwalk.explore.subjects import by_text

        return _answer(corpus, by_text, name, limit)
    from topicwalk.inference.compile_concepts import concept_model

    concept_model(graph)  # The first call derives concepts from Wikipedia.
    return _answer(corpus, searching.by_concept, name, limit)


def trends(
    by: str | None = None,
    *,
    during: str | None = None,
    topic: int | None = None,
    entity: str | None = None,
    corpus: str | None = None,
) -> pd.DataFrame:
    """Topics' shares, or an entity's, by day, week, month, quarter, year or a metadata column.

    With `during`, such as "2020-03", what rose and fell in that period against the one before.
    """
    if topic is not None and entity is not None:
        raise InputError("Follow either a topic or an entity.")
    if during is not None and by is not None:
        raise InputError("Give either --by or --during, whose form sets the period's length.")
    if during is not None:
        return _answer(corpus, read_changes, str(during), topic, _title(corpus, entity))
    return _answer(corpus, read_trends, by, topic, _title(corpus, entity))


def compare(a: str, b: str, *, corpus: str | None = None) -> pd.DataFrame:
    """Two groups of documents side by side, by main topics and mentioned entities.

    A group is a period such as "2020-03", a range such as "2020-01..2020-03", or a column's value
    such as "section=sport". `change` is b's share less a's. Rows that are `beyond_chance` lead.
    """
    from topicwalk.explore.comparing import compare_groups

    return _answer(corpus, compare_groups, str(a), str(b))


def trends_chart(
    by: str | None = None,
    *,
    topic: int | None = None,
    entity: str | None = None,
    corpus: str | None = None,
) -> Drawing:
    """`trends` as SVG. It shows in a notebook, and `.save(path)` writes it."""
    from topicwalk.explore.charts import draw_trends

    return draw_trends(trends(by, topic=topic, entity=entity, corpus=corpus))


def overview_chart(corpus: str | None = None) -> Drawing:
    """The themes with their topics' shares as SVG. `.save(path)` writes it."""
    from topicwalk.explore.charts import draw_overview

    return _answer(corpus, draw_overview)


def report(
    corpus: str | None = None, *, output: str | Path | None = None, overwrite: bool = False
) -> Path:
    """Write one HTML file that works offline, by default CORPUS-report.html. Returns its path.

    It replaces an earlier report, and any other file only with `overwrite`.
    """
    from topicwalk.explore.report import build_report, report_path

    _, corpus = open_results(corpus)
    path = report_path(corpus, output, overwrite=overwrite)
    write_output(path, _answer(corpus, build_report), "html", overwrite=overwrite)
    return path.resolve()


def browser(corpus: str | None = None, *, launch: bool = True, overwrite: bool = False) -> Path:
    """Open Neo4j Browser, logged in and with a guide. Returns the private page that does so."""
    from topicwalk.explore.browser import open_browser

    return open_browser(*open_results(corpus), launch=launch, overwrite=overwrite)


def _answer(corpus: str | None, question: Callable[..., Answer], *arguments: Any) -> Answer:
    """Ask a question of a graph and corpus, so that a refit meanwhile cannot mix two models."""
    graph, name = open_results(corpus)
    return from_one_fit(graph, name, lambda: question(graph, name, *arguments))


def _title(corpus: str | None, entity: str | None) -> str | None:
    return None if entity is None else _answer(corpus, choose_entity, entity)
