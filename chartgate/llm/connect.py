"""From `PROVIDER:MODEL` to a proposer or a judge."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.llm.cache import CachedProvider
from chartgate.llm.extractor import Extractor
from chartgate.llm.judge import StatementJudge
from chartgate.llm.options import LLMOptions
from chartgate.llm.provider import Provider
from chartgate.llm.retrying import Retrying
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Judge, Proposer

DEFAULT_ANTHROPIC_MODEL = "claude-sonnet-5-6"
ANTHROPIC_CONTEXT_TOKENS = 200_000


def connect(
    spec: str,
    schema: Schema,
    examples: Iterable[Dictation] = (),
    *,
    client: Any = None,
    base_url: str | None = None,
    options: LLMOptions | None = None,
) -> Proposer:
    """An extractor for `anthropic[:MODEL]`, `openai:MODEL` or `local:DIR`. Nothing is sent yet.

    `client` is an Anthropic SDK client, such as Bedrock's. `base_url` is the `openai:` server.
    """
    kind, _, folder = spec.partition(":")
    if kind == "local" and folder:
        from chartgate.llm.local import LocalProposer

        return LocalProposer(Path(folder).expanduser(), schema)
    provider, name, options = _provider(spec, client, base_url, options or LLMOptions())
    return Extractor(provider, name, schema, examples, options)


def connect_judge(
    spec: str,
    schema: Schema,
    *,
    client: Any = None,
    base_url: str | None = None,
    options: LLMOptions | None = None,
) -> Judge:
    """A judge for `anthropic[:MODEL]` or `openai:MODEL`."""
    provider, name, options = _provider(spec, client, base_url, options or LLMOptions())
    return StatementJudge(provider, name, schema, options)


def _provider(
    spec: str, client: Any, base_url: str | None, options: LLMOptions
) -> tuple[Provider, str, LLMOptions]:
    kind, _, model = spec.partition(":")
    provider: Provider
    if kind == "anthropic":
        from chartgate.llm.anthropic_provider import AnthropicProvider

        if base_url:
            raise InputError("a base URL is for openai:MODEL; anthropic reads ANTHROPIC_BASE_URL")
        model = model or DEFAULT_ANTHROPIC_MODEL
        provider = AnthropicProvider(model, options.timeout, client)
        options = replace(options, context_tokens=options.context_tokens or ANTHROPIC_CONTEXT_TOKENS)
    elif kind == "openai" and model:
        from chartgate.llm.openai_provider import OpenAIProvider

        base_url = base_url or os.environ.get("OPENAI_BASE_URL")
        if client is not None:
            raise InputError("a client is for anthropic:MODEL; openai:MODEL takes a base URL")
        if not base_url:
            raise InputError(f"{spec} needs its server: give --llm-base-url or OPENAI_BASE_URL")
        provider = OpenAIProvider(model, base_url, options.timeout)
    else:
        raise InputError(
            f"{spec!r} names no model: write anthropic[:MODEL] or openai:MODEL,"
            " or local:DIR for an extractor"
        )
    name = f"{kind}:{model}"
    provider = Retrying(provider, options.retries if client is None else 0)  # A client has its own.
    if options.cache is not None:
        provider = CachedProvider(provider, f"{name} {base_url}", Path(options.cache))
    return provider, name, options
