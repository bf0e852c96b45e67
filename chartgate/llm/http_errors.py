"""What an HTTP error from a model server means. Its body may echo the dictation: none is shown."""

import re

import httpx2

from chartgate.llm.provider import Completion, ProviderFailed, ProviderRejected

_TOO_LONG = re.compile(r"too long|context.(?:size|length|window|limit)", re.IGNORECASE)
_NO_CREDIT = re.compile(r"credit balance|insufficient_quota", re.IGNORECASE)
_BAD_MODEL = re.compile(
    r"invalid model|model.not.found"
    r"|model (?:identifier is invalid|\S+ (?:not found|does not exist))",
    re.IGNORECASE,
)
_FORMAT = r"(?:output.(?:config|format)|response.format|structured output)"
_NO_STRUCTURE = re.compile(
    rf"{_FORMAT}.{{0,60}}not supported|not support.{{0,30}}{_FORMAT}", re.IGNORECASE
)
_REJECTIONS = {
    401: "the key was not accepted",
    402: "the account has no credit",
    403: "the key may not use this model",
    404: "no such model at this address; check the model name and the base URL",
}
_TRANSIENT = {
    408: "timed out",
    409: "busy",
    429: "rate limited",
    503: "overloaded",
    529: "overloaded",
}


def overflow_or_raise(name: str, response: httpx2.Response) -> Completion:
    """A request that is too long can be made smaller. Every other error is raised."""
    status = response.status_code
    cause = _REJECTIONS.get(status)
    if status in (400, 429) and _NO_CREDIT.search(response.text):
        cause = _REJECTIONS[402]
    elif status == 400 and _BAD_MODEL.search(response.text):
        cause = _REJECTIONS[404]
    elif status == 400 and _NO_STRUCTURE.search(response.text):
        cause = "this model does not offer structured output"
    elif 300 <= status < 400:
        cause = "the server redirects, and dictations go only to the address given"
    if cause:
        raise ProviderRejected(f"{name}: {cause} (HTTP {status})")
    if status == 413 or (status == 400 and _TOO_LONG.search(response.text)):
        return Completion("", "overflow")
    cause = _TRANSIENT.get(status, "server error" if status >= 500 else "request not accepted")
    asked = response.headers.get("retry-after", "")
    raise ProviderFailed(
        f"{cause} (HTTP {status})",
        transient=status in _TRANSIENT or status >= 500,
        wait=float(asked) if re.fullmatch(r"\d+(?:\.\d+)?", asked) else None,
    )
