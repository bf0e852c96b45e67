import pickle

import pytest

from chartgate.engine.engine import Engine
from chartgate.schema.observation import Flag


@pytest.fixture
def extract(tmp_path, matching):
    def read(rubric, note):
        (tmp_path / "rubric.txt").write_text(rubric)
        return Engine.from_schema(tmp_path / "rubric.txt", embeddings=matching).extract(note)

    return read


@pytest.mark.parametrize(
    ("line", "documented", "not_documented"),
    [
        ("No fever", "Afebrile.", "Has a fever."),
        ("No fever", "ROS: -fever, +cough", "No cough, has fever."),
        ("No fever", "Fever and chills are denied.", "Fever not checked."),
        ("1. NO FEVER (2 pts)", "Denies cough, chills, fever.", "Has a cough."),
        ("Fever", "Felt feverish.", "Her son has a fever."),
        ("Fever", "No cough\nFever\nNo rash", "Return if fever develops."),
        ("Nausea or vomiting", "Threw up twice.", "Denies n/v."),
        ("No-chest-pain", "Denies CP.", "Has chest pain."),
        ("45 years old", "Forty-five-year-old man.", "54 yo man whose wife is 45 years old."),
        ("17-year", "17 yo M with palpitations.", "19 yo M with palpitations."),
        ("Female", "24 yo F with a cough.", "24 yo M with a cough."),
        ("Symptoms for 3 weeks", "Began 21 days ago.", "Began 3 days ago."),
        ("Pain 7/10", "Rates the pain 7 out of 10.", "Rates the pain 3/10."),
        ("Left knee pain", "L knee hurts.", "Right knee hurts."),
        ("Mother has diabetes", "Mom is diabetic.", "Father has diabetes."),
        ("Worse with exercise", "Worse when he climbs stairs.", "Better with exercise."),
        ("Antacids did not help", "Tried Tums with no relief.", "Tums helped."),
        ("Takes a diuretic", "Takes furosemide.", "Allergic to furosemide."),
        ("Former smoker", "Quit smoking.", "Smokes."),
        ("Diarrhea", "Has diarhea.", "Has constipation."),
        ("Cough", "Has a couhg.", "Has a rash."),
        ("No ear discharge", "No otorrhea.", "Has otorrhea."),
        ("Shortness of breath on exertion", "Has DOE.", "He does."),
        ("No recent travel", "Denies trips.", "Flew to Peru."),
        ("Sick contacts", "Her brother is ill.", "No one else is ill."),
    ],
)
def test_a_line_is_told_from_its_near_miss(extract, line, documented, not_documented):
    (found,) = extract(line, documented).observations
    assert (found.name, found.value) == (line, "Yes")
    assert all(documented[span.start : span.end] == span.text for span in found.evidence)
    assert extract(line, not_documented).missing == (line,)


@pytest.mark.parametrize("note", ["", "...", "no", "(", "denied", "45", "患者 😀"])
def test_a_note_that_says_nothing_misses_everything(extract, note):
    assert extract("Fever\nNo rash", note).missing == ("Fever", "No rash")


def test_a_doubted_feature_is_flagged(extract):
    (found,) = extract("Fever", "Possibly a fever.").observations
    assert Flag.HEDGED in found.flags


def test_a_match_without_its_duration_is_flagged_as_borderline(extract):
    (found,) = extract("Palpitations for 2 months\nNo rash", "Fluttering in chest.").observations
    assert Flag.AMBIGUOUS in found.flags


def test_embeddings_find_a_paraphrase_that_words_miss(tmp_path, model):
    (path := tmp_path / "rubric.txt").write_text("Works as a carpenter\nNo rash")
    words, meaning = (Engine.from_schema(path, embeddings=name) for name in ("none", model))
    assert not words.extract("Does woodworking.").observations
    copied = pickle.loads(pickle.dumps(meaning))
    assert copied.extract("Does woodworking.").missing == ("No rash",)
