"""What an output format is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple


@dataclass(frozen=True, slots=True)
class Options:
    """Each format uses the ones that apply to it."""

    explain: bool = False
    patient: str | None = None  # FHIR, for rows that name none; so is `time`.
    time: str | date | None = None
    include_review: bool = False  # FHIR.
    width: int = 120  # The table's, as is `color`.
    color: bool = False


class Layout(NamedTuple):
    """A file is `head`, the rendered results parted by `between`, then `foot`; or else `empty`."""

    render: Callable[..., Any]  # Of a `Result` and the `options`.
    head: bytes = b""
    between: bytes = b""
    foot: bytes = b""
    empty: bytes | None = None
