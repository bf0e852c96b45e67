"""Damaged replies, long dictations and samples."""

import pytest

from chartgate.errors import InputError
from chartgate.llm.extractor import MAX_REQUESTS_FOR_A_PIECE
from chartgate.llm.options import LLMOptions
from chartgate.schema.dictation import Dictation, Label
from tests.llm.loopback import Error, Says, dictation_in, entry, observations

NOTE = Dictation("7", "Pulse 88, denies nausea.")
PULSE, NAUSEA = entry("hr", "88", "Pulse 88"), entry("nausea", "No", "denies nausea")
WHOLE = observations(PULSE, NAUSEA)
LONG = Dictation("8", " ".join(f"At check {n} pulse {n}." for n in range(100, 220)))


def values(reply):
    return [(proposal.concept_id, proposal.value) for proposal in reply.proposals]


@pytest.mark.parametrize("spec", ["anthropic", "openai:m"])
def test_a_truncated_reply_keeps_whole_entries_and_asks_for_the_rest(llm, server, spec):
    server.script += [Says(WHOLE[:-20], "max_tokens"), Says(observations(NAUSEA))]
    reply = llm(spec).propose(NOTE)
    assert (values(reply), reply.failure) == ([("hr", 88), ("nausea", "No")], None)
    assert server.requests[1]["messages"][-1]["content"].endswith('[["hr",88]]')
    assert reply.usage["requests"] == 2


def test_a_number_cut_in_half_is_never_read(llm, server):
    server.model = lambda body: Says('{"observations": [{"id": "hr", "value": 8', "max_tokens")
    reply = llm().propose(NOTE)
    assert (values(reply), len(server.requests)) == ([], 2)
    assert "cut short" in reply.failure


def test_a_model_that_never_finishes_costs_a_bounded_number_of_requests(llm, server):
    server.model = lambda body: Says(
        observations(entry("hr", str(len(server.requests))))[:-2], "max_tokens"
    )
    reply = llm().propose(NOTE)
    assert len(reply.proposals) == len(server.requests) == MAX_REQUESTS_FOR_A_PIECE
    assert reply.failure


@pytest.mark.parametrize(
    "text",
    [
        f"Here you are:\n```json\n{WHOLE}\n```",
        WHOLE.replace("}]", ",},]"),
        WHOLE[len('{"observations": ') : -1],
        f"<think>{observations(entry('hr', '12'))}</think>{WHOLE}",
        WHOLE.replace('"hr"', '"HR"').replace('"No"', '"no"').replace('"88"', "88.0"),
    ],
)
def test_an_untidy_reply_is_repaired_without_another_request(llm, server, text):
    server.script.append(Says(text))
    reply = llm().propose(NOTE)
    assert (values(reply), reply.failure) == ([("hr", 88), ("nausea", "No")], None)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "damaged",
    [
        Says("I could not do that."),
        Says(""),
        Says("", "schema_enforcement_failed"),
        Says('{"observations": null}'),
        Says(WHOLE.replace('"value": "No"', '"value" "No"')),
        Says('{"observations": [' + "[" * 100_000),
    ],
)
def test_a_malformed_reply_is_never_taken_for_an_empty_one(llm, server, damaged):
    server.script.append(damaged)
    assert values(llm().propose(NOTE)) == [("hr", 88), ("nausea", "No")]
    server.model = lambda body: damaged
    assert "malformed" in llm().propose(NOTE).failure


@pytest.mark.parametrize("spec", ["anthropic", "openai:m"])
def test_a_refusal_is_final_and_its_text_is_dropped(llm, server, spec):
    server.script.append(Says(WHOLE, "refusal"))
    reply = llm(spec).propose(NOTE)
    assert (values(reply), len(server.requests)) == ([], 1)
    assert "refused" in reply.failure


def test_nothing_found_is_an_answer_and_a_blank_dictation_costs_nothing(llm, server):
    for text in ("Slept well.", " \n"):
        reply = llm().propose(Dictation("1", text))
        assert (reply.proposals, reply.failure) == ((), None)
    assert len(server.requests) == 1


def test_a_confidence_on_another_scale_is_not_trusted(llm, server):
    server.script.append(Says(observations(entry("hr", "88", confidence=90))))
    assert llm().propose(NOTE).proposals[0].confidence is None


def test_a_long_dictation_is_split_and_each_value_comes_once(llm, server):
    reply = llm(context_tokens=2048).propose(LONG)
    assert values(reply) == [("hr", n) for n in range(100, 220)]
    assert len(server.requests) > 2


def test_only_the_failed_piece_is_asked_again(llm, server):
    server.script += [None, Error(529)]
    assert llm(context_tokens=2048).propose(LONG).failure is None
    pieces = [dictation_in(body) for body in server.requests]
    assert pieces[1] == pieces[2] and len(set(pieces)) == len(pieces) - 1


def test_a_refused_piece_leaves_the_others(llm, server):
    server.script += [None, Says("", "refusal")]
    reply = llm(context_tokens=2048).propose(LONG)
    assert {("hr", 100), ("hr", 219)} < set(values(reply)) and len(reply.proposals) < 120
    assert "refused" in reply.failure


def test_a_prompt_past_the_context_shrinks_and_takes_another_identity(llm, server):
    examples = [Dictation(str(n), f"Visit {n}. " * 40, (Label("hr", n),)) for n in range(60)]
    server.context_tokens = 3000
    extractor = llm(examples=examples, context_tokens=16_000)
    reply = extractor.propose(NOTE)
    assert (values(reply), reply.failure) == ([("hr", 88), ("nausea", "No")], None)
    assert reply.identity != extractor.identity


def test_a_prompt_that_can_never_fit_is_a_failure(llm, server):
    server.model = lambda body: Says("", "model_context_window_exceeded")
    assert "does not fit" in llm(context_tokens=8000).propose(NOTE).failure


def test_samples_give_agreement_and_mean_confidence(llm, server):
    doubtful = observations(PULSE | {"value": "88.0", "confidence": 0.6})
    server.script += [Says(WHOLE), Says(doubtful), Says(doubtful)]
    pulse, nausea = llm("openai:m", samples=3).propose(NOTE).proposals
    assert (pulse.agreement, nausea.agreement) == (1, 1 / 3)
    assert pulse.confidence == pytest.approx(0.7)
    assert len({(body["seed"], body["temperature"]) for body in server.requests}) == 3


def test_identity_follows_model_prompt_and_samples_only(llm):
    examples = [Dictation(str(n), f"Pulse {n}.", (Label("hr", n),)) for n in (60, 70)]
    usual = llm(examples=examples).identity
    assert llm(examples=examples[::-1], timeout=5, retries=0).identity == usual
    others = [
        llm("anthropic:claude-opus-5-6", examples),
        llm(examples=examples[:1]),
        llm(examples=examples, samples=2),
    ]
    assert len({usual, *(other.identity for other in others)}) == 4


@pytest.mark.parametrize(
    "option", [{"samples": 0}, {"context_tokens": 10}, {"retries": -1}, {"timeout": float("nan")}]
)
def test_an_unusable_setting_is_refused(option):
    with pytest.raises(InputError):
        LLMOptions(**option)
