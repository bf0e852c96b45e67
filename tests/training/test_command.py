"""`chartgate finetune`, and its model through the engine."""

import json

import pytest

from chartgate import Engine
from chartgate.cli.main import main


def write_lines(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.fixture
def files(tmp_path, flowsheet, labelled):
    schema = tmp_path / "schema.json"
    schema.write_text(json.dumps(flowsheet.to_list()))
    rows = [
        {
            "id": item.id,
            "transcript": item.transcript,
            "observations": [{"id": row, "value": value} for row, value in item.labels],
        }
        for item in labelled
    ]
    return write_lines(tmp_path / "labelled.jsonl", rows), schema


@pytest.fixture
def chartgate(capsys):
    def run(*arguments):
        capsys.readouterr()
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


def test_it_shows_progress_and_does_not_train_twice(chartgate, files, tiny_base, tmp_path):
    command = ["finetune", files[0], "--schema", files[1], "-o", tmp_path / "model"]
    command += ["--base", tiny_base, "--epochs", 1, 1, "--checkpoint-every", 2]
    status, output, messages = chartgate(*command)
    assert (status, output) == (0, "")
    assert "Phase 1, step 2 of 3: loss" in messages and "Phase 2, step 3 of 3" in messages
    assert "validation F1" in messages and "nausea" not in messages.lower()

    status, _, messages = chartgate(*command)
    assert status == 0 and "finished run" in messages and "step" not in messages


@pytest.mark.parametrize(
    "option",
    [
        "--epochs 0 0",
        "--epochs nan 1",
        "--learning-rates 2 0.1",
        "--batch-size 0",
        "--rank 100000",
        "--dropout 1",
        "--seed -1",
        "--shortlist 0",
    ],
)
def test_a_bad_option_is_named_before_any_work(chartgate, files, tmp_path, option):
    folder = tmp_path / "model"
    command = ["finetune", files[0], "--schema", files[1], "-o", folder, "--base", tmp_path]
    status, _, messages = chartgate(*command, *option.split())
    assert status == 2 and option.split()[0] in messages and not folder.exists()


def test_a_folder_that_is_no_model_is_refused_as_a_base(chartgate, files, tiny_base, tmp_path):
    command = ["finetune", files[0], "--schema", files[1], "-o", tmp_path / "model"]
    status, _, messages = chartgate(*command, "--base", tmp_path)
    assert status == 2 and "cannot be loaded as a language model" in messages


def test_the_engine_grounds_and_merges_the_models_proposals(chartgate, files, trained):
    text = "Pulse 74. Diet is soft."
    status, output, _ = chartgate(
        "extract", "--text", text, "--schema", files[1], "--llm", f"local:{trained[0]}"
    )
    found = {o["name"]: o for o in json.loads(output)["observations"]}
    assert status == 0 and (found["Pulse"]["value"], found["Diet"]["value"]) == (74, "soft")
    for observation in found.values():
        assert "llm" in observation["sources"] and observation["status"] == "review"
        assert all(text[e["start"] : e["end"]] == e["text"] for e in observation["evidence"])


def test_a_rubrics_model_learns_to_quote_a_paraphrase(chartgate, tiny_base, tmp_path):
    rubric, folder = tmp_path / "rubric.txt", tmp_path / "model"
    rubric.write_text("Feels sick\nNoisy chest\n")
    kinds = [("Has nausea", "Feels sick"), ("Wheezes", "Noisy chest")] * 6
    rows = [
        {"id": n, "transcript": f"Pulse {70 + n}. {span}.", "features": {line: span}}
        for n, (span, line) in enumerate(kinds)
    ]
    notes = write_lines(tmp_path / "notes.jsonl", rows)
    command = ["finetune", notes, "--schema", rubric, "-o", folder, "--base", tiny_base]
    command += ["--epochs", 15, 1, "--learning-rates", 0.01, 0.001, "--validate-every", 100]
    assert chartgate(*command)[0] == 0

    command = ["extract", "--text", "Pulse 75. Has nausea.", "--schema", rubric]
    [found] = json.loads(chartgate(*command, "--llm", f"local:{folder}")[1])["observations"]
    assert (found["name"], found["value"]) == ("Feels sick", "Yes") and "llm" in found["sources"]
    assert "Has nausea" in [span["text"] for span in found["evidence"]]


def test_fit_gates_the_model_only_on_dictations_that_it_never_saw(
    chartgate, files, trained, tmp_path
):
    llm = ["--llm", f"local:{trained[0]}"]
    seen = chartgate("fit", files[0], "--schema", files[1], *llm, "-o", tmp_path / "seen")
    assert seen[0] == 0 and "trained on, 12 of 12" in seen[2]

    rows = [json.loads(line) for line in files[0].read_text().splitlines()]
    rows = [
        row | {"id": f"{bed}-{row['id']}", "transcript": f"Bed {bed}. {row['transcript']}"}
        for bed in range(3)
        for row in rows
    ]
    others = write_lines(tmp_path / "others.jsonl", rows)
    unseen = chartgate("fit", others, "--schema", files[1], *llm, "-o", tmp_path / "unseen")
    assert unseen[0] == 0 and "trained on" not in unseen[2]
    assert [len(Engine.load(tmp_path / name).gates) for name in ("seen", "unseen")] == [1, 2]
