import io

import pytest

from chartgate.formats.output import open_sink, renderer
from chartgate.schema.observation import Flag, Observation, Result, SetAside, Span
from chartgate.schema.reading import schema_from_rows

NUMBERS = {
    "hr": "Heart rate",
    "rr": "Resp rate",
    "temp": "Temperature",
    "sat": "Oxygen saturation",
    "spo2": "SpO2",
    "sys": "Systolic BP",
    "dia": "Diastolic BP",
    "bp": "Blood pressure",
    "map": "Mean arterial pressure (MAP)",
    "weight": "Weight",
    "height": "Height",
    "fio2": "FiO2",
    "flow": "Oxygen flow rate",
    "gcs": "GCS total",
    "pain": "Pain score",
    "urine": "Urine output",
    "fetal": "Heart rate (fetal)",
    "3": "Drain output",
}


@pytest.fixture(scope="session")
def flowsheet():
    rows = [{"id": key, "name": name, "value_type": "NUMERIC"} for key, name in NUMBERS.items()]
    for key, name, kind, options in [
        ("unit", "Temperature unit", "SINGLE_SELECT", ["Celsius", "Fahrenheit"]),
        ("nausea", "Nausea", "SINGLE_SELECT", ["Yes", "No"]),
        ("sounds", "Breath sounds", "MULTI_SELECT", ["wheezes", "crackles"]),
        ("wound", "Wound", "STRING", []),
        ("nibp", "NIBP", "STRING", []),
    ]:
        rows.append({"id": key, "name": name, "value_type": kind, "value_enum": options})
    return schema_from_rows(rows)


@pytest.fixture(scope="session")
def observe(flowsheet):
    """An accepted observation whose evidence is `words`, where they stand in `text`."""

    def make(concept_id, value, text="", words=None, confidence=0.9, **fields):
        words = text if words is None else words
        start = text.index(words)
        evidence = (Span(start, start + len(words), words),) if words else ()
        fields = {"status": "accepted", "evidence": evidence} | fields
        return Observation(flowsheet[concept_id], value, confidence, **fields)

    return make


@pytest.fixture(scope="session")
def result(observe):
    text = "Pulse 32, temp 37.2, wheezes and crackles. Heel ulcer. Hiccups. No falls."
    critical = {"status": "review", "flags": (Flag.CRITICAL,), "reasons": ("under the range",)}
    return Result(
        "7",
        text,
        (
            observe("hr", 32, text, "Pulse 32", unit="/min", **critical),
            observe("temp", 37.2, text, "temp 37.2", unit="Cel"),
            observe("sounds", "wheezes", text, "wheezes"),
            observe("sounds", "crackles", text, "wheezes and crackles"),
            observe("wound", "ulcer", text, "Heel ulcer", site="heel"),
        ),
        unplaced=(SetAside("hiccups", "present", "binding", "no row", (Span(55, 62, "Hiccups"),)),),
        removed=(SetAside("Falls", "Yes", "negation", "denied outright"),),
        usage={"requests": 1},
    )


@pytest.fixture(scope="session")
def written():
    def write(format, *results, **options):
        stream = io.BytesIO()
        render = renderer(format, **options)
        with open_sink(format, stream) as sink:
            for result in results:
                sink.write(render(result))
        return stream.getvalue()

    return write
