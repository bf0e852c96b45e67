"""Each provider's real client against the loopback server."""

import json
import logging
import math
import pickle
import traceback
from concurrent.futures import ThreadPoolExecutor

import anthropic
import pytest

from chartgate.errors import InputError
from chartgate.llm import anthropic_provider
from chartgate.llm.connect import connect
from chartgate.llm.provider import ProviderRejected
from chartgate.llm.retrying import OUTAGE_AFTER_FAILURES
from chartgate.schema.dictation import Dictation, Label
from chartgate.schema.proposal import Proposal
from tests.llm.loopback import DROP, HANG, KEY, WEB_PAGE, Error, Says, observations

NOTE = Dictation("7", "Mrs Quill: pulse 88, denies nausea.")
FOUND = (Proposal("hr", 88, "pulse 88", 0.9), Proposal("nausea", "No", "denies nausea", 0.9))
both = pytest.mark.parametrize("spec", ["anthropic", "openai:m"])


def bounded(**keywords):
    shape = {"type": "object", "properties": {"n": keywords}, "additionalProperties": False}
    return {"output_config": {"format": {"type": "json_schema", "schema": shape}}}


@pytest.mark.parametrize(
    "change",
    [
        {"extra_body": {"temperature": 0}},
        {"extra_body": {"logprobs": True}},
        {"tool_choice": {"type": "tool", "name": "chart"}},
        {"system": [{"type": "text", "text": ""}]},
        {"system": [{"type": "text", "text": "a", "cache_control": {"type": "ephemeral"}}] * 5},
        bounded(type="number", maximum=1),
        bounded(oneOf=[]),
    ],
)
def test_the_loopback_server_refuses_what_the_api_refuses(change):
    valid = {"model": "claude-sonnet-5-6", "max_tokens": 9}
    valid["messages"] = [{"role": "user", "content": "<dictation>\nCalm.\n</dictation>"}]
    with anthropic.Anthropic() as client:
        assert client.messages.create(**valid).stop_reason == "end_turn"
        with pytest.raises(anthropic.BadRequestError):
            client.messages.create(**valid | change)


@both
def test_a_reply_becomes_proposals_in_one_request(llm, server, spec):
    extractor = llm(spec)
    assert not server.requests
    reply = extractor.propose(NOTE)
    assert (reply.proposals, reply.failure, reply.identity) == (FOUND, None, extractor.identity)
    assert len(server.requests) == reply.usage["requests"] == 1


def test_the_default_model_reads_its_prefix_from_the_cache(llm, server):
    extractor = llm(examples=[Dictation("e", "Pulse 61.", (Label("hr", 61),))])
    first, second = extractor.propose(NOTE), extractor.propose(Dictation("8", "Pulse 70."))
    assert server.requests[0]["model"] == "claude-sonnet-5-6"
    assert second.usage["cache_read_tokens"] == first.usage["cache_write_tokens"] > 0
    assert "cache_write_tokens" not in second.usage
    assert "61" not in json.dumps(server.requests[0]["output_config"])


def test_a_costly_prefix_is_written_by_one_call_before_others_start(llm, server, monkeypatch):
    monkeypatch.setattr(anthropic_provider, "COSTLY_PREFIX_TOKENS", 10)
    server.latency, answer, seen = 0.05, server.model, []
    server.model = lambda body: seen.append(len(server.requests)) or answer(body)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(llm().propose, [NOTE] * 4))
    assert seen[0] == 1


def test_a_callers_client_is_used_as_it_is(schema, server, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    client = anthropic.Anthropic(api_key=KEY, base_url=server.url, default_headers={"x-ward": "4"})
    assert connect("anthropic:claude-haiku-5-5", schema, client=client).propose(NOTE).proposals
    assert server.headers[0]["x-ward"] == "4"


@both
def test_a_used_extractor_can_go_to_another_process(llm, spec):
    extractor = llm(spec)
    extractor.propose(NOTE)
    pickled = pickle.dumps(extractor)
    assert pickle.loads(pickled).propose(NOTE).proposals == FOUND
    assert KEY.encode() not in pickled


@both
@pytest.mark.parametrize("fault", [Error(429), Error(529), Error(500), DROP, WEB_PAGE])
def test_a_passing_fault_is_retried_with_growing_pauses(llm, server, waits, spec, fault):
    server.script += [fault, fault]
    reply = llm(spec).propose(NOTE)
    assert (reply.proposals, reply.failure) == (FOUND, None)
    assert len(waits) == 2 and waits[0] < waits[1]


@both
def test_a_time_out_is_retried_once_because_it_may_be_charged(llm, server, spec):
    server.model = lambda body: HANG
    reply = llm(spec, timeout=0.3).propose(NOTE)
    assert reply.failure.endswith("timed out")
    assert len(server.requests) == 2


def test_retry_after_is_obeyed_unless_it_is_very_long(llm, server, waits):
    server.script += [Error(429, headers={"retry-after": wait}) for wait in ("7", "3600")]
    assert "rate limited" in llm().propose(NOTE).failure
    assert len(waits) == 1 and 7 <= waits[0] < 9


def test_an_outage_ends_retries_until_the_server_is_back(llm, server):
    extractor, answer = llm(retries=1), server.model
    server.model = lambda body: Error(529)
    for _ in range(OUTAGE_AFTER_FAILURES + 3):
        assert "overloaded" in extractor.propose(NOTE).failure
    assert len(server.requests) == 2 * OUTAGE_AFTER_FAILURES + 3
    server.model = answer
    assert extractor.propose(NOTE).failure is None
    server.script.append(Error(529))
    assert extractor.propose(NOTE).failure is None


@both
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Error(401), "key was not accepted"),
        (Error(403), "may not use"),
        (Error(404), "no such model"),
        (Error(400, "The provided model identifier is invalid."), "no such model"),
        (Error(400, "Your credit balance is too low"), "no credit"),
        (Error(400, "This model does not support output format."), "structured output"),
        (Error(307, headers={"location": "/elsewhere"}), "redirects"),
    ],
)
def test_a_fault_that_every_call_would_share_stops_at_once(llm, server, spec, fault, cause):
    server.script.append(fault)
    extractor = llm(spec)
    for _ in range(3):
        with pytest.raises(ProviderRejected, match=cause):
            extractor.propose(NOTE)
    assert len(server.requests) == 1


@pytest.mark.parametrize("key", [None, "", "two\nlines", "kéy"])
def test_a_missing_or_garbled_key_is_named_before_anything_is_sent(llm, server, monkeypatch, key):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    if key is not None:
        monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    with pytest.raises(ProviderRejected, match="ANTHROPIC_API_KEY"):
        llm().propose(NOTE)
    assert not server.requests


@both
def test_no_message_or_log_quotes_the_dictation(llm, server, caplog, spec):
    caplog.set_level(logging.DEBUG)
    server.script += [Error(400, NOTE.transcript), Error(401, NOTE.transcript)]
    extractor = llm(spec)
    failure = extractor.propose(NOTE).failure
    with pytest.raises(ProviderRejected) as rejected:
        extractor.propose(NOTE)
    assert "HTTP 400" in failure
    assert "Quill" not in "".join(
        [failure, caplog.text, *traceback.format_exception(rejected.value)]
    )


@both
def test_a_broken_character_is_still_sent(llm, spec):
    assert llm(spec).propose(Dictation("1", "\ud83d " + NOTE.transcript)).proposals == FOUND


@pytest.mark.parametrize("spec", ["", "gpt", "openai", "openai:", "local:", "claude-sonnet-5-6"])
def test_a_spec_that_names_no_model_is_refused(llm, spec):
    with pytest.raises(InputError, match="names no model"):
        llm(spec)


def test_openai_has_no_default_server(llm, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL")
    with pytest.raises(InputError, match="--llm-base-url"):
        llm("openai:m")
    monkeypatch.setenv("OPENAI_BASE_URL", "no scheme")
    with pytest.raises(InputError, match="must look like"):
        llm("openai:m")


def test_openai_counts_cached_tokens_apart_and_sends_only_its_own_key(llm, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "other")
    usage = llm("openai:m").propose(NOTE).usage
    assert (usage["input_tokens"], usage["cache_read_tokens"]) == (40, 60)
    assert server.headers[0]["authorization"] == "Bearer other"
    assert KEY not in str(server.headers[0])


def test_another_model_answering_changes_that_replys_identity(llm, server):
    server.script.append(Says(observations(), extra={"model": "/models/small.gguf"}))
    extractor = llm("openai:m")
    assert extractor.propose(NOTE).identity == f"{extractor.identity}@small.gguf"
    assert extractor.propose(NOTE).identity == extractor.identity


def test_a_server_without_log_probabilities_is_asked_for_them_once(llm, server):
    server.script.append(Error(400, "logprobs is not supported"))
    extractor = llm("openai:m")
    assert extractor.propose(NOTE).proposals == extractor.propose(NOTE).proposals == FOUND
    assert ["logprobs" in body for body in server.requests] == [True, False, False]


def test_token_confidence_is_the_geometric_mean_over_id_and_value(llm, server):
    pieces = {
        '{"observations": [{"id": "': 0.001,
        "hr": 0.9,
        '", "quote": "♥ é': 0.001,
        '", "value": "': 0.001,
        "8": 0.8,
        "9": 0.1,
        '"}]}': 0.001,
    }
    listed = [{"token": "Thinking.", "logprob": -9}]
    listed += [{"token": piece, "logprob": math.log(chance)} for piece, chance in pieces.items()]
    choice = {"message": {"content": "".join(pieces)}, "logprobs": {"content": listed}}
    server.script.append(Says("", extra={"choices": [choice]}))
    [proposal] = llm("openai:m").propose(NOTE).proposals
    assert proposal.value == 89
    assert proposal.token_confidence == pytest.approx((0.9 * 0.8 * 0.1) ** (1 / 3))
