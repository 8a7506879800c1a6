"""The application: its routes, its page, and how failures reach the client."""

from collections.abc import Awaitable, Callable
from importlib import metadata, resources

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

import anchorbank.errors as errors
from anchorbank.bank import Bank
from anchorbank.server import browsing, recognition
from anchorbank.server.guard import Access, Guard, error
from anchorbank.server.schemas import Error
from anchorbank.server.service import Service
from anchorbank.store.database import NotHeldError

LARGEST_UPLOAD = 100 * 2**20
PAGE = {
    "/": ("index.html", "text/html"),
    "/page/style.css": ("style.css", "text/css"),
    "/page/icon.svg": ("icon.svg", "image/svg+xml"),
    **{
        f"/page/{name}.js": (f"{name}.js", "text/javascript")
        for name in ("main", "api", "dom", "recognise", "library", "categories")
    },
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
) -> ASGIApp:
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
    app.state.service = Service(bank, largest_upload)
    app.include_router(recognition.router)
    app.include_router(browsing.router)
    for path, (name, kind) in PAGE.items():
        app.add_route(path, _static(name, kind), include_in_schema=False)
    for fault in (*STATUSES, HTTPException, RequestValidationError, Exception):
        app.add_exception_handler(fault, _explain)
    return Guard(app, access or Access(), public=PAGE)


def _static(name: str, kind: str) -> Callable[[Request], Awaitable[Response]]:
    content = (resources.files("anchorbank.server") / "page" / name).read_bytes()

    async def send(request: Request) -> Response:
        return Response(content, media_type=kind)

    return send


async def _explain(request: Request, fault: Exception) -> Response:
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
