"""The health check, signing in, and the pages."""

from pathlib import Path
from urllib.parse import parse_qs

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse, RedirectResponse
from fastapi.templating import Jinja2Templates

from chartgate.service import users
from chartgate.service.guard import SESSION_COOKIE, require_same_origin
from chartgate.service.replies import Health
from chartgate.service.routes.context import Call

STATIC = Path(__file__).parents[1] / "static"

router = APIRouter()
templates = Jinja2Templates(STATIC.with_name("templates"))


@router.get("/healthz", openapi_extra={"security": []})
async def health() -> Health:
    """Answers once the model is loaded. It needs no token."""
    return Health()


@router.get("/", include_in_schema=False)
def review_page(call: Call) -> Response:
    if call.user.acts_as(users.Role.REVIEWER):
        return FileResponse(STATIC / "index.html")
    return RedirectResponse("/docs", 303)


@router.get("/docs", include_in_schema=False)
def api_page(request: Request) -> Response:
    return templates.TemplateResponse(request, "docs.html", {"spec": request.app.openapi()})


@router.get("/signin.css", include_in_schema=False)
def sign_in_style() -> Response:
    return FileResponse(STATIC / "base.css")


@router.get("/signin", include_in_schema=False)
def sign_in_page(request: Request) -> Response:
    return templates.TemplateResponse(request, "signin.html")


@router.post("/signin", include_in_schema=False)
async def sign_in(request: Request) -> Response:
    require_same_origin(request)
    store = request.app.state.store
    form = parse_qs((await request.body()).decode(errors="replace"))
    token = form.get("token", [""])[0].strip()
    if users.user_of_token(store, token) is None:
        problem = {"problem": "That token is unknown or was revoked."}
        return templates.TemplateResponse(request, "signin.html", problem, 401)
    reply = RedirectResponse("/", 303)
    reply.set_cookie(
        SESSION_COOKIE,
        await run_in_threadpool(users.open_session, store, token),
        httponly=True,
        samesite="strict",
        secure=request.url.scheme == "https",
    )
    return reply


@router.post("/signout", include_in_schema=False)
def sign_out(call: Call, request: Request) -> Response:
    users.close_session(call.store, request.cookies.get(SESSION_COOKIE, ""))
    reply = JSONResponse({})
    reply.delete_cookie(SESSION_COOKIE)
    return reply
