"""Relate a text's terms, give each a role, and list the maximal cliques (section 3.1)."""

from typing import NamedTuple

import numpy as np

from topicwalk.models.concepts.terms import Terms
from topicwalk.numeric.kernels import Array, kernel
from topicwalk.numeric.ragged import Rows, offsets_of
from topicwalk.numeric.threads import over_rows

THRESHOLD = 0.3  # the paper's τ
WINDOW = 32  # A longer text's terms are related in runs of this many, which keeps time linear.
MOST_STEPS = 1000  # of the search for one window's cliques; 32 terms can have 118,098


class Cliques(NamedTuple):
    """Text i has the cliques in offsets[i]:offsets[i + 1]. Every term is in at least one."""

    offsets: Array  # int64
    bounds: Array  # int64; clique k has the members in bounds[k]:bounds[k + 1]
    members: Array  # int64, positions in the Terms
    rows: Array  # int64, per term: its vector, which is odd for an attribute


def find_cliques(table: Rows, terms: Terms) -> Cliques:
    rows = 2 * terms.numbers
    counts = np.zeros(len(terms.offsets) - 1, np.int64)
    parts = over_rows(_find, terms.offsets, table, terms.offsets, rows, counts)
    sizes, members = (
        np.concatenate([np.zeros(0, np.int64), *(part[column] for part in parts)])
        for column in (0, 1)
    )
    return Cliques(offsets_of(counts), offsets_of(sizes), members, rows)


@kernel
def cosine(table: Rows, left: int, right: int) -> float:
    return _dot(table, left, right) / max(_length(table, left) * _length(table, right), 1e-30)


@kernel
def _length(table: Rows, row: int) -> float:
    total = 0.0
    for at in range(table.offsets[row], table.offsets[row + 1]):
        total += float(table.values[at]) ** 2
    return float(np.sqrt(total))


@kernel
def _dot(table: Rows, left: int, right: int) -> float:
    offsets, concepts, weights = table
    i, j, total = offsets[left], offsets[right], 0.0
    while i < offsets[left + 1] and j < offsets[right + 1]:
        mine, theirs = concepts[i], concepts[j]
        if mine == theirs:
            total += float(weights[i]) * weights[j]
        i += mine <= theirs
        j += theirs <= mine
    return total


@kernel
def _find(
    first: int, last: int, table: Rows, offsets: Array, rows: Array, counts: Array
) -> tuple[Array, Array]:
    """The sizes and members of these texts' cliques. Fills in their `rows` and `counts`."""
    sizes, members = [0][:0], [0][:0]
    for text in range(first, last):
        for start in range(offsets[text], offsets[text + 1], WINDOW):
            window = rows[start : min(start + WINDOW, offsets[text + 1])]
            for clique in maximal_cliques(_relate(table, window)):
                before = len(members)
                for term in range(len(window)):
                    if clique >> term & 1:
                        members.append(start + term)
                sizes.append(len(members) - before)
                counts[text] += 1
    return np.array(sizes), np.array(members)


@kernel
def _relate(table: Rows, rows: Array) -> Array:
    """Each term's neighbours, as bits. Moves the rows of attributes to their attribute vectors.

    The strongest relation fixes its terms' roles, and weaker ones count only if they agree.
    """
    size = len(rows)
    relations = [(0.0, 0, 0, 0)][:0]
    for i in range(size):
        for j in range(size):
            # Term i is an instance. Term j is one too (role 0), or its attribute (role 1).
            for role in range(2):
                row = rows[j] + role
                wanted = i != j if role else i < j
                if wanted and _dot(table, rows[i], row) > 0:
                    strength = cosine(table, rows[i], row)
                    if strength > THRESHOLD:
                        relations.append((-strength, role, i, j))
    relations.sort()
    roles = np.full(size, -1)
    neighbours = np.zeros(size, np.int64)
    for _, role, i, j in relations:
        if roles[i] != 1 and roles[j] != 1 - role:
            roles[i], roles[j] = 0, role
            neighbours[i] |= 1 << j
            neighbours[j] |= 1 << i
    for i in range(size):
        rows[i] += roles[i] == 1
    return neighbours


@kernel
def maximal_cliques(neighbours: Array) -> list[int]:
    """Bron and Kerbosch's search with pivots, on sets held as bits.

    It stops after MOST_STEPS. Terms that it has not reached by then get a greedy clique.
    """
    size = len(neighbours)
    found = [0][:0]
    covered = steps = 0
    stack = [(0, (1 << size) - 1, 0)]
    while stack and steps < MOST_STEPS:
        steps += 1
        clique, candidates, excluded = stack.pop()
        if candidates | excluded == 0:
            found.append(clique)
            covered |= clique
        branches = candidates
        for pivot in range(size):
            rest = candidates & ~neighbours[pivot]
            if (candidates | excluded) >> pivot & 1 and _bits(rest) < _bits(branches):
                branches = rest
        for term in range(size - 1, -1, -1):
            if branches >> term & 1:
                bit, near = 1 << term, neighbours[term]
                earlier = branches & (bit - 1)
                stack.append(
                    (clique | bit, candidates & ~earlier & near, (excluded | earlier) & near)
                )
    for term in range(size):
        if not covered >> term & 1:
            clique = 1 << term
            for other in range(size):
                if neighbours[other] & clique == clique:
                    clique |= 1 << other
            found.append(clique)
            covered |= clique
    return found


@kernel
def _bits(value: int) -> int:
    count = 0
    while value:
        value &= value - 1
        count += 1
    return count


@kernel
def shared_concepts(table: Rows, rows: Array, paper: bool) -> tuple[Array, Array]:
    """The feature f of a clique: its terms' vectors summed over the concepts that all have.

    Where no concept is shared by all, the paper has none. The default takes the most shared.
    """
    start, end = table.offsets[rows[0]], table.offsets[rows[0] + 1]
    concepts, sums = table.columns[start:end].copy(), table.values[start:end].copy()
    if len(rows) == 1:
        return concepts, sums
    holders = np.ones(end - start, np.int64)
    for row in rows[1:]:
        concepts, sums, holders = _merge(concepts, sums, holders, table, row)
    needed = len(rows) if paper else holders.max()
    count = 0
    for at in range(len(concepts)):
        concepts[count], sums[count] = concepts[at], sums[at]
        count += holders[at] == needed
    return concepts[:count], sums[:count]


@kernel
def _merge(
    concepts: Array, sums: Array, holders: Array, table: Rows, row: int
) -> tuple[Array, Array, Array]:
    i, j, end = 0, table.offsets[row], table.offsets[row + 1]
    room = len(concepts) + end - j
    merged, new_sums = np.empty(room, np.int32), np.zeros(room, np.float32)
    new_holders = np.zeros(room, np.int64)
    count = 0
    while i < len(concepts) or j < end:
        mine = j == end or (i < len(concepts) and concepts[i] <= table.columns[j])
        theirs = i == len(concepts) or (j < end and table.columns[j] <= concepts[i])
        if mine:
            merged[count], new_sums[count], new_holders[count] = concepts[i], sums[i], holders[i]
            i += 1
        if theirs:
            merged[count] = table.columns[j]
            new_sums[count] += table.values[j]
            new_holders[count] += 1
            j += 1
        count += 1
    return merged[:count], new_sums[:count], new_holders[:count]
