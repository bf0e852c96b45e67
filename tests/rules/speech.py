"""Tables of one-line cases: `sentence | what holds | what must not`.

A claim is `finding=value`, or a bare finding for any value but `absent`.
"""

from functools import cache
from pathlib import Path

from chartgate.engine.reader import Reader
from chartgate.filters.rivals import drop_outdated
from chartgate.rules.library import Library
from chartgate.schema.candidate import Basis
from chartgate.schema.reading import schema_from_rows

CASES = Path(__file__).with_name("cases")
SHORT_NAMES = {
    "hr": "heart rate",
    "rr": "respiratory rate",
    "sat": "oxygen saturation",
    "temp": "temperature",
    "sbp": "systolic blood pressure",
    "map": "mean arterial pressure",
    "o2": "oxygen delivery",
    "flow": "oxygen flow rate",
    "pain": "pain score",
    "urine": "urine output",
    "drain": "drain output",
    "scan": "bladder scan volume",
    "lungs": "breath sounds",
    "aid": "mobility aid",
    "ng": "nasogastric tube",
    "rhythm": "cardiac rhythm",
}


@cache
def reader():
    """For a flowsheet with one row for each finding."""
    rows = [
        {"id": name, "name": name, "value_type": "NUMERIC"}
        if finding.units
        else {
            "id": name,
            "name": name,
            "value_type": "MULTI_SELECT" if finding.multiple else "SINGLE_SELECT",
            "value_enum": list(finding.values),
        }
        for name, finding in Library.builtin().findings.items()
        if finding.units or finding.values
    ]
    return Reader(schema_from_rows(rows), Library.builtin())


def heard(text):
    reading = reader().read(text)
    kept = drop_outdated(reading.candidates, reading.scene, [])
    stated = [c for c in kept if c.basis in (Basis.RULE, Basis.IMPLIED)]
    return {(c.finding.name, str(c.meaning)) for c in stated if c.concept.id == c.finding.name}


def holds(claim, findings):
    name, _, value = claim.partition("=")
    name = SHORT_NAMES.get(name, name)
    assert name in Library.builtin().findings
    values = {said for finding, said in findings if finding == name}
    return value in values if value else bool(values - {"absent"})


def faults(line):
    text, wanted, forbidden = (part.strip() for part in f"{line}||".split("|")[:3])
    findings = heard(text)
    missed = [f"missed {c}" for c in wanted.split(", ") if c and not holds(c, findings)]
    return missed + [f"false {c}" for c in forbidden.split(", ") if c and holds(c, findings)]


def lines(path):
    return [line for line in path.read_text("utf-8").splitlines() if line and line[0] != "#"]
