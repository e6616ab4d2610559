"""Choose what goes into the graph: `chosen_names`, `chosen_articles` and `chosen_categories`."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from topicwalk.loaders.wikipedia.workspace import Workspace
from topicwalk.numeric.batches import batched
from topicwalk.numeric.kernels import Array
from topicwalk.text.names import find_names
from topicwalk.text.tokens import tokenize


def select_all(work: Workspace) -> None:
    for table in ("names", "articles", "categories"):
        work.replace(f"chosen_{table}", f"FROM {table}")


def select_for(work: Workspace, index: Array, texts: Iterable[str]) -> None:
    """The names in these texts, with all their senses and the categories above those."""
    keys = np.empty(0, np.int64)
    for batch in batched(texts, 4000):
        keys = np.union1d(keys, find_names(index, tokenize(batch), nested=True).keys)
    work.replace(
        "chosen_names",
        "FROM names SEMI JOIN given USING (key) ORDER BY number",
        given=pa.table({"key": keys}),
    )
    work.replace(
        "chosen_articles",
        """
        FROM articles WHERE id IN (SELECT id FROM referents SEMI JOIN chosen_names USING (number))
        ORDER BY id
        """,
    )
    work.replace(
        "chosen_categories",
        """
        WITH RECURSIVE above AS (
            SELECT number FROM categories
            WHERE title IN (SELECT category FROM memberships SEMI JOIN chosen_articles USING (id))
                OR number IN (SELECT number FROM depths WHERE depth = 0)
            UNION SELECT parent FROM subcategories JOIN above USING (number)
        )
        FROM categories SEMI JOIN above USING (number) ORDER BY number
        """,
    )
