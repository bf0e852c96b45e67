"""Which scored claims are reported."""

from collections.abc import Sequence
from typing import NamedTuple

from chartgate.filters.rivals import contradict
from chartgate.filters.scene import Removal
from chartgate.merge.claims import Claim, rank
from chartgate.schema.candidate import Basis
from chartgate.schema.concept import Concept, ValueType
from chartgate.schema.observation import Flag

# F1 is highest when the cut is half of it.
CUT = 0.42
# What a rule heard outright goes to review above this, unless another row has taken it.
STATED_CUT = 0.2


class Scored(NamedTuple):
    claim: Claim
    confidence: float
    flags: tuple[Flag, ...]


def select(
    claims: Sequence[Claim], confidences: Sequence[float], keeps_orphans: bool
) -> tuple[list[Scored], list[tuple[Removal, float]]]:
    """The claims to report, and why each other one is not."""
    scored = [Scored(c, round(p, 4), c.flags) for c, p in zip(claims, confidences, strict=True)]
    scored.sort(key=lambda item: -item.confidence)
    rows: dict[Concept, list[Scored]] = {}
    dropped: list[tuple[Removal, float]] = []
    heard: set[int] = set()
    for item in sorted(scored, key=lambda item: item.claim.concept.unit_of is not None):
        claim, confidence, flags = item
        best, chosen = claim.candidates[0], rows.get(claim.concept, [])
        is_stated = best.basis is Basis.RULE and (
            bool(best.finding) or claim.concept.unit_of is not None
        )
        clashes = [other for other in chosen if _clash(claim, other.claim)]
        place = best.end if best.number_at is None else best.number_at + 1
        is_lost = is_stated and place not in heard and confidence >= STATED_CUT and not chosen
        is_critical = Flag.CRITICAL in flags and is_stated and place not in heard
        is_plain = (
            rank(best) <= 1
            and best.signals.get("distance", 0) <= 3
            and not best.signals.get("borrowed")
        )
        is_rival = bool(clashes) and (is_plain or (rank(best) <= 1 and confidence >= STATED_CUT))
        if not (confidence >= CUT or is_lost or is_critical or is_rival):
            if clashes and rank(best) <= 1:
                rows[claim.concept] = [_in_conflict(o) if o in clashes else o for o in chosen]
            dropped.append((Removal(best, "score", "scored too low"), confidence))
            continue
        if chosen and claim.concept.value_type is not ValueType.MULTI_SELECT:
            if not clashes and not _is_second(item, chosen[0]):
                reason = f"the row holds one value, and {chosen[0].claim.value} scored higher"
                dropped.append((Removal(best, "score", reason), confidence))
                continue
            clashes = chosen
        if claim.concept.unit_of is not None and not keeps_orphans:
            parents = [s for row, of in rows.items() if row.id == claim.concept.unit_of for s in of]
            if not parents:
                dropped.append(
                    (Removal(best, "orphan-unit", "its value is not charted"), confidence)
                )
                continue
            item = Scored(
                claim, min(confidence, parents[0].confidence), _joined(flags, parents[0].flags)
            )
        if clashes:
            chosen = [_in_conflict(other) if other in clashes else other for other in chosen]
        rows[claim.concept] = [*chosen, _in_conflict(item) if clashes else item]
        heard.update(c.end if c.number_at is None else c.number_at + 1 for c in claim.candidates)
    return [item for chosen in rows.values() for item in chosen], dropped


def _clash(one: Claim, other: Claim) -> bool:
    """Both were said, in different words, and they can't both hold."""
    first, second = one.candidates[0], other.candidates[0]
    are_said = all(rank(c) <= 2 or (c.basis is Basis.LLM and not c.flags) for c in (first, second))
    is_apart = (
        first.number_at != second.number_at
        or first.end <= second.start
        or second.end <= first.start
    )
    return are_said and is_apart and contradict(first, second)


def _is_second(item: Scored, first: Scored) -> bool:
    """A second likely value in other words, such as another wound's."""
    one, other = item.claim.candidates[0], first.claim.candidates[0]
    is_apart = one.end <= other.start or other.end <= one.start
    return item.confidence >= 0.6 and is_apart and Flag.INFERRED not in item.flags


def _joined(flags: tuple[Flag, ...], more: tuple[Flag, ...]) -> tuple[Flag, ...]:
    return tuple(dict.fromkeys((*flags, *more)))


def _in_conflict(item: Scored) -> Scored:
    return item._replace(flags=_joined(item.flags, (Flag.CONFLICT,)))
