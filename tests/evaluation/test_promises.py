import json
from dataclasses import replace

import pytest

from chartgate.cli.main import main
from chartgate.conformal.gate import Category, Gate
from chartgate.errors import InputError
from chartgate.evaluation import tables
from chartgate.evaluation.promises import check_promises
from chartgate.evaluation.runs import score_run
from chartgate.evaluation.summary import summarise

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
    table = tables.promises({"gate": check([88, 80] * 10)})
    assert "BROKEN for vitals" in table.note
    assert table.is_alarm


@pytest.mark.parametrize("chosen_by", ["active", " Active", "complaint"])
def test_dictations_picked_for_being_hard_are_no_audit(chosen_by):
    checked = check([80] * 20, chosen_by=chosen_by)
    assert checked["audit"]["dictations"] == 0
    assert "the bound is untested" in tables.promises({"gate": checked}).note


def test_a_run_that_accepts_nothing_has_no_error_to_show_or_compare():
    gold = {"a": {"observations": [{"id": "1", "value": 80}]}}
    closed = score_run("closed", {"a": {"observations": SAID[1:]}}, gold)
    summary = summarise(closed, {}, score_run("open", {"a": {"observations": SAID}}, gold))
    assert ["Error among auto-accepted", "-", "-"] in tables.scores(summary).rows
    assert "accepted_error" not in summary["comparison"]


def test_another_models_predictions_are_refused():
    with pytest.raises(InputError, match="no gate of this model"):
        check([88], gates=[STRICTER])


def test_a_dictation_that_the_llm_failed_on_is_left_out():
    gold = {key: {"observations": []} for key in "ab"}
    local = {"observations": [SAID[0] | {"status": "review"}], "degraded": "timed out"}
    run = score_run("run", {"a": {"observations": SAID}, "b": local}, gold)
    assert check_promises(run, [GATE], gold)["audit"]["dictations"] == 1


def test_a_fitted_models_own_output_is_checked_against_its_gate(evaluate, tmp_path):
    def labelled(name, rates):
        rows = [
            {"id": rate, "transcript": f"Heart rate {rate}.", "observations": [pulse(rate)]}
            for rate in rates
        ]
        (tmp_path / name).write_text("\n".join(map(json.dumps, rows)))
        return str(tmp_path / name)

    def pulse(rate):
        return {"id": "heart_rate", "value": rate}

    model, output = str(tmp_path / "model"), str(tmp_path / "out.jsonl")
    assert main(["fit", labelled("train.jsonl", range(60, 90)), "-o", model, "--risk", "0.2"]) == 0
    test = labelled("test.jsonl", range(90, 100))
    assert main(["extract", test, "--model", model, "-o", output]) == 0
    summary = evaluate(output, test, "--model", model, "--report", tmp_path / "report.html")
    row = summary["gate"]["categories"]["all observations"]
    assert (row["risk"], row["accepted"], row["error"]) == (0.2, 10, 0)
    assert len(summary["by_domain"]) == 1
    assert "no breach of the bound" in (tmp_path / "report.html").read_text("utf-8")
