"""A note as a rubric reads it: plain terms, who they are about, and whether they are denied."""

from collections.abc import Iterator
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from chartgate.rules.context import Context
from chartgate.rules.vocabulary import AFFIRMING, BREAKS
from chartgate.schema.candidate import Mood
from chartgate.semantic.amounts import Amount, read_amounts
from chartgate.semantic.vocabulary import NO, Phrase, Sense, Vocabulary
from chartgate.text.words import stem, word_set

RELIEF, PERSON, FAMILY, NORMAL, SCANT = map(stem, ("relief", "person", "family", "normal", "scant"))
UNKNOWN = stem("unknown")
MALE, FEMALE = stem("male"), stem("female")

_CHILD = stem("child")  # Often the patient.
_MAX_PIECE = 9  # Tokens. Text without punctuation is cut this often.
_MAX_PIECES = 3
_ENDS_PIECE = BREAKS | word_set(", : ( ) and")
_ENDS_ITEM = BREAKS | word_set(",")
_OPENS_LIST = word_set("denies denied deny negative negs negatives")
_CARES = word_set("brings seen sees gave gives tried checked measured denies")
_PATIENT = word_set("patient himself herself")
_NOT_LISTED = AFFIRMING - {"with", "on"}
_PRONOUNS = {"he": MALE, "his": MALE, "him": MALE, "she": FEMALE, "her": FEMALE}
_LETTERS = {"m": MALE, "f": FEMALE, "ms": FEMALE}


class Denial(Enum):
    NONE = 0
    NO = 1  # "No cough"
    NOT = 2  # "Not sleeping", which may state a difficulty.
    NORMAL = 3  # "Appetite is fine"


class Term(NamedTuple):
    word: str
    start: int
    end: int
    denial: Denial
    is_implied: bool = False  # A class of what was said.


class Passage(NamedTuple):
    """A run of pieces, which are the stretches between commas and the like."""

    start: int
    end: int
    pieces: int


class Sex(NamedTuple):
    word: str
    at: int
    is_stated: bool  # Not merely a pronoun.


class Note:
    def __init__(self, context: Context, tokens: list[str], vocabulary: Vocabulary) -> None:
        """`tokens` are the view's, with their spelling mended."""
        self.context, self.tokens, self._vocabulary = context, tokens, vocabulary
        self._phrases = vocabulary.read(tokens)
        self._pieces = list(self._cut())
        self._piece_of = {at: piece for piece in self._pieces for at in range(*piece)}
        self.sentence_of = [0]
        for token in tokens:
            self.sentence_of.append(self.sentence_of[-1] + (token in ".?"))
        self._denials = self._find_denials()
        self.terms_at: list[list[Term]] = [[] for _ in tokens]
        for term in self._terms():
            self.terms_at[term.start].append(term)
        self._people = {
            phrase.start: phrase.senses[0].word
            for phrase in self._phrases
            if vocabulary.is_a(phrase.senses[0].word, PERSON)
        }
        self._of_others = self._find_others()
        self.amounts_at = {amount.start: amount for amount in read_amounts(tokens)}
        self.age = self._find_age()
        self.sex = self._find_sex()

    def passages(self) -> Iterator[Passage]:
        """Two pieces may span a full stop, as in "Tried antacids. No help."."""
        for index, (start, _) in enumerate(self._pieces):
            for count, (first, end) in enumerate(self._pieces[index : index + _MAX_PIECES], 1):
                is_split = self.sentence_of[first] != self.sentence_of[start]
                if is_split and count > 2:
                    break
                yield Passage(start, end, count + is_split)

    def terms(self, start: int, end: int) -> list[Term]:
        return [term for terms in self.terms_at[start:end] for term in terms]

    def amounts(self, start: int, end: int) -> list[Amount]:
        return [self.amounts_at[at] for at in range(start, end) if at in self.amounts_at]

    def is_of_another(self, at: int) -> bool:
        if at in self._of_others:
            return True
        if Mood.OTHER_PERSON not in self.context.at(at, at + 1):
            return False
        person = next((i for i in range(at, max(at - 30, -1), -1) if i in self._people), None)
        return person is None or _CARES.isdisjoint(self.tokens[person : person + 4])

    def is_unknown(self, at: int) -> bool:
        """Whether the writer did not ask or check."""
        return any(term.word == UNKNOWN for term in self.terms(*self._piece_of.get(at, (0, 0))))

    def people_near(self, at: int) -> list[str]:
        """Who is named in this token's piece, or else last before it, or next, in its sentence."""
        start, end = self._piece_of.get(at, (at, at))
        named = [self._people[i] for i in range(start, end) if i in self._people]
        if set(named) - {FAMILY}:
            return named
        for places in (range(start - 1, max(start - 30, -1), -1), range(end, end + 6)):
            for i in places:
                if i >= len(self.tokens) or self.sentence_of[i] != self.sentence_of[at]:
                    break
                if i in self._people:
                    named.append(self._people[i])
                    if named[-1] != FAMILY:
                        return named
                elif self.tokens[i] in _PATIENT:
                    break
        return named

    def denial_cue(self, at: int) -> int:
        """The token that denies this one, if it stands just before; else this one."""
        cues = (i for i in range(at - 1, max(at - 5, -1), -1) if i in self._negators)
        return next(cues, at)

    def _cut(self) -> Iterator[tuple[int, int]]:
        within = {at for phrase in self._phrases for at in range(phrase.start, phrase.end)}
        marks = [
            at
            for at, token in enumerate(self.tokens)
            if token in _ENDS_PIECE and not (token == "and" and at in within)
        ]
        for before, end in pairwise([-1, *marks, len(self.tokens)]):
            size = end - before - 1
            parts = -(-size // _MAX_PIECE)
            yield from pairwise(before + 1 + size * n // max(parts, 1) for n in range(parts + 1))

    def _find_denials(self) -> dict[int, Denial]:
        """The context layer's denials, and those that only written notes have."""
        tokens, denials = self.tokens, dict[int, Denial]()
        self._negators = {p.start: p.end for p in self._phrases if p.senses == (Sense(NO),)}
        # The "no" of "no energy" is part of a finding, and so denies nothing.
        spent = {
            at
            for phrase in self._phrases
            if phrase.start not in self._negators
            for at in range(phrase.start, phrase.end)
        }
        for at in self.context.negated:
            for cue, _ in self.context.denials(at, at + 1):
                if cue not in spent:
                    denials[at] = Denial.NOT if tokens[cue] == "not" else Denial.NO
        for phrase in self._phrases:
            start, end = self._piece_of.get(phrase.start, (0, 0))
            is_answer = (start, end) == phrase[:2] and tokens[start - 1 : start] in ([":"], [","])
            if is_answer and tokens[end : end + 1] != [":"]:  # "Appetite: normal"
                start = self._piece_of.get(start - 2, (start, 0))[0]
            if phrase.start in self._negators and is_answer and start < phrase.start:
                denials |= dict.fromkeys(range(start, end), Denial.NO)
            elif phrase.start in self._negators:
                kind = Denial.NOT if tokens[phrase.start] == "not" else Denial.NO
                denials |= dict.fromkeys(self._denied_by(phrase), kind)
            elif phrase.senses == (Sense(NORMAL),) and phrase.start not in denials:
                if tokens[start - 1 : start] == ["and"] and phrase.start - start == 1:
                    start -= 2  # "Bladder and bowels normal"
                for at in range(max(start, phrase.start - 4), min(end, phrase.end + 3)):
                    denials.setdefault(at, Denial.NORMAL)
        return denials

    def _denied_by(self, cue: Phrase) -> range:
        """The next word, and the short items of a list that goes on from it."""
        tokens = self.tokens
        items: list[tuple[int, int]] = []
        start = cue.end + (tokens[cue.end : cue.end + 1] == [":"])
        for at in range(start, min(start + 60, len(tokens)) + 1):
            if at == len(tokens) or tokens[at] in _ENDS_ITEM:
                item = tokens[start:at]
                is_bare = _NOT_LISTED.isdisjoint(item) and not any(t[0].isdigit() for t in item)
                if not item or len(item) > (5 if items else 7) or (items and not is_bare):
                    break
                items.append((start, at))
                start = at + 1
                if tokens[at : at + 1] != [","] or start in self._negators:
                    break
        if not items:
            return range(cue.end, min(cue.end + 1, len(tokens)))
        has_or = "or" in tokens[items[0][1] : items[-1][1]]
        is_plain = tokens[cue.start] in (NO, "without") and (has_or or len(items) > 2)
        if tokens[cue.start] in _OPENS_LIST or is_plain:
            return range(cue.end, items[-1][1])
        words = (at for at in range(*items[0]) if self._says_much(tokens[at]))
        return range(cue.end, next(words, items[0][1] - 1) + 1)

    def _says_much(self, token: str) -> bool:
        words = self._vocabulary.read([token])
        return bool(words) and self._vocabulary.weight(words[0].senses[0].word) == 1

    def _terms(self) -> Iterator[Term]:
        said: list[Term] = []
        for index, (start, end, senses) in enumerate(self._phrases):
            outer = self._denials.get(start, Denial.NONE)
            if senses[0].word == RELIEF:
                outer = self._relief_denial(index)
            for word, denied in senses:
                flipped = Denial.NONE if outer is Denial.NOT else Denial.NO
                said.append(Term(word, start, end, flipped if denied else outer))
            if not any(denied for _, denied in senses):
                own = {stem(token) for token in self.tokens[start:end]} - {"", *dict(senses)}
                yield from (Term(word, start, end, outer, True) for word in sorted(own))
        yield from said
        for index, first in enumerate(said):
            for size in (1, 2, 3, 4):
                run = said[index : index + size]
                if len(run) == size and run[-1].start - first.end < size:
                    for word in sorted(self._vocabulary.classes(tuple(t.word for t in run))):
                        yield Term(word, first.start, run[-1].end, first.denial, True)

    def _relief_denial(self, index: int) -> Denial:
        """To the context layer "no relief" denies nothing, since the symptom goes on."""
        start = self._phrases[index].start
        for phrase in self._phrases[max(index - 3, 0) : index]:
            is_near = self._piece_of.get(phrase.start) == self._piece_of.get(start)
            if is_near and phrase.senses[0].word in (NO, SCANT, stem("decrease")):
                following = self._phrases[index - 1]
                return Denial.NONE if self._is_a_little(following) else Denial.NO
        return Denial.NONE

    def _is_a_little(self, phrase: Phrase) -> bool:
        return self.tokens[max(phrase.start - 1, 0) : phrase.end] == ["a", "little"]

    def _find_others(self) -> set[int]:
        """What stands under "FH:", after "Father -" or before "in father"."""
        tokens, found = self.tokens, set[int]()
        for at, word in self._people.items():
            start, end = self._piece_of.get(at, (at, at))
            if tokens[at - 1 : at] == ["in"] or tokens[max(at - 2, 0) : at - 1] == ["in"]:
                found.update(range(start, at))
            is_heading = word == FAMILY and tokens[at] not in ("family", "relative", "relatives")
            is_entry = end - at <= 2 and start == at and tokens[end : end + 1] in ([":"], [","])
            if is_heading or (word != _CHILD and is_entry and (at == 0 or tokens[at - 1] in ".;:")):
                for i in range(at, min(at + 40, len(tokens))):
                    if tokens[i] in _PATIENT or tokens[i] in ".?" or (i > end and tokens[i] == ":"):
                        break
                    found.add(i)
        return found

    def _find_age(self) -> Amount | None:
        """The patient's stated age, or else a bare number or "3 years" that opens the note."""
        amounts = [
            amount
            for amount in self.amounts_at.values()
            if self.tokens[amount.start - 1] in _PRONOUNS or not self.is_of_another(amount.start)
        ]
        for amount in amounts:
            if amount.kind == "age" and amount.end not in self._people:
                return amount
        for amount in amounts[:1]:
            following = "".join(self.tokens[amount.end : amount.end + 1])
            before = self.tokens[amount.start - 1] if amount.start else ","
            if amount.start < 12 and before in (",", "is", "of", "patient", ":", "(", "m", "f"):
                stands_alone = following in ("", ",", ".", ")", "with", "and", "who", "presents")
                if stands_alone and amount.kind == "count" and not amount.unit:
                    return amount._replace(kind="age")
                if stands_alone and self.tokens[amount.end - 1] in ("years", "yrs", "y"):
                    return amount._replace(kind="age", low=amount.low / 365, high=amount.high / 365)
        return None

    def _find_sex(self) -> Sex | None:
        for start, end, senses in self._phrases:
            word, token = senses[0].word, self.tokens[start]
            by_age = self.age and self.age.start - 2 <= start <= self.age.end + 1
            is_title = token == "ms" and self.context.view.original(start, end)[2][:2] == "Ms"
            if token in _LETTERS and (by_age or is_title):
                return Sex(_LETTERS[token], start, True)
            if word in (MALE, FEMALE) and end not in self._people and not self.is_of_another(start):
                return Sex(word, start, True)
        for at, token in enumerate(self.tokens):
            if at in self._people:
                break
            if token in _PRONOUNS:
                return Sex(_PRONOUNS[token], at, False)
        return None
