"""What a fine-tuning run can be told. The defaults for learning are the paper's."""

import math
from dataclasses import dataclass, field

from chartgate.errors import InputError
from chartgate.llm.local_prompting import Prompting

DEFAULT_BASE = "Qwen/Qwen3-4B-Instruct-2507"
MAX_RANK = 512


@dataclass(frozen=True, slots=True)
class TrainingOptions:
    base: str = DEFAULT_BASE
    prompting: Prompting = field(default_factory=Prompting)
    epochs: tuple[float, float] = (5, 5)  # For each phase, at most.
    learning_rates: tuple[float, float] = (5e-5, 1e-4)
    batch_size: int = 4  # Windows.
    rank: int = 16
    dropout: float = 0.1
    validate_every: int | None = None  # Steps. By default, once an epoch.
    patience: int = 2  # Validations without a better F1 before a phase stops.
    checkpoint_every: int = 50  # Steps.
    seed: int = 0

    def __post_init__(self) -> None:
        counts = {
            "--batch-size": self.batch_size,
            "--validate-every": self.validate_every,
            "--patience": self.patience,
            "--checkpoint-every": self.checkpoint_every,
            "--window": self.prompting.window_characters,
            "--shortlist": self.prompting.shortlist,
        }
        for name, count in counts.items():
            if count is not None and count < 1:
                raise InputError(f"{name} must be at least 1")
        if not all(0 <= epochs < math.inf for epochs in self.epochs) or not any(self.epochs):
            raise InputError("--epochs takes two numbers from 0 up, not both 0")
        if not all(0 <= rate <= 1 for rate in self.learning_rates):
            raise InputError("--learning-rates takes two numbers from 0 to 1")
        if not 1 <= self.rank <= MAX_RANK:
            raise InputError(f"--rank must be from 1 to {MAX_RANK}")
        if not 0 <= self.dropout < 1:
            raise InputError("--dropout must be at least 0 and less than 1")
        if not 0 <= self.seed < 2**32:
            raise InputError(f"--seed must be from 0 to {2**32 - 1}")
