"""`chartgate serve` and `chartgate users` as processes, with the real engine."""

import shutil
import socket
import ssl
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import httpx2
import pytest

from chartgate import Engine
from chartgate.cli.main import main
from tests.service.harness import Caller, chartgate, ok, serve

TEXT = "Pulse 88, BP 124/78, temp 37.1. Denies nausea."
LABELLED = Path(__file__).parents[2] / "examples/ward/medical.jsonl"


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store.db"


@pytest.fixture
def token(store, capsys):
    assert main(["users", "add", "ward-admin", "--role", "admin", "--store", str(store)]) == 0
    return capsys.readouterr().out.splitlines()[-1]


def test_users_are_listed_and_revoked(store, token, capsys):
    where = ["--store", str(store)]
    assert main(["users", "revoke", "ward-admin", *where]) == main(["users", "list", *where]) == 0
    assert capsys.readouterr().out == "ward-admin\tadmin\trevoked\n"
    assert main(["users", "revoke", "nobody", *where]) == 2
    assert main(["users", "add", "a\nb", "--role", "client", *where]) == 2
    assert main(["users", "list", "--store", str(store.with_name("typo.db"))]) == 2


def test_unusable_options_name_their_cause(store, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for options, cause in [
            (["--port", str(taken.getsockname()[1])], "in use"),
            (["--port", "70000"], "port"),
            (["--audit-share", "5"], "from 0 to 1"),
            (["--port", "0", "--tls-cert", str(store.with_name("absent.pem"))], "certificate"),
        ]:
            assert main(["serve", "--store", str(store), *options]) == 2
            assert cause in capsys.readouterr().err


def test_extract_answers_with_the_command_lines_row(store, token):
    printed = chartgate("extract", "--text", TEXT, "--demo-gate", "--format", "jsonl").stdout
    with serve(store, "--demo-gate") as (_, url), Caller(url, token) as admin:
        assert url.startswith("http://127.0.0.1:")
        assert admin.post("/v1/extract", json={"transcript": TEXT}).text == printed.strip()
        live = ok(admin.post("/v1/extract", json={"transcript": TEXT, "final": False}))
    assert {value["status"] for value in live["observations"]} == {"review"}
    assert "nausea" not in store.with_name("serve.log").read_text()


def test_tls(store, token, unavailable):
    if not shutil.which("openssl"):
        unavailable("needs openssl")
    certificate, key = store.with_name("cert.pem"), store.with_name("key.pem")
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -days 1 -addext"
    files = ["subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*making.split(), *files], check=True, capture_output=True)
    with (
        serve(store, "--tls-cert", certificate, "--tls-key", key) as (_, url),
        Caller(url, verify=ssl.create_default_context(cafile=certificate)) as browser,
    ):
        assert "Secure" in browser.post("/signin", data={"token": token}).headers["set-cookie"]


def test_kill_9_under_write_load_loses_nothing_acknowledged(store, token):
    submitted, decided, enough, numbers = {}, set(), threading.Event(), count()

    def send(admin, key):
        body, headers = {"transcript": f"{TEXT} Note {key}."}, {"idempotency-key": key}
        return ok(admin.post("/v1/dictations", json=body, headers=headers))["id"]

    def write(url, writer):
        """Returns the key that it was at when the service died."""
        with Caller(url, token) as admin:
            while True:
                key = f"{writer}-{next(numbers)}"
                try:
                    submitted[key] = send(admin, key)
                    admin.decide(submitted[key], "add", id="weight", value=70.5, unit="kg")
                except httpx2.TransportError:
                    return key
                decided.add(submitted[key])
                if len(decided) >= 60:
                    enough.set()

    with ThreadPoolExecutor(8) as pool, serve(store) as (process, url):
        writers = [pool.submit(write, url, writer) for writer in range(8)]
        for writer in writers:
            writer.add_done_callback(lambda _: enough.set())
        enough.wait(120)
        process.kill()
    in_flight = [writer.result() for writer in writers]
    assert len(decided) >= 60
    with serve(store) as (_, url), Caller(url, token) as admin:
        assert set(submitted.values()) <= set(admin.queue(limit=200))
        assert all(("weight", 70.5, "added") in admin.charted(id) for id in decided)
        retried = {send(admin, key) for key in in_flight}
        assert sorted(admin.queue(limit=200)) == sorted({*submitted.values(), *retried})


def test_the_loop_closes(store, token, tmp_path):
    """Import, review, export, fit, swap: what was waiting still is."""
    rows = LABELLED.read_text(encoding="utf-8").splitlines()[:24]
    model, labels = tmp_path / "model", tmp_path / "labels.jsonl"
    Engine.default().save(model)
    with serve(store, "--model", model) as (_, url), Caller(url, token) as admin:
        assert ok(admin.post("/v1/import", content="\n".join(rows)))["added"] == len(rows)
        *reviewed, waiting = admin.queue()
        for id in reviewed:
            admin.finish(id)
        labels.write_bytes(admin.get("/v1/export").content)
        assert {row["chosen_by"] for row in admin.export()} <= {"arrival", "random"}

        fitted = chartgate("fit", labels, "-o", model)
        assert fitted.returncode == 0, fitted.stderr
        assert "does not allow" not in fitted.stderr
        before = admin.dashboard()["model"]
        after = ok(admin.post("/v1/model/reload"))["model"]
        assert admin.queue() == [waiting]
        assert admin.finish(waiting)["model"] == before != after
        assert admin.fetch(admin.submit(TEXT))["model"] == after
