"""The service's overhead, its behaviour under 32 clients, and its queue at 100,000 dictations.

    python -m benchmarks.service [--dictations N]

Exits with 1 if a target is missed. Targets are ratios within the run.
"""

import argparse
import json
import random
import re
import statistics
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from chartgate import Engine
from chartgate.formats.dictations import read_dictations
from chartgate.service import users
from chartgate.service.intake import Intake, Retry
from chartgate.service.store import Store

SOURCE = Path(__file__).parents[1] / "examples/ward/medical.jsonl"
CLIENTS, ROUNDS = 32, 10
SMALL_QUEUE = 1000
# A hundred times the dictations may make a call take this many times as long.
MOST_GROWTH = 20
SEARCHES = {
    "arrival order": {},
    "active order": {"order": "active"},
    "critical only": {"critical": True},
    "one patient": {"patient": "p-17"},
    "a rare word": {"text": "p-17"},
    "a common word": {"text": "pain"},
}


class Client:
    def __init__(self, port, token):
        self.connection = HTTPConnection("127.0.0.1", port)
        self.headers = {"authorization": f"Bearer {token}", "content-type": "application/json"}
        self.calls = 0

    def call(self, path, body=None):
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self.connection.request(method, path, content, self.headers)
        reply = self.connection.getresponse()
        self.calls += 1
        content = reply.read()
        if reply.status >= 400:
            raise RuntimeError(f"{path}: {reply.status} {content!r}")
        return json.loads(content)


@contextmanager
def serving(store):
    """Yields a function that makes clients."""
    token = users.add_user(store, "benchmark", users.Role.ADMIN)
    log = store.path.with_name("serve.log")
    main = "from chartgate.cli.main import main; main()"
    options = ["--demo-gate", "--store", store.path, "--port", "0"]
    with log.open("w") as stream:
        process = subprocess.Popen([sys.executable, "-c", main, "serve", *options], stderr=stream)
    try:
        while not (found := re.search(r"Serving on .*:(\d+)\n", log.read_text())):
            if process.poll() is not None:
                sys.exit(log.read_text())
            time.sleep(0.05)
        yield lambda: Client(int(found[1]), token)
    finally:
        process.terminate()
        process.wait()


def milliseconds(function, *arguments):
    began = time.perf_counter()
    function(*arguments)
    return (time.perf_counter() - began) * 1000


def latency(engine, client, texts):
    """The two calls alternate, so that a busy machine slows both."""
    pairs = [
        (
            milliseconds(engine.extract, text),
            milliseconds(client.call, "/v1/extract", {"transcript": text}),
        )
        for text in texts * 5
    ][len(texts) :]
    library, service = (statistics.quantiles(side, n=20)[-1] for side in zip(*pairs, strict=True))
    limit = 3 * library + 5
    print(f"95th percentile: library {library:.1f} ms, HTTP {service:.1f} ms, limit {limit:.1f} ms")
    return service < limit


def concurrency(connect, texts):
    def work(seed):
        client = connect()
        for text in random.Random(seed).sample(texts, ROUNDS):
            client.call("/v1/extract", {"transcript": text})
            path = f"/v1/dictations/{client.call('/v1/dictations', {'transcript': text})['id']}"
            addition = {"action": "add", "id": "heart_rate", "value": 61.5}
            client.call(f"{path}/decisions", {"revision": 0, **addition})
            client.call(path)
        return client.calls

    began = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        runs = [pool.submit(work, seed) for seed in range(CLIENTS)]
    failures = [run.exception() for run in runs if run.exception()]
    requests = sum(run.result() for run in runs if not run.exception())
    rate = requests / (time.perf_counter() - began)
    print(f"{CLIENTS} clients: {requests} requests, {len(failures)} errors, {rate:.0f} a second")
    for failure in failures:
        print(f"  {failure}")
    return not failures


def fill(store, engine, results, numbers):
    """Through the service's own intake, but extracting each text only once."""
    intake = Intake(store, engine, 0.05, "benchmark")
    for start in range(0, len(numbers), 2000):
        with store.write() as db:
            for number in numbers[start : start + 2000]:
                key, fields = uuid.uuid4().hex, {"patient": f"p-{number % 5000}"}
                result = replace(results[number % len(results)], id=key, fields=fields)
                intake.insert(db, result, Retry("benchmark", key, key))


def queue_times(client):
    first = client.call("/v1/queue/search", {})["dictations"][0]["id"]
    calls = {name: ("/v1/queue/search", filters) for name, filters in SEARCHES.items()}
    calls |= {"one review": (f"/v1/dictations/{first}/review",), "dashboard": ("/v1/dashboard",)}
    return {
        name: statistics.median(milliseconds(client.call, *call) for _ in range(15))
        for name, call in calls.items()
    }


def queue(store, engine, connect, texts, size):
    results = [engine.extract(text) for text in texts]
    fill(store, engine, results, range(SMALL_QUEUE))
    small = queue_times(connect())
    fill(store, engine, results, range(SMALL_QUEUE, size))
    large = queue_times(connect())
    print(f"Median ms at {SMALL_QUEUE:,} and at {size:,} dictations:")
    for name in small:
        print(f"  {name:<14}{small[name]:7.1f}{large[name]:7.1f}")
    return all(large[name] < MOST_GROWTH * small[name] for name in small)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--dictations", type=int, default=100_000)
    size = parser.parse_args().dictations
    engine = Engine.default(demo_gate=True)
    texts = [dictation.transcript for dictation in read_dictations(SOURCE)]
    print(f"Median dictation: {statistics.median(map(len, texts)):.0f} characters")
    with TemporaryDirectory() as folder:
        with Store(Path(folder, "load.db")) as store, serving(store) as connect:
            met = [latency(engine, connect(), texts), concurrency(connect, texts)]
        with Store(Path(folder, "queue.db")) as store, serving(store) as connect:
            met.append(queue(store, engine, connect, texts, size))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
