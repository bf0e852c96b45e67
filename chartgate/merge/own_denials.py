"""Whether a hit affirms its words or denies them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from chartgate.merge.hits import Hit
from chartgate.merge.kindred import IF_DENIED, OPPOSITE
from chartgate.merge.senses import stems_in
from chartgate.rules.context import Context
from chartgate.rules.vocabulary import BREAKS, LINKS
from chartgate.schema.candidate import Candidate, Mood, Moods, vetoing_mood
from chartgate.schema.concept import Concept
from chartgate.schema.observation import Flag
from chartgate.text.view import View
from chartgate.text.words import word_set

MIN_COVERAGE = 0.6
_NOTHING = word_set("no nil none negative declined refused")
_FINE = word_set("fine normal good okay ok clear unremarkable")
_DENYING_CUES = ("denial", "negation", "denied_after", "ended_after")


class Stance(NamedTuple):
    is_denied: bool
    end: int  # Of the words, with any answer that follows them.


def stance_of(hit: Hit, context: Context, moods: Moods) -> Stance | None:
    """None where the words say nothing as they stand: "appetite", of a row "Anorexia"."""
    phrase, start, end = hit.phrase, hit.start, hit.end
    is_denied = Mood.NEGATED in moods or not context.negated.isdisjoint(range(start, end))
    if phrase.is_name and (answer := _denial_after(context.view, end, phrase.denied)):
        is_denied, end = True, answer
    elif is_denied and not phrase.is_ruled and _holds_its_denial(hit, context):
        is_denied = False
    if phrase.is_ruled:
        return Stance(is_denied, end)
    if _is_marked(hit, IF_DENIED):
        return Stance(False, end) if is_denied else None
    return Stance(is_denied != _is_marked(hit, OPPOSITE), end)


def nothing_of(found: Sequence[Candidate], options: Mapping[Concept, str]) -> list[Candidate]:
    """A row's "None", where some of its options are denied and none is affirmed."""
    denied: dict[Concept, list[Candidate]] = {}
    affirmed = set()
    for candidate in found:
        if candidate.concept in options and candidate.signals["own_coverage"] > MIN_COVERAGE:
            if Mood.NEGATED in candidate.moods:
                denied.setdefault(candidate.concept, []).append(candidate)
            elif not vetoing_mood(candidate.moods, candidate.admits):
                affirmed.add(candidate.concept)
    return [
        first._replace(
            value=options[row],
            moods={mood: cue for mood, cue in first.moods.items() if mood is not Mood.NEGATED},
            flags=(Flag.INFERRED,),
            signals={
                **first.signals,
                "own_coverage": MIN_COVERAGE,
                "own_guessed": 0.5 ** len(rest),
            },
        )
        for row, (first, *rest) in denied.items()
        if row not in affirmed
    ]


def _is_marked(hit: Hit, mark: str) -> bool:
    """Whether one of its words was heard only through a word with this mark."""
    return any(
        all(mark + word in meanings for meanings in hit.heard if word in meanings)
        for word in stems_in(hit.heard).intersection(hit.said)
    )


def _holds_its_denial(hit: Hit, context: Context) -> bool:
    """As "Unable to void" and "Dressing removed" do."""
    return any(
        not hit.phrase.words.keys().isdisjoint(hit.heard[cue.start - hit.start])
        for cue in context.clauses.cues(hit.start, hit.end, *_DENYING_CUES)
    )


def _denial_after(view: View, end: int, denial: str | None) -> int:
    """The end of "Anticoagulant today nil", "Consent: no" or "Vision is fine", or else 0."""
    for at in range(end, min(end + 3, view.sentence_at(end - 1).end)):
        token = view.tokens[at]
        if token in _NOTHING or (token in _FINE and denial == "None"):
            is_last = view.words(at + 1, at + 2) in ("", ",", *BREAKS)
            return at + 1 if is_last else 0
        if token not in LINKS or token == "not":
            break
    return 0
