"""A window as a form in tokens: the note, then one line a row, whose value the model writes.

    Note: pulse 88, wheezes throughout.
    Chart each row from the note. Write ? where the note does not say.
    Heart rate: 88
    Breath sounds (clear/wheezes): wheezes
    Breath sounds (clear/wheezes): ?

A multi-select is asked until the answer is "?". The parts are tokenised one by one, so that
training and generation see the same tokens.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from chartgate.llm.local_prompting import Prompting
from chartgate.llm.local_windows import Window
from chartgate.schema.concept import Concept, Value, ValueType

NOT_STATED = "?"
Tokens = tuple[int, ...]

_OVERHANG = 500  # Only one endless word makes a window longer by more characters.
_NUMBER = re.compile(r"(?:(?<!\S)-)?\d{1,12}(?:\.\d{1,6})?")


@dataclass(frozen=True, slots=True)
class Answer:
    """One line of a form. `value` is None for "not stated"."""

    concept: Concept
    value: Value | None = field(repr=False)
    tokens: Tokens = field(repr=False)  # With the end of the line.
    confidence: float = 1.0  # The probability of this answer among those allowed.
    token_confidence: float = 1.0  # The geometric mean of its tokens' own probabilities.


class Form:
    def __init__(self, tokenizer: Any, prompting: Prompting) -> None:
        self.tokenizer = tokenizer
        self.prompting = prompting
        self._recurring = lru_cache(maxsize=20_000)(self._encode)
        self.line_end = self._encode("\n")

    def opening(self, window: Window) -> Tokens:
        note = window.text[: self.prompting.window_characters + _OVERHANG]
        return self._encode(f"Note: {note}\n{self.prompting.instruction}\n", first=True)

    def question(self, concept: Concept) -> Tokens:
        shown = 1 < len(concept.options) <= self.prompting.options_shown
        options = f" ({'/'.join(concept.options)})" if shown else ""
        return self._recurring(f"{concept.name}{options}:")

    def answer(self, concept: Concept, value: Value | None) -> Answer:
        text = NOT_STATED if value is None else " ".join(str(value).split())
        return Answer(concept, value, self._recurring(f" {text}") + self.line_end)

    def choices(self, window: Window, concept: Concept) -> list[Value] | None:
        """The row's options, or the numbers in the window. None for free text."""
        if concept.value_type is ValueType.NUMERIC:
            numbers = dict.fromkeys(float(number) for number in _NUMBER.findall(window.text))
            return [int(number) if number.is_integer() else number for number in numbers]
        return None if self.prompting.is_written(concept) else list(concept.options)

    def filled(self, window: Window, values: Mapping[str, Sequence[Value]]) -> list[Answer]:
        """The answers that a perfect model would give."""
        answers = []
        for concept in window.concepts:
            choices = self.choices(window, concept)
            if choices == []:
                continue
            stated: list[Value | None] = list(values.get(concept.id, ()))
            if choices is not None:
                stated = [choice for choice in choices if choice in stated]
            stated.append(None)
            repeats = concept.value_type is ValueType.MULTI_SELECT
            answers += [self.answer(concept, value) for value in stated[: None if repeats else 1]]
        return answers

    def sequence(self, window: Window, answers: Sequence[Answer]) -> tuple[Tokens, list[range]]:
        """The whole form, and where each answer stands in it."""
        tokens, places = self.opening(window), []
        for answer in answers:
            tokens += self.question(answer.concept)
            places.append(range(len(tokens), len(tokens) + len(answer.tokens)))
            tokens += answer.tokens
        return tokens, places

    def _encode(self, text: str, first: bool = False) -> Tokens:
        # A dictation that spells out a control token must not become one.
        encoded = self.tokenizer(text, add_special_tokens=first, split_special_tokens=True)
        return tuple(encoded["input_ids"])
