"""The entry point. Only the command that is named gets imported."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module

from chartgate import __version__
from chartgate.errors import InputError

COMMANDS = {
    "extract": "turn dictations into flowsheet observations",
    "fit": "learn a model and calibrate its gate on labelled dictations",
    "evaluate": "score predictions against labels",
    "rules": "check rule packs",
    "schema": "check a flowsheet, and show which rules reach its rows",
    "suggest": "pick the dictations to label next",
    "label": "have an LLM label dictations",
    "serve": "run the HTTP service and the review page",
    "users": "add, list and revoke the service's users",
    "finetune": "train a private extractor",
}
_WITH_ACTIONS = ("rules", "schema", "users")  # The others take files before and after options.
_EXTRAS = {
    "service": ("fastapi", "pydantic", "starlette", "uvicorn"),
    "cluster": ("dask", "distributed"),
    "parquet": ("pyarrow",),
    "embeddings": ("huggingface_hub", "onnxruntime", "tokenizers"),
    "train": ("peft", "safetensors", "torch", "transformers"),
}
UNUSABLE, INTERRUPTED, BROKEN_PIPE = 2, 130, 141


class _BriefUsage(argparse.HelpFormatter):
    """A usage line of what is required, so that an error is not buried under thirty options."""

    def add_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: object,
        prefix: str | None = None,
    ) -> None:
        actions = list(actions)
        needed = [action for action in actions if action.required or not action.option_strings]
        if len(actions) - len(needed) > 1:
            actions = [argparse.Action(["OPTIONS"], "", nargs=0), *needed]
        super().add_usage(usage, actions, (), prefix)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # An ASCII locale has no "°".
    gc.set_threshold(20_000)  # Loading makes many lasting objects and hardly any garbage.
    atexit.register(gc.freeze)  # Nor need they be searched on the way out.
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except InputError as error:
        return _refuse(str(error))
    except ModuleNotFoundError as error:
        package = (error.name or "").partition(".")[0]
        for extra, packages in _EXTRAS.items():
            if package in packages:
                return _refuse(f"this needs an extra: in your clone, pip install '.[{extra}]'")
        raise
    except KeyboardInterrupt:
        print("chartgate: interrupted", file=sys.stderr)
        return _at_once(INTERRUPTED)
    except BrokenPipeError:
        return _at_once(BROKEN_PIPE)
    except OSError as error:
        if error.filename is None:  # As when standard output is on a full disk.
            _drop_unwritten_output()
        return _refuse(": ".join(map(str, filter(None, (error.filename, error.strerror or error)))))
    except MemoryError:
        return _refuse("out of memory")


def _run(argv: list[str]) -> int:
    if not argv or argv[0] not in COMMANDS:
        overview = _overview()
        overview.parse_args(argv[:1])
        overview.print_help(sys.stderr)
        return UNUSABLE
    name = argv[0]
    command = import_module(f"chartgate.cli.{name}")
    summary = COMMANDS[name]
    parser = argparse.ArgumentParser(
        f"chartgate {name}",
        description=f"{summary[0].upper()}{summary[1:]}.",
        formatter_class=_BriefUsage,
    )
    command.add_arguments(parser)
    parse = parser.parse_args if name in _WITH_ACTIONS else parser.parse_intermixed_args
    status: int = command.run(parse(argv[1:]))
    return status


def _overview() -> argparse.ArgumentParser:
    commands = "".join(f"  {name:<10}{summary}\n" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        "chartgate",
        usage="chartgate COMMAND [OPTIONS]",
        description=f"Nurses' dictations to gated flowsheet observations.\n\ncommands:\n{commands}",
        epilog='Try: chartgate extract --text "Pulse 88, denies nausea."\n'
        "`chartgate COMMAND --help` lists a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"chartgate {__version__}")
    parser.add_argument("COMMAND", nargs="?", choices=COMMANDS, help=argparse.SUPPRESS)
    return parser


def _refuse(cause: str) -> int:
    from chartgate.cli.console import say

    say(f"chartgate: {cause}")
    return UNUSABLE


def _at_once(status: int) -> int:
    """Python would wait for every thread, and one may wait minutes for an LLM."""
    import threading

    _drop_unwritten_output()
    if sum(not thread.daemon for thread in threading.enumerate()) > 1:
        os._exit(status)
    return status


def _drop_unwritten_output() -> None:
    """Python would try to write it again on exit, and complain."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
