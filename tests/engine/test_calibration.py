"""Gates from results whose errors are planted, so that no scorer is needed."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from chartgate.engine.calibration import (
    GateOptions,
    calibrate_gate,
    group_keys,
    split_for_calibration,
)
from chartgate.engine.fingerprints import fingerprint, rule_sources
from chartgate.errors import InputError
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.dictation import Dictation, Label
from chartgate.schema.observation import Flag, Observation, Result

VITALS = [Concept(f"v{n}", f"Vital {n}", ValueType.NUMERIC, domain="vitals") for n in range(4)]
SKIN = [Concept(f"s{n}", f"Skin {n}", ValueType.STRING, domain="skin") for n in range(6)]
RARE = Concept("rare", "Rare", ValueType.SINGLE_SELECT, ("1", "2"), domain="rare")
SCHEMA = Schema([*VITALS, *SKIN, RARE])
EXAMPLES = Path(__file__).parents[2] / "examples"


def cases(count, vitals_error=0.0, skin_error=0.0, seed=0, **fields):
    random, pairs = np.random.default_rng(seed), []
    for number in range(count):
        mood = random.exponential()
        errors = dict.fromkeys(VITALS, vitals_error) | dict.fromkeys(SKIN, skin_error)
        errors |= {} if number % 20 else {RARE: 0}
        said = [Observation(c, 1 + (random.random() < e * mood), 0.999) for c, e in errors.items()]
        text, labels = f"dictation {seed} {number}", tuple(Label(c.id, 1) for c in errors)
        dictation = Dictation(str(number), text, labels, fields)
        pairs.append((Result(dictation.id, text, tuple(said)), dictation))
    return pairs


def calibrate(pairs, training=None, **options):
    results, dictations = [result for result, _ in pairs], [dictation for _, dictation in pairs]
    chosen = GateOptions(**options)
    return calibrate_gate(
        results, dictations, lambda c: c.domain, chosen, schema=SCHEMA, training=training
    )


def dictations_of(pairs):
    return [dictation for _, dictation in pairs]


def with_patients(pairs, patients):
    return [(r, replace(d, fields={"patient_id": int(d.id) % patients})) for r, d in pairs]


def test_only_dictations_used_for_nothing_else_make_a_gate_exact():
    training = dictations_of(cases(30, seed=1))
    assert calibrate(cases(100)).kind == "approximate"
    assert calibrate(cases(100), training).kind == "exact"
    marked = calibrate(cases(100, used_for_rules="TRUE"), training)
    assert marked.kind == "approximate"
    assert "Rules were written from 100" in marked.notes[0]
    assert calibrate(cases(100, used_for_rules=False), training).kind == "exact"


def test_calibration_dictations_that_also_trained_are_left_out():
    gate = calibrate(cases(100), training=dictations_of(cases(70)))
    assert (gate.dictations, gate.is_open) == (30, False)
    assert "70 (the dictation is also in the training data)" in gate.notes[0]


def test_too_few_dictations_close_the_gate_and_say_how_many_more():
    needed = calibrate(cases(20)).labels_needed
    assert 40 <= needed <= 70
    assert calibrate(cases(20 + needed)).is_open


def test_no_usable_dictation_gives_a_closed_gate():
    gate = calibrate([], training=dictations_of(cases(10)))
    assert not gate.is_open
    assert gate.labels_needed > 0


def test_a_confident_but_bad_scorer_gets_no_threshold():
    assert not calibrate(cases(300, 0.08, 0.08)).is_open


def test_copies_of_a_dictation_count_once():
    shouted = [(r, replace(d, transcript=f"{d.transcript.upper()}!")) for r, d in cases(40)]
    gate = calibrate(cases(40) * 3 + shouted)
    assert (gate.dictations, gate.is_open) == (40, False)


def test_the_order_of_the_dictations_changes_nothing():
    pairs = cases(150, 0.02, 0.02)
    assert calibrate(pairs) == calibrate(pairs[::-1])


@pytest.mark.parametrize("mark", [{"chosen_by": "active"}, {"labelled_by": "Model"}])
def test_actively_chosen_and_model_labelled_dictations_do_not_calibrate(mark):
    gate = calibrate(cases(30, chosen_by="random") + cases(200, seed=1, **mark))
    assert (gate.dictations, gate.is_open) == (30, False)


def test_a_models_labels_calibrate_when_trusted():
    assert calibrate(cases(100, labelled_by="model"), trust_model_labels=True).is_open


def test_flagged_errors_take_no_part():
    doubted = Observation(RARE, 7, 0.999, flags=(Flag.HEDGED,))
    pairs = [(replace(r, observations=(*r.observations, doubted)), d) for r, d in cases(100)]
    (category,) = calibrate(pairs).categories
    assert (category.accepted, category.wrong) == (1005, 0)


def test_a_patients_dictations_are_one_unit():
    pairs = with_patients(cases(200), 25)
    assert calibrate(pairs).is_open
    gate = calibrate(pairs, group_by="Patient ID")
    assert (gate.units, gate.is_open) == (25, False)
    assert gate.labels_needed > 200


def test_a_dictation_without_its_group_is_refused():
    with pytest.raises(InputError, match="dictation 0 has no 'nurse'"):
        group_keys(dictations_of(cases(3)), GateOptions(group_by="nurse"))


def test_a_bad_category_cannot_hide_behind_a_good_one():
    pairs = cases(400, vitals_error=0.07)
    assert calibrate(pairs).accepts("v0", 0.999)
    gate = calibrate(pairs, categories="domain")
    assert gate.accepts("s0", 0.999)
    assert not gate.accepts("v0", 0.999)


def test_a_small_category_is_pooled_and_earns_no_bound_of_its_own():
    pool = calibrate(cases(400), categories="domain").category_of("rare")
    assert (pool.name, pool.pooled, pool.threshold) == ("other observations", ("rare",), None)
    (everything,) = calibrate(cases(100), categories="domain").categories
    assert everything.pooled == ("rare", "skin", "vitals")
    assert everything.threshold is not None


@pytest.mark.parametrize(
    "options",
    [
        {"category_risks": {"Vitals": 0.01}},
        {"category_risks": {"numeric": 0.01}},
        {"category_risks": {"mine": 0.01}, "categories": {"mine": ["v0", "vital 1"]}},
    ],
)
def test_a_tighter_category_is_reviewed_until_it_earns_its_risk(options):
    gate = calibrate(cases(223), **options)
    assert gate.category_of("v1").threshold is None
    assert gate.accepts("s0", 0.999)
    needed = gate.category_of("v1").labels_needed
    assert calibrate(cases(223 + needed), **options).accepts("v1", 0.999)


def test_the_categories_hold_simultaneously():
    """Each of ten rows is just over its risk, and any one threshold would be a violation."""
    groups = {concept.name: [concept.id] for concept in [*VITALS, *SKIN]}
    gates = [
        calibrate(cases(70, 0.23, 0.23, seed), risk=0.2, confidence=0.8, categories=groups)
        for seed in range(20)
    ]
    assert len(gates[0].categories) == 11
    assert np.mean([gate.is_open for gate in gates]) <= 0.2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"risk": 5}, "risk must be above 0 and below 1"),
        ({"confidence": float("nan")}, "confidence must be"),
        ({"categories": "ward"}, "type, domain or groups"),
        ({"category_risks": {"NUMERIC": 0.01, "rare": 0.01}}, "NUMERIC is a value type and 'rare'"),
        ({"category_risks": {"vitls": 0.01}}, "no category is named 'vitls'; there are: rare"),
        ({"categories": {"a": ["pulse"]}}, "no concept 'pulse'"),
        ({"categories": {"a": ["v0"], "b": ["v0"]}}, "in both"),
        ({"categories": {"a": "v0"}}, "a list of concepts"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        calibrate(cases(3), **options)


def test_fit_holds_out_whole_random_groups_once_there_are_enough():
    assert split_for_calibration(dictations_of(cases(223)), GateOptions())[1] == []
    active = dictations_of(cases(50, seed=1, chosen_by="active", patient_id=0))
    dictations = dictations_of(with_patients(cases(1800), 900)) + active
    training, held = split_for_calibration(dictations, GateOptions(group_by="patient_id"))
    patients = [{d.fields["patient_id"] for d in side} for side in (training, held)]
    assert len(patients[1]) == 359
    assert patients[0].isdisjoint(patients[1])
    assert 0 in patients[0]


def known_to_the_rules(path):
    rows = path.read_text("utf-8").splitlines()
    return {fingerprint(json.loads(row)["transcript"]) in rule_sources() for row in rows}


def test_the_ward_dictations_behind_the_rules_are_known():
    assert known_to_the_rules(EXAMPLES / "ward/medical.jsonl") == {True}
    assert known_to_the_rules(EXAMPLES / "ward/surgical.jsonl") == {True}
    assert known_to_the_rules(EXAMPLES / "ward/calibration.jsonl") == {False}


def test_synur_train_is_known_and_dev_is_not(shared):
    assert known_to_the_rules(shared / "synur/train.jsonl") == {True}
    assert known_to_the_rules(shared / "synur/dev.jsonl") == {False}
