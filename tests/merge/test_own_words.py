import pytest

from chartgate import Engine

ROWS = {
    "Temp": "Cel",
    "Dialysate temp": "Cel",
    "Pre-dialysis weight": "kg",
    "Post-dialysis weight": "kg",
    "Target (dry) weight": "kg",
    "UF goal": "mL",
    "UF rate": "mL/h",
    "Blood flow rate (Qb)": "mL/min",
    "Arterial pressure (pre-pump)": "mmHg",
    "Hgb": "g/dL",
    "Cycle #": "cycle",
    "Tiredness (0-10)": "points",
    "Treatment modality": ["HD", "HDF", "Isolated UF"],
    "Access type": ["AV fistula", "AV graft"],
    "Thrill": ["Present", "Weak", "Absent"],
    "Needle gauge": ["14G", "15G", "16G"],
    "Circuit anticoagulation": ["Enoxaparin", "Tinzaparin", "None"],
    "Fundal tone": ["Firm", "Boggy"],
    "Consent confirmed": ["Yes", "No"],
    "Interventions": {"Needle repositioned", "UF paused", "Oxygen applied", "Doctor informed"},
    "Dialyser model": None,
    "Reason for early termination": None,
    "PIV site": None,
    "Support person": None,
    "Drug given": None,
}


@pytest.fixture(scope="module")
def engine(flowsheet):
    return Engine.from_schema(flowsheet(ROWS))


def charted(engine, text):
    return {(item.id, item.value) for item in engine.extract(text).observations}


@pytest.mark.parametrize(
    ("text", "row", "value"),
    [
        ("Dialysate temp 36.", "Dialysate temp", 36),
        ("Temp 36.9.", "Temp", 36.9),
        ("Her dry weight is 58.5.", "Target (dry) weight", 58.5),
        ("She weighs 74.6 before dialysis.", "Pre-dialysis weight", 74.6),
        ("Post wt 70.3.", "Post-dialysis weight", 70.3),
        ("The ultrafiltration goal is 2400 ml.", "UF goal", 2400),
        ("UFR 600.", "UF rate", 600),
        ("Blood flow 350.", "Blood flow rate (Qb)", 350),
        ("AP minus 180.", "Arterial pressure (pre-pump)", -180),
        ("Hemoglobin 10.1.", "Hgb", 10.1),
        ("Hemoglobin 10.1, sorry, 11.1.", "Hgb", 11.1),
        ("This is her third cycle.", "Cycle #", 3),
        ("Tiredness is 6 out of 10.", "Tiredness (0-10)", 6),
        ("On haemodiafiltration.", "Treatment modality", "HDF"),
        ("he's on h d f today", "Treatment modality", "HDF"),
        ("AVF in use.", "Access type", "AV fistula"),
        ("Thrill weak.", "Thrill", "Weak"),
        ("Thrill is palpable.", "Thrill", "Present"),
        ("No thrill.", "Thrill", "Absent"),
        ("Fifteen gauge needles.", "Needle gauge", "15G"),
        ("fifteen gauge sorry fourteen gauge needles", "Needle gauge", "14G"),
        ("Clexane into the circuit.", "Circuit anticoagulation", "Enoxaparin"),
        ("Circuit anticoag nil.", "Circuit anticoagulation", "None"),
        ("The fundus is firm.", "Fundal tone", "Firm"),
        ("Consent verified.", "Consent confirmed", "Yes"),
        ("Consent confirmed: no.", "Consent confirmed", "No"),
        ("I stopped the UF.", "Interventions", "UF paused"),
        ("Registrar aware.", "Interventions", "Doctor informed"),
        ("Dialyser model is FX80.", "Dialyser model", "FX80"),
        ("Terminated early due to clotting.", "Reason for early termination", "clotting"),
        ("The IV is in the left wrist.", "PIV site", "left wrist"),
        ("Her sister is here.", "Support person", "sister"),
        ("She had cisplatin.", "Drug given", "cisplatin"),
    ],
)
def test_a_row_is_heard_by_its_own_words(engine, text, row, value):
    assert charted(engine, text) == {(row, value)}


@pytest.mark.parametrize(
    "text",
    [
        "Oxygen saturation is fine.",
        "We used sharp needles.",
        "Tiredness 40.",
        "UF goal 5 minutes.",
        "Tell the doctor if the thrill is weak.",
        "Her sister lives abroad.",
        "Her father had cisplatin.",
    ],
)
def test_a_part_of_the_words_or_the_wrong_context_charts_nothing(engine, text):
    assert charted(engine, text) == set()


def test_a_reworded_option_is_flagged_and_quoted(engine):
    (item,) = engine.extract("All well. Registrar aware.").observations
    assert "inferred" in item.flags
    assert [span.text for span in item.evidence] == ["Registrar aware"]


def test_a_shared_option_goes_to_the_named_row_among_many(flowsheet):
    names = [f"{a}{b}{c}ex" for a in "bdgkv" for b in ("ro", "lu", "ni") for c in "bfgmptvz"]
    engine = Engine.from_schema(flowsheet({f"{name} status": ["Mild", "Severe"] for name in names}))
    assert charted(engine, "Klupex status is severe.") == {("klupex status", "Severe")}
