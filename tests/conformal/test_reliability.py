import pytest

from chartgate.conformal.reliability import reliability, risk_curve


def test_brier_and_ece_match_a_worked_example():
    measured = reliability([1.0, 0.9, 0.25, 0.25], [True, False, True, False])
    assert measured.brier == pytest.approx((0 + 0.81 + 0.5625 + 0.0625) / 4)
    assert measured.ece == pytest.approx((0.45 + 0.25) / 2)
    assert measured.bins == ((0.25, 0.5, 2), (0.95, 0.5, 2))


def test_the_risk_curve_accepts_ties_together():
    curve = risk_curve([0.5, 0.9, 0.9, 0.7], [False, True, False, True])
    assert curve == [(0.9, 1, 1), (0.7, 2, 1), (0.5, 2, 2)]
