"""What a filter sees of a dictation, and what it may answer."""

from collections.abc import Callable
from typing import NamedTuple

from chartgate.rules.binding import Bindings
from chartgate.rules.statements import Hearing
from chartgate.schema.candidate import Candidate
from chartgate.schema.concept import Concept
from chartgate.text.view import View


class Scene(NamedTuple):
    view: View
    roots: list[str]  # The stem of each token.
    hearing: Hearing
    bindings: Bindings
    by_rules: dict[int, list[Candidate]]  # What the rules found at each token, vetoed or not.

    def ruled(self, concept: Concept | None, start: int, end: int) -> list[Candidate]:
        """The rules' candidates on these tokens, for one row or for any."""
        found: dict[int, Candidate] = {}
        for at in range(start, end):
            for candidate in self.by_rules.get(at, ()):
                if concept is None or candidate.concept is concept:
                    found[id(candidate)] = candidate
        return list(found.values())


class Removal(NamedTuple):
    candidate: Candidate
    step: str
    reason: str


# The candidate, changed or not, or the reason for vetoing it.
Step = Callable[[Candidate, Scene], Candidate | str]
