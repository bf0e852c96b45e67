import numpy as np

from chartgate.conformal.gate import Category, Gate
from chartgate.conformal.monitor import audit

VITALS = Category("vitals", ("pulse",), risk=0.01, cap=1, threshold=0.99)
REST = Category("rest", ("skin",), risk=0.05, cap=3, threshold=0.9)


def gate_of(*categories):
    return Gate(0.05, 0.95, "exact", categories, dictations=300, units=300)


def reviewed(count, error, random, concept="skin"):
    """Each dictation has its own error rate, so its errors are correlated."""
    rates = random.beta(4 * error, 4 * (1 - error), count)
    return [[(concept, right) for right in random.random(8) >= rate] for rate in rates]


def test_a_gate_exactly_at_its_risk_is_rarely_called_broken():
    random = np.random.default_rng(0)
    alarms = [not audit(gate_of(REST), reviewed(400, 0.05, random)).holds for _ in range(200)]
    assert np.mean(alarms) <= 0.05


def test_a_tripled_error_is_caught_within_100_dictations():
    random = np.random.default_rng(0)
    assert not any(audit(gate_of(REST), reviewed(100, 0.15, random)).holds for _ in range(30))


def test_a_long_good_record_does_not_hide_a_later_failure():
    random = np.random.default_rng(0)
    good = reviewed(3000, 0.01, random)
    assert audit(gate_of(REST), good).holds
    assert not audit(gate_of(REST), good + reviewed(60, 0.25, random)).holds


def test_a_broken_gate_stays_broken():
    random = np.random.default_rng(0)
    result = audit(gate_of(REST), reviewed(30, 0.5, random) + reviewed(1000, 0.001, random))
    assert (result.holds, result.evidence, result.dictations) == (False, 1, 1030)


def test_each_category_is_held_to_its_own_risk():
    random = np.random.default_rng(0)
    rows = reviewed(300, 0.04, random, "pulse") + reviewed(300, 0.04, random)
    assert audit(gate_of(VITALS, REST), rows).broken == ("vitals",)


def test_one_wrong_value_or_none_at_all_breaks_nothing():
    assert audit(gate_of(REST), []).holds
    result = audit(gate_of(REST), [[], [("skin", False), ("skin", True)]])
    assert (result.holds, result.accepted, result.wrong) == (True, 2, 1)
