import json
import subprocess
import sys
from pathlib import Path

import pytest

from chartgate.errors import InputError
from chartgate.semantic.embeddings import open_embedder

ROOT = Path(__file__).parents[2]
RUBRIC, NOTES = (ROOT / f"examples/rubrics/migraine.{suffix}" for suffix in ("txt", "jsonl"))
WITHOUT_EXTRA = """
import sys
sys.modules.update(dict.fromkeys(["onnxruntime", "tokenizers", "huggingface_hub"]))
from chartgate.cli.main import main
status = main(sys.argv[1:])
print(*sorted(name for name in sys.modules if name.startswith("chartgate.semantic.")))
sys.exit(status)
"""


def without_extra(*arguments):
    command = [sys.executable, "-c", WITHOUT_EXTRA, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_extract_then_evaluate(run, matching):
    run("extract", NOTES, "--schema", RUBRIC, "--embeddings", matching, "-o", "out.jsonl")
    evaluate = ("evaluate", "out.jsonl", NOTES, "--embeddings", matching)
    summary = json.loads(run(*evaluate, "--json", "--schema", RUBRIC))
    assert summary["f1"] == summary["rubric"]["presence"]["f1"] >= 0.85
    assert (summary["rubric"]["semantic_match"] is None) == (matching == "none")
    assert json.loads(run(*evaluate, "--json"))["rubric"] == summary["rubric"]
    assert "Binary overlap" in run(*evaluate, "--report", "page.html")
    assert "Binary overlap" in Path("page.html").read_text("utf-8")


def test_a_fitted_rubric_is_a_model(run):
    words = ("--embeddings", "none")
    run("fit", NOTES, "--schema", RUBRIC, "-o", "model", *words)
    run("extract", NOTES, "--model", "model", "-o", "out.jsonl", *words)
    summary = json.loads(run("evaluate", "out.jsonl", NOTES, "--model", "model", "--json", *words))
    assert summary["rubric"]["presence"]["f1"] >= 0.85


def test_codes_reach_json_and_fhir(run):
    Path("rows.csv").write_text("id,name,type\ndx,Diagnosis,STRING\n")
    Path("codes.csv").write_text("system,code,term\nSNOMED CT,22298006,Myocardial infarction\n")
    command = ("extract", "--schema", "rows.csv", "--text", "Diagnosis is heart attack.")
    command += ("--terminology", "codes.csv", "--embeddings", "none")
    code = {"system": "http://snomed.info/sct", "code": "22298006"}
    (found,) = json.loads(run(*command))["observations"]
    assert found["codes"] == [code | {"term": "Myocardial infarction", "similarity": 0.97}]
    (entry,) = json.loads(run(*command, "--format", "fhir", "--include-review"))["entry"]
    assert entry["resource"]["valueCodeableConcept"] == {
        "coding": [code | {"display": "Myocardial infarction"}],
        "text": "heart attack",
    }


def test_without_the_extra_a_rubric_is_matched_on_words():
    command = ("extract", "--schema", RUBRIC, "--text", "Denies neck stiffness.")
    done = without_extra(*command)
    (found,) = json.loads(done.stdout.splitlines()[0])["observations"]
    assert found["name"] == "No neck stiffness"
    assert "words alone" in done.stderr
    refused = without_extra(*command, "--embeddings", "all-MiniLM-L6-v2")
    assert refused.returncode == 2
    assert "[embeddings]" in refused.stderr


def test_a_flowsheet_loads_no_matcher_of_meaning():
    done = without_extra("extract", "--text", "Pulse 80.")
    assert done.stdout.splitlines()[-1] == "chartgate.semantic.rubric"


def test_a_folder_that_holds_no_model_is_refused(tmp_path, model):
    with pytest.raises(InputError, match="needs tokenizer"):
        open_embedder(str(tmp_path))
    for name in ("tokenizer.json", "model.onnx"):
        (tmp_path / name).write_text("broken")
    with pytest.raises(InputError, match="not a usable"):
        open_embedder(str(tmp_path))
