"""An engine whose findings the test chooses, so that no rule or refit moves these tests."""

import re
from dataclasses import dataclass, field, replace

from chartgate.conformal.gate import Category, Gate
from chartgate.engine.config import Config
from chartgate.schema.concept import Schema
from chartgate.schema.observation import Flag, Observation, Result, SetAside, Span
from chartgate.schema.reading import schema_from_rows


def _row(id, name, value_type, domain, **more):
    return {"id": id, "name": name, "value_type": value_type, "domain": domain, **more}


ROWS = [
    _row("hr", "Heart rate", "NUMERIC", "vital signs", unit="/min", range=[40, 130]),
    _row("sbp", "Systolic blood pressure", "NUMERIC", "vital signs", unit="mm[Hg]"),
    _row("dbp", "Diastolic blood pressure", "NUMERIC", "vital signs", unit="mm[Hg]"),
    _row("temp", "Temperature", "NUMERIC", "vital signs", unit=["Cel", "[degF]"], range=[35, 39.5]),
    _row("weight", "Weight", "NUMERIC", "vital signs"),
    _row("weight_unit", "Weight unit", "SINGLE_SELECT", "vital signs", value_enum=["kg", "lb"]),
    _row("nausea", "Nausea", "SINGLE_SELECT", "digestive", value_enum=["Yes", "No"]),
    _row("lungs", "Breath sounds", "MULTI_SELECT", "lungs", value_enum=["clear", "crackles"]),
    _row("note", "Wound <i>note</i>", "STRING", "skin"),
]
# Phrase: row, value, unit, confidence and flags.
FINDINGS = {
    "pulse 88": [("hr", 88, "/min", 0.99)],
    "pulse 168": [("hr", 168, "/min", 0.99, Flag.CRITICAL)],
    "bp 120/80": [("sbp", 120, "mm[Hg]", 0.99), ("dbp", 80, "mm[Hg]", 0.99)],
    "temp 37 or 38": [("temp", value, "Cel", 0.6, Flag.CONFLICT) for value in (37, 38)],
    "weight 80 kg": [("weight", 80, "kg", 0.99), ("weight_unit", "kg", None, 0.99)],
    "queasy": [("nausea", "Yes", None, 0.5)],
    "maybe crackles": [("lungs", "crackles", None, 0.7, Flag.HEDGED)],
    "<b>oozing</b>": [("note", "<b>oozing</b>", None, 0.6)],
}
UNPLACED = "ketones 3"


def gate(threshold=0.9, labels_needed=0, reference=()):
    ids = tuple(row["id"] for row in ROWS)
    everything = Category("all observations", ids, 0.05, 1, threshold, labels_needed=labels_needed)
    return Gate(0.05, 0.95, "exact", (everything,), 100, 100, reference)


@dataclass
class ScriptedEngine:
    model_id: str = "first"
    gate: Gate | None = field(default_factory=gate)
    schema: Schema = field(default_factory=lambda: schema_from_rows(ROWS))
    notices: tuple[str, ...] = ()
    config: Config = field(default_factory=Config)

    def domain(self, concept):
        return concept.domain

    def extract_many(self, dictations):
        return map(self.extract, dictations)

    def extract(self, dictation, final=True):
        text = dictation.transcript
        found = []
        for phrase, findings in FINDINGS.items():
            for span in _spans(phrase, text):
                for row, value, unit, confidence, *flags in findings:
                    value = Observation(
                        self.schema[row], value, confidence, unit=unit, evidence=(span,)
                    )
                    passes = (
                        final and not flags and self.gate and self.gate.accepts(row, confidence)
                    )
                    status = "accepted" if passes else "review"
                    found.append(replace(value, status=status, flags=tuple(flags)))
        found.sort(key=lambda value: value.evidence[0].start)
        unplaced = tuple(
            SetAside("ketones", 3, "binding", "the flowsheet has no row for it", (span,))
            for span in _spans(UNPLACED, text)
        )
        return Result(dictation.id, text, tuple(found), unplaced, fields=dictation.fields)


def _spans(phrase, text):
    matches = re.finditer(re.escape(phrase), text, re.IGNORECASE)
    return [Span(*match.span(), match[0]) for match in matches]
