"""Whether the words at a place support a value that an LLM proposed, and in which context."""

import re

from chartgate.filters.scene import Scene
from chartgate.rules.names import PLAIN, Words, words_of
from chartgate.rules.statements import number_moods
from chartgate.rules.vocabulary import NEGATORS
from chartgate.schema.candidate import Basis, Candidate, Mood, vetoing_mood
from chartgate.schema.concept import ValueType
from chartgate.schema.observation import Flag
from chartgate.schema.options import is_denial, polarity

_SEVERITY = words_of("mild moderate severe")
_SIDES = {"left": "right", "right": "left", "upper": "lower", "lower": "upper"}
_TURNING = re.compile("hypo|hyper|non|dis|un|in|ir|im|ab|de")


def judge_place(candidate: Candidate, scene: Scene, *, infers_severity: bool) -> Candidate | str:
    """The candidate with its moods, or why these words say something else."""
    concept = candidate.concept
    ruled = scene.ruled(concept, candidate.start, candidate.end)
    if same := [other for other in ruled if other.value == candidate.value]:
        return _as_ruled(candidate, same)
    if concept.value_type is ValueType.NUMERIC:
        return _judge_number(candidate, scene)
    if concept.unit_of is not None:
        return candidate
    stated = [c for c in ruled if c.basis is Basis.RULE and not vetoing_mood(c.moods, c.admits)]
    if concept.value_type is ValueType.SINGLE_SELECT and stated:
        if all(is_denial(str(c.value)) != is_denial(str(candidate.value)) for c in stated):
            return f"the words say {stated[0].value}"
        if any(other.finding and not other.finding.multiple for other in stated):
            candidate = candidate.flagged(Flag.AMBIGUOUS, f"the rules read {stated[0].value}")
    judged = _judge_words(candidate, scene, infers_severity)
    return judged if isinstance(judged, str) else _with_moods(judged, scene)


def _as_ruled(candidate: Candidate, same: list[Candidate]) -> Candidate:
    """Where a rule read the same value, its reading of the context holds."""
    best = min(
        same, key=lambda c: (bool(vetoing_mood(c.moods, c.admits)), c.basis is Basis.SUGGESTED)
    )
    if best.basis is Basis.SUGGESTED:
        candidate = candidate.flagged(Flag.INFERRED, "these words only suggest it")
    return candidate._replace(
        moods=best.moods,
        admits=best.admits,
        finding=best.finding,
        meaning=best.meaning,
        unit=best.unit,
        number_at=best.number_at,
        flags=(*candidate.flags, *best.flags),
    )


def _judge_number(candidate: Candidate, scene: Scene) -> Candidate:
    size = abs(float(candidate.value))
    for number in scene.view.numbers:
        if candidate.start <= number.at < candidate.end and number.value == size:
            moods = number_moods(scene.hearing.context, number.at)
            return candidate._replace(moods=moods, unit=number.unit, number_at=number.at)
    return candidate.flagged(Flag.UNGROUNDED, "that number was not said there")


def _judge_words(candidate: Candidate, scene: Scene, infers_severity: bool) -> Candidate | str:
    text = str(candidate.value)
    words, said = words_of(text), frozenset(scene.roots[candidate.start : candidate.end])
    if turned := _turned(words, said):
        return f'the words say "{turned}"'
    if words & _SEVERITY and said.isdisjoint(words & _SEVERITY) and candidate.concept.options:
        if not infers_severity:
            return "the severity was not stated"
        candidate = candidate.flagged(Flag.INFERRED, "dyspnea-severity: no severity was stated")
    if not {word for word in words if word[0].isdigit()} <= said:
        return candidate.flagged(Flag.UNGROUNDED, "its number was not said there")
    is_text = candidate.concept.value_type is ValueType.STRING and not polarity(text)
    if is_text and 2 * len(words & said) < len(words):
        return candidate.flagged(Flag.INFERRED, "not in the dictation's words")
    return candidate


def _turned(words: Words, said: Words) -> str | None:
    """A spoken word that is the opposite of one of the value's, which is itself unspoken."""
    for word in sorted(words - said):
        for other in sorted(said - words):
            roots = {_without_prefix(word), word} & {_without_prefix(other), other}
            is_opposite = _SIDES.get(word) == other or any(len(root) > 3 for root in roots)
            may_be_denied = word.startswith("non") and other in roots  # As in "not tender".
            if is_opposite and not may_be_denied:
                return other
    return None


def _without_prefix(word: str) -> str:
    prefix = _TURNING.match(word)
    return word[prefix.end() :] if prefix else word


def _with_moods(candidate: Candidate, scene: Scene) -> Candidate:
    """Judged on the value's own words where they stand, else on the row's, else on the last."""
    text, tokens, roots = str(candidate.value), scene.view.tokens, scene.roots
    words, name = words_of(text), words_of(candidate.concept.name) - PLAIN
    quoted = range(candidate.start, candidate.end)
    places = [at for at in quoted if roots[at] and tokens[at] not in NEGATORS] or [quoted[-1]]
    own = ({_without_prefix(word) for word in words if word.startswith("non")} | words) - name
    focus = [at for at in places if roots[at] in own] or [at for at in places if roots[at] in name]
    readings = [dict(scene.hearing.context.at(at, at + 1)) for at in focus or places[-1:]]
    moods = min(readings, key=lambda moods: bool(vetoing_mood(moods, candidate.admits)))
    names_value = bool(focus) and (bool(polarity(text)) or roots[focus[0]] in words)
    if is_denial(text):
        moods.pop(Mood.NEGATED, None)
        if focus and not _holds_denial(quoted, scene, frozenset() if polarity(text) else own):
            candidate = candidate.flagged(Flag.AMBIGUOUS, "no denial was heard")
    elif Mood.NEGATED in moods and not names_value:
        del moods[Mood.NEGATED]  # "No limits to movement" may well support "Normal".
        candidate = candidate.flagged(Flag.AMBIGUOUS, "the words are a denial")
    return candidate._replace(moods=moods)


def _holds_denial(quoted: range, scene: Scene, own: Words | set[str]) -> bool:
    tokens = scene.view.tokens
    return not scene.hearing.context.negated.isdisjoint(quoted) or any(
        tokens[at] in NEGATORS
        or is_denial(tokens[at])
        or (scene.roots[at] in own and tokens[at].startswith("non"))
        for at in quoted
    )
