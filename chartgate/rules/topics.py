"""What a bare word is about: "clear" may be the lungs, the urine or the speech."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from chartgate.rules.vocabulary import BREAKS, JOINERS, LINKS, VERBS
from chartgate.text.view import View
from chartgate.text.words import word_set

MAX_REACH = 24
_LEADS_TO_NOUN = word_set("in on of to from at over around")
_REFERS_BACK = word_set("it they that this these those now today both mine")
_SHORT_SENTENCE = 7


class Topic(NamedTuple):
    start: int
    end: int
    names: frozenset[str]


class Topics:
    def __init__(self, view: View, found: Iterable[tuple[int, int, str]]) -> None:
        self._view = view
        self.all: list[Topic] = []
        for start, end, name in sorted(found, key=lambda hit: (hit[0], -hit[1])):
            last = self.all[-1] if self.all else None
            if last and (start, end) == last[:2]:
                self.all[-1] = Topic(start, end, last.names | {name})
            elif not last or end > last.end:
                self.all.append(Topic(start, end, frozenset((name,))))
        self._starts = [topic.start for topic in self.all]

    def between(self, start: int, end: int) -> list[Topic]:
        return self.all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def of(self, start: int, end: int, claimed: frozenset[str]) -> Topic | None:
        """The topic of these tokens, where some rule takes them under each of `claimed`."""
        view, tokens = self._view, self._view.tokens
        sentence = view.sentence_at(start)
        first, last = bisect_left(self._starts, start), bisect_left(self._starts, end)
        before = self.all[first - 1] if first else None
        for topic in [*self.all[first:last], *([before] if before and before.end > start else [])]:
            if topic.names & claimed:
                return topic
        after = self.all[last] if last < len(self.all) else None
        if after and (after.start >= sentence.end or after.start - end > MAX_REACH // 3):
            after = None
        if before and start - before.end > MAX_REACH:
            before = None
        ahead = tokens[end : after.start] if after else []
        if not before or before.start < sentence.start:
            is_place = "," not in ahead and ahead[-2:] in (["at", "the"], ["around", "the"])
            if after and (
                is_place or _modifies(ahead) or not before or not self._carries(before, start)
            ):
                return after if BREAKS.isdisjoint(ahead) and VERBS.isdisjoint(ahead) else None
            return before if before and self._carries(before, start) else None
        behind = tokens[before.end : start]
        if not after or not _modifies(ahead):
            return before
        fits_before, fits_after = bool(before.names & claimed), bool(after.names & claimed)
        if "," not in behind and LINKS.issuperset(behind) and fits_before:
            return before
        opens_phrase = not (JOINERS.isdisjoint(behind) and "with" not in behind)
        runs_on = not opens_phrase or (ahead and ahead[0] not in _LEADS_TO_NOUN and not fits_after)
        if fits_before and (runs_on or not fits_after) and self._has_own_value(after):
            return before
        return after if fits_after or not ahead else before

    def _carries(self, topic: Topic, start: int) -> bool:
        """Whether the last sentence's topic holds on: "Lungs? Clear." or "It is soft"."""
        view = self._view
        sentence = view.sentence_at(start)
        return view.sentence_of[topic.start] >= view.sentence_of[start] - 1 and (
            start - sentence.start < _SHORT_SENTENCE - 4
            or sentence.end - sentence.start <= _SHORT_SENTENCE
            or not _REFERS_BACK.isdisjoint(view.tokens[max(sentence.start, start - 8) : start])
        )

    def _has_own_value(self, topic: Topic) -> bool:
        """In "belly soft tender lungs clear", "lungs" opens a statement and ends no phrase."""
        following = self._view.tokens[topic.end : topic.end + 1]
        ends_phrase = JOINERS | BREAKS | _LEADS_TO_NOUN | {"noted", "present", "with", "via"}
        return bool(following) and following[0] not in ends_phrase


def _modifies(ahead: list[str]) -> bool:
    """Whether words before this gap describe the noun after it: "dark, cloudy urine"."""
    if not ahead:
        return True
    if ahead[0] in _LEADS_TO_NOUN:
        return len(ahead) <= 4 and JOINERS.isdisjoint(ahead) and VERBS.isdisjoint(ahead)
    return (
        len(ahead) <= 3
        and ahead[-1] not in JOINERS
        and all(w.isalpha() or w == "," for w in ahead)
        and all(w == "," or not (w in LINKS or w in BREAKS or w == "with") for w in ahead)
    )
