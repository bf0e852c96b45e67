"""The options that name language models, shared by every command that can use one."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chartgate.errors import InputError

if TYPE_CHECKING:
    from chartgate.engine.config import Config
    from chartgate.schema.concept import Schema
    from chartgate.schema.dictation import Dictation
    from chartgate.schema.proposal import Judge, Proposer

_SETTINGS = ("samples", "context_tokens", "example_tokens", "timeout", "retries", "cache")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(
        "language models", "None is used, and nothing is sent, unless you name one."
    ).add_argument
    add(
        "--llm",
        action="append",
        default=[],
        metavar="PROVIDER:MODEL",
        help="anthropic[:MODEL], openai:MODEL or local:DIR (repeatable)",
    )
    add(
        "--llm-run",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="merge a recorded run (repeatable)",
    )
    add(
        "--judge",
        nargs="?",
        const=True,
        metavar="PROVIDER:MODEL",
        help="score each value against the text (default model: the first --llm)",
    )
    add(
        "--save-run",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="record the answers for --llm-run, one file for each --llm; they quote dictations",
    )
    add("--llm-base-url", metavar="URL", help="the openai: server (default: $OPENAI_BASE_URL)")
    add("--llm-samples", type=int, metavar="N", help="replies to compare (default: 1)")
    add(
        "--llm-context",
        dest="llm_context_tokens",
        type=int,
        metavar="TOKENS",
        help="the context window (default: 200000 for anthropic, 16384 for openai)",
    )
    add(
        "--llm-example-tokens",
        type=int,
        metavar="TOKENS",
        help="the budget for labelled examples (default: 100000)",
    )
    add("--llm-timeout", type=float, metavar="SECONDS", help="for one request (default: 300)")
    add("--llm-retries", type=int, metavar="N", help="after a passing fault (default: 4)")
    add(
        "--llm-cache",
        type=Path,
        metavar="DIR",
        help="keep replies here and reuse them; they quote dictations (default: keep none)",
    )


def files(args: argparse.Namespace) -> list[Path]:
    """The files that these options read or write, which no output may replace."""
    return [*args.llm_run, *args.save_run]


def build_llms(
    args: argparse.Namespace,
    schema: Schema,
    examples: Iterable[Dictation] = (),
    config: Config | None = None,
) -> tuple[tuple[Proposer, ...], Judge | None]:
    """The extractors and the judge that the options name. Nothing is sent yet."""
    judge_spec = _judge_spec(args, config)
    settings = {name: getattr(args, f"llm_{name}") for name in _SETTINGS}
    settings = {name: value for name, value in settings.items() if value is not None}
    live = [*args.llm, *filter(None, [judge_spec])]
    _check(args, live, settings)
    if not live and not args.llm_run:
        return (), None

    from chartgate.formats.labelled import read_rows
    from chartgate.llm.connect import connect, connect_judge
    from chartgate.llm.options import LLMOptions
    from chartgate.llm.recorded import RecordedRun
    from chartgate.llm.saving import SavedRun

    settings.setdefault("samples", config.samples if config else 1)
    options = LLMOptions(**settings)

    def reach(spec: str) -> dict[str, Any]:
        return {"options": options, "base_url": args.llm_base_url if _is_openai(spec) else None}

    examples = tuple(examples)
    recorded = [RecordedRun(read_rows(path), str(path)) for path in args.llm_run]
    judge = connect_judge(judge_spec, schema, **reach(judge_spec)) if judge_spec else None
    llms = [connect(spec, schema, examples, **reach(spec)) for spec in args.llm]
    if args.save_run:
        llms = [SavedRun(llm, schema, path) for llm, path in zip(llms, args.save_run, strict=True)]
    return (*llms, *recorded), judge


def _is_openai(spec: str) -> bool:
    return spec.startswith("openai:")


def _judge_spec(args: argparse.Namespace, config: Config | None) -> str | None:
    if isinstance(args.judge, str):
        return args.judge
    if not (args.judge or (config and config.judge)):
        return None
    served: list[str] = [spec for spec in args.llm if not spec.startswith("local:")]
    if not served:
        raise InputError("the judge needs a model: give --judge PROVIDER:MODEL, or an --llm")
    return served[0]


def _check(args: argparse.Namespace, live: list[str], settings: dict[str, Any]) -> None:
    if not live and settings:
        raise InputError("the --llm-... settings need a model: give --llm or --judge")
    # Ignoring it would send dictations elsewhere than the user meant.
    if args.llm_base_url and not any(map(_is_openai, live)):
        raise InputError("--llm-base-url is for openai:MODEL; anthropic reads ANTHROPIC_BASE_URL")
    if args.save_run and len(args.save_run) != len(args.llm):
        raise InputError("give one --save-run for each --llm")
    if len(set(args.llm)) < len(args.llm):
        raise InputError("an --llm is named twice; for several replies give --llm-samples")
    if len({path.resolve() for path in files(args)}) < len(files(args)):
        raise InputError("a file is named twice in --llm-run and --save-run")
