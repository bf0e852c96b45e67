"""A dictation as rules and models see it."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, compress
from typing import NamedTuple

from chartgate.text.characters import fold, word_set
from chartgate.text.compounds import LARGER_UNITS, compound_at
from chartgate.text.numbers import is_number, number_value, write_digits
from chartgate.text.restated import restated_unit
from chartgate.text.tokens import PAUSE, tokenize
from chartgate.text.units import unit_at


class Sentence(NamedTuple):
    """A range of tokens, with its closing mark."""

    start: int
    end: int
    speaker: str


class Number(NamedTuple):
    at: int
    end: int  # The token after its unit.
    value: int | float
    unit: str | None


class View:
    """Lower-case tokens with numbers as digits and no fillers, joined by single spaces.

    Positions are token indexes. `original` maps them back to the transcript, which is never
    changed.
    """

    def __init__(self, transcript: str) -> None:
        self.transcript = transcript
        folded, start_of, end_of = fold(transcript)
        tokens, starts, ends = tokenize(folded)
        write_digits(tokens, ends)
        _drop_pauses(tokens)
        self.starts = list(compress(starts, tokens))
        self.ends = list(compress(ends, tokens))
        if start_of and end_of:
            self.starts = [start_of[start] for start in self.starts]
            self.ends = [end_of[end - 1] for end in self.ends]
        self.tokens = tokens = list(filter(None, tokens))
        self.text = " ".join(tokens)
        # Where each token starts in `text`, and where one more would.
        self.offsets = list(accumulate([len(token) + 1 for token in tokens], initial=0))
        self.sentences = _sentences(tokens)
        self.sentence_of: list[int] = []
        for index, (start, end, _) in enumerate(self.sentences):
            self.sentence_of += [index] * (end - start)
        self.numbers = [self._number(i) for i, t in enumerate(tokens) if t < ":" and is_number(t)]

    def _number(self, at: int) -> Number:
        is_compound = not LARGER_UNITS.isdisjoint(self.tokens[at + 1 : at + 2])
        if is_compound and (compound := compound_at(self.text, self.offsets[at])):
            return Number(at, at + compound[0], *compound[1:])
        unit, length = unit_at(self.text, self.offsets[at + 1]) or (None, 0)
        if unit and (restated := restated_unit(self.text, self.offsets[at + 1 + length], unit)):
            unit, length = restated[0], length + restated[1]
        return Number(at, at + 1 + length, number_value(self.tokens[at]), unit)

    def words(self, start: int, end: int) -> str:
        return " ".join(self.tokens[max(start, 0) : end])

    def sentence_at(self, token: int) -> Sentence:
        return self.sentences[self.sentence_of[token]]

    def original(self, start: int, end: int) -> tuple[int, int, str]:
        """The offsets and text in the transcript of tokens `start` to `end`."""
        first, last = self.starts[start], self.ends[end - 1]
        return first, last, self.transcript[first:last]

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """The tokens that overlap these offsets of the transcript."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)


def normalize(text: str) -> str:
    """A name or phrase as the view would spell it."""
    return View(text).text


def _drop_pauses(tokens: list[str]) -> None:
    """Blanks each pause with the commas around it. Between two numbers it stays, as a comma."""
    for index in [i for i, token in enumerate(tokens) if token == PAUSE]:
        first, last = index, index + 1
        while first and tokens[first - 1] in (",", "") and index - first < 6:
            first -= 1
        while last < len(tokens) and tokens[last] in (",", PAUSE):
            last += 1
        if tokens[index]:
            before, after = tokens[first - 1] if first else "", "".join(tokens[last : last + 1])
            number = first > 0 and before[:1].isdigit() and after[:1].isdigit()
            keep = number or (before in ("no", "yes") and tokens[first] == "," and after in _OPENS)
            tokens[first:last] = [""] * (last - first)
            tokens[index] = "," if keep else ""


_OPENS = word_set("he she they it i we patient the his her but just there that")


def _sentences(tokens: list[str]) -> list[Sentence]:
    sentences = []
    start, speaker = 0, ""
    for index in [i for i, token in enumerate(tokens) if token in ".?" or token[0] == "["]:
        is_tag = tokens[index][0] == "["
        end = index if is_tag else index + 1
        if end > start and not (tokens[start][0] == "[" and end == start + 1 and is_tag):
            sentences.append(Sentence(start, end, speaker))
            start = end
        if is_tag:
            speaker = tokens[index][1:-1]
    if start < len(tokens):
        sentences.append(Sentence(start, len(tokens), speaker))
    return sentences
