"""The names in a topic's documents that the knowledge base lacks, such as those new to the news."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from typing import Any

from topicwalk.graph_schema.graph import Graph

_LISTED = 10
_LEAST_SHARE = 0.03  # of the documents read

_OPENINGS = """
MATCH (:TwTopic {corpus: $corpus, number: $topic})<-[share:HAS_TOPIC]-(d:TwDocument)
WHERE share.weight >= 0.25
WITH d ORDER BY share.weight DESC, d.id LIMIT 200
RETURN left(toStringOrNull(d.text), 5000), d.mention_starts, d.mention_ends
"""
_COUNTS = r"""
MATCH (:TwTopic {corpus: $corpus, number: $topic})<-[share:HAS_TOPIC]-(d:TwDocument)
WHERE share.weight >= 0.25
WITH toStringOrNull(d.text) AS text
UNWIND [name IN $names WHERE text CONTAINS name] AS name
WITH name, text WHERE text =~ '(?sU).*\\b\\Q' + name + '\\E(?!\\w).*'
RETURN name, count(*) AS documents ORDER BY documents DESC, name
"""
_WORD = r"[A-ZÀ-ÖØ-Þ](?:[\w-]|['’](?=\w\w))+"
# Only inside a sentence does a capital mark a name.
_NAME = re.compile(
    rf"(?<=[a-z,] )(?>(?:(?:Dr|Prof|Mrs?|Ms|Sir)\.? )?)({_WORD}(?: (?:for |of )?{_WORD})+)"
)


def unlinked_names(graph: Graph, corpus: str, topic: int) -> list[dict[str, Any]]:
    """Those of two words or more, each with how many of the topic's `documents` have it."""
    rows = graph.read(_OPENINGS, corpus=corpus, topic=topic)
    counts = Counter(name for row in rows for name in sorted(set(_unlinked(*row))))
    least = max(2, _LEAST_SHARE * len(rows))
    names = [name for name, documents in counts.most_common(_LISTED) if documents >= least]
    if not names:
        return []
    return [dict(row) for row in graph.read(_COUNTS, corpus=corpus, topic=topic, names=names)]


def _unlinked(text: str | None, starts: list[int], ends: list[int]) -> Iterator[str]:
    for found in _NAME.finditer(text or ""):
        before = bisect_left(starts, found.end())  # mentions that start before the name ends
        if not before or ends[before - 1] <= found.start():
            yield found[1]
