"""The context layer that every source shares: what is denied, doubted, past, planned or unsaid."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chartgate.rules.asides import aside_scope, chatter_scope
from chartgate.rules.clauses import Clauses, Thing
from chartgate.rules.cues import Cue
from chartgate.rules.dialogue import enquiry_scopes, question_scopes
from chartgate.rules.doubts import (
    LOOSE_KINDS,
    doubted_by,
    loosely_denied,
    loosely_reached,
    statement_end,
)
from chartgate.rules.erasures import erased_scopes
from chartgate.rules.matcher import Matches
from chartgate.rules.negation import backward_scope, forward_scope
from chartgate.rules.people import disowned_from, other_person_scope, speaker_scope
from chartgate.rules.times import (
    Reach,
    condition_scope,
    idle_scope,
    past_scopes,
    subject_start,
    supposed_end,
)
from chartgate.rules.vocabulary import BREAKS, SUBJECTS, VERBS
from chartgate.schema.candidate import Mood, Moods
from chartgate.text.view import View

_BUCKET = 16
_PEOPLE = frozenset({"woman", "man", "person", "staff", "other", "bed"})
_TIMES = frozenset({"past", "dated", "elsewhere", "earlier"})
_SUPPOSED = {"hedge": Mood.HEDGED, "plan": Mood.PLAN, "unassessed": Mood.QUESTION}
_CLAUSES = {"onset": Mood.ONSET, "history": Mood.PAST, "contrast": Mood.PAST}
_CLAUSES_BEFORE = {"hedge_after": Mood.HEDGED, "plan_after": Mood.PLAN, "replaced_after": Mood.PAST}
_HEADINGS = {"past_heading": Mood.PAST, "plan_heading": Mood.PLAN}
_ENDS_CONTRAST = BREAKS | {"he", "she", "it", "we", "i", "now"}
_CORRECTIONS = frozenset({"correction", "erasure"})
_SHADOWS = frozenset(
    {*_PEOPLE, *_TIMES, *_SUPPOSED, *_CLAUSES, *_CLAUSES_BEFORE}
    | {"self", "condition", "hearsay", "foreign", "aside", "reference", "idle_after"}
)
_DOUBTS = (_SHADOWS - {"self", "staff", "bed", "foreign", "onset", "idle_after", "hedge"}) | {
    *_CORRECTIONS,
    *("negation", "denied_after", "ended_after", "other_after", "caution", "slip"),
}


class _Scope(NamedTuple):
    mood: Mood
    start: int
    end: int
    cue: Cue


class Context:
    def __init__(self, view: View, matches: Matches, more_things: Iterable[Thing] = ()) -> None:
        self.view = view
        self.clauses = Clauses(view, matches, more_things)
        self.corrections = [cue for cue in matches.cues if cue.kind in _CORRECTIONS]
        self._spelled_out = {at for m in matches.mentions for at in range(m.start, m.end)}
        self.negated: set[int] = set()
        self._restart = 0
        self._buckets: dict[int, list[_Scope]] = {}
        self.doubted: set[int] = set()
        questions = [_Scope(*scope) for scope in question_scopes(self.clauses)]
        overruled = {
            at for q in questions if q.cue.kind == "contradiction" for at in range(q.start, q.end)
        }
        for cue in matches.cues:
            if cue.start in overruled and cue.kind in ("denial", "negation"):
                continue
            is_idle = cue.kind in _DOUBTS and cue.start not in self._spelled_out
            for mood, start, end in self._reaches(cue):
                self._add(_Scope(mood, start, end, cue))
                if mood is Mood.NEGATED and start == cue.end:
                    self.doubted.update(loosely_denied(self.clauses, cue, end))
                is_idle = is_idle and not self.clauses.names_something(start, end)
            if is_idle:
                self.doubted.update(doubted_by(self.clauses, cue))
            if cue.kind in LOOSE_KINDS:
                self.doubted.update(loosely_reached(self.clauses, cue))
            if cue.kind == "unassessed":  # Its verb may open a finding: "not checked his band".
                self._add(
                    _Scope(Mood.NEGATED, cue.start + 1, cue.end, cue._replace(end=cue.start + 1))
                )
        for scope in questions:
            self._add(scope)

    def at(self, start: int, end: int) -> Moods:
        """The moods of these tokens, each with its cue. A cue among them is theirs, not a mood."""
        cues = self._cues_at(start, end)
        return {mood: self.view.words(cue.start, cue.end) for mood, cue in cues.items()}

    def denials(self, start: int, end: int) -> tuple[tuple[int, int], ...]:
        """The tokens of the cue that denies these, if any does."""
        cue = self._cues_at(start, end).get(Mood.NEGATED)
        return (cue[:2],) if cue else ()

    def next_correction(self, start: int) -> list[Cue]:
        """The first correction from this token on, if there is one."""
        index = bisect_left(self.corrections, (start,))
        return self.corrections[index : index + 1]

    def shadow(self, at: int) -> str | None:
        """A cue in this statement that may bear on the token, though its scope stops short."""
        clauses, tokens = self.clauses, self.view.tokens
        for cue in reversed(clauses.cues(clauses.floor(at), at)):
            if cue.kind in ("now", "patient") or not BREAKS.isdisjoint(tokens[cue.end : at]):
                break
            if cue.kind in _SHADOWS and not self._is_closed(cue, at):
                return self.view.words(cue.start, cue.end)
        for cue in clauses.cues(at + 1, min(at + 8, clauses.limit(at))):
            if not (BREAKS | {",", "and"}).isdisjoint(tokens[at : cue.start]):
                break
            if cue.kind in _SHADOWS:
                return self.view.words(cue.start, cue.end)
        return None

    def _is_closed(self, cue: Cue, at: int) -> bool:
        """Whether the cue has had its number, and another clause has begun since."""
        start = self.clauses.clause_start(at)
        return any(place in self.clauses.number_end for place in range(cue.start - 3, start))

    def _cues_at(self, start: int, end: int) -> dict[Mood, Cue]:
        moods = {}
        for mood, first, last, cue in self._buckets.get(start // _BUCKET, ()):
            if first <= start < last and not (cue.start < end and start < cue.end):
                moods[mood] = cue
        for mood, first, last, cue in self._buckets.get((end - 1) // _BUCKET, ()):
            if first < end <= last and cue.start >= end:
                moods[mood] = cue
        return moods

    def _add(self, scope: _Scope) -> None:
        if scope.mood is Mood.NEGATED:
            self.negated.update(range(scope.start, scope.end))
        if scope.start < scope.end:
            for bucket in range(scope.start // _BUCKET, (scope.end - 1) // _BUCKET + 1):
                self._buckets.setdefault(bucket, []).append(scope)

    def _reaches(self, cue: Cue) -> Iterator[Reach]:
        clauses, kind = self.clauses, cue.kind
        if kind in ("denial", "negation"):
            takes_lists = kind == "denial"
            yield Mood.NEGATED, cue.end, forward_scope(clauses, cue, takes_lists=takes_lists)
        elif kind in ("denied_after", "ended_after"):
            if cue.start not in self._spelled_out:
                start = backward_scope(clauses, cue, reach=5 if kind == "ended_after" else 1)
                yield Mood.NEGATED, start, cue.start
        elif kind in _PEOPLE or kind == "self":
            reach = (speaker_scope if kind == "self" else other_person_scope)(clauses, cue)
            if reach:
                yield Mood.OTHER_PERSON, *reach
        elif kind == "other_after":
            yield Mood.OTHER_PERSON, disowned_from(clauses, cue), cue.start
        elif kind == "enquiry":
            yield from enquiry_scopes(clauses, cue)
        elif kind in ("reference", "aside", "lesson", "instruction"):
            yield Mood.ASIDE, *aside_scope(clauses, cue)
        elif kind == "chatter":
            yield Mood.ASIDE, *chatter_scope(clauses, cue)
        elif kind == "restart":
            yield Mood.RETRACTED, self._restart, cue.start
            self._restart = cue.start
        elif kind == "erasure":
            yield from erased_scopes(clauses, cue)
        else:
            yield from self._times(cue)

    def _times(self, cue: Cue) -> Iterator[Reach]:
        clauses, kind = self.clauses, cue.kind
        if kind in _SUPPOSED:
            yield _SUPPOSED[kind], cue.end, supposed_end(clauses, cue)
        elif kind in _CLAUSES:
            yield _CLAUSES[kind], cue.end, self._phrase_end(cue)
        elif kind in _CLAUSES_BEFORE:
            yield _CLAUSES_BEFORE[kind], subject_start(clauses, cue), cue.start
        elif kind in _HEADINGS:
            yield _HEADINGS[kind], cue.end, statement_end(clauses, cue)
        elif kind == "supposing":
            start = subject_start(clauses, cue)
            is_subject = (VERBS | SUBJECTS | {"which"}).isdisjoint(
                self.view.tokens[start : cue.start]
            )
            yield Mood.PLAN, start if is_subject else cue.end, supposed_end(clauses, cue)
        elif kind == "awaited":
            yield Mood.PLAN, cue.end, self._first_thing_end(cue.end, reach=3)
        elif kind in _TIMES:
            yield from past_scopes(clauses, cue)
        elif kind == "now":
            yield Mood.NOW, *self._now(cue)
        elif kind == "replaced":
            yield Mood.PAST, cue.end, self._first_thing_end(cue.end)
        elif kind == "condition":
            yield Mood.PLAN, *condition_scope(clauses, cue)
        elif kind == "idle_after":
            yield Mood.PLAN, *idle_scope(clauses, cue)

    def _now(self, cue: Cue) -> tuple[int, int]:
        """In "was 88 now 95", only what follows."""
        clauses = self.clauses
        start = clauses.clause_start(cue.start)
        end = clauses.clause_end(cue.end + (start == cue.start and clauses.word(cue.end) == ","))
        is_after_past = clauses.is_past_tense(start, cue.start) and clauses.word(cue.start) == "now"
        return cue.start if is_after_past else start, end

    def _phrase_end(self, cue: Cue) -> int:
        clauses = self.clauses
        if cue.kind == "history" and cue.end - cue.start == 1 and clauses.word(cue.start) != "pmh":
            return self._first_thing_end(cue.end, reach=2)  # "old scar", "previous stroke"
        if cue.kind == "contrast":
            stops = (at for at in range(cue.end, cue.end + 6) if clauses.word(at) in _ENDS_CONTRAST)
            return next(stops, cue.end + 6)
        return clauses.clause_end(cue.end)

    def _first_thing_end(self, start: int, reach: int = 5) -> int:
        clauses = self.clauses
        for at in range(start, min(start + reach, clauses.limit(start - 1))):
            if self.view.tokens[at] in (",", "to", "into", "and"):
                return at
            if end := max(clauses.thing_end.get(at, 0), clauses.number_end.get(at, 0)):
                return end
        return start
