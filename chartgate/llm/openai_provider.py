"""Servers that speak the OpenAI chat protocol, such as llama.cpp, vLLM and Ollama."""

import os
import threading
from pathlib import PurePath
from typing import Any

import httpx2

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

SAMPLING_TEMPERATURE = 0.7
_STOPS: dict[str, Stop] = {"length": "truncated", "content_filter": "refused"}


class OpenAIProvider:
    def __init__(self, model: str, base_url: str, timeout: float) -> None:
        self._model, self._base_url, self._timeout = model, base_url, timeout
        self._url = _endpoint(base_url)
        self._lock = threading.Lock()
        self._client: httpx2.Client | None = None
        self._offers_logprobs = True

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._model, self._base_url, self._timeout)

    def complete(self, request: Request) -> Completion:
        body = {
            "model": self._model,
            "messages": [
                {"role": "system", "content": "\n\n".join(request.prefix)},
                {"role": "user", "content": request.message},
            ],
            "max_tokens": request.max_tokens,
            "temperature": SAMPLING_TEMPERATURE if request.sample else 0,
            "seed": request.sample,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "reply", "strict": True, "schema": request.reply_schema},
            },
        }
        response = self._post(body | {"logprobs": True} if self._offers_logprobs else body)
        if response.status_code in (400, 422) and "logprobs" in response.text:
            self._offers_logprobs = False
            response = self._post(body)
        if not response.is_success:
            return overflow_or_raise(f"openai:{self._model}", response)
        try:
            return self._completion(response.json())
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
            raise ProviderFailed("the server's answer is not a message", transient=True) from None

    def _post(self, body: dict[str, Any]) -> httpx2.Response:
        try:
            return self._connected().post(self._url, json=body)
        except httpx2.ReadTimeout:
            raise ProviderTimedOut("timed out", transient=True) from None
        except httpx2.HTTPError:
            raise ProviderFailed("the connection failed", transient=True) from None

    def _connected(self) -> httpx2.Client:
        with self._lock:
            if self._client is None:
                key = os.environ.get("OPENAI_API_KEY", "").strip()
                if not (key.isascii() and key.isprintable()):
                    raise ProviderRejected("OPENAI_API_KEY holds characters that no key has")
                self._client = httpx2.Client(
                    headers={"Authorization": f"Bearer {key}"} if key else {},
                    timeout=httpx2.Timeout(self._timeout, connect=5.0),
                    limits=httpx2.Limits(max_connections=None),
                    trust_env=False,  # A proxy in the environment must not see on-premises traffic.
                )
            return self._client

    def _completion(self, answer: dict[str, Any]) -> Completion:
        choice, usage = answer["choices"][0], answer.get("usage") or {}
        text = choice["message"].get("content") or ""
        refused = choice["message"].get("refusal")
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        fresh = (usage.get("prompt_tokens") or 0) - cached
        served = answer.get("model") or self._model  # llama.cpp answers to any name.
        return Completion(
            text,
            "refused" if refused else _STOPS.get(choice.get("finish_reason"), "finished"),
            request_usage(fresh, usage.get("completion_tokens"), cached, 0),
            _tokens(text, (choice.get("logprobs") or {}).get("content") or []),
            None if served == self._model else PurePath(served).name,
        )


def _endpoint(base_url: str) -> httpx2.URL:
    try:
        url = httpx2.URL(base_url)
    except httpx2.InvalidURL:
        url = httpx2.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise ProviderRejected("the base URL must look like http://127.0.0.1:8080/v1")
    return url.copy_with(path=(url.path.rstrip("/") or "/v1") + "/chat/completions")


def _tokens(text: str, listed: list[dict[str, Any]]) -> tuple[tuple[int, float], ...]:
    """The tokens from where `text` starts; a model's reasoning may be listed before it."""
    pieces = [bytes(token.get("bytes") or token["token"].encode()) for token in listed]
    offset = -b"".join(pieces).rfind(text.encode(errors="replace"))
    if offset > 0 or any(token.get("logprob") is None for token in listed):
        return ()
    tokens = []
    for piece, token in zip(pieces, listed, strict=True):
        offset += len(piece)
        if offset > 0:
            tokens.append((min(offset, len(piece)), float(token["logprob"])))
    return tuple(tokens)
