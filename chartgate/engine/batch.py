"""Extracting a stream of dictations in order: here, in several processes, or on a cluster."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from chartgate.conformal.drift import dictation_score
from chartgate.errors import InputError
from chartgate.llm.provider import ProviderRejected
from chartgate.schema.dictation import Dictation
from chartgate.schema.observation import Result

if TYPE_CHECKING:
    from chartgate.engine.engine import Engine

CHUNK_ROWS = 64
CHUNK_CHARACTERS = 200_000


class Outcome(NamedTuple):
    """One dictation's piece of the output and what a summary needs, or else its `failure`."""

    id: str
    piece: Any = None
    failure: str | None = None
    degraded: str | None = None
    accepted: int = 0
    review: int = 0
    score: float = 0.0  # For `conformal.drift`.
    usage: Mapping[str, int] = {}


@dataclass(frozen=True, slots=True)
class Chunk:
    """A worker's share. Dask logs a failed task's arguments, and this shows it no text."""

    dictations: list[Dictation] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Job:
    """What each worker is sent, once. Rendering there keeps the collecting process idle."""

    engine: "Engine"
    render: Callable[[Result], Any] | None = None

    def __call__(self, chunk: Chunk) -> list[Outcome] | InputError:
        """An error that ends the run is returned, for the caller to raise."""
        try:
            return list(self.outcomes(iter(chunk.dictations)))
        except ProviderRejected as error:
            return error

    def outcomes(self, dictations: Iterator[Dictation]) -> Iterator[Outcome]:
        """If the engine's stream breaks, its unanswered dictations run singly to find the cause."""
        unanswered: deque[Dictation] = deque()

        def feed() -> Iterator[Dictation]:
            for dictation in dictations:
                unanswered.append(dictation)
                yield dictation

        while True:
            try:
                for result in self.engine.extract_many(feed()):
                    unanswered.popleft()
                    yield self._rendered(result)
                return
            except Exception as error:
                if isinstance(error, ProviderRejected) or not unanswered:
                    raise
            while unanswered:
                yield self._alone(unanswered.popleft())

    def _alone(self, dictation: Dictation) -> Outcome:
        try:
            return self._rendered(self.engine.extract(dictation))
        except ProviderRejected:
            raise
        except Exception as error:
            return _failed(dictation.id, error)

    def _rendered(self, result: Result) -> Outcome:
        try:
            piece = self.render(result) if self.render else result
        except Exception as error:
            return _failed(result.id, error)
        accepted = len(result.accepted)
        return Outcome(
            result.id,
            piece,
            degraded=result.degraded,
            accepted=accepted,
            review=len(result.observations) - accepted,
            score=dictation_score(item.confidence for item in result.observations),
            usage=dict(result.usage),
        )


class Workers(Protocol):
    @property
    def window(self) -> int:
        """How many chunks under way keep every worker busy."""

    def submit(self, chunk: Chunk) -> Callable[[], list[Outcome] | InputError]:
        """Starts the chunk, and gives a function that waits for it."""

    def close(self) -> None: ...


def extract_batch(
    engine: "Engine",
    dictations: Iterable[Dictation],
    render: Callable[[Result], Any] | None = None,
    *,
    jobs: int = 1,
    cluster: str | None = None,
) -> Generator[Outcome, None, None]:
    """One outcome a dictation, in order, reading only a little ahead.

    Each `piece` is `render(result)`, or the result itself. `cluster` is a Dask scheduler's address.
    A dictation that fails does not stop the others; a rejected LLM key does.
    """
    job = Job(engine, render)
    unreadable: list[Exception] = []

    def readable() -> Iterator[Dictation]:
        """Puts off the source's own error until all that came before it is answered."""
        try:
            yield from dictations
        except Exception as error:
            unreadable.append(error)

    if workers := _start_workers(job, jobs, cluster):
        with closing(workers):
            yield from _in_order(workers, _chunks(readable()))
    else:
        yield from job.outcomes(readable())
    if unreadable:
        raise unreadable[0]


def _start_workers(job: Job, jobs: int, cluster: str | None) -> Workers | None:
    if jobs < 1:
        raise InputError("the number of jobs must be at least 1")
    if cluster is not None:
        from chartgate.engine.batch_cluster import Cluster

        return Cluster(job, cluster)
    if jobs > 1:
        from chartgate.engine.batch_processes import Processes

        return Processes(job, jobs)
    return None


def _chunks(dictations: Iterable[Dictation]) -> Iterator[Chunk]:
    rows, size = [], 0
    for dictation in dictations:
        rows.append(dictation)
        size += len(dictation.transcript)
        if len(rows) == CHUNK_ROWS or size >= CHUNK_CHARACTERS:
            yield Chunk(rows)
            rows, size = [], 0
    if rows:
        yield Chunk(rows)


def _in_order(workers: Workers, chunks: Iterator[Chunk]) -> Iterator[Outcome]:
    waiting: deque[Callable[[], list[Outcome] | InputError]] = deque()
    while True:
        while len(waiting) < workers.window and (chunk := next(chunks, None)):
            waiting.append(workers.submit(chunk))
        if not waiting:
            return
        outcomes = waiting.popleft()()
        if isinstance(outcomes, InputError):
            raise outcomes
        yield from outcomes


def _failed(dictation_id: str, error: Exception) -> Outcome:
    """Only our own messages are sure to quote no dictation."""
    own = isinstance(error, InputError)
    return Outcome(dictation_id, failure=str(error) if own else f"failed ({type(error).__name__})")
