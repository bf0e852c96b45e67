"""What every request passes before an endpoint: credentials, origin, size, headers and the log."""

import asyncio
import logging
import time
import traceback
from contextlib import suppress
from secrets import compare_digest

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from chartgate.service import users
from chartgate.service.store import Store

log = logging.getLogger("chartgate.service")

SESSION_COOKIE = "chartgate_session"
PUBLIC_PATHS = frozenset({"/healthz", "/signin", "/signin.css"})
PAGE_PATHS = frozenset({"/", "/docs"})
BODY_LIMIT = 1_000_000
BODY_LIMITS = {"/v1/import": 10_000_000} | dict.fromkeys(PUBLIC_PATHS, 2_000)
DISCARD_SECONDS = 0.5
REPLY_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:;"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none';"
        " require-trusted-types-for 'script'"
    ),
    "cache-control": "no-store",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def csrf_token(request: Request) -> str:
    """Known only to pages of this origin, which get it from `/v1/me`."""
    return users.digest(f"csrf:{request.cookies.get(SESSION_COOKIE, '')}")


def require_same_origin(request: Request) -> None:
    """Cookies ignore the port, so SameSite alone would trust other servers on this host."""
    headers = request.headers
    if "sec-fetch-site" in headers:
        foreign = headers["sec-fetch-site"] not in ("same-origin", "none")
    else:
        foreign = "origin" in headers and headers["origin"].partition("://")[2] != headers.get(
            "host"
        )
    if foreign:
        raise HTTPException(403, "the request comes from another site")


class Guard:
    """Refuses by default: a path needs credentials unless it is in `PUBLIC_PATHS`."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self.app = app
        self.store = store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        began = time.perf_counter()
        status = 0

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message).update(REPLY_HEADERS)
            await send(message)

        try:
            await self._serve(scope, receive, send_with_headers)
        except ClientDisconnect:
            return
        except Exception as error:
            # An exception's message may quote a dictation; its type and place cannot.
            frames = "".join(traceback.format_tb(error.__traceback__))
            log.error("%s\n%s", type(error).__name__, frames)
            if not status:
                failure = JSONResponse({"detail": "internal error"}, 500)
                await failure(scope, receive, send_with_headers)
        # The route's pattern, as the path and query are the caller's text.
        route = getattr(scope.get("route"), "path", "-")
        milliseconds = (time.perf_counter() - began) * 1000
        log.info("%s %s %d %.0f ms", scope["method"], route, status, milliseconds)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        body = _Body(receive)
        try:
            if scope["path"] not in PUBLIC_PATHS:
                request.state.user = self._authenticate(request)
            await body.read(request, BODY_LIMITS.get(scope["path"], BODY_LIMIT))
        except HTTPException as refusal:
            if "expect" not in request.headers:
                await body.discard()
            await _refusal_reply(request, refusal)(scope, receive, send)
        else:
            await self.app(scope, body.replay, send)

    def _authenticate(self, request: Request) -> users.User:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            user = users.user_of_token(self.store, token.strip())
        else:
            user = users.user_of_session(self.store, request.cookies.get(SESSION_COOKIE, ""))
            if user and request.method not in ("GET", "HEAD"):
                require_same_origin(request)
                given = request.headers.get("x-csrf-token", "")
                if not compare_digest(given.encode(), csrf_token(request).encode()):
                    raise HTTPException(403, "the X-CSRF-Token header is missing or stale")
        if user is None:
            raise HTTPException(401, "a valid token is needed", {"www-authenticate": "Bearer"})
        return user


def _refusal_reply(request: Request, refusal: HTTPException) -> Response:
    browsing = "text/html" in request.headers.get("accept", "")
    if refusal.status_code == 401 and browsing and request.scope["path"] in PAGE_PATHS:
        return RedirectResponse("/signin", 303)
    return JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)


class _Body:
    """A request body, counted as it arrives, since a chunked one declares no length."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._more = True
        self._unread: bytes | None = None

    async def read(self, request: Request, limit: int) -> None:
        declared = int(request.headers.get("content-length", 0))
        content = bytearray()
        while max(declared, len(content)) <= limit:
            if not self._more:
                self._unread = bytes(content)
                return
            content += await self._chunk()
        raise HTTPException(413, f"the body is over {limit:,} bytes")

    async def discard(self) -> None:
        """Briefly lets the caller finish sending, so that it sees the refusal and not a reset."""
        with suppress(TimeoutError):
            async with asyncio.timeout(DISCARD_SECONDS):
                while self._more:
                    await self._chunk()

    async def replay(self) -> Message:
        if self._unread is None:
            return await self._receive()
        content, self._unread = self._unread, None
        return {"type": "http.request", "body": content}

    async def _chunk(self) -> bytes:
        message = await self._receive()
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        self._more = message.get("more_body", False)
        return bytes(message.get("body", b""))
