import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.harness import ok

TIME = "2027-01-02T08:30:00+01:00"


def resources(caller, id, **query):
    bundle = ok(caller.get(f"/v1/dictations/{id}/fhir", params=query))
    return [entry["resource"] for entry in bundle.get("entry", [])]


def test_decisions_reach_the_caller_and_undo_takes_each_back(service):
    id = service.client.submit("Pulse 88, queasy, maybe crackles")
    charts = [service.client.charted(id)]
    assert charts == [[("hr", 88, "accepted")]]
    for action, details in [
        ("correct", {"item": 0, "value": 98}),
        ("reject", {"item": 1}),
        ("confirm", {"item": 2}),
        ("add", {"id": "temp", "value": 98.6, "unit": "[degF]"}),
        ("finish", {}),
    ]:
        service.nurse.decide(id, action, **details)
        charts.append(service.client.charted(id))
    assert charts.pop() == [
        ("hr", 98, "corrected"),
        ("lungs", ["crackles"], "confirmed"),
        ("temp", 98.6, "added"),
    ]
    assert service.client.fetch(id)["state"] == "reviewed"
    while charts:
        assert service.nurse.decide(id, "undo")["state"] == "open"
        assert service.client.charted(id) == charts.pop()
    assert service.nurse.attempt(id, "undo").status_code == 409


def test_the_caller_learns_that_an_accepted_value_was_overturned(service):
    id = service.client.submit("Pulse 88")
    service.nurse.decide(id, "reject", item=0)
    (change,) = ok(service.client.get("/v1/changes"))
    assert (change["id"], service.client.charted(id)) == (id, [])
    assert ok(service.client.get("/v1/changes", params={"after": change["number"]})) == []


def test_what_the_flowsheet_forbids_is_refused(service):
    id = service.client.submit("Pulse 88, queasy")
    for action, details, cause in [
        ("correct", {"item": 0, "value": "88"}, "takes a number"),
        ("correct", {"item": 0, "value": True}, "value"),
        ("correct", {"item": 0, "value": 10**30}, "finite"),
        ("correct", {"item": 0, "value": 90, "unit": "kg"}, "takes /min"),
        ("correct", {"item": 1, "value": "Maybe"}, "one of: Yes, No"),
        ("correct", {"item": 1}, "one of"),
        ("confirm", {"item": 2}, "no such item"),
        ("add", {"id": "temp", "value": 37}, "Cel or [degF]"),
        ("add", {"id": "weight", "value": 80, "unit": "kg"}, "no unit"),
        ("add", {"id": "note", "value": " "}, "takes text"),
        ("add", {"id": "mood", "value": "sad"}, "no such row"),
        ("add", {"id": "hr", "value": 88.0}, "already has"),
        ("finish", {}, "still to check: 1"),
    ]:
        reply = service.nurse.attempt(id, action, **details)
        assert reply.is_client_error
        assert cause in reply.json()["detail"]
    assert service.nurse.review(id)["revision"] == 0


def test_critical_and_rival_values_are_never_confirmed_in_bulk(service):
    id = service.client.submit("Pulse 168, temp 37 or 38, queasy, maybe crackles")
    review = service.nurse.decide(id, "confirm_rest")
    assert [item["pending"] for item in review["items"]] == [True, True, True, False, False]
    assert service.nurse.attempt(id, "confirm_rest").status_code == 409


def test_a_typed_value_is_judged_by_the_rows_range(service):
    id = service.client.submit("Pulse 168")
    assert service.nurse.decide(id, "correct", item=0, value=68)["items"][0]["flags"] == []
    assert service.nurse.queue(critical=True) == []
    for value, flags in [(98.6, []), (106, ["critical"])]:
        review = service.nurse.decide(id, "add", id="temp", value=value, unit="[degF]")
        assert review["items"][-1]["flags"] == flags
    assert service.nurse.queue(critical=True) == [id]


def test_retyping_the_heard_value_is_a_confirmation(service):
    id = service.client.submit("Pulse 168")
    service.nurse.decide(id, "correct", item=0, value=68)
    (item,) = service.nurse.decide(id, "correct", item=0, value=168)["items"]
    assert (item["decision"], item["flags"]) == ("confirmed", ["critical"])


def test_correcting_a_unit_row_changes_the_measure(service):
    id = service.client.submit("Weight 80 kg")
    service.nurse.decide(id, "correct", item=1, value="lb")
    (weight,) = resources(service.client, id)
    assert weight["valueQuantity"]["code"] == "[lb_av]"


def test_two_reviewers_never_overwrite_each_other(service):
    id = service.client.submit("Queasy")

    def send(caller, action):
        body = {"revision": 0, "action": action, "item": 0}
        return caller.post(f"/v1/dictations/{id}/decisions", json=body)

    with ThreadPoolExecutor(2) as pool:
        replies = pool.map(send, (service.nurse, service.other_nurse), ("confirm", "reject"))
        won, lost = sorted(replies, key=lambda reply: reply.status_code)
    assert (won.status_code, lost.status_code) == (200, 409)
    assert lost.json()["detail"].startswith(won.json()["history"][-1]["user"])
    assert service.nurse.review(id) == won.json()


def test_the_trail_keeps_who_when_and_which_model(service):
    id = service.client.submit("Queasy")
    service.nurse.decide(id, "confirm", item=0)
    service.other_nurse.decide(id, "undo")
    events = [event for event in ok(service.admin.get("/v1/trail")) if event["dictation"] == id]
    assert [(e["user"], e["action"], e["model"]) for e in events] == [
        ("client", "submit", "first"),
        ("nurse", "confirm", "first"),
        ("other_nurse", "undo", "first"),
    ]
    assert all(event["at"].endswith("+00:00") for event in events)
    for change in (
        "DELETE FROM trail",
        "UPDATE trail SET user = 'x'",
        "REPLACE INTO trail SELECT * FROM trail",
    ):
        with (
            pytest.raises(sqlite3.IntegrityError, match="append-only"),
            service.store.write() as db,
        ):
            db.execute(change)


def test_fhir_is_final_only_where_a_person_decided(service):
    id = service.client.submit("Pulse 88, BP 120/80, queasy", patient="p-1", time=TIME)
    assert [each["status"] for each in resources(service.client, id)] == ["preliminary"] * 2
    assert len(resources(service.client, id, include_review=True)) == 3
    service.nurse.decide(id, "correct", item=1, value=130)
    service.nurse.decide(id, "confirm", item=2)
    service.nurse.decide(id, "reject", item=3)
    pulse, pressure = resources(service.client, id, include_review=True)
    assert (pulse["status"], pressure["status"]) == ("preliminary", "final")
    assert [half["valueQuantity"]["value"] for half in pressure["component"]] == [130, 80]
    assert (pulse["subject"], pulse["effectiveDateTime"]) == ({"reference": "Patient/p-1"}, TIME)


def test_fhir_invents_no_patient_or_time(service):
    (stored,) = resources(service.client, service.client.submit("Pulse 88"))
    reply = service.client.post("/v1/extract?format=fhir", json={"transcript": "Pulse 88"})
    assert reply.headers["content-type"] == "application/fhir+json"
    for resource in (stored, reply.json()["entry"][0]["resource"]):
        assert resource["valueQuantity"]["value"] == 88
        assert not {"subject", "effectiveDateTime"} & resource.keys()
