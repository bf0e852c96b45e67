"""The time and the body site that are said with a finding."""

import re
from bisect import bisect_left

from chartgate.rules.library import Library
from chartgate.rules.vocabulary import BREAKS
from chartgate.text.view import View

_CLOCK = re.compile(
    r"(?<!\S)(?:(?<=at )(?:[01]\d|2[0-3])[0-5]\d(?! (?:ml|cc))|0\d[0-5]\d|noon|midnight"
    r"|\d\d?:[0-5]\d(?: [ap]\.?m)?|\d{1,4} (?:[ap]\.?m|o clock))(?!\S)"
)
_ENDS_PHRASE = BREAKS | {",", "and"}


def clock_time(view: View, start: int, end: int) -> str | None:
    """As spoken, from the phrase that holds these tokens."""
    first, last = _phrase(view, start, end, 4)
    found = _CLOCK.search(view.text, view.offsets[first], view.offsets[last] - 1)
    return _as_spoken(view, *found.span()) if found else None


class Sites:
    def __init__(self, library: Library) -> None:
        self._pattern = library.pattern("{site}", "the term site")

    def near(self, view: View, start: int, end: int) -> str | None:
        first, last = _phrase(view, start, end, 7)
        for lowest, highest in ((start, last), (first, end)):
            found = self._pattern.search(view.text, view.offsets[lowest], view.offsets[highest] - 1)
            if found:
                return _as_spoken(view, *found.span())
        return None


def _phrase(view: View, start: int, end: int, reach: int) -> tuple[int, int]:
    tokens = view.tokens
    first, last = start, end
    while first > max(0, start - reach) and tokens[first - 1] not in _ENDS_PHRASE:
        first -= 1
    while last < min(len(tokens), end + reach) and tokens[last] not in _ENDS_PHRASE:
        last += 1
    return first, last


def _as_spoken(view: View, start: int, end: int) -> str:
    return view.original(bisect_left(view.offsets, start), bisect_left(view.offsets, end))[2]
