"""Asking LLMs and a judge about a dictation while the local path reads it."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple, TypeVar

from chartgate.engine.pipeline import Advice, Pipeline
from chartgate.engine.reader import Reading
from chartgate.merge.lexicon import Lexicon
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Judge, Judgement, Proposal, Proposer, Reply
from chartgate.text.sections import only_sections

Item = TypeVar("Item")
Done = TypeVar("Done")


class Consultation(NamedTuple):
    reading: Reading
    advice: Advice | None
    failure: str | None
    usage: dict[str, int]


def consult(
    pipeline: Pipeline, dictation: Dictation, llms: Sequence[Proposer], judge: Judge | None
) -> Consultation:
    if sections := pipeline.config.sections:
        dictation = replace(dictation, transcript=only_sections(dictation.transcript, sections))
    if not (llms or judge):
        return Consultation(pipeline.reader.read(dictation.transcript), None, None, {})
    with ThreadPoolExecutor(len(llms) or 1) as pool:
        asked = [pool.submit(llm.propose, replace(dictation, labels=())) for llm in llms]
        reading = pipeline.reader.read(dictation.transcript)
        replies = [reply.result() for reply in asked]
    answers: list[Reply | Judgement] = list(replies)
    advice = pipeline.advice(reading, replies)
    if judge:
        labels = [claim.label for claim in pipeline.claims(reading, Lexicon(), advice)[0]]
        judgement = judge.judge(dictation, [Proposal(*label) for label in labels])
        answers.append(judgement)
        verdicts = zip(labels, judgement.verdicts, strict=False)
        advice = advice._replace(
            identity=f"{advice.identity} judged by {judgement.identity}".strip(),
            verdicts={label: verdict.score for label, verdict in verdicts if verdict},
        )
    usage: Counter[str] = Counter()
    for answer in answers:
        usage.update(answer.usage)
    failure = "; ".join(dict.fromkeys(answer.failure for answer in answers if answer.failure))
    return Consultation(reading, advice, failure or None, dict(usage))


def in_threads(work: Callable[[Item], Done], items: Iterable[Item], threads: int) -> Iterator[Done]:
    """In order, reading only a little ahead. An error cancels what has not begun."""
    pool = ThreadPoolExecutor(threads)
    waiting: deque[Future[Done]] = deque()
    try:
        for item in items:
            waiting.append(pool.submit(work, item))
            while waiting and (len(waiting) >= 2 * threads or waiting[0].done()):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
