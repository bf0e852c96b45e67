"""A model server on loopback, for Anthropic's Messages API and the OpenAI chat protocol.

It refuses what the Messages API is documented to refuse, counts a prompt cache, and plays a script
of faults. Its "model" knows a few phrases.
"""

import json
import re
import sys
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import get_args

from anthropic.types import Model
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming

KEY = "loopback-key"
MODELS = set(get_args(get_args(Model)[0]))
PARAMETERS = set(MessageCreateParamsNonStreaming.__annotations__)
UNSUPPORTED_KEYWORDS = {"oneOf", "$ref", "minimum", "maximum", "minLength", "maxLength", "maxItems"}
PHRASES = {
    r"[Pp]ulse (\d+)": ("hr", None),
    r"[Dd]enies nausea": ("nausea", "No"),
    r"wheezes": ("lungs", "wheezes"),
    r"tummy is like a drum": ("abdomen", "distended"),
}


@dataclass
class Error:
    status: int
    message: str = "error"
    headers: dict = field(default_factory=dict)


@dataclass
class Says:
    text: str
    stop: str = "end_turn"
    extra: dict = field(default_factory=dict)  # Replaces parts of the response.


HANG, DROP, WEB_PAGE = "hang", "drop", "web page"


def entry(concept, value, quote="", confidence=0.9):
    return {"id": concept, "quote": quote, "value": value, "confidence": confidence}


def observations(*entries):
    return json.dumps({"observations": entries})


def verdicts(scores):
    listed = [{"statement": n, "explanation": "why", "score": s} for n, s in scores.items()]
    return json.dumps({"verdicts": listed})


def dictation_in(body):
    return re.search(r"<dictation>\n(.*)\n</dictation>", body["messages"][-1]["content"], re.S)[1]


def read_phrases(body):
    """Extracts `PHRASES`; as a judge, gives 3 to a statement whose last word was said."""
    text, message = dictation_in(body), body["messages"][-1]["content"]
    if statements := re.findall(r'^(\d+)\. "(.*?)(?: /min)?\."$', message, re.M):
        said = set(re.findall(r"\w+", text.lower().replace("denies", "no")))
        return Says(verdicts({int(n): 3 * (s.split()[-1].lower() in said) for n, s in statements}))
    found = [
        entry(concept, value or match[1], match[0])
        for pattern, (concept, value) in PHRASES.items()
        for match in re.finditer(pattern, text)
    ]
    return Says(observations(*found))


def objection(body, context_tokens):
    """Why the Messages API would refuse this request."""
    if unknown := body.keys() - PARAMETERS:
        return Error(400, f"{min(unknown)}: Extra inputs are not permitted")
    if body.get("model") not in MODELS:
        return Error(404, f"model: {body.get('model')}")
    if body.get("tool_choice", {}).get("type") in ("tool", "any"):
        return Error(400, "tool_choice: forced tool use is not available")
    if body.get("max_tokens", 0) < 1 or body["messages"][-1]["role"] != "user":
        return Error(400, "max_tokens and a last user message are required")
    system = body.get("system", [])
    texts = [block["text"] for block in system] + [turn["content"] for turn in body["messages"]]
    if not all(text.strip() for text in texts):
        return Error(400, "text content blocks must be non-empty")
    if re.search("[\ud800-\udfff]", "".join(texts)):
        return Error(400, "The request body is not valid JSON: no low surrogate")
    if sum("cache_control" in block for block in system) > 4:
        return Error(400, "A maximum of 4 blocks with cache_control may be provided")
    if sum(map(len, texts)) // 4 > context_tokens:
        return Error(400, f"prompt is too long: over {context_tokens} maximum")
    shapes = list(_shapes(body.get("output_config", {}).get("format", {}).get("schema", {})))
    objects = [shape for shape in shapes if shape.get("type") == "object"]
    if any(shape.keys() & UNSUPPORTED_KEYWORDS for shape in shapes):
        return Error(400, "schema: unknown keyword")
    if any(shape.get("additionalProperties") is not False for shape in objects):
        return Error(400, "schema: additionalProperties must be false")
    optional = sum(len(shape["properties"]) - len(shape.get("required", ())) for shape in objects)
    unions = sum("anyOf" in shape or isinstance(shape.get("type"), list) for shape in shapes)
    return Error(400, "Schema is too complex") if optional > 24 or unions > 16 else None


def _shapes(shape):
    yield shape
    inner = [*shape.get("properties", {}).values(), *shape.get("anyOf", ()), shape.get("items")]
    for each in filter(None, inner):
        yield from _shapes(each)


class Loopback(ThreadingHTTPServer):
    """Each request takes the next step of `script`; after it, `model` answers."""

    request_queue_size = 128

    def __init__(self, latency=0.0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.latency, self.context_tokens = latency, 200_000
        self.script, self.model = deque(), read_phrases
        self.requests, self.headers = [], []
        self.closing, self.lock = threading.Event(), threading.Lock()
        self.active = self.most_active = 0
        self._cached = set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # A client that gave up is expected.
            super().handle_error(request, client_address)

    def step(self, body):
        with self.lock:
            scripted = self.script.popleft() if self.script else None
        return scripted or self.model(body)

    def message(self, body, says):
        usage = {"input_tokens": len(body["messages"][-1]["content"]) // 4}
        usage |= {"cache_read_input_tokens": 0, "cache_creation_input_tokens": 0}
        prefix = ""
        for block in body.get("system", ()):
            prefix += block["text"]
            kind = "cache_read_input" if prefix in self._cached else "cache_creation_input"
            usage[f"{kind if 'cache_control' in block else 'input'}_tokens"] += (
                len(block["text"]) // 4
            )
            self._cached.add(prefix)
        thought = {"type": "thinking", "thinking": "", "signature": ""}
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": body["model"],
            "content": [thought, {"type": "text", "text": says.text}],
            "stop_reason": says.stop,
            "usage": usage | {"output_tokens": len(says.text) // 4},
        }

    def chat_completion(self, body, says):
        finish = {"max_tokens": "length", "refusal": "content_filter"}.get(says.stop, "stop")
        choice = {"message": {"content": says.text}, "finish_reason": finish}
        usage = {"prompt_tokens": 100, "completion_tokens": 10}
        usage["prompt_tokens_details"] = {"cached_tokens": 60}
        return {"model": body["model"], "choices": [choice], "usage": usage}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        with server.lock:
            server.requests.append(body)
            server.headers.append(self.headers)
            server.active += 1
            server.most_active = max(server.most_active, server.active)
        time.sleep(server.latency)
        step = self._refusal(body) or server.step(body)
        with server.lock:
            server.active -= 1
        if step == HANG:
            server.closing.wait()
        elif step == WEB_PAGE:
            self._send(200, "<html>Sign in</html>", {"content-type": "text/html"})
        elif isinstance(step, Error):
            error = {"type": "error", "error": {"type": "api_error", "message": step.message}}
            self._send(step.status, json.dumps(error), step.headers)
        elif step != DROP:
            form = server.message if self.path == "/v1/messages" else server.chat_completion
            self._send(200, json.dumps(form(body, step) | step.extra), {})

    def _refusal(self, body):
        if self.path != "/v1/messages":
            return None if self.path == "/v1/chat/completions" else Error(404)
        if self.headers["x-api-key"] != KEY and self.headers["authorization"] != f"Bearer {KEY}":
            return Error(401, "invalid API key")
        if not self.headers["anthropic-version"]:
            return Error(400, "anthropic-version: header is required")
        return objection(body, self.server.context_tokens)

    def _send(self, status, text, headers):
        self.send_response(status)
        for name, value in ({"content-type": "application/json"} | headers).items():
            self.send_header(name, value)
        self.send_header("content-length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())
