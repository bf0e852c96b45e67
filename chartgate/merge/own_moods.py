"""Which moods count against words of a row that no rule reads."""

from chartgate.rules.names import words_of
from chartgate.schema.candidate import Mood, Moods
from chartgate.schema.concept import Concept
from chartgate.text.words import stems

_CARE = frozenset(stems("intervention action care given done provided teaching education"))
_LESSONS = frozenset(stems("teaching education ed taught"))


def own_moods(row: Concept, moods: Moods) -> dict[Mood, str]:
    return {mood: cue for mood, cue in moods.items() if not _is_expected(mood, cue, row)}


def _is_expected(mood: Mood, cue: str, row: Concept) -> bool:
    """ "PRN" is no plan in a row "PRN given", and care is what "I have" done."""
    name, said = words_of(row.name), words_of(cue)
    if mood is Mood.OTHER_PERSON and cue.startswith("i "):
        return not name.isdisjoint(_CARE)
    return mood is Mood.PLAN and (said <= name or bool(said & _LESSONS and name & _LESSONS))
