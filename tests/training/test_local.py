"""The trained folder as a proposer."""

import json
import pickle
import shutil
from dataclasses import replace

import pytest

from chartgate.errors import InputError
from chartgate.llm.connect import connect
from chartgate.llm.local import MAX_CHARACTERS, LocalProposer
from chartgate.llm.local_folder import MANIFEST
from chartgate.schema.dictation import Dictation


@pytest.fixture(scope="module")
def proposer(trained, flowsheet):
    return connect(f"local:{trained[0]}", flowsheet)


@pytest.fixture
def copy(trained, tmp_path):
    return shutil.copytree(trained[0], tmp_path / "copy")


def test_proposals_carry_a_quote_and_token_probabilities(proposer):
    reply = proposer.propose(Dictation("1", "Pulse 74. Diet is SOFT."))
    assert [(p.concept_id, p.value, p.quote) for p in reply.proposals] == [
        ("1", 74, "Pulse 74."),
        ("4", "soft", "Diet is SOFT."),
    ]
    assert all(0 < p.token_confidence < 1 and 0.5 < p.confidence < 1 for p in reply.proposals)


def test_identity_follows_the_weights_not_the_place(proposer, copy, flowsheet, tiny_base):
    assert LocalProposer(copy, flowsheet).identity == proposer.identity
    shutil.copy(tiny_base / "model.safetensors", copy)
    assert LocalProposer(copy, flowsheet).identity != proposer.identity


def test_a_worker_process_gets_the_same_answers(proposer, labelled):
    unpickled = pickle.loads(pickle.dumps(proposer))
    assert unpickled.propose(labelled[0]) == proposer.propose(labelled[0])


def test_it_knows_its_training_texts(proposer, labelled):
    assert all(map(proposer.was_trained_on, labelled))
    assert proposer.was_trained_on(replace(labelled[0], transcript=labelled[0].transcript.upper()))
    assert not proposer.was_trained_on(Dictation("0", "Pulse 99."))


def test_empty_and_overlong_dictations(proposer):
    empty, overlong = (proposer.propose(Dictation("1", "x" * n)) for n in (0, MAX_CHARACTERS + 1))
    assert (empty.proposals, empty.failure) == ((), None)
    assert "limit of 50,000" in overlong.failure


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        (MANIFEST, None, "not a finished run"),
        (MANIFEST, "[]", "damaged"),
        (MANIFEST, json.dumps({"version": 99}), "another version"),
        ("model.safetensors", "cut short", "cannot be loaded"),
        ("model.safetensors", None, "cannot be loaded"),
        ("config.json", "{", "cannot be loaded"),
        ("tokenizer.json", "{}", "cannot be loaded"),
    ],
)
def test_a_damaged_folder_is_refused_with_its_cause(copy, flowsheet, name, content, cause):
    (copy / name).unlink()
    if content:
        (copy / name).write_text(content)
    with pytest.raises(InputError, match=cause):
        LocalProposer(copy, flowsheet)
