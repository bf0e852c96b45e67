"""Readings that go to their measures by order: tables, lists of names, and values said first."""

from collections.abc import Iterator, Sequence

from chartgate.rules.anchors import Anchors, Group
from chartgate.rules.mention import Mention
from chartgate.rules.numerals import is_clock
from chartgate.rules.vocabulary import JOINERS, MARKS
from chartgate.text.view import Number
from chartgate.text.words import word_set

MAX_PAIRS = 8
_BEFORE_VALUES = word_set("; , : = are were of respectively")
_BETWEEN_VALUES = word_set("; , / and")
_EDGES = MARKS | {"", ",", ":"}


def read_series(anchors: Anchors) -> dict[int, Mention | None]:
    """By the token of each number in a series: its reading, or None where it can't be told."""
    found: dict[int, Mention | None] = {}
    numbers = {number.at: number for number in anchors.view.numbers}
    for names in _runs_of_names(anchors):
        for row in _rows(anchors, numbers, names):
            found |= _paired(anchors, names, row)
    for pairs in _values_first(anchors):
        found |= _paired(anchors, *zip(*pairs, strict=True))
    return found


def _paired(
    anchors: Anchors, names: Sequence[Group], row: Sequence[Number]
) -> dict[int, Mention | None]:
    """Two names may stand together by chance. More are a heading, even of a row with gaps."""
    readings = [anchors.take(name, number) for name, number in zip(names, row, strict=False)]
    if len(row) != len(names) or not all(readings):
        return dict.fromkeys(n.at for n in row) if len(names) > 2 and len(row) > 1 else {}
    return {
        number.at: reading._replace(start=number.at, end=number.end, support=(name[0][:2],))
        for name, number, reading in zip(names, row, readings, strict=True)
        if reading
    }


def _runs_of_names(anchors: Anchors) -> Iterator[list[Group]]:
    """Two or more different measures, named one after another."""
    run: list[Group] = []
    for group in anchors.groups:
        is_next = run and JOINERS.issuperset(anchors.tokens[run[-1][0].end : group[0].start])
        if is_next and all(name[0].rule.finding is not group[0].rule.finding for name in run):
            run.append(group)
            continue
        if len(run) > 1:
            yield run
        run = [group]
    if len(run) > 1:
        yield run


def _rows(
    anchors: Anchors, numbers: dict[int, Number], names: Sequence[Group]
) -> Iterator[list[Number]]:
    """The lines of numbers from here on, without their times. A pressure counts as one."""
    word, at = anchors.clauses.word, names[-1][0].end
    has_pressure = any("mm[Hg]" in name[0].rule.finding.units for name in names)
    while word(at) in _BEFORE_VALUES:
        at += 1
    row: list[Number] = []
    while word(at) in _BETWEEN_VALUES or word(at)[:1].isdigit():
        if word(at) == ";" and row:
            yield row
            row = []
        number = numbers.get(at)
        if number and not is_clock(word(at)):
            row.append(number)
        at = number.end if number else at + 1
        if has_pressure and word(at) in ("/", "over") and at + 1 in numbers:
            at = numbers[at + 1].end
    if row:
        yield row[: len(names)] if word(at) not in _EDGES else row


def _values_first(anchors: Anchors) -> Iterator[list[tuple[Group, Number]]]:
    """As in "88 pulse, 18 resps", which opens with a number and closes with a name."""
    word = anchors.clauses.word
    named = {group[0].start: group for group in anchors.groups}
    pairs: list[tuple[Group, Number]] = []
    for number in anchors.view.numbers:
        if number.end not in named:
            continue
        if pairs and anchors.tokens[pairs[-1][0][0].end : number.at] not in ([], [","], ["and"]):
            pairs = []
        if pairs or word(number.at - 1) in _EDGES:
            pairs.append((named[number.end], number))
            if len(pairs) > 1 and word(named[number.end][0].end) in _EDGES - {":"}:
                yield pairs[-MAX_PAIRS:]
