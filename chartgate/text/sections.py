"""Keeping only the named sections of a note, with every offset unchanged."""

import re
from collections.abc import Sequence

_USUAL = (
    "subjective|objective|assessment(?: and plan| ?[&/] ?plan)?|plan|impression|situation"
    "|background|recommendations?|chief complaint|history(?: of present illness)?|hpi"
    "|review of systems|ros"
    "|(?:past medical|past surgical|family|social) history|pmh|medications|allergies|labs|results"
    "|(?:physical )?exam(?:ination)?|vitals|vital signs|interventions|education|disposition"
)


def only_sections(text: str, names: Sequence[str]) -> str:
    """Blanks all other text. A heading is a known or named one with a colon, or alone on a line."""
    wanted = {" ".join(name.casefold().split()).rstrip(":") for name in names}
    known = "|".join([*(re.escape(name).replace(r"\ ", r"\s+") for name in sorted(wanted)), _USUAL])
    heading = re.compile(
        rf"(?:^[ \t#*]*|(?<=[.!?] ))(?P<known>{known})[ \t*]*(?::|\r?$)"
        r"|^[ \t#*]*(?P<alone>[a-z][a-z /&]{2,40})[ \t*]*:[ \t*]*\r?$"
        r"|^\#+[ \t]+(?P<marked>[^\n]{1,60}?)[ \t:]*\r?$",
        re.IGNORECASE | re.MULTILINE,
    )
    parts, position, is_wanted = [], 0, False
    for found in (*heading.finditer(text), None):
        end = found.start() if found else len(text)
        parts.append(text[position:end] if is_wanted else "\n" * (end - position))
        if found:
            parts.append("\n" * len(found[0]))
            is_wanted = " ".join(found[found.lastgroup or 0].casefold().split()) in wanted
            position = found.end()
    return "".join(parts)
