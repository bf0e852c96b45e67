"""Which moods count against words of a row that no rule reads."""

from chartgate.rules.context import Context
from chartgate.rules.names import words_of
from chartgate.schema.candidate import Mood, Moods
from chartgate.schema.concept import Concept
from chartgate.text.words import stems

REACH_BACK, REACH_ON = 9, 3
_CARE = frozenset(stems("intervention action care given done provided teaching education"))
_LESSONS = frozenset(stems("teaching education ed taught"))
_LOOSELY_SCOPED = (Mood.PLAN, Mood.PAST, Mood.OTHER_PERSON)


def own_moods(context: Context, row: Concept, span: tuple[int, int], moods: Moods) -> Moods:
    """In speech without punctuation, a distant cue only casts doubt, and so goes to review."""
    kept: dict[Mood, str] = {}
    for mood, cue in moods.items():
        if _is_expected(mood, cue, row):
            continue
        is_far = mood in _LOOSELY_SCOPED and _is_far(context, cue, *span)
        kept[Mood.HEDGED if is_far else mood] = cue
    return kept


def _is_far(context: Context, cue: str, start: int, end: int) -> bool:
    near = context.view.words(max(0, start - REACH_BACK), end + REACH_ON)
    return context.clauses.is_unpunctuated(start) and f" {cue} " not in f" {near} "


def _is_expected(mood: Mood, cue: str, row: Concept) -> bool:
    """ "PRN" is no plan in a row "PRN given", and care is what "I have" done."""
    name, said = words_of(row.name), words_of(cue)
    if mood is Mood.OTHER_PERSON and cue.startswith("i "):
        return not name.isdisjoint(_CARE)
    return mood is Mood.PLAN and (said <= name or bool(said & _LESSONS and name & _LESSONS))
