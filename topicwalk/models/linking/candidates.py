"""The entities that the topic model may take each mention to come from."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from topicwalk.models.linking.linker import Reading
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.keys import lower_half, pair_keys, short_keys, upper_half
from topicwalk.numeric.ragged import offsets_of, ranges, rows_of


class Candidates(NamedTuple):
    """The entities that could have emitted each mention."""

    offsets: Array  # by mention
    entities: Array
    names: Array  # uint32 keys; 0 where the link has settled the entity
    shares: Array  # pη


def settled_candidates(entities: Array) -> Candidates:
    """The default: each mention has the one entity that it is linked to."""
    size = len(entities)
    return Candidates(
        np.arange(size + 1),
        entities.astype(np.int32),
        np.zeros(size, np.uint32),
        np.ones(size, np.float32),
    )


def open_candidates(reading: Reading) -> Candidates:
    """The paper's rule: any sense of any of the document's mentions, if its page uses the name."""
    senses, pages = reading.senses, reading.entities.names
    names, spans, options = senses.names, senses.spans, senses.options
    is_known = reading.links.spans >= 0
    links = reading.links.only(is_known)
    keys, name_of = np.unique(short_keys(names.keys), return_inverse=True)
    shape = (len(reading.entities.titles), len(keys))

    def table(
        rows: Array, columns: Array, values: Array, size: tuple[int, int]
    ) -> sparse.csr_array:
        return sparse.csr_array((values, (rows, columns)), shape=size)

    row_of = {title: row for row, title in enumerate(reading.entities.titles)}
    sense_rows = np.array([row_of.get(title, -1) for title in names.titles], np.int64)
    own_names = name_of[rows_of(names.offsets)[sense_rows >= 0]]
    used = np.isin(pages.columns, keys)
    counts = table(sense_rows[sense_rows >= 0], own_names, np.ones(len(own_names)), shape) + table(
        rows_of(pages.offsets)[used],
        np.searchsorted(keys, pages.columns[used]),
        pages.values[used],
        shape,
    )
    totals = np.bincount(rows_of(pages.offsets), pages.values, shape[0]) + 1

    mentioned = np.isin(options.spans, links.spans)
    documents = rows_of(spans.offsets)[options.spans[mentioned]]
    present = np.unique(pair_keys(documents, senses.option_entities[mentioned]))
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
    # A name that the base lacks can only be itself.
    all_sizes = np.ones(len(is_known), np.int64)
    all_sizes[is_known] = sizes
    found, is_open = (
        settled_candidates(np.repeat(reading.links.entities, all_sizes)),
        np.repeat(is_known, all_sizes),
    )
    found.entities[is_open], found.names[is_open] = entity, keys[counts.indices[items]]
    found.shares[is_open] = shares
    return found._replace(offsets=offsets_of(all_sizes))
