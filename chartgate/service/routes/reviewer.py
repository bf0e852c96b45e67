"""What the review page calls."""

from typing import Any

from chartgate.service import models, queue, records, replies, views
from chartgate.service.dashboard import dashboard
from chartgate.service.requests import Decision, Search, Switch
from chartgate.service.routes.context import Call, router_for
from chartgate.service.users import Role

router = router_for(Role.REVIEWER)


@router.post("/queue/search", response_model=replies.Queue)
def search(call: Call, body: Search) -> Any:
    """Lists dictations. It is a POST to keep what is searched for out of proxies' logs."""
    with call.store.read() as db:
        total, page = queue.search(db, body)
    return {"total": total, "dictations": page}


@router.get("/dictations/{id}/review", response_model=replies.Review)
def review(call: Call, id: str) -> Any:
    """A dictation with every value, its evidence and the decisions so far."""
    with call.store.read() as db:
        return views.for_reviewer(records.load(db, id, call.user))


@router.post("/dictations/{id}/decisions", response_model=replies.Review)
def decide(call: Call, id: str, body: Decision) -> Any:
    """Records one decision. If the revision is not the latest, the answer is 409."""
    with call.store.write() as db:
        record = records.decide(db, id, body, call.user, call.serving.engine)
    return views.for_reviewer(record)


@router.get("/dashboard")
def show_dashboard(call: Call) -> replies.Dashboard:
    """The share auto-accepted, the audited error, drift and the labels still needed."""
    with call.store.read() as db:
        return dashboard(db, call.serving.engine, call.audit_share)


@router.put("/auto-accept")
def switch_auto_accept(call: Call, body: Switch) -> replies.Dashboard:
    """A reviewer may turn auto-accept off. Only an admin turns it on."""
    if body.enabled:
        call.require(Role.ADMIN)
    with call.store.write() as db:
        models.switch(db, body.enabled, call.user.name, call.serving.engine.model_id)
    return show_dashboard(call)
