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
    ruled = scene.ruled(candidate.concept, candidate.start, candidate.end)
    if same := [other for other in ruled if other.value == candidate.value]:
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
    if candidate.concept.value_type is ValueType.NUMERIC:
        return _judge_number(candidate, scene)
    if candidate.concept.unit_of is not None:
        return candidate
    text = str(candidate.value)
    stated = [c for c in ruled if c.basis is Basis.RULE and not vetoing_mood(c.moods, c.admits)]
    if candidate.concept.value_type is ValueType.SINGLE_SELECT and stated:
        if all(is_denial(str(other.value)) != is_denial(text) for other in stated):
            return f"the words say {stated[0].value}"
        if any(other.finding and not other.finding.multiple for other in stated):
            candidate = candidate.flagged(Flag.AMBIGUOUS, f"the rules read {stated[0].value}")
    said = frozenset(scene.roots[candidate.start : candidate.end])
    words = words_of(text)
    if turned := _turned(words, said):
        return f'the words say "{turned}"'
    if words & _SEVERITY and said.isdisjoint(words & _SEVERITY) and candidate.concept.options:
        if not infers_severity:
            return "the severity was not stated"
        candidate = candidate.flagged(Flag.INFERRED, "dyspnea-severity: no severity was stated")
    digits = {word for word in words if word[0].isdigit()}
    if not digits <= said:
        candidate = candidate.flagged(Flag.UNGROUNDED, "its number was not said there")
    elif candidate.concept.value_type is ValueType.STRING and not polarity(text):
        if 2 * len(words & said) < len(words):
            candidate = candidate.flagged(Flag.INFERRED, "not in the dictation's words")
    return _with_moods(candidate, scene, words)


def _judge_number(candidate: Candidate, scene: Scene) -> Candidate:
    for number in scene.view.numbers:
        if candidate.start <= number.at < candidate.end and number.value == abs(
            float(candidate.value)
        ):
            moods = number_moods(scene.hearing.context, number.at)
            return candidate._replace(moods=moods, unit=number.unit, number_at=number.at)
    return candidate.flagged(Flag.UNGROUNDED, "that number was not said there")


def _turned(words: Words, said: Words) -> str | None:
    """A spoken word that is the opposite of one of the value's, which is itself unspoken."""
    for word in sorted(words - said):
        for other in sorted(said - words):
            roots = {_without_prefix(word), word} & {_without_prefix(other), other}
            if _SIDES.get(word) == other or any(len(root) > 3 for root in roots):
                if not (word.startswith("non") and other in roots):  # "not tender" may follow
                    return other
    return None


def _without_prefix(word: str) -> str:
    prefix = _TURNING.match(word)
    return word[prefix.end() :] if prefix else word


def _with_moods(candidate: Candidate, scene: Scene, words: Words) -> Candidate | str:
    """Judged on the value's own words where they stand, else on the row's, else on the last."""
    context, tokens = scene.hearing.context, scene.view.tokens
    places = [at for at in range(candidate.start, candidate.end) if scene.roots[at]]
    places = [at for at in places if tokens[at] not in NEGATORS] or [candidate.end - 1]
    own = {_without_prefix(word) for word in words if word.startswith("non")} | words
    name = words_of(candidate.concept.name) - PLAIN
    focus = [at for at in places if scene.roots[at] in own - name]
    focus = focus or [at for at in places if scene.roots[at] in name]
    is_literal = bool(focus)
    options = [dict(context.at(at, at + 1)) for at in focus or places[-1:]]
    moods = min(options, key=lambda moods: bool(vetoing_mood(moods, candidate.admits)))
    text = str(candidate.value)
    if is_denial(text):
        quoted = range(candidate.start, candidate.end)
        is_denied = not context.negated.isdisjoint(quoted) or any(
            tokens[at] in NEGATORS
            or is_denial(tokens[at])
            or (
                scene.roots[at] in words - name
                and not polarity(text)
                and tokens[at].startswith("non")
            )
            for at in quoted
        )
        moods.pop(Mood.NEGATED, None)
        if not is_denied and is_literal:
            candidate = candidate.flagged(Flag.AMBIGUOUS, "no denial was heard")
    elif Mood.NEGATED in moods and not (
        is_literal and (polarity(text) or focus[0] in _at(words, scene, focus))
    ):
        # "No limits to movement" may well support "Normal".
        del moods[Mood.NEGATED]
        candidate = candidate.flagged(Flag.AMBIGUOUS, "the words are a denial")
    return candidate._replace(moods=moods)


def _at(words: Words, scene: Scene, places: list[int]) -> list[int]:
    return [at for at in places if scene.roots[at] in words]
