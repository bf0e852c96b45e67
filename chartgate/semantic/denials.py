"""What a note denies: the context layer's negations, and the forms that only writing has."""

from collections.abc import Iterator, Mapping
from enum import Enum

from chartgate.rules.context import Context
from chartgate.rules.vocabulary import AFFIRMING, BREAKS
from chartgate.semantic.vocabulary import NO, Phrase, Sense, Vocabulary
from chartgate.text.words import stem, word_set

RELIEF, NORMAL, SCANT = map(stem, ("relief", "normal", "scant"))

_ENDS_ITEM = BREAKS | word_set(",")
_OPENS_LIST = word_set("denies denied deny negative negs negatives")
_PLURAL = word_set("are were both all")
_NOT_LISTED = AFFIRMING - {"with", "on"}


class Denial(Enum):
    NONE = 0
    NO = 1  # "No cough"
    NOT = 2  # "Not sleeping", which may state a difficulty.
    NORMAL = 3  # "Appetite is fine"


class Denials:
    def __init__(
        self,
        context: Context,
        tokens: list[str],
        phrases: list[Phrase],
        piece_of: Mapping[int, tuple[int, int]],
        vocabulary: Vocabulary,
    ) -> None:
        self._context, self._tokens, self._phrases = context, tokens, phrases
        self._piece_of, self._vocabulary = piece_of, vocabulary
        self._negators = {p.start for p in phrases if p.senses == (Sense(NO),)}
        self._denials = self._find()

    def of_phrase(self, index: int) -> Denial:
        phrase = self._phrases[index]
        if phrase.word == RELIEF:
            return self._relief_denial(index)
        return self._denials.get(phrase.start, Denial.NONE)

    def cue(self, at: int) -> int:
        """The token that denies this one, if it stands just before; else this one."""
        cues = (i for i in range(at - 1, max(at - 5, -1), -1) if i in self._negators)
        return next(cues, at)

    def _find(self) -> dict[int, Denial]:
        tokens, denials = self._tokens, dict[int, Denial]()
        # The "no" of "no energy" is part of a finding, and so denies nothing.
        spent = {
            at
            for phrase in self._phrases
            if phrase.start not in self._negators
            for at in range(phrase.start, phrase.end)
        }
        for at in self._context.negated:
            for cue, _ in self._context.denials(at, at + 1):
                if cue not in spent:
                    denials[at] = Denial.NOT if tokens[cue] == "not" else Denial.NO
        for phrase in self._phrases:
            start, end = self._piece_of.get(phrase.start, (0, 0))
            is_answer = (start, end) == phrase[:2] and tokens[start - 1 : start] in ([":"], [","])
            if is_answer and tokens[end : end + 1] != [":"]:  # "Appetite: normal"
                start = self._piece_of.get(start - 2, (start, 0))[0]
            if phrase.start in self._negators and is_answer and start < phrase.start:
                denials |= dict.fromkeys(range(start, end), Denial.NO)
            elif phrase.start in self._negators and self._closes_list(phrase):
                denials |= dict.fromkeys(self._list_before(phrase.start - 1), Denial.NO)
            elif phrase.start in self._negators:
                kind = Denial.NOT if tokens[phrase.start] == "not" else Denial.NO
                denials |= dict.fromkeys(self._denied_by(phrase), kind)
            elif phrase.senses == (Sense(NORMAL),) and phrase.start not in denials:
                if tokens[start - 1 : start] == ["and"] and phrase.start - start == 1:
                    start -= 2  # "Bladder and bowels normal"
                for at in range(max(start, phrase.start - 4), min(end, phrase.end + 3)):
                    denials.setdefault(at, Denial.NORMAL)
        return denials

    def _closes_list(self, cue: Phrase) -> bool:
        """As in "fever and chills are denied"."""
        is_last = BREAKS.issuperset(self._tokens[cue.end : cue.end + 1])
        return is_last and cue.start > 0 and self._tokens[cue.start - 1] in _PLURAL

    def _list_before(self, end: int) -> Iterator[int]:
        for at in range(end - 1, max(end - 12, -1), -1):
            token = self._tokens[at]
            if token == ":" or token in BREAKS or token in AFFIRMING - _PLURAL:
                return
            yield at

    def _denied_by(self, cue: Phrase) -> range:
        """The next word, and the short items of a list that goes on from it."""
        tokens = self._tokens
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
        return self._tokens[max(phrase.start - 1, 0) : phrase.end] == ["a", "little"]
