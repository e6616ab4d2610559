"""Which corpora a graph holds, and which properties of a document are topicwalk's own."""

from topicwalk.errors import NotFoundError
from topicwalk.graph_schema.graph import Graph

INPUT_PROPERTIES = ("corpus", "id", "title", "text", "date")
RESULT_PROPERTIES = (
    "model",  # digest of the model that gave the results
    "evidence",  # "full", "words only" (no mention) or "none" (no known word either)
    "topics",
    "topic_weights",
    "key_entities",
    "key_entity_weights",
    "mention_starts",
    "mention_ends",
    "mention_entities",
    "mention_confidences",
    "concepts",
    "concept_weights",
    "error",
)
RESULT_RELATIONSHIPS = "HAS_TOPIC|KEY_ENTITY|MENTIONS|HAS_CONCEPT"


def metadata_property(column: str) -> str:
    """The property that holds a user's column: its own name, unless topicwalk uses that."""
    return column if is_metadata(column) else f"meta_{column}"


def is_metadata(name: str) -> bool:
    """Whether a property of a document is the user's, and not one of topicwalk's own."""
    return name not in INPUT_PROPERTIES + RESULT_PROPERTIES and not name.startswith("tw_")


def model_name(corpus: str) -> str:
    """The name of a corpus's model among the stored arrays."""
    return f"model/{corpus}"


def choose_corpus(graph: Graph, name: str | None) -> str:
    """Check a corpus's name. It may be left out where the graph has only one corpus."""
    names: list[str] = [
        row[0] for row in graph.read("MATCH (c:TwCorpus) RETURN c.name AS n ORDER BY n")
    ]
    if name in names:
        return str(name)
    if not names:
        raise NotFoundError(
            "The graph has no documents. Add some with `topicwalk run FILE` or "
            "`topicwalk load documents FILE`, or use the sample with `topicwalk --demo ...`."
        )
    if name is None and len(names) == 1:
        return names[0]
    problem = "Choose a corpus with --corpus" if name is None else f"There is no corpus {name!r}"
    raise NotFoundError(f"{problem}. The graph has: {', '.join(names)}.")
