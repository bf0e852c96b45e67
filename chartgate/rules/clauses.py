"""How far a cue reaches, judged by the small words and the findings around it."""

from bisect import bisect_left
from collections.abc import Iterable

from chartgate.rules.cues import Cue
from chartgate.rules.matcher import Matches
from chartgate.rules.vocabulary import (
    AFFIRMING,
    BREAKS,
    JOINERS,
    LINKS,
    PAST_VERBS,
    PRESENT_VERBS,
    SUBJECTS,
    VERBS,
)
from chartgate.text.view import View
from chartgate.text.words import word_set

MAX_REACH = 40
UNPUNCTUATED_REACH = 10
_TIES = word_set("for with if when than on in")
_NEW_CLAUSE = word_set("so which because currently now today")
_OPENS_CLAUSE = BREAKS | _NEW_CLAUSE | {",", "versus"}


Thing = tuple[int, int, bool]  # A span that names something, and whether it is a symptom.


def is_past_verb(word: str) -> bool:
    return word in PAST_VERBS or word in ("put", "emptied", "read")


class Clauses:
    def __init__(self, view: View, matches: Matches, more_things: Iterable[Thing]) -> None:
        self.view, self.tokens, self._cues = view, view.tokens, matches.cues
        self.thing_end: dict[int, int] = {}
        self.thing_start: dict[int, int] = {}
        self.symptoms: set[int] = set()
        things = [
            (m.start, m.end, m.rule.negated is not None or m.rule.finding.multiple)
            for m in matches.mentions
        ]
        things += [(anchor.start, anchor.end, False) for anchor in matches.anchors]
        for start, end, is_symptom in (*things, *more_things):
            self.thing_end[start] = max(end, self.thing_end.get(start, 0))
            self.thing_start[end] = min(start, self.thing_start.get(end, start))
            if is_symptom:
                self.symptoms.add(start)
        self.care = {m.start for m in matches.mentions if m.rule.finding.care}
        self.anchor_starts = {anchor.start for anchor in matches.anchors}
        self.topic_starts = {topic.start for topic in matches.topics.all}
        self.number_end = {number.at: number.end for number in view.numbers}
        self.named = self.thing_end.keys() | self.number_end.keys()

    def cues(self, start: int, end: int, *kinds: str) -> list[Cue]:
        """The cues that begin among these tokens, of these kinds or of any."""
        found = self._cues[bisect_left(self._cues, (start,)) : bisect_left(self._cues, (end,))]
        return [cue for cue in found if cue.kind in kinds] if kinds else found

    def word(self, at: int) -> str:
        return self.tokens[at] if 0 <= at < len(self.tokens) else ""

    def is_run_on(self, position: int) -> bool:
        """Whether the sentence has no marks to show where its statements end."""
        start, end, _ = self.view.sentence_at(position)
        return end - start > MAX_REACH or self.tokens[end - 1] not in ".?"

    def is_unpunctuated(self, position: int) -> bool:
        """Whether many statements run together here, without even a comma."""
        start, end, _ = self.view.sentence_at(position)
        return (
            end - start > 25 and "," not in self.tokens[self.floor(position) : self.limit(position)]
        )

    def limit(self, position: int) -> int:
        return min(self.view.sentence_at(position).end, position + MAX_REACH)

    def floor(self, position: int) -> int:
        return max(self.view.sentence_at(position).start, position - MAX_REACH)

    def clause_end(self, start: int, *, lists: bool = True) -> int:
        """The end of the clause that runs on from `start`, with any list that it holds."""
        tokens, limit = self.tokens, self.limit(start - 1)
        covered = 0  # The end of the last thing or number passed.
        is_run_on = self.is_run_on(start - 1)
        subject = start  # Where a new statement would have begun.
        for at in range(start, limit):
            token = tokens[at]
            if at < covered:
                continue
            if token in BREAKS or (token in _NEW_CLAUSE and at > start):
                return at
            if token == "," and at > start and not (lists and self._is_list_item(at + 1, limit)):
                return at
            if token == "and" and at + 1 < limit and tokens[at + 1] in SUBJECTS | VERBS:
                return at
            if covered and (token in SUBJECTS or (token in PRESENT_VERBS and subject > start)):
                return at if token in SUBJECTS else subject
            if token in ("no", "denies") and is_run_on and at - 1 in self.number_end:
                return at
            if at > start + 2 and at in self.anchor_starts and self._is_reading_apart(at):
                return at
            opens = at in self.thing_end or at in self.topic_starts
            if covered and (token in JOINERS or (opens and at == covered)):
                subject = at
                after_number = at - 1 in self.number_end or at - 2 in self.number_end
                is_new = after_number or (is_run_on and at in self.topic_starts)
                if opens and is_new and at not in self.symptoms and at not in self.care:
                    return at
            covered = max(covered, self.thing_end.get(at, 0), self.number_end.get(at, 0))
        return limit

    def clause_start(self, end: int) -> int:
        """The start of the clause that runs up to `end`."""
        tokens, floor = self.tokens, self.floor(end)
        verb = None
        for at in range(end - 1, floor - 1, -1):
            token = tokens[at]
            if token in _OPENS_CLAUSE:
                return at + 1
            if token == "(" and ")" not in tokens[at:end] and self.names_something(at, end):
                return at + 1
            if verb is not None and (token == "and" or token in VERBS or at in self.number_end):
                return at + 1
            if token in SUBJECTS:
                return at
            if token in VERBS and not (at > floor and tokens[at - 1] in VERBS):
                verb = at
            if end - at >= 10 or (verb is not None and verb - at >= 3):
                return at
        return floor

    def is_present_tense(self, start: int, end: int) -> bool:
        words = self.tokens[start:end]
        return not PRESENT_VERBS.isdisjoint(words) and PAST_VERBS.isdisjoint(words)

    def is_past_tense(self, start: int, end: int) -> bool:
        words = self.tokens[start:end]
        return any(map(is_past_verb, words)) and PRESENT_VERBS.isdisjoint(words)

    def last_named(self, start: int, end: int) -> int | None:
        """The last of these tokens that names something."""
        named = (at for at in reversed(range(start, end)) if self.names_something(at, at + 1))
        return next(named, None)

    def names_something(self, start: int, end: int) -> bool:
        return not self.named.isdisjoint(range(start, end))

    def _is_reading_apart(self, at: int) -> bool:
        """In unpunctuated speech, "temp 37" that no small word ties to what precedes it."""
        is_tied = self.word(at - 1) in LINKS | JOINERS | _TIES
        return not is_tied and self.thing_end[at] in self.number_end and self.is_unpunctuated(at)

    def _is_list_item(self, start: int, limit: int) -> bool:
        if start < limit and self.tokens[start] in ("or", "nor", "like", "such", "including"):
            return True
        start += start < limit and self.tokens[start] == "and"
        for at in range(start, min(start + 5, limit)):
            token = self.tokens[at]
            if token in JOINERS or token in BREAKS:
                return at > start and (token in JOINERS or start in self.symptoms)
            is_statement = at in self.topic_starts and at + 1 in self.thing_end
            if token in AFFIRMING or token == "no" or at in self.number_end or is_statement:
                return False
        return start in self.symptoms
