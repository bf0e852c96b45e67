"""`chartgate fit`: learns a model and calibrates its gate."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chartgate.cli import engine_options, llm_options
from chartgate.cli.console import counted, progress_bar, say
from chartgate.errors import InputError

if TYPE_CHECKING:
    from chartgate.engine.calibration import GateOptions
    from chartgate.engine.engine import Engine


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("labelled", nargs="+", metavar="LABELLED", help="dictations with their observations")
    add("--schema", type=Path, metavar="FILE", help="a flowsheet or rubric (default: built in)")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="the model's folder")
    add(
        "--keep-examples",
        action="store_true",
        help="store the dictations in the model, as examples for an LLM added later",
    )
    add = parser.add_argument_group("gate").add_argument
    add(
        "--risk",
        type=float,
        default=0.05,
        help="the most that may be wrong among the auto-accepted (default: 0.05)",
    )
    add("--confidence", type=float, default=0.95, help="that this bound holds (default: 0.95)")
    add("--calibration", metavar="FILE", help="other labelled dictations, for an exact gate")
    add(
        "--categories",
        metavar="type|domain|FILE",
        help="a bound for each value type, each domain, or each list of rows in a YAML file",
    )
    add(
        "--category-risk",
        type=_named_risk,
        action="append",
        default=[],
        metavar="NAME=RISK",
        help="one category's own risk (repeatable)",
    )
    add("--group-by", metavar="FIELD", help="a column, such as patient, whose rows are one unit")
    add("--trust-model-labels", action="store_true", help="let a model's labels calibrate")
    engine_options.add_pipeline_arguments(parser)


def run(args: Namespace) -> int:
    from chartgate.engine.calibration import split_for_calibration
    from chartgate.engine.fitting import fit
    from chartgate.engine.folder import check_target
    from chartgate.engine.model import WARD_SCHEMA
    from chartgate.formats.labelled import read_labelled
    from chartgate.semantic.rubric import read_schema_or_rubric

    options, config = _gate_options(args), engine_options.build_config(args)
    check_target(args.output)
    schema = read_schema_or_rubric(args.schema or WARD_SCHEMA)
    engine_options.check_embeddings(args, schema)
    dictations = [row for path in args.labelled for row in read_labelled(path, schema, say)]
    calibration = read_labelled(args.calibration, schema, say) if args.calibration else None
    # `fit` makes the same split. What calibrates the gate must be no example for the LLM.
    examples = dictations if calibration else split_for_calibration(dictations, options)[0]
    llms, judge = llm_options.build_llms(args, schema, examples, config)
    with progress_bar() as advance:
        engine = fit(
            dictations,
            schema,
            rules=tuple(args.rules),
            llms=llms,
            judge=judge,
            config=config,
            gate=options,
            calibration=calibration,
            keep_examples=args.keep_examples,
            embeddings=args.embeddings,
            progress=advance,
        )
    engine.save(args.output)
    say(f"Fitted on {counted(len(dictations), 'dictation')}, and wrote {args.output}")
    _describe(engine)
    return 0


def _named_risk(text: str) -> tuple[str, float]:
    name, _, risk = text.rpartition("=")
    try:
        if name.strip():
            return name.strip(), float(risk)
    except ValueError:
        pass
    raise ArgumentTypeError(f"write NAME=RISK, such as NUMERIC=0.01, not {text!r}")


def _gate_options(args: Namespace) -> "GateOptions":
    from chartgate.engine.calibration import GateOptions
    from chartgate.tables import column_name

    return GateOptions(
        risk=args.risk,
        confidence=args.confidence,
        categories=_categories(args.categories),
        category_risks=dict(args.category_risk),
        group_by=column_name(args.group_by) if args.group_by else None,
        trust_model_labels=args.trust_model_labels,
    )


def _categories(choice: str | None) -> Any:
    from chartgate.files import load_yaml

    if choice is None or choice in ("type", "domain"):
        return choice
    if not Path(choice).exists():
        raise InputError(f"--categories takes type, domain or a YAML file, not {choice!r}")
    groups = load_yaml(choice, as_typed=True)
    if not (isinstance(groups, dict) and groups and all(isinstance(key, str) for key in groups)):
        raise InputError(f"{choice}: write each category as `name: [row, row]`")
    return groups


def _describe(engine: "Engine") -> None:
    gates = engine.model.gates
    for identity, gate in gates.items():
        if len(gates) > 1:
            say(f"With {identity}:" if identity else "With no LLM:")
        say("\n".join(gate.describe()))
    for notice in engine.notices:
        say(notice)
    if engine.examples:
        stored = counted(len(engine.examples), "dictation")
        say(f"The model stores {stored}, as examples for an LLM: treat it as patient data.")
