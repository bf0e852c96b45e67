"""Values and remarks as people read them."""

import re

from chartgate.schema.observation import FLAG_REASONS, Flag, Observation, Result

_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def printable(text: str) -> str:
    """One line, with terminal escapes and direction overrides spelled out."""
    return _UNPRINTABLE.sub(_spelled_out, text)


def _spelled_out(match: re.Match[str]) -> str:
    return " " if match[0] in "\t\n\r\u2028\u2029" else ascii(match[0])[1:-1]


def encodable(text: str) -> str:
    """With U+FFFD for each lone surrogate, so that UTF-8 holds it and no offset moves."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def qualifiers(observation: Observation) -> str:
    """The site, the time and any codes."""
    codes = (f"{code.term} [{code.code}]" for code in observation.codes)
    return ", ".join(filter(None, (observation.site, observation.time, *codes)))


def flag_reason(flag: Flag) -> str:
    return f"{flag.value}: {FLAG_REASONS[flag]}"


def reasons(observation: Observation) -> list[str]:
    """Why it is flagged, then each step's account."""
    return list(dict.fromkeys([*map(flag_reason, observation.flags), *observation.reasons]))


def confidence_text(confidence: float) -> str:
    """Rounding never claims certainty."""
    return f"{min(confidence, 0.99):.2f}"


def by_urgency(result: Result) -> list[Observation]:
    """Critical values first, then the rest of the review, each in the flowsheet's order."""
    return sorted(
        result.observations,
        key=lambda item: (Flag.CRITICAL not in item.flags, item.status == "accepted"),
    )


def tally(result: Result) -> str:
    if not result.observations:
        return "no observations"
    return f"{len(result.accepted)} accepted, {len(result.review)} to review"


def remarks(result: Result) -> list[str]:
    """What a reader must know about the dictation as a whole."""
    lines = [f"Without the LLM: {result.degraded}"] if result.degraded else []
    if result.missing:
        lines.append(f"Not documented: {'; '.join(result.missing)}")
    return lines
