"""Shape a fitted model: merge, split, drop and add topics."""

import re
from collections.abc import Sequence

import pandas as pd

from topicwalk.api.checks import open_results, require_at_least
from topicwalk.api.explore import topics
from topicwalk.console import say
from topicwalk.errors import InputError, NotFoundError
from topicwalk.explore.subjects import about_any
from topicwalk.explore.topics import require_topics, tidy_label
from topicwalk.inference.edit import editor

MOST_PARTS, MOST_SUBJECTS = 50, 20


def merge_topics(*numbers: int | Sequence[int], corpus: str | None = None) -> pd.DataFrame:
    """Join topics into the first of them, and return it. The numbers may come as one list."""
    listed = [int(n) for item in numbers for n in (item if isinstance(item, Sequence) else [item])]
    graph, corpus = open_results(corpus)
    with editor(graph, corpus) as edits:
        return _rows(corpus, edits.merge(listed))


def split_topic(number: int, into: int = 2, *, corpus: str | None = None) -> pd.DataFrame:
    """Split a topic, and return its parts. The largest keeps the number."""
    require_at_least(2, into=into)
    if into > MOST_PARTS:
        raise InputError(f"A topic can be split into at most {MOST_PARTS} parts.")
    graph, corpus = open_results(corpus)
    with editor(graph, corpus) as edits:
        return _rows(corpus, edits.split(int(number), into))


def drop_topic(number: int, *, corpus: str | None = None) -> pd.DataFrame:
    """Remove a topic, and return the others. Its documents go to their next topics."""
    graph, corpus = open_results(corpus)
    with editor(graph, corpus) as edits:
        edits.drop(int(number))
        return topics(corpus=corpus)


def add_topic(label: str, about: str | None = None, *, corpus: str | None = None) -> pd.DataFrame:
    """Make a topic of the documents about a subject, and return it.

    `about` has words, entities or a category, with commas between them. By default it is the label.
    """
    label = tidy_label(label)
    subjects = [part for part in re.split(r"[,;]", about or label) if part.strip()]
    if not 0 < len(subjects) <= MOST_SUBJECTS:
        raise InputError(f"Say what the topic is about, in 1 to {MOST_SUBJECTS} parts.")
    graph, corpus = open_results(corpus)
    with editor(graph, corpus) as edits:
        if label.casefold() in map(str.casefold, require_topics(graph, corpus).values()):
            raise InputError(f"Corpus {corpus!r} has a topic {label!r} already.")
        chances = about_any(graph, corpus, subjects)
        if not chances:
            raise NotFoundError(f"No document of {corpus!r} is about {about or label!r}.")
        return _rows(corpus, edits.add(label, chances))


def undo_edit(corpus: str | None = None) -> pd.DataFrame:
    """Go back to the model before the last edit, and return its topics."""
    graph, corpus = open_results(corpus)
    with editor(graph, corpus) as edits:
        say(f"Undid `{edits.undo()}`.")
        return topics(corpus=corpus)


def _rows(corpus: str, numbers: list[int]) -> pd.DataFrame:
    found = topics(corpus=corpus)
    return found[found["topic"].isin(numbers)].reset_index(drop=True)
