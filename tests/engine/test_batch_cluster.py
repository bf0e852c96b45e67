"""On a real Dask scheduler and workers, each a process of its own, on loopback alone."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from chartgate import Engine, InputError
from chartgate.cli.main import main
from chartgate.engine.batch import CHUNK_ROWS, Job, extract_batch
from chartgate.formats.output import renderer
from tests.engine.batch_faults import SCHEMA, Faulty, pulses

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
WORKER = ["--no-nanny", "--nthreads", "1", "--death-timeout", "60"]
JSONL = renderer("jsonl")


class Dask:
    def __init__(self, folder, stack):
        from distributed import Client

        self._folder, self._stack = folder, stack
        self._file = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0")
        while not (self._file.exists() and self._file.read_text().endswith("}")):
            assert self.scheduler.poll() is None, self.log()
            time.sleep(0.05)
        self.address = json.loads(self._file.read_text())["address"]
        self.client = stack.enter_context(Client(self.address, set_as_default=False))

    def ensure_workers(self, count):
        for _ in range(count - len(self.client.nthreads())):
            self._start("worker", *WORKER, "--local-directory", self._folder)
        self.client.wait_for_workers(count, timeout=120)

    def models(self):
        names = self.client.run_on_scheduler(
            lambda dask_scheduler: [*dask_scheduler.worker_plugins]
        )
        return [name for name in names if name.startswith("chartgate-")]

    def log(self):
        return (self._folder / "log").read_text()

    def _start(self, role, *options):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *LOOPBACK, *options]
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
        with open(self._folder / "log", "a") as log:
            process = subprocess.Popen(
                [*command, "--scheduler-file", self._file], env=environment, stderr=log
            )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


@pytest.fixture(scope="module", autouse=True)
def _needs_dask(unavailable):
    try:
        import distributed  # noqa: F401
    except ImportError:
        unavailable("needs the cluster extra")


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with ExitStack() as stack:
        yield Dask(tmp_path_factory.mktemp("dask"), stack)


@pytest.fixture(scope="module")
def local():
    return Engine.from_schema(SCHEMA)


def test_a_killed_worker_loses_no_row_and_each_gets_the_model_once(dask, local, tmp_path):
    dask.ensure_workers(2)
    engine = local.with_llms([faulty := Faulty(tmp_path)])
    rows = list(pulses(12 * CHUNK_ROWS, {300: "kill once", 500: "crash"}))
    outcomes = list(extract_batch(engine, rows, JSONL, cluster=dask.address))
    assert len(dask.client.nthreads()) == 1
    assert outcomes == list(extract_batch(engine, rows, JSONL))
    assert len(faulty.arrivals()) == len(set(faulty.arrivals())) == 2
    assert "Heart rate" not in dask.log()


def test_a_rejected_key_ends_the_run_and_no_model_stays_behind(dask, local, tmp_path):
    from chartgate.engine.batch_cluster import _Installed

    dask.ensure_workers(1)
    dask.client.register_plugin(_Installed(Job(local)), name="chartgate-of-a-killed-run")
    engine = local.with_llms([Faulty(tmp_path)])
    with pytest.raises(InputError, match="the key is wrong"):
        list(extract_batch(engine, pulses(10**9, {3: "reject"}), cluster=dask.address))
    assert dask.models() == []


def test_a_worker_of_another_version_is_refused(dask, local, monkeypatch):
    dask.ensure_workers(1)
    monkeypatch.setattr("chartgate.__version__", "0.0.0")
    with pytest.raises(InputError, match=r"a worker has chartgate .*, not 0\.0\.0"):
        list(extract_batch(local, pulses(1), cluster=dask.address))


def test_the_command_writes_the_same_file(dask, tmp_path):
    dask.ensure_workers(1)
    command = ["extract", "--text", "Pulse 88.", "--text", "Denies nausea.", "-o"]
    assert main([*command, str(tmp_path / "here.csv")]) == 0
    assert main([*command, str(tmp_path / "there.csv"), "--cluster", dask.address]) == 0
    assert (tmp_path / "there.csv").read_text() == (tmp_path / "here.csv").read_text()


def test_an_absent_scheduler_is_named(local, monkeypatch):
    monkeypatch.setattr("chartgate.engine.batch_cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        with pytest.raises(InputError, match=f"cannot use a Dask scheduler at {address}"):
            list(extract_batch(local, pulses(1), cluster=address))
