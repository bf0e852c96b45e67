"""From an LLM's proposals to candidates with evidence."""

from collections.abc import Iterator, Sequence

from chartgate.filters.corrections import ReadRules, corrected
from chartgate.filters.grounding import locate_all
from chartgate.filters.scene import Removal, Scene
from chartgate.filters.support import judge_place
from chartgate.rules.binding import admitted_by_name
from chartgate.rules.names import PLAIN, words_of
from chartgate.schema.candidate import Basis, Candidate, vetoing_mood
from chartgate.schema.concept import Schema
from chartgate.schema.observation import Flag
from chartgate.schema.options import polarity
from chartgate.schema.proposal import Proposal, Reply

MAX_PLACES = 8
UNSTATED = -1.0  # For a signal that the model did not give.

_Place = tuple[int, int, float]


class Grounder:
    def __init__(self, schema: Schema, disabled: frozenset[str], read: ReadRules) -> None:
        self._schema, self._disabled, self._read = schema, disabled, read

    def candidates(
        self, reply: Reply, scene: Scene, local: Sequence[Candidate], removed: list[Removal]
    ) -> Iterator[Candidate]:
        """`local` holds what the local path found, vetoed or not, as places to look."""
        for proposal in reply.proposals:
            concept = self._schema.find(proposal.concept_id)
            if concept is None:
                continue
            findings = scene.bindings.findings_of[concept]
            admits = (*admitted_by_name(concept), *(mood for f in findings for mood in f.admits))
            blank = Candidate(
                concept, proposal.value, 0, 0, Basis.LLM, reply.identity, {}, admits=admits
            )
            values = corrected(concept, proposal.value, self._disabled, self._read)
            if not values:
                removed.append(Removal(blank, "schema", "the row can't hold that value"))
            for value, correction in values:
                candidate = (
                    blank.changed(value, correction) if correction else blank._replace(value=value)
                )
                grounded = self._ground(candidate, proposal, scene, local)
                if isinstance(grounded, Removal):
                    removed.append(grounded)
                else:
                    yield grounded

    def _ground(
        self, candidate: Candidate, proposal: Proposal, scene: Scene, local: Sequence[Candidate]
    ) -> Candidate | Removal:
        """At the best of its places."""
        signals = {
            "llm_confidence": _or_unstated(proposal.confidence),
            "token_confidence": _or_unstated(proposal.token_confidence),
            "agreement": _or_unstated(proposal.agreement),
        }
        places = _quoted(proposal.quote, scene) if proposal.quote else []
        passed, failed = [], []
        for start, end, similarity in (places or _searched(candidate, scene, local))[:MAX_PLACES]:
            placed = candidate._replace(
                start=start, end=end, signals=signals | {"quoted": similarity}
            )
            if "grounding" in self._disabled:
                return placed
            judged = judge_place(
                placed, scene, infers_severity="dyspnea-severity" not in self._disabled
            )
            if isinstance(judged, str):
                failed.append(Removal(placed, "grounding", judged))
            elif similarity or any(_is_twin(judged, other) for other in local):
                passed.append(judged)
            else:
                passed.append(judged.flagged(Flag.AMBIGUOUS, "its evidence was found by search"))
        if passed:
            return min(passed, key=lambda c: (bool(vetoing_mood(c.moods, c.admits)), len(c.flags)))
        unplaced = candidate._replace(signals=signals | {"quoted": UNSTATED})
        return failed[0] if failed else unplaced.flagged(Flag.UNGROUNDED, "no evidence was found")


def _or_unstated(signal: float | None) -> float:
    return UNSTATED if signal is None else signal


def _is_twin(candidate: Candidate, other: Candidate) -> bool:
    return other.concept is candidate.concept and other.value == candidate.value


def _quoted(quote: str, scene: Scene) -> list[_Place]:
    located = locate_all(scene.view.transcript, quote)
    places = [(*scene.view.locate(place.start, place.end), place.similarity) for place in located]
    return [place for place in places if place[0] < place[1]]


def _searched(candidate: Candidate, scene: Scene, local: Sequence[Candidate]) -> list[_Place]:
    """Where the local path saw this value; else its number; else the words of it or of its row."""
    if twins := [other for other in local if _is_twin(candidate, other)]:
        return [(other.start, other.end, 0.0) for other in twins]
    view, value = scene.view, candidate.value
    if not isinstance(value, str):
        return [(number.at, number.end, 0.0) for number in view.numbers if number.value == value]
    name = words_of(candidate.concept.name) - PLAIN
    words = name if polarity(value) else words_of(value) - {"no"}
    places = []
    for start, end, _ in view.sentences:
        found = [at for at in range(start, end) if scene.roots[at] in words]
        if found and 3 * len({scene.roots[at] for at in found}) >= 2 * len(words):
            places.append((found[0], min(found[-1], found[0] + 20) + 1, 0.0))
    of_row = [(c.start, c.end, 0.0) for c in local if c.concept is candidate.concept and c.finding]
    return places or of_row
