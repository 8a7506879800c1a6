"""Runs an application on uvicorn."""

import socket
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import uvicorn
from starlette.types import ASGIApp

from anchorbank.errors import AnchorbankError


class Listener(NamedTuple):
    url: str
    server: uvicorn.Server
    socket: socket.socket

    def serve(self) -> None:
        """Until a signal comes, or `server.should_exit` is set. Requests in progress finish."""
        self.server.run([self.socket])


@contextmanager
def listening(app: ASGIApp, host: str, port: int) -> Iterator[Listener]:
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
        timeout_graceful_shutdown=30,
    )
    with bound:
        # Or each answer's body would wait 40 ms for its headers to be acknowledged.
        bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"[{host}]" if ":" in host else host
        yield Listener(f"http://{address}:{bound.getsockname()[1]}", uvicorn.Server(config), bound)
