"""The part of the local path that needs no labels: rules, the flowsheet's words and the filters."""

from typing import TYPE_CHECKING, NamedTuple

from chartgate.filters.scene import Removal, Scene
from chartgate.filters.steps import Filters
from chartgate.merge.own_words import OwnWords
from chartgate.rules.binding import Bindings
from chartgate.rules.library import Library
from chartgate.rules.placing import Placer
from chartgate.rules.row_anchors import row_anchors
from chartgate.rules.statements import Listener, Statement
from chartgate.schema.candidate import Basis, Candidate, vetoing_mood
from chartgate.schema.concept import Schema
from chartgate.text.view import View
from chartgate.text.words import stem

if TYPE_CHECKING:
    from chartgate.semantic.features import FeatureFinder


class Reading(NamedTuple):
    scene: Scene
    candidates: list[Candidate]
    removed: list[Removal]
    homeless: list[Statement]  # Stated, with no row or option to take them.


class Reader:
    def __init__(
        self,
        schema: Schema,
        library: Library,
        disabled: frozenset[str] = frozenset(),
        rubric: "FeatureFinder | None" = None,
    ) -> None:
        self.schema, self.disabled, self.rubric = schema, disabled, rubric
        self.library = library = Library([]) if "rules" in disabled else library
        self.bindings = Bindings(library, schema)
        has_words = "lexicon" not in disabled and not rubric
        self.listener = Listener(library, row_anchors(schema, self.bindings) if has_words else ())
        self.placer = Placer(library, self.bindings)
        self.own_words = OwnWords(schema if has_words else Schema(()), self.bindings)
        self.filters = Filters(disabled)

    def read(self, transcript: str) -> Reading:
        view = View(transcript)
        roots = list(map(stem, view.tokens))
        hits = self.own_words.find(view, roots)
        things = [
            (hit.start, hit.end, not hit.phrase.needs_name)
            for hit in hits
            if not self.bindings.findings_of[hit.phrase.concept]
        ]
        hearing = self.listener.hear(view, things)
        scene = Scene(view, roots, hearing, self.bindings, {})
        if self.rubric:
            return Reading(scene, self.rubric.find(hearing.context), [], [])
        found: list[Candidate] = []
        homeless = []
        for statement in hearing.statements:
            placed = list(self.placer.place(view, statement))
            if "dyspnea-severity" in self.disabled:
                placed = [c for c in placed if not _is_inferred_dyspnea(c)]
            found += placed
            mention, _, moods = statement
            if placed:
                for at in range(mention.start, mention.end):
                    scene.by_rules[at] = scene.by_rules.get(at, []) + placed
            is_lost = all(candidate.basis is not Basis.RULE for candidate in placed)
            if is_lost and not vetoing_mood(moods, mention.rule.admits):
                homeless.append(statement)
        found += self.own_words.candidates(hits, hearing.context)
        removed: list[Removal] = []
        return Reading(scene, self.filters.apply(found, scene, removed), removed, homeless)


def _is_inferred_dyspnea(candidate: Candidate) -> bool:
    name = candidate.finding.name if candidate.finding else ""
    return candidate.basis is Basis.SUGGESTED and name.startswith("dyspnea")
