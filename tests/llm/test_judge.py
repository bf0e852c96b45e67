import pytest

from chartgate.llm.connect import connect_judge
from chartgate.llm.options import LLMOptions
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Proposal
from tests.llm.loopback import Error, Says, verdicts

NOTE = Dictation("1", "Pulse 88, wheezes.")
CLAIMS = [Proposal("hr", 88, "a quote", 0.25), Proposal("lungs", "wheezes"), Proposal("hr", 98)]
LONG = Dictation("2", "Pulse 88. " + "Resting in bed. " * 300 + "Some wheezes.")


def scores(judgement):
    return [verdict and verdict.score for verdict in judgement.verdicts]


@pytest.fixture
def judge(schema):
    return connect_judge("anthropic", schema, options=LLMOptions(context_tokens=2048))


def test_every_claim_is_one_statement_scored_in_one_call(judge, server):
    judgement = judge.judge(NOTE, CLAIMS)
    assert (scores(judgement), judgement.failure) == ([3, 3, 0], None)
    assert judgement.verdicts[0].explanation == "why"
    [request] = server.requests
    message = request["messages"][0]["content"]
    assert '1. "Heart rate is 88 /min."\n2. "Breath sounds includes wheezes."' in message
    assert "a quote" not in message and "0.25" not in message


def test_no_claims_cost_nothing(judge, server):
    assert judge.judge(NOTE, []).verdicts == ()
    assert not server.requests


def test_only_unscored_statements_are_asked_again(judge, server):
    server.script.append(Says(verdicts({1: 2, 2: 7, 9: 3})))
    assert scores(judge.judge(NOTE, CLAIMS)) == [2, 3, 0]
    assert "1. " not in server.requests[1]["messages"][0]["content"]


@pytest.mark.parametrize("fault", [Says("", "refusal"), Says("Fine."), Error(529)])
def test_a_failed_judge_gives_no_score(judge, server, fault):
    server.model = lambda body: fault
    judgement = judge.judge(NOTE, CLAIMS)
    assert scores(judgement) == [None] * 3
    assert judgement.failure.startswith("judge anthropic:")


def test_a_long_dictation_supports_what_any_piece_supports(judge, server):
    assert scores(judge.judge(LONG, CLAIMS)) == [3, 3, 0]
    assert len(server.requests) > 1


def test_an_unread_piece_leaves_a_claim_unscored_rather_than_denied(judge, server):
    server.script += [None, Says("", "refusal")]
    assert scores(judge.judge(LONG, CLAIMS)) == [3, None, None]


def test_more_claims_than_a_reply_holds_are_asked_in_turns(judge):
    claims = [Proposal("hr", n) for n in range(70, 100)]
    assert scores(judge.judge(NOTE, claims)) == [3 * (n == 88) for n in range(70, 100)]
