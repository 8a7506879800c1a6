"""Depth images, as 16-bit PNG files or 2-D arrays, and organised clouds."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan, degrees, inf
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError, ShapeError, UsageError
from anchorbank.geometry.arrays import Mask
from anchorbank.geometry.cues import Cues
from anchorbank.io.limits import check_count
from anchorbank.io.shape import Shape

Intrinsics = str | Sequence[float] | NDArray[Any]
"""FX, FY, CX and CY in pixels, as numbers or as text; or the 3 × 3 camera matrix."""

NEEDS_INTRINSICS = "to read a depth image, give --intrinsics FX,FY,CX,CY"
FIELDS_OF_VIEW = (2, 150)
"""The plausible range in degrees. A focal length that is not in pixels falls outside it."""
OFF_CENTRE = 0.23
"""How far the principal point may lie from the middle, as a share of the image's side."""

_GREY_16_BIT = b"\x10\x00"
_SATURATED = 2**16 - 1
_LEAST_BACKGROUND = 0.005
"""The least share of the pixels that a constant far depth must fill."""


@dataclass(frozen=True)
class Camera:
    """A pinhole at the origin, with X to the right, Y down and Z ahead."""

    focal_lengths: tuple[float, float]
    centre: tuple[float, float]
    step: float = 1.0
    """The depth that a value of 1 stands for, in the units of the points."""
    units: float | None = None

    @staticmethod
    def given(
        intrinsics: Intrinsics | None, depth_scale: float | None, units: float | None
    ) -> "Camera | None":
        """The camera that a user's options describe, or None without `intrinsics`.

        With a `depth_scale`, its points are in `units` or else in metres.
        """
        if intrinsics is None:
            if depth_scale is not None:
                raise UsageError("--depth-scale is for depth images, which need --intrinsics too")
            return None
        fx, fy, cx, cy = _four_numbers(intrinsics)
        if depth_scale is None:
            return Camera((fx, fy), (cx, cy), 1.0, units)
        if not 0 < depth_scale < inf:
            raise UsageError(f"the depth scale is the steps in a metre, got {depth_scale}")
        if depth_scale < 1:  # RealSense gives a step in metres, and BOP in millimetres.
            raise UsageError(
                f"the depth scale is the steps in a metre: give {1 / depth_scale:.7g} if a step is "
                f"{depth_scale:g} m, or {1000 / depth_scale:.7g} if it is {depth_scale:g} mm"
            )
        return Camera((fx, fy), (cx, cy), 1 / depth_scale / (units or 1), units or 1.0)

    def unproject(self, depths: NDArray[Any]) -> Shape:
        """The points of (H, W) `depths`, row by row, without empty pixels and the background."""
        if depths.dtype.kind not in "fiu":
            raise ShapeError(f"expected a depth image of numbers, got {depths.dtype}")
        height, width = depths.shape
        self._check(width, height)
        if depths.dtype.kind != "f" and self.units and self.step * self.units > 0.999:
            raise ShapeError("depths are not whole metres; for millimetres give --depth-scale 1000")
        (fx, fy), (cx, cy) = self.focal_lengths, self.centre
        missing = (depths <= 0) | (depths == (_SATURATED if depths.dtype == np.uint16 else 0))
        z = depths.astype(np.float32) * np.float32(self.step)
        x = z * ((np.arange(width, dtype=np.float32) - cx) / fx)
        y = z * ((np.arange(height, dtype=np.float32) - cy) / fy)[:, None]
        points = np.stack([x, y, z], axis=2).reshape(-1, 3)
        cues = Cues(self.units, viewpoint=(0.0, 0.0, 0.0))
        deleted = {"invalid": missing.ravel(), "background": _background(depths, missing).ravel()}
        return Shape.of(points, deleted=deleted, cues=cues)

    def _check(self, width: int, height: int) -> None:
        """Refuse intrinsics that cannot be those of an image of this size."""
        image = f"an image of {width} × {height} pixels"
        for side, focal, centre in zip(
            (width, height), self.focal_lengths, self.centre, strict=True
        ):
            if abs(centre / side - 0.5) > OFF_CENTRE:
                raise ShapeError(
                    f"CX,CY = {self.centre[0]:g},{self.centre[1]:g} is far from the middle of "
                    f"{image}; give the intrinsics of this resolution, as FX,FY,CX,CY"
                )
            angle = 2 * degrees(atan(side / 2 / focal))
            if not FIELDS_OF_VIEW[0] < angle < FIELDS_OF_VIEW[1]:
                raise ShapeError(
                    f"a focal length of {focal:g} gives {image} a field of view of {angle:.0f}°; "
                    "give FX and FY in pixels"
                )


def _background(depths: NDArray[Any], missing: Mask) -> Mask:
    """The (H, W) pixels at the one far depth that a renderer writes where it hits nothing.

    A table that is seen from straight above has one depth too, but lies close behind its objects.
    """
    measured = depths[~missing & np.isfinite(depths)]
    far = measured.max(initial=0)
    count = np.count_nonzero(measured == far)
    if max(_LEAST_BACKGROUND * depths.size, 2) <= count < len(measured):
        rest = measured[measured < far]
        # A floor may run right up to the far plane. A sensor's last step of depth is no such peak.
        is_peak = count > 4 * np.count_nonzero(rest == rest.max())
        if far > 1.1 * float(rest.max()) or (is_peak and far > 1.5 * float(np.median(rest))):
            return np.asarray(depths == far)
    return np.zeros_like(missing)


def is_depth_png(path: Path) -> bool:
    if path.suffix.lower() != ".png" or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(26)[24:] == _GREY_16_BIT


def read_png(path: Path, camera: Camera | None) -> Shape:
    from PIL.PngImagePlugin import PngImageFile

    with PngImageFile(path) as image:
        if not is_depth_png(path):
            raise ReadError("is a picture, not a depth image, which has one channel of 16 bits")
        if camera is None:
            raise ReadError(NEEDS_INTRINSICS)
        check_count(image.width * image.height, "pixels")
        return camera.unproject(np.asarray(image))


def from_organised(points: NDArray[Any]) -> Shape:
    """The shape of (H, W, 3) points, without the zeros or NaN of pixels that measured nothing."""
    flat = points.reshape(-1, 3)
    return Shape.of(flat, deleted={"invalid": np.all([axis == 0 for axis in flat.T], axis=0)})


def is_organised(array: NDArray[Any]) -> bool:
    """Whether an array is one (H, W, 3) cloud, whose neighbouring pixels lie close, or H clouds."""
    if array.ndim != 3 or array.shape[2] != 3 or min(array.shape[:2]) < 8:
        return False
    rows, columns = (max(side // 64, 2) for side in array.shape[:2])
    here, below, beside = (
        array[down : down - 1 or None : rows, right : right - 1 or None : columns].astype(float)
        for down, right in ((0, 0), (1, 0), (0, 1))
    )
    seen = np.all([np.isfinite(each).all(2) & each.any(2) for each in (here, below, beside)], 0)
    if not seen.any():
        return False
    steps = (np.median(np.linalg.norm((each - here)[seen], axis=1)) for each in (below, beside))
    return all(0 < step < 0.25 * np.linalg.norm(here[seen].std(axis=0)) for step in steps)


def _four_numbers(intrinsics: Intrinsics) -> list[float]:
    """FX, FY, CX and CY, checked."""
    shown = " ".join(repr(intrinsics).split())
    rule = f"intrinsics are FX,FY,CX,CY in pixels, with FX and FY above 0; got {shown}"
    try:
        values = np.array(
            intrinsics.split(",") if isinstance(intrinsics, str) else intrinsics, "f8"
        )
    except (TypeError, ValueError) as error:
        raise UsageError(rule) from error
    if values.shape == (3, 3):
        values = values[[0, 1, 0, 1], [0, 1, 2, 2]]
    if values.shape != (4,) or not np.isfinite(values).all() or values[:2].min() <= 0:
        raise UsageError(rule)
    return list(values.tolist())
