"""One dictation's values under review: the extraction, with the decisions replayed over it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

from chartgate.errors import InputError
from chartgate.rules.names import row_units
from chartgate.schema.concept import Concept, Schema, Value, ValueType
from chartgate.schema.observation import Code, Flag, Observation, Span
from chartgate.schema.validation import check_value
from chartgate.service.refusals import Conflict
from chartgate.text.units import convert

Action = Literal["confirm", "correct", "reject", "add", "confirm_rest", "finish", "undo"]
Verdict = Literal["confirmed", "corrected", "rejected", "added"]
State = Literal["open", "accepted", "reviewed"]
Detail = dict[str, Any]

# Confirming rival values together would chart both unread.
ONE_BY_ONE = frozenset({Flag.CRITICAL, Flag.CONFLICT})


@dataclass(frozen=True, eq=False)
class Item:
    """`number` never changes: added values come last, and rejected ones stay."""

    number: int
    current: Observation
    extracted: Observation | None
    audited: bool = False
    decision: Verdict | None = None

    @property
    def auto_accepted(self) -> bool:
        return self.extracted is not None and self.extracted.status == "accepted"

    @property
    def pending(self) -> bool:
        return self.decision is None and (self.audited or not self.auto_accepted)

    @property
    def charted(self) -> bool:
        return self.decision != "rejected" if self.decision else self.auto_accepted

    @property
    def confirmable_in_bulk(self) -> bool:
        """An audit that one key could pass would measure nothing."""
        return self.pending and not self.auto_accepted and ONE_BY_ONE.isdisjoint(self.current.flags)


class Sheet:
    """`decisions` are (action, detail) in their order, each as `check` returned it."""

    def __init__(
        self,
        schema: Schema,
        extraction: Mapping[str, Any],
        audited: bool,
        decisions: Iterable[tuple[str, Detail]] = (),
    ) -> None:
        self.schema = schema
        self.extraction = extraction
        self.audited = audited
        found = (_observation(entry, schema) for entry in extraction["observations"])
        self.items = [Item(number, value, value, audited) for number, value in enumerate(found)]
        self.finished = False
        self._standing: list[tuple[str, Detail]] = []
        for action, detail in decisions:
            if action == "undo":
                self._standing.pop()
            else:
                self._standing.append((action, detail))
        for action, detail in self._standing:
            self._apply(action, detail)
        self._defer_to_changed_unit_rows()

    @property
    def pending(self) -> list[Item]:
        return [item for item in self.items if item.pending]

    @property
    def can_undo(self) -> bool:
        return bool(self._standing)

    @property
    def state(self) -> State:
        """Only a dictation whose every finding passed the gate skips the queue."""
        if self.finished:
            return "reviewed"
        doubts = self.pending or self.extraction.get("unplaced") or self.extraction.get("degraded")
        return "open" if doubts or self._standing or not self.items else "accepted"

    @property
    def critical(self) -> bool:
        standing = (item for item in self.items if item.decision != "rejected")
        return any(Flag.CRITICAL in item.current.flags for item in standing)

    @property
    def labelled(self) -> bool:
        return self.finished and all(item.decision for item in self.items)

    def outcomes(self) -> list[tuple[str, bool]]:
        """For each auto-accepted value, its row and whether it was confirmed as it stood."""
        accepted = (item for item in self.items if item.auto_accepted)
        return [(item.current.id, item.decision == "confirmed") for item in accepted]

    def check(
        self,
        action: Action,
        item: int | None = None,
        id: str | None = None,
        value: Value | None = None,
        unit: str | None = None,
    ) -> Detail:
        """The detail to record for a decision, if it is allowed."""
        match action:
            case "undo":
                if not self._standing:
                    raise Conflict("there is nothing to undo")
                return {"undone": self._standing[-1][0]} | self._standing[-1][1]
            case "finish":
                if self.finished:
                    raise Conflict("the dictation is already finished")
                if self.pending:
                    raise Conflict(f"values still to check: {len(self.pending)}")
                return {}
            case "confirm_rest":
                if numbers := [each.number for each in self.items if each.confirmable_in_bulk]:
                    return {"items": numbers}
                raise Conflict("critical, conflicting and audited values are confirmed one by one")
            case "add":
                if (concept := self.schema.find(id or "")) is None:
                    raise InputError("id: the flowsheet has no such row")
                added = _typed(Observation(concept, "", 1.0), value, unit)
                self._refuse_twin(added)
                return _described(added)
        if item is None or not 0 <= item < len(self.items):
            raise InputError("item: the dictation has no such item")
        target = self.items[item]
        after = target.current
        if action == "correct":
            # Where a row of its own holds the unit, the one heard may not fit the new number.
            keeps_unit = unit is None and not self.schema.unit_row(after.concept)
            after = _typed(after, value, after.unit if keeps_unit else unit)
        if action != "reject" and (after.value != target.current.value or target.decision):
            self._refuse_twin(after, but=target)
        return {"item": item} | _described(after)

    def _refuse_twin(self, value: Observation, but: Item | None = None) -> None:
        def key(of: Observation) -> tuple[object, ...]:
            return of.id, of.value, of.site, of.time

        for item in self.items:
            if item is not but and item.decision != "rejected" and key(item.current) == key(value):
                raise Conflict(f"{value.name} already has this value")

    def _apply(self, action: str, detail: Detail) -> None:
        if action == "finish":
            self.finished = True
        elif action == "confirm_rest":
            for number in detail["items"]:
                self.items[number] = replace(self.items[number], decision="confirmed")
        elif action == "add":
            added = _with_value(Observation(self.schema[detail["id"]], "", 1.0), detail)
            self.items.append(Item(len(self.items), added, None, decision="added"))
        else:
            item = self.items[detail["item"]]
            current, decision = _decided(item, action, detail)
            self.items[item.number] = replace(item, current=current, decision=decision)

    def _defer_to_changed_unit_rows(self) -> None:
        """A reviewer who changes "Temperature unit" has overruled the temperature's own unit."""
        changed = (item for item in self.items if item.decision not in (None, "confirmed"))
        overruled = {item.current.concept.unit_of for item in changed}
        self.items = [
            replace(item, current=replace(item.current, unit=None))
            if item.current.id in overruled
            else item
            for item in self.items
        ]


def _decided(item: Item, action: str, detail: Detail) -> tuple[Observation, Verdict]:
    if action == "reject":
        return item.current, "rejected"
    heard = item.extracted
    if heard is None:
        return _with_value(item.current, detail), "added"
    if detail["value"] == heard.value and detail["unit"] in (None, heard.unit):
        return heard, "confirmed"
    return _with_value(heard, detail), "corrected"


def _typed(before: Observation, value: Any, unit: str | None) -> Observation:
    """`before` with a reviewer's value, if its row allows that."""
    concept = before.concept
    check_value(concept, value)
    if concept.value_type is ValueType.STRING:
        value = value.strip()
    if concept.value_type is not ValueType.NUMERIC:
        return replace(before, value=value)
    units = row_units(concept)
    if unit is None and len(units) == 1:
        unit = units[0]
    if unit not in units and (unit != before.unit or (units and unit is None)):
        raise InputError(f"unit: {concept.name} takes {' or '.join(units) or 'no unit'}")
    return replace(before, value=value, unit=unit)


def _with_value(before: Observation, detail: Detail) -> Observation:
    value, unit = detail["value"], detail["unit"]
    flags = (Flag.CRITICAL,) if _is_extreme(before.concept, value, unit) else ()
    return replace(
        before, value=value, unit=unit, confidence=1.0, sources=("reviewer",), flags=flags, codes=()
    )


def _is_extreme(concept: Concept, value: Value, unit: str | None) -> bool:
    if concept.range is None or isinstance(value, str):
        return False
    units = row_units(concept)
    converted = convert(value, unit, units[0]) if unit and units else value
    return converted is not None and not concept.range[0] <= converted <= concept.range[1]


def _described(value: Observation) -> Detail:
    return {"id": value.id, "name": value.name, "value": value.value, "unit": value.unit}


def _observation(entry: Mapping[str, Any], schema: Schema) -> Observation:
    """The inverse of `Observation.to_dict`."""
    value = entry["value"]
    return Observation(
        schema[entry["id"]],
        value[0] if isinstance(value, list) else value,
        entry["confidence"],
        entry["status"],
        unit=entry.get("unit"),
        evidence=tuple(Span(**span) for span in entry["evidence"]),
        sources=tuple(entry["sources"]),
        flags=tuple(map(Flag, entry["flags"])),
        site=entry.get("site"),
        time=entry.get("time"),
        codes=tuple(Code(**code) for code in entry.get("codes", ())),
    )
