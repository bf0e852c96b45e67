import numpy as np
import pytest

from chartgate.conformal import selection


def test_each_label_is_covered_at_the_stated_rate():
    random, covered = np.random.default_rng(0), []
    for _ in range(200):
        right, wrong = random.beta(8, 1, 300), random.beta(2, 3, 130)
        low, high = selection.label_bounds(right[:200], wrong[:30])
        covered.append(((right[200:] >= low).mean(), (wrong[30:] <= high).mean()))
    assert np.mean(covered, axis=0) == pytest.approx([0.9, 0.9], abs=0.015)


def test_too_few_errors_leave_the_bounds_uncalibrated():
    assert selection.label_bounds([0.9] * 100, [0.3] * 5) == selection.UNCALIBRATED


def test_an_ambiguous_set_is_the_most_uncertain():
    doubts = [selection.uncertainty([value], (0.4, 0.8)) for value in (0.1, 0.7, 0.95)]
    assert doubts == pytest.approx([0.1, 0.5, 0.05])


def test_the_shortlist_mixes_in_the_most_confident():
    assert selection.shortlist(range(100), picks=7) == [*range(99, 80, -1), 1, 0]


def test_each_cluster_gives_the_row_nearest_its_centre():
    offsets = np.array([[-1, 0], [0, 0], [1, 0]])
    rows = np.vstack([offsets + centre for centre in ([50, 0], [0, 50], [-50, -50])]).astype(float)
    assert sorted(selection.representatives(rows, 3)) == [1, 4, 7]


def test_identical_rows_still_give_distinct_picks():
    assert len(set(selection.representatives(np.ones((6, 4)), 3))) == 3
