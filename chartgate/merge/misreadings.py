"""Words that look like an option, but are said of something else."""

from chartgate.rules.context import Context
from chartgate.rules.names import words_of
from chartgate.rules.vocabulary import LINKS
from chartgate.schema.concept import Concept
from chartgate.text.view import View
from chartgate.text.words import stem, word_set

_NUMBERED_PLACES = word_set("bed room bay chair cubicle floor")


def is_misread(context: Context, row: Concept, start: int, end: int) -> bool:
    view = context.view
    if view.tokens[start].isdigit():
        return start > 0 and view.tokens[start - 1] in _NUMBERED_PLACES  # "Bed 2" is no stage.
    return _grades_another_score(view, row, start) or _names_a_reading(context, start, end)


def _grades_another_score(view: View, row: Concept, start: int) -> bool:
    """ "Braden 11, high risk" says nothing of a row "Fall risk"."""
    if start < 3 or "risk" not in view.tokens[start : start + 2]:
        return False
    before = view.tokens[max(view.sentence_at(start).start, start - 6) : start]
    is_scored = any(map(str.isdigit, before[-3:]))
    said = map(stem, [*before, *view.tokens[start : start + 5]])
    return is_scored and (words_of(row.name) - {"risk"}).isdisjoint(said)


def _names_a_reading(context: Context, start: int, end: int) -> bool:
    """ "Pulse is 88" is not "Pulse present", nor "saturating at 97" a "Saturated" dressing."""
    clauses = context.clauses
    if end - start > 1 or start not in clauses.anchor_starts:
        return False
    return end + (clauses.word(end) in LINKS) in clauses.number_end


def is_in_anchor(context: Context, start: int, end: int) -> bool:
    """Whether the words are part of a measure's name: "oxygen saturation"."""
    clauses = context.clauses
    firsts = clauses.anchor_starts.intersection(range(start - 2, start + 1))
    return any(clauses.thing_end[first] >= end + (first == start) for first in firsts)
