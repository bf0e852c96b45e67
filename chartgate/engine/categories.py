"""The user's choices for a gate, and the categories that follow from them."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from chartgate.conformal.betting import fewest_units
from chartgate.conformal.threshold import Search
from chartgate.errors import InputError
from chartgate.schema.concept import Concept, Schema, ValueType

EVERYTHING, THE_REST = "all observations", "other observations"
# A real scorer errs, so a category needs this many times the data that a faultless one would.
ROOM_FOR_ERRORS = 2
# Of a typical training unit's labels. A higher cap weighs long dictations more fully, but the
# test must then allow for one of them being wholly wrong.
CAP_SHARE = 0.25


@dataclass(frozen=True)
class GateOptions:
    """`categories` may map the user's own group names to concept ids or names.

    Without it, the types or domains in `category_risks` stand alone and the rest share a bound.
    """

    risk: float = 0.05
    confidence: float = 0.95
    categories: Literal["type", "domain"] | Mapping[str, Sequence[str]] | None = None
    category_risks: Mapping[str, float] = field(default_factory=dict)
    group_by: str | None = None  # A field of the dictations, such as "patient" or "nurse".
    trust_model_labels: bool = False

    def __post_init__(self) -> None:
        shares = {f"the risk of {name}": risk for name, risk in self.category_risks.items()}
        for name, share in {"risk": self.risk, "confidence": self.confidence, **shares}.items():
            if not (isinstance(share, int | float) and 0 < share < 1):
                raise InputError(f"{name} must be above 0 and below 1, not {share}")
        if isinstance(self.categories, str) and self.categories not in ("type", "domain"):
            raise InputError(f"categories must be type, domain or groups, not {self.categories}")


class Plan(NamedTuple):
    """One category to calibrate. If not `testable`, it spends none of the error probability."""

    name: str
    concept_ids: tuple[str, ...]
    pooled: tuple[str, ...]
    search: Search
    testable: bool


def assign_categories(
    schema: Schema, domain_of: Callable[[Concept], str], options: GateOptions
) -> dict[str, str]:
    """Each concept id's category name, or "". Refuses a risk for a category that is not there."""
    risks = {name.casefold() for name in options.category_risks}
    types = {value_type.casefold() for value_type in ValueType}
    if not options.categories and risks & types and risks - types:
        raise InputError(
            f"{min(risks & types).upper()} is a value type and {min(risks - types)!r} is not: "
            "give risks to types or to domains, or list groups of your own with --categories FILE"
        )
    by = options.categories or ("type" if risks <= types else "domain")
    if isinstance(by, str):
        names = {c.id: c.value_type.value if by == "type" else domain_of(c) for c in schema}
    else:
        names = _own_groups(schema, by)
    known = {name.casefold(): name for name in names.values() if name}
    if unknown := sorted(risks - known.keys()):
        choices = ", ".join(sorted(known.values()))
        raise InputError(f"no category is named {unknown[0]!r}; there are: {choices}")
    if not options.categories:
        return {key: name if name.casefold() in risks else "" for key, name in names.items()}
    return names


def plan_categories(
    names: Mapping[str, str], options: GateOptions, training: Sequence[Sequence[str]], units: int
) -> list[Plan]:
    """Settles pooling, caps and levels from the concept ids of each training unit's labels.

    A small category joins the pool, unless it is held to a tighter risk than the pool's.
    """
    risks = {name.casefold(): risk for name, risk in options.category_risks.items()}
    members = defaultdict(list)
    for key, name in names.items():
        members[name].append(key)
    level = 1 - options.confidence

    def search(name: str, ids: Sequence[str], tests: int) -> Search:
        wanted = set(ids)
        sizes = [size for unit in training if (size := sum(key in wanted for key in unit))]
        cap = max(1, round(CAP_SHARE * statistics.median(sizes or [1])))
        presence = len(sizes) / len(training) if training else 1.0
        return Search(risks.get(name.casefold(), options.risk), level / tests, cap, presence)

    def has_enough(plan: Search, room: float = 1) -> bool:
        return units * plan.presence >= room * fewest_units(plan.risk, plan.level)

    pool, pooled = members.pop("", []), []
    for name in sorted(members):
        alone = search(name, members[name], len(set(names.values())))
        if alone.risk >= options.risk and not has_enough(alone, ROOM_FOR_ERRORS):
            pooled.append(name)
    for name in pooled:
        pool += members.pop(name)
    groups = [(name, ids, ()) for name, ids in sorted(members.items())]
    pools = [(THE_REST if groups else EVERYTHING, pool, tuple(pooled))] if pool else []
    testable = {name: has_enough(search(name, ids, 1)) for name, ids, _ in [*groups, *pools]}
    tests = sum(testable.values())
    return [
        Plan(
            name, tuple(ids), parts, search(name, ids, tests + (not testable[name])), testable[name]
        )
        for name, ids, parts in [*groups, *pools]
    ]


def _own_groups(schema: Schema, groups: Mapping[str, Sequence[str]]) -> dict[str, str]:
    by_name = {concept.name.casefold(): concept for concept in schema}
    names = {concept.id: "" for concept in schema}
    for group, members in groups.items():
        if group in (THE_REST, EVERYTHING) or not isinstance(members, list | tuple):
            raise InputError(f"category {group!r} needs a name of its own and a list of concepts")
        for member in map(str, members):
            concept = schema.find(member) or by_name.get(member.casefold())
            if concept is None:
                raise InputError(f"category {group!r}: the flowsheet has no concept {member!r}")
            if names[concept.id] not in ("", group):
                raise InputError(f"{concept.name} is in both {names[concept.id]!r} and {group!r}")
            names[concept.id] = group
    return names
