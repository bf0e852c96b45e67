import json
import stat
from pathlib import Path

import pytest

from chartgate import Config, Engine, InputError
from chartgate.engine.fitting import cross_validate, fit
from chartgate.evaluation.scoring import score_results
from chartgate.formats.labelled import read_labelled, read_rows
from chartgate.llm.recorded import RecordedRun
from chartgate.schema.dictation import Dictation, Label
from chartgate.schema.reading import read_schema, schema_from_rows

NOTE = "Pulse 88, denies nausea."
PACK = """
findings:
  heart rate:
    rules: [{anchor: ticker, match: [Ticker 80.], no_match: [Sticker 80.]}]
"""


@pytest.fixture(scope="module")
def fitted(ward_data):
    schema, dictations = ward_data
    return fit(dictations, schema)


@pytest.fixture
def folder(fitted, tmp_path):
    fitted.save(tmp_path / "model")
    return tmp_path / "model"


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_saved_model_is_private_and_gives_the_same_results(fitted, folder, ward_data):
    assert [stat.S_IMODE(path.stat().st_mode) & 0o77 for path in (folder, *folder.iterdir())] == [
        0
    ] * 6
    loaded = Engine.load(folder)
    assert loaded.model_id == fitted.model_id
    for dictation in ward_data[1][:20]:
        assert loaded.extract(dictation).to_dict() == fitted.extract(dictation).to_dict()
    assert loaded.extract(NOTE).accepted


def test_fitting_is_reproducible_in_any_order(folder, ward_data, tmp_path):
    schema, dictations = ward_data
    fit(dictations[::-1], schema).save(tmp_path / "again")
    assert contents(tmp_path / "again") == contents(folder)


def test_dictations_are_stored_only_on_request(folder, ward_data, tmp_path):
    schema, dictations = ward_data
    assert b"adeyemi" not in b"".join(contents(folder).values()).lower()
    assert "Adeyemi" in dictations[0].transcript
    fit(dictations[:3], schema, keep_examples=True).save(tmp_path / "kept")
    kept = Engine.load(tmp_path / "kept")
    assert [(d.transcript, d.labels) for d in kept.examples] == [
        (d.transcript, d.labels) for d in dictations[:3]
    ]
    assert kept.gate.labels_needed > 0
    assert not kept.extract(NOTE).accepted


def test_a_gate_applies_only_to_its_own_pipeline(folder, tmp_path):
    (tmp_path / "pack.yaml").write_text(PACK)
    for changed, settings in (
        ("rules", {"rules": [tmp_path / "pack.yaml"]}),
        ("settings", {"config": Config(disabled={"emesis-context"})}),
    ):
        engine = Engine.load(folder, **settings)
        assert len(engine.extract(NOTE).review) == 2
        assert engine.gate is None
        assert changed in engine.notices[0]


def test_a_model_keeps_the_rules_and_settings_that_it_was_fitted_with(ward_data, tmp_path):
    schema, dictations = ward_data
    (tmp_path / "pack.yaml").write_text(PACK)
    config = Config(disabled={"emesis-context"})
    fit(dictations[:5], schema, rules=[tmp_path / "pack.yaml"], config=config).save(tmp_path / "m")
    engine = Engine.load(tmp_path / "m")
    assert (engine.config.disabled, engine.notices) == ({"emesis-context"}, [])
    assert engine.extract("Ticker 80.").observations[0].value == 80


def test_a_folder_of_other_features_still_extracts_for_review(folder):
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["pipeline"]["feature version"] = 0
    (folder / "manifest.json").write_text(json.dumps(manifest))
    engine = Engine.load(folder)
    assert len(engine.extract(NOTE).review) == 2
    assert "feature version" in engine.notices[0]


def test_a_folder_of_format_1_opens_whole():
    engine = Engine.load(Path(__file__).with_name("format_1"))
    assert [item.value for item in engine.extract("Ticker 80, feels queasy.").observations] == [
        80,
        "Yes",
    ]
    assert (len(engine.schema), len(engine.examples), engine.gates[0].dictations) == (2, 12, 12)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scorers.json", "{", "damaged"),
        ("gates.json", '{"": 1}', "damaged"),
        ("manifest.json", '{"format_version": 99}', "newer"),
    ],
)
def test_a_damaged_folder_is_refused(folder, name, content, cause):
    (folder / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        Engine.load(folder)


def test_saving_never_replaces_other_files(fitted, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="not a model"):
        fitted.save(tmp_path)
    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_synur_in_cross_validation_on_train(shared):
    schema = read_schema(shared / "synur/synur_schema.json")
    train = read_labelled(shared / "synur/train.jsonl", schema, lambda _: None)
    run = RecordedRun(read_rows(shared / "runs/claude.train.jsonl"))
    local = score_results(cross_validate(train, schema), train).f1
    assert 0.84 < local < score_results(cross_validate(train, schema, llms=[run]), train).f1


def test_a_stated_finding_that_is_never_labelled_is_still_listed():
    rows = [{"id": name, "name": name, "value_type": "NUMERIC"} for name in ("Pulse", "Weight")]
    notes = [
        Dictation(str(n), f"Pulse {n}. Weight {n + 1} kg.", (Label("Pulse", n),))
        for n in range(60, 100)
    ]
    result = fit(notes, schema_from_rows(rows)).extract("Pulse 72. Weight 80 kg.")
    assert [item.name for item in result.observations] == ["Pulse"]
    assert [(item.name, item.value) for item in result.unplaced] == [("Weight", 80)]
