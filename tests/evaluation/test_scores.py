import pytest

from chartgate.cli.main import main


def entry(id, value, value_type="SINGLE_SELECT", **more):
    return {"id": id, "value_type": value_type, "value": value, **more}


@pytest.mark.parametrize(
    ("run", "official"),
    [
        ("claude", (0.7635726795096323, 0.9410071942446043, 0.8430551079600388)),
        ("gpt-5-nano", (0.8192419825072886, 0.6064748201438849, 0.6969822240595287)),
        ("qwen-30b", (0.15081914551879216, 0.6755395683453237, 0.2465861344537815)),
    ],
)
def test_the_official_scores_are_matched_to_the_last_digit(shared, evaluate, run, official):
    summary = evaluate(shared / f"runs/{run}.dev.jsonl", shared / "synur/dev.jsonl")
    assert (summary["precision"], summary["recall"], summary["f1"]) == official
    low, high = summary["intervals"]["f1"]
    assert low < summary["f1"] < high < low + 0.15


@pytest.mark.parametrize(
    ("said", "true", "official", "corrected"),
    [
        (entry("1", 88.0, "NUMERIC"), entry("1", 88, "NUMERIC"), 1, 1),
        (entry("1", "88", "NUMERIC"), entry("1", 88, "NUMERIC"), 0, 0),
        (entry("1", "yes"), entry("1", "Yes"), 0, 0),
        (entry("1", "F"), entry("1", "Fahrenheit"), 1, 1),
        (entry("1", "Celsius"), entry("1", "Celsius"), 0, 1),
        (entry("3", "Yes"), entry("03", "Yes"), 0, 1),
        (entry("1", "Â°C"), entry("1", "°C"), 0, 1),
        (entry("1", "4", "STRING"), entry("1", 4, "STRING"), 0, 1),
        (entry("1", ["a", "b"], "MULTI_SELECT"), entry("1", ["b", "c"], "MULTI_SELECT"), 0.5, 0.5),
        (entry("1", {"a": 1}), entry("1", "a"), 0, 0),
        (entry("1", None), entry("1", "a"), 0, 0),
    ],
)
def test_values_match_officially_and_corrected(write, evaluate, said, true, official, corrected):
    summary = evaluate(write("p.jsonl", {"d": [said]}), write("g.jsonl", {"d": [true]}))
    assert (summary["f1"], summary["corrected"]["f1"]) == (official, corrected)


def test_a_missing_dictation_is_skipped_only_officially(write, evaluate):
    one = [entry("1", "a")]
    summary = evaluate(
        write("p.jsonl", {"d": one, "x": one}), write("g.jsonl", {"d": one, "e": one})
    )
    assert (summary["recall"], summary["corrected"]["recall"]) == (1, 0.5)
    assert summary["corrections"] == {"dictations missing from the predictions": 1}
    assert summary["unlabelled_dictations"] == 1


def test_errors_are_told_apart_by_kind_concept_and_type(write, evaluate):
    said = [entry("1", "a"), entry("1", "a"), entry("2", 80, "NUMERIC")]
    true = [entry("1", "a"), entry("2", 88, "NUMERIC", name="Pulse"), entry("3", "c")]
    summary = evaluate(write("p.jsonl", {"d": said}), write("g.jsonl", {"d": true}))
    assert summary["errors"] == {"missing": 1, "extra": 1, "wrong_value": 1}
    assert summary["by_concept"]["1"]["extra"] == summary["by_type"]["NUMERIC"]["wrong_value"] == 1
    assert summary["by_concept"]["2"]["name"] == "Pulse"
    assert summary["accepted_error"] is None


def test_the_accepted_have_their_own_error_and_share(write, evaluate):
    said = [
        entry("1", "a", status="accepted", confidence=0.99),
        entry("2", "x", status="accepted", confidence=0.95),
        entry("3", "a", status="review", confidence=0.6),
    ]
    true = [entry(key, "a") for key in "1234"]
    summary = evaluate(write("p.jsonl", {"d": said}), write("g.jsonl", {"d": true}))
    assert (summary["accepted_error"], summary["accepted_share"]) == (0.5, 0.25)
    assert summary["overall"]["review_rate"] == pytest.approx(1 / 3)
    assert summary["overall"]["lowest_accepted_confidence"] == 0.95


def test_pairing_shows_a_small_steady_gain_that_the_intervals_hide(write, evaluate):
    def run(gain):
        return {str(n): [entry(str(k), "a") for k in range(n % 30 + gain)] for n in range(30)}

    gold = write("g.jsonl", {str(n): [entry(str(k), "a") for k in range(30)] for n in range(30)})
    better, worse = write("new/p.jsonl", run(1)), write("old/p.jsonl", run(0))
    summary = evaluate(better, gold, "--compare", worse)
    recall = summary["comparison"]["recall"]
    assert summary["comparison"]["against"] == worse
    assert summary["intervals"]["recall"][0] < recall["other"]
    assert recall["interval"] == pytest.approx([1 / 30, 1 / 30])
    assert recall["p_value"] < 0.01
    assert evaluate(better, gold, "--compare", better)["comparison"]["f1"]["p_value"] == 1


def test_the_tables_show_both_scores_and_no_terminal_escape(write, capsys):
    gold = write("g.jsonl", {"d": [entry("03", "a"), entry("4", "b", name="\x1b[2J[red]Skin")]})
    assert main(["evaluate", write("p.jsonl", {"d": [entry("3", "a")]}), gold]) == 0
    shown = capsys.readouterr().out
    assert "0.000 [0.000,\xa00.000]   0.667" in shown
    assert "\\x1b[2J[red]Skin" in shown
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no dictations"),
        ('{"id": "d", "observations": []}\n' * 2, "is used twice"),
        ('{"id": "other", "observations": []}', "none of its dictation ids"),
        ('{"id": "d", "observations": [{"id": "1"}]}', "observation 1 needs an id and a value"),
        ('{"id": "d", "observations": []}\n{"id": "e"', "line 2"),
    ],
)
def test_unusable_predictions_name_their_cause(write, tmp_path, capsys, text, cause):
    (tmp_path / "p.jsonl").write_text(text)
    assert main(["evaluate", str(tmp_path / "p.jsonl"), write("g.jsonl", {"d": []})]) == 2
    assert cause in capsys.readouterr().err
