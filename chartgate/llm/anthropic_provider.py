"""Claude, through the official SDK."""

import logging
import re
import threading
from contextvars import ContextVar
from typing import Any

from chartgate.llm.budget import estimate_tokens
from chartgate.llm.http_errors import overflow_or_raise
from chartgate.llm.provider import (
    Completion,
    ProviderFailed,
    ProviderRejected,
    ProviderTimedOut,
    Request,
    Stop,
)
from chartgate.llm.usage import request_usage

# A prefix is cached only once a request has been read, so calls that start together would each
# pay to write it. Where that cost matters, the first call gets a head start.
COSTLY_PREFIX_TOKENS = 10_000
HEAD_START_SECONDS = 10.0

_STOPS: dict[str, Stop] = {
    "end_turn": "finished",
    "stop_sequence": "finished",
    "schema_enforcement_failed": "finished",  # Reading the reply finds the damage.
    "refusal": "refused",
    "model_context_window_exceeded": "overflow",
}

# At debug level the SDK logs each request whole. Its other users in the process keep that.
_sending_dictation = ContextVar("sending_dictation", default=False)
logging.getLogger("anthropic._base_client").addFilter(
    lambda record: record.levelno > logging.DEBUG or not _sending_dictation.get()
)


class AnthropicProvider:
    """`client` is any of the SDK's synchronous clients; by default it is built on first use."""

    def __init__(self, model: str, timeout: float, client: Any = None) -> None:
        self._arguments = (model, timeout, client)
        self._model, self._timeout, self._client = self._arguments
        self._name = f"anthropic:{model}"
        self._no_credentials = f"{self._name}: no usable credentials; set ANTHROPIC_API_KEY"
        self._lock = threading.Lock()
        self._first_calls: dict[int, threading.Event] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self._arguments

    def complete(self, request: Request) -> Completion:
        answered = threading.Event()
        if sum(map(estimate_tokens, request.prefix)) >= COSTLY_PREFIX_TOKENS:
            first = self._first_calls.setdefault(hash(request.prefix), answered)
            if first is not answered:
                first.wait(HEAD_START_SECONDS)
        sending = _sending_dictation.set(True)
        try:
            return self._send(self._connected(), request)
        finally:
            _sending_dictation.reset(sending)
            answered.set()

    def _send(self, client: Any, request: Request) -> Completion:
        import anthropic

        try:
            message = client.messages.create(
                model=self._model,
                max_tokens=request.max_tokens,
                system=[
                    {"type": "text", "text": block, "cache_control": {"type": "ephemeral"}}
                    for block in request.prefix
                ],
                messages=[{"role": "user", "content": request.message}],
                output_config={"format": {"type": "json_schema", "schema": request.reply_schema}},
            )
            return _completion(message)
        except anthropic.APIStatusError as error:
            response = error.response
        except anthropic.CredentialsError:
            raise ProviderRejected(self._no_credentials) from None
        except anthropic.APITimeoutError:
            raise ProviderTimedOut("timed out", transient=True) from None
        except anthropic.APIConnectionError:
            raise ProviderFailed("the connection failed", transient=True) from None
        except (anthropic.AnthropicError, AttributeError, TypeError, ValueError):
            raise ProviderFailed("the server's answer is not a message", transient=True) from None
        return overflow_or_raise(self._name, response)

    def _connected(self) -> Any:
        import anthropic

        with self._lock:
            if self._client is None:
                try:
                    client = anthropic.Anthropic(
                        timeout=anthropic.Timeout(self._timeout, connect=5.0),
                        max_retries=0,  # The SDK would obey a `retry-after` of any length.
                        http_client=anthropic.DefaultHttpxClient(follow_redirects=False),
                    )
                except anthropic.AnthropicError:
                    raise ProviderRejected(self._no_credentials) from None
                key = client.api_key or client.auth_token or ""
                if not (client.credentials or re.fullmatch(r"[!-~]+", key)):
                    raise ProviderRejected(self._no_credentials)
                self._client = client
            return self._client


def _completion(message: Any) -> Completion:
    text = "".join(block.text for block in message.content if block.type == "text")
    names = ("input", "output", "cache_read_input", "cache_creation_input")
    counts = [getattr(message.usage, f"{name}_tokens", None) for name in names]
    return Completion(text, _STOPS.get(message.stop_reason, "truncated"), request_usage(*counts))
