"""Matching a value, as a person or a model spells it, to what a row can hold."""

import math
import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from chartgate.schema.concept import Concept, Value, ValueType

MIN_SIMILARITY = 0.8
MAX_OPTION_CHARACTERS = 500

_WORD = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+|[+%<>≤≥]|(?<!\w)-(?=\d)|(?<=\w)-$")
_NUMBER = re.compile(
    r"\s*(-?(?:\d{1,3}(?:,\d{3})+|\d{1,15})(?:\.\d+)?|-?\.\d+)\s*(?:[^\d\s,.]\D*)?"
)
_SAME = {"celsius": "c", "centigrade": "c", "fahrenheit": "f", "degrees": "", "percent": "%"}
_YES = frozenset({"yes", "present", "true", "positive", "y"})
_NO = frozenset({"no", "absent", "false", "negative", "none", "n", "denies", "denied", "nil"})
_NEGATING_WORDS = frozenset({"no", "not", "non", "without", "none", "absent", "unable", "never"})
_PREFIX = re.compile("hyper|hypo|inter|intra|micro|macro|non|dis|dys|ab|ad|un|in|im|ir|de|re|a|")


def match_value(concept: Concept, raw: object) -> Value | None:
    """The value in the row's own spelling, or None. A near match never changes the meaning."""
    if isinstance(raw, bool):
        raw = "Yes" if raw else "No"
    if not isinstance(raw, str | int | float) or (type(raw) is float and not math.isfinite(raw)):
        return None
    if concept.value_type is ValueType.NUMERIC:
        return _number(raw)
    text = raw if isinstance(raw, str) else str(_number(raw))
    if concept.value_type is ValueType.STRING:
        return text if text.strip() else None
    if text in concept.options:
        return text
    return _option(concept, _words(text)) if len(text) <= MAX_OPTION_CHARACTERS else None


@lru_cache(maxsize=20_000)
def polarity(option: str) -> int:
    """1 for a bare yes, -1 for a bare no, 0 for an option that has words of its own."""
    words = _words(option)
    return (words in _YES) - (words in _NO or words == "not present")


@lru_cache(maxsize=20_000)
def is_denial(option: str) -> bool:
    """Whether the option says that something is not so: "No edema", "nontender"."""
    words = _words(option).split()
    return polarity(option) < 0 or any(w in _NEGATING_WORDS or w[:3] == "non" for w in words)


def _number(raw: str | int | float) -> int | float | None:
    if isinstance(raw, str):
        found = _NUMBER.fullmatch(raw)
        if not found:
            return None
        raw = float(found[1].replace(",", ""))
    if abs(raw) >= 1e15:
        return None
    return int(raw) if raw == int(raw) else raw


def _words(text: str) -> str:
    found = _WORD.findall(text.replace("Â", "").casefold())
    return " ".join(filter(None, (_SAME.get(word, word) for word in found))).replace("non ", "non")


@lru_cache(maxsize=4096)
def _spellings(concept: Concept) -> dict[str, str]:
    """Normalised options and synonyms. One that two options share is left out."""
    owners: dict[str, set[str]] = {}
    for option in concept.options:
        owners.setdefault(_words(option), set()).add(option)
    own = set(owners)
    for option, synonyms in concept.option_synonyms.items():
        for words in set(map(_words, synonyms)) - own:
            owners.setdefault(words, set()).add(option)
    return {words: min(options) for words, options in owners.items() if len(options) == 1 and words}


def _option(concept: Concept, words: str) -> str | None:
    spellings = _spellings(concept)
    if words in spellings:
        return spellings[words]
    if sign := polarity(words):
        matches = {option for option in concept.options if polarity(option) == sign}
    else:
        near = process.extract(
            words, list(spellings), scorer=OSA.normalized_similarity, score_cutoff=MIN_SIMILARITY
        )
        matches = {spellings[spelling] for spelling, _, _ in near if is_typo(words, spelling)}
    return matches.pop() if len(matches) == 1 else None


def is_typo(words: str, spelling: str) -> bool:
    """Word for word the same, but for a slip inside a long word that leaves its prefix alone."""
    ours, theirs = words.split(), spelling.split()
    return len(ours) == len(theirs) and all(map(_same_word, ours, theirs))


def _same_word(one: str, other: str) -> bool:
    if one == other or (len(one) > 2 and len(other) > 2 and one.rstrip("s") == other.rstrip("s")):
        return True
    return (
        min(len(one), len(other)) >= 5
        and one.isalpha()
        and one[:2] == other[:2]
        and _PREFIX.findall(one)[0] == _PREFIX.findall(other)[0]
        and OSA.distance(one, other) == 1
    )
