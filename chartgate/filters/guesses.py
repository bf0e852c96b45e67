"""A bag of words gives way where the rules have read the same row, or the same words."""

from bisect import bisect_left
from collections.abc import Sequence

from chartgate.filters.scene import Removal, Scene
from chartgate.rules.names import words_of
from chartgate.schema.candidate import Basis, Candidate
from chartgate.schema.concept import Concept, Value, ValueType

GUESSES = (Basis.OWN_WORDS, Basis.LEARNED)
_SELECTS = (ValueType.SINGLE_SELECT, ValueType.MULTI_SELECT)
# These only share a stem with an option: "clearly short of breath" says nothing of the lungs.
_ADVERBS = frozenset({"clearly", "hardly", "shortly", "largely", "fairly", "actively"})
_REFUSALS = ("declin", "refus")
_COPULAS = frozenset({"is", "are", "was", "were"})
_AMOUNTS = frozenset({"other", "d", "h", "min", "L", "mL"})


def drop_guesses(
    candidates: Sequence[Candidate], scene: Scene, removed: list[Removal]
) -> list[Candidate]:
    stated: dict[Concept, set[Value]] = {}
    backed = set()
    for candidate in candidates:
        if candidate.basis not in GUESSES:
            backed.add((candidate.concept, candidate.value))
        if candidate.basis is Basis.RULE:
            stated.setdefault(candidate.concept, set()).add(candidate.value)
    rejected = {(c.concept, c.value) for c, _, _ in removed if c.basis is Basis.RULE}
    kept = []
    for candidate in candidates:
        row, why = candidate.concept, None
        if (row, candidate.value) in backed or not scene.bindings.findings_of[row]:
            pass
        elif (row, candidate.value) in rejected:
            why = "the rules heard this value, and it does not hold"
        elif row in stated and row.value_type is ValueType.SINGLE_SELECT:
            why = "the rules heard another value"
        elif any(scene.view.tokens[at].startswith(_REFUSALS) for at, _ in candidate.support):
            why = "refused, which does not make it absent"
        elif row.value_type in _SELECTS and _is_spoken_for(candidate, scene, row in stated):
            why = "these words were said of something else"
        if why:
            removed.append(Removal(candidate, "rivals", why))
        else:
            kept.append(candidate)
    return kept


def _is_spoken_for(guess: Candidate, scene: Scene, is_stated: bool) -> bool:
    """A short option without its row's whole name: the "2 plus" of "pulses are 2 plus"."""
    start, end = guess.start, guess.end
    if guess.basis is not Basis.OWN_WORDS or end - start > 2:
        return False
    is_named = guess.signals.get("name_coverage", 1) >= 1
    if (is_named and not is_stated) or guess.signals.get("own_is_name"):
        return False
    if end - start == 1 and scene.view.tokens[start] in _ADVERBS:
        return True
    if end - start == 1 and _has_another_subject(guess, scene):
        return True
    index = bisect_left(scene.view.numbers, (start,))
    numbers = scene.view.numbers[index : index + 1]
    if end - start == 1 and any(n.at == start and n.unit in _AMOUNTS for n in numbers):
        return True
    own = scene.bindings.findings_of[guess.concept]
    readers = [c for c in scene.ruled(None, start, end) if c.basis is Basis.RULE]
    return bool(readers) and all(c.finding not in own for c in readers)


def _has_another_subject(guess: Candidate, scene: Scene) -> bool:
    """ "Temp is normal, urine is dark" gives no normal odor of the urine."""
    clauses = scene.hearing.context.clauses
    at = guess.start - 1 - (clauses.word(guess.start - 1) in _COPULAS)
    is_subject = at in clauses.anchor_starts or at in clauses.topic_starts
    if not is_subject or clauses.word(guess.end) not in (",", ".", ";"):
        return False
    topics = scene.hearing.matches.topics.between(at, at + 1)
    own = scene.bindings.topics_of.get(guess.concept, frozenset())
    is_own = any(topic.names & own for topic in topics)
    return not is_own and scene.roots[at] not in words_of(guess.concept.name)
