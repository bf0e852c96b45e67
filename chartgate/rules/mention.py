"""A place where a rule matched, and what it states there."""

from typing import NamedTuple

from chartgate.rules.pack import Rule
from chartgate.schema.candidate import Moods
from chartgate.schema.concept import Value


class Mention(NamedTuple):
    start: int  # Tokens.
    end: int
    rule: Rule
    value: Value
    negated: bool = False  # By a word in one of its gaps.
    number_at: int | None = None
    unit: str | None = None  # As spoken.
    distance: int = 0  # From its topic or anchor.
    support: tuple[tuple[int, int], ...] = ()  # The tokens of its topic and its denial.
    doubtful: bool = False  # The words could be read another way.
    borrowed: bool = False  # Its anchor belongs to an earlier number.


class Statement(NamedTuple):
    """A mention once its context is known. NEGATED stays only where it has no value of its own."""

    mention: Mention
    value: Value
    moods: Moods
