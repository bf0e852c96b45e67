import json
from dataclasses import replace

import pytest

from chartgate.conformal.gate import Category, Gate

OPEN = Category("rest", ("skin",), 0.05, 3, threshold=0.9, accepted=900, wrong=20)
CLOSED = Category("vitals", ("pulse",), 0.01, 1, threshold=None, labels_needed=120)
GATE = Gate(0.05, 0.95, "exact", (OPEN, CLOSED), dictations=200, units=80, reference=(0.8, 0.9))


def test_only_a_category_with_a_threshold_accepts():
    assert GATE.accepts("skin", 0.9)
    assert not GATE.accepts("skin", 0.8999)
    assert not GATE.accepts("skin", float("nan"))
    assert not GATE.accepts("pulse", 1)
    assert not GATE.accepts("a row added later", 1)


def test_the_description_gives_the_claim_and_what_is_lacking():
    summary, rest, vitals = GATE.describe()
    assert summary == "Gate: exact, 95% confidence, calibrated on 200 dictations in 80 groups"
    assert "at most 5% wrong (20 of 900" in rest
    assert "roughly 120 more" in vitals


def test_pooled_categories_are_said_to_have_no_bound_of_their_own():
    gate = replace(GATE, categories=(replace(OPEN, pooled=("pain", "skin")),))
    assert gate.describe()[-1].endswith("bound of their own, so pooled in rest: pain, skin")


def test_a_gate_survives_json():
    assert Gate.from_dict(json.loads(json.dumps(GATE.to_dict()))) == GATE


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"confidence": 1},
        {"categories": []},
        {"categories": [{"name": "rest"}]},
        {"categories": [{**GATE.to_dict()["categories"][0], "threshold": 0}]},
        {"categories": [{**GATE.to_dict()["categories"][0], "threshold": "0.9"}]},
    ],
)
def test_a_damaged_gate_is_refused(change):
    with pytest.raises(ValueError, match="the gate"):
        Gate.from_dict(GATE.to_dict() | change)
