"""The context layer that every source shares: what is denied, doubted, past, planned or unsaid."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chartgate.rules.clauses import Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.dialogue import question_scopes
from chartgate.rules.matcher import Matches
from chartgate.rules.negation import backward_scope, forward_scope
from chartgate.rules.people import other_person_scope, speaker_scope
from chartgate.rules.vocabulary import BREAKS, LINKS
from chartgate.schema.candidate import Mood, Moods
from chartgate.text.view import View

_BUCKET = 16
_PEOPLE = frozenset({"woman", "man", "person", "staff", "other"})
_TIMES = {"past": Mood.PAST, "earlier": Mood.EARLIER}
_CLAUSES = {"hedge": Mood.HEDGED, "plan": Mood.PLAN, "onset": Mood.ONSET, "history": Mood.PAST}
_CLAUSES_BEFORE = {"hedge_after": Mood.HEDGED, "plan_after": Mood.PLAN}
_CORRECTIONS = frozenset({"correction", "erasure"})

_Reach = tuple[Mood, int, int]


class _Scope(NamedTuple):
    mood: Mood
    start: int
    end: int
    cue: Cue


class Context:
    def __init__(
        self, view: View, matches: Matches, more_things: Iterable[tuple[int, int, bool]] = ()
    ) -> None:
        self.view = view
        self._matches = matches
        things = [
            (m.start, m.end, m.rule.negated is not None or m.rule.finding.multiple)
            for m in matches.mentions
        ]
        things += [(anchor.start, anchor.end, False) for anchor in matches.anchors]
        self.clauses = Clauses(view, [*things, *more_things], matches.topics)
        self.corrections = [cue for cue in matches.cues if cue.kind in _CORRECTIONS]
        self._spelled_out = {at for m in matches.mentions for at in range(m.start, m.end)}
        self.negated: set[int] = set()
        self._restart = 0
        self._buckets: dict[int, list[_Scope]] = {}
        for cue in matches.cues:
            for mood, start, end in self._reaches(cue):
                self._add(_Scope(mood, start, end, cue))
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

    def _reaches(self, cue: Cue) -> Iterator[_Reach]:
        clauses, kind = self.clauses, cue.kind
        if kind in ("denial", "negation"):
            yield Mood.NEGATED, cue.end, forward_scope(clauses, cue, takes_lists=kind == "denial")
        elif kind in ("denied_after", "ended_after"):
            if cue.start not in self._spelled_out:
                start = backward_scope(clauses, cue, reach=5 if kind == "ended_after" else 1)
                yield Mood.NEGATED, start, cue.start
        elif kind in _CLAUSES:
            if kind != "history" or self.view.tokens[cue.start - 1] != "years":
                yield _CLAUSES[kind], cue.end, self._phrase_end(cue)
        elif kind in _CLAUSES_BEFORE:
            start = clauses.clause_start(cue.start - (self.view.tokens[cue.start - 1] == ","))
            yield _CLAUSES_BEFORE[kind], start, cue.start
        elif kind in _PEOPLE or kind == "self":
            reach = (speaker_scope if kind == "self" else other_person_scope)(clauses, cue)
            if reach:
                yield Mood.OTHER_PERSON, *reach
        elif kind in _TIMES:
            yield _TIMES[kind], *self._time_reach(cue)
        elif kind == "now":
            yield Mood.NOW, clauses.clause_start(cue.start), clauses.clause_end(cue.end)
        elif kind == "replaced":
            yield Mood.PAST, cue.end, self._first_thing_end(cue.end)
        elif kind == "condition":
            yield Mood.PLAN, *self._condition_reach(cue)
        elif kind == "reference":
            yield Mood.ASIDE, cue.end, min(cue.end + 5, clauses.limit(cue.start))
        elif kind in ("aside", "instruction"):
            start = clauses.floor(cue.start) if kind == "aside" else cue.start
            yield Mood.ASIDE, *self._within_breaks(start, cue)
        elif kind == "restart":
            yield Mood.RETRACTED, self._restart, cue.start
            self._restart = cue.start
        elif kind == "erasure":
            yield Mood.RETRACTED, self._erased_from(cue), cue.start

    def _phrase_end(self, cue: Cue) -> int:
        if cue.kind == "history" and cue.end - cue.start == 1 and self.view.tokens[cue.start] != "pmh":
            return self._first_thing_end(cue.end, reach=2)  # "old scar", "previous stroke"
        return self.clauses.clause_end(cue.end)

    def _first_thing_end(self, start: int, reach: int = 5) -> int:
        clauses = self.clauses
        for at in range(start, min(start + reach, clauses.limit(start - 1))):
            if self.view.tokens[at] in (",", "to", "into", "and"):
                return at
            if end := max(clauses.thing_end.get(at, 0), clauses.number_end.get(at, 0)):
                return end
        return start

    def _time_reach(self, cue: Cue) -> tuple[int, int]:
        """Its own clause, unless that is in the present; a clause that it opens runs on."""
        clauses = self.clauses
        start = clauses.clause_start(cue.start)
        if not clauses.names_something(start, cue.start):
            is_trailing = start < cue.start and self.view.words(cue.end, cue.end + 1) in (",", "and")
            if is_trailing and not LINKS.issuperset(self.view.tokens[start : cue.start][-1:]):
                return cue.start, cue.start
            return start, clauses.narrative_end(cue.end)
        if clauses.is_present_tense(start, cue.start):
            start = cue.start
        return start, clauses.clause_end(cue.end, lists=False) if self._runs_on(cue) else cue.end

    def _runs_on(self, cue: Cue) -> bool:
        following = self.view.words(cue.end, cue.end + 1)
        return following in ("was", "were", "is", "at", "with", "of", "to", "it", "has", "had")

    def _condition_reach(self, cue: Cue) -> tuple[int, int]:
        """The condition and what depends on it, before it or after."""
        clauses = self.clauses
        start, end = clauses.clause_start(cue.start), clauses.clause_end(cue.end)
        if self.view.tokens[cue.start] in ("until", "whether"):
            return cue.end, cue.end if self.view.words(cue.end, cue.end + 1) == "then" else end
        if start == cue.start and self.view.words(end, end + 1) == ",":
            end = clauses.clause_end(end + 1)
        return cue.end if clauses.is_present_tense(start, cue.start) else start, end

    def _within_breaks(self, start: int, cue: Cue) -> tuple[int, int]:
        tokens, limit = self.view.tokens, self.clauses.limit(cue.start)
        first = next((at for at in range(cue.start, start, -1) if tokens[at] in BREAKS), start)
        return first, next((at for at in range(cue.end, limit) if tokens[at] in BREAKS), limit)

    def _erased_from(self, cue: Cue) -> int:
        """ "Scratch that" takes back the last phrase that named something."""
        clauses, tokens = self.clauses, self.view.tokens
        floor = max(0, cue.start - 20)
        named = (at for at in range(cue.start - 1, floor - 1, -1) if clauses.names_something(at, at + 1))
        last = next(named, None)
        if last is None:
            return cue.start
        start = last
        while start > floor and tokens[start - 1] not in BREAKS and tokens[start - 1] != ",":
            if start in clauses.topic_starts or (start < last and start in clauses.thing_end):
                break
            start -= 1
        return start
