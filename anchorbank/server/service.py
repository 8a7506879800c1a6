"""What every route shares: the bank, and the limits on work."""

import io
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Annotated, Any, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request, Response
from PIL import Image

from anchorbank.bank import Bank
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.rendering import portrait
from anchorbank.runtime.devices import core_count
from anchorbank.runtime.executor import MOST_THREADS
from anchorbank.server.uploads import Upload, received

T = TypeVar("T")

PICTURE_SIZE = 320
_BYTES = {"schema": {"type": "string", "format": "binary"}}
TAKES_A_FILE: dict[str, Any] = {"requestBody": {"content": {"application/octet-stream": _BYTES}}}


class Picture(Response):
    media_type = "image/png"


class Lane:
    """A few threads for one kind of work, so that a slow kind never holds up the others."""

    def __init__(self, threads: int) -> None:
        self._limiter = CapacityLimiter(threads)

    async def run(self, work: Callable[[], T]) -> T:
        return await to_thread.run_sync(work, limiter=self._limiter)


class Service:
    def __init__(self, bank: Bank, largest_upload: int) -> None:
        self.bank, self._largest = bank, largest_upload
        threads = min(core_count() + 1, MOST_THREADS)
        self.queries, self.searches, self.drawing = Lane(threads), Lane(threads), Lane(2)
        self.generating, self.edits, self.comparing = Lane(1), Lane(1), Lane(1)

    def upload(self, request: Request, name: str | None) -> AbstractAsyncContextManager[Upload]:
        return received(request, name, self._largest)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]


def png(cloud: Cloud) -> bytes:
    content = io.BytesIO()
    Image.fromarray(portrait(cloud, PICTURE_SIZE)).save(content, "png", compress_level=2)
    return content.getvalue()
