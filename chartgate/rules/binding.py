"""Which rows of a flowsheet each finding means, and which option each of its values is."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from chartgate.rules.library import Library
from chartgate.rules.names import PLAIN, Words, core, row_names, row_units, words_of
from chartgate.rules.numerals import units_meant
from chartgate.rules.pack import ABSENT, PRESENT, Finding
from chartgate.schema.concept import Concept, Schema, Value, ValueType
from chartgate.schema.options import match_value, polarity
from chartgate.text.units import canonical_unit
from chartgate.text.words import stems

GENERAL_SHARE = 0.8  # Of its rows, that rules know on a general ward's flowsheet.
_LISTS = frozenset(
    stems("symptoms sx complaints signs effects problems complications concerns toxicity reactions")
)
_OTHERS = "other person"
_ADMITTING = {
    "plan": frozenset(stems("goal target plan planned prescribed ordered desired")),
    "past": frozenset(stems("history previous prior last past baseline admission")),
    _OTHERS: frozenset(
        stems(
            "family relative kin carer caregiver visitor person partner parent escort ride "
            "baby infant"
        )
    ),
}


class Route(NamedTuple):
    """From a finding to one row."""

    concept: Concept
    options: Mapping[Value, Value]  # Empty where the row takes the value as it is.
    qualifier: Words = frozenset()  # Words of the row's name that must be said too.


class Bindings:
    def __init__(self, library: Library, schema: Schema) -> None:
        self.routes: dict[Finding, list[Route]] = {}
        self.findings_of: dict[Concept, list[Finding]] = {concept: [] for concept in schema}
        self.qualified: set[Concept] = set()
        self.site = library.pattern("{site}", "the term site") if "site" in library.terms else None
        self._exact: dict[Words, list[Finding]] = {}
        self._by_core: dict[Words, list[Finding]] = {}
        self._by_word: dict[str, list[Words]] = {}
        self._quoting = {r.finding for r in library.rules if "(?P<text>" in r.pattern.source}
        self._portable = [finding for finding in library.findings.values() if finding.portable]
        for finding in library.findings.values():
            for words in dict.fromkeys(map(words_of, finding.rows)):
                self._exact.setdefault(words, []).append(finding)
                self._by_core.setdefault(core(words), []).append(finding)
        for words in self._by_core:
            self._by_word.setdefault(min(words, default=""), []).append(words)
        for concept in schema:
            if concept.unit_of is None:
                for finding, route in self._bind(concept):
                    self.routes.setdefault(finding, []).append(route)
                    self.findings_of[concept].append(finding)
        rows = [concept for concept in schema if concept.unit_of is None]
        self._is_general = sum(map(self.knows, rows)) >= GENERAL_SHARE * len(rows)
        self.explicit = {
            (route.concept, route.options.get(value))
            for finding, routes in self.routes.items()
            for value in finding.explicit
            for route in routes
        }
        self.topics_of: dict[Concept, frozenset[str]] = {}
        for rule in library.rules:
            for route in self.routes.get(rule.finding, ()) if rule.topic else ():
                self.topics_of[route.concept] = rule.topic.union(
                    self.topics_of.get(route.concept, ())
                )

    def unreached(self, concept: Concept) -> tuple[str, ...]:
        """The options that no finding has a value for."""
        routes = [route for finding in self.findings_of[concept] for route in self.routes[finding]]
        reached = {o for r in routes if r.concept is concept for o in r.options.values()}
        return tuple(option for option in concept.options if option not in reached)

    def knows(self, concept: Concept) -> bool:
        """Whether some finding is this very row, and not just a part of its name."""
        return bool(self.findings_of[concept]) and concept not in self.qualified

    def suffice_for(self, concept: Concept) -> bool:
        """On a specialty's flowsheet, even the rows that rules know are worded in its own way."""
        return self._is_general and self.knows(concept)

    def has_own_row(self, words: Words) -> bool:
        """Whether these words are the name of a finding that some row is."""
        findings = self._by_core.get(core(words), ())
        return any(not route.qualifier for f in findings for route in self.routes.get(f, ()))

    def is_named(self, words: Words) -> bool:
        """Whether these words are a name of some finding."""
        return core(words) in self._by_core

    def _bind(self, concept: Concept) -> list[tuple[Finding, Route]]:
        names = [words_of(name) for name in row_names(concept)]
        options = _Options(concept, names)

        def routes(findings: list[Finding]) -> dict[Finding, Route]:
            return {finding: route for finding in findings if (route := options.route(finding))}

        found = routes([finding for words in names for finding in self._exact.get(words, ())])
        found = found or routes([f for words in names for f in self._by_core.get(core(words), ())])
        if not found and names:
            whole = core(names[0])
            parts = [p for word in sorted(whole) for p in self._by_word.get(word, ()) if p < whole]
            for part in sorted(parts, key=len, reverse=True):
                loose = {} if found or part <= PLAIN else routes(self._by_core[part])
                loose = {f: route for f, route in loose.items() if _measures_alike(concept, f)}
                found |= {f: route._replace(qualifier=whole - part) for f, route in loose.items()}
            self.qualified.update([concept] if found else ())
        if concept in self.qualified or not found:
            for finding, route in routes(self._portable).items():
                if len(set(route.options.values())) >= max(2, 0.4 * len(concept.options)):
                    found[finding] = route
        if concept.options and names and not _LISTS.isdisjoint(names[0]):
            found = dict(self._listed_symptoms(concept)) | found
        if concept.value_type is ValueType.STRING:
            found = {f: route for f, route in found.items() if f in self._quoting} or found
        return list(found.items())

    def _listed_symptoms(self, concept: Concept) -> Iterator[tuple[Finding, Route]]:
        for option in concept.options:
            for finding in self._by_core.get(core(words_of(option)), ()):
                if finding.presence:
                    kinds = [value for value in finding.values if value != ABSENT]
                    yield finding, Route(concept, dict.fromkeys(kinds, option))


@lru_cache(maxsize=20_000)
def admitted_by_name(concept: Concept, option: str = "") -> tuple[str, ...]:
    """ "UF goal" admits a plan, "Last bowel movement" the past, and "Family updated" others."""
    named = words_of(concept.name)
    moods = [mood for mood, words in _ADMITTING.items() if words & named]
    return (*moods, _OTHERS) if _ADMITTING[_OTHERS] & words_of(option) else tuple(moods)


class _Options:
    """A row's options by their words. Words that two options share name neither."""

    def __init__(self, concept: Concept, names: list[Words]) -> None:
        self.concept = concept
        self.own = frozenset().union(*names)
        spelled = [
            (words_of(name), option)
            for option in concept.options
            for name in (option, *concept.option_synonyms.get(option, ()))
        ]
        self.exact = {option.casefold(): option for option in concept.options}
        self.whole = _unique(spelled)
        self.short = _unique([(words - self.own, option) for words, option in spelled])

    def route(self, finding: Finding) -> Route | None:
        concept = self.concept
        if finding.units and concept.value_type in (ValueType.NUMERIC, ValueType.STRING):
            units = row_units(concept)
            fits = not units or any(units_meant(finding, unit) for unit in units)
            is_unknown = not any(map(_is_physical, units))
            return Route(concept, {}) if fits or is_unknown else None
        if concept.value_type is ValueType.STRING:
            return Route(concept, {})
        found = self._numbered(finding) if finding.units else self._named(finding)
        return Route(concept, found) if found else None

    def _named(self, finding: Finding) -> dict[Value, Value]:
        found: dict[Value, Value] = {}
        for value, names in finding.values.items():
            if (option := self._first((value, *names), finding)) is not None:
                found[value] = option
        if finding.presence:
            by_sign = {polarity(option): option for option in reversed(self.concept.options)}
            no = found.get(ABSENT) or by_sign.get(-1) or self.short.get(frozenset({"no"}))
            yes = found.get(PRESENT) or by_sign.get(1) or self.whole.get(words_of(finding.name))
            found = {v: yes for v in finding.values if yes and v != ABSENT} | found
            found |= {ABSENT: no} if no else {}
        return found

    def _first(self, names: tuple[str, ...], finding: Finding) -> Value | None:
        if self.concept.value_type is ValueType.NUMERIC:
            return next((int(name) for name in names if name.isdigit()), None)
        subject = self.own | words_of(finding.name)
        for name in names:
            words = words_of(name)
            if (
                option := self.exact.get(name.casefold())
                or self.whole.get(words)
                or self.short.get(words - subject)
            ):
                return option
        return None

    def _numbered(self, finding: Finding) -> dict[Value, Value]:
        numbers = {int(word) for words in self.whole for word in words if word.isdigit()}
        return {
            number: option
            for number in sorted(numbers)
            for form in ("{}", *finding.options)
            if (option := match_value(self.concept, form.replace("{}", str(number)))) is not None
        }


def _unique(spelled: list[tuple[Words, str]]) -> dict[Words, str]:
    uses = Counter(words for words, _ in set(spelled))
    return {words: option for words, option in spelled if words and uses[words] == 1}


def _measures_alike(concept: Concept, finding: Finding) -> bool:
    """A shared word is not enough for a number: "Blood flow rate" is no oxygen flow rate."""
    if concept.value_type is not ValueType.NUMERIC:
        return True
    units = row_units(concept)
    return bool(finding.units) and (not units or any(unit in finding.units for unit in units))


def _is_physical(unit: str) -> bool:
    return canonical_unit(unit) not in (None, "{score}")
