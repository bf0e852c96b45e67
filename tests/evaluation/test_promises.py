from dataclasses import replace

import pytest

from chartgate.conformal.gate import Category, Gate
from chartgate.errors import InputError
from chartgate.evaluation import tables
from chartgate.evaluation.promises import check_promises
from chartgate.evaluation.runs import score_run

CATEGORY = Category("vitals", ("1", "2"), risk=0.05, cap=1, threshold=0.9)
GATE = Gate(0.05, 0.95, "exact", (CATEGORY,), 200, 200, reference=(0.99,) * 200)
STRICTER = replace(GATE, categories=(replace(CATEGORY, threshold=0.99),))
SAID = [
    {"id": "1", "value": 88, "confidence": 0.95, "status": "accepted"},
    {"id": "2", "value": 37, "confidence": 0.95, "status": "review", "flags": ["hedged"]},
]


def check(pulses, gates=(STRICTER, GATE), **fields):
    gold = {
        str(n): {"observations": [{"id": "1", "value": pulse}], **fields}
        for n, pulse in enumerate(pulses)
    }
    run = score_run("run", {key: {"observations": SAID} for key in gold}, gold)
    return check_promises(run, gates, gold)


def test_the_gate_that_gave_the_statuses_is_checked():
    checked = check([88] * 39 + [80])
    row = checked["categories"]["vitals"]
    assert (row["threshold"], row["error"], row["review_rate"]) == (0.9, 0.025, 0.5)
    assert checked["audit"]["holds"]
    assert "Drift" in checked["drift"]


def test_a_breach_is_named():
    assert "BROKEN for vitals" in tables.promises({"gate": check([88, 80] * 10)}).note


def test_dictations_picked_for_being_hard_are_no_audit():
    assert check([80] * 20, chosen_by="active")["audit"]["dictations"] == 0


def test_another_models_predictions_are_refused():
    with pytest.raises(InputError, match="no gate of this model"):
        check([88], gates=[STRICTER])
