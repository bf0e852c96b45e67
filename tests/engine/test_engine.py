import asyncio
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartgate import Config, Dictation, Engine, InputError
from chartgate.engine.model import WARD_SCHEMA
from chartgate.rules.library import Library
from chartgate.schema.dictation import MAX_TRANSCRIPT_CHARACTERS
from chartgate.schema.validation import row_checker

NOTE = "Pulse 88, denies nausea. He's on two liters, sat 95%. Temp 37.2 °C, lungs clear."
PIECES = [
    "pulse",
    "BP",
    "temp",
    "sat",
    "pain",
    "urine",
    "lungs",
    "weight",
    "stage",
    "no",
    "not",
    "denies",
    "wife",
    "yesterday",
    "if",
    "now",
    "from",
    "to",
    "scratch that",
    "I mean",
    "wrong patient",
    "over",
    "out of",
    "/",
    ".",
    ",",
    "?",
    ":",
    "-",
    "\n",
    "[Patient]",
    "[Clinician]",
    "88",
    "120",
    "0",
    "7",
    "37.5",
    "one",
    "oh",
    "hundred",
    "point",
    "liters",
    "%",
    "°C",
    "kg",
    "nausea",
    "clear",
    "dark",
    "tender",
    "absent",
    "and",
    "or",
    "uh",
    "â€™",
    "😀",
    "İ",
    "½",
]
speech = st.lists(st.sampled_from(PIECES), max_size=25).map(" ".join)


def values(result):
    return [(item.id, item.value) for item in result.observations]


def test_a_dictation_gives_valid_observations_with_evidence(ward):
    pulse, nausea = ward.extract("Pulse 88, denies nausea.").observations
    assert (pulse.name, pulse.value, pulse.unit, pulse.status) == (
        "Heart rate",
        88,
        "/min",
        "accepted",
    )
    assert pulse.evidence == ((0, 8, "Pulse 88"),)
    assert (nausea.value, nausea.evidence[0].text) == ("No", "denies nausea")


@pytest.mark.parametrize("texts", [st.text(), speech], ids=["any text", "clinical words"])
def test_any_text_gives_valid_output_with_exact_offsets(texts):
    engine = Engine.default(demo_gate=True, config=Config(explain=True))
    problems = row_checker(engine.schema)

    @given(st.lists(texts, min_size=8, max_size=8))
    def holds(batch):
        for result in engine.extract_many(batch):
            assert problems(result.to_dict(explain=True)) == []
            for item in (*result.observations, *result.unplaced, *result.removed):
                assert item.evidence
                for start, end, text in item.evidence:
                    assert text and result.transcript[start:end] == text
            assert not any(item.flags for item in result.accepted)

    holds()


@pytest.mark.parametrize(
    "change",
    [
        str.upper,
        str.lower,
        lambda text: text.replace("'", "’"),
        lambda text: text.replace("'", "’").encode().decode("cp1252"),
        lambda text: text.replace(". ", "."),
        lambda text: text.replace(". ", ". 😀\r\n"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    ],
)
def test_how_a_text_was_typed_changes_no_finding(ward, change):
    assert values(ward.extract(change(NOTE))) == values(ward.extract(NOTE))


def test_nothing_is_accepted_without_a_gate_or_before_the_end(ward):
    assert ward.extract(NOTE).accepted
    for result in (
        Engine.default().extract(NOTE),
        Engine.from_schema(WARD_SCHEMA).extract(NOTE),
        ward.extract(NOTE, final=False),
    ):
        assert values(result) == values(ward.extract(NOTE))
        assert not result.accepted


def test_the_shipped_model_holds_the_built_in_rules(ward):
    assert ward.library.bare_packs() == Library.builtin().bare_packs(), "run `make model`"
    assert ward.notices == []
    assert ward.gate.dictations >= 100


def test_two_timed_readings_both_go_to_review(ward):
    first, second = sorted(
        ward.extract("Temp 38.4 at 0800. Temp 37.1 at 1200.").observations, key=lambda o: o.time
    )
    assert [(o.value, o.time) for o in (first, second)] == [(38.4, "0800"), (37.1, "1200")]
    assert first.flags == second.flags == ("conflict",)


def test_two_wounds_keep_their_sites(ward):
    result = ward.extract("Stage 2 on the sacrum and a stage 3 on the left heel.")
    stages = {
        o.value: (o.site, o.status) for o in result.observations if o.id == "pressure_injury_stage"
    }
    assert stages == {"stage 2": ("sacrum", "review"), "stage 3": ("left heel", "review")}


def test_a_finding_without_a_row_or_option_is_listed_apart(tmp_path):
    path = tmp_path / "sheet.yaml"
    path.write_text(
        "- {id: a, name: Breath sounds, value_type: MULTI_SELECT, value_enum: [clear, wheezes]}"
    )
    result = Engine.from_schema(path).extract("Crackles at both bases. Pulse 70.")
    assert result.observations == ()
    assert [(item.value, item.reason) for item in result.unplaced] == [
        ("crackles", "the flowsheet has no option for it"),
        (70, "the flowsheet has no row for it"),
    ]


def test_only_named_sections_are_read():
    note = "HISTORY: Pulse 130.\nExam:\nPulse 70.\nNausea: no\nPlan: walker"
    result = Engine.default(config=Config(sections=("exam",))).extract(note)
    assert values(result) == [("heart_rate", 70), ("nausea", "No")]
    start, end, text = result.observations[0].evidence[0]
    assert note[start:end] == text == "Pulse 70"


def test_every_way_of_calling_gives_the_same_result(ward):
    expected = ward.extract(NOTE).to_dict()
    assert asyncio.run(ward.aextract(NOTE)).to_dict() == expected
    assert pickle.loads(pickle.dumps(ward)).extract(NOTE).to_dict() == expected
    with ThreadPoolExecutor(8) as pool:
        fresh = Engine.default(demo_gate=True)
        assert [r.to_dict() for r in pool.map(fresh.extract, [NOTE] * 32)] == [expected] * 32
    assert [r.id for r in ward.extract_many([NOTE, Dictation("b", NOTE), NOTE])] == ["1", "b", "3"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [(None, "is text"), (b"pulse", "is text"), (MAX_TRANSCRIPT_CHARACTERS + 1, "limit")],
)
def test_bad_input_names_its_cause(ward, bad, cause):
    with pytest.raises(InputError, match=cause):
        ward.extract("a" * bad if isinstance(bad, int) else bad)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("disabled: [negation]", "no step is named"),
        ("merg: learned", "settings are"),
        ("samples: 0", "from 1"),
    ],
)
def test_a_bad_config_names_its_cause(tmp_path, text, cause):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        Config.read(tmp_path / "config.yaml")


@pytest.mark.parametrize(
    "text", ["A normal pulse is 60 to 100.", "A normal temperature is 37.", "Stage two, no, three."]
)
def test_a_reference_or_a_retracted_guess_is_not_reported(ward, text):
    values = {item.value for item in ward.extract(text).observations}
    assert values.isdisjoint({"normal", 60, 100, 37, "stage 2"})


def test_a_normal_reading_is_still_a_reading(ward):
    assert 37 in {item.value for item in ward.extract("She has a normal temp of 37.").observations}
