import os
import signal
import subprocess
import sys

import pytest

from chartgate import __version__
from chartgate.cli.main import COMMANDS

HEAVY = {
    "anthropic",
    "fastapi",
    "jsonschema",
    "lightgbm",
    "numpy",
    "regex",
    "rich",
    "torch",
    "yaml",
}


def test_help_lists_every_command(chartgate):
    assert all(f"\n  {name} " in chartgate("--help").out for name in COMMANDS)
    assert chartgate("--version").out == f"chartgate {__version__}\n"


@pytest.mark.parametrize("arguments", [[], ["extrct"], ["rules"], ["extract", "--nonsense"]])
def test_a_wrong_command_line_gives_the_usage(chartgate, arguments):
    ran = chartgate(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith("usage: chartgate")


def test_files_may_stand_on_both_sides_of_an_option(chartgate, notes, small_schema):
    file = notes(2)
    ran = chartgate("extract", file, "--schema", small_schema, file)
    assert (ran.status, len(ran.out.splitlines())) == (0, 4)


def test_the_usage_line_holds_only_what_is_required(chartgate):
    usage, error = chartgate("fit", "labels.jsonl").err.splitlines()
    assert usage == "usage: chartgate fit [OPTIONS] -o DIR LABELLED [LABELLED ...]"
    assert "required: -o" in error


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_imports_nothing_heavy(command):
    python = [sys.executable, "-X", "importtime", "-m", "chartgate", *command, "--help"]
    ran = subprocess.run(python, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "argparse" in imported
    assert not imported & HEAVY


@pytest.mark.parametrize(
    ("package", "module", "option", "extra"),
    [
        ("distributed", "engine.batch_cluster", "--cluster=", "cluster"),
        ("pyarrow", "formats.parquet", "-oout.parquet", "parquet"),
    ],
)
def test_a_missing_extra_is_named(chartgate, monkeypatch, package, module, option, extra):
    monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.delitem(sys.modules, f"chartgate.{module}", raising=False)
    ran = chartgate("extract", "--text", "Pulse 88", option)
    assert ran.status == 2
    assert f"pip install '.[{extra}]'" in ran.err


def test_a_closed_pipe_ends_the_run_quietly(launch, notes, small_schema):
    process = launch("extract", notes(5000), "--schema", small_schema)
    process.stdout.readline()
    process.stdout.close()
    assert process.wait() == 141
    assert "Error" not in process.stderr.read()


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_leaves_no_traceback_and_no_worker(launch, notes, small_schema, jobs):
    process = launch("extract", notes(20_000), "--schema", small_schema, "--jobs", jobs)
    process.stdout.readline()
    os.killpg(process.pid, signal.SIGINT)
    _, errors = process.communicate(timeout=60)  # Ends once every worker has let go of the pipes.
    assert process.returncode == 130
    assert errors.endswith("chartgate: interrupted\n")
    assert "Traceback" not in errors


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_named(launch, small_schema):
    with open("/dev/full", "w") as full:
        process = launch("extract", "--text", "Pulse 88", "--schema", small_schema, stdout=full)
    assert process.communicate()[1].endswith("chartgate: No space left on device\n")
    assert process.returncode == 2
