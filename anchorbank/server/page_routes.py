"""The routes that only the page uses. They follow its needs, and are no stable interface."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Annotated, Any

import numpy as np
from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse

from anchorbank.bank import Bank, library_of, searcher_of
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import METRES_IN, Cues
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.planes import TOLERANCE, find_planes
from anchorbank.geometry.rendering import axes_of, standing
from anchorbank.geometry.transforms import moved
from anchorbank.io.items import Item
from anchorbank.io.labelled_scene import colours
from anchorbank.plots import as_matched, levelling, upright_box
from anchorbank.provenance import SUPPLIED
from anchorbank.recipes import library
from anchorbank.results import Located, Result
from anchorbank.runtime import extras
from anchorbank.search import QueryOptions
from anchorbank.server import drawing
from anchorbank.server.routes import NEEDS_KEY, CurrentService, existing
from anchorbank.server.schemas import MOST_LISTED, QueryParameters, SearchParameters
from anchorbank.server.uploads import SUFFIXES, Upload
from anchorbank.store import anchors

SCENE_POINTS, SCENE_FLOOR = 15_000, 0.15
"""A scan may be a scene from this many points, if this share of it is a floor or a table."""
MOST_SUGGESTIONS = 8
UP_IN_A_PICTURE = Cues(up=(0.0, -1.0, 0.0))

Ids = Annotated[list[int], Query(alias="id", max_length=MOST_LISTED)]
Text = Annotated[str, Query(max_length=1000)]
Options = Annotated[QueryParameters, Query()]

router = APIRouter(prefix="/page", include_in_schema=False)


@router.get("/about")
async def about(service: CurrentService) -> dict[str, Any]:
    """What the page checks before it sends a file, and a revision that every edit raises."""

    def read() -> dict[str, Any]:
        return {
            "revision": searcher_of(service.bank).store.state().revision,
            "categories": [*service.bank.categories()],
            "files": service.bank.file_count(),
            "largest_upload": service.largest_upload,
            "suffixes": sorted(SUFFIXES),
        }

    return await service.searches.run(read)


@router.get("/recipes")
async def suggest_recipes(service: CurrentService, text: Text) -> list[dict[str, str]]:
    found = await service.searches.run(lambda: library.search(text)[:MOST_SUGGESTIONS])
    return [{"name": entry.name, "description": entry.description} for entry in found]


@router.get("/anchors")
async def describe_anchors(service: CurrentService, category: Text) -> list[dict[str, Any]]:
    bank = service.bank
    anchors = await service.searches.run(lambda: bank.anchors(existing(bank, category)))
    return [
        {"id": anchor.id, "own": made.generator == SUPPLIED}
        | {"generator": made.generator, "origin": made.source or made.prompt}
        for anchor, made in ((anchor, anchor.provenance) for anchor in anchors)
    ]


@router.get("/anchors/{anchor}/geometry", dependencies=NEEDS_KEY)
async def anchor_geometry(service: CurrentService, anchor: int) -> JSONResponse:
    def draw() -> JSONResponse:
        shape = drawing.anchor_shape(service.bank, anchor)
        return JSONResponse(drawing.shape_geometry(shape))

    return await service.queries.run(draw)


@router.get("/matches")
async def search(
    service: CurrentService, params: Annotated[SearchParameters, Query()]
) -> JSONResponse:
    """The ids of a whole search. Pages that are cut from them fit, whatever is edited meanwhile."""
    asked = params.text, params.like, params.label
    found = await service.searches.run(lambda: library_of(service.bank).matches(*asked))
    return JSONResponse(found._asdict())


@router.get("/files")
async def describe_files(service: CurrentService, ids: Ids) -> JSONResponse:
    found = await service.searches.run(lambda: library_of(service.bank).with_ids(ids))
    return JSONResponse([each.to_json() for each in found])


@router.put("/tags")
async def tag_files(service: CurrentService, ids: Ids, label: str | None = None) -> int:
    return await service.edits.run(lambda: library_of(service.bank).tag(ids, label))


@router.get("/files/{file}/geometry", dependencies=NEEDS_KEY)
async def file_geometry(service: CurrentService, file: int) -> JSONResponse:
    def draw() -> JSONResponse:
        with library_of(service.bank).open(file)[1]:  # Refuses what a download would.
            return JSONResponse(drawing.shape_geometry(library_of(service.bank).upright(file)))

    return await service.queries.run(draw)


@router.post("/object")
async def answer_object(request: Request, service: CurrentService, params: Options) -> JSONResponse:
    """The answer of `/query`, with a picture and whether the body may rather be a scene."""

    def answer(upload: Upload) -> JSONResponse:
        item, options = _read(upload, params)
        (result,), cloud = service.bank.query_many(item, **options), item.read()
        record = _record(result, cloud)
        assert result.whole
        picture = drawing.png(as_matched(service.bank, result.whole, result))
        more = {"picture": drawing.data_url(picture), "may_be_scene": _may_be_scene(cloud)}
        return JSONResponse(record | more)

    async with service.upload(request, params.name) as upload:
        return await service.queries.run(lambda: answer(upload))


@router.post("/geometry")
async def body_geometry(request: Request, service: CurrentService, params: Options) -> JSONResponse:
    def draw(upload: Upload) -> JSONResponse:
        item, options = _read(upload, params)
        cloud = _with_camera_up(item.read(), options)
        upright = standing(cloud, axes_of(downsample(cloud), cloud.mesh))
        return JSONResponse(drawing.shape_geometry(upright))

    async with service.upload(request, params.name) as upload:
        return await service.queries.run(lambda: draw(upload))


@router.post("/scene")
async def answer_scene(request: Request, service: CurrentService, params: Options) -> JSONResponse:
    """The objects of the scene in the body, and its geometry."""
    async with service.upload(request, params.name) as upload:
        return await service.queries.run(lambda: _scene(service.bank, upload, params))


@router.post("/parts")
async def locate_parts(request: Request, service: CurrentService, params: Options) -> JSONResponse:
    """The bank's own parts in the frame in the body, and its geometry."""
    async with service.upload(request, params.name) as upload:
        return await service.queries.run(lambda: _parts(service.bank, upload, params))


def _read(upload: Upload, params: QueryParameters) -> tuple[Item, dict[str, Any]]:
    """The body in colour and with its cues, and the options for a query that is to be drawn."""
    options = upload.options(params.options() | {"keep_points": True, "indices": params.segment})
    if "rgb" in options and not extras.installed("words"):  # The picture then only colours it.
        options["words"] = False
    asked = QueryOptions(**options)
    item = upload.item(asked.camera, colours=True)
    return replace(item, content=item.read(asked.cues)), options


def _record(result: Result, cloud: Cloud) -> dict[str, Any]:
    """A result, the name of its lengths' unit, and its points to add as an example."""
    if result.failure:
        raise result.failure.exception()
    assert result.points is not None
    example = drawing.packed(result.points - result.points[0], "<f4")
    return result.to_json() | {"units": _unit_name(cloud), "example": example}


def _unit_name(cloud: Cloud) -> str | None:
    return next((name for name, metres in METRES_IN.items() if metres == cloud.cues.units), None)


def _may_be_scene(cloud: Cloud) -> bool:
    if len(cloud.mesh.vertices if cloud.mesh else cloud) < SCENE_POINTS:
        return False
    patches = downsample(cloud).patches
    heights = find_planes(patches, seeds=32, most_behind=SCENE_FLOOR).heights
    on_plane = (abs(heights) < TOLERANCE * patches.spacing) @ patches.counts
    return bool(on_plane.max(initial=0) > SCENE_FLOOR * patches.counts.sum())


def _scene(bank: Bank, upload: Upload, params: QueryParameters) -> JSONResponse:
    item, options = _read(upload, params.model_copy(update={"segment": True}))
    results, cloud = bank.query_many(item, **options), item.read()
    records = [_record(result, cloud) for result in results]
    drawn = drawing.drawn_points(_with_camera_up(cloud, options))
    up = next((each.up for each in results if each.up is not None), _up_of(drawn))
    upright = levelling(drawn.points, up)
    boxes = [upright_box(np.asarray(each.points) @ upright.T) @ upright for each in results]
    return _drawn_scene(drawn, upright, records, [each.indices for each in results], boxes)


def _parts(bank: Bank, upload: Upload, params: QueryParameters) -> JSONResponse:
    item, options = _read(upload, params)
    found, cloud = bank.locate(item), item.read()
    drawn = drawing.drawn_points(_with_camera_up(cloud, options))
    boxes = [_posed_box(bank, each) for each in found]
    records = [
        each.to_json() | {"units": _unit_name(cloud), "centre": box.mean(axis=0).tolist()}
        for each, box in zip(found, boxes, strict=True)
    ]
    upright = levelling(drawn.points, _up_of(drawn))
    return _drawn_scene(drawn, upright, records, [each.indices for each in found], boxes)


def _posed_box(bank: Bank, instance: Located) -> Floats:
    """(8, 3) the corners of a part's box along its file's axes, where it lies in the frame."""
    assert instance.anchor is not None and instance.transform is not None
    points = anchors.cloud(searcher_of(bank).store, instance.anchor).coordinates
    corners = np.array([*product(*zip(points.min(axis=0), points.max(axis=0), strict=True))])
    return moved(corners, instance.transform)


def _with_camera_up(cloud: Cloud, options: dict[str, Any]) -> Cloud:
    """For drawing only: a depth image whose up is unknown stands as its picture does."""
    return replace(cloud, cues=cloud.cues.over(UP_IN_A_PICTURE)) if options["intrinsics"] else cloud


def _up_of(cloud: Cloud) -> Floats | None:
    return None if cloud.cues.up is None else np.array(cloud.cues.up)


def _drawn_scene(
    drawn: Cloud,
    upright: Floats,
    records: Sequence[dict[str, Any]],
    members: Sequence[Integers | None],
    boxes: Sequence[Floats],
) -> JSONResponse:
    """The `records` with their colours, and the scene with each one's `members` and (8, 3) box."""
    segments = np.full(len(drawn), -1)
    for number, rows in enumerate(members):
        segments[np.isin(np.asarray(drawn.rows), np.asarray(rows))] = number
    palette = colours(len(records)).tolist()
    objects = [record | {"colour": palette[number]} for number, record in enumerate(records)]
    geometry = drawing.scene_geometry(drawn, upright, segments, np.reshape(boxes, (-1, 8, 3)))
    return JSONResponse({"objects": objects, "geometry": geometry})
