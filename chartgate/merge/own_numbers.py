"""Candidates for numeric rows that no rule knows, from a part of their name or from their unit."""

from collections.abc import Iterator
from typing import NamedTuple

from chartgate.merge.own_moods import own_moods
from chartgate.merge.senses import Heard, Senses, stems_in
from chartgate.merge.weights import LIGHT, Weigher, Weights, coverage, share_said
from chartgate.rules.binding import Bindings, admitted_by_name
from chartgate.rules.context import Context
from chartgate.rules.names import row_names, row_units, scale_of, unit_fit
from chartgate.rules.numerals import readable_numbers
from chartgate.rules.statements import number_moods
from chartgate.rules.vocabulary import BREAKS, LINKS
from chartgate.schema.candidate import Basis, Candidate, Mood
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.observation import Flag
from chartgate.text.units import OTHER, canonical_unit
from chartgate.text.view import Number, View
from chartgate.text.words import stem

REACH_BACK, REACH_ON = 10, 5
MAX_SHARING = 6  # A word or a unit that more rows have points at none.
MAX_ROWS = 3
FAR = 8
_UNTELLING = LIGHT | {"up", "down", "out", "off"}
_ORDINALS = {
    word: n
    for n, word in enumerate(
        ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"), 1
    )
}


class _Reading(NamedTuple):
    strength: float
    row: Concept
    start: int
    end: int
    cue: str
    signals: dict[str, float]


class OwnNumbers:
    def __init__(self, schema: Schema, bindings: Bindings, weigher: Weigher) -> None:
        numeric = [row for row in schema if row.value_type is ValueType.NUMERIC]
        rows = [row for row in numeric if not bindings.suffice_for(row)]
        self._weigher, self._bindings = weigher, bindings
        self._names = {row: weigher.names(row) for row in rows}
        self._senses = Senses(name for row in rows for name in row_names(row))
        self._by_word: dict[str, list[Concept]] = {}
        self._by_unit: dict[str | None, list[Concept]] = {}
        self._by_unit_word: dict[str, list[Concept]] = {}
        for row in rows:
            for word in set().union(*self._names[row]):
                self._by_word.setdefault(word, []).append(row)
            for unit in row_units(row):
                self._by_unit.setdefault(unit, []).append(row)
                if not canonical_unit(unit):  # Heard as a word: "15 m", "grade 3".
                    self._by_unit_word.setdefault(stem(unit.lower()), []).append(row)

    def candidates(self, context: Context) -> Iterator[Candidate]:
        view = context.view
        if not self._names:
            return
        heard = self._senses.hear(view)
        anywhere = stems_in(heard)
        readable = {number.at: number for number in readable_numbers(view, set())}
        numbers = sorted([*view.numbers, *_ordinals(view)])
        readings: list[_Reading] = []
        for index, number in enumerate(numbers):
            is_readable = number.at in readable
            if view.words(number.at - 2, number.at) == "out of" or self._is_code(
                view, number, heard
            ):
                continue
            near = _near(view, numbers, index)
            number = readable.get(number.at, number)
            if readings and _corrects(context, numbers[index - 1], number):
                readings = [r._replace(start=number.at, end=number.end) for r in readings]
            else:
                readings = self._readings(view, number, near, heard, anywhere, is_readable)
            moods = number_moods(context, number.at) if readings else {}
            if (
                readings
                and index + 1 < len(numbers)
                and _corrects(context, number, numbers[index + 1])
            ):
                moods[Mood.RETRACTED] = view.words(number.end, numbers[index + 1].at)
            readings.sort(key=lambda reading: (-reading.strength, reading.row.id))
            for reading in readings[:MAX_ROWS]:
                rival = max((r.strength for r in readings[:2] if r is not reading), default=0)
                yield Candidate(
                    reading.row,
                    number.value,
                    reading.start,
                    reading.end,
                    Basis.OWN_WORDS,
                    reading.cue,
                    own_moods(reading.row, moods),
                    unit=None if number.unit == OTHER else number.unit,
                    number_at=number.at,
                    admits=admitted_by_name(reading.row),
                    flags=(Flag.INFERRED,),
                    signals=reading.signals | {"own_margin": reading.strength - rival},
                )

    def _readings(
        self,
        view: View,
        number: Number,
        near: dict[int, float],
        heard: Heard,
        anywhere: set[str],
        is_readable: bool,
    ) -> list[_Reading]:
        said: dict[str, float] = {}
        places: dict[str, int] = {}
        for at in near:
            for word, sureness in heard[at].items():
                if (strength := sureness * max(1 - near[at] / 10, 0.3)) > said.get(word, 0):
                    said[word], places[word] = strength, at
        groups = [self._by_word.get(word, ()) for word in said if word not in _UNTELLING]
        beside = [stem(t) for t in view.tokens[max(0, number.at - 1) : number.at + 2]]
        by_unit_word = [row for word in beside if word for row in self._by_unit_word.get(word, ())]
        groups.append(by_unit_word)
        groups.append(self._by_unit.get(number.unit, ()) if is_readable else ())
        rows = {row for group in groups if len(group) <= MAX_SHARING for row in group}
        if not rows:
            return []
        start, end, _ = view.sentence_at(number.at)
        around = stems_in(heard[max(start, number.at - 25) : min(end, number.end + 12)])
        unit_words = view.words(number.at + 1, number.end + 1)
        readings = []
        for row in rows:
            fit, (low, high) = unit_fit(row, number.unit, unit_words), scale_of(row)
            fit = 1 if row in by_unit_word else fit
            if fit < 0 or not low <= number.value <= high:
                continue
            name = max(self._names[row], key=lambda name: coverage(name, said), default={})
            own = {word: places[word] for word in name if word in said}
            is_part = 0 < len(own) < len(name) and not self._bindings.knows(row)
            if is_part and self._bindings.has_own_row(frozenset(own)):
                continue  # A bare "temp" is not the "Dialysate temp" where "Temp" is a row.
            gap = min((near[at] for at in own.values()), default=FAR)
            is_named = fit > 0 if number.unit == OTHER else gap < 1
            if not (is_readable or is_named or row in by_unit_word):
                continue
            signals = self._signals(name, said, around, anywhere)
            signals |= {"name_gap": gap, "own_unit": fit and fit / len(self._sharing(row))}
            signals["own_foreign"] = _is_foreign(view, number.at - 1, heard, name)
            strength = signals["own_coverage"] + signals["own_unit"] / 3 - gap / 20
            strength += (signals["name_coverage"] + signals["name_heard"]) / 3
            first, last = min([number.at, *own.values()]), max([number.end - 1, *own.values()])
            cue = " ".join(own) or "its unit"
            readings.append(_Reading(strength, row, first, last + 1, cue, signals))
        return readings

    def _is_code(self, view: View, number: Number, heard: Heard) -> bool:
        """The number of "FX80" is no reading, though that of "UF600" is."""
        at = number.at
        is_joined = at > 0 and view.original(at - 1, at + 1)[2].isalnum()
        return is_joined and self._by_word.keys().isdisjoint(heard[at - 1])

    def _sharing(self, row: Concept) -> list[Concept]:
        return self._by_unit[units[0]] if (units := row_units(row)) else [row]

    def _signals(
        self, name: Weights, said: Weights, around: set[str], anywhere: set[str]
    ) -> dict[str, float]:
        return {
            "own_coverage": 0.95 * coverage(name, said),  # A whole name is an anchor's to read.
            "name_coverage": share_said(name, around),
            "name_heard": share_said(name, anywhere),
            "own_rarity": max((self._weigher.rarity(w) for w in name if w in said), default=0),
        }


def _corrects(context: Context, first: Number, second: Number) -> bool:
    """As in "40 mils, no, make that 45"."""
    if second.at - first.end > REACH_BACK:
        return False
    cues = context.clauses.cues(first.end, second.at, "correction", "erasure")
    rest = context.view.tokens[cues[-1].end : second.at] if cues else []
    return bool(cues) and cues[0].start - first.end <= 3 and all(map(_is_link, rest))


def _ordinals(view: View) -> list[Number]:
    """As in "third cycle" and "first attempt"."""
    return [
        Number(at, at + 1, _ORDINALS[t], None) for at, t in enumerate(view.tokens) if t in _ORDINALS
    ]


def _near(view: View, numbers: list[Number], index: int) -> dict[int, float]:
    """The tokens that may name this number, each with the words and commas that part them."""
    number, tokens = numbers[index], view.tokens
    start, end, _ = view.sentence_at(number.at)
    floor = max(start, number.at - REACH_BACK, numbers[index - 1].end if index else 0)
    limit = min(end, number.end + REACH_ON)
    if index + 1 < len(numbers) and (following := numbers[index + 1].at) < end:
        is_parted = not {",", "and", *BREAKS}.isdisjoint(tokens[number.end : following])
        limit = min(limit, following if is_parted else max(following - 3, number.end))
    near = dict.fromkeys(range(number.at + 1, number.end), 0.0)
    for places, gap in (
        (range(number.at - 1, floor - 1, -1), 0.0),
        (range(number.end, limit), 0.5),
    ):
        for at in places:
            token = tokens[at]
            if token in BREAKS or (at > number.at and token in (",", "and")):
                break
            near[at] = gap
            gap += 2 if token in (",", "and") else 0.25 if _is_link(token) else 1
    return near


def _is_link(token: str) -> bool:
    return token in LINKS or token == "minus" or not stem(token)


def _is_foreign(view: View, at: int, heard: Heard, name: Weights) -> bool:
    """Whether the last word before a number is another thing's name."""
    while at >= 0 and view.tokens[at] not in (",", *BREAKS) and _is_link(view.tokens[at]):
        at -= 1
    return at >= 0 and view.tokens[at].isalpha() and name.keys().isdisjoint(heard[at])
