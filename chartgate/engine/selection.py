"""Which scored claims are reported."""

from collections.abc import Sequence
from typing import NamedTuple

from chartgate.filters.rivals import contradict
from chartgate.filters.scene import Removal
from chartgate.merge.claims import Claim, rank
from chartgate.schema.candidate import Basis
from chartgate.schema.concept import ValueType
from chartgate.schema.observation import Flag

# F1 is highest when the cut is half of it.
CUT = 0.42
CUT_WITH_LLM = 0.5  # Higher by cross-validation, where the merge was fitted for an LLM.
# What a rule heard outright goes to review above this, unless another row has taken it.
STATED_CUT = 0.3
SECOND_CUT = 0.6  # For a second value of a row that holds one.
SCORE = "score"  # The step that sets aside what is unlikely.


class Scored(NamedTuple):
    claim: Claim
    confidence: float
    flags: tuple[Flag, ...]


def select(
    claims: Sequence[Claim], confidences: Sequence[float], cut: float, keeps_orphans: bool
) -> tuple[list[Scored], list[tuple[Removal, float]]]:
    """The claims to report, and why each other one is not."""
    scored = [Scored(c, round(p, 4), c.flags) for c, p in zip(claims, confidences, strict=True)]
    # A unit row comes after its value.
    scored.sort(key=lambda item: (item.claim.concept.unit_of is not None, -item.confidence))
    rows: dict[str, list[Scored]] = {}
    dropped: list[tuple[Removal, float]] = []
    heard: set[int] = set()
    for item in scored:
        claim, confidence, flags = item
        row, best = claim.concept, claim.candidates[0]
        chosen = rows.get(row.id, [])
        clashes = [other for other in chosen if _clash(claim, other.claim)]
        refusal = None
        if confidence < cut and not _is_owed(item, chosen, clashes, heard):
            refusal = SCORE, "scored too low"
            clashes = clashes if rank(best) <= 1 else []
        elif chosen and row.value_type is not ValueType.MULTI_SELECT:
            if clashes or _is_second(item, chosen[0]):
                clashes = chosen
            else:
                refusal = (
                    SCORE,
                    f"the row holds one value, and {chosen[0].claim.value} scored higher",
                )
        if not refusal and row.unit_of is not None and not keeps_orphans:
            if parents := rows.get(row.unit_of):
                _, highest, more = parents[0]
                item = Scored(claim, min(confidence, highest), _joined(flags, more))
            else:
                refusal = "orphan-unit", "its value is not charted"
        if clashes:
            rows[row.id] = chosen = [_in_conflict(o) if o in clashes else o for o in chosen]
        if refusal:
            dropped.append((Removal(best, *refusal), confidence))
        else:
            rows[row.id] = [*chosen, _in_conflict(item) if clashes else item]
            heard.update(candidate.focus for candidate in claim.candidates)
    return [item for chosen in rows.values() for item in chosen], dropped


def _is_owed(item: Scored, chosen: list[Scored], clashes: list[Scored], heard: set[int]) -> bool:
    """Whether a reviewer must see it despite its score: it is stated, critical or contradictory."""
    best, is_possible = item.claim.candidates[0], item.confidence >= STATED_CUT
    if clashes and rank(best) <= 1:
        is_plain = best.signals.get("distance", 0) <= 3 and not best.signals.get("borrowed")
        if is_plain or is_possible:
            return True
    if best.basis is Basis.RULE and best.concept.unit_of and Flag.CRITICAL in item.flags:
        return True  # An extreme value must be read with the unit that was said.
    is_stated = best.basis is Basis.RULE and bool(best.finding) and best.focus not in heard
    return is_stated and (Flag.CRITICAL in item.flags or (is_possible and not chosen))


def _clash(one: Claim, other: Claim) -> bool:
    """Both were said, in different words, and they can't both hold."""
    first, second = one.candidates[0], other.candidates[0]
    are_said = all(rank(c) <= 2 or (c.basis is Basis.LLM and not c.flags) for c in (first, second))
    is_apart = first.number_at != second.number_at or first.is_apart(second)
    return are_said and is_apart and contradict(first, second)


def _is_second(item: Scored, first: Scored) -> bool:
    """A second likely value in other words, such as another wound's."""
    is_apart = item.claim.candidates[0].is_apart(first.claim.candidates[0])
    return item.confidence >= SECOND_CUT and is_apart and Flag.INFERRED not in item.flags


def _joined(flags: tuple[Flag, ...], more: tuple[Flag, ...]) -> tuple[Flag, ...]:
    return tuple(dict.fromkeys((*flags, *more)))


def _in_conflict(item: Scored) -> Scored:
    return item._replace(flags=_joined(item.flags, (Flag.CONFLICT,)))
