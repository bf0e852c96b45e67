"""From the pipeline's inner records to what users see, in the dictation's own offsets."""

from collections.abc import Iterator, Sequence

from chartgate.engine.pipeline import Outcome
from chartgate.engine.reader import Reading
from chartgate.engine.selection import Scored
from chartgate.filters.scene import Removal, Scene
from chartgate.filters.steps import RANGE
from chartgate.rules.details import Sites, clock_time
from chartgate.rules.mention import Mention
from chartgate.schema.candidate import Basis, Candidate
from chartgate.schema.concept import ValueType
from chartgate.schema.observation import FLAG_REASONS, Observation, SetAside, Span

MAX_SPANS = 3
MAX_WIDENING = 8


def observation(
    item: Scored, scene: Scene, sites: Sites, accepted: bool, explain: bool
) -> Observation:
    (concept, value, candidates), confidence, flags = item
    best, view = candidates[0], scene.view
    is_number = concept.value_type is ValueType.NUMERIC
    has_site = best.finding is not None and best.finding.site
    return Observation(
        concept,
        value,
        confidence,
        "accepted" if accepted else "review",
        unit=best.unit if is_number and best.unit != "{of10}" else None,
        evidence=_evidence(candidates, scene),
        sources=tuple(dict.fromkeys([candidate.source for candidate in candidates])),
        flags=flags,
        site=sites.near(view, best.start, best.end) if has_site else None,
        time=clock_time(view, best.start, best.end) if is_number and best.end else None,
        reasons=tuple(_reasons(item, accepted)) if explain else (),
    )


def set_aside(removal: Removal, scene: Scene, confidence: float | None = None) -> SetAside:
    candidate, step, reason = removal
    concept, evidence = candidate.concept, _evidence([candidate], scene)
    return SetAside(concept.name, candidate.value, step, reason, evidence, concept.id, confidence)


def unplaced(reading: Reading, outcome: Outcome) -> tuple[SetAside, ...]:
    """What was stated but is impossible, is too unlikely to chart, or has no row or option."""
    scene = reading.scene
    found = {
        (removal.candidate.start, removal.candidate.value): set_aside(removal, scene)
        for removal in reading.removed
        if removal.step == RANGE
    }
    claims = [item.claim for item in outcome.reported]
    stated = [c for claim in claims for c in claim.candidates if c.basis is not Basis.LEARNED]
    charted = {at for c in stated for at in range(c.start, c.end)}
    numbers = {candidate.number_at for candidate in stated}

    def is_charted(words: Candidate | Mention) -> bool:
        return words.end - 1 in charted if words.number_at is None else words.number_at in numbers

    for removal, confidence in outcome.dropped:
        best = removal.candidate
        if best.basis is Basis.RULE and best.finding and not is_charted(best):
            found.setdefault((best.start, best.value), set_aside(removal, scene, confidence))
    listed = set()
    for mention, value, _ in reading.homeless:
        finding = mention.rule.finding
        is_guess = mention.rule.inferred and not mention.rule.is_anchor
        if is_charted(mention) or is_guess or finding.quiet or (finding, value) in listed:
            continue
        listed.add((finding, value))
        lacks = "option for it" if finding in scene.bindings.routes else "row for it"
        evidence = (Span(*scene.view.original(mention.start, mention.end)),)
        entry = SetAside(finding.name, value, "schema", f"the flowsheet has no {lacks}", evidence)
        found.setdefault((mention.start, value), entry)
    return tuple(sorted(found.values(), key=lambda entry: entry.evidence))


def _evidence(candidates: Sequence[Candidate], scene: Scene) -> tuple[Span, ...]:
    """The best places, apart from each other, with the denial or subject that belongs to each."""
    places: list[tuple[int, int]] = []
    for candidate in candidates:
        if places and (candidate.basis is Basis.LEARNED or len(places) == MAX_SPANS):
            break
        start, end = candidate.start, candidate.end
        for first, last in candidate.support:
            if start - MAX_WIDENING <= first and last <= end + MAX_WIDENING:
                start, end = min(start, first), max(end, last)
        if start < end and all(end <= first or last <= start for first, last in places):
            places.append((start, end))
    return tuple([Span(*scene.view.original(*place)) for place in places])


def _reasons(item: Scored, accepted: bool) -> Iterator[str]:
    said: dict[str, None] = {}
    for candidate in item.claim.candidates:
        said |= dict.fromkeys((f"{candidate.basis}: {candidate.cue}", *candidate.reasons))
    yield from said
    yield from (f"{flag}: {FLAG_REASONS[flag]}" for flag in item.flags)
    if not item.flags:
        yield f"gate: {'at or over' if accepted else 'no gate applies, or under'} its threshold"
