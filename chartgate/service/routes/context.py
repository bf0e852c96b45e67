"""What endpoints share: the running service, the caller, and the least role of a router."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response

from chartgate.formats.jsonl import json_bytes
from chartgate.service.intake import Intake
from chartgate.service.models import Serving
from chartgate.service.replies import Problem
from chartgate.service.store import Store
from chartgate.service.users import Role, User

FHIR_JSON = "application/fhir+json"


@dataclass(frozen=True)
class Context:
    store: Store
    serving: Serving
    audit_share: float
    user: User

    def intake(self) -> Intake:
        return Intake(self.store, self.serving.engine, self.audit_share, self.user.name)

    def require(self, role: Role) -> None:
        if not self.user.acts_as(role):
            raise HTTPException(403, f"this needs the {role} role")


async def _context(request: Request) -> Context:
    state = request.app.state
    return Context(state.store, state.serving, state.audit_share, request.state.user)


Call = Annotated[Context, Depends(_context)]


def router_for(role: Role) -> APIRouter:
    async def check(call: Call) -> None:
        call.require(role)

    return APIRouter(
        prefix="/v1",
        tags=[role.value],
        dependencies=[Depends(check)],
        responses={"4XX": {"model": Problem, "description": "Refused"}},
    )


def json_reply(content: Any, media_type: str = "application/json") -> Response:
    """The very bytes that the command line writes."""
    return Response(json_bytes(content), media_type=media_type)
