"""The colours and textures of a cloud or a mesh, which only pictures use."""

from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from xxhash import xxh3_128

from anchorbank.geometry.arrays import Floats, Integers

PAINT = np.dtype([("rgb", "u1", 3), ("texture", "<u2"), ("uv", "<f4", 2)])
"""An sRGB colour, times that of a texture at `uv`. Textures count from 1, and v runs upwards."""
Paint = NDArray[Any]
"""An array of `PAINT`: (N,) for points or vertices, or (F, 3) for the corners of faces."""

WHITE, UNPAINTED = (1.0, 1.0, 1.0), (0.8, 0.8, 0.8)
DARKEST_DEFAULT = 70
"""Programs fill in greys from about this level up to white, or else pure black."""
_GREY_TOLERANCE = 8


@dataclass(frozen=True, eq=False)
class Appearance:
    paint: Paint
    textures: tuple[NDArray[np.uint8], ...] = ()
    """Each (H, W, 3)."""
    files: tuple[Path, ...] = ()
    """The other files on disk that it was looked for in, whether or not they were there."""
    photographed: bool = False
    """Whether its one texture is a photograph of the points, from the sensor that saw them."""

    @staticmethod
    def of_photograph(photograph: NDArray[np.uint8], pixels: Integers) -> "Appearance":
        """That of the points which were seen at those (N,) `pixels`, counted row by row."""
        height, width, _ = photograph.shape
        rows, columns = np.divmod(pixels, width)
        uv = np.stack([(columns + 0.5) / width, 1 - (rows + 0.5) / height], axis=1)
        return Appearance(painted(len(pixels), WHITE, 1, uv), (photograph,), photographed=True)

    def __getitem__(self, chosen: Any) -> "Appearance":
        """That of the `chosen` points or faces."""
        return replace(self, paint=self.paint[chosen])

    @property
    def is_plain(self) -> bool:
        """Whether it has only default greys, which say nothing of the object."""
        channels = np.moveaxis(self.paint["rgb"], -1, 0)
        low, high = reduce(np.minimum, channels), reduce(np.maximum, channels)
        if self.paint["texture"].any() or (high - low > _GREY_TOLERANCE).any():
            return False
        return bool((high >= DARKEST_DEFAULT).all() or not high.any())

    def digest(self) -> str:
        content = xxh3_128(self.paint.tobytes())
        for texture in self.textures:
            content.update(texture.tobytes())
        return content.hexdigest()

    def within(self, faces: Integers, weights: Floats) -> "Appearance":
        """That of N points on a mesh, given their (N,) faces and (N, 3) barycentric weights."""
        corners = self.paint.take(faces, axis=0)
        paint = corners[:, 0].copy()
        paint["rgb"] = np.einsum("nc,nck->nk", weights, corners["rgb"]).round().clip(0, 255)
        paint["uv"] = np.einsum("nc,nck->nk", weights, corners["uv"])
        return replace(self, paint=paint)

    def colours(self) -> Floats:
        """(N, 3) of each point, from 0 to 1. Textures repeat."""
        colours = self.paint["rgb"] / np.float32(255)
        for number, texture in enumerate(self.textures, 1):
            rows = np.flatnonzero(self.paint["texture"] == number)
            u, v = (self.paint["uv"][rows] % 1 * texture.shape[1::-1]).astype(int).T
            height, width, _ = texture.shape
            colours[rows] *= texture[~v.clip(0, height - 1), u.clip(0, width - 1)] / 255
        return np.asarray(colours)


def painted(
    size: int | tuple[int, ...], colours: ArrayLike, texture: int = 0, uv: ArrayLike = 0
) -> Paint:
    """Paint for `size` points or corners, from sRGB colours from 0 to 1 that broadcast to them."""
    paint = np.zeros(size, PAINT)
    paint["rgb"] = np.nan_to_num(colours).clip(0, 1) * 255 + 0.5
    paint["texture"], paint["uv"] = texture, np.nan_to_num(uv).clip(-1e6, 1e6)
    return paint


def point_paint(stored: NDArray[Any]) -> Paint:
    """(N,) from (N, 3) sRGB colours as fractions, bytes or 16 bits. Headers cannot be trusted."""
    largest = np.nan_to_num(stored, posinf=0).max()
    full = 1 if largest < 2 and stored.dtype.kind == "f" else 255 if largest <= 255 else 65535
    return painted(len(stored), stored / np.float32(full))


def srgb(linear: ArrayLike) -> Floats:
    """The sRGB values of linear intensities, both from 0 to 1."""
    light = np.clip(linear, 0, 1)
    curved = 1.055 * light ** (1 / 2.4) - 0.055
    return np.asarray(np.where(light < 0.0031308, 12.92 * light, curved))
