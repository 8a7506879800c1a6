"""The application, how its failures reach the client, and how it is run."""

import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from importlib import metadata, resources
from typing import NamedTuple, cast

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

import anchorbank.errors as errors
from anchorbank.bank import Bank
from anchorbank.errors import AnchorbankError
from anchorbank.server import page_routes, routes
from anchorbank.server.guard import Access, Guard, error
from anchorbank.server.schemas import Error
from anchorbank.store.database import NotHeldError

LARGEST_UPLOAD = 100 * 2**20
MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "svg": "image/svg+xml",
    "js": "text/javascript",
}
_FOLDER = resources.files("anchorbank.server") / "page"
PAGE = {"/": "index.html"} | {
    f"/page/{file.name}": file.name
    for file in _FOLDER.iterdir()
    if file.name.endswith((".css", ".svg", ".js"))
}
STATUSES: dict[type[Exception], int] = {
    ClientDisconnect: 400,
    errors.UsageError: 400,
    NotHeldError: 404,
    errors.BankError: 409,
    errors.ReadError: 422,
    errors.ShapeError: 422,
    errors.GeneratorError: 422,
    errors.MissingExtraError: 501,
    errors.AnchorbankError: 500,
}


def create_app(
    bank: Bank, access: Access | None = None, largest_upload: int = LARGEST_UPLOAD
) -> Guard:
    """The ASGI application for `bank`. By default it answers to loopback, without a token."""
    app = FastAPI(
        title="anchorbank",
        version=metadata.version("anchorbank"),
        description="With a token set, every route needs the header `Authorization: Bearer TOKEN`.",
        docs_url=None,  # Both load their scripts from elsewhere.
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        responses={"4XX": {"model": Error, "description": "One line that names the cause."}},
    )
    access = access or Access()
    app.state.service = routes.Service(bank, access, largest_upload)
    app.include_router(routes.recognition)
    app.include_router(routes.library)
    app.include_router(page_routes.router)
    for path, name in PAGE.items():
        app.add_route(path, _static(name), include_in_schema=False)
    for fault in (*STATUSES, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(fault, _error_response)
    return Guard(app, access, public=PAGE)


def _static(name: str) -> Callable[[Request], Awaitable[Response]]:
    content, kind = (_FOLDER / name).read_bytes(), MEDIA_TYPES[name.rpartition(".")[2]]

    async def send(request: Request) -> Response:
        return Response(content, media_type=kind)

    return send


async def _error_response(request: Request, fault: Exception) -> Response:
    if isinstance(fault, HTTPException):
        return error(fault.status_code, fault.detail, dict(fault.headers or {}))
    if isinstance(fault, RequestValidationError):
        first = fault.errors()[0]
        cause = "no such parameter" if first["type"] == "extra_forbidden" else first["msg"].lower()
        return error(400, f"{first['loc'][-1]}: {cause}")
    for kind, status in STATUSES.items():
        if isinstance(fault, kind):
            return error(status, str(fault))
    return error(500, "the server failed; its log says why")


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """uvicorn alone would wait for every request, even one whose client has stalled."""
        cast(Guard, self.config.app).cancel_requests()
        await super().shutdown(sockets)


class Listener(NamedTuple):
    url: str
    server: uvicorn.Server
    socket: socket.socket

    def serve(self) -> None:
        """Answers requests until a signal comes, or `server.should_exit` is set."""
        self.server.run([self.socket])


@contextmanager
def listening(app: Guard, host: str, port: int) -> Iterator[Listener]:
    """The port is taken at once, so clients can connect from now on. Port 0 is any free one."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        bound = socket.create_server((host, port), family=family)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0].lower()
        raise AnchorbankError(f"cannot listen on {host} port {port}: {cause}") from error
    config = uvicorn.Config(
        app,
        ws="none",
        lifespan="off",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=1,  # For a client that has stopped reading its answer.
    )
    with bound:
        # Or each answer's body would wait 40 ms for its headers to be acknowledged.
        bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"[{host}]" if ":" in host else host
        yield Listener(f"http://{address}:{bound.getsockname()[1]}", _Server(config), bound)
