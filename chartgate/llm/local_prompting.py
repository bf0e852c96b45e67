"""The settings of a fine-tuned model's prompt."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Prompting:
    """How a model is asked. It is stored with the model, which knows no other way."""

    window_characters: int = 400
    shortlist: int = 24
    options_shown: int = 12  # A row with more options than this is asked without them.
    instruction: str = "Chart each row from the note. Write ? where the note does not say."
