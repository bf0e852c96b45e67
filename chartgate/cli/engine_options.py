"""The options that choose and set up an engine, shared by the commands that run one."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chartgate.cli import llm_options
from chartgate.cli.console import say
from chartgate.errors import InputError

if TYPE_CHECKING:
    from chartgate.engine.config import Config
    from chartgate.engine.engine import Engine
    from chartgate.schema.concept import Schema


def add_arguments(parser: ArgumentParser) -> None:
    """Everything that `build_engine` reads, the LLM's options included."""
    group = parser.add_argument_group("flowsheet (default: the built-in adult ward assessment)")
    choose = group.add_mutually_exclusive_group().add_argument
    choose("--model", type=Path, metavar="DIR", help="a model that `fit` wrote")
    choose("--schema", type=Path, metavar="FILE", help="your flowsheet or rubric, with no model")
    choose(
        "--demo-gate",
        action="store_true",
        help="auto-accept by the built-in gate, which rests on synthetic dictations",
    )
    add = group.add_argument
    add("--terminology", type=Path, metavar="FILE", help="a code table for free-text values")
    add_pipeline_arguments(parser)


def add_pipeline_arguments(parser: ArgumentParser) -> None:
    """The part that `fit` shares: rules, configuration and LLMs."""
    add = parser.add_argument_group("pipeline").add_argument
    repeated: dict[str, Any] = {"action": "append", "default": []}
    add("--rules", type=Path, metavar="PACK", help="a rule pack to add (repeatable)", **repeated)
    add("--config", type=Path, metavar="FILE", help="settings in YAML; options add to them")
    add("--disable", metavar="STEP", help="switch off a filter or source (repeatable)", **repeated)
    add("--section", metavar="NAME", help="read only this section (repeatable)", **repeated)
    add(
        "--embeddings",
        metavar="NAME_OR_DIR",
        help="a model that matches a rubric or a code table by meaning, or `none`",
    )
    llm_options.add_arguments(parser)


def build_config(args: Namespace) -> "Config":
    from chartgate.engine.config import Config

    config = Config.read(args.config) if args.config else Config()
    return replace(
        config,
        disabled=config.disabled | frozenset(args.disable),
        sections=(*config.sections, *args.section),
        explain=config.explain or getattr(args, "explain", False),
    )


def build_engine(args: Namespace, config: "Config | None" = None) -> "Engine":
    """The engine with its LLMs. Its notices go to standard error."""
    from chartgate.engine.engine import Engine

    config = config or build_config(args)
    settings: dict[str, Any] = {"rules": tuple(args.rules), "config": config}
    settings["embeddings"] = args.embeddings
    if args.terminology:
        from chartgate.semantic.terminology import Terminology

        settings["terminology"] = Terminology.read(args.terminology, embeddings=args.embeddings)
    if args.model:
        engine = Engine.load(args.model, **settings)
    elif args.schema:
        engine = Engine.from_schema(args.schema, **settings)
    else:
        engine = Engine.default(demo_gate=args.demo_gate, **settings)
    if not args.terminology:
        check_embeddings(args, engine.schema)
    llms, judge = llm_options.build_llms(args, engine.schema, engine.examples, config)
    if llms or judge:
        engine = engine.with_llms(llms, judge)
    for notice in (*engine.notices, *(engine.terminology.notices if engine.terminology else ())):
        say(notice)
    return engine


def check_embeddings(args: Namespace, schema: "Schema") -> None:
    from chartgate.semantic.rubric import is_rubric

    if args.embeddings and not is_rubric(schema):
        raise InputError("--embeddings is for a rubric, or a code table given with --terminology")


def files(args: Namespace) -> list[Path]:
    """The files that these options name. No output may replace one."""
    named = [getattr(args, option, None) for option in ("schema", "config", "terminology")]
    return [*filter(None, named), *args.rules, *llm_options.files(args)]
