"""The scope of another time: the past, and what is only planned or supposed."""

from collections.abc import Iterator

from chartgate.rules.clauses import Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.vocabulary import BREAKS, LINKS, PRESENT_VERBS
from chartgate.schema.candidate import Mood
from chartgate.text.words import word_set

LOOK_AHEAD = 40
_RUNS_ON = word_set("was were is at with of to it has had")
_PAST_COPULAS = word_set("was were had")
_HABITS = word_set("uses wears needs on using wearing")
_ENDS_IDLE = BREAKS | word_set("he she patient and no")
_USUAL = word_set("usual baseline")
_UNDOUBTED = word_set("given considering due because despite")
_CAUSES = word_set("due contributing contributes tied related secondary")
# Who or what may be coming, as a subject of its own.
_VISITS = word_set(
    "dietitian dietician physio therapist doctor surgeon team chaplain pharmacist family wife "
    "husband son daughter transport bloods labs echo ct mri ultrasound discharge"
)
_LEADS_TO_VISIT = word_set("from by with for per at on before after to and or")

Reach = tuple[Mood, int, int]


def past_scopes(clauses: Clauses, cue: Cue) -> Iterator[Reach]:
    start, end = _own_scope(clauses, cue)
    is_past_tense = clauses.is_past_tense(min(start, clauses.clause_start(cue.start)), end)
    if cue.kind == "dated" and not (is_past_tense and _returns_to_present(clauses, end)):
        return
    is_over = cue.kind in ("past", "dated") or (
        cue.kind == "elsewhere" and is_past_tense and _is_left_behind(clauses, cue, end)
    )
    if cue.kind == "earlier" and _is_set_against_now(clauses, cue, start, end):
        is_over = True
    if is_past_tense:
        end = _story_end(clauses, end)
    yield Mood.PAST if is_over else Mood.EARLIER, start, end


def _is_set_against_now(clauses: Clauses, cue: Cue, start: int, end: int) -> bool:
    """As in "was drowsy an hour ago and now is not", or "was cloudy before the antibiotics"."""
    words = clauses.tokens[start:end]
    ahead = clauses.tokens[end : min(end + 4, clauses.limit(end - 1))]
    is_state = ("was" in words or "were" in words) and not any(word[0].isdigit() for word in words)
    return is_state and ("now" in ahead or clauses.word(cue.start) in ("before", "prior"))


def _own_scope(clauses: Clauses, cue: Cue) -> tuple[int, int]:
    """Its own clause, unless that is in the present; a clause that it opens runs on."""
    start, following = clauses.clause_start(cue.start), clauses.word(cue.end)
    if clauses.word(cue.start) in _USUAL and cue.end in clauses.anchor_starts:
        return cue.end, clauses.clause_end(cue.end, lists=False)
    if not clauses.names_something(start, cue.start):
        is_trailing = start < cue.start and following in (",", "and")
        is_trailing = is_trailing and clauses.word(cue.end + 1) != "when"
        if is_trailing and clauses.word(cue.start - 1) not in LINKS:
            return cue.start, cue.start
        return start, _narrative_end(clauses, cue.end)
    if clauses.is_present_tense(start, cue.start):
        is_habit = cue.kind != "past" and "at" in (clauses.word(cue.start), following)
        start = start if is_habit else cue.start
    return start, clauses.clause_end(cue.end, lists=False) if following in _RUNS_ON else cue.end


def _narrative_end(clauses: Clauses, start: int) -> int:
    """Where the telling of another time, opened before `start`, returns to the present."""
    limit = clauses.limit(start - 1)
    returns = {cue.start for cue in clauses.cues(start, limit, "now", "recent")}
    for at in range(start, limit):
        token = clauses.tokens[at]
        if token in BREAKS and at > start:
            return at
        if at in returns or (token in PRESENT_VERBS and at > start):
            opening = clauses.clause_start(at)
            return at if opening <= start and at in returns else max(opening, start)
        is_new = at > start + 3 and at in clauses.topic_starts and clauses.word(at - 1) != "and"
        if is_new and clauses.is_run_on(at) and clauses.names_something(start, at):
            return at
    return limit


def _story_end(clauses: Clauses, end: int) -> int:
    """With the clauses that go on in the past tense, where the present follows them."""
    tokens = clauses.tokens
    present = clauses.cues(end, end + LOOK_AHEAD, "now", "recent")
    limit = clauses.clause_start(present[0].start) if present else end
    same_sentence = clauses.limit(end - 1)
    if not present and clauses.word(end) == "and":
        limit = clauses.clause_end(end + 2, lists=False) if end + 2 < len(tokens) else end
    start = end
    for at in range(end + 1, limit + 1):
        if at == limit or tokens[at] in BREAKS:
            words = tokens[start:at]
            if clauses.names_something(start, at):
                is_state = at <= same_sentence or not _PAST_COPULAS.isdisjoint(words)
                if not (is_state and clauses.is_past_tense(start, at)):
                    break
                end = at
            start = at
    return end


def _returns_to_present(clauses: Clauses, end: int) -> bool:
    ahead = clauses.tokens[end : end + LOOK_AHEAD]
    is_marked = bool(clauses.cues(end, end + LOOK_AHEAD, "now", "recent"))
    return is_marked or not PRESENT_VERBS.isdisjoint(ahead)


def _is_left_behind(clauses: Clauses, cue: Cue, end: int) -> bool:
    """A case report's findings "on admission" are all that it has, unless it says "now"."""
    if clauses.word(cue.end - 1) == "admission":
        return bool(clauses.cues(end, end + LOOK_AHEAD // 2, "now"))
    return _returns_to_present(clauses, end)


def condition_scope(clauses: Clauses, cue: Cue) -> tuple[int, int]:
    """The condition and what depends on it, before it or after."""
    start, end = clauses.clause_start(cue.start), clauses.clause_end(cue.end)
    if clauses.word(cue.start) in ("until", "whether", "so", "in"):
        return cue.end, cue.end if clauses.word(cue.end) == "then" else end
    while "or" in (clauses.word(end), clauses.word(end - 1), clauses.word(end + 1)):
        further = clauses.clause_end(end + 2) if end + 2 < clauses.limit(cue.start) else end
        if further <= end or clauses.word(end) in BREAKS:
            break
        end = further
    if start == cue.start and clauses.word(end) == ",":
        end = clauses.clause_end(end + 1)
    is_offered = any(at in clauses.care for at in range(start, cue.start))
    is_offered = is_offered and _HABITS.isdisjoint(clauses.tokens[start : cue.start])
    holds_anyway = clauses.is_present_tense(start, cue.start) and not is_offered
    return cue.end if holds_anyway else start, end


def supposed_end(clauses: Clauses, cue: Cue) -> int:
    """A doubt or a plan stops at its grounds: "likely due to his limited mobility"."""
    end = clauses.clause_end(cue.end)
    for at in range(cue.end, end):
        token = clauses.tokens[at]
        if token in _UNDOUBTED or (token in _CAUSES and clauses.word(at + 1) == "to"):
            return at
        if token in ("as", "since") and not PRESENT_VERBS.isdisjoint(
            clauses.tokens[at + 2 : at + 5]
        ):
            return at
    return end


def subject_start(clauses: Clauses, cue: Cue) -> int:
    """The start of what "is ordered" is said of. Unpunctuated, it may follow a finding."""
    start = clauses.clause_start(cue.start - (clauses.word(cue.start - 1) == ","))
    if clauses.is_run_on(cue.start):
        for at in range(cue.start - 1, start - 1, -1):
            if at in clauses.number_end and clauses.number_end[at] < cue.start:
                return clauses.number_end[at]
            if clauses.tokens[at] in _VISITS and clauses.word(at - 1) not in _LEADS_TO_VISIT:
                return at
    return start


def idle_scope(clauses: Clauses, cue: Cue) -> tuple[int, int]:
    """The device that is "on the wall", if no other thing is named in between."""
    for at in range(cue.start - 1, max(clauses.floor(cue.start), cue.start - 8) - 1, -1):
        if at in clauses.care:
            is_used = not _HABITS.isdisjoint(clauses.tokens[max(0, at - 3) : at])
            return (at, at) if is_used else (at, clauses.thing_end[at])
        if clauses.tokens[at] in _ENDS_IDLE:
            break
    return cue.start, cue.start
