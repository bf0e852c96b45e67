"""Bulk data, the model and the audit trail."""

from typing import Annotated, Any, Literal

from fastapi import Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse

from chartgate.errors import InputError
from chartgate.service import labels, models, replies, trail
from chartgate.service.refusals import Conflict
from chartgate.service.requests import Count
from chartgate.service.routes.context import Call, router_for
from chartgate.service.routes.reviewer import show_dashboard
from chartgate.service.users import Role

router = router_for(Role.ADMIN)

MAX_PROBLEMS = 20
JSON_LINES = "application/x-ndjson"
_FILE = {"schema": {"type": "string", "format": "binary"}}


@router.post(
    "/import",
    openapi_extra={
        "requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}
    },
)
async def import_dictations(
    call: Call, request: Request, format: Literal["jsonl", "json", "csv", "tsv", "txt"] = "jsonl"
) -> replies.Imported:
    """Adds a file's dictations to the queue. Sending it again adds nothing."""
    content = await request.body()
    added, repeated, problems = await run_in_threadpool(call.intake().import_file, content, format)
    return replies.Imported(
        added=added, repeated=repeated, failed=len(problems), problems=problems[:MAX_PROBLEMS]
    )


@router.get(
    "/export", response_class=StreamingResponse, responses={200: {"content": {JSON_LINES: _FILE}}}
)
def export_labels(call: Call, model: str | None = None) -> StreamingResponse:
    """Finished dictations for `chartgate fit`, on the served model's flowsheet or another's."""
    model = model or call.serving.engine.model_id
    with call.store.write() as db:
        models.flowsheet(db, model)
        detail = {"dictations": labels.count(db, model)["total"]}
        trail.record(db, "export", detail, user=call.user.name, model=model)
    return StreamingResponse(
        labels.export(call.store, model, call.user),
        media_type=JSON_LINES,
        headers={"content-disposition": 'attachment; filename="labels.jsonl"'},
    )


@router.post("/model/reload")
def reload_model(call: Call) -> replies.Dashboard:
    """Reads the model folder again. Stored dictations keep their values and their flowsheet."""
    try:
        call.serving.reload(call.user.name)
    except InputError as error:
        raise Conflict(f"the present model stays, as the new one did not load: {error}") from None
    return show_dashboard(call)


@router.get("/trail", response_model=list[replies.Event])
def read_trail(
    call: Call, after: Count = 0, limit: Annotated[int, Query(ge=1, le=1000)] = 200
) -> Any:
    """The audit trail, oldest first."""
    with call.store.read() as db:
        return trail.after(db, after, limit)
