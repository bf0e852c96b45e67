"""Amounts said in two units, such as "5 foot 10"."""

import re

_COMPOUND = re.compile(
    r"(?P<whole>\d{1,2}) (?:"
    r"(?:foot|feet|ft) (?P<inches>1[01]|\d)(?: inch(?:es)?| in(?= [.,;]|$))?"
    r"|(?<!\b[0-3] )(?P<stone>stone)(?: (?P<pounds>1[0-3]|\d)(?: pounds?| lbs?)?)?"
    r"|(?:pounds?|lbs?) (?P<ounces>1[0-5]|\d) (?:ounces?|oz)"
    r")(?![^ ])"
)
LARGER_UNITS = frozenset({"foot", "feet", "ft", "stone", "pound", "pounds", "lb", "lbs"})


def compound_at(text: str, position: int) -> tuple[int, float, str] | None:
    """Its length in tokens, and its value in one unit."""
    if not (found := _COMPOUND.match(text, position)):
        return None
    length, whole = found[0].count(" ") + 1, int(found["whole"])
    if found["inches"]:
        return length, whole * 12 + int(found["inches"]), "[in_i]"
    if found["stone"]:
        return length, whole * 14 + int(found["pounds"] or 0), "[lb_av]"
    return length, round(whole + int(found["ounces"]) / 16, 2), "[lb_av]"
