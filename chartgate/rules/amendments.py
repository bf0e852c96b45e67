"""Corrections that give only the part that changes: "stage two, no, three", "sorry, it's off"."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from chartgate.rules.context import Context
from chartgate.rules.cues import Cue
from chartgate.rules.mention import Statement
from chartgate.rules.pack import ABSENT, PRESENT
from chartgate.schema.candidate import Mood
from chartgate.text.words import word_set

REACH = 18
_LEAD = r"(?:(?:,|\.|no|yes|oh|sorry|wait|well|actually|i mean|my mistake) )*"
_SUBJECT = (
    r"(?:it|that|they|he|she|there) (?:just |actually |really )?"
    r"(?:is|are|was|does|did|has|have)"
)
_ENDS = r"(?= [.,;]| now| once| twice| actually|$)"
_TURNS = {
    PRESENT: re.compile(
        rf"{_LEAD}(?:{_SUBJECT} (?:not(?: on| in)?|off|out|none)|off"
        rf"|(?:he|she) denies (?:it|that)){_ENDS}"
    ),
    ABSENT: re.compile(rf"{_LEAD}(?:{_SUBJECT}(?: on| in| some| a little)?|on){_ENDS}"),
}
_VARIABLE = re.compile(r"\b(?:left|right)\b|(?<!\d)\d(?!\d)")
_SIDES = word_set("left right")
_LABELS = word_set("x times stage grade")
_AFTER = word_set(". , ; + side arm leg one now and then") | {""}
_SURE = re.compile(
    "sorry|correction|no (, )?wait|wait (, )?no|(well|oh) (, )?no|make that|i misspoke"
)
_LEFT_BEHIND = (Mood.RETRACTED, Mood.HEDGED)


def amend(context: Context, statements: list[Statement]) -> list[Statement]:
    """Each amended statement is taken back, and its new value is added."""
    if not context.corrections:
        return statements
    spoken = sorted(range(len(statements)), key=lambda index: statements[index].mention.end)
    ends = [statements[index].mention.end for index in spoken]
    starts = [s.mention.number_at or s.mention.start for s in statements]
    starts = sorted([*starts, len(context.view.tokens)])
    amended, done = list(statements), set()
    for cue in context.corrections:
        recent = spoken[bisect_left(ends, cue.start - REACH) : bisect_right(ends, cue.start)][::-1]
        limit = min(cue.end + REACH, starts[bisect_left(starts, cue.end)])
        words = context.view.words(cue.start, cue.end)
        for index in recent:
            old = amended[index]
            is_last = old.mention.end >= statements[recent[0]].mention.end - 2
            new = next(_replacements(context, old, cue, limit, is_last), None)
            if new and index not in done:
                done.add(index)
                amended[index] = old._replace(moods={**old.moods, Mood.RETRACTED: words})
                amended.append(new)
            elif _SURE.fullmatch(words) and cue.start - old.mention.end <= 1 and index not in done:
                # Where nothing after it takes the correction, these words do.
                is_alone = limit >= context.clauses.limit(cue.start) > cue.end + 1
                mood = Mood.RETRACTED if is_alone and words != "sorry" else Mood.HEDGED
                amended[index] = old._replace(moods={**old.moods, mood: words})
    return amended


def _replacements(
    context: Context, old: Statement, cue: Cue, limit: int, is_last: bool
) -> Iterator[Statement]:
    finding, value = old.mention.rule.finding, str(old.value)
    if old.mention.number_at is not None:
        return
    is_near = is_last and cue.start - old.mention.end <= 5
    if is_near and finding.presence and value in _TURNS:
        ahead = context.view.words(cue.end, cue.end + 10)
        if turn := _TURNS[value].match(ahead):
            end = cue.end + turn[0].count(" ") + 1
            yield _restated(old, ABSENT if value == PRESENT else PRESENT, end - 1)
    variable = _VARIABLE.search(value)
    for at in range(cue.end, limit) if variable else ():
        word, previous = context.clauses.word(at), context.clauses.word(at - 1)
        is_alike = variable and (word in _SIDES) == (variable[0] in _SIDES)
        is_labelled = previous in _LABELS and _names(context.view.tokens, old, previous)
        is_labelled = is_labelled or (
            word in _SIDES and context.clauses.word(at + 1) in value.split()
        )
        is_meant = is_labelled or (is_near and at - cue.end <= 4)
        if is_alike and is_meant and context.clauses.word(at + 1) in _AFTER:
            new = _VARIABLE.sub(word, value, count=1) if _VARIABLE.fullmatch(word) else value
            if new != value and new in finding.values:
                yield _restated(old, new, at)


def _names(tokens: Sequence[str], old: Statement, label: str) -> bool:
    said = tokens[old.mention.start : old.mention.end]
    return label in said or (label in ("x", "times") and ("x" in said or "times" in said))


def _restated(old: Statement, value: str, at: int) -> Statement:
    support = (old.mention[:2],)
    mention = old.mention._replace(start=at, end=at + 1, value=value, support=support)
    moods = {mood: cue for mood, cue in old.moods.items() if mood not in _LEFT_BEHIND}
    return Statement(mention._replace(negated=value == ABSENT), value, moods)
