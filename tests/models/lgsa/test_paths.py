"""A mention's own path must not count in its own favour, although the shared counts have it."""

import numpy as np
import pytest

from topicwalk.models.lgsa import paths
from topicwalk.models.lgsa.taxonomy import from_edges
from topicwalk.models.lgsa.walks import follow_steps, new_walks
from topicwalk.numeric.ragged import group
from topicwalk.numeric.randomness import stream

# The root over three categories. Entity 0 is under all of them, and entity 1 under the last.
TAXONOMY = from_edges(4, 2, np.array([0, 0, 0, 1, 2, 3, 3]), np.array([1, 2, 3, 4, 4, 4, 5]))
COUNTS = np.array([[1, 2, 4, 1, 2, 1, 3]], np.int32)
PRIORS = np.full(7, 0.25, np.float32)


def walked(counts):
    walks = new_walks(TAXONOMY, 1)
    follow_steps(TAXONOMY, counts, PRIORS, walks)
    return walks


def copies(path, size):
    return group(np.zeros(size, np.int32), 1), np.tile(np.array([*path, -1], np.int32), (size, 1))


def test_reach_is_that_of_the_other_paths():
    own_phi, others = np.empty(1, np.float32), COUNTS.copy()
    others[0, [6, 2]] -= 1
    steps = paths.Steps(COUNTS, PRIORS)
    paths.reach_without_own_path(0, 1, *copies([6, 2], 1), TAXONOMY, steps, walked(COUNTS), own_phi)
    assert own_phi[0] == pytest.approx(walked(others).phi[1, 0])


@pytest.mark.parametrize(
    ("old_path", "stayed", "last_step"),
    [([5, 2], True, 0.25 / 3.5), ([5, 2], False, 1.25 / 4.5), ([6, 2], True, 1.25 / 4.5)],
    ids=["same topic and entity", "new topic", "new entity"],
)
def test_a_path_is_drawn_without_its_own_step(old_path, stayed, last_step):
    size, walks, taken = 20_000, walked(COUNTS), np.empty_like(COUNTS)
    paths.draw_paths(
        *(0, 1, *copies(old_path, size), np.zeros(size, np.int32), np.full(size, stayed)),
        *(TAXONOMY, paths.Steps(COUNTS, PRIORS), walks, stream(0), 0, taken),
    )
    flows = walks.tau[0, 1:] * [1, 1, last_step]
    assert taken[0, 3:6] / size == pytest.approx(flows / flows.sum(), abs=0.01)
    assert list(taken[0, :3]) == list(taken[0, 3:6])
