from dataclasses import replace

import pytest

pytest.importorskip("peft")

import torch

from chartgate.errors import InputError
from chartgate.training.checkpoints import Checkpoint
from chartgate.training.finetuning import CHECKPOINT, finetune, hold_out
from chartgate.training.measures import score_proposals
from chartgate.training.trainer import adapted_extractor


def test_training_beats_the_base_model(trained, labelled, flowsheet, options):
    _, validation = hold_out(labelled, options.seed)
    base = adapted_extractor(flowsheet, options)
    before = score_proposals(base.propose([item.transcript for item in validation]), validation).f1
    _, summary = trained
    assert set(summary.validation_f1) == {"phase1", "phase2"}
    assert summary.validation_f1[summary.kept] == max(summary.validation_f1.values())
    assert before < 0.6 and summary.validation_f1[summary.kept] >= 0.8


def test_the_folder_is_private_and_holds_no_pickle_or_dictation(trained):
    folder, _ = trained
    assert folder.stat().st_mode & 0o777 == 0o700
    for path in folder.iterdir():
        assert path.stat().st_mode & 0o777 == 0o600
        assert path.suffix in (".safetensors", ".json")
        assert b"Denies nausea" not in path.read_bytes()


def test_a_run_interrupted_in_each_phase_ends_with_the_same_weights(
    tmp_path, labelled, flowsheet, options
):
    options = replace(options, epochs=(0.5, 0.5), checkpoint_every=2)
    finetune(labelled, flowsheet, tmp_path / "whole", options)
    steps = []

    def interrupt_once(step):
        steps.append((step.phase, step.number))
        if step.number == 3 and steps.count(steps[-1]) == 1:
            raise KeyboardInterrupt

    for _ in range(2):
        with pytest.raises(KeyboardInterrupt):
            finetune(labelled, flowsheet, tmp_path / "parts", options, on_step=interrupt_once)
    finetune(labelled, flowsheet, tmp_path / "parts", options, on_step=interrupt_once)

    assert [steps.count(step) for step in ((1, 2), (1, 3), (2, 2), (2, 3))] == [1, 2, 1, 2]
    whole, parts = (Checkpoint.read(tmp_path / name / CHECKPOINT) for name in ("whole", "parts"))
    assert whole.position == parts.position
    torch.testing.assert_close(whole.tensors, parts.tensors, rtol=0, atol=0)


def test_each_phase_stops_when_validation_stops_improving(tmp_path, labelled, flowsheet, options):
    stuck = replace(options, epochs=(5, 5), learning_rates=(0, 0), validate_every=1, patience=2)
    steps = []
    finetune(labelled, flowsheet, tmp_path, stuck, on_step=steps.append)
    assert [(step.phase, step.number) for step in steps] == [
        (phase, number) for phase in (1, 2) for number in (1, 2, 3)
    ]


def test_a_second_phase_that_does_harm_is_not_kept(tmp_path, labelled, flowsheet, options):
    summary = finetune(labelled, flowsheet, tmp_path, replace(options, learning_rates=(1e-2, 0.3)))
    assert summary.validation_f1["phase2"] < summary.validation_f1["phase1"]
    assert summary.kept == "phase1"


def test_another_run_or_other_files_are_never_overwritten(
    tmp_path, trained, labelled, flowsheet, options
):
    with pytest.raises(InputError, match="other data or options"):
        finetune(labelled[1:], flowsheet, trained[0], options)
    (tmp_path / "config.json").write_text("mine")
    with pytest.raises(InputError, match="not an empty folder"):
        finetune(labelled, flowsheet, tmp_path, options)
    (tmp_path / CHECKPOINT).write_text("cut short")
    with pytest.raises(InputError, match="damaged"):
        finetune(labelled, flowsheet, tmp_path, options)
    assert (tmp_path / "config.json").read_text() == "mine"


def test_copies_of_a_text_stay_on_one_side(labelled):
    train, validation = hold_out(labelled * 2, seed=0)
    assert len(validation) == 2
    assert not {item.transcript for item in train} & {item.transcript for item in validation}
    with pytest.raises(InputError, match="at least two"):
        hold_out(labelled[:1] * 2, seed=0)


def test_validation_may_not_repeat_a_training_text(tmp_path, labelled, flowsheet, options):
    copy = replace(labelled[0], id="copy", transcript=labelled[0].transcript.upper())
    with pytest.raises(InputError, match="also a training one"):
        finetune(labelled, flowsheet, tmp_path, options, validation=[copy])


def test_a_run_that_saved_nothing_can_start_again_with_other_options(
    tmp_path, labelled, flowsheet, options
):
    def exhaust(_):
        raise torch.OutOfMemoryError

    with pytest.raises(InputError, match="lower --batch-size"):
        finetune(labelled, flowsheet, tmp_path, options, on_step=exhaust)
    smaller = replace(options, batch_size=2, epochs=(0.1, 0))
    assert set(finetune(labelled, flowsheet, tmp_path, smaller).validation_f1) == {"phase1"}


def test_a_window_past_the_base_models_context_is_refused(tmp_path, labelled, flowsheet, options):
    wordy = replace(options, prompting=replace(options.prompting, instruction="Chart it. " * 2000))
    with pytest.raises(InputError, match="lower --window"):
        finetune(labelled, flowsheet, tmp_path, wordy)
