"""The guarantee, by simulation from populations whose true error is known."""

from dataclasses import replace

import numpy as np
import pytest

from benchmarks.gate_worlds import WORLDS, World
from chartgate.conformal.betting import excess_loss, fewest_units, log_wealth
from chartgate.conformal.threshold import THRESHOLDS, Search, Tally

SEARCH = Search(risk=0.05, level=0.05, cap=3)


def simulate(world, dictations, runs, search=SEARCH):
    random = np.random.default_rng(1)
    thresholds = (world.threshold(search, world.draw(dictations, random)) for _ in range(runs))
    return np.transpose([world.outcome(threshold) for threshold in thresholds])


def uniform(units, each=10, wrong=0, confidence=0.999):
    errors = np.tile(np.arange(each) < wrong, units)
    return Tally.count(np.repeat(np.arange(units), each), [confidence] * len(errors), errors, units)


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_the_risk_is_broken_no_more_often_than_the_confidence_allows(world):
    errors, _ = simulate(world, 223, runs=200)
    assert (errors > 0.05).mean() <= 0.05


def test_the_bound_is_nearly_spent_where_whole_dictations_go_wrong():
    """With few dictations, none of the wrong ones may be drawn: no valid test can do better."""
    world = World("bursts", odds=7, flat_error=0, bursts=0.052, size=2000)
    errors, _ = simulate(world, 64, runs=1000)
    assert 0.02 < (errors > 0.05).mean() <= 0.05


@pytest.mark.parametrize(("risk", "level"), [(0.02, 0.05), (0.1, 0.2)])
def test_other_risks_and_confidences_hold(risk, level):
    errors, shares = simulate(WORLDS[1], 800, runs=60, search=Search(risk, level, cap=3))
    assert (errors > risk).mean() <= level
    assert errors.mean() > risk / 2
    assert np.median(shares) > 0.3


@pytest.mark.parametrize(("world", "share"), [(WORLDS[1], 0.63), (WORLDS[2], 0.45)])
def test_a_fair_or_an_overconfident_scorer_gets_much_accepted(world, share):
    assert simulate(world, 223, runs=50)[1].mean() > share


def test_more_dictations_bring_the_error_closer_to_the_risk():
    few, many = (simulate(WORLDS[1], size, runs=10)[0].mean() for size in (150, 2000))
    assert few < 0.035 < 0.043 < many < 0.05


def test_wealth_is_a_fair_bet_at_the_risk():
    losses = excess_loss(np.array([[4.0, 4.0]]), np.array([[0.0, 4.0]]), risk=0.05, cap=3)
    assert np.exp(log_wealth(losses, bet=1)) @ [0.95, 0.05] == pytest.approx(1)


def test_dictations_with_nothing_accepted_dilute_nothing():
    bad = uniform(100, wrong=1)
    padded = Tally(*(np.pad(side, ((0, 3000), (0, 0))) for side in (bad.accepted, bad.wrong)))
    assert SEARCH.loosest(padded) is None


def test_many_observations_in_few_dictations_earn_nothing():
    assert SEARCH.loosest(uniform(20, each=500)) is None


def test_one_per_cent_takes_about_300_faultless_dictations():
    strict = replace(SEARCH, risk=0.01)
    assert 299 <= fewest_units(0.01, 0.05) <= 320
    assert strict.loosest(uniform(298)) is None
    assert strict.loosest(uniform(320)) is not None


def test_the_estimate_of_dictations_needed_is_enough_and_not_far_over():
    needed = SEARCH.units_needed(uniform(20))
    assert SEARCH.loosest(uniform(needed)) is not None
    assert SEARCH.loosest(uniform(int(needed * 0.8))) is None


def test_confidences_that_calibration_never_met_stay_in_review():
    assert THRESHOLDS[SEARCH.loosest(uniform(200))] >= 0.95


def test_a_confidence_equal_to_the_threshold_counts_as_accepted():
    tally = Tally.count([0], [THRESHOLDS[40]], [True], units=1)
    assert tally.wrong[0, 39:41].tolist() == [0, 1]
