"""Recognising a dictation again without keeping its text."""

import hashlib
import re
from functools import cache
from importlib.resources import files

_WORD = re.compile(r"\w+(?:[./]\d+)*")


def words(transcript: str) -> list[str]:
    return _WORD.findall(transcript.casefold())


def fingerprint(transcript: str) -> str:
    """The same for copies that differ only in case, spacing or punctuation."""
    return hashlib.sha256(" ".join(words(transcript)).encode()).hexdigest()[:16]


@cache
def rule_sources() -> frozenset[str]:
    """Fingerprints of the dictations that the built-in rules were written from."""
    lines = files("chartgate").joinpath("data/rule_sources.txt").read_text("ascii").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
