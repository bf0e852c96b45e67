"""What the rules hear in a dictation, in clinical language and with its context."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chartgate.rules.amendments import amend
from chartgate.rules.context import Context
from chartgate.rules.doubts import is_bound, is_unfinished, may_be_an_hour
from chartgate.rules.library import Library
from chartgate.rules.matcher import Matcher, Matches
from chartgate.rules.mention import Mention, Statement
from chartgate.rules.pack import Rule
from chartgate.rules.quantities import read_quantities
from chartgate.rules.times import LOOK_AHEAD
from chartgate.rules.vocabulary import COMPARISONS
from chartgate.schema.candidate import Mood, Moods
from chartgate.text.view import View
from chartgate.text.words import word_set

__all__ = ["Hearing", "Listener", "Statement", "number_moods"]

_MOVES = word_set(
    "from dropped fell rose climbed came went improved down up broke weaned increased decreased "
    "jumped spiked shot crept bumped turned titrated settled eased slowed recovered drifted "
    "trended trending slid sank tanked rebounded"
)
_OPEN_ENDED = frozenset(
    f"and {word}" for word in ("up", "above", "over", "under", "below", "higher")
)
_TOTALS = (" intake", " output")
_LAST_DAY = re.compile(r"(?:last|past|previous) 24 h\w*")
_EXTREME = re.compile("max|minimum|average|peak|nadir|high|low|worst|topp|bottom")
_PAIRS = word_set("to - or and ,")
_STAYS = word_set("budge budged budging")
_GOES_ON = word_set("in to from with and at for the on of all")  # "Pain 2 and up in the chair."


class Hearing(NamedTuple):
    matches: Matches
    context: Context
    statements: list[Statement]
    readings: dict[int, list[Mention]]  # By the token of their number.


class Listener:
    def __init__(self, library: Library, more_rules: Iterable[Rule] = ()) -> None:
        self._matcher = Matcher(library, more_rules)
        self._said_as: dict[str, list[Rule]] = {}
        anchors = {rule.finding: rule for rule in reversed(library.rules) if rule.is_anchor}
        for finding, rule in anchors.items():
            for unit in finding.said_as:
                self._said_as.setdefault(unit, []).append(rule)

    def hear(self, view: View, more_things: Iterable[tuple[int, int, bool]] = ()) -> Hearing:
        matches = self._matcher.match(view)
        context = Context(view, matches, more_things)
        quantities = read_quantities(view, matches, context, self._said_as)
        statements = amend(context, list(_statements(context, matches.mentions + quantities)))
        readings: dict[int, list[Mention]] = {}
        for mention, _, _ in statements:
            if mention.number_at is not None:
                readings.setdefault(mention.number_at, []).append(mention)
        return Hearing(matches, context, statements, readings)


def _statements(context: Context, mentions: list[Mention]) -> Iterator[Statement]:
    units = {number.at: number.unit for number in context.view.numbers}
    for mention in mentions:
        if (mention.number_at or mention.start) in context.doubted:
            mention = mention._replace(doubtful=True)
        if mention.number_at is not None:
            mention = mention._replace(
                unit=mention.unit or units.get(mention.number_at),
                doubtful=mention.doubtful or _is_unsure(context, mention),
            )
            yield Statement(mention, mention.value, _number_moods(context, mention))
            continue
        moods = dict(context.at(mention.start, mention.end))
        if mention.negated:
            moods[Mood.NEGATED] = "not"
        if Mood.NEGATED in moods and mention.rule.negated is not None:
            del moods[Mood.NEGATED]
            support = (*mention.support, *context.denials(mention.start, mention.end))
            denial = mention._replace(negated=True, support=support)
            yield Statement(denial, mention.rule.negated, moods)
        else:
            yield Statement(mention, mention.value, moods)


def _is_unsure(context: Context, reading: Mention) -> bool:
    """One end of a range or one of a pair, an unfinished number, or "never had a temp of 39"."""
    clauses, at = context.clauses, reading.number_at or 0
    previous = clauses.word(at - 1)
    if previous in _PAIRS and at - 2 in clauses.number_end and reading.borrowed:
        has_moved = not _MOVES.isdisjoint(clauses.tokens[clauses.floor(at) : at])
        return not (has_moved or Mood.NOW in context.at(at, at + 1))
    if clauses.word(at + 1) in ("to", "-") and at + 2 in clauses.number_end:
        return True
    if previous == "of" and reading.start in context.negated:
        return True
    if is_bound(clauses, at) or may_be_an_hour(clauses, at):
        return True
    return reading.rule.is_anchor and is_unfinished(clauses, at)


def number_moods(context: Context, at: int) -> dict[Mood, str]:
    """The moods of a number, with those that only numbers have: thresholds and trends."""
    view, clauses = context.view, context.clauses
    moods = dict(context.at(at, at + 1))
    end = clauses.number_end.get(at, at + 1)
    previous, following = view.words(at - 1, at), view.words(end, end + 1)
    if previous in COMPARISONS and at - 2 not in clauses.number_end:
        moods[Mood.PLAN] = previous
    elif previous == "from" and not _STAYS.isdisjoint(view.tokens[max(0, at - 3) : at]):
        moods.pop(Mood.NEGATED, None)
    elif previous == "from" or (following == "to" and _leads_to_a_number(context, at, end)):
        moods[Mood.PAST] = "from"
    elif view.words(end, end + 2) in _OPEN_ENDED and context.clauses.word(end + 2) not in _GOES_ON:
        moods[Mood.PLAN] = view.words(end, end + 2)
    elif following == "then" or view.words(end, end + 2) == ", then":
        moods[Mood.ONSET] = "then"
    elif following == "s":
        moods |= {Mood.HEDGED: "s", Mood.ONSET: "s"}
    elif previous == "to" and not _MOVES.isdisjoint(view.tokens[max(0, at - 6) : at]):
        moods.setdefault(Mood.NOW, "to")
    return moods


def _leads_to_a_number(context: Context, at: int, end: int) -> bool:
    moves = not _MOVES.isdisjoint(context.view.tokens[context.clauses.floor(at) : at])
    return moves and end + 1 in context.clauses.number_end


def _number_moods(context: Context, mention: Mention) -> Moods:
    """A reading also takes its anchor's moods, unless it is said to be current."""
    assert mention.number_at is not None
    moods = number_moods(context, mention.number_at)
    if Mood.NOW not in moods and mention.distance <= 3:
        of_whole = context.at(mention.start, mention.end)
        moods = {m: cue for m, cue in of_whole.items() if m is not Mood.NEGATED} | moods
    if Mood.ONSET in moods and _EXTREME.search(moods[Mood.ONSET]):
        moods[Mood.EARLIER] = moods[Mood.ONSET]  # A peak is seldom the present value.
    if mention.rule.finding.name.endswith(_TOTALS):
        _date_total(context, mention, moods)
    return moods


def _date_total(context: Context, total: Mention, moods: dict[Mood, str]) -> None:
    """A day's total is charted once the day is over, unless the nurse goes on to today."""
    clauses = context.clauses
    if moods.get(Mood.PAST) == "yesterday":
        if not clauses.cues(total.start - LOOK_AHEAD, total.end + LOOK_AHEAD, "now", "recent"):
            moods[Mood.EARLIER] = moods.pop(Mood.PAST)
    elif found := _LAST_DAY.search(
        context.view.words(clauses.clause_start(total.start), clauses.clause_end(total.end))
    ):
        moods.setdefault(Mood.EARLIER, found[0])
