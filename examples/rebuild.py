"""Rebuilds the shipped scorer and the built-in ward model from the model-labelled examples."""

from pathlib import Path

import numpy as np
import orjson

from chartgate.engine.calibration import GateOptions
from chartgate.engine.config import Config
from chartgate.engine.consulting import consult
from chartgate.engine.engine import Engine
from chartgate.engine.fitting import fit
from chartgate.engine.learning import make_case, training_rows
from chartgate.engine.model import WARD_MODEL, WARD_SCHEMA
from chartgate.formats.labelled import read_labelled
from chartgate.merge.features import GENERIC
from chartgate.merge.forest import grow
from chartgate.merge.lexicon import Lexicon
from chartgate.merge.scorer import GENERIC_SCORER
from chartgate.rules import prefixes
from chartgate.rules.cues import cue_patterns
from chartgate.rules.library import Library
from chartgate.schema.reading import read_schema

EXAMPLES = Path(__file__).parent
WARD = (WARD_SCHEMA, ["ward/medical.jsonl", "ward/surgical.jsonl"])
# Never hospice, which is held out.
TAUGHT = ("dialysis", "postpartum", "infusion", "recovery", "psychiatry", "rehabilitation")
SPECIALTIES = [
    (EXAMPLES / name / "schema.json", [f"{name}/train.jsonl", f"{name}/test.jsonl"])
    for name in TAUGHT
]
TREES = 30


def labelled(path, files):
    schema = read_schema(path)
    return schema, [d for file in files for d in read_labelled(EXAMPLES / file, schema)]


def rebuild_prefixes():
    patterns = [*Library.builtin().patterns(), *(pattern for _, pattern in cue_patterns())]
    prefixes.SHIPPED.write_bytes(orjson.dumps(prefixes.indexes(patterns)))


def lessons(schema, dictations):
    """A flowsheet is read with and without rules, to teach what a row's own words are worth."""
    for disabled in ((), ("rules",)):
        pipeline = Engine.from_schema(schema, config=Config(disabled=disabled)).pipeline
        cases = [make_case(pipeline, d, d.id, consult(pipeline, d, (), None)) for d in dictations]
        yield training_rows(pipeline, cases, Lexicon())


def grow_scorer(blocks):
    rows = np.concatenate([block.rows for block, _ in blocks])
    right = [is_right for _, answers in blocks for is_right in answers]
    return grow(rows, right, np.zeros(len(rows)), list(GENERIC), TREES)


def rebuild_scorer():
    forest = grow_scorer([b for sheet in (WARD, *SPECIALTIES) for b in lessons(*labelled(*sheet))])
    GENERIC_SCORER.write_bytes(orjson.dumps(forest.to_dict(), option=orjson.OPT_APPEND_NEWLINE))


def rebuild_ward():
    schema, training = labelled(*WARD)
    calibration = read_labelled(EXAMPLES / "ward/calibration.jsonl", schema)
    options = GateOptions(trust_model_labels=True)
    engine = fit(training, schema, calibration=calibration, gate=options)
    engine.save(WARD_MODEL)
    for path in (WARD_MODEL, *WARD_MODEL.iterdir()):
        path.chmod(0o755 if path.is_dir() else 0o644)  # It ships with the package.
    print(*engine.gate.describe(), sep="\n")


if __name__ == "__main__":
    rebuild_prefixes()
    rebuild_scorer()
    rebuild_ward()
