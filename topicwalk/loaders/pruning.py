"""Choose a corpus's taxonomy: a rooted, acyclic view of the category graph. Nothing is deleted."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from topicwalk.errors import NotFoundError
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.lgsa.taxonomy import DEFAULT_DEPTH, Filing, View
from topicwalk.numeric.batches import batched
from topicwalk.text.categories import Flaw, has_flaw

_PARENTS = """
UNWIND $titles AS title MATCH (n:{label} {{title: title}})
RETURN collect([title, [(n)-[:{link}]->(c:TwCategory) WHERE NOT c.maintenance | c.title]])
"""

Parents = Mapping[str, Sequence[str]]


def require_categories(graph: Graph, titles: Iterable[str]) -> None:
    for title in titles:
        if not graph.value("MATCH (c:TwCategory {title: $title}) RETURN true", title=title):
            raise NotFoundError(f"Cannot exclude {title!r}: the base has no such category.")


def choose_taxonomy(
    graph: Graph,
    entities: Sequence[str],
    max_depth: int = DEFAULT_DEPTH,
    exclude: Collection[str] = (),
) -> View:
    """The categories above these entities, without maintenance, incidental or excluded ones."""
    root = graph.value("MATCH (b:TwBase {name: 'wikipedia'}) RETURN b.root") or "Everything"

    def pull(label: str, link: str, titles: Iterable[str]) -> dict[str, list[str]]:
        return {
            title: sorted(parent for parent in parents if not has_flaw(parent, Flaw.INCIDENTAL))
            for batch in batched(titles, 10_000)
            for title, parents in graph.value(_PARENTS.format(label=label, link=link), titles=batch)
        }

    memberships = found = pull("TwEntity", "IN_CATEGORY", entities)
    above: dict[str, list[str]] = {root: []}
    while unseen := {parent for parents in found.values() for parent in parents} - above.keys():
        found = pull("TwCategory", "SUBCATEGORY_OF", unseen)
        above |= found
    return prune(
        [memberships.get(title, []) for title in entities], above, root, max_depth, exclude
    )


def prune(
    memberships: Sequence[Sequence[str]],
    above: Parents,
    root: str,
    max_depth: int,
    exclude: Collection[str] = (),
) -> View:
    """`memberships` lists each entity's categories, and `above` each category's parents.

    An excluded category goes with whatever lies beneath it alone. The members of a category that
    is too deep, or that has only one member, move up to its parents.
    """
    depths, parents = _layers(above, root, set(exclude) - {root})
    nodes: dict[str | int, set[str]] = {
        title: set(filed_under) for title, filed_under in parents.items()
    }
    nodes |= {at: set(filed_under) & depths.keys() for at, filed_under in enumerate(memberships)}
    members: dict[str, set[str | int]] = defaultdict(set)
    for node, filed_under in nodes.items():
        for parent in filed_under:
            members[parent].add(node)
    order = sorted(depths, key=lambda title: (depths[title], title))
    for category in reversed(order[1:]):
        if depths[category] > max_depth or len(members[category]) < 2:
            grandparents, moved = nodes.pop(category), members.pop(category, set())
            for grandparent in grandparents:
                members[grandparent].remove(category)
                members[grandparent] |= moved
            for member in moved:
                nodes[member] = nodes[member] - {category} | grandparents

    kept = [title for title in order if title in nodes]
    numbers: dict[str | int, int] = {title: at for at, title in enumerate(kept)}
    numbers |= {at: len(kept) + at for at in range(len(memberships))}
    edges = [
        (numbers[parent], numbers[node])
        for node, filed_under in nodes.items()
        if node != root
        for parent in filed_under - {root} or {root}
    ]
    allowed = {title for title in order[1:] if depths[title] <= max_depth}
    filing = Filing(
        [sorted(allowed.intersection(filed_under)) for filed_under in memberships],
        {title: sorted(allowed.intersection(above.get(title, ()))) for title in allowed},
    )
    return View(kept, [depths[title] for title in kept], sorted(edges), filing)


def _layers(above: Parents, root: str, excluded: set[str]) -> tuple[dict[str, int], Parents]:
    """Shortest depths, and the parents that are one layer higher. That breaks every cycle.

    A group of categories that misses the root hangs from it by its top, so that its members
    stay together.
    """
    below = defaultdict(list)
    for category, filed_under in above.items():
        for parent in filed_under:
            below[parent].append(category)
    depths: dict[str, int] = {}
    parents: dict[str, list[str]] = {}

    def descend(tops: Iterable[str], depth: int, barred: Collection[str]) -> None:
        layer = {top: [root] * depth for top in tops if top not in depths and top not in barred}
        while layer:
            depths.update(dict.fromkeys(layer, depth))
            parents.update(layer)
            lower = defaultdict(list)
            for parent in layer:
                for child in below[parent]:
                    if child not in depths and child not in barred:
                        lower[child].append(parent)
            layer, depth = lower, depth + 1

    descend([root], 0, excluded)
    allowed = set(depths)
    descend(excluded, 1, ())
    banned = depths.keys() - allowed
    descend([category for category, filed_under in above.items() if not filed_under], 1, ())
    for category in sorted(above):  # Only cycles are left.
        descend([category], 1, ())
    kept = [category for category in depths if category not in banned]
    return {c: depths[c] for c in kept}, {c: parents[c] for c in kept}
