"""Generated requests, valid and not, against the published OpenAPI document."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from chartgate.engine.engine import Engine


@pytest.fixture
def schemathesis(unavailable):
    try:
        import schemathesis
    except ImportError:
        unavailable("needs schemathesis")
    return schemathesis


def test_schemathesis_finds_no_server_error_or_undocumented_reply(service, schemathesis):
    service.engine = Engine.default(demo_gate=True)
    service.admin.post("/v1/model/reload").raise_for_status()
    dictation = service.admin.submit("Pulse 168, temp 38.2, maybe some crackles, denies nausea.")
    api = schemathesis.openapi.from_dict(service.admin.get("/openapi.json").json())
    schemathesis.checks.load_all_checks()
    names = ("not_a_server_error", "status_code_conformance", "response_schema_conformance")
    checks = schemathesis.checks.CHECKS.get_by_names(names)
    answered = set()

    for operation in (found.ok() for found in api.get_all_operations()):
        cases = [operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode]

        @settings(max_examples=25, suppress_health_check=HealthCheck, phases=[Phase.generate])
        @given(st.one_of(cases))
        def send(case):
            if "{id}" in case.path:
                case.path_parameters = {"id": dictation}
            if isinstance(case.body, dict) and "revision" in case.body:
                case.body["revision"] = service.admin.fetch(dictation)["revision"]
            headers = {"Authorization": service.admin.headers["authorization"]}
            reply = case.call_and_validate(service.url, headers=headers, checks=checks)
            if reply.status_code < 300:
                answered.add(case.operation.label)

        send()
    assert len(answered) >= 15
