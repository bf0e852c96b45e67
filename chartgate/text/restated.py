"""Slips that the view mends itself, because the repair is no statement of its own."""

import re

from chartgate.text.units import unit_at

MAX_REPAIR_TOKENS = 7
_REPAIR = re.compile(
    r"(?:(?:,|\.|sorry|no|wait|i meant?|correction|rather|make that|oops|whoops|actually|pardon"
    r"|excuse me|my (?:mistake|bad)|what am i saying|(?:scratch|strike) that|that is) )+"
)
_KINDS = (
    {"kg", "[lb_av]"},
    {"Cel", "[degF]"},
    {"mL", "L"},
    {"cm", "[in_i]", "mm"},
)


def restated_unit(text: str, position: int, unit: str) -> tuple[str, int] | None:
    """The unit that replaces the one before `position`, as in "81 pounds, sorry, kilos".

    It comes with the count of tokens up to its end.
    """
    repair = _REPAIR.match(text, position)
    found = unit_at(text, repair.end()) if repair and repair[0] != ". " else None
    if not repair or not found or found[0] == unit:
        return None
    length = repair[0].count(" ") + found[1]
    is_alike = any(unit in kind and found[0] in kind for kind in _KINDS)
    is_word = len(text[repair.end() : repair.end() + 2].strip()) > 1
    return (found[0], length) if is_alike and is_word and length <= MAX_REPAIR_TOKENS else None
