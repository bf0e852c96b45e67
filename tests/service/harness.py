"""A running service, and callers of it."""

import json
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import cached_property

import httpx2

from chartgate.service import server, users
from chartgate.service.app import create_app
from chartgate.service.store import Store
from tests.service.scripted import ScriptedEngine

CHARTGATE = [sys.executable, "-c", "from chartgate.cli.main import main; raise SystemExit(main())"]
USERS = {
    "admin": "admin",
    "nurse": "reviewer",
    "other_nurse": "reviewer",
    "client": "client",
    "other_client": "client",
}


def ok(reply):
    assert reply.is_success, reply.text
    return reply.json()


class Caller(httpx2.Client):
    def __init__(self, url, token=None, verify=False):
        headers = {"authorization": f"Bearer {token}"} if token else {}
        super().__init__(base_url=url, headers=headers, trust_env=False, timeout=60, verify=verify)

    def submit(self, transcript, **fields):
        return ok(self.post("/v1/dictations", json={"transcript": transcript, **fields}))["id"]

    def fetch(self, id):
        return ok(self.get(f"/v1/dictations/{id}"))

    def review(self, id):
        return ok(self.get(f"/v1/dictations/{id}/review"))

    def attempt(self, dictation, action, **details):
        body = {"revision": self.review(dictation)["revision"], "action": action, **details}
        return self.post(f"/v1/dictations/{dictation}/decisions", json=body)

    def decide(self, dictation, action, **details):
        return ok(self.attempt(dictation, action, **details))

    def finish(self, id):
        """Confirms whatever is pending."""
        for item in self.review(id)["items"]:
            if item["pending"]:
                self.decide(id, "confirm", item=item["item"])
        return self.decide(id, "finish")

    def charted(self, id):
        return [(o["id"], o["value"], o["status"]) for o in self.fetch(id)["observations"]]

    def queue(self, **filters):
        return [row["id"] for row in ok(self.post("/v1/queue/search", json=filters))["dictations"]]

    def dashboard(self):
        return ok(self.get("/v1/dashboard"))

    def export(self, **query):
        reply = self.get("/v1/export", params=query)
        assert reply.status_code == 200
        return [json.loads(line) for line in reply.iter_lines()]


class Service:
    """The real server in a thread. `engine` is what the next model load returns or raises."""

    def __init__(self, path):
        self.store = Store(path)
        self.engine = ScriptedEngine()
        self.app = create_app(self.store, self._load, audit_share=0)
        listener = server.listen("127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._server = server.create_server(self.app)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        self._callers = {}

    def _load(self):
        if isinstance(self.engine, Exception):
            raise self.engine
        return self.engine

    @cached_property
    def tokens(self):
        return {n: users.add_user(self.store, n, users.Role(role)) for n, role in USERS.items()}

    def __getattr__(self, name):
        """`service.nurse` calls as that user, and `service.stranger` without a token."""
        if name not in (*USERS, "stranger"):
            raise AttributeError(name)
        if name not in self._callers:
            self._callers[name] = Caller(self.url, self.tokens.get(name))
        return self._callers[name]

    def audit_all(self, on=True):
        self.app.state.audit_share = float(on)

    def swap(self, **changes):
        self.engine = ScriptedEngine(**changes)
        return ok(self.admin.post("/v1/model/reload"))

    def close(self):
        for caller in self._callers.values():
            caller.close()
        self._server.should_exit = True
        self._thread.join()
        self.store.close()


def chartgate(*arguments):
    command = [*CHARTGATE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=600)


@contextmanager
def serve(store, *options):
    """`chartgate serve` as a process: yields it and its address. It logs to serve.log."""
    log = store.with_name("serve.log")
    command = [*CHARTGATE, "serve", "--store", store, "--port", "0", *options]
    with (
        log.open("w") as stream,
        subprocess.Popen(command, stderr=stream, stdout=stream) as process,
    ):
        try:
            while not (found := re.search(r"Serving on (\S+)\n", log.read_text())):
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            yield process, found[1]
        finally:
            process.terminate()
