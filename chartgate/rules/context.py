"""The context layer that every source shares: what is denied, doubted, past, planned or unsaid."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chartgate.rules.clauses import UNPUNCTUATED_REACH, Clauses, Thing
from chartgate.rules.cues import Cue
from chartgate.rules.dialogue import enquiry_scopes, question_scopes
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
from chartgate.text.words import word_set

LESSON_TOKENS = 60
_BUCKET = 16
_PEOPLE = frozenset({"woman", "man", "person", "staff", "other", "bed"})
_TIMES = frozenset({"past", "dated", "elsewhere", "earlier"})
_SUPPOSED = {"hedge": Mood.HEDGED, "plan": Mood.PLAN, "unassessed": Mood.QUESTION}
_CLAUSES = {"onset": Mood.ONSET, "history": Mood.PAST, "contrast": Mood.PAST}
_CLAUSES_BEFORE = {"hedge_after": Mood.HEDGED, "plan_after": Mood.PLAN, "replaced_after": Mood.PAST}
_ENDS_CONTRAST = BREAKS | {"he", "she", "it", "we", "i", "now"}
_RETURNS = word_set(
    "patient mr mrs ms anyway okay real actual back he she his her hers mine bed room"
)
_CORRECTIONS = frozenset({"correction", "erasure"})
_SHADOWS = frozenset(
    {*_PEOPLE, *_TIMES, *_SUPPOSED, *_CLAUSES, *_CLAUSES_BEFORE}
    | {"self", "condition", "hearsay", "foreign", "aside", "reference", "idle_after"}
)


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
        for cue in matches.cues:
            for mood, start, end in self._reaches(cue):
                self._add(_Scope(mood, start, end, cue))
            if cue.kind == "unassessed":  # Its verb may open a finding: "not checked his band".
                self._add(
                    _Scope(Mood.NEGATED, cue.start + 1, cue.end, cue._replace(end=cue.start + 1))
                )
        for scope in question_scopes(self.clauses):
            self._add(_Scope(*scope))

    def at(self, start: int, end: int) -> Moods:
        """The moods of these tokens, each with its cue. A cue among them is theirs, not a mood."""
        cues = self._cues_at(start, end)
        return {mood: self.view.words(cue.start, cue.end) for mood, cue in cues.items()}

    def denials(self, start: int, end: int) -> tuple[tuple[int, int], ...]:
        """The tokens of the cue that denies these, if any does."""
        cue = self._cues_at(start, end).get(Mood.NEGATED)
        return (cue[:2],) if cue else ()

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
            yield Mood.ASIDE, *self._aside(cue)
        elif kind == "restart":
            yield Mood.RETRACTED, self._restart, cue.start
            self._restart = cue.start
        elif kind == "erasure":
            yield Mood.RETRACTED, self._erased_from(cue), cue.start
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

    def _aside(self, cue: Cue) -> tuple[int, int]:
        clauses, tokens = self.clauses, self.view.tokens
        floor, limit = clauses.floor(cue.start), clauses.limit(cue.start)
        if cue.kind == "reference":
            is_bracketed = ")" in tokens[cue.end : cue.end + 8]
            is_whole = cue.start - floor <= 1 and BREAKS.isdisjoint(tokens[cue.end : limit - 1])
            end = self._turn(cue, limit) if is_whole else clauses.clause_end(cue.end)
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

    def _turn(self, cue: Cue, limit: int) -> int:
        """Where a general remark turns to the patient."""
        turns = (at for at in range(cue.end, limit) if self.view.tokens[at] in _RETURNS)
        return next(turns, limit)

    def _erased_from(self, cue: Cue) -> int:
        """The last phrase that named something, which "scratch that" takes back."""
        clauses, tokens = self.clauses, self.view.tokens
        floor = max(0, cue.start - 20)
        named = (
            at for at in range(cue.start - 1, floor - 1, -1) if clauses.names_something(at, at + 1)
        )
        last = next(named, None)
        if last is None:
            return cue.start
        start = last
        while start > floor and tokens[start - 1] not in BREAKS and tokens[start - 1] != ",":
            if start in clauses.topic_starts or (start < last and start in clauses.thing_end):
                break
            start -= 1
        return start
