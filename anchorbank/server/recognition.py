"""The routes that query a bank and edit its categories."""

from base64 import b64encode
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import JSONResponse

from anchorbank.bank import Bank
from anchorbank.errors import UsageError
from anchorbank.plots import as_matched, upright_anchor
from anchorbank.results import Result
from anchorbank.search import QueryOptions
from anchorbank.server.schemas import Addition, Answer, Asked, Category, Wished
from anchorbank.server.service import TAKES_A_FILE, Picture, Served, png
from anchorbank.server.uploads import Upload

MOST_PICTURES = 48
"""Of a scene's objects, the largest."""

router = APIRouter(tags=["recognition"])


@router.post("/query", response_model=Answer | list[Answer], openapi_extra=TAKES_A_FILE)
async def query(
    request: Request, service: Served, asked: Annotated[Asked, Query()]
) -> JSONResponse:
    """Say what the shape in the body is, and how it lies."""
    async with service.upload(request, asked.name) as upload:
        return await service.queries.run(lambda: _answer(service.bank, upload, asked))


@router.get("/categories")
async def list_categories(service: Served) -> list[Category]:
    sizes = await service.searches.run(service.bank.categories)
    return [Category(category=name, anchors=count) for name, count in sizes.items()]


@router.get("/categories/{category:path}")
async def list_anchors(service: Served, category: str) -> list[int]:
    """The ids of a category's anchors."""
    bank = service.bank
    anchors = await service.searches.run(lambda: bank.anchors(_held(bank, category)))
    return [anchor.id for anchor in anchors]


@router.put("/categories/{category:path}", openapi_extra=TAKES_A_FILE)
async def add_category(
    request: Request, service: Served, category: str, wished: Annotated[Wished, Query()]
) -> Addition:
    """Generate a category's anchors, or add the example in the body. Repeating it adds nothing."""
    async with service.upload(request, wished.name) as upload:
        return await service.generating.run(lambda: _add(service.bank, category, upload, wished))


@router.delete("/categories/{category:path}")
async def remove_category(service: Served, category: str) -> Category:
    bank = service.bank
    removed = await service.edits.run(lambda: bank.remove(_held(bank, category)))
    ((name, count),) = removed.items()
    return Category(category=name, anchors=count)


@router.get("/anchors/{anchor}/picture", response_class=Picture)
async def draw_anchor(service: Served, anchor: int) -> Picture:
    return Picture(await service.drawing.run(lambda: png(upright_anchor(service.bank, anchor))))


def _answer(bank: Bank, upload: Upload, asked: Asked) -> JSONResponse:
    options = asked.options()
    results = bank.query_many(upload.item(QueryOptions(**options).camera), **options)
    records = [_record(bank, result, asked) for result in results]
    return JSONResponse(records if asked.segment else records[0])


def _record(bank: Bank, result: Result, asked: Asked) -> dict[str, Any]:
    if result.failure:
        raise result.failure.exception()
    record = result.to_json(indices=asked.indices)
    if result.whole and (result.segment or 0) < MOST_PICTURES:
        picture = png(as_matched(bank, result.whole, result))
        record["picture"] = f"data:image/png;base64,{b64encode(picture).decode()}"
    return record


def _add(bank: Bank, category: str, upload: Upload, wished: Wished) -> Addition:
    if wished.name or upload.path.stat().st_size:
        added = bank.add_examples(category, upload.item(), units=wished.units, up=wished.up)
    elif wished.units or wished.up:
        raise UsageError("units and up describe an example, and the request has no body")
    else:
        added = bank.add(category, wished.n, generators=wished.generator, seed=wished.seed)
    name = bank.resolve(category) or category
    return Addition(category=name, anchors=bank.categories().get(name, 0), added=added.added)


def _held(bank: Bank, category: str) -> str:
    if (name := bank.resolve(category)) is None:
        raise HTTPException(404, f"the bank has no category {category!r}")
    return name
