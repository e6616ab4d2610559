"""Fit the weights that rank a name's senses, judge new names' kinds and rank key entities.

    python tools/fit_weights.py senses --marked pages.jsonl A.jsonl B.jsonl --listed C.jsonl
    python tools/fit_weights.py kinds --listed C.jsonl D.jsonl
    python tools/fit_weights.py salience --listed C.jsonl D.jsonl

Run them in this order. For `senses`, the graph holds the base that `hide_entities.py` wrote with
`pages.jsonl`, and for the others the whole one. Marked files have `mentions`, listed ones
`key_entities`; `kinds` needs no labels. Only the labels of the first, third, fifth... documents are
used, which leaves the others for reporting.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from topicwalk.api.connection import current_graph
from topicwalk.evaluation.answers import key_entities, marked_spans
from topicwalk.loaders.documents import read_documents
from topicwalk.models.linking import scoring
from topicwalk.models.linking.casing import ACRONYM
from topicwalk.models.linking.linker import read
from topicwalk.models.linking.name_words import name_places
from topicwalk.models.linking.new_names import group_names, kind_features, titles_of, word_counts
from topicwalk.models.linking.passages import learn_passages
from topicwalk.models.linking.preparing import as_prose, sentences_of
from topicwalk.models.linking.salience import corpus_features
from topicwalk.numeric.ragged import rows_of
from topicwalk.store.subgraph import Subgraph
from topicwalk.text.kinds import KINDS
from topicwalk.text.names import name_keys

# Labelled links are few, so the fit is drawn towards these judgements.
SENSES_PRIOR = {
    "bias": -1.0,
    "commonness": 0.8,
    "links": 0.2,
    "title": 1.2,
    "small title": 2.5,
    "alias": 0.8,
    "demonym": 2.0,
    "surname": 3.0,
    "user's": 12.0,
    "small": -1.2,
    "several words": 1.8,
    "case differs": -1.5,
    "usually small": -4.0,
    "common noun with a capital": -4.0,
    "acronym of a term": -4.0,
    "qualified person": -2.0,
    "little known namesake": -1.0,
    "redirect from a person": -1.5,
    "language before a noun": -4.0,
    "acronym of a word": -1.0,
    "usually an acronym": -2.0,
    "small and seldom linked": -0.5,
    "page words": 2.5,
    "small page words": 2.0,
    "page names": 1.5,
    "little context": 1.5,
    "inlinks": 0.2,
    "small link rate": 0.7,
    "small and qualified": -1.5,
    "named in full": 1.5,
    "work": -2.0,
    "one word of a person": -1.0,
    "exclamation missing": -4.0,
}
DIFFERENT_ON_PAGES = (
    "bias",
    "page words",
    "page names",
    "case differs",
    "usually small",
    "work",
    "common noun with a capital",
    "acronym of a term",
    "qualified person",
    "little known namesake",
    "redirect from a person",
)
PAGE_WEIGHT = 0.2
SALIENCE_UNITS = 12
UNMARKED_WEIGHT = 0.04  # An unlinked common noun is weak evidence: people link few of them.


def read_all(graph, path, step=1):
    documents, subgraph = list(read_documents(path))[::step], Subgraph(graph)
    prose = as_prose(documents, subgraph.lexicon)
    passages = learn_passages(sentences_of(prose, subgraph.lexicon))
    return documents, read(subgraph, prose, passages)


def sense_examples(graph, path, *, marked):
    documents, reading = read_all(graph, path, step=2)
    senses, tokens = reading.senses, reading.prepared.text.tokens
    spans, options = senses.spans, senses.options
    span_documents = rows_of(spans.offsets)
    starts, ends = reading.prepared.prose.in_given_text(
        spans.offsets, tokens.starts[spans.first], tokens.ends[spans.last]
    )
    titles = np.array(senses.entities.titles, object)[senses.option_entities]
    weights = np.where(spans.capital < 0.5, UNMARKED_WEIGHT, 0.0)
    answers = np.full(len(starts), None)
    if marked:
        marks = marked_spans(graph, documents, "mentions")
        listed = [{mark.entity for mark in own} for own in marks]
        for span, document in enumerate(span_documents):
            written = documents[document].metadata["mentions"]
            for (start, end, entity), mark in zip(marks[document], written, strict=True):
                if (start, end) == (starts[span], ends[span]):
                    weights[span], answers[span] = 1.0, entity
                    # "Atlanta, Georgia" for "Atlanta" is a redirect that a small base lacks.
                    if not entity and not mark.get("hidden"):
                        bare = mark["entity"].lower().partition(",")[0]
                        weights[span] = bare != documents[document].text[start:end].lower()
        repeats = np.unique(span_documents * len(starts) + spans.names, return_inverse=True)[1]
        weights /= np.sqrt(np.bincount(repeats, weights == 1).clip(1)[repeats])
    else:
        listed = key_entities(graph, documents, "key_entities")
    for option, span in enumerate(options.spans):
        if 0 < weights[span] <= UNMARKED_WEIGHT and titles[option] in (
            listed[span_documents[span]] or ()
        ):
            weights[span], answers[span] = 0.3, titles[option]
    features = senses.option_features
    # An encyclopedia's pages agree with each other more than news does with them.
    is_page = "hidden" in str(documents[0].metadata.get("mentions"))
    features |= {f"on a page: {name}": features[name] * is_page for name in DIFFERENT_ON_PAGES}
    if is_page:
        weights *= (spans.capital > 0.5) * PAGE_WEIGHT
    return features, options.spans, titles == answers[options.spans], weights


def kind_examples(graph, path):
    """The names that the base has, measured as if it lacked them, with their kinds and titles."""
    _, reading = read_all(graph, path, step=2)
    text, entities, links = reading.prepared.text, reading.entities, reading.links
    is_name = (entities.proper[links.entities] > 0.7) | (text.cases[links.first] == ACRONYM)
    links = links.only(is_name & (links.confidences > 0.8) & (links.spans >= 0))
    first, last = reading.senses.spans.first[links.spans], reading.senses.spans.last[links.spans]
    groups = group_names(text, rows_of(links.offsets), first, last)
    entity = np.zeros(len(groups.first), int)
    entity[groups.group_of] = links.entities
    titles, kinds = np.array(entities.titles, object)[entity], entities.kinds[entity]
    counts = word_counts(reading.prepared, groups)
    for own, (keys, table) in zip(name_places(titles).T, counts, strict=True):
        table[np.arange(len(entity)), kinds] -= keys == own  # A hidden name has not been counted.
    features = kind_features(text, groups, links.first, links.last, [t.clip(0) for _, t in counts])
    written = name_keys(titles_of(reading.prepared, groups, ()))
    is_own = written == name_keys([title.partition(" (")[0] for title in titles])
    is_own |= features["acronym"]
    is_adjective = ~is_own & features["one word"] & (kinds == KINDS.index("place"))  # "French"
    table = np.column_stack(list(features.values()))
    rows = is_own | is_adjective
    return list(features), table[rows], (kinds * is_own)[rows], written[rows]


def fit_kinds(graph, paths):
    from sklearn.linear_model import LogisticRegression

    [features, *_], *columns = zip(*(kind_examples(graph, path) for path in paths), strict=True)
    table, kinds, names = map(np.concatenate, columns)
    uses = Counter(names)  # New names are rare ones, so each name weighs about alike.
    model = LogisticRegression(C=3, max_iter=2000)
    model.fit(table, kinds, [uses[name] ** -0.9 for name in names])
    model.coef_[:, 0] += model.intercept_
    rows = zip(KINDS, model.coef_.round(2).tolist(), strict=True)
    return {"kinds": {kind: dict(zip(features, row, strict=True)) for kind, row in rows}}


def salience_examples(graph, path, importance):
    documents, reading = read_all(graph, path)
    answers = key_entities(graph, documents, "key_entities")
    subjects, titles = reading.subjects, reading.entities.titles
    groups, entities = rows_of(subjects.offsets), subjects.entities
    right = np.array(
        [titles[e] in (answers[g] or ()) for e, g in zip(entities, groups, strict=True)]
    )
    is_new = entities >= len(reading.senses.entities.titles)
    features = subjects.features | corpus_features(np.bincount(entities)[entities], is_new)
    usable = (np.bincount(groups, right, len(documents)) > 0) & (np.arange(len(documents)) % 2 == 0)
    # Editors have no tag for someone who is in the news once, however central.
    is_foremost = (features["new person"] > 0) & (features["behind the most mentioned"] <= 0)
    right |= is_foremost & (features["mentions"] > np.log(np.where(features["in title"], 4, 9)))
    rows = usable[groups]
    features = {name: values[rows] for name, values in features.items()}
    return features, groups[rows], right[rows], usable * importance / usable.sum()


def fit(examples, prior, pull, *, or_none, units=0, linear_only=()):
    """Maximise the chance of a right option in each group, or of none where none is right.

    Returns each unit's weights, as `scoring.score` reads them.
    """
    names = list(examples[0][0])
    centre = np.zeros((len(names), 1 + units))
    centre[:, 0] = [prior.get(name, 0.0) for name in names]
    is_free = np.ones_like(centre)
    is_free[np.isin(names, linear_only), 1:] = 0
    signs = np.array([1] + [(-1) ** unit for unit in range(units)])
    tables = [np.column_stack(list(features.values())).astype(float) for features, *_ in examples]

    def loss(flat):
        weights = flat.reshape(centre.shape)
        value, gradient = pull * np.sum((weights - centre) ** 2), 2 * pull * (weights - centre)
        for table, (_, groups, right, importance) in zip(tables, examples, strict=True):
            sums = table @ weights
            slopes = signs * ((sums > 0) | (np.arange(1 + units) == 0))
            shares = scoring.softmax((sums * slopes).sum(axis=1), groups, or_none=or_none)
            good = np.bincount(groups, shares * right, len(importance))
            none = 1 - np.bincount(groups, shares, len(importance))
            value -= importance @ np.log(np.where(good > 0, good, none).clip(1e-12))
            wanted = shares * right / good[groups].clip(1e-300)
            gradient += table.T @ ((importance[groups] * (shares - wanted))[:, None] * slopes)
        return value, (gradient * is_free).ravel()

    start = centre + np.random.default_rng(0).normal(0, 0.1, centre.shape) * is_free
    found = minimize(loss, start.ravel(), jac=True, method="L-BFGS-B", options={"maxiter": 400}).x
    columns = found.reshape(centre.shape).T.round(2).tolist()
    return {str(at): dict(zip(names, unit, strict=True)) for at, unit in enumerate(columns)}


def fit_senses(graph, marked, listed):
    examples = [sense_examples(graph, path, marked=path in marked) for path in marked + listed]
    [unit] = fit(examples, SENSES_PRIOR, 2.0, or_none=True).values()
    return {"senses": {"0": {name: weight for name, weight in unit.items() if ":" not in name}}}


def fit_salience(graph, paths):
    """The first file weighs most."""
    examples = [salience_examples(graph, p, 1000 if p == paths[0] else 150) for p in paths]
    later = list(corpus_features(np.ones(1), np.ones(1)))
    units = fit(examples, {}, 1.5, or_none=False, units=SALIENCE_UNITS, linear_only=later)
    corpus = {name: units["0"][name] for name in later}
    for unit in units.values():
        for name in later:
            del unit[name]
    return {"salience": units, "corpus": {"0": corpus}}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["senses", "kinds", "salience"])
    parser.add_argument("--marked", nargs="*", default=[], type=Path)
    parser.add_argument("--listed", nargs="*", default=[], type=Path)
    task, marked, listed = vars(parser.parse_args()).values()
    graph, weights = current_graph(), scoring.weights()
    if task == "senses":
        weights |= fit_senses(graph, marked, listed)
    else:
        weights |= (fit_kinds if task == "kinds" else fit_salience)(graph, listed)
    text = json.dumps(weights, indent=1).replace("\n   ", " ").replace("\n  }", " }")
    Path(scoring.__file__).with_name("weights.json").write_text(text + "\n")


if __name__ == "__main__":
    main()
