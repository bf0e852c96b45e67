"""The words that a text row takes, once its name has been heard."""

from chartgate.rules.context import Context
from chartgate.rules.names import words_of
from chartgate.rules.vocabulary import BREAKS, LINKS, SUBJECTS, VERBS
from chartgate.schema.concept import Concept
from chartgate.text.words import stem, stems, word_set

MAX_TEXT_TOKENS = 8
CAUSE_REACH = 14
_REASONS = frozenset(stems("reason indication cause why"))
_CAUSES = ("because of", "due to", "owing to", "secondary to", "reason")
_ENDS = BREAKS | SUBJECTS | VERBS | word_set(", and so which who because ( ) today now then")
_DANGLING = LINKS | word_set("in on for with by from")


def text_after(context: Context, row: Concept, end: int) -> tuple[int, int] | None:
    """The tokens of "FX80" in "dialyser model is FX80", or of a cause for a row of reasons."""
    view = context.view
    tokens, limit, name = view.tokens, view.sentence_at(end - 1).end, words_of(row.name)
    start = end
    if name & _REASONS:
        reach = range(end - 1, min(limit, end + CAUSE_REACH))
        ends = [at + 1 for at in reach if view.words(at - 1, at + 1).endswith(_CAUSES)]
        ends += [at + 1 for at in reach if tokens[at] == "for"]
        if not ends and _REASONS.isdisjoint(map(stem, tokens[max(0, end - 4) : end])):
            return None
        start = ends[0] if ends else end
    while start < limit and (tokens[start] in LINKS or stem(tokens[start]) in name):
        if tokens[start] in ("no", "not") or (tokens[start] == "," and start > end):
            return None
        start += 1
    is_run_on, stop = context.clauses.is_run_on(end - 1), start
    while stop < limit and (
        tokens[stop] not in _ENDS or tokens[stop] == "patient" == tokens[start]
    ):
        if is_run_on and stop > start and stop in context.clauses.thing_end:
            break
        stop += 1
        if stop - start > MAX_TEXT_TOKENS:
            return None
    while stop > start and tokens[stop - 1] in _DANGLING:
        stop -= 1
    return (start, stop) if stop > start else None
