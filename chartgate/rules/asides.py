"""The scope of talk that is about no patient: lessons, small talk and orders to the machine."""

from chartgate.rules.clauses import UNPUNCTUATED_REACH, Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.vocabulary import BREAKS
from chartgate.text.words import word_set

LESSON_TOKENS = 60
_RETURNS = word_set(
    "patient mr mrs ms anyway okay real actual back he she his her hers mine bed room"
)


def aside_scope(clauses: Clauses, cue: Cue) -> tuple[int, int]:
    tokens = clauses.tokens
    floor, limit = clauses.floor(cue.start), clauses.limit(cue.start)
    if cue.kind == "reference":
        is_bracketed = ")" in tokens[cue.end : cue.end + 8]
        is_whole = cue.start - floor <= 1 and BREAKS.isdisjoint(tokens[cue.end : limit - 1])
        end = _turn(clauses, cue, limit) if is_whole else clauses.clause_end(cue.end)
        return cue.end, min(cue.end + 5, limit) if is_bracketed else end
    if cue.kind == "aside" and clauses.is_unpunctuated(cue.start):
        floor, limit = max(floor, cue.start - 3), min(limit, cue.end + UNPUNCTUATED_REACH // 2)
    start = cue.start if cue.kind == "instruction" else floor
    first = next((at for at in range(cue.start, start, -1) if tokens[at] in BREAKS), start)
    end = next((at for at in range(cue.end, limit) if tokens[at] in BREAKS), limit)
    if cue.kind == "lesson":
        limit = min(len(tokens), cue.end + LESSON_TOKENS)
        returns = (at for at in range(end, limit) if tokens[at] in _RETURNS)
        end = next(returns, limit)
    turn = clauses.cues(cue.end, end, "patient")
    return first, turn[0].start if turn else end


def _turn(clauses: Clauses, cue: Cue, limit: int) -> int:
    """Where a general remark turns to the patient."""
    turns = (at for at in range(cue.end, limit) if clauses.tokens[at] in _RETURNS)
    return next(turns, limit)


def chatter_scope(clauses: Clauses, cue: Cue) -> tuple[int, int]:
    """As an aside, but "stuck in traffic, her pulse is 88" returns to the patient."""
    start, end = aside_scope(clauses, cue._replace(kind="aside"))
    is_run_on = clauses.is_run_on(cue.start)
    for at in range(cue.end, end):
        opens = at in clauses.anchor_starts or at in clauses.topic_starts
        is_apart = is_run_on or "," in clauses.tokens[max(cue.end, at - 2) : at]
        if opens and is_apart and clauses.word(at - 1) not in ("my", "the", "a"):
            end = at
            break
    return max(start, cue.start - 3) if is_run_on else start, end
