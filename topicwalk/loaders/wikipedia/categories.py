"""The category graph: its members, its maintenance branches, its root and depths."""

import numpy as np
import pyarrow as pa
from scipy.sparse import csgraph, csr_array

from topicwalk.compiled import Array
from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia.articles import MOST_TITLE_CHARACTERS
from topicwalk.loaders.wikipedia.workspace import Workspace

# English and Simple English Wikipedia keep their subjects apart from their administration.
_TOPICAL_ROOTS = ["Main topic classifications", "Articles"]
_ROOTS_TRIED = 30
_MAINTENANCE = "|".join(
    [
        r"(^| )[Ss]tubs$|\b[Ss]tub (categories|templates)\b",
        r"^(All )?([Aa]rticles|[Pp]ages|[Cc]ategories|[Rr]edirects|[Tt]emplates) "
        r"(with|without|needing|lacking|containing|using|that|to|from|for|which|in|by|including)\b",
        r"^All .*\b(articles|pages|disputes)\b|\barticles (with|needing|lacking|to be|that)\b",
        r"^Wikipedia [a-z]|^Wikipedians?\b|\bWikiProjects?\b|\bWikidata\b.+|\bon Wikidata",
        r"^CS1\b|^Webarchive |^Use \w+ (dates|English)\b|^Commons category |^EngvarB",
        r"\b(Hidden|Tracking|Container|Maintenance|Noindexed|Eponymous) categories\b",
        r"\b[Dd]isambiguation pages\b|^Disambiguation$| (templates|redirects)$|-Class .* articles$",
        r"^(Very good|Good|Featured|Spoken) (articles|lists)$|^Redirects$|^Templates$",
        r"^(Year|Date|Place) of (birth|death) (missing|unknown|uncertain)",
    ]
)


def resolve_categories(work: Workspace, root: str | None) -> str | None:
    """Derive `memberships`, `subcategories`, `categories` and `depths`. Returns the root."""
    work.derive(
        "filed",
        f"""
        SELECT DISTINCT id, as_title(category) AS category
        FROM (SELECT id, unnest(categories) AS category FROM pages)
        WHERE length(as_title(category)) BETWEEN 1 AND {MOST_TITLE_CHARACTERS}
        """,
    )
    work.derive("memberships", "FROM filed SEMI JOIN articles USING (id) ORDER BY id")
    work.derive(
        "categories",
        """
        WITH own AS (FROM heads WHERE namespace = 14), titles AS (
            SELECT title FROM own WHERE redirect IS NULL
            UNION SELECT category FROM memberships
            UNION SELECT category FROM filed SEMI JOIN own USING (id)
        ), sizes AS (SELECT category AS title, count(*) AS size FROM memberships GROUP BY ALL)
        SELECT row_number() OVER (ORDER BY title) - 1 AS number, own.id, title,
            coalesce(size, 0) AS size,
            coalesce(hidden, false) OR regexp_matches(title, $maintenance) AS maintenance
        FROM titles LEFT JOIN own USING (title) LEFT JOIN sizes USING (title) ORDER BY number
        """,
        maintenance=_MAINTENANCE,
    )
    work.derive(
        "subcategories",
        """
        SELECT child.number, parent.number AS parent, category, child.maintenance
        FROM filed JOIN categories child USING (id) JOIN categories parent ON parent.title = category
        WHERE child.number <> parent.number ORDER BY ALL
        """,
    )
    children = _children(work)
    start = _find_root(work, children) if root is None else _named_root(work, root)
    depths = np.empty(0) if start is None else _depths(children, start)
    reached = np.flatnonzero(np.isfinite(depths))
    work.store("depths", pa.table({"number": reached, "depth": depths[reached].astype(np.int32)}))
    title: str | None = work.value("SELECT min(title) FROM categories WHERE number = $n", n=start)
    return title


def _children(work: Workspace) -> csr_array:
    size = work.value("SELECT count(*) FROM categories")
    parent, child = work.table("SELECT parent, number FROM subcategories WHERE NOT maintenance")
    edges = (parent.to_numpy().astype(np.int32), child.to_numpy().astype(np.int32))
    return csr_array((np.ones(len(child)), edges), (size, size))


def _depths(children: csr_array, root: int) -> Array:
    return np.asarray(csgraph.dijkstra(children, indices=root, unweighted=True))


def _named_root(work: Workspace, root: str) -> int:
    number: int | None = work.value(
        "SELECT min(number) FROM categories WHERE title = as_title($root)",
        root=root.removeprefix("Category:"),
    )
    if number is None:
        raise InputError(f"The dump has no category {root!r} to use as the root.")
    return number


def _find_root(work: Workspace, children: csr_array) -> int | None:
    """A known topical root, or else the top category with the most articles beneath it."""
    sizes, maintenance = map(
        np.asarray, work.table("SELECT size, maintenance FROM categories ORDER BY number")
    )
    if maintenance.all():
        return None

    def reach(root: int) -> int:
        below = csgraph.breadth_first_order(children, root, return_predecessors=False)
        return int(sizes[below].sum()) + len(below)

    # A top category has no parent outside its own cycle, if it lies on one.
    _, cycles = csgraph.connected_components(children, connection="strong")
    parents, members = children.nonzero()
    entered = cycles[members[(cycles[parents] != cycles[members]) & ~maintenance[parents]]]
    tops = np.flatnonzero(~np.isin(cycles, entered) & ~maintenance)
    near = (children @ (children @ (sizes + 1) + sizes + 1) + sizes)[tops]
    best = int(max(tops[np.argsort(-near, kind="stable")[:_ROOTS_TRIED]], key=reach))
    for title in _TOPICAL_ROOTS:
        known = work.value("SELECT min(number) FROM categories WHERE title = $title", title=title)
        if known is not None and 2 * reach(known) > reach(best):
            return int(known)
    return best
