"""Units and ranges. An extreme value is kept and flagged; only an impossible one is rejected."""

from chartgate.filters.scene import Scene
from chartgate.rules.names import row_units
from chartgate.rules.numerals import ANY_UNIT, possible_units, units_meant, within
from chartgate.rules.pack import Finding
from chartgate.schema.candidate import Candidate, Mood, vetoing_mood
from chartgate.schema.concept import ValueType
from chartgate.schema.observation import Flag
from chartgate.schema.printing import value_text
from chartgate.text.units import convert, readings_of

_UNSURE = (Mood.PLAN, Mood.QUESTION, Mood.NEGATED)


def settle_unit(candidate: Candidate, scene: Scene) -> Candidate | str:
    """Gives a number its unit, and converts it where the row takes another."""
    value, spoken = candidate.value, candidate.unit
    if isinstance(value, str):
        return candidate
    measure, wanted = _measure(candidate, scene), row_units(candidate.concept)
    meant = [spoken or ANY_UNIT]
    if measure:
        meant = (
            possible_units(measure, value, spoken) or list(units_meant(measure, spoken)) or meant
        )
    if meant == [ANY_UNIT] or ANY_UNIT in (measure.units if measure else ()):
        meant = list(readings_of(spoken, wanted) or [spoken] if spoken else wanted)
    fitting = [unit for unit in wanted if unit in meant]
    if len(fitting) > 1:
        reason = f"no unit was said; taken as {value_text(value, fitting[0])}"
        candidate = candidate.flagged(Flag.AMBIGUOUS, reason)
    if fitting or not wanted or not meant:
        return candidate._replace(
            unit=fitting[0] if fitting else meant[0] if len(meant) == 1 else None
        )
    converted = convert(value, meant[0], wanted[0])
    if converted is None:
        return candidate._replace(unit=meant[0] if measure else wanted[0])
    rounded = round(converted, 1 if abs(converted) >= 10 else 2)
    candidate = candidate._replace(
        value=int(rounded) if rounded % 1 == 0 else rounded, unit=wanted[0]
    )
    return candidate.flagged(Flag.CONVERTED, f"converted from {value_text(value, meant[0])}")


def physiological_range(candidate: Candidate, scene: Scene) -> Candidate | str:
    value, unit, concept = candidate.value, candidate.unit, candidate.concept
    if isinstance(value, str):
        return candidate
    measure = _measure(candidate, scene)
    units = [unit] if unit else list(measure.units) if measure else []
    said = value_text(value, unit)
    if measure and not any(within(measure, value, each, "possible") for each in units):
        return f"{said} is not possible for {measure.name}"
    if concept.range:
        own = row_units(concept)
        converted = convert(value, unit, own[0]) if unit and own else None
        is_usual = (
            concept.range[0] <= (value if converted is None else converted) <= concept.range[1]
        )
    else:
        is_usual = not measure or any(within(measure, value, each, "usual") for each in units)
    return candidate if is_usual else candidate.flagged(Flag.CRITICAL, f"{said} is extreme")


def is_unsure_extreme(candidate: Candidate, scene: Scene) -> bool:
    """Whether this is an extreme vital sign, in a context that is easily misread."""
    measure, value, at = candidate.finding, candidate.value, candidate.number_at
    if at is None or isinstance(value, str) or not measure or measure.domain != "vital signs":
        return False
    mood = vetoing_mood(candidate.moods, candidate.admits)
    clauses = scene.hearing.context.clauses
    if clauses.is_run_on(at):
        is_unsure = mood in (*_UNSURE, Mood.PAST, Mood.OTHER_PERSON)
    elif mood is Mood.PAST:
        is_unsure = not clauses.is_past_tense(clauses.clause_start(at), at)
    else:
        is_unsure = mood in _UNSURE
    if not is_unsure:
        return False
    units = possible_units(measure, value, candidate.unit)
    return bool(units) and not all(within(measure, value, unit, "usual") for unit in units)


def _measure(candidate: Candidate, scene: Scene) -> Finding | None:
    if candidate.finding and candidate.finding.units:
        return candidate.finding
    if candidate.concept.value_type is not ValueType.NUMERIC:
        return None
    return next((f for f in scene.bindings.findings_of[candidate.concept] if f.units), None)
