import json

from chartgate.errors import InputError
from chartgate.schema.reading import schema_from_rows
from tests.service.harness import ok
from tests.service.scripted import ROWS


def marks(service):
    return [(row["chosen_by"], row["labelled_by"]) for row in service.admin.export()]


def test_export_holds_the_final_values_of_finished_dictations(service):
    id = service.client.submit("Pulse 168, queasy, maybe crackles", patient="p", nurse="n")
    service.client.submit("Queasy, and never reviewed")
    service.nurse.decide(id, "correct", item=0, value=68)
    service.nurse.decide(id, "reject", item=1)
    service.nurse.finish(id)
    (row,) = service.admin.export()
    assert (row["id"], row["patient"], row["nurse"]) == (id, "p", "n")
    assert [(o["id"], o["value"]) for o in row["observations"]] == [
        ("hr", 68),
        ("lungs", ["crackles"]),
    ]
    assert ok(service.admin.get("/v1/trail"))[-1]["action"] == "export"


def test_behind_an_open_gate_only_the_random_sample_can_calibrate(service):
    service.nurse.finish(service.client.submit("Pulse 88, queasy"))
    service.nurse.finish(service.client.submit("Queasy"))
    service.audit_all()
    service.nurse.finish(service.client.submit("Pulse 88, queasy"))
    assert marks(service) == [("active", "model"), ("active", "reviewer"), ("random", "reviewer")]
    assert service.nurse.dashboard()["labels"] == {"total": 3, "calibrating": 1, "needed": 0}


def test_arrival_counts_only_while_none_is_passed_over(service):
    service.swap(model_id="bare", gate=None)
    needed = service.nurse.dashboard()["labels"]["needed"]
    first, passed_over, third = (service.client.submit("Pulse 88") for _ in range(3))
    service.nurse.finish(first)
    service.nurse.finish(third)
    assert marks(service) == [("arrival", "reviewer"), ("active", "reviewer")]
    service.nurse.finish(passed_over)
    assert marks(service) == [("arrival", "reviewer")] * 3
    assert service.nurse.dashboard()["labels"]["needed"] == needed - 3


def test_suggested_dictations_are_checked_whole_and_keep_their_mark(service):
    rows = [{"transcript": "Pulse 88", "chosen_by": how} for how in ("active", "random")]
    ok(service.admin.post("/v1/import", content="\n".join(map(json.dumps, rows))))
    for id in service.nurse.queue():
        service.nurse.finish(id)
    assert marks(service) == [("active", "reviewer"), ("random", "reviewer")]
    assert service.nurse.dashboard()["audit"]["dictations"] == 1


def test_a_swap_keeps_the_queue_even_across_flowsheets(service):
    old = service.client.submit("Maybe crackles")
    assert service.swap(model_id="refit")["model"] == "refit"
    assert service.client.fetch(service.client.submit("Pulse 88"))["model"] == "refit"
    service.swap(model_id="other", schema=schema_from_rows(ROWS[:1]))
    assert service.nurse.queue() == [old]
    service.nurse.decide(old, "correct", item=0, value="clear")
    assert service.nurse.finish(old)["model"] == "first"
    assert service.admin.export() == []
    assert [row["id"] for row in service.admin.export(model="refit")] == [old]
    assert service.admin.get("/v1/export?model=unknown").status_code == 404


def test_a_model_that_does_not_load_leaves_the_present_one(service):
    service.engine = InputError("the manifest is damaged")
    reply = service.admin.post("/v1/model/reload")
    assert (reply.status_code, "manifest is damaged" in reply.text) == (409, True)
    assert service.client.fetch(service.client.submit("Pulse 88"))["model"] == "first"
