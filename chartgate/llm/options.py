"""Settings for live models."""

import math
from dataclasses import dataclass
from pathlib import Path

from chartgate.errors import InputError

MIN_CONTEXT_TOKENS = 2048
DEFAULT_CONTEXT_TOKENS = 16_384
MAX_SAMPLES = 20


@dataclass(frozen=True, slots=True)
class LLMOptions:
    samples: int = 1
    context_tokens: int | None = None  # By default, what is usual for the provider.
    example_tokens: int = 100_000
    timeout: float = 300.0  # Seconds, for one request.
    retries: int = 4
    cache: Path | None = None  # Replies quote dictations, so none is kept unless this is set.

    def __post_init__(self) -> None:
        if not 1 <= self.samples <= MAX_SAMPLES:
            raise InputError(f"the number of samples must be from 1 to {MAX_SAMPLES}")
        if self.context_tokens is not None and self.context_tokens < MIN_CONTEXT_TOKENS:
            raise InputError(f"the LLM's context must be at least {MIN_CONTEXT_TOKENS} tokens")
        if self.example_tokens < 0 or self.retries < 0:
            raise InputError("the LLM's example tokens and retries cannot be negative")
        if not 0 < self.timeout < math.inf:
            raise InputError("the LLM's time-out must be a positive number of seconds")

    @property
    def context(self) -> int:
        return self.context_tokens or DEFAULT_CONTEXT_TOKENS
