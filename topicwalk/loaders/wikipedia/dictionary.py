"""The name dictionary, and the second pass, which finds its names in every page's text."""

import numpy as np
import pyarrow as pa

from topicwalk.console import progress
from topicwalk.graph_schema.base import Source
from topicwalk.loaders.wikipedia.articles import MOST_TITLE_CHARACTERS
from topicwalk.loaders.wikipedia.counting import count_names
from topicwalk.loaders.wikipedia.workspace import Workspace
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.threads import in_parallel
from topicwalk.text.names import add_names, name_keys, new_index
from topicwalk.text.tokens import tokenize

_COMMON_NOUN = 0.4  # Subjects less `proper` than this have a plural.


# Every use of a spelling as a name. `entity` is null where the base lacks what it names.
_USES = f"""
    WITH ambiguous AS (
        SELECT unqualified(title) AS text, id FROM destinations WHERE disambiguation
    ), entries AS (
        SELECT id, as_title(unnest(entries)) AS title FROM pages SEMI JOIN ambiguous USING (id)
    ), uses AS (
        SELECT text, id AS entity, source, 1 AS count
        FROM (SELECT id, unnest(aliases) AS text, unnest(alias_sources) AS source FROM pages)
        JOIN articles USING (id) JOIN kinds USING (id)
        WHERE CASE source
            WHEN {Source.INFLECTION} THEN proper < {_COMMON_NOUN}
            WHEN {Source.DEMONYM} THEN kind = 'place'
            WHEN {Source.SURNAME} THEN kind = 'person'
            ELSE true
        END
        UNION ALL
        SELECT title, id, {Source.REDIRECT}, 1
        FROM destinations WHERE steps > 0 AND NOT disambiguation
        UNION ALL
        SELECT anchor, target, {Source.ANCHOR}, count(*) FROM anchored_links GROUP BY ALL
        UNION ALL
        SELECT text, d.id, {Source.DISAMBIGUATION}, 1
        FROM ambiguous JOIN entries USING (id) JOIN destinations d USING (title)
        WHERE NOT d.disambiguation
        UNION ALL
        SELECT text, NULL, {Source.DISAMBIGUATION}, 1 FROM ambiguous
    )
    FROM uses WHERE length(text) <= {MOST_TITLE_CHARACTERS}
"""


# A surname alone stands for a person whose full name is on a good share of the pages that use it.
_REFERENTS = f"""
    WITH full_names AS (
        SELECT id, max(pages) AS pages FROM proposed JOIN occurrences USING (number)
        WHERE sources & {Source.TITLE} > 0 GROUP BY id
    ), judged AS (
        SELECT p.*, p.sources & {Source.SURNAME} > 0
            AND coalesce(f.pages, 0) < greatest(4, 0.3 * o.pages) AS obscure
        FROM proposed p JOIN occurrences o USING (number) LEFT JOIN full_names f USING (id)
    )
    SELECT number, id, title, sources - if(obscure, {Source.SURNAME}, 0) AS sources,
        count - obscure::INT AS count
    FROM judged WHERE NOT (obscure AND sources = {Source.SURNAME}) ORDER BY number, id
"""


def resolve_names(work: Workspace) -> None:
    """Derive the tables `names` and `proposed`, their senses."""
    work.derive("spelled", _USES)
    work.parts.save("uses", 0, _with_keys(work.table("FROM spelled LIMIT 0")))
    for part, batch in enumerate(work.batches("FROM spelled"), 1):
        work.parts.save("uses", part, _with_keys(pa.table(batch)))
    work.expose("uses")
    work.derive(
        "kept_keys",
        rf"""
        SELECT key, bool_or(source = {Source.DISAMBIGUATION}) AS ambiguous,
            sum(if(entity IS NULL AND source = {Source.ANCHOR}, count, 0))::BIGINT AS dangling
        FROM uses WHERE key <> 0 GROUP BY key
        HAVING ambiguous
            OR bool_or(entity IS NOT NULL OR (tokens > 1 AND regexp_matches(text, '\p{{Lu}}')))
        """,
    )
    # Aggregates of strings cannot spill, so the best spelling is found through its row number.
    work.derive("ranked", "SELECT key, text FROM uses ORDER BY key, source, count DESC, text")
    work.derive(
        "spellings",
        "FROM ranked WHERE rowid IN (SELECT min(rowid) FROM ranked GROUP BY key)",
    )
    work.derive("unnumbered", "FROM kept_keys JOIN spellings USING (key) ORDER BY key")
    work.derive("names", "SELECT rowid AS number, * FROM unnumbered")
    work.derive(
        "proposed",
        f"""
        WITH counted AS (
            SELECT key, entity AS id, bit_or(source) AS sources,
                sum(if(source = {Source.ANCHOR}, count, 0)) AS anchors
            FROM uses GROUP BY ALL
        )
        SELECT number, id, title, sources,
            (anchors + bit_count(sources & ~{Source.ANCHOR}))::BIGINT AS count
        FROM counted JOIN names USING (key) JOIN articles USING (id) ORDER BY number, id
        """,
    )


def index_names(work: Workspace, table: str) -> Array:
    index = new_index(0)
    for batch in work.batches(f"SELECT text FROM {table} ORDER BY number"):
        index = add_names(index, batch["text"].to_pylist())
    return index


def find_mentions(work: Workspace, index: Array) -> None:
    """Save each page's bag of names, and derive `occurrences` and `referents`."""

    def scan(part: int) -> None:
        if not work.parts.has("bags", part):
            texts = work.parts.read("pages", part, "text")["text"]
            names, counts = count_names(index, texts.fill_null("").to_pylist())
            work.parts.save("name_counts", part, counts)
            work.parts.save("bags", part, pa.table({"names": pa.array(names, pa.binary())}))
        advance(1)

    parts = work.parts.numbers("pages")
    with progress("Finding names in pages", len(parts)) as advance:
        in_parallel(scan, parts)
    work.expose("name_counts")
    work.derive(
        "occurrences",
        """
        SELECT number, coalesce(sum(COLUMNS('^(lower|capital|upper|pages)$')), 0)::BIGINT AS "\\1"
        FROM names LEFT JOIN name_counts USING (key) GROUP BY number ORDER BY number
        """,
    )
    work.derive("referents", _REFERENTS)


def _with_keys(uses: pa.Table) -> pa.Table:
    texts = uses["text"].to_pylist()
    uses = uses.append_column("key", pa.array(name_keys(texts)))
    return uses.append_column("tokens", pa.array(np.diff(tokenize(texts).offsets)))
