"""The `openai` provider against a real llama-server. A tiny model proves only the protocol."""

import json
import os
import socket
import subprocess
import time
from contextlib import suppress

import httpx2
import pytest

from chartgate.cli.main import main
from chartgate.llm.connect import connect
from chartgate.llm.openai_provider import OpenAIProvider
from chartgate.llm.provider import ProviderRejected, Request
from chartgate.schema.dictation import Dictation

KEY = "llama-key"
NOTE = Dictation("1", "Pulse 88, denies nausea.")


@pytest.fixture(scope="module")
def url(unavailable):
    program, model = map(os.environ.get, ("CHARTGATE_LLAMA_SERVER", "CHARTGATE_GGUF"))
    if not (program and model):
        unavailable("needs CHARTGATE_LLAMA_SERVER and CHARTGATE_GGUF")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --api-key {KEY} -c 2048 -np 1 -t 1"
    command = [program, "-m", model, *options.split(), "--jinja", "--no-webui", "--offline"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield _once_ready(f"http://127.0.0.1:{port}", process)
        finally:
            process.kill()


def _once_ready(url, process):
    for _ in range(1200):
        assert process.poll() is None, "llama-server stopped"
        with suppress(httpx2.TransportError):
            if httpx2.get(f"{url}/health", trust_env=False).is_success:
                return url
        time.sleep(0.1)
    pytest.fail("llama-server did not start")


@pytest.fixture(autouse=True)
def key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)


def test_extract_runs_end_to_end(url, schema, flowsheet, tmp_path, capsys):
    run = tmp_path / "run.jsonl"
    arguments = ["--text", NOTE.transcript, "--schema", flowsheet, "--save-run", str(run)]
    model = f"--llm openai:small --llm-base-url {url}/v1 --llm-context 2048"
    assert main(["extract", *arguments, *model.split()]) == 0
    row, saved = json.loads(capsys.readouterr().out), json.loads(run.read_text())
    assert ("hr", 88) in [(item["id"], item["value"]) for item in row["observations"]]
    assert row["usage"]["output_tokens"] > 0
    assert saved["observations"]
    assert all(schema.find(item["id"]) for item in saved["observations"])
    assert all(0 < item["token_confidence"] <= 1 for item in saved["observations"])


def test_label_runs_end_to_end(url, flowsheet, tmp_path, capsys):
    note = tmp_path / "note.txt"
    note.write_text("Pulse 88.")
    judge = f"--judge openai:small --llm-base-url {url} --llm-context 2048"
    assert main(["label", str(note), "--schema", flowsheet, *judge.split()]) == 0
    output = capsys.readouterr()
    assert json.loads(output.out)["judge"].startswith("openai:small#")
    assert "LLM requests: 1." in output.err


def test_real_truncation_caching_and_overflow_are_recognised(url):
    provider, shape = OpenAIProvider("small", url, 120), {"type": "object", "required": ["a"]}
    for _ in range(2):
        completion = provider.complete(Request(("Reply with JSON.",), "Hello.", shape, 1))
    assert completion.stop == "truncated" and completion.usage["cache_read_tokens"] > 0
    assert provider.complete(Request(("Reply.",), "word " * 3000, shape, 1)).stop == "overflow"


def test_a_real_server_rejects_a_wrong_key(url, schema, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "wrong")
    with pytest.raises(ProviderRejected, match="key"):
        connect("openai:small", schema, base_url=url).propose(NOTE)
