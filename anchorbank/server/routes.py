"""The routes: recognition, categories and the library. A file is named only by its id."""

import logging
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any, BinaryIO, TypeVar
from urllib.parse import quote

from anyio import CapacityLimiter, from_thread, to_thread
from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from anchorbank.bank import Bank, library_of, searcher_of
from anchorbank.errors import UsageError
from anchorbank.generators.planning import announce
from anchorbank.io.items import Item, source_name
from anchorbank.plots import as_matched
from anchorbank.results import Result
from anchorbank.runtime.devices import core_count
from anchorbank.runtime.executor import MOST_THREADS
from anchorbank.search import QueryOptions
from anchorbank.server import drawing
from anchorbank.server.guard import Access
from anchorbank.server.schemas import (
    Addition,
    AddParameters,
    Answer,
    Category,
    File,
    FindByIdParameters,
    FindByUploadParameters,
    FindParameters,
    Group,
    Instance,
    LabelCount,
    Labelled,
    LocateParameters,
    PageParameters,
    QueryParameters,
)
from anchorbank.server.uploads import Upload, received

T = TypeVar("T")


MOST_PICTURES = 48
"""How many of a scene's objects are drawn, from the largest."""
MOST_RANKED = 5000
"""How far down a search by words or example may be read. Each file on the way is scored."""
_BYTES = {"schema": {"type": "string", "format": "binary"}}
TAKES_A_FILE: dict[str, Any] = {"requestBody": {"content": {"application/octet-stream": _BYTES}}}


class Picture(Response):
    media_type = "image/png"


class Download(StreamingResponse):
    media_type = "application/octet-stream"


class Threads:
    """A few threads for one kind of work, so that a slow kind never holds up the others."""

    def __init__(self, threads: int) -> None:
        self._limiter = CapacityLimiter(threads)

    async def run(self, work: Callable[[], T]) -> T:
        return await to_thread.run_sync(work, limiter=self._limiter)


class Service:
    """What every route shares: the bank, and the limits on work."""

    def __init__(self, bank: Bank, access: Access, largest_upload: int) -> None:
        self.bank, self.access, self.largest_upload = bank, access, largest_upload
        threads = min(core_count() + 1, MOST_THREADS)
        self.queries, self.searches, self.drawing = Threads(threads), Threads(threads), Threads(2)
        self.generating, self.edits, self.comparing = Threads(1), Threads(1), Threads(1)

    def upload(self, request: Request, name: str | None) -> AbstractAsyncContextManager[Upload]:
        return received(request, name, self.largest_upload)


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


CurrentService = Annotated[Service, Depends(_service)]


async def _require_key(request: Request, service: CurrentService) -> None:
    if not service.access.may_download(request):
        raise HTTPException(403, "this needs the key in the address that the server printed")


NEEDS_KEY = [Depends(_require_key)]


def _unless_stopping(done: int, total: int | None) -> None:
    """A `progress` for long work, which ends it once its request has been cancelled."""
    from_thread.check_cancelled()


recognition = APIRouter(tags=["recognition"])


@recognition.post("/query", response_model=Answer | list[Answer], openapi_extra=TAKES_A_FILE)
async def query(
    request: Request, service: CurrentService, params: Annotated[QueryParameters, Query()]
) -> JSONResponse:
    """Say what the shape in the body is, and how it lies."""
    async with service.upload(request, params.name) as upload:
        return await service.queries.run(lambda: _answer(service.bank, upload, params))


@recognition.post("/locate", response_model=list[Instance], openapi_extra=TAKES_A_FILE)
async def locate(
    request: Request, service: CurrentService, params: Annotated[LocateParameters, Query()]
) -> JSONResponse:
    """Find the bank's own parts in the frame in the body, with their poses."""
    async with service.upload(request, params.name) as upload:
        return await service.queries.run(lambda: _locate(service.bank, upload, params))


@recognition.get("/categories")
async def list_categories(service: CurrentService) -> list[Category]:
    sizes = await service.searches.run(service.bank.categories)
    return [Category(category=name, anchors=count) for name, count in sizes.items()]


@recognition.get("/categories/{category:path}")
async def list_anchors(service: CurrentService, category: str) -> list[int]:
    """The ids of a category's anchors."""
    bank = service.bank
    anchors = await service.searches.run(lambda: bank.anchors(existing(bank, category)))
    return [anchor.id for anchor in anchors]


@recognition.put("/categories/{category:path}", openapi_extra=TAKES_A_FILE)
async def add_category(
    request: Request,
    service: CurrentService,
    category: str,
    params: Annotated[AddParameters, Query()],
) -> Addition:
    """Generate a category's anchors, or add the example in the body. Repeating it adds nothing."""
    async with service.upload(request, params.name) as upload:
        return await service.generating.run(lambda: _add(service.bank, category, upload, params))


@recognition.delete("/categories/{category:path}")
async def remove_category(service: CurrentService, category: str) -> Category:
    bank = service.bank
    removed = await service.edits.run(lambda: bank.remove(existing(bank, category)))
    ((name, count),) = removed.items()
    return Category(category=name, anchors=count)


@recognition.get("/anchors/{anchor}/picture", response_class=Picture)
async def draw_anchor(service: CurrentService, anchor: int) -> Picture:
    shape = partial(drawing.anchor_shape, service.bank, anchor)
    return Picture(await service.drawing.run(lambda: drawing.png(shape())))


@recognition.delete("/anchors/{anchor}", status_code=204)
async def remove_anchor(service: CurrentService, anchor: int) -> None:
    """Remove one anchor. A category goes with its last, unless it relies on words."""
    await service.edits.run(lambda: service.bank.remove_anchor(anchor))


def _answer(bank: Bank, upload: Upload, params: QueryParameters) -> JSONResponse:
    options = upload.options(params.options())
    asked = searcher_of(bank).resolved(QueryOptions(**options))
    results = bank.query_many(upload.item(asked.camera, colours=asked.pictured), **options)
    records = [_record(bank, result, params) for result in results]
    return JSONResponse(records if params.segment else records[0])


def _record(bank: Bank, result: Result, params: QueryParameters) -> dict[str, Any]:
    if result.failure:
        raise result.failure.exception()
    record = result.to_json(indices=params.indices)
    if result.whole and (result.segment or 0) < MOST_PICTURES:
        picture = drawing.png(as_matched(bank, result.whole, result))
        record["picture"] = drawing.data_url(picture)
    return record


def _locate(bank: Bank, upload: Upload, params: LocateParameters) -> JSONResponse:
    options = upload.options(params.options())
    options.pop("rgb", None)  # A camera may send all of its frame, but only depth locates.
    found = bank.locate(upload.item(QueryOptions.among(options).camera), **options)
    return JSONResponse([each.to_json(indices=params.indices) for each in found])


def _add(bank: Bank, category: str, upload: Upload, params: AddParameters) -> Addition:
    with _noting() as notices:
        if params.name or upload.path.stat().st_size:
            added = bank.add_examples(category, upload.item(), units=params.units, up=params.up)
        elif params.units or params.up:
            raise UsageError("units and up describe an example, and the request has no body")
        else:
            added = bank.add(
                category,
                params.n,
                generators=params.generator,
                seed=params.seed,
                progress=_unless_stopping,
            )
    name = bank.resolve(category) or category
    count = bank.categories().get(name, 0)
    return Addition(category=name, anchors=count, added=added.added, notices=notices)


@contextmanager
def _noting() -> Iterator[list[str]]:
    """Collects what this thread tells the log, except what it announces that it is about to do."""
    notices, thread = list[str](), threading.get_ident()

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if record.thread == thread and record.funcName != announce.__name__:
                notices.append(record.getMessage())

    log = logging.getLogger("anchorbank")
    log.setLevel(min(log.getEffectiveLevel(), logging.INFO))
    log.addHandler(collector := Collector())
    try:
        yield notices
    finally:
        log.removeHandler(collector)


def existing(bank: Bank, category: str) -> str:
    """The bank's name for `category`, or a 404."""
    if (name := bank.resolve(category)) is None:
        raise HTTPException(404, f"the bank has no category {category!r}")
    return name


library = APIRouter(tags=["library"])


@library.get("/find")
async def find(
    service: CurrentService, params: Annotated[FindByIdParameters, Query()]
) -> list[File]:
    """Indexed files by words, by likeness to one of them or by label; with none of these, all."""
    return await service.searches.run(lambda: _find(service.bank, params, params.like))


@library.post("/find", openapi_extra=TAKES_A_FILE)
async def find_like(
    request: Request,
    service: CurrentService,
    params: Annotated[FindByUploadParameters, Query()],
) -> list[File]:
    """Indexed files like the shape in the body."""
    async with service.upload(request, params.name) as upload:
        return await service.queries.run(lambda: _find(service.bank, params, upload.item()))


@library.get("/labels")
async def list_labels(service: CurrentService) -> list[LabelCount]:
    """How many indexed files have each label."""
    counts = await service.comparing.run(library_of(service.bank).label_counts)
    return [LabelCount(label=label, files=count) for label, count in counts.items()]


@library.get("/duplicates")
async def list_duplicates(
    service: CurrentService, params: Annotated[PageParameters, Query()]
) -> list[Group]:
    """Groups of indexed files with the same shape."""
    groups = await service.comparing.run(lambda: service.bank.duplicates(progress=_unless_stopping))
    return [Group(**group.to_json()) for group in groups[params.skip :][: params.top]]


@library.put("/files/{file}/tag")
async def set_tag(service: CurrentService, file: int, label: str) -> Labelled:
    """Set this file's label, and no other's."""
    return await service.edits.run(lambda: _tag(service.bank, file, label))


@library.delete("/files/{file}/tag")
async def clear_tag(service: CurrentService, file: int) -> Labelled:
    """Let the bank label this file again."""
    return await service.edits.run(lambda: _tag(service.bank, file, None))


@library.get("/files/{file}/picture", response_class=Picture)
async def draw_file(service: CurrentService, file: int) -> Picture:
    return Picture(
        await service.drawing.run(lambda: drawing.png(library_of(service.bank).upright(file)))
    )


@library.get("/files/{file}/content", response_class=Download, dependencies=NEEDS_KEY)
async def download_file(service: CurrentService, file: int) -> Download:
    """The indexed file, or its archive, unless it has changed. It needs the token or `key=KEY`."""
    path, opened = await service.searches.run(lambda: library_of(service.bank).open(file))
    size, name = os.fstat(opened.fileno()).st_size, quote(source_name(Path(path).name), safe="")
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{name}"}
    return Download(_blocks(opened), headers=headers | {"Content-Length": str(size)})


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    with file:
        yield from iter(partial(file.read, 2**20), b"")


def _tag(bank: Bank, file: int, label: str | None) -> Labelled:
    library_of(bank).tag([file], label)
    return Labelled(label=library_of(bank).label_of(file), tagged=label is not None)


def _find(bank: Bank, params: FindParameters, like: Item | int | None) -> list[File]:
    if (params.text or like is not None) and params.skip + params.top > MOST_RANKED:
        raise UsageError(f"a search lists only its best {MOST_RANKED:,} files")
    found = library_of(bank).find(
        params.text or None, like, params.label or None, params.top, params.skip
    )
    return [File(**each.to_json()) for each in found]
