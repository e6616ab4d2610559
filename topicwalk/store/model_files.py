"""A model as one file: a zip of numpy arrays and JSON, with no pickle and no document."""

import hashlib
import io
import zipfile
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from topicwalk.errors import InputError
from topicwalk.graph_schema.arrays import from_array, to_array
from topicwalk.graph_schema.base import Source
from topicwalk.graph_schema.graph import Graph
from topicwalk.models.lgsa.model import Model
from topicwalk.models.lgsa.soundness import check_model
from topicwalk.models.naming.stops import Stop
from topicwalk.models.naming.topics import Description, Theme, Topic
from topicwalk.store.models import from_arrays, to_arrays
from topicwalk.store.subgraph import load_lexicon

FILE_VERSION = 1
MOST_BYTES = 4 << 30  # unpacked
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    RuntimeError,
)

_CORRECTIONS = f"""
CALL () {{
  MATCH (b:TwBlock) RETURN b.key AS key, 'not ' + b.entity AS title
  UNION MATCH (n:TwName)-[r:REFERS_TO]->(e) WHERE r.sources >= {Source.USER}
  RETURN n.key AS key, e.title AS title
}}
RETURN key, title ORDER BY key, title
"""


class Base(NamedTuple):
    """What tells one knowledge base from another."""

    wiki: str
    articles: int
    digest: str
    corrections: str  # a digest of users' names and blocks


class Saved(NamedTuple):
    base: Base
    model: Model
    description: Description


def identify_base(graph: Graph) -> Base:
    lexicon = load_lexicon(graph)
    wiki, scope = graph.value("MATCH (b:TwBase {name: 'wikipedia'}) RETURN [b.wiki, b.scope]")
    content = lexicon.word_keys.tobytes() + lexicon.word_pages.tobytes() + str(scope).encode()
    corrections = to_array([list(row) for row in graph.read(_CORRECTIONS)]).tobytes()
    digests = (hashlib.sha256(part).hexdigest()[:16] for part in (content, corrections))
    return Base(wiki, int(lexicon.articles.item()), *digests)


def pack(saved: Saved) -> bytes:
    model = replace(saved.model, trained_on=np.empty(0, np.uint64))
    header = {
        "version": FILE_VERSION,
        "base": _lists(saved.base),
        "shown": _lists(saved.description),
    }
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, topicwalk=to_array(header), **to_arrays(model))
    return file.getvalue()


def unpack(path: Path) -> Saved:
    """Read and check a file. The zip's checksums show damage, and `check_model` the rest."""
    if not path.is_file():
        raise InputError(f"{path}: no such file.")
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise InputError(f"{path}: a model has at most {MOST_BYTES >> 30} GB unpacked.")
        with np.load(path, allow_pickle=False) as arrays:
            header = from_array(arrays["topicwalk"])
            if header["version"] > FILE_VERSION:
                raise InputError(f"{path} is from a newer topicwalk. Upgrade to load it.")
            model = from_arrays(dict(arrays))
        check_model(model)
        description = _description(*header["shown"])
        if [topic.number for topic in description.topics] != model.numbers.tolist():
            raise ValueError("topics")
        return Saved(Base(*header["base"]), model, description)
    except InputError:
        raise
    except (*_DAMAGE, OSError, MemoryError) as error:
        raise InputError(
            f"{path} is damaged, or is no file from `topicwalk model save`."
        ) from error


def _lists(value: Any) -> Any:
    return list(map(_lists, value)) if isinstance(value, list | tuple) else value


def _description(topics: list[list[Any]], themes: list[list[Any]]) -> Description:
    def with_stops(topic: Topic) -> Topic:
        return topic._replace(
            entities=list(map(Stop._make, topic.entities)),
            categories=list(map(Stop._make, topic.categories)),
        )

    return Description(
        [with_stops(Topic._make(row)) for row in topics], list(map(Theme._make, themes))
    )
