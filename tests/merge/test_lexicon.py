import orjson
import pytest

from chartgate.engine.fitting import fit
from chartgate.engine.model import LOCAL
from chartgate.merge.lexicon import Lexicon
from chartgate.schema.dictation import Dictation, Label

ROWS = {"Pulse": "/min", "EPDS": "points", "Activity": ["Ad lib", "Bedrest"], "KJR": ["1+", "2+"]}
FILLERS = ["Quiet night.", "Ate lunch.", "Visitors came.", "Slept late.", "Watching television."]


def dictations():
    for n in range(60):
        said, label = [
            (f"Edinburgh came to {n % 17 + 3}.", Label("EPDS", n % 17 + 3)),
            ("Doing laps.", Label("Activity", "Ad lib")),
            (f"Patellars {n % 8 // 4 + 1} plus.", Label("KJR", f"{n % 8 // 4 + 1}+")),
            ("Zebedee 9." if n == 3 else "", Label("EPDS", 9) if n == 3 else None),
        ][n % 4]
        labels = (Label("Pulse", 60 + n), *filter(None, [label]))
        yield Dictation(str(n), f"{FILLERS[n % 5]} Pulse {60 + n}. {said}", labels=labels)


@pytest.fixture(scope="module")
def engine(flowsheet):
    return fit(dictations(), flowsheet(ROWS))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Edinburgh came to 12. Pulse 70.", {("Pulse", 70), ("EPDS", 12)}),
        ("Pulse 70. She is doing laps.", {("Pulse", 70), ("Activity", "Ad lib")}),
        ("Pulse 70. Patellars are 2 plus.", {("Pulse", 70), ("KJR", "2+")}),
        ("She is not doing laps.", set()),
        ("Tomorrow she will be doing laps.", set()),
    ],
)
def test_fitting_learns_a_wards_wording_in_context(engine, text, expected):
    assert {(item.id, item.value) for item in engine.extract(text).observations} == expected


def test_a_lexicon_survives_being_stored(engine):
    lexicon = engine.model.scorers[LOCAL].lexicon
    assert lexicon.spans["EPDS"][0] >= 3
    assert Lexicon.from_dict(orjson.loads(orjson.dumps(lexicon.to_dict()))) == lexicon


def test_a_word_of_one_dictation_is_not_stored(engine):
    stored = orjson.dumps(engine.model.scorers[LOCAL].lexicon.to_dict())
    assert b"edinburgh" in stored
    assert b"zebede" not in stored


def test_fitting_learns_where_a_text_rows_words_stand(flowsheet):
    ways = ["knitting", "loud music", "a jigsaw", "deep breaths", "baking", "chess", "running"]
    training = [
        Dictation(
            str(n),
            f"{FILLERS[n % 5]} She says {(way := ways[n % 7] + 'x' * (n // 7))} helps.",
            labels=(Label("Coping strategy", way.removeprefix("a ")),),
        )
        for n in range(40)
    ]
    engine = fit(training, flowsheet({"Coping strategy": None}))
    (item,) = engine.extract("Slept late. He says gardening helps.").observations
    assert item.value == "gardening"
