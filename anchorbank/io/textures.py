"""Finds and decodes a model's textures. One that is missing, damaged or too large is left out."""

import io
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.io import limits
from anchorbank.io.failures import reading
from anchorbank.io.shape import Shape
from anchorbank.io.stored import Stored

SIDE, SMALL_SIDE = 1024, 256
"""The most pixels that are kept along a side: of the first few textures, and of the others."""
_FEW = 16


class Textures:
    """Those of one model. Each is decoded once, and is known by a number from 1, or 0 for none."""

    def __init__(self) -> None:
        self._images: list[NDArray[np.uint8]] = []
        self._numbers: dict[Hashable, int] = {}
        self._files: dict[Path, None] = {}
        self._pixels = 0

    def given_to(self, shape: Shape) -> Shape:
        """The `shape`, whose paint has these textures' numbers, with the textures themselves."""
        if not shape.appearance:
            return shape
        found = replace(shape.appearance, textures=(*self._images,), files=(*self._files,))
        return replace(shape, appearance=found)

    def named(self, reference: str, user: Stored, model: Stored) -> int:
        """The number of the texture that `user`, a file of `model`, refers to."""
        return self.number((reference, user), lambda: self.find(reference, user, model)[1])

    def number(self, key: Hashable, fetch: Callable[[], bytes]) -> int:
        """The number of the texture with this `key`, whose file's bytes `fetch` gives."""
        if key not in self._numbers and len(self._numbers) < limits.MAX_TEXTURES:
            self._numbers[key] = 0
            with suppress(ReadError), reading("texture"):
                self._images.append(self._decoded(fetch()))
                self._numbers[key] = len(self._images)
        return self._numbers.get(key, 0)

    def find(
        self, reference: str, user: Stored, model: Stored, largest: int = limits.MAX_TEXTURE_BYTES
    ) -> tuple[Stored, bytes]:
        """A texture's or a material library's file, and its bytes, which are empty if it is lost.

        Exporters write the paths of their own machine, so its bare name is tried too.
        """
        name = PureWindowsPath(reference).name
        for path in dict.fromkeys([reference.replace("\\", "/"), name, f"textures/{name}"]):
            with suppress(ReadError), reading(path):
                file = user.neighbour(path, model)
                if file.compression:  # It would escape the limit on unpacking.
                    continue
                if not file.members:
                    self._files[file.path] = None
                with file.opening(largest + 1) as copy:
                    limits.check_count(copy.stat().st_size, "bytes", largest)
                    return file, copy.read_bytes()
        return user, b""

    def _decoded(self, content: bytes) -> NDArray[np.uint8]:
        from PIL.BmpImagePlugin import BmpImageFile
        from PIL.JpegImagePlugin import JpegImageFile
        from PIL.PngImagePlugin import PngImageFile
        from PIL.TgaImagePlugin import TgaImageFile
        from PIL.WebPImagePlugin import WebPImageFile

        limits.check_count(len(content), "bytes", limits.MAX_TEXTURE_BYTES)
        # Not `Image.open`: it has limits of its own, and knows formats that start other programs.
        kind: Any = {
            b"\xff\xd8": JpegImageFile,
            b"\x89P": PngImageFile,
            b"RI": WebPImageFile,
            b"BM": BmpImageFile,
        }.get(content[:2], TgaImageFile)
        side = SIDE if len(self._images) < _FEW else SMALL_SIDE
        with kind(io.BytesIO(content)) as image:
            limits.check_count(image.width * image.height, "pixels", limits.MAX_TEXTURE_PIXELS)
            image.draft("RGB", (side, side))
            self._pixels += image.width * image.height
            limits.check_count(self._pixels, "pixels", limits.MAX_DECODED_PIXELS)
            image.info.pop("transparency", None)
            decoded = image.convert("RGB")
        decoded.thumbnail((side, side), reducing_gap=1)
        return np.asarray(decoded)
