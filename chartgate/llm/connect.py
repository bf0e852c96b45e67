"""From `PROVIDER:MODEL` to a proposer or a judge."""

import os
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.llm.cache import CachedJudge, CachedProposer, ReplyCache
from chartgate.llm.extractor import Extractor
from chartgate.llm.judge import StatementJudge
from chartgate.llm.options import LLMOptions
from chartgate.llm.provider import NamedProposer, Provider
from chartgate.llm.retrying import Retrying
from chartgate.schema.concept import Schema
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Judge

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
) -> NamedProposer:
    """An extractor for `anthropic[:MODEL]`, `openai:MODEL` or `local:DIR`. Nothing is sent yet.

    `client` is an Anthropic SDK client, such as Bedrock's. `base_url` is the `openai:` server.
    """
    kind, _, folder = spec.partition(":")
    if kind == "local" and folder:
        from chartgate.llm.local import LocalProposer

        return LocalProposer(Path(folder).expanduser(), schema)
    provider, name, options, cache = _open(spec, client, base_url, options or LLMOptions())
    extractor = Extractor(provider, name, schema, examples, options)
    return CachedProposer(extractor, cache) if cache else extractor


def connect_judge(
    spec: str,
    schema: Schema,
    *,
    client: Any = None,
    base_url: str | None = None,
    options: LLMOptions | None = None,
) -> Judge:
    """A judge for `anthropic[:MODEL]` or `openai:MODEL`."""
    provider, name, options, cache = _open(spec, client, base_url, options or LLMOptions())
    judge = StatementJudge(provider, name, schema, options)
    return CachedJudge(judge, cache) if cache else judge


def _open(
    spec: str, client: Any, base_url: str | None, options: LLMOptions
) -> tuple[Provider, str, LLMOptions, ReplyCache | None]:
    kind, _, model = spec.partition(":")
    provider: Provider
    if kind == "anthropic":
        from chartgate.llm.anthropic_provider import AnthropicProvider

        if base_url:
            raise InputError("a base URL is for openai:MODEL; anthropic reads ANTHROPIC_BASE_URL")
        model = model or DEFAULT_ANTHROPIC_MODEL
        provider = AnthropicProvider(model, options.timeout, client)
        options = replace(
            options, context_tokens=options.context_tokens or ANTHROPIC_CONTEXT_TOKENS
        )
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
    provider = Retrying(provider, options.retries if client is None else 0)  # A client has its own.
    cache = None if options.cache is None else ReplyCache(Path(options.cache), base_url)
    return provider, f"{kind}:{model}", options, cache
