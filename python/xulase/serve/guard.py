"""Keeps other sites away from the server, and the page away from other sites."""

import re

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .languages import asked_language
from .problems import Refusal
from .settings import Settings

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HOST = re.compile(r"(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d*)?")


def refused(refusal: Refusal, headers: Headers) -> Response:
    status, body = refusal.reply(asked_language(headers) or "en")
    return Response(body, status, {"retry-after": "1"} if refusal.code == "busy" else None, "application/json")


class Guard:
    """A site can point its own name at 127.0.0.1, or post to it: the Host and Origin headers give it away."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._names = {_host_name(name) or name for name in (*_LOOPBACK, settings.host, *settings.allowed_hosts)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        headers = Headers(scope=scope)
        objection = self._objection(headers, scope["server"][0])
        app = refused(Refusal("foreign", objection), headers) if objection else self._app
        return await app(scope, receive, send_with_headers)

    def _objection(self, headers: Headers, own_address: str) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if (name := _host_name(host)) not in self._names and name != own_address:
            return "the Host header names another server; to allow a name, start with --allow-host NAME"
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            return "the Origin header names another site"
        return None


def _host_name(host: str) -> str | None:
    """Without its port, which a tunnel or a container changes."""
    found = _HOST.fullmatch(host.lower())
    return found[1] or found[2] if found else None
