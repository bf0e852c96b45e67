import pytest

from chartgate import Engine
from chartgate.merge.lexicon import Lexicon

ROWS = {"Pressure injury stage": ["Stage 1", "Stage 2"], "Fall risk": ["Low", "High"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Head injury in bed two.", set()),
        ("Pressure injury, stage two.", {"Stage 2"}),
        ("Braden 11, high risk.", set()),
        ("Fall score 55, high risk.", {"High"}),
    ],
)
def test_a_beds_number_or_another_scores_band_is_not_even_proposed(flowsheet, text, expected):
    pipeline = Engine.from_schema(flowsheet(ROWS)).pipeline
    claims, _ = pipeline.claims(pipeline.reader.read(text), Lexicon())
    assert {claim.value for claim in claims} == expected
