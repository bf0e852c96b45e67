"""The safety net under the scopes: findings that a cue may bear on, though it can't be shown.

A cue that governs no finding was still said of something, most likely the finding beside it.
"""

import re
from collections.abc import Iterator

from chartgate.rules.clauses import Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.negation import LEADS_TO_DENIED
from chartgate.rules.vocabulary import BREAKS, JOINERS, SUBJECTS
from chartgate.text.words import word_set

REACH = 10
LOOSE_KINDS = frozenset({"plan", "foreign", "ended_after", "unsure", "answers", "habit"})
_ENDS = BREAKS | {",", "and"}
_NEW_STATEMENT = BREAKS | SUBJECTS | {"now", "currently"}
_BACKWARD = frozenset({"negation", "correction", "erasure", "slip"})
_LIMITS = frozenset({"parameters", "criteria", "goals", "targets", "limits", "thresholds"})
_TIMED = word_set(
    "started restarted applied checked rechecked assessed reassessed sugar glucose fingerstick"
)
# A count over part of a minute, another scale, or a last digit that was written as a word.
_UNFINISHED = re.compile(
    r"(?:\w+ )?(?:in|over|for) (?:6|10|15|20|30) sec|(?:out of|/) [45](?![^ ])"
    r"|and a bit|\. \d(?: \.|$)"
    r"|(?<=0 )(?:to|too|for|fore|ate|won|tree) (?:%|degrees|over|on|beats|[.,;]|$)"
)
# An allowance, or the end of a range.
_BOUND = re.compile(
    r"(?:as needed|prn|max(?:imum)?(?= [.,;]|$)"
    r"|at (?:its |the )?(?:worst|best|most|highest|lowest|peak))\b"
)
_EXCEPTION = re.compile(r"(?:, )?(?:except (?:at|when|with|on|after)|before (?:today|now|this))\b")
_LIKEWISE = re.compile(
    r"(?:, )?(?:and )?(?:so (?:is|are|has|have|did)|as (?:is|has)|same (?:for|with))\b"
    r"|, (?:\w+ ){1,2}(?:too|as well)\b"
)


def doubted_by(clauses: Clauses, cue: Cue) -> range:
    """The cue's own clause or, where that names nothing, the one before it."""
    tokens = clauses.tokens
    if tokens[cue.start] == "to":  # A purpose leaves the deed standing: "turned to prevent sores".
        return range(0)
    floor = max(clauses.floor(cue.start), cue.start - REACH)
    limit = min(clauses.limit(cue.start), cue.end + REACH)
    start = _opening(clauses, floor, cue.start)
    end = next((at for at in range(cue.end, limit) if tokens[at] in _ENDS), limit)
    if cue.kind in _BACKWARD:
        end = cue.end
    is_alone = not clauses.names_something(start, end)
    if is_alone and cue.kind in _BACKWARD - {"negation"} and start > 0:
        named = (
            at for at in range(start - 1, max(0, start - REACH) - 1, -1) if at in clauses.named
        )
        start = next(named, start)
    elif cue.kind == "negation" and not SUBJECTS.isdisjoint(tokens[cue.end : cue.end + 1]):
        return range(0)
    return range(start, end)


def loosely_denied(clauses: Clauses, cue: Cue, end: int) -> Iterator[int]:
    """Findings that a denial reaches only by running on, or across words that may turn it."""
    if _EXCEPTION.match(clauses.view.text, clauses.view.offsets[end]):
        yield from range(cue.end, end)
    covered = 0
    for at in range(cue.end, end):
        if at in clauses.thing_end and at >= covered:
            if covered:
                is_loose = JOINERS.isdisjoint(clauses.tokens[covered:at])
            else:
                words = [w for w in clauses.tokens[cue.end : at] if w not in LEADS_TO_DENIED]
                is_loose = cue.kind == "negation" and bool(words)
            if is_loose:
                yield at
        covered = max(covered, clauses.thing_end.get(at, 0))


def loosely_reached(clauses: Clauses, cue: Cue) -> range:
    """What may share a cue from past its scope: a list of limits, or "and so is the cough"."""
    if cue.kind == "answers":
        return range(clauses.floor(cue.start), cue.start)
    if cue.kind == "habit":
        return _habit(clauses, cue)
    if cue.kind == "ended_after":
        goes_on = bool(_LIKEWISE.match(clauses.view.words(cue.end, cue.end + 5)))
    else:
        goes_on = cue.kind == "unsure" or clauses.tokens[cue.end - 1] in _LIMITS
    return range(cue.end, statement_end(clauses, cue) if goes_on else cue.end)


def _habit(clauses: Clauses, cue: Cue) -> range:
    """Both the occasion and what comes of it, in either order."""
    start = _opening(clauses, max(clauses.floor(cue.start), cue.start - REACH), cue.start)
    limit = min(clauses.limit(cue.start), cue.end + REACH + 4)
    ends = BREAKS if start == cue.start else BREAKS | {","}
    return range(
        start, next((i for i in range(cue.end, limit) if clauses.tokens[i] in ends), limit)
    )


def statement_end(clauses: Clauses, cue: Cue) -> int:
    """Past every comma, up to a new subject or the next heading."""
    limit = clauses.limit(cue.start)
    for at in range(cue.end + 1, limit):
        if clauses.tokens[at] in _NEW_STATEMENT:
            return at
        if clauses.tokens[at] == ":":
            return clauses.thing_start.get(at, at - 1)
    return limit


def is_unfinished(clauses: Clauses, at: int) -> bool:
    """Whether the words after a number may make it another number."""
    view = clauses.view
    if clauses.number_end.get(at + 1) == at + 2 and clauses.word(at + 2) not in ("/", "over"):
        first, second = map(float, view.tokens[at : at + 2])
        return first != second and first * 0.8 <= second <= first * 1.25  # "Pulse 88 92."
    return bool(_UNFINISHED.match(view.text, view.offsets[at + 1]))


def is_bound(clauses: Clauses, at: int) -> bool:
    """As in "4 liters as needed" and "pain 8 at its worst"."""
    view = clauses.view
    return bool(_BOUND.match(view.text, view.offsets[clauses.number_end.get(at, at + 1)]))


def may_be_an_hour(clauses: Clauses, at: int) -> bool:
    """As in "pain reassessed at 10" and "oxygen started at 3"."""
    if clauses.word(at - 1) != "at" or clauses.word(at - 2) not in _TIMED:
        return False
    return clauses.number_end.get(at) == at + 1 and float(clauses.tokens[at]) in range(1, 13)


def _opening(clauses: Clauses, floor: int, end: int) -> int:
    return next((at for at in range(end, floor, -1) if clauses.tokens[at - 1] in _ENDS), floor)
