"""Everything that an engine has learned, or needs to know, about one flowsheet."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson

from chartgate.conformal.gate import Gate
from chartgate.engine.config import Config
from chartgate.merge.features import FEATURE_VERSION
from chartgate.merge.kindred import KINDRED_FILE
from chartgate.merge.scorer import Scorer
from chartgate.rules.cues import CUES_FILE
from chartgate.rules.library import Library
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.text.tokens import SPELLINGS_FILE

DATA = Path(__file__).parents[1] / "data"
WARD_SCHEMA = DATA / "ward.yaml"
WARD_MODEL = DATA / "ward"
LOCAL = ""  # The identity of the path with no LLM.


@dataclass(frozen=True)
class Model:
    """`scorers` and `gates` are by the identity of the LLMs that they were fitted with."""

    schema: Schema
    library: Library
    scorers: Mapping[str, Scorer] = field(default_factory=dict)
    gates: Mapping[str, Gate] = field(default_factory=dict)
    pipeline: Mapping[str, Any] = field(default_factory=dict)  # What the gates apply to.
    examples: tuple[Dictation, ...] = ()


def describe_pipeline(
    schema: Schema, library: Library, config: Config, rubric: str
) -> dict[str, Any]:
    """All that shapes a score apart from the scorer. A gate holds only while none of it changes."""
    words = [path.read_text("utf-8") for path in (CUES_FILE, SPELLINGS_FILE, KINDRED_FILE)]
    return {
        "flowsheet": digest(schema.to_list()),
        "rules": digest(library.bare_packs()),
        "context cues": digest(words),
        "feature version": FEATURE_VERSION,
        "settings": config.behaviour(),
        "rubric matcher": rubric,
    }


def digest(content: object) -> str:
    return hashlib.sha256(orjson.dumps(content)).hexdigest()[:16]
