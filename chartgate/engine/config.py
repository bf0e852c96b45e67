"""Settings of a pipeline, from code or from a YAML file."""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Literal

from chartgate.errors import InputError
from chartgate.files import load_yaml
from chartgate.llm.options import MAX_SAMPLES

SOURCES = ("rules", "lexicon")
FILTERS = (
    "context",
    "speculative-diagnosis",
    "mental-status",
    "orphan-unit",
    "physiological-range",
    "numeric-context",
    "emesis-context",
    "grounding",
)
CORRECTIONS = (
    "breathing-pattern",
    "dyspnea-severity",
    "assistance",
    "string-cleaning",
    "multi-select-conjunctions",
)
SWITCHES = (*SOURCES, *FILTERS, *CORRECTIONS)
MAX_CONCURRENCY = 256


@dataclass(frozen=True)
class Config:
    disabled: frozenset[str] = frozenset()
    merge: Literal["learned", "llm-first"] = "learned"
    sections: tuple[str, ...] = ()
    explain: bool = False
    concurrency: int = 16  # Dictations waiting on an LLM at once.
    judge: bool = False
    samples: int = 1

    def __post_init__(self) -> None:
        for name, kind in (("disabled", frozenset), ("sections", tuple)):
            given = getattr(self, name) or ()
            names = [given] if isinstance(given, str) else given
            if not isinstance(names, list | tuple | set | frozenset) or not all(
                isinstance(item, str) and item.strip() for item in names
            ):
                raise InputError(f"`{name}` is a list of names")
            object.__setattr__(self, name, kind(names))
        for name in sorted(self.disabled - set(SWITCHES)):
            raise InputError(f"no step is named {name!r}; the steps are {', '.join(SWITCHES)}")
        if self.merge not in ("learned", "llm-first"):
            raise InputError("`merge` is learned or llm-first")
        for name, most in (("concurrency", MAX_CONCURRENCY), ("samples", MAX_SAMPLES)):
            if type(getattr(self, name)) is not int or not 1 <= getattr(self, name) <= most:
                raise InputError(f"`{name}` is a whole number from 1 to {most}")
        for name in ("explain", "judge"):
            if not isinstance(getattr(self, name), bool):
                raise InputError(f"`{name}` is true or false")

    @classmethod
    def read(cls, path: str | Path) -> "Config":
        settings = load_yaml(path) or {}
        known = [field.name for field in fields(cls)]
        if not isinstance(settings, dict) or not settings.keys() <= set(known):
            raise InputError(f"{path}: the settings are {', '.join(known)}")
        try:
            return cls(**settings)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    def behaviour(self) -> dict[str, Any]:
        """The settings that a gate's guarantee depends on."""
        sections = sorted({name.casefold() for name in self.sections})
        return {"disabled": sorted(self.disabled), "merge": self.merge, "sections": sections}
