"""The ASGI application."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from chartgate import __version__
from chartgate.errors import InputError
from chartgate.llm.provider import ProviderRejected
from chartgate.service.guard import Guard
from chartgate.service.models import Serving
from chartgate.service.refusals import Conflict, NotFound
from chartgate.service.requests import describe_errors
from chartgate.service.routes import admin, client, pages, reviewer
from chartgate.service.store import Store

if TYPE_CHECKING:
    from chartgate.engine.engine import Engine

DESCRIPTION = (
    "Nurses' dictations to gated flowsheet observations. Send the token from `chartgate users add`"
    " as `Authorization: Bearer TOKEN`. A refusal has a 4xx status and a `detail` that says why."
)
_STATUSES = {NotFound: 404, Conflict: 409, ProviderRejected: 502}


def create_app(store: Store, load: Callable[[], "Engine"], audit_share: float) -> FastAPI:
    """`load` is called now, and again for each model swap."""
    app = FastAPI(
        title="chartgate",
        version=__version__,
        description=DESCRIPTION,
        docs_url=None,  # The stock pages load their scripts from the internet.
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        # OpenTelemetry would record failed requests, and the environment can export them.
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        exception_handlers={InputError: _refuse, RequestValidationError: _refuse_invalid},
    )
    app.state.store = store
    app.state.serving = Serving(store, load)
    app.state.audit_share = audit_share
    app.add_middleware(Guard, store=store)
    for routes in (pages, client, reviewer, admin):
        app.include_router(routes.router)
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    spec = app.openapi()
    spec["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    spec["security"] = [{"token": []}]
    return app


async def _refuse(_: Request, error: InputError) -> Response:
    return JSONResponse({"detail": str(error)}, _STATUSES.get(type(error), 422))


async def _refuse_invalid(_: Request, error: RequestValidationError) -> Response:
    return JSONResponse({"detail": describe_errors(error.errors())}, 422)
