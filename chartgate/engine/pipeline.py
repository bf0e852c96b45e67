"""One dictation's way from a reading, and any LLM's replies, to scored claims."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from chartgate.engine.config import Config
from chartgate.engine.reader import Reader, Reading
from chartgate.engine.selection import CUT, CUT_WITH_LLM, Scored, select
from chartgate.filters.rivals import drop_outdated
from chartgate.filters.scene import Removal
from chartgate.filters.unit_rows import unit_candidates
from chartgate.merge import strangers
from chartgate.merge.claims import Claim, group
from chartgate.merge.features import COLUMN, Features, features
from chartgate.merge.lexicon import Lexicon
from chartgate.merge.scorer import Scorer, probability
from chartgate.schema.candidate import Candidate
from chartgate.schema.dictation import Label
from chartgate.schema.proposal import Reply


class Advice(NamedTuple):
    """What LLMs and a judge said of a dictation, once it is grounded and filtered."""

    identity: str
    candidates: list[Candidate]
    removed: list[Removal]
    verdicts: dict[Label, int]


class Outcome(NamedTuple):
    reported: list[Scored]
    dropped: list[tuple[Removal, float]]
    removed: list[Removal]


class Pipeline:
    def __init__(self, reader: Reader, config: Config) -> None:
        self.reader, self.config = reader, config

    def advice(self, reading: Reading, replies: Sequence[Reply]) -> Advice:
        from chartgate.filters.proposals import Grounder

        reader, scene = self.reader, reading.scene
        grounder = Grounder(
            reader.schema, reader.disabled, lambda text: reader.read(text).candidates
        )
        local = [*reading.candidates, *(removal.candidate for removal in reading.removed)]
        local += unit_candidates(reading.candidates, reader.schema, scene.view)
        removed: list[Removal] = []
        found = [c for reply in replies for c in grounder.candidates(reply, scene, local, removed)]
        identity = " + ".join(sorted(reply.identity for reply in replies))
        return Advice(identity, reader.filters.apply(found, scene, removed), removed, {})

    def claims(
        self, reading: Reading, lexicon: Lexicon, advice: Advice | None = None
    ) -> tuple[list[Claim], list[Removal]]:
        reader, scene = self.reader, reading.scene
        removed = [*reading.removed, *(advice.removed if advice else ())]
        candidates = [*reading.candidates, *(advice.candidates if advice else ())]
        if "lexicon" not in reader.disabled and not reader.rubric:
            learned = lexicon.candidates(
                reader.schema, scene.hearing.context, scene.roots, reading.candidates
            )
            candidates += reader.filters.apply(learned, scene, removed)
        if "context" not in reader.disabled:
            candidates = drop_outdated(candidates, scene, removed)
        return group(
            [*candidates, *unit_candidates(candidates, reader.schema, scene.view)]
        ), removed

    def features(
        self, reading: Reading, claims: Sequence[Claim], lexicon: Lexicon, advice: Advice | None
    ) -> Features:
        scene = reading.scene
        found = features(claims, lexicon, scene.bindings, scene.view, scene.roots)
        if advice and advice.verdicts:
            found.rows[:, COLUMN["verdict"]] = [
                advice.verdicts.get(c.label, -1) + 1 for c in claims
            ]
        return found

    def score(self, reading: Reading, scorer: Scorer, advice: Advice | None = None) -> Outcome:
        """With a scorer that was fitted for this advice, or for none."""
        claims, removed = self.claims(reading, scorer.lexicon, advice)
        logits = scorer.logits(self.features(reading, claims, scorer.lexicon, advice))
        cut = CUT_WITH_LLM if advice else CUT
        return self._outcome(claims, probability(logits).tolist(), cut, removed)

    def blend(self, reading: Reading, scorer: Scorer, advice: Advice) -> Outcome:
        """With a local scorer, and advice that it has never seen."""
        own, _ = self.claims(reading, scorer.lexicon)
        logits = scorer.logits(self.features(reading, own, scorer.lexicon, None))
        known = dict(zip((claim.label for claim in own), logits, strict=True))
        claims, removed = self.claims(reading, scorer.lexicon, advice)
        rows = self.features(reading, claims, scorer.lexicon, advice).rows
        local = np.array([known.get(claim.label, -9.0) for claim in claims])
        if self.config.merge == "llm-first":
            confidences = strangers.llm_first(local, claims, rows)
        else:
            confidences = strangers.blend(local, [claim.label in known for claim in claims], rows)
        return self._outcome(claims, confidences.tolist(), CUT, removed)

    def _outcome(
        self,
        claims: Sequence[Claim],
        confidences: Sequence[float],
        cut: float,
        removed: list[Removal],
    ) -> Outcome:
        keeps_orphans = "orphan-unit" in self.config.disabled
        return Outcome(*select(claims, confidences, cut, keeps_orphans), removed)
