"""Rule packs joined into one library, and its snapshot in a model folder."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.rules.pack import ABSENT, PRESENT, Finding, Limits, Rule
from chartgate.rules.patterns import Pattern
from chartgate.rules.reading import Pack, builtin_packs, read_pack
from chartgate.schema.concept import Value
from chartgate.text.units import canonical_unit

MAX_EXPANDED_CHARACTERS = 30_000
_TERM = re.compile(r"\{([a-z][a-z_ ]*)\}")


class Library:
    def __init__(self, packs: Sequence[Pack]) -> None:
        self.packs = list(packs)
        self.terms = {name: text for pack in packs for name, text in pack.get("terms", {}).items()}
        self.topics = [
            (name, self.pattern(source, f"{pack['name']}: topic {name}"))
            for pack in packs
            for name, source in pack.get("topics", {}).items()
        ]
        self.findings = _findings(packs)
        self.rules: list[Rule] = []
        self.pack_of: dict[Rule, str] = {}
        numbers: Counter[str] = Counter()
        for pack in packs:
            for name, entry in pack.get("findings", {}).items():
                for fields in entry.get("rules", ()):
                    label = f"{name}: {fields['value']}" if "value" in fields else name
                    numbers[label] += 1
                    rule = self._rule(f"{label} #{numbers[label]}", name, fields, pack["name"])
                    self.rules.append(rule)
                    self.pack_of[rule] = pack["name"]
        self._check_references()

    @staticmethod
    @cache
    def builtin() -> "Library":
        return Library([read_pack(path) for path in builtin_packs()])

    def extended(self, paths: Iterable[str | Path]) -> "Library":
        """With these packs too. One that it already holds is not added twice."""
        new = [pack for pack in map(read_pack, paths) if _bare(pack) not in map(_bare, self.packs)]
        if not new:
            return self
        library = Library([*self.packs, *new])
        for pattern in library.patterns(since=self):
            pattern.compiled  # noqa: B018  A bad pattern fails now, and not in mid-run.
        return library

    def patterns(self, since: "Library | None" = None) -> list[Pattern]:
        rules = self.rules[len(since.rules) if since else 0 :]
        of_rules = [p for rule in rules for p in (rule.pattern, rule.near, rule.unless) if p]
        return [p for _, p in self.topics[len(since.topics) if since else 0 :]] + of_rules

    def bare_packs(self) -> list[Pack]:
        return [_bare(pack) for pack in self.packs]

    def reached_by(self, rule: Rule) -> set[str]:
        """The names of its finding and of those that follow from its value."""
        tables = (rule.finding.implies, rule.finding.suggests)
        keys = ("*", str(rule.value))
        return {
            rule.finding.name,
            *(name for t in tables for key in keys for name in t.get(key, ())),
        }

    def pattern(self, source: str, name: str) -> Pattern:
        """With each `{term}` written out."""
        while terms := [term for term in _TERM.findall(source) if term in self.terms]:
            source = source.replace(f"{{{terms[0]}}}", f"(?:{self.terms[terms[0]]})")
            if len(source) > MAX_EXPANDED_CHARACTERS:
                raise InputError(f"{name}: too long with its terms written out, or circular")
        return Pattern(source, name)

    def _rule(self, name: str, finding_name: str, fields: Mapping[str, Any], pack: str) -> Rule:
        name, finding = fields.get("name", name), self.findings[finding_name]
        place = f"{pack}: rule {name}"
        if ("pattern" in fields) == ("anchor" in fields):
            raise InputError(f"{place}: needs a `pattern` or an `anchor`, and not both")
        source = fields.get("pattern") or fields["anchor"]
        reads_number = "anchor" in fields or "(?P<number>" in source
        if reads_number and not finding.units:
            raise InputError(f"{place}: reads a number, so its finding needs `units`")
        value = fields.get("value", PRESENT)
        if not (reads_number or "(?P<text>" in source or fields.get("ignore")):
            value = _value_of(finding, value, place)
        negated = ABSENT if finding.presence and value == PRESENT else None
        near, unless = (fields.get(key) for key in ("near", "unless"))
        return Rule(
            name=name,
            finding=finding,
            pattern=self.pattern(source, place),
            is_anchor="anchor" in fields,
            value=value,
            negated=_value_of(finding, fields["negated"], place)
            if "negated" in fields
            else negated,
            topic=frozenset(fields.get("topic", ())),
            near=self.pattern(near, place) if near else None,
            unless=self.pattern(unless, place) if unless else None,
            inferred=fields.get("inferred", False),
            ignore=fields.get("ignore", False),
            admits=(*finding.admits, *fields.get("admits", ())),
            match=fields.get("match", {}),
            no_match=tuple(fields.get("no_match", ())),
        )

    def _check_references(self) -> None:
        topics = {name for name, _ in self.topics}
        for rule in self.rules:
            for topic in sorted(rule.topic - topics):
                raise InputError(f"{rule.pattern.name}: no pack defines the topic {topic!r}")
        for finding in self.findings.values():
            place = f"finding {finding.name}"
            for value, consequences in [*finding.implies.items(), *finding.suggests.items()]:
                if value != "*" and not finding.units:
                    _value_of(finding, value, place)
                for name, consequence in consequences.items():
                    if name not in self.findings:
                        raise InputError(f"{place}: no pack defines the finding {name!r}")
                    _value_of(self.findings[name], consequence, place)


def _value_of(finding: Finding, value: Value, place: str) -> Value:
    if finding.units and not isinstance(value, str):
        return value
    if str(value) not in finding.values:
        raise InputError(f"{place}: {value!r} is not among the `values` of {finding.name}")
    return str(value)


def _bare(pack: Pack) -> Pack:
    """Without its examples."""

    def bare(entry: dict[str, Any]) -> dict[str, Any]:
        rules = entry.get("rules", ())
        return entry | {"rules": [{k: v for k, v in r.items() if "match" not in k} for r in rules]}

    return pack | {"findings": {n: bare(entry) for n, entry in pack.get("findings", {}).items()}}


def _findings(packs: Sequence[Pack]) -> dict[str, Finding]:
    merged: dict[str, dict[str, Any]] = {}
    for pack in packs:
        for name, entry in pack.get("findings", {}).items():
            base = merged.get(name) or {"domain": pack.get("domain", ""), "rows": [name]}
            merged[name] = _merge(base, {key: v for key, v in entry.items() if key != "rules"})
    return {name: _finding(name, fields) for name, fields in merged.items()}


def _merge(old: Any, new: Any) -> Any:
    if isinstance(old, dict):
        return old | {key: _merge(old[key], v) if key in old else v for key, v in new.items()}
    return (
        old + new if isinstance(old, list) and all(isinstance(x, str | list) for x in old) else new
    )


def _finding(name: str, fields: dict[str, Any]) -> Finding:
    presence: dict[str, list[str]] = {PRESENT: [], ABSENT: []} if fields.get("presence") else {}
    units = {}
    for written, limits in fields.get("units", {}).items():
        possible = tuple(limits.get("possible", (-math.inf, math.inf)))
        unit = canonical_unit(written) or written
        units[unit] = Limits(possible, tuple(limits.get("usual", possible)))
    fields = {key: tuple(v) if isinstance(v, list) else v for key, v in fields.items()}
    values = {value: tuple(names) for value, names in (presence | fields.get("values", {})).items()}
    fields.update(values=values, units=units)
    return Finding(name, **fields)
