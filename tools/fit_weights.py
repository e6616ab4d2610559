"""Fit the weights that rank a name's senses and a document's key entities.

    python tools/fit_weights.py senses --marked A.jsonl B.jsonl --listed C.jsonl
    python tools/fit_weights.py salience --listed C.jsonl D.jsonl

The graph must hold a knowledge base. Marked files have `mentions`, listed ones `key_entities`.
Only the first, third, fifth... documents are used, which leaves the others for reporting.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from topicwalk.api.connection import current_graph
from topicwalk.evaluation.answers import key_entities, marked_spans
from topicwalk.loaders.documents import read_documents
from topicwalk.models.linking import scoring
from topicwalk.models.linking.linker import read
from topicwalk.numeric.ragged import rows_of
from topicwalk.store.subgraph import Subgraph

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
    "usually small": -2.5,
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
    "name before": -1.5,
    "name after": -1.5,
    "capital before": -0.3,
    "capital after": -0.5,
    "given name": -2.0,
    "ends a longer name": -1.5,
}
UNMARKED_WEIGHT = 0.04  # An unlinked common noun is weak evidence: people link few of them.


def sense_examples(graph, path, *, marked):
    documents = list(read_documents(path))[::2]
    reading = read(Subgraph(graph), documents)
    spans, tokens, options = reading.spans, reading.text.tokens, reading.options
    span_documents = rows_of(spans.offsets)
    starts = tokens.starts[spans.first] - reading.title_lengths[span_documents]
    ends = tokens.ends[spans.last] - reading.title_lengths[span_documents]
    titles = np.array(reading.entities.titles, object)[reading.option_entities]
    weights = np.where(spans.capital < 0.5, UNMARKED_WEIGHT, 0.0)
    answers = np.full(len(starts), None)
    if marked:
        marks = marked_spans(graph, documents, "mentions")
        listed = [{mark.entity for mark in own} for own in marks]
        for span, document in enumerate(span_documents):
            written = documents[document].metadata["mentions"]
            for (start, end, entity), mark in zip(marks[document], written, strict=True):
                if start < ends[span] and starts[span] < end:
                    weights[span], answers[span] = 1.0, entity
                    # "Atlanta, Georgia" for "Atlanta" is a redirect that a small base lacks.
                    if not entity and (start, end) == (starts[span], ends[span]):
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
    return reading.option_features, options.spans, titles == answers[options.spans], weights


def salience_examples(graph, path):
    documents = list(read_documents(path))[::2]
    reading = read(Subgraph(graph), documents)
    answers = key_entities(graph, documents, "key_entities")
    groups = rows_of(reading.subjects.offsets)
    titles = [reading.entities.titles[entity] for entity in reading.subjects.entities]
    right = np.array([t in (answers[group] or ()) for t, group in zip(titles, groups, strict=True)])
    usable = np.bincount(groups, right, len(documents)) > 0
    return reading.subjects.features, groups, right, usable * 200 / usable.sum()


def fit(examples, prior, pull, *, or_none):
    """Maximise the chance of a right option in each group, or of none where none is right."""
    names = list(examples[0][0])
    start = np.array([prior.get(name, 0.0) for name in names])
    tables = [np.column_stack(list(features.values())) for features, *_ in examples]

    def loss(weights):
        value, gradient = pull * np.sum((weights - start) ** 2), 2 * pull * (weights - start)
        for table, (_, groups, right, importance) in zip(tables, examples, strict=True):
            shares = scoring.softmax(table @ weights, groups, or_none=or_none)
            good = np.bincount(groups, shares * right, len(importance))
            none = 1 - np.bincount(groups, shares, len(importance))
            value -= importance @ np.log(np.where(good > 0, good, none).clip(1e-12))
            wanted = shares * right / good[groups].clip(1e-300)
            gradient += (importance[groups] * (shares - wanted)) @ table
        return value, gradient

    found = minimize(loss, start, jac=True, method="L-BFGS-B").x
    return dict(zip(names, found.round(2).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["senses", "salience"])
    parser.add_argument("--marked", nargs="*", default=[], type=Path)
    parser.add_argument("--listed", nargs="*", default=[], type=Path)
    task, marked, listed = vars(parser.parse_args()).values()
    graph, weights = current_graph(), scoring.weights()
    if task == "senses":
        examples = [sense_examples(graph, path, marked=path in marked) for path in marked + listed]
        weights[task] = fit(examples, SENSES_PRIOR, 2.0, or_none=True)
    else:
        weights[task] = fit([salience_examples(graph, p) for p in listed], {}, 0.3, or_none=False)
    Path(scoring.__file__).with_name("weights.json").write_text(
        json.dumps(weights, indent=1) + "\n"
    )


if __name__ == "__main__":
    main()
