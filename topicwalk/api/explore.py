"""Questions about a corpus's results."""

import pandas as pd

from topicwalk.api.database import current_graph, query
from topicwalk.graph_schema.corpora import choose_corpus


def topics(*, corpus: str | None = None) -> pd.DataFrame:
    return query(
        "MATCH (t:TwTopic {corpus: $corpus}) RETURN t.number AS topic, t.label AS label, "
        "t.weight AS weight, t.words AS words ORDER BY topic",
        {"corpus": choose_corpus(current_graph(), corpus)},
    )
