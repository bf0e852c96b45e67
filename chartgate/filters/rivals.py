"""Rival values of one row: a retracted or outdated one loses to the current one."""

from bisect import bisect_left
from collections.abc import Sequence

from chartgate.filters.scene import Removal, Scene
from chartgate.rules.details import clock_time
from chartgate.rules.vocabulary import PAST_VERBS, PRESENT_VERBS
from chartgate.schema.candidate import Basis, Candidate, Mood
from chartgate.schema.concept import Concept, ValueType
from chartgate.schema.options import is_denial
from chartgate.text.words import word_set

NEIGHBOURS = 8
_ADDING = word_set("also another second too other additionally")
_WEAK = (Basis.SUGGESTED, Basis.LEARNED)


def contradict(one: Candidate, other: Candidate) -> bool:
    """Whether two candidates for a row can't both be true of one moment and one place."""
    if Mood.NEGATED in other.moods:
        return one.value == other.value
    if one.value == other.value:
        return False
    kind = one.concept.value_type
    if kind is ValueType.NUMERIC:
        return True
    if one.finding and one.finding is other.finding and None not in (one.meaning, other.meaning):
        if kind is ValueType.STRING and one.meaning not in one.finding.values:
            return bool(one.finding.units)
        return one.finding.contradicts(one.meaning or 0, other.meaning or 0)
    if kind is not ValueType.SINGLE_SELECT:
        return False
    has_no_rules = not (one.finding or other.finding)
    return has_no_rules or is_denial(str(one.value)) != is_denial(str(other.value))


def drop_outdated(
    candidates: Sequence[Candidate], scene: Scene, removed: list[Removal]
) -> list[Candidate]:
    rows: dict[Concept, list[Candidate]] = {}
    denials = [c for c, _, _ in removed if c.basis is Basis.RULE and c.moods.keys() - {Mood.NOW} == {Mood.NEGATED}]
    for candidate in (*candidates, *denials):
        if candidate.start < candidate.end:
            rows.setdefault(candidate.concept, []).append(candidate)
    losers = set()
    for row in rows.values():
        if len(row) == 1 or len({(c.value, Mood.NEGATED in c.moods) for c in row}) == 1:
            continue
        row.sort(key=_focus)
        for index, candidate in enumerate(row):
            for rival in row[max(0, index - NEIGHBOURS) : index + NEIGHBOURS + 1]:
                if Mood.NEGATED in candidate.moods or rival.basis in _WEAK:
                    continue
                if why := _loses(candidate, rival, scene):
                    winner = "a denial" if Mood.NEGATED in rival.moods else rival.value
                    removed.append(Removal(candidate, "rivals", f"{why} {winner}"))
                    losers.add(id(candidate))
                    break
    return [candidate for candidate in candidates if id(candidate) not in losers]


def _focus(candidate: Candidate) -> int:
    return candidate.end - 1 if candidate.number_at is None else candidate.number_at


def _loses(one: Candidate, rival: Candidate, scene: Scene) -> str | None:
    is_denied = Mood.NEGATED in rival.moods
    if (one.value == rival.value) != is_denied or _focus(one) == _focus(rival):
        return None
    clashes = contradict(one, rival)
    if _focus(one) < _focus(rival) and _is_corrected(one, rival, scene, clashes):
        return "corrected to"
    is_dated = [Mood.EARLIER in c.moods or Mood.ONSET in c.moods for c in (one, rival)]
    if is_dated[1]:
        return None
    if Mood.EARLIER in one.moods and (clashes or one.finding is rival.finding):
        return "earlier than"
    if not clashes or all(clock_time(scene.view, c.start, c.end) for c in (one, rival)):
        return None
    tense, rival_tense = _tense(one, scene), _tense(rival, scene)
    is_now = Mood.NOW in rival.moods and (Mood.NOW not in one.moods or _focus(one) < _focus(rival))
    if is_now and (rival_tense != "past" or _focus(one) < _focus(rival) and tense != "present"):
        return "outdated by"
    is_past = Mood.NOW not in one.moods and (tense, rival_tense) == ("past", "present")
    return "outdated by" if is_dated[0] or (is_past and one.number_at is not None) else None


def _is_corrected(one: Candidate, later: Candidate, scene: Scene, clashes: bool) -> bool:
    corrections = scene.hearing.context.corrections
    index = bisect_left(corrections, (_focus(later) + 1,)) - 1
    if index < 0 or (cue := corrections[index]).start <= _focus(one):
        return False
    if not _ADDING.isdisjoint(scene.view.tokens[cue.start : later.end + 1]):
        return False
    if clashes:
        return later.start - cue.end <= 12
    return cue.start - one.end <= 1 and later.start - cue.end <= 3


def _tense(candidate: Candidate, scene: Scene) -> str | None:
    at = _focus(candidate)
    floor = max(scene.view.sentence_at(at).start, at - 4)
    for token in reversed(scene.view.tokens[floor:at]):
        if token in PAST_VERBS or token in PRESENT_VERBS:
            return "past" if token in PAST_VERBS else "present"
    return None
