"""Find the documents about a subject by its words, entity, category and topics together."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from topicwalk.console import say
from topicwalk.errors import InputError
from topicwalk.explore.entities import named_entities, tidy_name
from topicwalk.explore.records import topic_labels
from topicwalk.explore.search import COLUMNS, Closeness, beneath, category_named, ranked
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.relevance import Profiles, Traces, find_relevant
from topicwalk.numeric.kernels import Array
from topicwalk.text.forms import possible_plurals, possible_singulars, stems
from topicwalk.text.word_uses import WORD, WordForms

MOST_WORDS = 30
_LEVELS = 3  # of a category, with its own
_OPENING = 400  # characters

_PROFILES = """
MATCH (d:TwDocument {corpus: $corpus}) WHERE d.id IS :: STRING NOT NULL
WITH d, d.id AS id ORDER BY id
RETURN collect([id, coalesce(d.topics, []), coalesce(d.topic_weights, []),
                coalesce(d.key_entities, []), coalesce(d.key_entity_weights, [])])
"""
_TEXTS = """
MATCH (d:TwDocument {corpus: $corpus})
WITH d.id AS id, toLower(coalesce(toStringOrNull(d.title), '')) AS title,
  toLower(coalesce(toStringOrNull(d.text), '')) AS text
WHERE any(start IN $starts WHERE text CONTAINS start OR title CONTAINS start)
RETURN id, title, text
"""
_MENTIONS = """
UNWIND $titles AS title MATCH (:TwEntity {title: title})<-[m:MENTIONS]-(d:TwDocument)
WHERE d.corpus = $corpus RETURN collect([d.id, title, m.count])
"""
_FOUND = """
UNWIND $found AS row MATCH (d:TwDocument {corpus: $corpus, id: row[0]})
USING INDEX d:TwDocument(corpus, id)
WITH d, row[1] AS entities, row[2] AS score"""


class Subject(NamedTuple):
    text: str
    words: list[str]
    entity: str | None
    category: str | None
    members: Closeness  # of the category


class Survey(NamedTuple):
    """What a corpus has of a subject."""

    ids: list[Any]
    traces: Traces
    profiles: Profiles
    entities: dict[Any, list[str]]  # by id: those that are the subject or beneath it
    main_topics: list[int | None]


def by_text(graph: Graph, corpus: str, text: str, limit: int | None) -> pd.DataFrame:
    subject = understand(graph, corpus, text)
    senses = {"entity": subject.entity, "category": subject.category}
    meant = [f"the {kind} {title}" for kind, title in senses.items() if title]
    say(f"Searching for {' and '.join([repr(subject.text), *meant])}.")
    found = survey(graph, corpus, subject)
    rows, chances = find_relevant(found.traces, found.profiles)
    labels = topic_labels(graph, corpus)
    ids = [found.ids[row] for row in rows]
    listed = [
        [identifier, found.entities.get(identifier, []), chance]
        for identifier, chance in zip(ids, chances.tolist(), strict=True)
    ]
    documents = ranked(graph, corpus, _FOUND, limit, found=listed)
    row_of = dict(zip(ids, rows.tolist(), strict=True))
    why = [_reasons(subject, found, row_of[identifier], labels) for identifier in documents["id"]]
    return documents[COLUMNS].assign(why=pd.Series(why, dtype=object))


def about_any(graph: Graph, corpus: str, texts: Sequence[str]) -> dict[str, float]:
    """By id, the chance that a document is about one of some related subjects."""
    chances: dict[str, float] = {}
    profiles = graph.value(_PROFILES, corpus=corpus)
    for text in texts:
        found = survey(graph, corpus, understand(graph, corpus, text), profiles)
        for row, chance in zip(*find_relevant(found.traces, found.profiles), strict=True):
            chances[found.ids[row]] = 1 - (1 - chances.get(found.ids[row], 0)) * (1 - chance)
    return chances


def understand(graph: Graph, corpus: str, text: str) -> Subject:
    name = tidy_name(text)
    words = list(dict.fromkeys(WORD.findall(name.lower()))) or [name.lower()]
    words = [word for word in words if stems(word) and word != "s"] or words
    if len(words) > MOST_WORDS:
        raise InputError(f"A search has at most {MOST_WORDS} words.")
    entity = _entity_named(graph, corpus, name)
    forms = [name, *possible_plurals(name), entity or name]
    category = next(filter(None, (category_named(graph, form) for form in forms)), None)
    members = beneath(graph, category, _LEVELS) if category else {}
    return Subject(name, words, entity, category, members)


def _entity_named(graph: Graph, corpus: str, name: str) -> str | None:
    """A person goes by a last word. "Books" does not mean the London Review of Books."""
    senses = (
        sense["title"]
        for form in (name, *possible_singulars(name.lower()))
        for sense in named_entities(graph, corpus, form)
        if sense["documents"]
        and (sense["kind"] == "person" or not sense["title"].lower().endswith(f" {form.lower()}"))
    )
    return next(senses, None)


def survey(graph: Graph, corpus: str, subject: Subject, rows: list[Any] | None = None) -> Survey:
    """`rows` may have the documents' profiles from an earlier survey."""
    rows = rows or graph.value(_PROFILES, corpus=corpus)
    ids, topics, weights, keys, key_weights = zip(*rows, strict=True) if rows else [()] * 5
    titles = [*subject.members, *filter(None, [subject.entity])]
    mentions = pd.DataFrame(
        graph.value(_MENTIONS, corpus=corpus, titles=sorted(set(titles))),
        columns=["id", "title", "uses"],
    ).sort_values(["uses", "title"], ascending=[False, True])
    key_table, key_titles = _table(keys, key_weights)

    def by_document(values: "pd.Series[Any]") -> Array:
        return values.groupby(mentions["id"]).sum().reindex(ids, fill_value=0).to_numpy(float)

    proper = "MATCH (e:TwEntity {title: $title}) RETURN e.proper > 0.5"
    traces = Traces(
        **_word_traces(graph, corpus, subject, ids),
        is_name=bool(graph.value(proper, title=subject.entity)),
        entity_key=key_table @ (key_titles == subject.entity),
        entity_uses=by_document(mentions["uses"] * (mentions["title"] == subject.entity)),
        category_key=key_table @ np.array([subject.members.get(t, 0.0) for t in key_titles]),
        category_members=by_document(mentions["title"].map(subject.members).astype(float)),
    )
    entities: dict[Any, list[str]] = {}
    for identifier, title in zip(mentions["id"], mentions["title"], strict=True):
        entities.setdefault(identifier, []).append(title)
    by_topic, _ = _table(topics, weights)
    main = [own[0] if own else None for own in topics]
    return Survey(list(ids), traces, Profiles(by_topic, key_table), entities, main)


def _word_traces(
    graph: Graph, corpus: str, subject: Subject, ids: Sequence[str]
) -> dict[str, Array]:
    """Count the subject's words. The server picks the texts that may have any of them."""
    forms = list(map(WordForms, subject.words))
    whole = subject.text.lower()
    phrase = whole[: whole.rindex(forms[-1].word) + len(forms[-1].start)]
    row_of = {identifier: row for row, identifier in enumerate(ids)}
    uses, in_title, in_opening = np.zeros((3, len(ids), len(forms)))
    phrases, lengths = np.zeros((2, len(ids)))
    with graph.session() as session:
        starts = [form.start for form in forms]
        for identifier, title, text in session.run(_TEXTS, corpus=corpus, starts=starts):
            if (row := row_of.get(identifier)) is not None:
                places = [form.places(text) for form in forms]
                uses[row] = list(map(len, places))
                in_title[row] = [bool(form.places(title)) for form in forms]
                in_opening[row] = [min(own, default=_OPENING) < _OPENING for own in places]
                phrases[row], lengths[row] = text.count(phrase) * (len(forms) > 1), len(text)
    return {"uses": uses, "in_title": in_title, "in_opening": in_opening} | {
        "phrases": phrases,
        "lengths": lengths,
    }


def _table(
    columns: Sequence[list[Any]], values: Sequence[list[float]]
) -> tuple[sparse.csr_array, Array]:
    """Parallel lists as the rows of a matrix, and the names of its columns."""
    numbers, names = pd.factorize(np.array(list(chain.from_iterable(columns)), object))
    offsets = np.cumsum([0, *map(len, columns)])
    weights = np.fromiter(chain.from_iterable(values), float)
    return sparse.csr_array((weights, numbers, offsets), (len(columns), len(names))), names


def _reasons(subject: Subject, found: Survey, row: int, labels: dict[int, str]) -> list[str]:
    traces, reasons = found.traces, []
    if traces.in_title[row].all():
        reasons.append("in the title")
    if traces.entity_key[row]:
        reasons.append(f"key entity {subject.entity}")
    elif traces.entity_uses[row]:
        reasons.append(f"mentions {subject.entity}")
    elif uses := int(traces.uses[row].min()):
        reasons.append(f"{uses} × in the text")
    others = [title for title in found.entities.get(found.ids[row], ()) if title != subject.entity]
    if others:
        reasons.append(f"in category {subject.category}: {', '.join(others[:3])}")
    if topic := found.main_topics[row]:
        reasons.append(f"topic {topic} {labels.get(topic)}")
    return reasons
