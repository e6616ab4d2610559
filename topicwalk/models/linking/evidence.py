"""What the topic model needs of documents, and what is reported of them whatever the topics."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.knowledge import Knowledge
from topicwalk.models.linking.linker import Reading, read
from topicwalk.models.linking.scoring import score, softmax
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import lower_half, pair_keys, short_keys, upper_half
from topicwalk.numeric.ragged import offsets_of, ranges, rows_of
from topicwalk.numeric.threads import in_rounds, thread_count
from topicwalk.text.documents import Document
from topicwalk.text.tokens import spellings

_CHARACTERS_A_BATCH = 3_000_000


class Mentions(NamedTuple):
    offsets: Array  # by document
    starts: Array  # in code points of the text; negative in the title
    ends: Array
    entities: Array
    confidences: Array


class Candidates(NamedTuple):
    """The entities that could have emitted each mention."""

    offsets: Array  # by mention
    entities: Array
    names: Array  # uint32 keys; 0 where the link has settled the entity
    shares: Array  # pη


@dataclass(frozen=True)
class Evidence:
    """A batch of documents. Words and entities are numbered within the batch."""

    ids: list[str]
    word_offsets: Array
    words: Array
    word_keys: Array
    spellings: list[str]
    titles: list[str]
    mentions: Mentions
    candidates: Candidates
    salience: sparse.csr_array  # documents by entities; a row sums to 1


def gather(
    knowledge: Knowledge, documents: Iterable[Document], *, paper: bool
) -> Iterator[Evidence]:
    """Read documents on all threads, a few batches at a time."""
    work = partial(evidence_of, knowledge, paper=paper)
    return in_rounds(work, in_batches(documents), 2 * thread_count())


def in_batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        size += len(document.text) + 200
        if size >= _CHARACTERS_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def evidence_of(knowledge: Knowledge, documents: list[Document], *, paper: bool) -> Evidence:
    reading = read(knowledge, documents)
    tokens, links, subjects = reading.text.tokens, reading.links, reading.subjects
    content = np.flatnonzero(reading.text.content)
    words = reading.text.words[content].astype(np.int32)
    examples = np.zeros(len(reading.word_keys), np.int64)
    examples[words] = content
    shift = reading.title_lengths[rows_of(links.offsets)]
    size = len(links.first)
    weights = softmax(
        score(subjects.features, "salience"), rows_of(subjects.offsets), or_none=False
    )
    return Evidence(
        ids=[document.id for document in documents],
        word_offsets=np.searchsorted(content, tokens.offsets),
        words=words,
        word_keys=reading.word_keys,
        spellings=[w.lower() for w in spellings(reading.strings, tokens, examples, examples)],
        titles=reading.entities.titles,
        mentions=Mentions(
            links.offsets,
            tokens.starts[links.first] - shift,
            tokens.ends[links.last] - shift,
            links.entities.astype(np.int32),
            links.confidences,
        ),
        candidates=_open_candidates(reading)
        if paper
        else Candidates(
            np.arange(size + 1),
            links.entities.astype(np.int32),
            np.zeros(size, np.uint32),
            np.ones(size, np.float32),
        ),
        salience=sparse.csr_array(
            (weights, subjects.entities, subjects.offsets),
            shape=(len(documents), len(reading.entities.titles)),
        ),
    )


def _open_candidates(reading: Reading) -> Candidates:
    """The paper's rule: any sense of any of the document's mentions, if its page uses the name."""
    links, spans, pages = reading.links, reading.spans, reading.entities.names
    keys, name_of = np.unique(short_keys(reading.names.keys), return_inverse=True)
    shape = (len(reading.entities.titles), len(keys))

    def table(
        rows: Array, columns: Array, values: Array, size: tuple[int, int]
    ) -> sparse.csr_array:
        return sparse.csr_array((values, (rows, columns)), shape=size)

    row_of = {title: row for row, title in enumerate(reading.entities.titles)}
    senses = np.array([row_of.get(title, -1) for title in reading.names.titles], np.int64)
    own_names = name_of[rows_of(reading.names.offsets)[senses >= 0]]
    used = np.isin(pages.columns, keys)
    counts = table(senses[senses >= 0], own_names, np.ones(len(own_names)), shape) + table(
        rows_of(pages.offsets)[used],
        np.searchsorted(keys, pages.columns[used]),
        pages.values[used],
        shape,
    )
    totals = np.bincount(rows_of(pages.offsets), pages.values, shape[0]) + 1

    mentioned = np.isin(reading.options.spans, links.spans)
    documents = rows_of(spans.offsets)[reading.options.spans[mentioned]]
    present = np.unique(pair_keys(documents, reading.option_entities[mentioned]))
    items, sizes = ranges(counts.indptr, lower_half(present))
    document, entity = np.repeat(upper_half(present), sizes), np.repeat(lower_half(present), sizes)
    uses = pair_keys(document, counts.indices[items])
    wanted = pair_keys(rows_of(links.offsets), name_of[spans.names[links.spans]])
    distinct, use_of = np.unique(wanted, return_inverse=True)
    order = np.flatnonzero(np.isin(uses, distinct))
    order = order[np.argsort(uses[order], kind="stable")]
    chosen, sizes = ranges(np.append(np.searchsorted(uses[order], distinct), len(order)), use_of)
    items, entity = items[order[chosen]], entity[order[chosen]]
    shares = (counts.data[items] / totals[entity]).astype(np.float32)
    return Candidates(
        offsets_of(sizes), entity.astype(np.int32), keys[counts.indices[items]], shares
    )
