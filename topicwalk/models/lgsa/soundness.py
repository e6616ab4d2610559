"""Check a model from outside before kernels use it, since they do not check their indexes."""

import numpy as np

from topicwalk.models.lgsa.model import Model
from topicwalk.numeric.kernels import Array
from topicwalk.numeric.ragged import Rows, rows_of


def check_model(model: Model) -> None:
    """Raise ValueError if its parts do not fit together."""
    vocabulary, taxonomy = model.vocabulary, model.taxonomy
    words, entities, edges = (
        len(vocabulary.word_keys),
        len(vocabulary.titles),
        len(taxonomy.parents),
    )
    filing = Rows(taxonomy.parent_offsets, taxonomy.parents, model.step_priors)
    is_sound = (
        _are_rows(filing, taxonomy.categories + entities, taxonomy.categories)
        and np.array_equal(rows_of(taxonomy.parent_offsets), taxonomy.children)
        and (taxonomy.parents < taxonomy.children).all()
        and _are_rows(model.steps, len(model.numbers), edges)
        and _are_rows(model.words, entities + model.topics + 1, words)
        and (np.diff([0, *model.numbers, model.issued + 1]) > 0).all()
        and 0 < model.topics <= model.issued < 1 << 20
        and 0 < words == len(vocabulary.spellings) == len(vocabulary.word_counts)
        and entities == len(vocabulary.entity_counts)
        and len(vocabulary.pair_keys) == len(vocabulary.pair_shares) == len(model.pairs)
        and _is_below(vocabulary.pair_entities, entities)
        and vocabulary.word_keys.dtype == model.habits.passages.dtype == np.uint64
    )
    if not is_sound:
        raise ValueError("The model's arrays do not fit together.")


def _are_rows(rows: Rows, count: int, width: int) -> bool:
    offsets, columns, values = rows
    return bool(
        [part.dtype for part in rows] == [np.int64, np.int32, np.float32]
        and offsets.shape == (count + 1,)
        and columns.shape == values.shape == (offsets[-1],)
        and offsets[0] == 0
        and (np.diff(offsets) >= 0).all()
        and _is_below(columns, width)
        and _is_below(values, np.inf)
    )


def _is_below(values: Array, limit: float) -> bool:
    return bool(((values >= 0) & (values < limit)).all())
