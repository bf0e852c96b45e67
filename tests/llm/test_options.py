"""`cli.llm_options`, without an engine."""

import argparse

import pytest

from chartgate.cli import llm_options
from chartgate.engine.config import Config
from chartgate.errors import InputError
from chartgate.schema.dictation import Dictation


@pytest.fixture
def build(schema, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parser = argparse.ArgumentParser()
    llm_options.add_arguments(parser)
    return lambda line, **config: llm_options.build_llms(
        parser.parse_args(line.split()), schema, config=Config(**config)
    )


def test_keys_in_the_environment_name_no_model(build):
    assert build("") == ((), None)


def test_the_judge_is_the_first_llm_unless_named(build):
    assert build("--llm anthropic")[1] is None
    assert build("--llm openai:a --llm anthropic --judge")[1].identity.startswith("openai:a#")
    assert build("--llm openai:a", judge=True)[1].identity.startswith("openai:a#")
    assert build("--llm openai:a --judge openai:b")[1].identity.startswith("openai:b#")


@pytest.mark.parametrize(("line", "requests"), [("", 3), ("--llm-samples 2", 2)])
def test_the_option_overrides_the_configured_samples(build, server, line, requests):
    [llm], _ = build(f"--llm anthropic {line}", samples=3)
    llm.propose(Dictation("1", "Pulse 88."))
    assert len(server.requests) == requests


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--judge", "needs a model"),
        ("--llm-cache replies", "need a model"),
        ("--llm anthropic --llm-base-url {url}", "is for openai"),
        ("--save-run run.jsonl", "for each --llm"),
        ("--llm anthropic --llm anthropic", "named twice"),
        ("--llm anthropic --save-run run.jsonl --llm-run ./run.jsonl", "named twice"),
        ("--llm-run absent.jsonl", "cannot be read"),
        ("--llm anthropic --save-run absent/run.jsonl", "cannot be written"),
    ],
)
def test_options_that_cannot_work_are_refused_before_anything_happens(
    build, server, tmp_path, line, cause
):
    with pytest.raises(InputError, match=cause):
        build(line.format(url=server.url))
    assert not server.requests and not list(tmp_path.iterdir())
