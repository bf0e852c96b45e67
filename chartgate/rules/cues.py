"""The words that put a finding in context, from `cues.yaml`."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from chartgate.files import load_yaml
from chartgate.rules.patterns import Pattern

CUES_FILE = Path(__file__).with_name("cues.yaml")


class Cue(NamedTuple):
    start: int
    end: int
    kind: str


@cache
def cue_patterns() -> list[tuple[str, Pattern]]:
    return [
        (kind, Pattern(source, f"cue {kind}"))
        for kind, sources in load_yaml(CUES_FILE).items()
        for source in sources
    ]
