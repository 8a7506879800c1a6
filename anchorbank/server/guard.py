"""Who may ask: checked before a byte of any request's body is read."""

import asyncio
import hmac
import secrets
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from anyio import CancelScope
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from anchorbank.errors import UsageError

TOKEN_VARIABLE = "ANCHORBANK_TOKEN"
MOST_AT_ONCE = 64
"""Requests in progress. More are refused, so that waiting uploads cannot fill the disk."""

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.lower() == "localhost"


@dataclass(frozen=True)
class Access:
    host: str = "127.0.0.1"
    """The address to listen on."""
    token: str | None = field(default=None, repr=False)
    aliases: Collection[str] = ()
    """Other names that a server on loopback answers to, such as a proxy's."""
    key: str = field(default_factory=lambda: secrets.token_hex(16), repr=False)
    """Without a token, files and full shapes need this: other users can reach loopback too."""

    def __post_init__(self) -> None:
        if not self.token and (self.aliases or not is_loopback(self.host)):
            raise UsageError(
                f"others could reach {', '.join(self.aliases) or self.host or 'every address'}, "
                f"so set {TOKEN_VARIABLE} to a long, random token"
            )
        if self.token and not all("!" <= letter <= "~" for letter in self.token):
            raise UsageError(f"{TOKEN_VARIABLE} must be ASCII, without spaces")

    def refusal(self, headers: Headers, *, public: bool) -> JSONResponse | None:
        """The error that a request gets, or None. A `public` path needs no token."""
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # Otherwise a site could point a name of its own at this machine.
        if is_loopback(self.host) and not self._answers_to(host):
            return error(403, "this server does not answer to that host name")
        foreign = origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}")
        # A picture or script on another site's page carries no Origin.
        embedded = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if foreign or (embedded and not public):
            return error(403, "requests from other sites' pages are refused")
        if not (public or self._admits(headers)):
            challenge = {"WWW-Authenticate": "Bearer"}
            return error(401, "send the header Authorization: Bearer TOKEN", challenge)
        return None

    def may_download(self, request: Request) -> bool:
        """Whether a request that was let in may also have a file's bytes or a full shape."""
        given = request.query_params.get("key") or _bearer(request.headers)
        return bool(self.token) or hmac.compare_digest(given.encode(), self.key.encode())

    def _answers_to(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return is_loopback(name) or name in map(str.lower, self.aliases)

    def _admits(self, headers: Headers) -> bool:
        return not self.token or hmac.compare_digest(_bearer(headers).encode(), self.token.encode())


def _bearer(headers: Headers) -> str:
    scheme, _, given = headers.get("authorization", "").partition(" ")
    return given.strip() if scheme.lower() == "bearer" else ""


def error(status: int, message: str, headers: dict[str, str] | None = None) -> JSONResponse:
    return JSONResponse(
        {"error": message.encode(errors="backslashreplace").decode()}, status, headers
    )


class Guard:
    """Wraps the whole application, so that its errors carry the `HEADERS` too."""

    def __init__(self, app: ASGIApp, access: Access, public: Collection[str]) -> None:
        self._app, self._access, self._public = app, access, public
        self._in_progress: set[CancelScope] = set()

    def cancel_requests(self) -> None:
        """Ends each request that is waiting, for its body or for a thread, with status 503."""
        for request in self._in_progress:
            request.cancel()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        if scope["type"] != "http":
            return
        refusal = self._access.refusal(Headers(scope=scope), public=scope["path"] in self._public)
        if not refusal and len(self._in_progress) >= MOST_AT_ONCE:
            refusal = error(503, "the server is busy; try again", {"Retry-After": "1"})
        # uvicorn cancels the requests that outlast its shutdown, and would log each as a crash.
        with suppress(asyncio.CancelledError), CancelScope() as request:
            self._in_progress.add(request)
            try:
                await (refusal or self._app)(scope, receive, send_with_headers)
                return
            finally:
                self._in_progress.remove(request)
        await error(503, "the server is stopping")(scope, receive, send_with_headers)
