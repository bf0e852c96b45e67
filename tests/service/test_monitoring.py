from tests.service.harness import ok
from tests.service.scripted import gate


def status_now(service):
    """Of a value that passes the gate, by both ways in."""
    (value,) = ok(service.client.post("/v1/extract", json={"transcript": "Pulse 88"}))[
        "observations"
    ]
    charted = service.client.charted(service.client.submit("Pulse 88"))
    assert bool(charted) == (value["status"] == "accepted")
    return value["status"]


def switch(caller, enabled):
    return caller.put("/v1/auto-accept", json={"enabled": enabled})


def fail_audit(service, id):
    service.nurse.decide(id, "correct", item=0, value=98)
    service.nurse.finish(id)


def test_a_reviewer_turns_auto_accept_off_and_only_an_admin_turns_it_on(service):
    assert ok(switch(service.nurse, False))["auto_accept"] == "off"
    assert switch(service.nurse, True).status_code == 403
    service.swap(model_id="refit")
    assert status_now(service) == "review"
    ok(switch(service.admin, True))
    assert status_now(service) == "accepted"
    dashboard = service.nurse.dashboard()
    assert (dashboard["auto_accepted"], dashboard["extracted"]) == (1, 2)


def test_an_audit_checks_each_accepted_value_and_counts_once_finished(service):
    service.audit_all()
    id = service.client.submit("Pulse 88, BP 120/80, queasy")
    assert service.nurse.queue(audit=True) == [id]
    assert service.nurse.decide(id, "confirm_rest")["pending"] == 3
    fail_audit(service, id)
    assert service.nurse.dashboard()["audit"] == {"dictations": 1, "values": 3, "wrong": 1}
    service.nurse.decide(id, "undo")
    assert service.nurse.dashboard()["audit"] == {"dictations": 0, "values": 0, "wrong": 0}


def test_errors_found_outside_the_sample_do_not_count(service):
    fail_audit(service, service.client.submit("Pulse 88"))
    assert service.nurse.dashboard()["audit"]["values"] == 0


def test_failed_audits_stop_auto_accept_until_a_refit(service):
    service.audit_all()
    good, *bad = (service.client.submit("Pulse 88") for _ in range(6))
    service.nurse.finish(good)
    assert service.nurse.dashboard()["auto_accept"] == "on"
    for id in bad:
        fail_audit(service, id)
    dashboard = service.nurse.dashboard()
    assert (dashboard["auto_accept"], dashboard["labels"]["needed"] > 0) == ("stopped", True)

    for id in bad:
        service.nurse.decide(id, "undo")
    ok(switch(service.admin, True))
    assert service.swap()["auto_accept"] == "stopped"
    assert status_now(service) == "review"
    actions = [event["action"] for event in ok(service.admin.get("/v1/trail"))]
    assert actions.count("stop_auto_accept") == 1

    assert service.swap(model_id="refit")["auto_accept"] == "on"
    assert status_now(service) == "accepted"


def test_audits_that_fail_after_a_swap_stop_that_model_when_it_returns(service):
    service.audit_all()
    ids = [service.client.submit("Pulse 88") for _ in range(5)]
    service.swap(model_id="refit")
    for id in ids:
        fail_audit(service, id)
    assert service.nurse.dashboard()["auto_accept"] == "on"
    assert service.swap()["auto_accept"] == "stopped"


def test_a_closed_gate_says_how_many_labels_it_needs(service):
    dashboard = service.swap(model_id="young", gate=gate(None, labels_needed=40))
    assert (dashboard["auto_accept"], dashboard["labels"]["needed"]) == ("uncalibrated", 40)


def test_unlike_scores_warn_of_drift_without_labels(service):
    service.swap(model_id="watched", gate=gate(reference=(0.99,) * 100))

    def drift_after(transcript):
        rows = "id,transcript\n" + "".join(f"{n},{transcript}\n" for n in range(60))
        ok(service.admin.post("/v1/import?format=csv", content=rows))
        return service.nurse.dashboard()["drift"]

    assert drift_after("Pulse 88") is None
    assert "unlike the calibration set" in drift_after("Queasy")
