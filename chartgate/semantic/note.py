"""A note as a rubric reads it: plain terms, who they are about, and whether they are denied."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from chartgate.rules.context import Context
from chartgate.rules.vocabulary import BREAKS
from chartgate.schema.candidate import Mood
from chartgate.semantic.amounts import Amount, read_amounts
from chartgate.semantic.denials import Denial, Denials
from chartgate.semantic.vocabulary import Vocabulary
from chartgate.text.words import stem, word_set

PERSON, FAMILY = stem("person"), stem("family")
UNKNOWN = stem("unknown")
MALE, FEMALE = stem("male"), stem("female")

_CHILD = stem("child")  # Often the patient.
_MAX_PIECE = 9  # Tokens. Text without punctuation is cut this often.
_MAX_PIECES = 3
_ENDS_PIECE = BREAKS | word_set(", : ( ) and")
_CARES = word_set("brings seen sees gave gives tried checked measured denies")
_WARNS = word_set("return call rtc seek advised instructed precautions")
_PATIENT = word_set("patient himself herself")
_PRONOUNS = {"he": MALE, "his": MALE, "him": MALE, "she": FEMALE, "her": FEMALE}
_LETTERS = {"m": MALE, "f": FEMALE, "ms": FEMALE}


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
        self.denials = Denials(context, tokens, self._phrases, self._piece_of, vocabulary)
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

    def is_warning(self, at: int) -> bool:
        """As in "return if fever develops". "Hurts if he bends" is a finding."""
        places = range(max(at - 12, 0), at)
        before = [self.tokens[i] for i in places if self.sentence_of[i] == self.sentence_of[at]]
        return "if" in before and not _WARNS.isdisjoint(before[: before.index("if")])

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

    def _terms(self) -> Iterator[Term]:
        said: list[Term] = []
        for index, (start, end, senses) in enumerate(self._phrases):
            outer = self.denials.of_phrase(index)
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
