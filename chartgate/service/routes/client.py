"""What a dictation product calls."""

from typing import Annotated, Any, Literal

from fastapi import Header, Query, Request, Response

from chartgate.formats import fhir
from chartgate.schema.dictation import Dictation
from chartgate.service import models, records, replies, views
from chartgate.service.guard import csrf_token
from chartgate.service.requests import Count, Extraction, Submission
from chartgate.service.routes.context import FHIR_JSON, Call, json_reply, router_for
from chartgate.service.users import Role

router = router_for(Role.CLIENT)

IncludeReview = Annotated[bool, Query(description="FHIR: also the values that await review.")]
_BUNDLE = {"content": {FHIR_JSON: {"schema": {"$ref": "#/components/schemas/Bundle"}}}}


@router.post("/extract", response_model=replies.Row, responses={200: _BUNDLE})
def extract(
    call: Call,
    body: Extraction,
    format: Literal["jsonl", "fhir"] = "jsonl",
    include_review: IncludeReview = False,
) -> Response:
    """Extracts one dictation and stores nothing."""
    engine = call.serving.engine
    result = engine.extract(Dictation(body.id, body.transcript), final=body.final)
    with call.store.read() as db:
        result = models.held_back(result, models.auto_accept(db, engine))
    if format == "jsonl":
        return json_reply(result.to_dict(engine.config.explain))
    bundle = fhir.bundle(
        result.observations,
        patient=body.patient,
        time=body.time,
        include_review=include_review,
        dictation_id=result.id,
    )
    return json_reply(bundle, FHIR_JSON)


@router.post(
    "/dictations",
    status_code=201,
    response_model=replies.Dictation,
    response_model_exclude_none=True,
    responses={200: {"model": replies.Dictation, "description": "A retry; nothing was added"}},
)
def submit(
    call: Call,
    body: Submission,
    response: Response,
    idempotency_key: Annotated[
        str | None,
        Header(min_length=1, max_length=200, description="A retry with it adds nothing."),
    ] = None,
) -> Any:
    """Extracts a dictation and stores it for review. It is on disk before the reply."""
    dictation_id, is_new = call.intake().submit(body, idempotency_key)
    response.status_code = 201 if is_new else 200
    response.headers["location"] = f"/v1/dictations/{dictation_id}"
    return fetch(call, dictation_id)


@router.get("/dictations/{id}", response_model=replies.Dictation, response_model_exclude_none=True)
def fetch(call: Call, id: str) -> Any:
    """A dictation's state and observations. A client sees only its own."""
    with call.store.read() as db:
        return views.for_caller(records.load(db, id, call.user))


@router.get("/dictations/{id}/fhir", response_model=replies.Bundle, responses={200: _BUNDLE})
def fetch_fhir(call: Call, id: str, include_review: IncludeReview = False) -> Response:
    """Its observations as FHIR R4. What a person confirmed is final, the rest preliminary."""
    with call.store.read() as db:
        record = records.load(db, id, call.user)
    return json_reply(views.as_bundle(record, include_review), FHIR_JSON)


@router.get("/changes", response_model=list[replies.Change])
def changes(call: Call, after: Count = 0, limit: Annotated[int, Query(ge=1, le=1000)] = 200) -> Any:
    """Decisions on the caller's own dictations, oldest first. Any value can be overturned."""
    with call.store.read() as db:
        return [dict(row) for row in records.changes(db, call.user.name, after, limit)]


@router.get("/flowsheet", response_model=list[replies.FlowsheetRow])
def flowsheet(call: Call, model: str | None = None) -> Any:
    """The rows of the model being served, or of an earlier one."""
    with call.store.read() as db:
        schema = models.flowsheet(db, model or call.serving.engine.model_id)
    return [views.flowsheet_row(concept) for concept in schema]


@router.get("/me")
def me(call: Call, request: Request) -> replies.Me:
    """Who is calling."""
    return replies.Me(name=call.user.name, role=call.user.role, csrf_token=csrf_token(request))
