"""The root of the category graph, and each category's distance from it."""

import numpy as np
import pyarrow as pa
from scipy.sparse import csgraph, csr_array

from topicwalk.errors import InputError
from topicwalk.loaders.wikipedia.workspace import Workspace

# English and Simple English Wikipedia keep their subjects apart from their administration.
_TOPICAL_ROOTS = ["Main topic classifications", "Articles"]
_ROOTS_TRIED = 30


def measure_depths(work: Workspace, root: str | None) -> str | None:
    """Make the table `depths`. Returns the root's title, or None if there is no category."""
    children = _children(work)
    start = _find_root(work, children) if root is None else _named_root(work, root)
    depths = np.empty(0)
    if start is not None:
        depths = csgraph.dijkstra(children, indices=start, unweighted=True)
    reached = np.flatnonzero(np.isfinite(depths))
    given = pa.table({"number": reached, "depth": depths[reached].astype(np.int32)})
    work.replace("depths", "FROM given", given=given)
    title: str | None = work.value("SELECT min(title) FROM categories WHERE number = $n", n=start)
    return title


def _children(work: Workspace) -> csr_array:
    size = work.value("SELECT count(*) FROM categories")
    parent, child = work.table("SELECT parent, number FROM subcategories WHERE NOT maintenance")
    edges = (parent.to_numpy().astype(np.int32), child.to_numpy().astype(np.int32))
    return csr_array((np.ones(len(child)), edges), (size, size))


def _named_root(work: Workspace, root: str) -> int:
    number: int | None = work.value(
        "SELECT min(number) FROM categories WHERE title = as_title($root)",
        root=root,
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
