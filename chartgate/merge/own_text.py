"""The words that a text row takes: those beside its name, or a thing of its kind."""

import re
from bisect import bisect_left

from chartgate.merge.kinds import Kind, kind_of_row, kind_of_word
from chartgate.rules.context import Context
from chartgate.rules.names import Words, words_of
from chartgate.rules.patterns import Pattern
from chartgate.rules.vocabulary import BREAKS, DETERMINERS, LINKS, SUBJECTS, VERBS
from chartgate.schema.concept import Concept
from chartgate.text.view import View
from chartgate.text.words import stem, word_set

MAX_TEXT_TOKENS = 8
REACH = 14
_CAUSES = ("because of", "due to", "owing to", "secondary to", "reason")
_ENDS = BREAKS | SUBJECTS | VERBS | word_set(", and so which who because ( ) today now then that")
_DANGLING = LINKS | word_set("in on for with by from")
_BEFORE_TERM = _ENDS | _DANGLING | word_set("post after following under underwent postop into")
_ADJECTIVES = ("ble", "ed", "ic", "ous", "ive", "ary", "al")
_SEGMENT = re.compile(r"\b[ctls] ?\d{1,2}\b( bilaterally)?")  # Of the spine.
_NEAR = word_set(
    "here bedside room present visiting visited staying sitting rooming with company drive driving "
    "picking taking collecting attended observed helping holding asleep came brought popped"
)

Tokens = tuple[int, int]


def text_near(context: Context, row: Concept, name: Tokens, site: Pattern | None) -> Tokens | None:
    """The tokens of "FX80" in "dialyser model is FX80". `site` matches a part of the body."""
    view, kind, end = context.view, kind_of_row(row), name[1]
    if kind is not Kind.OTHER and kind is kind_of_word(view.tokens[end - 1]):
        return _of_its_kind(context, kind, end - 1)
    if kind is Kind.PLACE and site and (place := _found_near(view, name, site)):
        return place
    if kind is Kind.SEGMENT and (segment := _found_near(view, name, _SEGMENT)):
        return segment
    own = words_of(row.name)
    if kind is Kind.CAUSE and (start := _cause(view, end)):
        return term_after(context, start - 1, own)
    if kind is Kind.CAUSE and view.words(end, end + 1) in (",", ":"):
        return term_after(context, end)
    labels = own if kind is Kind.OTHER else kind.value
    if labels.isdisjoint(map(stem, view.tokens[name[0] : end + 1])):
        return None
    return term_after(context, end - 1, own) or _subject_of(context, name[0])


def term_after(context: Context, at: int, passed: Words = frozenset()) -> Tokens | None:
    """What follows this token, beyond links and the `passed` stems, up to its clause's end."""
    tokens, limit, start = context.view.tokens, context.view.sentence_at(at).end, at + 1
    while start < limit and (tokens[start] in _DANGLING or stem(tokens[start]) in passed):
        if tokens[start] in ("no", "not") or (tokens[start] == "," and start > at + 1):
            return None
        start += 1
    is_run_on, stop = context.clauses.is_run_on(at), start
    while stop < limit and (tokens[stop] not in _ENDS or _is_a_patient(tokens, start, stop)):
        is_new = is_run_on and stop > start and stop in context.clauses.thing_end
        if is_new and not tokens[stop - 1].endswith(_ADJECTIVES):
            break
        stop += 1
        if stop - start > MAX_TEXT_TOKENS:
            return None
    while stop > start and tokens[stop - 1] in _DANGLING:
        stop -= 1
    return (start, stop) if stop > start else None


def term_before(context: Context, at: int) -> Tokens | None:
    """The subject of this token: "a warm bath" in "she says a warm bath really helps"."""
    tokens, floor, stop = context.view.tokens, context.view.sentence_at(at).start, at
    while stop > floor and tokens[stop - 1] in LINKS - {",", "no", "not"}:
        stop -= 1
    start = stop
    while start > floor and tokens[start - 1] not in _ENDS and tokens[start - 1] != "finds":
        start -= 1
    while start < stop and tokens[start] in _DANGLING:
        start += 1
    return (start, stop) if 0 < stop - start <= MAX_TEXT_TOKENS else None


def term_around(context: Context, last: int) -> Tokens:
    """Takes in the "open" and the "hip" of "had an open hip repair"."""
    tokens, start = context.view.tokens, last
    while start > max(last - 3, context.view.sentence_at(last).start):
        word = tokens[start - 1]
        if not (word.isalpha() and stem(word)) or word in _BEFORE_TERM:
            break
        start -= 1
    return start, last + 1


def _is_a_patient(tokens: list[str], start: int, at: int) -> bool:
    return tokens[at] == "patient" and (at == start or tokens[at - 1] in ("another", "per"))


def _subject_of(context: Context, name: int) -> Tokens | None:
    """As in "payday is his trigger"."""
    word = context.clauses.word
    is_equated = word(name - 2) in ("is", "was") and word(name - 1) in DETERMINERS
    return term_before(context, name) if is_equated else None


def _of_its_kind(context: Context, kind: Kind, at: int) -> Tokens | None:
    if kind is Kind.PERSON:
        return _person(context.view, at)
    if kind is Kind.GOAL:
        is_wish = "to" in context.view.tokens[at + 1 : at + 3]
        return term_after(context, at) if is_wish else None
    return (at, at + 1) if kind is Kind.DRUG else term_around(context, at)


def _person(view: View, at: int) -> Tokens | None:
    """One who is said to be there."""
    start, end, _ = view.sentence_at(at)
    if view.words(at + 1, at + 3) == "in law":
        return at, at + 3
    if not view.original(at, at + 1)[2].isalpha():
        return None  # "His wife's death".
    is_there = not _NEAR.isdisjoint(view.tokens[max(start, at - 3) : min(end, at + 7)])
    return (at, at + 1) if is_there else None


def _found_near(view: View, name: Tokens, thing: Pattern | re.Pattern[str]) -> Tokens | None:
    start, end, _ = view.sentence_at(name[0])
    for first, last in ((name[1], min(end, name[1] + REACH)), (max(start, name[0] - 6), name[0])):
        if first < last and (
            found := thing.search(view.text, view.offsets[first], view.offsets[last] - 1)
        ):
            return bisect_left(view.offsets, found.start()), bisect_left(view.offsets, found.end())
    return None


def _cause(view: View, end: int) -> int:
    """Where a stated cause begins, or else 0."""
    reach = range(end - 1, min(view.sentence_at(end - 1).end, end + REACH))
    ends = [at + 1 for at in reach if view.words(at - 1, at + 1).endswith(_CAUSES)]
    return next(iter(ends or [at + 1 for at in reach if view.tokens[at] == "for"]), 0)
