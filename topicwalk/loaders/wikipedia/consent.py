"""Ask before a load takes the base away from corpora that use it."""

from collections.abc import Collection

from topicwalk.errors import ConsentError
from topicwalk.graph_schema.corpora import model_name
from topicwalk.graph_schema.graph import Graph

_CORPORA = """
MATCH (b:TwBase {name: 'wikipedia'}) WHERE b.wiki IS NOT NULL
MATCH (c:TwCorpus) WHERE NOT c.name IN $spared
RETURN b.wiki AS wiki, c.name AS name, EXISTS { (:TwArrays {name: $prefix + c.name}) }
    OR EXISTS { MATCH (d:TwDocument {corpus: c.name}) WHERE d.concepts IS NOT NULL } AS has_results
ORDER BY name
"""


def require_same_base(
    graph: Graph,
    spared: Collection[str],
    *,
    wiki: str | None = None,
    articles: int | None = None,
    is_partial: bool = False,
) -> None:
    """Refuse another wiki, a much smaller dump or a part of one, if a corpus would lose by it.

    A newer dump of the same wiki is an update. The `spared` corpora are those the load is for.
    """
    corpora = graph.read(_CORPORA, spared=list(spared), prefix=model_name(""))
    losers = [corpus["name"] for corpus in corpora if corpus["has_results"] or is_partial]
    if not losers:
        return
    current, size = corpora[0]["wiki"], graph.value("RETURN COUNT { (:TwPage) }")
    if is_partial:
        change = "cuts the base down to what other texts need"
    elif wiki is not None and wiki != current:
        change = f"replaces the base from {current} with {wiki}"
    elif articles is not None and 2 * articles < size:
        change = f"replaces the base's {size:,} entities with {articles:,}"
    else:
        return
    raise ConsentError(
        f"This load {change}, although {', '.join(map(repr, losers))} may need it. "
        "A second base can have a graph of its own, in another TOPICWALK_HOME. "
        "To replace this one, add --yes."
    )
