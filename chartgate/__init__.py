"""Nurses' dictations to gated flowsheet observations."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from chartgate.engine.config import Config
    from chartgate.engine.engine import Engine
    from chartgate.errors import InputError
    from chartgate.schema.dictation import Dictation
    from chartgate.schema.observation import Observation, Result

__all__ = ["Config", "Dictation", "Engine", "InputError", "Observation", "Result"]
__version__ = "0.1.0"

_HOMES = {
    "Config": "engine.config",
    "Dictation": "schema.dictation",
    "Engine": "engine.engine",
    "InputError": "errors",
    "Observation": "schema.observation",
    "Result": "schema.observation",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `chartgate --help` stays quick."""
    if name not in _HOMES:
        raise AttributeError(f"module 'chartgate' has no attribute {name!r}")
    return getattr(import_module(f"chartgate.{_HOMES[name]}"), name)
