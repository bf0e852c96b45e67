"""The engine: a dictation goes in, and gated observations come out."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from chartgate.conformal.gate import Gate
from chartgate.engine import folder, reporting
from chartgate.engine.config import Config
from chartgate.engine.consulting import Consultation, consult, in_threads
from chartgate.engine.model import LOCAL, WARD_MODEL, Model, describe_pipeline
from chartgate.engine.pipeline import Outcome, Pipeline
from chartgate.engine.reader import Reader
from chartgate.engine.selection import Scored
from chartgate.errors import InputError
from chartgate.merge.scorer import Scorer
from chartgate.rules.details import Sites
from chartgate.rules.library import Library
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.dictation import MAX_TRANSCRIPT_CHARACTERS, Dictation, Label
from chartgate.schema.observation import Observation, Result
from chartgate.schema.proposal import Judge, Proposer
from chartgate.semantic.rubric import is_rubric, read_schema_or_rubric

if TYPE_CHECKING:
    from chartgate.semantic.terminology import Terminology


class Binding(NamedTuple):
    concept: Concept
    findings: tuple[str, ...]
    rules: tuple[str, ...]
    unreached: tuple[str, ...]  # Options that have only their own words.


class Engine:
    """Safe to share between threads and to send to other processes."""

    def __init__(
        self,
        model: Model,
        *,
        rules: Iterable[str | Path] = (),
        llms: Sequence[Proposer] = (),
        judge: Judge | None = None,
        config: Config | None = None,
        terminology: "Terminology | None" = None,
        embeddings: str | None = None,
    ) -> None:
        config = config or Config()
        if config.behaviour() == Config().behaviour():
            config = replace(config, **model.pipeline.get("settings", {}))
        self.model, self.schema, self.examples = model, model.schema, model.examples
        self.config, self.llms, self.judge = config, tuple(llms), judge
        self.terminology = terminology
        self.notices: list[str] = []
        self.library, rubric = model.library.extended(rules), None
        if is_rubric(self.schema):
            from chartgate.semantic.features import FeatureFinder

            rubric = FeatureFinder(self.schema, embeddings)
            self.notices += rubric.notices
        self.pipeline = Pipeline(Reader(self.schema, self.library, config.disabled, rubric), config)
        self._sites = Sites(self.library)
        self._order = {concept: number for number, concept in enumerate(self.schema)}
        self._gates = dict(model.gates)
        if model.gates and (
            changed := [k for k, v in self.described.items() if model.pipeline.get(k) != v]
        ):
            self._gates = {}
            self.notices.append(
                f"The gate was calibrated with other {' and '.join(changed)}, "
                "so everything goes to review until you run `chartgate fit` again."
            )

    @classmethod
    def default(cls, demo_gate: bool = False, **settings: Any) -> Self:
        """The built-in ward flowsheet. Its gate rests on synthetic dictations, so it is off."""
        model = folder.load_model(WARD_MODEL)
        return cls(model if demo_gate else replace(model, gates={}), **settings)

    @classmethod
    def load(cls, path: str | Path, **settings: Any) -> Self:
        return cls(folder.load_model(path), **settings)

    @classmethod
    def from_schema(cls, schema: str | Path | Schema, **settings: Any) -> Self:
        """A flowsheet or a rubric with no labels. Everything goes to review."""
        schema = schema if isinstance(schema, Schema) else read_schema_or_rubric(schema)
        return cls(bare_model(schema), **settings)

    def save(self, path: str | Path) -> None:
        folder.save_model(self.model, path)

    def with_llms(self, llms: Sequence[Proposer], judge: Judge | None = None) -> Self:
        engine = copy.copy(self)
        engine.llms, engine.judge = tuple(llms), judge
        return engine

    @cached_property
    def model_id(self) -> str:
        return folder.model_id(self.model)

    @property
    def described(self) -> dict[str, Any]:
        rubric = self.pipeline.reader.rubric
        identity = rubric.identity if rubric else ""
        return describe_pipeline(self.schema, self.library, self.config, identity)

    @property
    def gate(self) -> Gate | None:
        """The gate that applies when all goes well, if any."""
        names = " + ".join(sorted(getattr(llm, "identity", "") for llm in self.llms))
        judged = f"{names} judged by {getattr(self.judge, 'identity', '')}".strip()
        return self._gates.get(judged if self.judge else names) or self._gates.get(LOCAL)

    @property
    def gates(self) -> tuple[Gate, ...]:
        return tuple(self.model.gates.values())

    def domain(self, concept: Concept) -> str:
        row = self.schema[concept.unit_of] if concept.unit_of else concept
        findings = self.pipeline.reader.bindings.findings_of.get(
            self.schema.find(row.id) or row, ()
        )
        return (
            concept.domain or row.domain or next((f.domain for f in findings if f.domain), "other")
        )

    def bindings(self) -> list[Binding]:
        bound = self.pipeline.reader.bindings
        rules: dict[str, list[str]] = {}
        for rule in self.library.rules:
            for name in self.library.reached_by(rule):
                rules.setdefault(name, []).append(rule.name)
        report = []
        for concept in self.schema:
            row = self.schema[concept.unit_of] if concept.unit_of else concept
            findings = tuple(finding.name for finding in bound.findings_of[row])
            names = tuple(dict.fromkeys(rule for name in findings for rule in rules.get(name, ())))
            report.append(
                Binding(concept, findings, names, bound.unreached(row) if row is concept else ())
            )
        return report

    def extract(self, dictation: str | Dictation, final: bool = True) -> Result:
        """While a dictation is not `final`, nothing is auto-accepted: a correction may follow."""
        dictation = _checked(dictation)
        return self.conclude(
            dictation, consult(self.pipeline, dictation, self.llms, self.judge), final
        )

    async def aextract(self, dictation: str | Dictation, final: bool = True) -> Result:
        import asyncio

        return await asyncio.to_thread(self.extract, dictation, final)

    def extract_many(self, dictations: Iterable[str | Dictation]) -> Iterator[Result]:
        """Streams results in order. Plain texts are numbered from 1."""
        if isinstance(dictations, str):
            raise InputError("extract_many takes several dictations; for one, use extract")
        numbered = (_checked(text, str(number)) for number, text in enumerate(dictations, 1))
        if self.llms or self.judge:
            return in_threads(self.extract, numbered, self.config.concurrency)
        return map(self.extract, numbered)

    def candidates(self, dictation: str | Dictation) -> list[Observation]:
        """Every value that the local path scored, also those too unlikely to report."""
        consultation = consult(self.pipeline, _checked(dictation), (), None)
        outcome = self.pipeline.score(consultation.reading, self._local_scorer)
        dropped = [
            Observation(r.candidate.concept, r.candidate.value, p) for r, p in outcome.dropped
        ]
        return [
            Observation(s.claim.concept, s.claim.value, s.confidence) for s in outcome.reported
        ] + dropped

    def conclude(
        self, dictation: Dictation, consultation: Consultation, final: bool = True
    ) -> Result:
        """The result, from a reading and any LLM's advice."""
        outcome, accepted = self._decide(consultation)
        reading, explain = consultation.reading, self.config.explain
        scene = reading.scene
        observations = [
            reporting.observation(
                item, scene, self._sites, final and item.claim.label in accepted, explain
            )
            for item in sorted(outcome.reported, key=lambda item: self._order[item.claim.concept])
        ]
        if self.terminology:
            observations = list(map(self._coded, observations))
        removed = []
        if explain:
            removed = [reporting.set_aside(removal, scene) for removal in outcome.removed]
            removed += [reporting.set_aside(removal, scene, p) for removal, p in outcome.dropped]
        missing = None
        if self.pipeline.reader.rubric:
            found = {item.concept for item in observations}
            missing = tuple(concept.name for concept in self.schema if concept not in found)
        return Result(
            dictation.id,
            dictation.transcript,
            tuple(observations),
            reporting.unplaced(reading, outcome),
            tuple(removed),
            missing,
            consultation.failure,
            consultation.usage,
            dictation.fields,
        )

    @property
    def _local_scorer(self) -> Scorer:
        return self.model.scorers.get(LOCAL) or Scorer.generic()

    def _decide(self, consultation: Consultation) -> tuple[Outcome, set[Label]]:
        """An LLM that is absent, failed or a stranger has no say in what is accepted."""
        reading, advice, failure, _ = consultation
        pipeline, scorers = self.pipeline, self.model.scorers
        is_known = advice is not None and not failure and advice.identity in scorers
        if advice and is_known and self.config.merge == "learned":
            outcome = pipeline.score(reading, scorers[advice.identity], advice)
            return outcome, _accepted(outcome.reported, self._gates.get(advice.identity))
        outcome = pipeline.score(reading, self._local_scorer)
        accepted = _accepted(outcome.reported, self._gates.get(LOCAL))
        if advice and (advice.candidates or advice.verdicts or not failure):
            outcome = pipeline.blend(reading, self._local_scorer, advice)
            doubted = {label for label, score in advice.verdicts.items() if score < 2}
            accepted &= {item.claim.label for item in outcome.reported if not item.flags} - doubted
        return outcome, accepted

    def _coded(self, item: Observation) -> Observation:
        is_text = self.terminology is not None and item.value_type is ValueType.STRING
        return (
            replace(item, codes=self.terminology.codes(item))
            if self.terminology and is_text
            else item
        )


def bare_model(schema: Schema) -> Model:
    if is_rubric(schema):
        return Model(schema, Library([]), {LOCAL: Scorer.blank()})
    return Model(schema, Library.builtin())


def _accepted(reported: Sequence[Scored], gate: Gate | None) -> set[Label]:
    return {
        claim.label
        for claim, confidence, flags in reported
        if gate and not flags and gate.accepts(claim.concept.id, confidence)
    }


def _checked(dictation: str | Dictation, default_id: str = "1") -> Dictation:
    if isinstance(dictation, str):
        dictation = Dictation(default_id, dictation)
    if not isinstance(dictation, Dictation) or not isinstance(dictation.transcript, str):
        raise InputError("a dictation is text, or a Dictation whose transcript is text")
    if len(dictation.transcript) > MAX_TRANSCRIPT_CHARACTERS:
        raise InputError(
            f"the dictation passes the limit of {MAX_TRANSCRIPT_CHARACTERS:,} characters"
        )
    return dictation
