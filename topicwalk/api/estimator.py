"""topicwalk as a step of a scikit-learn pipeline. It needs the `sklearn` extra."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from topicwalk.api.checks import open_results, require_at_least, require_extra
from topicwalk.api.connection import current_graph
from topicwalk.errors import InputError
from topicwalk.explore.records import topic_labels
from topicwalk.inference.weights import fit_in_memory, whole_weights
from topicwalk.loaders.documents import Columns, Source, read_documents
from topicwalk.models.lgsa.fitting import Options
from topicwalk.numeric.kernels import Array
from topicwalk.store.consistency import from_one_fit
from topicwalk.store.models import load_model
from topicwalk.store.subgraph import Subgraph
from topicwalk.text.documents import Document

require_extra("sklearn")

from sklearn.base import BaseEstimator, TransformerMixin  # noqa: E402
from sklearn.utils.validation import check_is_fitted  # noqa: E402


class TopicWalk(TransformerMixin, BaseEstimator):
    """Turn texts into topic weights whose rows sum to 1.

    `fit` learns topics from the texts and stores no corpus, so folds do not meet. With
    `corpus`, it takes that corpus's model instead, edits included. `labels_` names the columns.
    """

    def __init__(
        self,
        topics: int | None = None,
        *,
        seed: int = 0,
        stop_words: Sequence[str] | None = None,
        corpus: str | None = None,
    ) -> None:
        self.topics, self.seed, self.stop_words, self.corpus = topics, seed, stop_words, corpus

    def fit(self, X: Source, y: Any = None) -> Self:  # noqa: N803 - scikit-learn's name
        require_at_least(1, topics=self.topics)
        require_at_least(0, seed=self.seed)
        if self.corpus is None:
            if not (documents := _documents(X)):
                raise InputError("There are no texts to fit.")
            options = Options(self.topics, self.seed, stop_words=tuple(self.stop_words or ()))
            subgraph = Subgraph(current_graph())
            self.model_, self.labels_, _ = fit_in_memory(subgraph, documents, options)
            return self
        graph, corpus = open_results(self.corpus)
        (_, self.model_), labels = from_one_fit(
            graph, corpus, lambda: (load_model(graph, corpus), topic_labels(graph, corpus))
        )
        self.labels_ = [labels[number] for number in sorted(labels)]
        return self

    def transform(self, X: Source) -> Array:  # noqa: N803
        check_is_fitted(self)
        return whole_weights(Subgraph(current_graph()), self.model_, _documents(X))

    def get_feature_names_out(self, input_features: Any = None) -> Array:
        check_is_fitted(self)
        names = zip(self.model_.numbers, self.labels_, strict=True)
        return np.array([f"{number} {label}" for number, label in names], object)


def _documents(texts: Source) -> list[Document]:
    """A table of one column, as a ColumnTransformer passes it, holds texts whatever its name."""
    if getattr(texts, "shape", ())[1:] == (1,):
        texts = np.ravel(texts).tolist()  # type: ignore[arg-type]
    return list(read_documents(texts, Columns()))
