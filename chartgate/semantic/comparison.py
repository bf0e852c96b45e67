"""One criterion against one passage: what agrees, and what rules the passage out."""

from collections.abc import Callable, Container, Mapping
from typing import NamedTuple

from chartgate.schema.candidate import Mood
from chartgate.semantic.amounts import Amount
from chartgate.semantic.criteria import Criterion, Need
from chartgate.semantic.denials import RELIEF, Denial
from chartgate.semantic.note import FAMILY, PERSON, Note, Passage, Term
from chartgate.semantic.vocabulary import SLIGHT, Vocabulary
from chartgate.text.words import stem, word_set

AMOUNT_WEIGHT = 1.0
NEAR_ENOUGH = 0.45  # A word this close in meaning stands for the need when polarity is judged.

_CHANGE, _SIDE, _START, _EXPOSURE = map(stem, ("change", "side", "start", "exposure"))
_LACKS = frozenset(map(stem, ("difficulty", "decrease")))
_PREVIOUS = frozenset(map(stem, ("previous", "history")))
_QUIT, _ALLERGY, _TAKE = map(stem, ("quit", "allergy", "take"))
_RELATIONS = frozenset({RELIEF, _QUIT, _ALLERGY, *map(stem, ("worse", "radiate"))})
_ABLE = word_set("able can still")
_UNSAID = (Mood.RETRACTED, Mood.ASIDE)

# For a need's own words, how close in meaning each of the note's tokens is, from 0 to 1.
Nearness = Callable[[str], Mapping[str, float]]


class Comparison(NamedTuple):
    signals: dict[str, float]
    start: int  # The evidence.
    end: int
    veto: str | None
    is_hedged: bool


class _Match(NamedTuple):
    need: Need
    credit: float  # By the vocabulary.
    nearness: float  # By the vocabulary or by embeddings.
    terms: list[Term]


class Comparer:
    def __init__(
        self, note: Note, vocabulary: Vocabulary, known: Container[str], nearness: Nearness
    ) -> None:
        self._known = known
        self._note, self._vocabulary, self._nearness = note, vocabulary, nearness
        times = (amount for amount in note.amounts_at.values() if amount.kind == "time")
        self._first_time = next(times, None)

    def compare(self, criterion: Criterion, passage: Passage) -> Comparison:
        note = self._note
        terms = note.terms(passage.start, passage.end)
        asked = {need.word for need in criterion.needs}
        spare = [term for term in terms if term.word not in asked and not term.is_implied]
        matches = [self._match(need, terms, spare) for need in criterion.needs]
        found = [m for m in matches if m.nearness >= NEAR_ENOUGH]
        stated = note.amounts(passage.start, passage.end)
        agreed = [next(filter(asked.agrees, stated), None) for asked in criterion.amounts]
        amounts = [amount for amount in agreed if amount]
        telling = [m for m in found if m.need.weight > SLIGHT and m.need.word != criterion.person]
        places = [m.terms[0].start for m in telling] + [amount.start for amount in amounts]
        places = places or [(passage.start + passage.end) // 2]
        moods = {mood for at in places for mood in note.context.at(at, at + 1)}
        people = [person for at in places for person in note.people_near(at)]
        matches = [self._inferred(m, criterion, telling, people, moods) for m in matches]
        lacking = [m.need for m in matches if not m.credit]

        total = sum(m.need.weight for m in matches) + AMOUNT_WEIGHT * len(agreed)
        counted = AMOUNT_WEIGHT * len(amounts)
        coverage = (counted + sum(m.need.weight * m.credit for m in matches)) / total
        rivals = [
            (n, t) for n in lacking for t in spare if self._vocabulary.are_rivals(n.word, t.word)
        ]
        unmet = max([m.need.weight * (1 - m.nearness) for m in matches], default=0)
        signals = {
            "coverage": coverage,
            "nearness": (counted + sum(m.need.weight * m.nearness for m in matches)) / total,
            "weakest": 1 - unmet,
            "plainly absent": unmet * self._is_plain(passage),
            "rival": float(bool(rivals)),
            "no amount": float(len(amounts) < len(agreed)),
            "stray time": float(not telling and self._is_stray(amounts, terms)),
            "spread": passage.pieces - 1,
            "scattered": float(len({note.sentence_of[at] for at in places}) > 1),
            **self._shortfalls(criterion, matches, telling, spare),
            "past": float(Mood.PAST in moods and not (criterion.is_past or amounts or people)),
            "plan": float(Mood.PLAN in moods or Mood.QUESTION in moods),
            "denial nearby": float(not criterion.is_negative and not telling and _denies(terms)),
        }
        veto = (
            next((f"it is {mood}" for mood in _UNSAID if mood in moods), None)
            or ("it was not asked" if any(map(note.is_unknown, places)) else None)
            or ("it is a warning" if criterion.is_finding and note.is_warning(places[0]) else None)
            or self._wrong_polarity(criterion, matches, terms)
            or self._wrong_person(criterion, places, people)
            or _wrong_amount(criterion, stated, agreed)
            or self._opposed(criterion, passage, lacking, spare)
        )
        start, end = self._evidence(passage, found, amounts) if coverage > 0.8 else passage[:2]
        return Comparison(signals, start, end, veto, Mood.HEDGED in moods)

    def _shortfalls(
        self, criterion: Criterion, matches: list[_Match], telling: list[_Match], spare: list[Term]
    ) -> dict[str, float]:
        """Signs that a partial match is another finding, and no paraphrase of this one."""
        main = [m for m in matches if m.need.weight > SLIGHT and m.need.word != criterion.person]
        unmet = max((m.need.weight * (1 - m.nearness) for m in main), default=0.0)
        met = max((m.need.weight * m.nearness for m in main), default=0.0)
        asked = {need.word for need in criterion.needs}
        used = {match.terms[0].start for match in telling}
        others = [term for term in spare if self._vocabulary.weight(term.word) > SLIGHT]
        beside = [t for t in others if not used.isdisjoint(range(t.start - 2, t.end + 2))]
        is_lessened = any(term.word in _LACKS and term.start not in used for term in beside)
        return {
            "complete": float(all(match.nearness >= NEAR_ENOUGH for match in main)),
            "lesser part": max(unmet - met, 0),
            "nothing named": float(bool(main) and not met),
            "half a relation": unmet * (not _RELATIONS.isdisjoint(asked)),
            "part of a word": unmet * any(term.start in used for term in others),
            "replaced": unmet * any(t.word in self._known and t.start not in used for t in beside),
            "lessened": float(
                is_lessened and _LACKS.isdisjoint(asked) and not criterion.is_negative
            ),
        }

    def _match(self, need: Need, terms: list[Term], spare: list[Term]) -> _Match:
        if same := [term for term in terms if term.word == need.word]:
            return _Match(need, 1.0, 1.0, same)
        vocabulary, tokens = self._vocabulary, self._note.tokens
        for term in spare:  # "No change in weight" denies a loss of weight.
            is_unchanged = term.word == _CHANGE and term.denial is not Denial.NONE
            if need.denied and is_unchanged and vocabulary.is_a(need.word, _CHANGE):
                return _Match(need, 1.0, 1.0, [term])
        near = self._nearness(need.said)
        best = _Match(need, 0.0, 0.0, [])
        for term in spare if near else ():
            nearness = near.get(tokens[term.start], 0.0)
            if nearness > best.nearness and not (
                vocabulary.are_rivals(need.word, term.word)
                or vocabulary.are_opposite(need.word, term.word)
            ):
                best = _Match(need, 0.0, nearness, [term])
        return best

    def _inferred(
        self,
        match: _Match,
        criterion: Criterion,
        telling: list[_Match],
        people: list[str],
        moods: set[Mood],
    ) -> _Match:
        """Credit for a need that no word meets, but the context does."""
        need, is_a = match.need, self._vocabulary.is_a
        if match.credit or not telling:
            return match
        denials = {term.denial for other in telling for term in other.terms}
        if need.word == criterion.person:
            is_met = any(is_a(person, need.word) for person in people)
        elif need.word == _EXPOSURE:
            is_met = bool(people)
        elif need.word in _PREVIOUS:
            is_met = Mood.PAST in moods or criterion.person is not None
        elif need.denied:
            is_met = Denial.NORMAL in denials and (is_a(need.word, _CHANGE) or need.weight < 0.6)
        else:
            is_met = need.word in _LACKS and Denial.NOT in denials
        return _Match(need, 0.9, 0.9, []) if is_met else match

    def _wrong_polarity(
        self, criterion: Criterion, matches: list[_Match], terms: list[Term]
    ) -> str | None:
        said = [m for m in matches if m.terms and m.nearness >= NEAR_ENOUGH]
        said = [m for m in said if m.need.weight > SLIGHT and m.need.word != criterion.person]
        if relief := [match for match in said if match.need.word == RELIEF and match.credit]:
            agrees = any(_denies([t]) == relief[0].need.denied for t in relief[0].terms)
            return None if agrees else "the effect is the opposite"
        denied = [match for match in said if match.need.denied]
        if denied and not any(_denies(match.terms) for match in denied):
            return "the note affirms it"
        asks_relief = any(need.word == RELIEF for need in criterion.needs)
        if criterion.is_negative and not (denied or asks_relief or _denies(terms)):
            return "nothing is denied"
        is_lack = any(m.need.word in _LACKS and m.credit and not m.terms for m in matches)
        for match in said if not (denied or is_lack) else ():
            if not match.need.denied and all(_denies([term]) for term in match.terms):
                return "the note denies it"
        return None

    def _wrong_person(
        self, criterion: Criterion, places: list[int], people: list[str]
    ) -> str | None:
        is_a = self._vocabulary.is_a
        if criterion.person is None:
            counts = criterion.concerns and any(is_a(who, criterion.concerns) for who in people)
            is_other = not counts and any(map(self._note.is_of_another, places))
            return "it is said of someone else" if is_other else None
        named = set(people) - {FAMILY, PERSON} or set(people)
        if any(is_a(who, criterion.person) or is_a(criterion.person, who) for who in named):
            return None
        return "it is said of someone else"

    def _opposed(
        self, criterion: Criterion, passage: Passage, lacking: list[Need], spare: list[Term]
    ) -> str | None:
        """The other side, the opposite word, or a habit or a drug that was given up."""
        vocabulary, tokens = self._vocabulary, self._note.tokens[passage.start : passage.end]
        said = [term.word for term in spare if term.denial is Denial.NONE]
        if _QUIT in said and not (criterion.is_past or criterion.is_negative):
            return "it has stopped"
        goes_on = len(said) == len(spare) and _PREVIOUS.isdisjoint(said) and self._is_plain(passage)
        if goes_on and any(need.word == _QUIT and not need.denied for need in lacking):
            return "it has not stopped"
        if _ALLERGY in said and any(need.word == _TAKE for need in lacking):
            return "it is an allergy"
        for need in criterion.needs:
            is_lacking = need in lacking
            if need.denied or need.weight <= SLIGHT or not (is_lacking or passage.pieces > 1):
                continue
            is_side = is_lacking and vocabulary.is_a(need.word, _SIDE)
            if is_lacking and need.word in _LACKS and not _ABLE.isdisjoint(tokens):
                return "the note says the opposite"
            for word in said:
                if vocabulary.are_opposite(need.word, word):
                    return "the note says the opposite"
                if is_side and vocabulary.are_rivals(need.word, word):
                    return "it is the other side"
        return None

    def _is_plain(self, passage: Passage) -> bool:
        """Whether every word is understood, so that none can be a paraphrase of what is lacking."""
        tokens = self._note.tokens[passage.start : passage.end]
        return all(stem(token) in self._known for token in tokens if token.isalpha())

    def _is_stray(self, amounts: list[Amount], terms: list[Term]) -> bool:
        """A bare duration is the complaint's if it is the note's first, or is called an onset."""
        times = [amount for amount in amounts if amount.kind == "time"]
        is_onset = any(term.word == _START for term in terms)
        return bool(times) and self._first_time not in times and not is_onset

    def _evidence(
        self, passage: Passage, found: list[_Match], amounts: list[Amount]
    ) -> tuple[int, int]:
        terms = [match.terms[0] for match in found]
        if not (terms or amounts) or any(term.denial is Denial.NORMAL for term in terms):
            return passage.start, passage.end
        starts = [self._note.denials.cue(t.start) if _denies([t]) else t.start for t in terms]
        if any(_denies([t]) for t in terms) and starts == [term.start for term in terms]:
            return passage.start, max(passage.end, *(term.end for term in terms))
        starts += [amount.start for amount in amounts]
        return min(starts), max([term.end for term in terms] + [a.end for a in amounts])


def _denies(terms: list[Term]) -> bool:
    return any(term.denial is not Denial.NONE for term in terms)


def _wrong_amount(
    criterion: Criterion, stated: list[Amount], agreed: list[Amount | None]
) -> str | None:
    for asked, found in zip(criterion.amounts, agreed, strict=True):
        if not found and any(asked.is_comparable(a) and a not in agreed for a in stated):
            return "the amount differs"
    return None
