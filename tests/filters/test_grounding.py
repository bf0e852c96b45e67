import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartgate.filters.grounding import locate_all, locate_quote


@pytest.mark.parametrize(
    ("transcript", "quote", "words", "step"),
    [
        ("Pulse 88. Lungs clear.", "lungs CLEAR.", "Lungs clear", "exact"),
        (
            "Skin is, uh, warm... um, dry.",
            "skin is warm, dry",
            "Skin is, uh, warm... um, dry",
            "exact",
        ),
        ("Skin is warm.", "skin is, um, warm", "Skin is warm", "exact"),
        ("Well, she’s drowsy.", "she's drowsy", "she’s drowsy", "exact"),
        ("Well, sheâ€™s drowsy.", "she’s drowsy", "sheâ€™s drowsy", "exact"),
        ("Itâ€™s 38.2Â°Câ€”oral.", "38.2°C", "38.2Â°C", "exact"),
        ("Sats 94% on air.", "sats 94%", "Sats 94%", "exact"),
        ("That is essential.Uh, urine is dark.", "urine is dark", "urine is dark", "exact"),
        ("Abdomen is distneded today.", "abdomen is distended", "Abdomen is distneded", "edit"),
        ("Heart rate is 98 now.", "heart rate is 89", "Heart rate is 98", "edit"),
        ("Temperature 98.6 orally.", "temperature 98", "Temperature 98.6", "edit"),
        ("Abdomen nontender.", "tender", "nontender", "edit"),
        ("Abdomen non-tender.", "tender", "non-tender", "exact"),
        ("Abdomen non tender.", "tender", "non tender", "exact"),
        ("He is disoriented to time.", "oriented to time", "disoriented to time", "edit"),
        ("Cough is nonproductive.", "cough is productive", "Cough is nonproductive", "edit"),
        ("Calm. She has no chest pain now.", "she has chest pain", "She has no chest pain", "edit"),
        (
            "Calm. Urine, I think, is very dark.",
            "dark urine",
            "Urine, I think, is very dark",
            "sentence",
        ),
        (
            "Edema is not seen at the ankles.",
            "edema ... ankles",
            "Edema is not seen at the ankles",
            "sentence",
        ),
        ("I saw the wound. It drains pus.", "wound with pus", "wound. It drains pus", "window"),
    ],
)
def test_a_quote_is_found_as_whole_original_words(transcript, quote, words, step):
    found = locate_quote(transcript, quote)
    assert (transcript[found.start : found.end], found.step) == (words, step)


@pytest.mark.parametrize("quote", ["", "...", "um", "no", "the patient has a fever", "89", "rales"])
def test_an_invented_quote_is_not_found(quote):
    assert locate_quote("The patient has a runny nose. Pulse 98.", quote) is None


def test_every_equally_good_place_is_given():
    transcript = "Denies nausea. Later, Nausea returned. Nauseated."
    assert [found.start for found in locate_all(transcript, "nausea")] == [7, 22]
    assert len(locate_all("Crackels at base. Crackels at base.", "crackles at base")) == 2


def test_the_quoted_polarity_is_preferred_where_both_were_said():
    transcript = "Left calf non-tender. Right calf tender."
    assert [found.start for found in locate_all(transcript, "tender")] == [33]


@given(st.text("ab n1.'’â€™\n", max_size=40), st.text("ab n1.'\n", max_size=12))
def test_places_lie_within_the_transcript(transcript, quote):
    for found in locate_all(transcript, quote):
        assert 0 <= found.start < found.end <= len(transcript)
        assert 0 < found.similarity <= 1


def test_a_real_models_quotes_are_found_and_not_in_unrelated_text(shared):
    def rows(path):
        return [json.loads(line) for line in (shared / path).read_text("utf-8").splitlines()]

    transcripts = {row["id"]: row["transcript"] for row in rows("synur/train.jsonl")}
    quotes = [
        (transcripts[row["id"]], entry["quote"])
        for row in rows("runs/claude.train.jsonl")
        for entry in row["observations"]
    ]
    unrelated = "The bus to town was late, so we walked along the river and had lunch in the park."
    assert sum(locate_quote(*pair) is not None for pair in quotes) >= 0.995 * len(quotes)
    assert sum(locate_quote(unrelated, quote) is not None for _, quote in quotes) <= 2
