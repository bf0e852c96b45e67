import json
import random
from pathlib import Path

import pytest

from chartgate import Engine


@pytest.fixture
def labelled(tmp_path):
    def write(name, count, start=0):
        draw = random.Random(start)
        with open(tmp_path / name, "w") as file:
            for number in range(start, start + count):
                pulse, level = draw.randint(60, 110), draw.choice(["low", "high"])
                row = {
                    "id": number,
                    "Patient ID": number // 2,
                    "transcript": f"Bed {number}. Pulse {pulse}. Zorb level is {level}.",
                    "observations": [{"id": "hr", "value": pulse}, {"id": "zorb", "value": level}],
                }
                print(json.dumps(row), file=file)
        return name

    return write


@pytest.fixture
def fit(chartgate, small_schema):
    return lambda *arguments: chartgate("fit", "--schema", small_schema, "-o", "model", *arguments)


def test_a_fitted_model_extracts_and_scores(chartgate, fit, labelled):
    ran = fit(
        labelled("a.jsonl", 20),
        labelled("b.jsonl", 20, 20),
        "--calibration",
        labelled("c.jsonl", 150, 40),
        "--risk",
        0.1,
    )
    assert (ran.status, ran.out) == (0, "")
    assert "Gate: exact, 95% confidence, calibrated on 150 dictations" in ran.err
    assert "at most 10% wrong" in ran.err
    assert "stores" not in ran.err
    assert not [path for path in Path("model").rglob("*.*") if b"Bed 7. Pulse" in path.read_bytes()]
    chartgate("extract", labelled("new.jsonl", 10, 500), "--model", "model", "-o", "out.jsonl")
    assert '"accepted"' in Path("out.jsonl").read_text()
    assert json.loads(chartgate("evaluate", "out.jsonl", "new.jsonl", "--json").out)["f1"] == 1


def test_it_says_what_the_gate_lacks_and_what_is_stored(fit, labelled):
    ran = fit(labelled("a.jsonl", 12), "--keep-examples")
    assert "more labelled dictations" in ran.err
    assert "stores 12 dictations" in ran.err


def test_the_gates_options_reach_it(fit, labelled):
    Path("groups.yaml").write_text("vitals: [Heart rate]")
    options = "--categories", "groups.yaml", "--category-risk", "vitals=0.02", "--confidence", 0.9
    assert fit(labelled("a.jsonl", 20), *options, "--group-by", "Patient ID").status == 0
    gate = Engine.load("model").gate
    assert (gate.confidence, gate.units, gate.category_of("hr").risk) == (0.9, 10, 0.02)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--risk", "5"], "above 0 and below 1"),
        (["--category-risk", "0.1"], "NAME=RISK"),
        (["--category-risk", "nonsense=0.1"], "no category is named 'nonsense'"),
        (["--categories", "types"], "type, domain or a YAML file"),
        (["--categories", "rows.csv"], "name: [row, row]"),
        (["--group-by", "nurse"], "no 'nurse' to group by"),
        (["-o", "."], "model"),
    ],
)
def test_unusable_options_write_nothing(fit, labelled, options, cause):
    ran = fit(labelled("a.jsonl", 12), *options)
    assert ran.status == 2
    assert cause in ran.err
    assert sorted(path.name for path in Path().iterdir()) == ["a.jsonl", "rows.csv"]
