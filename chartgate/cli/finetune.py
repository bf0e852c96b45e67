"""`chartgate finetune`: trains a private extractor."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chartgate.cli.console import Advance, counted, progress_bar, say
from chartgate.training.options import TrainingOptions

if TYPE_CHECKING:
    from chartgate.training.trainer import Step

_DEFAULTS = TrainingOptions()


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("labelled", nargs="+", metavar="LABELLED", help="dictations or notes, with their labels")
    add("--schema", type=Path, metavar="FILE", help="flowsheet or rubric (default: the built-in)")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="new, or a run to resume")
    add("--validation", metavar="FILE", help="for early stopping (default: a tenth of LABELLED)")

    def setting(flag: str, kind: type, metavar: Any, meaning: str, **more: Any) -> None:
        default = getattr(_DEFAULTS, flag.removeprefix("--").replace("-", "_"))
        shown = " ".join(map(str, default)) if isinstance(default, tuple) else default
        meaning += "" if default is None else f" (default: {shown})"
        add(flag, type=kind, default=default, metavar=metavar, help=meaning, **more)

    setting("--base", str, "NAME_OR_DIR", "a causal model, on Hugging Face or in a folder")
    add = parser.add_argument_group("training").add_argument
    phases = ("PHASE1", "PHASE2")
    setting("--epochs", float, phases, "at most; 0 skips a phase", nargs=2)
    setting("--learning-rates", float, phases, "at their peak", nargs=2)
    setting("--batch-size", int, "N", "windows in a step")
    setting("--rank", int, "N", "of the LoRA adapter")
    setting("--dropout", float, "SHARE", "in the adapter")
    setting("--validate-every", int, "STEPS", "by default, once an epoch")
    setting("--patience", int, "N", "validations without a better F1 before a phase stops")
    setting("--checkpoint-every", int, "STEPS", "besides at each validation")
    setting("--seed", int, "N", "for the split, the order and the adapter")

    add = parser.add_argument_group("prompt (stored with the model)").add_argument
    prompting = _DEFAULTS.prompting
    add(
        "--window",
        type=int,
        default=prompting.window_characters,
        metavar="CHARACTERS",
        help="whole sentences up to this length are read at once (default: %(default)s)",
    )
    add(
        "--shortlist",
        type=int,
        metavar="N",
        help=f"rows asked of a window (default: {prompting.shortlist}, or all of a rubric's)",
    )


def run(args: Namespace) -> int:
    from chartgate.engine.model import WARD_SCHEMA
    from chartgate.formats.labelled import read_labelled
    from chartgate.llm.local import require_training_extra
    from chartgate.semantic.rubric import is_rubric, read_schema_or_rubric

    schema = read_schema_or_rubric(args.schema or WARD_SCHEMA)
    # A shortlist goes by shared words, and notes paraphrase a rubric's lines.
    options = _options(args, len(schema) if is_rubric(schema) else _DEFAULTS.prompting.shortlist)
    dictations = [row for path in args.labelled for row in read_labelled(path, schema, say)]
    validation = read_labelled(args.validation, schema, say) if args.validation else []
    require_training_extra()
    from chartgate.training.finetuning import finetune

    with progress_bar() as advance:
        summary = finetune(
            dictations,
            schema,
            args.output,
            options,
            validation=validation,
            on_step=partial(_show, advance, options.checkpoint_every),
            notify=say,
        )
    kept, score = summary.kept.replace("phase", "phase "), summary.validation_f1[summary.kept]
    say(f"Trained on {counted(len(dictations), 'dictation')}. Kept {kept}: F1 {score:.3f}.")
    say(f"Run it with --llm local:{args.output}")
    say("Its weights can hold the dictations' words: treat the folder as patient data.")
    return 0


def _options(args: Namespace, shortlist: int) -> TrainingOptions:
    given = {f.name: getattr(args, f.name) for f in fields(_DEFAULTS) if f.name in args}
    given |= {name: tuple(value) for name, value in given.items() if isinstance(value, list)}
    prompting = replace(
        _DEFAULTS.prompting,
        window_characters=args.window,
        shortlist=shortlist if args.shortlist is None else args.shortlist,
    )
    return TrainingOptions(prompting=prompting, **given)


def _show(advance: Advance, every: int, step: "Step") -> None:
    """A bar for a terminal, and a line at each checkpoint for a log."""
    advance(f"Phase {step.phase}", step.number, step.total)
    line = f"Phase {step.phase}, step {step.number} of {step.total}: loss {step.loss:.3f}"
    if step.validation_f1 is not None:
        say(f"{line}, validation F1 {step.validation_f1:.3f}")
    elif step.number % every == 0:
        say(line)
