"""The routes that search the library. A file is named only by its id."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from anchorbank.bank import Bank
from anchorbank.errors import UsageError
from anchorbank.io.items import Item
from anchorbank.server.schemas import (
    File,
    Group,
    LabelCount,
    Labelled,
    Paged,
    Sought,
    SoughtByEntry,
    SoughtByUpload,
)
from anchorbank.server.service import TAKES_A_FILE, Picture, Served, png

DEEPEST = 5000
"""How far down a search by words or example may be read. Each file on the way is scored."""

router = APIRouter(tags=["library"])


@router.get("/find")
async def find(service: Served, sought: Annotated[SoughtByEntry, Query()]) -> list[File]:
    """Indexed files by words, by likeness to one of them or by label; with none of these, all."""
    return await service.searches.run(lambda: _find(service.bank, sought, sought.like))


@router.post("/find", openapi_extra=TAKES_A_FILE)
async def find_like(
    request: Request, service: Served, sought: Annotated[SoughtByUpload, Query()]
) -> list[File]:
    """Indexed files like the shape in the body."""
    async with service.upload(request, sought.name) as upload:
        return await service.queries.run(lambda: _find(service.bank, sought, upload.item()))


@router.get("/labels")
async def list_labels(service: Served) -> list[LabelCount]:
    """How many indexed files have each label."""
    counts = await service.comparing.run(service.bank.library.labels)
    return [LabelCount(label=label, files=count) for label, count in counts.items()]


@router.get("/duplicates")
async def list_duplicates(service: Served, paged: Annotated[Paged, Query()]) -> list[Group]:
    """Groups of indexed files with the same shape."""
    groups = await service.comparing.run(service.bank.duplicates)
    return [
        Group(sources=group.sources, files=[File(**each.to_json()) for each in group.files])
        for group in groups[paged.skip :][: paged.top]
    ]


@router.put("/files/{file}/tag")
async def set_tag(service: Served, file: int, label: str) -> Labelled:
    """Set this file's label, and no other's."""
    return await service.edits.run(lambda: _tag(service.bank, file, label))


@router.delete("/files/{file}/tag")
async def clear_tag(service: Served, file: int) -> Labelled:
    """Let the bank label this file again."""
    return await service.edits.run(lambda: _tag(service.bank, file, None))


@router.get("/files/{file}/picture", response_class=Picture)
async def draw_file(service: Served, file: int) -> Picture:
    return Picture(await service.drawing.run(lambda: png(service.bank.library.upright(file))))


def _tag(bank: Bank, file: int, label: str | None) -> Labelled:
    bank.library.tag([file], label)
    return Labelled(label=bank.library.label_of(file), tagged=label is not None)


def _find(bank: Bank, sought: Sought, like: Item | int | None) -> list[File]:
    if (sought.text or like is not None) and sought.skip + sought.top > DEEPEST:
        raise UsageError(f"a search lists only its best {DEEPEST:,} files")
    found = bank.library.find(
        sought.text or None, like, sought.label or None, sought.top, sought.skip
    )
    return [File(**each.to_json()) for each in found]
