"""One run of `extract`: to a stream as results come, or to a file by way of its journal."""

import hashlib
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import IO, Any

from chartgate import __version__
from chartgate.cli import engine_options
from chartgate.cli.console import counted, progress_bar, say
from chartgate.cli.inputs import Inputs
from chartgate.cli.summary import Summary
from chartgate.engine.batch import Outcome, extract_batch
from chartgate.errors import InputError
from chartgate.formats import output
from chartgate.llm.usage import describe_usage
from chartgate.schema.dictation import Dictation
from chartgate.tables import BadRow

# Options that change no result, so a run may resume with others.
_INCIDENTAL = ("inputs", "text", "output", "jobs", "cluster", "llm_timeout", "llm_retries")


class Extraction:
    def __init__(self, args: Namespace, inputs: Inputs) -> None:
        self._args, self._inputs, self._summary = args, inputs, Summary()
        self._format = output.choose_format(args.format, args.output, sys.stdout.isatty())
        options = {name: getattr(args, name) for name in ("patient", "time", "include_review")}
        if self._format != "fhir" and any(options.values()):
            raise InputError("--patient, --time and --include-review are for --format fhir")
        config = engine_options.build_config(args)
        options["explain"] = config.explain
        if not args.output:
            options |= output.terminal_options(sys.stdout)
        self._render = output.renderer(self._format, **options)
        self._engine = engine_options.build_engine(args, config)

    def run(self) -> int:
        path = self._args.output
        if path is None:
            self._to_stream(sys.stdout)
        elif path.exists() and not path.is_file():
            with output.open_output(path) as stream:
                self._to_stream(stream)
        else:
            self._to_file(path)
        self._report()
        return 1 if self._summary.failed or self._summary.degraded else 0

    def _to_stream(self, stream: IO[Any]) -> None:
        def dictations() -> Iterator[Dictation]:
            for row in self._inputs:
                if isinstance(row, BadRow):
                    self._summary.add(row)
                else:
                    yield row

        with (
            output.open_sink(self._format, stream) as sink,
            closing(self._outcomes(dictations(), not stream.isatty())) as outcomes,
        ):
            for outcome in outcomes:
                if not outcome.failure:
                    sink.write(outcome.piece)
            self._require_a_result()

    def _to_file(self, path: Path) -> None:
        from chartgate.engine.batch_journal import journal_path, open_journal

        summary = self._summary
        under_way: deque[tuple[int, bytes]] = deque()

        def dictations() -> Iterator[Dictation]:
            for place, row in enumerate(self._inputs):
                if isinstance(row, BadRow):
                    journal.forget(place)
                    summary.add(row)
                elif earlier := journal.recall(place, key := journal.key(row)):
                    summary.add(earlier, reused=True)
                else:
                    under_way.append((place, key))
                    yield row

        with open_journal(path, self._settings()) as journal:
            if journal.was_started:
                say(f"Resuming from {journal_path(path)}: rows with the same options are kept.")
            try:
                with closing(self._outcomes(dictations())) as outcomes:
                    for outcome in outcomes:
                        journal.record(*under_way.popleft(), outcome)
                self._require_a_result()
                with output.open_output(path) as file, output.open_sink(self._format, file) as sink:
                    for piece in journal.pieces(summary.rows):
                        sink.write(piece)
            except (InputError, KeyboardInterrupt, OSError):
                if summary.done:
                    kept = f"{journal_path(path)} keeps {counted(summary.done, 'result')}"
                    say(f"{path} was not written. {kept}: repeat the command to go on.")
                raise
            if summary.degraded and (self._args.llm or self._args.judge):
                journal.worth_keeping = True
                say(f"Repeat the command to redo only what the LLM missed ({journal_path(path)}).")

    def _outcomes(
        self, dictations: Iterable[Dictation], with_bar: bool = True
    ) -> Generator[Outcome, None, None]:
        args = self._args
        batch = extract_batch(
            self._engine, dictations, self._render, jobs=args.jobs, cluster=args.cluster
        )
        with closing(batch), progress_bar(with_bar) as advance:
            for outcome in batch:
                self._summary.add(outcome)
                yield outcome
                advance("Extracting", self._summary.rows, self._inputs.expected_rows())

    def _require_a_result(self) -> None:
        if not self._summary.done:
            failed = self._summary.failed
            raise InputError("no row could be used" if failed else "the input holds no dictations")

    def _settings(self) -> str:
        """A digest of everything but the dictation that shapes its piece of the output."""
        args = self._args
        options = {name: value for name, value in vars(args).items() if name not in _INCIDENTAL}
        shaping = __version__, self._engine.model_id, self._format, sorted(options.items())
        digest = hashlib.sha256(ascii(shaping).encode())
        for path in engine_options.files(args):
            if path not in args.save_run and path.is_file():
                with path.open("rb") as file:
                    digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()

    def _report(self) -> None:
        args, summary, gate = self._args, self._summary, self._engine.gate
        if args.output or summary.rows > 1:
            say(summary.totals() + (f". Wrote {args.output}" if args.output else ""))
        if not self._engine.gates and summary.review:
            demo = "" if args.model or args.schema else ", or try --demo-gate"
            say(f"With no gate, everything goes to review: `chartgate fit` calibrates one{demo}.")
        if self._format == "fhir" and summary.review and not args.include_review:
            left_out = counted(summary.review, "observation")
            say(f"The bundle leaves out {left_out} awaiting review: see --include-review.")
        if summary.usage:
            say(describe_usage(summary.usage))
        if gate and gate.is_open and (warning := summary.drift(gate.reference)):
            say(warning)
