"""One JSON row a dictation: in full, or as the shared task takes it."""

import json
import re
from typing import Any

import orjson

from chartgate.formats.layout import Layout, Options
from chartgate.schema.concept import Value, ValueType
from chartgate.schema.observation import Observation, Result

# Legal in JSON, but some readers end a line at them and terminals obey them.
_LINE_BREAKS_AND_CONTROLS = re.compile(rb"\xc2[\x80-\x9f]|\xe2\x80[\xa8\xa9]")
# The official scorer shortens these in the gold, and never in a prediction.
_SCORER_SPELLINGS: dict[Value, Value] = {"Fahrenheit": "F", "Celsius": "C"}


def json_bytes(value: Any) -> bytes:
    """Compact JSON on one line, for any text."""
    try:
        data = orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY)
        if data.isascii() or not _LINE_BREAKS_AND_CONTROLS.search(data):
            return data
    except orjson.JSONEncodeError:  # A lone surrogate, or an integer past 64 bits.
        pass
    return json.dumps(value, separators=(",", ":")).encode()


def submission_row(result: Result) -> dict[str, Any]:
    """One entry a concept: a multi-select's members joined, otherwise the most confident value."""
    by_concept: dict[str, list[Observation]] = {}
    for observation in result.observations:
        by_concept.setdefault(observation.concept.id, []).append(observation)
    return {"id": result.id, "observations": [_entry(rivals) for rivals in by_concept.values()]}


def _entry(observations: list[Observation]) -> dict[str, Any]:
    concept = observations[0].concept
    value: Value | list[Value]
    if concept.value_type is ValueType.MULTI_SELECT:
        value = list(dict.fromkeys(item.value for item in observations))
    else:
        best = max(observations, key=lambda item: item.confidence).value
        value = _SCORER_SPELLINGS.get(best, best)
    kind = concept.value_type.value
    return {"id": concept.id, "name": concept.name, "value_type": kind, "value": value}


def _full(result: Result, options: Options) -> bytes:
    return _member(result, options) + b"\n"


def _member(result: Result, options: Options) -> bytes:
    return json_bytes(result.to_dict(options.explain))


def _submission(result: Result, options: Options) -> bytes:
    return json_bytes(submission_row(result)) + b"\n"


JSONL = Layout(_full)
JSON = Layout(_member, b"[\n", b",\n", b"\n]\n")
SUBMISSION = Layout(_submission)
