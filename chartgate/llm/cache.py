"""Whole replies kept on disk. They quote dictations, so only their owner can read them."""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

from chartgate.errors import InputError
from chartgate.files import atomic_write
from chartgate.llm.entries import digest
from chartgate.llm.extractor import Extractor
from chartgate.llm.judge import StatementJudge
from chartgate.llm.usage import REUSED
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Judgement, Proposal, Reply, Verdict

CACHE_VERSION = 1

_Answer = TypeVar("_Answer", Reply, Judgement)


class ReplyCache:
    """One file an answer, so that threads and processes share the folder without a lock."""

    def __init__(self, folder: Path, server: str | None) -> None:
        self._folder, self._server = folder.expanduser().resolve(), server
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{folder}: cannot be the cache folder: {error.strerror}") from None
        if not os.access(self._folder, os.W_OK):
            raise InputError(f"{folder}: the cache folder cannot be written")

    def answer(
        self, question: object, ask: Callable[[], _Answer], restore: Callable[[Any], _Answer]
    ) -> _Answer:
        """A failure is never kept, and a damaged file counts as absent."""
        path = self._folder / f"{digest([CACHE_VERSION, self._server, question])}.json"
        with suppress(OSError, LookupError, TypeError, ValueError):
            return restore(json.loads(path.read_bytes()))
        answer = ask()
        if answer.failure is None:
            # A full disk must not cost the answer that was just paid for.
            with suppress(InputError, OSError), atomic_write(path, private=True) as stream:
                json.dump(asdict(answer), stream)
        return answer


class CachedProposer:
    def __init__(self, extractor: Extractor, cache: ReplyCache) -> None:
        self._extractor, self._cache = extractor, cache
        self.identity, self.examples = extractor.identity, extractor.examples

    def propose(self, dictation: Dictation) -> Reply:
        question = [self.identity, dictation.transcript]
        return self._cache.answer(question, lambda: self._extractor.propose(dictation), _reply)


class CachedJudge:
    def __init__(self, judge: StatementJudge, cache: ReplyCache) -> None:
        self._judge, self._cache = judge, cache
        self.identity = judge.identity

    def judge(self, dictation: Dictation, claims: Sequence[Proposal]) -> Judgement:
        question = [self.identity, dictation.transcript, *map(self._judge.statement, claims)]
        return self._cache.answer(question, lambda: self._judge.judge(dictation, claims), _verdicts)


def _reply(kept: Any) -> Reply:
    proposals = tuple(Proposal(**fields) for fields in kept["proposals"])
    return Reply(kept["identity"], proposals, usage=REUSED)


def _verdicts(kept: Any) -> Judgement:
    verdicts = tuple(Verdict(**fields) for fields in kept["verdicts"])
    return Judgement(kept["identity"], verdicts, usage=REUSED)
