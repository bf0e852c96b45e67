import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from chartgate.llm.provider import ProviderRejected
from tests.service.harness import ok


def test_extract_stores_nothing(service):
    trail = ok(service.admin.get("/v1/trail"))
    row = ok(service.client.post("/v1/extract", json={"id": 7, "transcript": "Pulse 88, queasy"}))
    assert row["id"] == "7"
    assert [value["status"] for value in row["observations"]] == ["accepted", "review"]
    assert service.nurse.queue(state="all") == []
    assert ok(service.admin.get("/v1/trail")) == trail


def test_unfinished_speech_is_never_accepted_or_stored(service):
    body = {"transcript": "Pulse 88", "final": False}
    (value,) = ok(service.client.post("/v1/extract", json=body))["observations"]
    assert value["status"] == "review"
    assert service.client.post("/v1/dictations", json=body).status_code == 422


def test_a_rejected_llm_is_not_the_callers_fault(service, monkeypatch):
    def reject(*_, **__):
        raise ProviderRejected("the key is wrong")

    monkeypatch.setattr(service.engine, "extract", reject)
    assert service.client.post("/v1/dictations", json={"transcript": "Hi"}).status_code == 502


@pytest.mark.parametrize(
    ("transcript", "state", "pending"),
    [
        ("Pulse 88", "accepted", 0),
        ("Pulse 88, queasy", "open", 1),
        ("Pulse 88, ketones 3", "open", 0),
        ("Nothing that it knows", "open", 0),
    ],
)
def test_only_a_wholly_accepted_dictation_skips_the_queue(service, transcript, state, pending):
    stored = service.client.fetch(service.client.submit(transcript))
    assert (stored["state"], stored["pending"]) == (state, pending)
    assert len(service.nurse.queue()) == (state == "open")


def test_retries_never_duplicate(service):
    def send(caller, transcript="Queasy"):
        body, key = {"transcript": transcript}, {"idempotency-key": "k"}
        return caller.post("/v1/dictations", json=body, headers=key)

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(send, [service.client] * 8))
    assert sorted(reply.status_code for reply in replies) == [200] * 7 + [201]
    assert [*{reply.json()["id"] for reply in replies}] == service.nurse.queue()
    assert send(service.client, "Pulse 88").status_code == 409
    assert send(service.other_client).status_code == 201


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"transcript": " \n"}, "blank"),
        ({"time": "2027-01-02T08:30"}, "zone"),
        ({"transcript": "a" * 100_001}, "at most 100000 characters"),
        ({"patient": " "}, "patient"),
        ({"transcript": "half a pair \ud83d"}, "transcript"),
    ],
)
def test_an_unusable_submission_is_refused(service, fields, cause):
    body, kind = json.dumps({"transcript": "Queasy"} | fields), {"content-type": "application/json"}
    reply = service.client.post("/v1/dictations", content=body, headers=kind)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def test_import_takes_the_good_rows_once_and_names_the_bad(service):
    rows = [
        '{"id": 1, "transcript": "Queasy", "patient": 17}',
        "not JSON",
        '{"id": 3, "transcript": "Queasy", "time": "teatime"}',
        '{"id": 4, "transcript": "Queasy"}',
    ]
    first, again = (ok(service.admin.post("/v1/import", content="\n".join(rows))) for _ in "12")
    assert (first["added"], first["failed"], again["added"], again["repeated"]) == (2, 2, 0, 2)
    assert first["problems"][0].startswith("line 2: not valid JSON")
    assert first["problems"][1].startswith("id '3': time:")
    stored = service.admin.fetch(service.admin.queue(patient="17")[0])
    assert stored["reference"] == "1"
    assert not list(service.store.path.parent.glob(".import*"))


def test_import_reads_a_spreadsheet_as_excel_saves_it(service):
    content = "Id;Transcript\r\n1;Queasy at 38°C, café\r\n".encode("cp1252")
    assert ok(service.admin.post("/v1/import?format=csv", content=content))["added"] == 1
    (id,) = service.nurse.queue()
    assert service.nurse.review(id)["transcript"] == "Queasy at 38°C, café"


@pytest.mark.parametrize("content", [b"", b"a,b\n1,2\n", b"\0\1\2"])
def test_an_unusable_file_is_refused_without_a_path(service, content):
    reply = service.admin.post("/v1/import?format=csv", content=content)
    assert reply.status_code == 422
    assert reply.json()["detail"].startswith("the file")
