"""`fit`: from labelled dictations to an engine with its scorers and gates."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from chartgate.engine.calibration import (
    GateOptions,
    calibrate_gate,
    group_keys,
    split_for_calibration,
)
from chartgate.engine.categories import assign_categories
from chartgate.engine.config import Config
from chartgate.engine.consulting import consult, in_threads
from chartgate.engine.engine import Engine, bare_model
from chartgate.engine.learning import Case, folds_of, learn_scorer, make_case
from chartgate.engine.model import LOCAL
from chartgate.errors import InputError
from chartgate.llm.usage import describe_usage
from chartgate.merge.scorer import Scorer
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.schema.observation import Result
from chartgate.schema.proposal import Judge, Proposer

GATE_FOLDS = 6
MIN_ADVISED = 10  # With fewer whole replies, an LLM is merged as a stranger.
MAX_EXAMPLES = 2_000

Progress = Callable[[str, int, int], object]


def fit(
    dictations: Iterable[Dictation],
    schema: Schema,
    *,
    rules: Iterable[str | Path] = (),
    llms: Sequence[Proposer] = (),
    judge: Judge | None = None,
    config: Config | None = None,
    gate: GateOptions | None = None,
    calibration: Iterable[Dictation] | None = None,
    keep_examples: bool = False,
    embeddings: str | None = None,
    progress: Progress | None = None,
) -> Engine:
    """Without `calibration`, it holds dictations out if there are enough, or else cross-fits."""
    options, training = gate or GateOptions(), list(dictations)
    if not training:
        raise InputError("there are no labelled dictations to fit on")
    settings: dict[str, Any] = {
        "llms": llms,
        "judge": judge,
        "config": config,
        "embeddings": embeddings,
    }
    run = _Run(Engine(bare_model(schema), rules=rules, **settings), progress)
    assign_categories(schema, run.engine.domain, options)
    held = list(calibration or ())
    if calibration is None:
        training, held = split_for_calibration(training, options)
    taught, tested = run.read(training, options), run.read(held, options)
    scorers, gates = {}, {}
    shown = [d for llm in llms for d in getattr(llm, "examples", None) or ()]
    is_shown = not {d.transcript for d in shown}.isdisjoint(d.transcript for d in held)
    for identity, cases in run.by_identity(taught).items():
        scorers[identity] = run.learn(cases)
        checks = run.by_identity(tested, identity).get(identity, []) if held else cases
        if held:
            results = run.results(checks, identity, scorers[identity])
        else:
            results = run.out_of_fold(cases, identity, GATE_FOLDS, 0)
        gates[identity] = calibrate_gate(
            results,
            [case.dictation for case in checks],
            run.engine.domain,
            options,
            schema=schema,
            training=training if held else None,
        )
        if identity != LOCAL and is_shown:  # The LLM had calibration dictations as examples.
            gates[identity] = replace(gates[identity], kind="approximate")
    examples = shown or (training[:MAX_EXAMPLES] if keep_examples else [])
    model = replace(
        run.engine.model,
        library=run.engine.library,
        scorers=scorers,
        gates=gates,
        pipeline=run.engine.described,
        examples=tuple({(d.id, d.transcript): d for d in examples}.values()),
    )
    engine = Engine(model, **settings)
    engine.notices += run.notices([*taught, *tested], set(scorers))
    return engine


def cross_validate(
    dictations: Iterable[Dictation],
    schema: Schema,
    *,
    folds: int = 5,
    seed: int = 0,
    gate: GateOptions | None = None,
    progress: Progress | None = None,
    **settings: Any,
) -> list[Result]:
    """Each dictation's result from a scorer that was fitted without it, and with no gate."""
    run = _Run(Engine(bare_model(schema), **settings), progress)
    cases = run.read(list(dictations), gate or GateOptions())
    identity = max(run.by_identity(cases), key=bool)
    return run.out_of_fold(cases, identity, folds, seed)


class _Run:
    def __init__(self, engine: Engine, progress: Progress | None) -> None:
        self.engine, self.pipeline = engine, engine.pipeline
        self.progress: Progress = progress or (lambda *_: None)

    def read(self, dictations: Sequence[Dictation], options: GateOptions) -> list[Case]:
        engine, cases = self.engine, []

        def ask(dictation: Dictation) -> Any:
            return consult(self.pipeline, dictation, engine.llms, engine.judge)

        is_live = engine.llms or engine.judge
        answers = (
            in_threads(ask, dictations, engine.config.concurrency)
            if is_live
            else map(ask, dictations)
        )
        groups = group_keys(dictations, options)
        for dictation, group, consultation in zip(dictations, groups, answers, strict=True):
            cases.append(make_case(self.pipeline, dictation, group, consultation))
            self.progress("Reading", len(cases), len(dictations))
        return cases

    def by_identity(
        self, cases: Sequence[Case], wanted: str | None = None
    ) -> dict[str, list[Case]]:
        """All the cases for the local path, and for the LLM those that it answered in full."""
        local = [self._without_advice(case) for case in cases]
        advised = [case for case in cases if self._is_usable(case)]
        counts = Counter(case.advice.identity for case in advised if case.advice)
        identity = wanted or next((name for name, _ in counts.most_common(1)), None)
        if not identity or self.engine.config.merge != "learned":
            return {LOCAL: local}
        if not wanted and counts[identity] < MIN_ADVISED:
            return {LOCAL: local}
        return {
            LOCAL: local,
            identity: [c for c in advised if c.advice and c.advice.identity == identity],
        }

    def learn(self, cases: Sequence[Case]) -> Scorer:
        start = self.engine.model.scorers.get(LOCAL) or Scorer.generic()
        ordered = sorted(cases, key=lambda case: (case.group, case.dictation.transcript))
        return learn_scorer(self.pipeline, ordered, start)

    def results(self, cases: Sequence[Case], identity: str, scorer: Scorer) -> list[Result]:
        engine = self.engine.with_llms(self.engine.llms, self.engine.judge)
        engine.model = replace(engine.model, scorers={identity: scorer})
        return [engine.conclude(case.dictation, case.consultation) for case in cases]

    def out_of_fold(
        self, cases: Sequence[Case], identity: str, folds: int, seed: int
    ) -> list[Result]:
        results: dict[int, Result] = {}
        for done, (rest, held) in enumerate(folds_of(cases, folds, seed), 1):
            scorer = self.learn(self.by_identity(rest, identity)[identity])
            results |= dict(zip(map(id, held), self.results(held, identity, scorer), strict=True))
            self.progress("Cross-fitting", done, folds)
        return [results[id(case)] for case in cases]

    def notices(self, cases: Sequence[Case], identities: set[str]) -> list[str]:
        usage: Counter[str] = Counter()
        for case in cases:
            usage.update(case.consultation.usage)
        notices = [describe_usage(usage)] if usage else []
        if unusable := sum(bool(case.advice) and not self._is_usable(case) for case in cases):
            notices.append(
                f"The LLM failed on, or was trained on, {unusable} of {len(cases)} dictations. "
                "They served the local path alone."
            )
        if any(case.advice for case in cases) and identities == {LOCAL}:
            notices.append(
                "No merge was learned for the LLM, so it has no say in what is accepted."
            )
        return notices

    def _is_usable(self, case: Case) -> bool:
        checks = [getattr(llm, "was_trained_on", None) for llm in self.engine.llms]
        is_seen = any(was_trained_on(case.dictation) for was_trained_on in filter(None, checks))
        return case.advice is not None and not case.consultation.failure and not is_seen

    def _without_advice(self, case: Case) -> Case:
        if case.advice is None:
            return case
        consultation = case.consultation._replace(advice=None, failure=None)
        return make_case(self.pipeline, case.dictation, case.group, consultation)
