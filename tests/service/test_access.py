import logging
import urllib.error
import urllib.request
from datetime import timedelta

import pytest

from chartgate.errors import InputError
from chartgate.service import users
from tests.service.harness import Caller, ok

LEAST_ROLE = {
    "POST /v1/extract": "client",
    "POST /v1/dictations": "client",
    "GET /v1/dictations/{id}": "client",
    "GET /v1/dictations/{id}/fhir": "client",
    "GET /v1/changes": "client",
    "GET /v1/flowsheet": "client",
    "GET /v1/me": "client",
    "POST /v1/queue/search": "nurse",
    "GET /v1/dictations/{id}/review": "nurse",
    "POST /v1/dictations/{id}/decisions": "nurse",
    "GET /v1/dashboard": "nurse",
    "PUT /v1/auto-accept": "nurse",
    "POST /v1/import": "admin",
    "GET /v1/export": "admin",
    "POST /v1/model/reload": "admin",
    "GET /v1/trail": "admin",
}
RANKS = ["client", "nurse", "admin"]
SECRET = "Mrs Quillfeather has pulse 88"


def sign_in(service, name):
    browser = service.stranger
    assert browser.post("/signin", data={"token": service.tokens[name]}).status_code == 303
    return browser


def test_each_role_is_refused_what_it_may_not_do(service):
    paths = service.app.openapi()["paths"]
    published = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    assert published == {*LEAST_ROLE, "GET /healthz"}
    id = service.client.submit("Pulse 88")
    for operation, least in LEAST_ROLE.items():
        method, path = operation.format(id=id).split()
        assert service.stranger.request(method, path, json={}).status_code == 401, operation
        for name in RANKS:
            status = getattr(service, name).request(method, path, json={}).status_code
            allowed = RANKS.index(name) >= RANKS.index(least)
            assert status in ((200, 422) if allowed else (403,)), (operation, name)


def test_only_the_health_check_and_sign_in_are_public(service):
    assert ok(service.stranger.get("/healthz")) == {"status": "ok"}
    assert service.stranger.get("/signin").status_code == 200
    for path in ("/", "/docs", "/openapi.json", "/static/main.js", "/nothing"):
        assert service.stranger.get(path).status_code == 401
    assert (
        service.stranger.get("/", headers={"accept": "text/html"}).headers["location"] == "/signin"
    )


def test_a_client_sees_only_its_own_dictations(service):
    id = service.client.submit("Queasy")
    service.nurse.finish(id)
    for path in (f"/v1/dictations/{id}", f"/v1/dictations/{id}/fhir"):
        assert service.other_client.get(path).status_code == 404
    assert ok(service.other_client.get("/v1/changes")) == []


def test_revoking_ends_the_token_and_its_session(service):
    browser = sign_in(service, "nurse")
    assert ok(browser.get("/v1/me"))["name"] == "nurse"
    users.revoke_user(service.store, "nurse")
    with Caller(service.url, users.add_user(service.store, "nurse", users.Role.CLIENT)) as renewed:
        assert ok(renewed.get("/v1/me"))["role"] == "client"
    assert service.nurse.get("/v1/me").status_code == 401
    assert browser.get("/v1/me").status_code == 401


def test_a_session_expires(service, monkeypatch):
    monkeypatch.setattr(users, "SESSION_LENGTH", timedelta(seconds=-1))
    assert sign_in(service, "nurse").get("/v1/me").status_code == 401


def test_a_name_in_use_keeps_its_token(service):
    before = ok(service.nurse.get("/v1/me"))
    with pytest.raises(InputError, match="exists"):
        users.add_user(service.store, "nurse", users.Role.ADMIN)
    assert ok(service.nurse.get("/v1/me")) == before


def test_no_secret_is_stored(service):
    secrets = [*service.tokens.values(), *sign_in(service, "nurse").cookies.values()]
    stored = b"".join(path.read_bytes() for path in service.store.path.parent.glob("store.db*"))
    assert b"other_nurse" in stored
    assert not [secret for secret in secrets if secret.encode() in stored]


def test_a_session_writes_only_from_its_own_page(service):
    browser = sign_in(service, "admin")
    proof = {"x-csrf-token": ok(browser.get("/v1/me"))["csrf_token"]}

    def switch(headers):
        return browser.put("/v1/auto-accept", json={"enabled": False}, headers=headers).status_code

    assert switch({}) == 403
    assert switch(proof | {"origin": "http://127.0.0.1:1"}) == 403
    assert switch(proof | {"sec-fetch-site": "same-site"}) == 403
    assert switch(proof | {"origin": service.url}) == 200


def test_an_oversized_body_gets_413(service):
    body = b'{"transcript": "' + b"a" * 3_000_000 + b'"}'
    assert service.client.post("/v1/extract", content=body).status_code == 413
    assert service.client.post("/v1/extract", content=iter([body])).status_code == 413
    # urllib sends everything before it reads, and asks for the connection to be closed.
    request = urllib.request.Request(
        f"{service.url}/v1/extract", body, dict(service.client.headers)
    )
    with pytest.raises(urllib.error.HTTPError, match="413"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"transcript": [SECRET]}, "transcript: input should be a valid string"),
        ({"transcript": SECRET, "finall": False}, "finall: unknown field"),
        ({"transcript": SECRET, "time": SECRET}, "time: the time must be ISO 8601"),
        ({"transcript": "", SECRET: 1}, "unknown field"),
        (SECRET, "must be a JSON object"),
    ],
)
def test_a_refusal_names_its_cause_without_the_dictation(service, body, cause):
    reply = service.client.post("/v1/extract", json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]
    assert "Quillfeather" not in reply.text


def test_no_dictation_reaches_the_log_even_from_a_crash(service, caplog, monkeypatch):
    caplog.set_level(logging.INFO, "chartgate.service")
    service.client.submit(SECRET)
    service.nurse.queue(text="Quillfeather")
    service.client.get(f"/v1/dictations/{SECRET}", params={"q": SECRET})
    monkeypatch.setattr(service.engine, "extract", lambda given, final: int(given.transcript))
    reply = service.client.post("/v1/extract", json={"transcript": SECRET})
    assert (reply.status_code, reply.json()) == (500, {"detail": "internal error"})
    assert "ValueError" in caplog.text
    assert "POST /v1/dictations 201" in caplog.text
    assert "Quillfeather" not in caplog.text
