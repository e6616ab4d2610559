from collections import Counter
from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from topicwalk.text.bags import pack, unpack


@given(st.lists(st.lists(st.sampled_from([0, 1, 7, 2**31, 2**32 - 1])), max_size=5))
def test_a_bag_keeps_its_most_frequent_items(contents):
    rows = np.array([row for row, keys in enumerate(contents) for _ in keys], np.int32)
    keys = np.array([key for keys in contents for key in keys], np.uint32)
    bags = unpack(pack(rows, keys, len(contents), most=3))
    for content, (first, last) in zip(contents, pairwise(bags.offsets), strict=True):
        kept = zip(bags.columns[first:last].tolist(), bags.values[first:last].tolist(), strict=True)
        assert list(kept) == Counter(sorted(content)).most_common(3)


def test_a_huge_count_is_capped_rather_than_wrapped():
    packed = pack(np.zeros(70_000, np.int32), np.zeros(70_000, np.uint32), 1, most=1)
    assert unpack(packed).values.tolist() == [65_535]
