"""What a fine-tuning run can be told. The defaults for learning are the paper's."""

from dataclasses import dataclass, field

from chartgate.llm.local_prompting import Prompting

DEFAULT_BASE = "Qwen/Qwen3-4B-Instruct-2507"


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
