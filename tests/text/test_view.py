import pytest
from hypothesis import given
from hypothesis import strategies as st

from chartgate.text.sections import only_sections
from chartgate.text.view import View, normalize

NOTE = "She’s afebrile, 37.2 °C — “no nausea”.\n\nPulse one oh eight; SpO₂ 94% on 2 L."
PIECES = st.sampled_from(
    [
        *NOTE.split(),
        "uh",
        "point",
        "hundred",
        "half",
        "w/o",
        "-",
        "\n",
        "[Patient]",
        "Â°",
        "🙂",
        "½",
    ]
)
TEXTS = st.text() | st.lists(PIECES | st.text(max_size=2), max_size=30).map(" ".join)


@given(TEXTS)
def test_every_token_maps_back_in_order(text):
    view = View(text)
    assert view.starts == sorted(view.starts)
    for at, token in enumerate(view.tokens):
        start, end, original = view.original(at, at + 1)
        assert 0 <= start < end <= len(text)
        assert text[start:end] == original
        assert view.text[view.offsets[at] : view.offsets[at + 1] - 1] == token
        assert at in range(*view.locate(start, end))


@given(TEXTS)
def test_sentences_cover_the_tokens(text):
    view = View(text)
    covered = [at for start, end, _ in view.sentences for at in range(start, end)]
    assert covered == list(range(len(view.tokens)))


@given(st.text(st.characters(categories=["So", "Zs"], min_codepoint=0x2600), max_size=9))
def test_a_planted_number_keeps_its_offsets(noise):
    view = View(f"{noise} pulse one oh eight {noise}")
    (number,) = [number for number in view.numbers if number.value == 108]
    start = len(noise) + len(" pulse ")
    assert view.original(number.at, number.at + 1) == (start, start + 12, "one oh eight")


@pytest.mark.parametrize(
    "variant",
    [
        NOTE.upper(),
        NOTE.lower(),
        NOTE.replace("Pulse", "\x1b[1;31mPulse\x1b[0m"),
        NOTE.encode().decode("latin-1"),
        NOTE.replace("°", "Â°").replace("’", "â€™"),
        NOTE.replace("’", "'").replace("“", '"').replace("”", '"'),
        NOTE.replace("\n\n", " "),
        NOTE.replace("\n", "\r\n"),
        NOTE.replace(" ", "\u00a0"),
        "\ufeff🙂 " + NOTE.replace("Pulse", "❤️ Pulse") + " 👍🏽",
    ],
)
def test_how_a_note_was_saved_changes_no_token(variant):
    assert normalize(variant) == normalize(NOTE)


@pytest.mark.parametrize(
    ("said", "seen"),
    [
        ("one oh eight", "108"),
        ("temp one oh two point four", "temp 102.4"),
        ("pulse ninety one oh two sat", "pulse 91 o2 sat"),
        ("one forty over ninety", "140 over 90"),
        ("a hundred and three point two", "a 103.2"),
        ("ninety-eight point six", "98.6"),
        ("twelve fifty", "1250"),
        ("one thousand two hundred", "1200"),
        ("two and a half", "2.5"),
        ("1,200", "1200"),
        ("37,5", "37.5"),
        ("times three ninety eight", "times 3 98"),
        ("the other one", "the other one"),
        ("fifty, uh, fifteen", "50 , 15"),
    ],
)
def test_numbers_become_digits(said, seen):
    assert normalize(said) == seen


@pytest.mark.parametrize(
    ("said", "unit"),
    [
        ("2 liters per minute", "L/min"),
        ("300cc", "mL"),
        ("75 mL/hr", "mL/h"),
        ("38°C", "Cel"),
        ("101 degrees Fahrenheit", "[degF]"),
        ("7 out of ten", "{of10}"),
        ("94 percent", "%"),
        ("81 pounds, sorry, kilos", "kg"),
        ("16 French", "other"),
        ("88 and regular", None),
    ],
)
def test_a_number_knows_its_unit(said, unit):
    assert View(said).numbers[0].unit == unit


def test_speakers_hold_until_the_next_tag():
    view = View("[Clinician] Any pain? [Patient] No. None at all.")
    assert [sentence.speaker for sentence in view.sentences] == ["clinician", "patient", "patient"]


def test_other_sections_are_blanked_in_place():
    note = "History: pulse 120.\nVitals: pulse 80.\nPlan: call."
    kept = only_sections(note, ["vitals"])
    assert (kept.strip(), kept.index("pulse")) == ("pulse 80.", note.index("pulse 80"))
