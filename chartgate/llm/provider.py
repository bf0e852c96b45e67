"""The one method that a model server must offer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

from chartgate.errors import InputError
from chartgate.schema.proposal import Proposer

Stop = Literal["finished", "truncated", "refused", "overflow"]


class ProviderRejected(InputError):
    """A fault, such as a bad key or model name, that every call would share: the run stops."""


class ProviderFailed(Exception):
    """One call failed. The message never quotes a request or a reply."""

    def __init__(self, cause: str, *, transient: bool = False, wait: float | None = None) -> None:
        super().__init__(cause)
        self.transient = transient
        self.wait = wait  # Seconds that the server asked for.


class ProviderTimedOut(ProviderFailed):
    """The server may still be working on the request, and may charge for it."""


@dataclass(frozen=True, slots=True)
class Request:
    prefix: tuple[str, ...] = field(repr=False)  # System blocks that other requests share.
    message: str = field(repr=False)
    reply_schema: Mapping[str, Any] = field(repr=False)  # JSON Schema; never holds patient data.
    max_tokens: int
    sample: int = 0  # 0 asks for the likeliest reply, any other number for a fresh draw.


@dataclass(frozen=True, slots=True)
class Completion:
    text: str = field(repr=False)
    stop: Stop = "finished"  # "overflow": the request does not fit the context window.
    usage: Mapping[str, int] = field(default_factory=dict)
    # Each token's length in UTF-8 bytes and its log-probability, where the server gives them.
    tokens: tuple[tuple[int, float], ...] = field(default=(), repr=False)
    substitute: str | None = None  # The model that answered, if it is not the one asked for.


class Provider(Protocol):
    """Safe to call from several threads. Raises `ProviderRejected` or `ProviderFailed`."""

    def complete(self, request: Request) -> Completion: ...


class NamedProposer(Proposer, Protocol):
    identity: str  # Its model and prompt, known before anything is asked.
