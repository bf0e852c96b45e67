import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import pytest

from chartgate.cli.main import main

ROOT = Path(__file__).parents[2]


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def chartgate(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def launch(tmp_path):
    """Starts a command as a process group of its own, in the same folder."""
    with ExitStack() as stack:

        def start(*arguments, **streams):
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            process = subprocess.Popen(
                [sys.executable, "-m", "chartgate", *map(str, arguments)],
                cwd=tmp_path,
                env=os.environ | {"PYTHONPATH": str(ROOT)},
                text=True,
                start_new_session=True,
                **pipes | streams,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


@pytest.fixture
def notes(tmp_path):
    """Writes distinct dictations, whose pulse is 60 more than their id, to `notes.jsonl`."""

    def write(count):
        rows = ({"id": str(n), "transcript": f"Pulse {60 + n % 60}."} for n in range(count))
        (tmp_path / "notes.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
        return tmp_path / "notes.jsonl"

    return write


@pytest.fixture
def small_schema(tmp_path):
    (tmp_path / "rows.csv").write_text(
        "id,name,type,options\nhr,Heart rate,NUMERIC\nzorb,Zorb level,SINGLE_SELECT,low|high\n"
    )
    return tmp_path / "rows.csv"
