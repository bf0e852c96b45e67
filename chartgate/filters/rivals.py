"""Rival values of one row: a retracted or outdated one loses to the current one."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import isclose
from typing import NamedTuple

from chartgate.filters.guesses import drop_guesses
from chartgate.filters.scene import Removal, Scene
from chartgate.rules.clauses import is_past_verb
from chartgate.rules.details import clock_time
from chartgate.rules.pack import ABSENT
from chartgate.rules.vocabulary import PRESENT_VERBS
from chartgate.schema.candidate import Basis, Candidate, Mood
from chartgate.schema.concept import Concept, ValueType
from chartgate.schema.options import is_denial
from chartgate.text.units import convert
from chartgate.text.words import word_set

NEIGHBOURS = 8
MAX_APART = 40
_ADDING = word_set("also another second too other additionally")
_SEQUENCE = word_set(
    "then after afterwards later finally eventually became become turned turning progressed "
    "slipped converted switched changed weaned improved worsened advanced bumped escalated "
    "put placed applied swapped upgraded"
)
# Two of these mark two readings that both hold: "120 lying, 95 standing".
_CIRCUMSTANCES = word_set(
    "lying supine sitting standing left right rest walking activity heel sacrum coccyx hip elbow"
)
_LAY_SPEAKERS = word_set("patient family wife husband son daughter visitor")
_HABITS = word_set("usual usually normally typically baseline")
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
    denials = [removal.candidate for removal in removed if _is_plain_denial(removal.candidate)]
    for candidate in (*candidates, *denials):
        if candidate.start < candidate.end:
            rows.setdefault(candidate.concept, []).append(candidate)
    losses = [loss for row in rows.values() if len(row) > 1 for loss in _losses(row, scene)]
    removed += losses
    losers = {id(loss.candidate) for loss in losses}
    return drop_guesses([c for c in candidates if id(c) not in losers], scene, removed)


def _is_plain_denial(candidate: Candidate) -> bool:
    return candidate.basis is Basis.RULE and candidate.moods.keys() - {Mood.NOW} == {Mood.NEGATED}


def _losses(row: list[Candidate], scene: Scene) -> Iterator[Removal]:
    if len({(c.value, c.unit, Mood.NEGATED in c.moods) for c in row}) == 1:
        return
    row.sort(key=lambda candidate: candidate.focus)
    for index, candidate in enumerate(row):
        for rival in row[max(0, index - NEIGHBOURS) : index + NEIGHBOURS + 1]:
            if Mood.NEGATED in candidate.moods or _is_guess(rival):
                continue
            if why := _loses(candidate, rival, scene):
                winner = "a denial" if Mood.NEGATED in rival.moods else rival.value
                yield Removal(candidate, "rivals", f"{why} {winner}")
                break


def _is_guess(candidate: Candidate) -> bool:
    signals = candidate.signals
    is_partial = signals.get("own_coverage", 1) < 1 or signals.get("coverage", 1) < 0.5
    return candidate.basis in _WEAK or is_partial


def _loses(one: Candidate, rival: Candidate, scene: Scene) -> str | None:
    is_first = one.focus < rival.focus
    if one.focus == rival.focus:
        return None
    if (one.value == rival.value) != (Mood.NEGATED in rival.moods):
        differs = is_first and bool(one.unit and rival.unit) and one.unit != rival.unit
        return "corrected to" if differs and _is_corrected(one, rival, scene, True) else None
    if _is_restated(one, rival):
        return None if is_first else "another unit for"
    clashes = contradict(one, rival)
    if is_first and _is_corrected(one, rival, scene, clashes):
        return "corrected to"
    if not is_first and _is_corrected(rival, one, scene, clashes):
        return None
    if not clashes and (one.finding is not rival.finding or not (one.moods or rival.moods)):
        return None
    standing = [_standing(candidate, scene) for candidate in (one, rival)]
    if standing[0].is_dated != standing[1].is_dated:
        is_over = standing[0].is_dated and (clashes or Mood.EARLIER in one.moods)
        return "earlier than" if is_over else None
    if clashes and _is_habit(one) != _is_habit(rival):
        return "usual, and not" if _is_habit(one) else None
    if not clashes:
        return "outdated by" if is_first and _has_given_way(standing, rival, scene) else None
    if all(clock_time(scene.view, c.start, c.end) for c in (one, rival)):
        return None
    winner, why = _prevailing(*((one, rival) if is_first else (rival, one)), scene)
    return why if winner is rival else None


def _is_restated(one: Candidate, other: Candidate) -> bool:
    """As in "0.4, that's 40%"."""
    if not (one.unit and other.unit) or one.unit == other.unit:
        return False
    if isinstance(one.value, str) or isinstance(other.value, str):
        return False
    converted = convert(one.value, one.unit, other.unit)
    is_near = abs(one.focus - other.focus) <= NEIGHBOURS
    return is_near and converted is not None and isclose(converted, other.value, rel_tol=0.005)


def _is_habit(candidate: Candidate) -> bool:
    return candidate.moods.get(Mood.EARLIER, "") in _HABITS


def _has_given_way(standing: Sequence["_Standing"], later: Candidate, scene: Scene) -> bool:
    """As in "was wheezing, now clear", though both could hold at once."""
    is_added = not _ADDING.isdisjoint(scene.view.tokens[max(0, later.start - 3) : later.end + 3])
    is_over = standing[0].tense < 0 and not standing[0].is_now and standing[1].is_now
    return is_over and not is_added and later.finding is not None


class _Standing(NamedTuple):
    is_dated: bool
    is_now: bool
    tense: int  # -1 for the past, 1 for the present.


def _standing(candidate: Candidate, scene: Scene) -> _Standing:
    moods, tense = candidate.moods, _tense(candidate, scene)
    if "just" in moods.get(Mood.NOW, ""):  # "I just got" tells of the present.
        tense = 1
    is_dated = Mood.EARLIER in moods or Mood.ONSET in moods
    is_now = Mood.NOW in moods
    return _Standing(is_dated and not (is_now and tense >= 0), is_now, tense)


def _trust(candidate: Candidate, scene: Scene) -> int:
    at = candidate.focus
    speaker = scene.view.sentence_at(at).speaker
    is_felt = candidate.finding is not None and candidate.finding.domain == "pain"
    knows_best = speaker == "patient" if is_felt else speaker not in _LAY_SPEAKERS
    is_doubted = Mood.HEDGED in candidate.moods or scene.hearing.context.shadow(at) is not None
    return 2 * (knows_best or candidate.number_at is None) + (not is_doubted)


def _prevailing(first: Candidate, later: Candidate, scene: Scene) -> tuple[Candidate | None, str]:
    """Which of two clashing values holds. None does where the words give no ground to choose."""
    one, other = _standing(first, scene), _standing(later, scene)
    between = scene.view.tokens[first.focus + 1 : later.focus]
    lead = _trust(first, scene) - _trust(later, scene)
    if abs(lead) > 1:
        return first if lead > 0 else later, "less direct than"
    if other.is_now and (other.tense >= 0 or one.tense <= 0):
        return later, "outdated by"
    if one.is_now and not other.is_now and (one.tense >= 0 or other.tense < 0):
        return first, "outdated by"
    around = scene.view.tokens[max(0, first.start - 4) : later.end + 4]
    if len(between) > MAX_APART or len(_CIRCUMSTANCES.intersection(around)) > 1:
        return None, ""
    if scene.hearing.context.clauses.cues(first.end, later.focus, "patient"):
        return later, "less direct than"
    if one.tense >= 0 and between[-2:] in ([",", "was"], ["(", "was"]):
        return first, "outdated by"
    speakers = {scene.view.sentence_at(c.focus).speaker for c in (first, later)}
    if len(speakers) > 1 and first.meaning == ABSENT:
        return later, "corrected to"
    if not _SEQUENCE.isdisjoint(between):
        return later, "outdated by"
    if lead:
        return first if lead > 0 else later, "less direct than"
    if (one.tense < 0) != (other.tense < 0):
        is_aside = other.tense < 0 and (one.tense > 0 or len(between) <= 4)
        return first if is_aside else later if one.tense < 0 else None, "outdated by"
    return later if later.signals.get("borrowed") else None, "outdated by"


def _is_corrected(one: Candidate, later: Candidate, scene: Scene, clashes: bool) -> bool:
    corrections = scene.hearing.context.corrections
    index = bisect_left(corrections, (later.focus + 1,)) - 1
    if index < 0 or (cue := corrections[index]).start <= one.focus:
        return False
    if not _ADDING.isdisjoint(scene.view.tokens[cue.end : later.end + 1]):
        return False
    if clashes:
        return later.start - cue.end <= 14
    return cue.start - one.end <= 3 and later.start - cue.end <= 4


def _tense(candidate: Candidate, scene: Scene) -> int:
    at = candidate.focus
    floor = max(scene.view.sentence_at(at).start, at - 6)
    for token in reversed(scene.view.tokens[floor:at]):
        if token in (",", "now"):
            break
        if is_past_verb(token) or token in PRESENT_VERBS:
            return 1 if token in PRESENT_VERBS else -1
    return 0
