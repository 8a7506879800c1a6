"""Depth images, as 16-bit PNG files or 2-D arrays, and organised clouds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import atan, degrees, inf
from os import PathLike
from pathlib import Path, PurePath
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from anchorbank.errors import ReadError, ShapeError, UsageError
from anchorbank.geometry.appearance import Appearance
from anchorbank.geometry.arrays import Mask
from anchorbank.geometry.cues import Cues
from anchorbank.io.calibration import Calibration, Intrinsics, read_calibration
from anchorbank.io.failures import FileError, file_size, reading
from anchorbank.io.limits import check_count
from anchorbank.io.shape import Shape

ImageMask = str | PathLike[str] | ArrayLike
"""A picture's file, or an (H, W) array. The pixels that are not zero count."""

ColourImage = str | PathLike[str] | ArrayLike
"""A picture's file, a folder of them named as the depth images are, or (H, W, 3) RGB bytes."""

NEEDS_INTRINSICS = "to read a depth image, give --intrinsics FX,FY,CX,CY or a camera file"
FIELDS_OF_VIEW = (2, 150)
"""The plausible range in degrees. A focal length that is not in pixels falls outside it."""
OFF_CENTRE = 0.23
"""How far the principal point may lie from the middle, as a share of the image's side."""

_GREY_16_BIT = b"\x10\x00"
_SATURATED = 2**16 - 1
_NEAREST = 0.02
"""In metres. No camera sees a whole scene this close."""
_LEAST_BACKGROUND = 0.005
"""The least share of the pixels that a constant far depth must fill."""


@dataclass(frozen=True, eq=False)
class Camera:
    """How depth images become points."""

    calibration: Calibration | Mapping[int, Calibration]
    """For every image, or by the number that ends an image's name."""
    depth_scale: float | None = None
    """The steps in a metre, if the user gave them."""
    units: float | None = None
    """The metres in a unit of the points."""
    mask: Mask | None = None
    rgb: NDArray[np.uint8] | Path | None = None
    """The (H, W, 3) picture that is registered to the depths, or a folder of such pictures."""

    @staticmethod
    def given(
        intrinsics: Intrinsics | None,
        depth_scale: float | None,
        units: float | None,
        mask: ImageMask | None = None,
        rgb: ColourImage | None = None,
    ) -> "Camera | None":
        """The camera that a user's options describe, or None without `intrinsics`.

        Unless `units` says otherwise, a `depth_scale` gives metres, and BOP's gives millimetres.
        """
        if intrinsics is None:
            for option, value in (("--depth-scale", depth_scale), ("--mask", mask), ("--rgb", rgb)):
                if value is not None:
                    raise UsageError(f"{option} is for depth images, which need --intrinsics too")
            return None
        if depth_scale is not None and not 0 < depth_scale < inf:
            raise UsageError(f"the depth scale is the steps in a metre, got {depth_scale}")
        if depth_scale and depth_scale < 1:  # RealSense gives a step in metres, and BOP in mm.
            raise UsageError(
                f"the depth scale is the steps in a metre: give {1 / depth_scale:.7g} if a step is "
                f"{depth_scale:g} m, or {1000 / depth_scale:.7g} if it is {depth_scale:g} mm"
            )
        calibration = read_calibration(intrinsics)
        first = next(iter(calibration.values())) if isinstance(calibration, dict) else calibration
        units = units or (1.0 if depth_scale else 0.001 if first.millimetres_per_step else None)
        camera = Camera(calibration, depth_scale, units, None if mask is None else _read_mask(mask))
        return camera if rgb is None else camera.with_rgb(rgb)

    def with_rgb(self, rgb: ColourImage) -> "Camera":
        if isinstance(rgb, str | PathLike):
            try:
                path = Path(rgb)
                return replace(self, rgb=path if path.is_dir() else _read_image(path, "RGB"))
            except FileError as error:  # Or it would be reported as the depth image's fault.
                raise ReadError(str(error)) from error
        if (pixels := np.asarray(rgb)).dtype != np.uint8 or pixels.shape[2:] not in ((3,), (4,)):
            raise ShapeError(f"rgb is (H, W, 3) uint8, got {pixels.shape} {pixels.dtype}")
        return replace(self, rgb=pixels[..., :3])

    def for_image(self, name: str) -> "Camera":
        """With the calibration and the colour picture of the depth image of that `name`."""
        camera, stem = self, PurePath(name).name.partition(".")[0]
        if not isinstance(self.calibration, Calibration) and (numbers := re.findall(r"\d+", stem)):
            camera = replace(self, calibration=self.calibration.get(int(numbers[-1]), {}))
        if not isinstance(self.rgb, Path):
            return camera
        suffixes = [case(each) for each in (".png", ".jpg", ".jpeg") for case in (str, str.upper)]
        found = filter(Path.is_file, (self.rgb / f"{stem}{each}" for each in suffixes))
        if not (picture := next(found, None)):
            raise ReadError(f"{self.rgb} holds no colour picture {stem}.png or {stem}.jpg")
        return camera.with_rgb(picture)

    def unproject(self, depths: NDArray[Any]) -> Shape:
        """The points of (H, W) `depths`, row by row, without empty pixels and the background."""
        if depths.dtype.kind not in "fiu":
            raise ShapeError(f"expected a depth image of numbers, got {depths.dtype}")
        if not isinstance(calibration := self.calibration, Calibration):
            raise ShapeError("the camera file has an entry for each image, and none for this one")
        height, width = depths.shape
        _check_image(calibration, width, height)
        (fx, fy), (cx, cy) = calibration.focal_lengths, calibration.centre
        missing = (depths <= 0) | (depths == (_SATURATED if depths.dtype == np.uint16 else 0))
        z = depths.astype(np.float32) * np.float32(self._step(calibration, depths))
        x = z * ((np.arange(width, dtype=np.float32) - cx) / fx)
        y = z * ((np.arange(height, dtype=np.float32) - cy) / fy)[:, None]
        points = np.stack([x, y, z], axis=2).reshape(-1, 3)
        deleted = {"invalid": missing, "background": _background(depths, missing)}
        if self.mask is not None:
            _check_size("mask", self.mask, width, height)
            deleted["masked"] = ~(self.mask | missing | deleted["background"])
        cues = Cues(self.units, viewpoint=(0.0, 0.0, 0.0))
        shape = Shape.of(
            points, deleted={k: each.ravel() for k, each in deleted.items()}, cues=cues
        )
        if self.rgb is None:
            return shape
        if isinstance(self.rgb, Path):
            raise ShapeError("has no name by which to find its picture in a folder")
        _check_size("colour picture", self.rgb, width, height)
        pixels = np.arange(depths.size) if shape.rows is None else shape.rows
        return replace(shape, appearance=Appearance.of_photograph(self.rgb, pixels))

    def _step(self, calibration: Calibration, depths: NDArray[Any]) -> float:
        """The depth that a value of 1 stands for, in the units of the points."""
        if not self.units:
            return 1.0
        stated = calibration.millimetres_per_step and calibration.millimetres_per_step / 1000
        metres = 1 / self.depth_scale if self.depth_scale else stated or self.units
        if depths.dtype.kind != "f" and metres > 0.999:
            raise ShapeError("depths are not whole metres; for millimetres give --depth-scale 1000")
        if metres == stated and 0 < np.fmax.reduce(depths, axis=None) * metres < _NEAREST:
            raise ShapeError(
                "by the camera file's depth_scale, all is within 2 cm; give --depth-scale"
            )
        return metres / self.units


def refuse_images(camera: Camera | None) -> None:
    """For an input that is no depth image: ignoring its mask or picture would mislead."""
    if camera and (camera.mask is not None or camera.rgb is not None):
        raise ShapeError("is not a depth image, so --mask and --rgb cannot apply to it")


def _read_mask(mask: ImageMask) -> Mask:
    if not isinstance(mask, str | PathLike):
        if (pixels := np.asarray(mask)).ndim != 2 or pixels.dtype.kind not in "bfiu":
            raise UsageError(f"a mask is an (H, W) array, got shape {pixels.shape}")
        return np.asarray(pixels != 0)
    pixels = _read_image(Path(mask)) != 0
    is_cut_out = pixels.shape[2:] == (4,) and not pixels[..., 3].all()
    return np.asarray(pixels[..., 3] if is_cut_out else np.atleast_3d(pixels)[..., :3].any(axis=2))


def _read_image(path: Path, mode: str | None = None) -> NDArray[Any]:
    from PIL import Image

    # JPEG would blur a mask's zeros.
    formats = ["PNG", "BMP", "TIFF", "PPM", *(["JPEG", "WEBP"] if mode else [])]
    with reading(path):
        file_size(path)
        with Image.open(path, formats=formats) as image:
            check_count(image.width * image.height, "pixels")
            if mode and image.mode.startswith("I"):
                raise ReadError("is a depth image, not a colour picture")
            return np.asarray(image.convert(mode or ("RGBA" if image.mode == "LA" else image.mode)))


def _check_size(kind: str, image: NDArray[Any], width: int, height: int) -> None:
    if image.shape[:2] != (height, width):
        sides = f"{image.shape[1]} × {image.shape[0]}"
        raise ShapeError(f"has {width} × {height} pixels, and the {kind} has {sides}")


def _check_image(calibration: Calibration, width: int, height: int) -> None:
    """Refuses a calibration that cannot be that of an image of this size."""
    image, (cx, cy) = f"an image of {width} × {height} pixels", calibration.centre
    if calibration.size not in (None, (width, height)):
        sides = " × ".join(map(str, calibration.size or ()))
        raise ShapeError(f"the camera file is for {sides} pixels, and this is {image}")
    for side, focal, centre in zip(
        (width, height), calibration.focal_lengths, (cx, cy), strict=True
    ):
        if abs(centre / side - 0.5) > OFF_CENTRE:
            raise ShapeError(
                f"CX,CY = {cx:g},{cy:g} is far from the middle of {image}; "
                "give the intrinsics of this resolution, as FX,FY,CX,CY"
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
