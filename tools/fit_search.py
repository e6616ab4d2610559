"""Fit the weights of topicwalk/models/relevance.py on a fitted corpus whose documents have tags.

    python tools/fit_search.py CORPUS COLUMN

It prints the weights to paste in. Every second subject of `evaluate search` is held out.
"""

import sys

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from topicwalk.api.connection import current_graph
from topicwalk.evaluation.answers import tagged_documents
from topicwalk.explore.subjects import survey, understand
from topicwalk.models.relevance import likeness_features, own_features

THINNING = 10  # Of the documents that have nothing of a subject, one in so many is used.


def fit(examples):
    """Each example is a subject's features, answers and which documents have any trace of it."""
    parts = []
    for features, answers, is_named in examples:
        is_rare = answers | is_named
        kept = is_rare | (np.arange(len(answers)) % THINNING == 0)
        weights = np.where(is_rare, 1, THINNING) * (60 / answers.sum()) ** 0.7
        parts.append((features[kept], answers[kept], weights[kept]))
    model = LogisticRegression(fit_intercept=False, max_iter=500)
    return model.fit(*map(np.concatenate, zip(*parts, strict=True))).coef_[0].round(2)


def main(corpus, column):
    graph, first, second = current_graph(), [], []
    tags = tagged_documents(graph, corpus, column)
    surveys = []
    for tag in list(tags)[::2]:
        found = survey(graph, corpus, understand(graph, corpus, tag))
        if found.traces.is_named.any():
            answers = np.array([identifier in tags[tag] for identifier in found.ids])
            first.append((own_features(found.traces), answers, found.traces.is_named))
            surveys.append(found)
    weights = fit(first)
    print("_FIRST =", weights.tolist())
    for (own, *rest), found in zip(first, surveys, strict=True):
        likeness = likeness_features(expit(own @ weights), found.traces, found.profiles)
        second.append((np.hstack([own, likeness]), *rest))
    print("_SECOND =", fit(second).tolist())


if __name__ == "__main__":
    main(*sys.argv[1:])
