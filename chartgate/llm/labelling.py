"""A judge's verdicts on a dictation's candidates, as that dictation's labels."""

from collections import Counter
from typing import Any, NamedTuple

from chartgate.llm.entries import write_entry
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.schema.observation import Result
from chartgate.schema.proposal import Judge, Proposal

MIN_CANDIDATE_CONFIDENCE = 0.02  # Less likely ones are too many to pay for.


class Labelled(NamedTuple):
    id: str
    row: dict[str, Any] | None  # As `fit` reads it.
    failure: str | None
    usage: Counter[str]


def label(result: Result, schema: Schema, judge: Judge, min_score: int) -> Labelled:
    """`result` is extracted under `explain`, so that it holds the candidates under the cut too.

    After any failure there is no row, because missing labels would pass for absent findings.
    """
    usage = Counter(result.usage)
    if result.degraded:
        return Labelled(result.id, None, result.degraded, usage)
    reported = [Proposal(item.id, item.value) for item in result.observations]
    doubtful = [
        Proposal(item.concept_id, item.value)
        for item in result.removed
        if item.concept_id and (item.confidence or 0) >= MIN_CANDIDATE_CONFIDENCE
    ]
    # In flowsheet order, which tells the judge nothing of the scorer's opinion.
    place = {concept.id: number for number, concept in enumerate(schema)}
    claims = sorted({*reported, *doubtful}, key=lambda c: (place[c.concept_id], str(c.value)))
    judgement = judge.judge(Dictation(result.id, result.transcript), claims)
    usage.update(judgement.usage)
    if judgement.failure:
        return Labelled(result.id, None, judgement.failure, usage)
    observations = [
        write_entry(claim, schema) | {"score": verdict.score, "explanation": verdict.explanation}
        for claim, verdict in zip(claims, judgement.verdicts, strict=True)
        if verdict and verdict.score >= min_score
    ]
    row = {"id": result.id, "transcript": result.transcript, **result.fields}
    marks = {"labelled_by": "model", "judge": judgement.identity}
    return Labelled(result.id, row | marks | {"observations": observations}, None, usage)
