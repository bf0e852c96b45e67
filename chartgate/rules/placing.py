"""From statements in clinical language to candidates for a flowsheet's rows."""

import re
from collections.abc import Iterator

from chartgate.rules.binding import Bindings, Route, admitted_by_name
from chartgate.rules.library import Library
from chartgate.rules.mention import Mention
from chartgate.rules.names import scale_of, unit_fit, words_of
from chartgate.rules.numerals import ANY_UNIT
from chartgate.rules.pack import ABSENT, Finding
from chartgate.rules.statements import Statement
from chartgate.rules.vocabulary import NEGATORS
from chartgate.schema.candidate import Basis, Candidate, Mood
from chartgate.schema.concept import Concept, Value, ValueType
from chartgate.schema.observation import Flag
from chartgate.schema.options import is_denial
from chartgate.text.view import View
from chartgate.text.words import stem, stems

QUALIFIER_REACH = 6
_PAIR = re.compile(r"(\d+) (?:/|over|on) (\d+)")
_ONE_SIDED = frozenset(stems("systolic sys sbp"))

_Consequence = tuple[Finding, Value, Basis]


class Placer:
    def __init__(self, library: Library, bindings: Bindings) -> None:
        self._findings, self._routes = library.findings, bindings.routes
        self._bindings = bindings
        self._consequences: dict[tuple[Finding, Value], list[_Consequence]] = {}

    def place(self, view: View, statement: Statement) -> Iterator[Candidate]:
        mention, stated, moods = statement
        rule = mention.rule
        doubts = (Flag.AMBIGUOUS,) if mention.doubtful else ()
        signals = {
            "distance": mention.distance,
            "coverage": rule.coverage,
            "borrowed": mention.borrowed,
            "by_topic": bool(rule.topic),
        }
        for finding, meaning, basis in self._follow(rule.finding, stated, Mood.NEGATED in moods):
            if rule.inferred and not rule.is_anchor:
                basis = Basis.SUGGESTED
            for route in self._routes.get(finding, ()):
                value = route.options.get(meaning) if route.options else meaning
                if value is None or not _can_hold(route.concept, finding, value, mention.unit):
                    continue
                if route.concept.value_type is ValueType.STRING:
                    value = _pressures(view, mention, route.concept) or _as_text(finding, value)
                elif basis is Basis.RULE and not self._bindings.suffice_for(route.concept):
                    value = _option_said(view, mention, route.concept, value)
                is_own = finding is rule.finding
                candidate = Candidate(
                    route.concept,
                    value,
                    mention.start,
                    mention.end,
                    basis,
                    rule.name,
                    moods,
                    finding,
                    meaning,
                    mention.unit if is_own else None,
                    mention.number_at if is_own else None,
                    rule.admits if is_own else (*rule.admits, *finding.admits),
                    (*doubts, Flag.INFERRED) if basis is Basis.SUGGESTED else doubts,
                    signals,
                    mention.support,
                )
                if route.qualifier:
                    yield from self._qualified(view, candidate, route, finding)
                else:
                    yield candidate

    def _follow(self, finding: Finding, value: Value, is_denied: bool) -> list[_Consequence]:
        """The statement with all that follows from it. Nothing follows from what is denied."""
        found = [(finding, value, Basis.RULE)]
        if is_denied or not (finding.implies or finding.suggests):
            return found
        if cached := self._consequences.get((finding, value)):
            return cached
        for source, meaning, basis in found:
            certain = Basis.SUGGESTED if basis is Basis.SUGGESTED else Basis.IMPLIED
            for table, kind in ((source.implies, certain), (source.suggests, Basis.SUGGESTED)):
                for_any = table.get("*", {}) if meaning != ABSENT else {}
                for name, then in {**for_any, **table.get(str(meaning), {})}.items():
                    target = self._findings[name]
                    consequence = (target, then if target.units else str(then))
                    if all(consequence != known[:2] for known in found):
                        found.append((*consequence, kind))
        if value in finding.values:
            self._consequences[finding, value] = found
        return found

    def _qualified(
        self, view: View, candidate: Candidate, route: Route, finding: Finding
    ) -> Iterator[Candidate]:
        """ "Edema" is "Scrotal edema" when that word is said, and perhaps if no other row fits."""
        sentence = view.sentence_at(candidate.start)
        first = max(sentence.start, candidate.start - QUALIFIER_REACH)
        last = min(sentence.end, candidate.end + QUALIFIER_REACH // 2)
        said = len(route.qualifier.intersection(map(stem, view.tokens[first:last])))
        candidate = candidate._replace(
            admits=(*candidate.admits, *admitted_by_name(route.concept)),
            signals={**candidate.signals, "coverage": (said + 1) / (len(route.qualifier) + 2)},
        )
        if said == len(route.qualifier):
            yield candidate
        elif len(self._routes[finding]) == 1:
            yield candidate.flagged(Flag.AMBIGUOUS, "only part of the row's name was said")


def _can_hold(row: Concept, finding: Finding, value: Value, unit: str | None) -> bool:
    """Whether a number is on the row's scale and, where no pack knows its units, in the row's."""
    if isinstance(value, str):
        return True
    low, high = scale_of(row)
    return low <= value <= high and (ANY_UNIT not in finding.units or unit_fit(row, unit) >= 0)


def _option_said(view: View, mention: Mention, row: Concept, value: Value) -> Value:
    """A rule's "flat" takes in "blunted", unless the row has an option for each."""
    said = set(map(stem, view.tokens[mention.start : mention.end]))
    if value not in row.options or is_denial(str(value)) or words_of(str(value)) & said:
        return value
    spelled = [option for option in row.options if words_of(option) <= said - words_of(row.name)]
    is_plain = len(spelled) == 1 and NEGATORS.isdisjoint(said)
    return spelled[0] if is_plain and row.value_type is ValueType.SINGLE_SELECT else value


def _pressures(view: View, mention: Mention, row: Concept) -> str | None:
    """A single text row for blood pressure takes both numbers: "120/80"."""
    at = mention.number_at
    if at is None or "mm[Hg]" not in mention.rule.finding.units or words_of(row.name) & _ONE_SIDED:
        return None
    found = _PAIR.fullmatch(view.words(at, at + 3))
    return f"{found[1]}/{found[2]}" if found else None


def _as_text(finding: Finding, value: Value) -> str:
    """A text row takes Yes or No for a finding that is only there or not."""
    if finding.presence and value in ("present", ABSENT):
        return "No" if value == ABSENT else "Yes"
    return str(value)
