"""From a request's body to a shape. Only the suffix of the name that comes with it is used."""

import json
import os
import shutil
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

import anyio
import numpy as np
from fastapi import HTTPException, Request
from starlette.datastructures import UploadFile
from starlette.types import Message

from anchorbank.errors import ReadError, ShapeError, UsageError
from anchorbank.io import calibration, limits
from anchorbank.io.depth import Camera
from anchorbank.io.failures import reading
from anchorbank.io.inputs import expand
from anchorbank.io.items import Item
from anchorbank.io.reading import read_cloud
from anchorbank.io.stored import Stored, temporary_folder
from anchorbank.io.suffixes import ARCHIVE, COMPRESSIONS, FORMATS
from anchorbank.results import Failure
from anchorbank.search import QueryOptions

EXPANSION = 4
"""An upload may unpack to this many times the largest that may be sent."""
MOST_POINTS = 10_000_000
MOST_MEMBERS = 1000
LARGEST_JSON = 16 * 2**20
"""In bytes. Parsing takes ten times as much memory."""
UPLOAD_SECONDS = 300
"""How long a whole body may take to arrive."""

RAW = {".f32": np.dtype(("<f4", 3)), ".f64": np.dtype(("<f8", 3))}
JSON = ".json"
SUFFIXES = {*FORMATS, *RAW, JSON, ARCHIVE, ".png"}
_ATTACHMENTS = {
    "intrinsics": calibration.SUFFIXES,
    "mask": (".png",),
    "rgb": (".png", ".jpg", ".jpeg"),
}
_ARCHIVES = (ARCHIVE, ".usdz")


@dataclass(frozen=True)
class _Member(Stored):
    """A model in an uploaded archive, whose own packing is held to the upload's allowance."""

    most: int = 0

    def allowance(self) -> int:
        return min(super().allowance(), self.most)


@dataclass(frozen=True)
class Upload:
    """A request's body, saved alone in a folder so that it can refer to no other file."""

    name: str
    path: Path
    allowance: int
    """The most bytes that it may unpack to."""
    attachments: Mapping[str, Path]
    """The further parts of a multipart body, by the option that each is for."""

    def options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The `given` options of a query, and the attachments. Raises if they do not read."""
        options = {**given, **self.attachments}
        try:
            with limits.at_most(MOST_POINTS):
                QueryOptions.among(options)
        except ReadError as error:
            raise ReadError(str(error).removeprefix(f"{self.path.parent}{os.sep}")) from error
        return options

    def item(self, camera: Camera | None = None, *, colours: bool = False) -> Item:
        """The upload's one shape, already read, since the limits hold only in this thread."""
        try:
            with reading(self.path), limits.sharing(self.allowance), limits.at_most(MOST_POINTS):
                camera = camera and camera.for_image(self.name)
                cloud = self._item(camera, colours).read(camera=camera, colours=colours)
        except (ReadError, ShapeError) as error:
            cause = Failure.of(self.name, error).error.replace(str(self.path), self.name)
            raise ReadError(f"{self.name}: {cause.replace(str(self.path.parent), '.')}") from error
        return Item(self.name, None, cloud)

    def _item(self, camera: Camera | None, colours: bool) -> Item:
        path = self._decompressed()
        if (size := path.stat().st_size) == 0:
            raise ReadError("the request has no body; send the file's bytes")
        if path.suffix in RAW:
            if size % (width := RAW[path.suffix].itemsize):
                raise ReadError(
                    f"{size} bytes are not whole points of {width}; for a file, add ?name="
                )
            limits.check_count(size // width)
            return Item.from_points(np.fromfile(path, RAW[path.suffix]), self.name)
        if path.suffix == JSON:
            limits.check_count(size, "bytes of JSON", LARGEST_JSON)
            given = json.loads(path.read_bytes())
            rows = given.get("points") if isinstance(given, dict) else given
            return Item.from_points(np.array(rows, float), self.name)
        if path.suffix in _ARCHIVES:
            self._check_archive(path)
        first, *others = islice(expand([path], depth_images=camera is not None), 2)
        if others:
            raise ReadError("holds several shapes; send them one at a time")
        if first.members:
            member = _Member(path, first.members, self.allowance)
            return Item(self.name, None, partial(read_cloud, member, camera, colours=colours))
        return first

    def _decompressed(self) -> Path:
        """The file without its gzip or bzip2 layer, for which the readers' own limit is laxer."""
        if self.path.suffix not in COMPRESSIONS:
            return self.path
        plain = self.path.with_suffix("")
        codec = import_module(COMPRESSIONS[self.path.suffix])
        with codec.open(self.path) as packed, plain.open("wb") as file:
            while block := packed.read(2**20):
                file.write(block)
                limits.check_count(file.tell(), "unpacked bytes", self.allowance)
        return plain

    def _check_archive(self, path: Path) -> None:
        with ZipFile(path) as archive:
            members = archive.infolist()
        limits.check_count(len(members), "members", MOST_MEMBERS)
        limits.check_count(
            sum(each.file_size for each in members), "unpacked bytes", self.allowance
        )
        if any(each.filename.lower().endswith((*_ARCHIVES, *COMPRESSIONS)) for each in members):
            raise ReadError("holds another archive; send that instead")


@asynccontextmanager
async def received(request: Request, name: str | None, largest: int) -> AsyncIterator[Upload]:
    """The body in a temporary folder. Without a `name`, it is points as JSON or 32-bit floats."""
    kind = request.headers.get("content-type", "").lower()
    length = int(request.headers.get("content-length", 0))
    too_large = HTTPException(
        413, f"{name or 'the body'}: over this server's limit of {largest / 2**20:g} MB"
    )
    if length > largest:
        raise too_large
    arrived = 0

    async def receive() -> Message:
        nonlocal arrived
        message = await request.receive()
        if (arrived := arrived + len(message.get("body", b""))) > largest:
            raise too_large
        return message

    with temporary_folder() as folder:
        limited, attachments = Request(request.scope, receive), dict[str, Path]()
        with anyio.move_on_after(UPLOAD_SECONDS) as deadline:
            if kind.startswith("multipart/form-data"):
                name, attachments = await _save_parts(limited, name, folder)
            else:
                name = name or f"points.{'json' if kind.startswith('application/json') else 'f32'}"
                await _save_body(limited, name, length, folder)
        if deadline.cancelled_caught or name is None:
            raise HTTPException(408, f"the body did not arrive in {UPLOAD_SECONDS} seconds")
        yield Upload(name, _path_for(name, folder), EXPANSION * largest, attachments)


async def _save_body(request: Request, name: str, length: int, folder: Path) -> None:
    if (path := _path_for(name, folder)).suffix in RAW:
        with reading(name):
            limits.check_count(length // RAW[path.suffix].itemsize, limit=MOST_POINTS)
    with path.open("wb") as file:
        async for block in request.stream():
            file.write(block)


async def _save_parts(
    request: Request, name: str | None, folder: Path
) -> tuple[str, dict[str, Path]]:
    """Saves a multipart body's files, and returns the shape's name and the attachments."""
    async with request.form(max_files=1 + len(_ATTACHMENTS), max_fields=16) as form:
        files = {key: part for key, part in form.items() if isinstance(part, UploadFile)}
        shapes = [key for key in files if key not in _ATTACHMENTS]
        if len(shapes) != 1 or len(files) < len(form.multi_items()):
            raise UsageError(
                f"a form has one file of a shape, and may have {', '.join(_ATTACHMENTS)}; "
                "options go in the address"
            )
        name = name or files[shapes[0]].filename or ""
        paths = {shapes[0]: _path_for(name, folder)}
        for key in files.keys() & _ATTACHMENTS:
            if (suffix := Path(files[key].filename or "").suffix.lower()) not in _ATTACHMENTS[key]:
                raise UsageError(f"{key}: the name must end in {' or '.join(_ATTACHMENTS[key])}")
            paths[key] = folder / f"{key}{suffix}"
        for key, path in paths.items():
            with path.open("wb") as file:
                await anyio.to_thread.run_sync(shutil.copyfileobj, files[key].file, file)
    return name, {key: path for key, path in paths.items() if key in _ATTACHMENTS}


def _path_for(name: str, folder: Path) -> Path:
    if (named := Stored(Path(name))).suffix not in SUFFIXES:
        raise UsageError(f"{name}: the name must end in one of {' '.join(sorted(SUFFIXES))}")
    return folder / f"upload{named.suffix}{named.compression}"
