"""Reading the entries of a reply, including one that is cut short or malformed."""

import json
import math
import re
from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import Any, NamedTuple

from chartgate.llm.provider import Completion

CUT_SHORT = "the reply was cut short"
REFUSED = "the model refused"
TOO_LONG = "the request does not fit the model's context"
MAX_REPLY_CHARACTERS = 500_000

_STRING = r'"(?:[^"\\]|\\.)*+"'
_FLAT_OBJECT = re.compile(rf'\{{\s*+{_STRING}\s*+:(?:{_STRING}|[^{{}}"])*+\}}')
_SCORED_FIELD = re.compile(r'"(?:id|value)"\s*:\s*(?:"((?:[^"\\]|\\.)*)"|([^,}]+))')
_TRAILING_COMMA = re.compile(r",\s*\}$")


class Entry(NamedTuple):
    fields: dict[str, Any]
    token_confidence: float | None


class Reading(NamedTuple):
    entries: list[Entry]
    problem: str | None  # Why entries may be missing.


def read_reply(completion: Completion, list_name: str, required: set[str]) -> Reading:
    """Every whole entry, whatever prose, fences or damage surround it."""
    if completion.stop == "refused":
        return Reading([], REFUSED)
    text = completion.text[:MAX_REPLY_CHARACTERS]
    text = text[:0] if "<think>" in text and "</think>" not in text else text
    start = text.rfind("</think>") + 1
    probabilities = _TokenProbabilities(completion)
    entries, between = [], []
    for match in _FLAT_OBJECT.finditer(text, start):
        try:
            fields = json.loads(_TRAILING_COMMA.sub("}", match[0]), strict=False)
        except (ValueError, RecursionError):
            continue
        if required <= fields.keys():
            entries.append(Entry(fields, probabilities.of_entry(match)))
            between.append(text[start : match.start()])
            start = match.end()
    if completion.stop != "finished":
        overflow = completion.stop == "overflow" and not entries
        return Reading(entries, TOO_LONG if overflow else CUT_SHORT)
    # With its entries taken out, a whole reply leaves an empty list.
    left = "".join([*between, text[start:]])
    opening = rf'(?:"{list_name}"\s*:|\A\s*(?:```\w*)?)'
    whole = re.search(rf"{opening}\s*\[[\s,]*\]", left)
    return Reading(entries, None if whole else "the reply was malformed")


class _TokenProbabilities:
    def __init__(self, completion: Completion) -> None:
        self._text = completion.text
        self._ends = list(accumulate(length for length, _ in completion.tokens))
        self._logs = [log for _, log in completion.tokens]

    def of_entry(self, entry: re.Match[str]) -> float | None:
        """The geometric mean over the tokens of its id and value.

        The punctuation around them is forced by the grammar, and says nothing of the model.
        """
        if not self._logs:
            return None
        logs: list[float] = []
        for field in _SCORED_FIELD.finditer(self._text, *entry.span()):
            start, end = (
                len(self._text[:offset].encode(errors="replace"))
                for offset in field.span(field.lastindex or 0)
            )
            logs += self._logs[bisect_right(self._ends, start) : bisect_left(self._ends, end) + 1]
        return math.exp(min(0.0, sum(logs) / len(logs))) if logs else None
