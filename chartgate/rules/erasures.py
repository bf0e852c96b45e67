"""The scope of "scratch that" and "delete the pulse"."""

from collections.abc import Iterator

from chartgate.rules.clauses import Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.times import Reach
from chartgate.rules.vocabulary import BREAKS
from chartgate.schema.candidate import Mood

LOOK_BACK = 60


def erased_scopes(clauses: Clauses, cue: Cue) -> Iterator[Reach]:
    """What it names, here and where that was last said, or else the last thing said."""
    numbers = range(max(0, cue.start - 4), cue.start)
    if any(clauses.number_end.get(at, 0) > cue.start for at in numbers):
        return  # The view has mended the number's unit.
    if clauses.word(cue.end - 1) == "the" and cue.end in clauses.thing_end:
        yield Mood.RETRACTED, cue.end, clauses.thing_end[cue.end]
        for at in range(cue.start - 1, max(0, cue.start - LOOK_BACK) - 1, -1):
            if clauses.tokens[at] == clauses.tokens[cue.end]:
                yield Mood.RETRACTED, at, min(cue.start, clauses.clause_end(at, lists=False))
                return
    yield Mood.RETRACTED, _erased_from(clauses, cue), cue.start


def _erased_from(clauses: Clauses, cue: Cue) -> int:
    """The last phrase that named something, which "scratch that" takes back."""
    tokens = clauses.tokens
    floor = max(0, cue.start - 20)
    last = clauses.last_named(floor, cue.start)
    if last is None:
        return cue.start
    start = last
    while start > floor and tokens[start - 1] not in BREAKS and tokens[start - 1] != ",":
        if start in clauses.topic_starts or (start < last and start in clauses.thing_end):
            break
        start -= 1
    return start
