"""Learn from the base's titles which words start and head the names of each kind of thing."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from topicwalk.models.knowledge import NameWords
from topicwalk.numeric.kernels import Array
from topicwalk.text.kinds import KINDS
from topicwalk.text.roles import Role, roles_of
from topicwalk.text.tokens import tokenize

_QUALIFIER = re.compile(r" \(.*|, .*")


def count_name_words(batches: Iterable[tuple[Sequence[str], Array]]) -> NameWords:
    """Count batches of proper names' titles, each with its kind as an index into KINDS."""
    tallies = [pd.DataFrame(columns=["key", "place", "kind"], dtype=np.uint64).value_counts()]
    for titles, kinds in batches:
        table = pd.DataFrame(name_places(titles), columns=["first", "head"]).assign(kind=kinds)
        uses = table.melt("kind", var_name="place", value_name="key").query("key != 0")
        uses["place"] = uses["place"].map({"first": 0, "head": 1})
        tallies.append(uses[["key", "place", "kind"]].astype(np.uint64).value_counts())
    total = pd.concat(tallies).groupby(level=[0, 1, 2]).sum()
    key, place, kind = (total.index.get_level_values(at).to_numpy(np.uint64) for at in range(3))
    keys, rows = np.unique(key, return_inverse=True)
    counts = np.zeros((2, len(keys), len(KINDS)), np.int32)
    counts[place, rows, kind] = total.to_numpy()
    return NameWords(keys, *counts)


def name_places(titles: Sequence[str]) -> Array:
    """The keys of each title's first word and its head, or 0 for a title of one word."""
    tokens = tokenize([_QUALIFIER.sub("", title).removeprefix("The ") for title in titles])
    keys, lengths = np.append(tokens.keys, np.uint64(0)), np.diff(tokens.offsets)
    firsts = tokens.offsets[:-1]
    heads = head_tokens(roles_of(tokens.keys), firsts, tokens.offsets[1:] - 1)
    places: Array = np.stack([keys[firsts], keys[heads]], axis=1) * (lengths > 1)[:, None]
    return places


def head_tokens(roles: Array, first: Array, last: Array) -> Array:
    """The head of each name, given the roles of all tokens."""
    ofs = np.append(np.flatnonzero(roles & Role.OF), len(roles) + 1)
    following = np.searchsorted(ofs, first, side="right").clip(max=len(ofs) - 1)
    heads: Array = np.minimum(ofs[following] - 1, last)
    return heads


def learnt_roles(counts: NameWords, namelike: Array) -> Array:
    """The bits of `Role` that the base's titles give each word."""
    people = counts.first[:, KINDS.index("person")]
    things = [KINDS.index(kind) for kind in ("place", "organisation", "event")]
    is_given = (3 * people > counts.first.sum(axis=1)) & ((people > 3) | (namelike > 0.8))
    is_opener = counts.first[:, things].sum(axis=1) >= 2
    heads = counts.head[:, things].sum(axis=1)
    relatives = counts.head[:, KINDS.index("person")]
    is_head = (heads >= 4) & (heads > relatives) & (namelike < 0.97)
    roles: Array = is_given * Role.GIVEN | (relatives >= 3) * Role.SURNAME
    roles |= is_opener * Role.OPENER | is_head * Role.HEAD
    return roles.astype(np.uint16)


def look_up_name_words(known: NameWords, keys: Array) -> NameWords:
    """The counts of these words, in their order."""
    if not len(known.keys):
        return NameWords(keys, *np.zeros((2, len(keys), len(KINDS)), np.int32))
    rows = np.searchsorted(known.keys, keys).clip(max=len(known.keys) - 1)
    is_known = (known.keys[rows] == keys)[:, None]
    return NameWords(keys, *(counts[rows] * is_known for counts in known[1:]))
