"""The settings of a fine-tuned model's prompt."""

from dataclasses import dataclass

from chartgate.schema.concept import Concept, ValueType


@dataclass(frozen=True, slots=True)
class Prompting:
    """How a model is asked. It is stored with the model, which knows no other way."""

    window_characters: int = 400
    shortlist: int = 24
    options_shown: int = 12  # A row with more options than this is asked without them.
    instruction: str = "Chart each row from the note. Write ? where the note does not say."
    quotes: bool = False  # A rubric's line is answered with the note's words, not with "Yes".

    def is_quoted(self, concept: Concept) -> bool:
        return self.quotes and concept.options == ("Yes",)

    def is_written(self, concept: Concept) -> bool:
        """Whether the answer is free text, not a choice."""
        return concept.value_type is ValueType.STRING or self.is_quoted(concept)
