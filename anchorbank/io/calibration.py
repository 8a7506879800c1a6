"""A camera's calibration, from numbers or from the files of BOP, Open3D and ROS."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError, UsageError
from anchorbank.io.failures import file_size, reading
from anchorbank.io.limits import check_count

SUFFIXES = (".json", ".yaml", ".yml")
LARGEST_JSON, LARGEST_YAML = 2**26, 2**16
"""In bytes. BOP's JSON has an entry for each image of a video."""

_MATRICES = ("cam_K", "intrinsic_matrix", "camera_matrix", "k", "K")
"""The camera matrix's key in BOP's, Open3D's and ROS's files, and in a saved `CameraInfo`."""


class Open3dIntrinsic(Protocol):
    @property
    def intrinsic_matrix(self) -> NDArray[Any]: ...


Intrinsics = str | os.PathLike[str] | Sequence[float] | NDArray[Any] | Open3dIntrinsic
"""FX, FY, CX and CY in pixels, as numbers or as text; the camera matrix; or a calibration file."""


class Calibration(NamedTuple):
    """A pinhole at the origin, with X to the right, Y down and Z ahead."""

    focal_lengths: tuple[float, float]
    centre: tuple[float, float]
    size: tuple[int, int] | None = None
    """The width and height of the images that it is for."""
    millimetres_per_step: float | None = None


def read_calibration(intrinsics: Intrinsics) -> Calibration | dict[int, Calibration]:
    """One calibration for all images, or one for each image's number."""
    is_file = isinstance(intrinsics, str) and intrinsics.lower().endswith(SUFFIXES)
    if is_file or isinstance(intrinsics, os.PathLike):
        return _read_file(Path(str(intrinsics)))
    values = intrinsics.split(",") if isinstance(intrinsics, str) else intrinsics
    return _from_numbers(getattr(values, "intrinsic_matrix", values))


def _read_file(path: Path) -> Calibration | dict[int, Calibration]:
    with reading(path):
        if path.suffix.lower() == ".json":
            check_count(file_size(path), "bytes", LARGEST_JSON)
            document = json.loads(path.read_bytes())
        else:
            import yaml

            check_count(file_size(path), "bytes", LARGEST_YAML)
            document = next(yaml.safe_load_all(path.read_bytes()))
        if not (isinstance(document, dict) and document):
            raise ReadError("holds no camera calibration")
        if not all(str(key).isdecimal() for key in document):
            return _from_record(document.get("intrinsic", document))
        by_image = {int(number): _from_record(record) for number, record in document.items()}
        distinct = set(by_image.values())
        return distinct.pop() if len(distinct) == 1 else by_image


def _from_record(record: Mapping[str, Any]) -> Calibration:
    if "fx" in record:
        values: Any = [record[key] for key in ("fx", "fy", "cx", "cy")]
    elif not (values := next((record[key] for key in _MATRICES if key in record), [])):
        raise ReadError(f"has neither fx, fy, cx and cy, nor any of {', '.join(_MATRICES)}")
    numbers = values["data"] if isinstance(values, dict) else values
    width, height = (record.get(key, record.get(f"image_{key}")) for key in ("width", "height"))
    if (step := record.get("depth_scale")) is not None and not 0 < float(step) < 1000:
        raise ReadError(f"its depth_scale is BOP's, in millimetres a step, and cannot be {step}")
    return _from_numbers([float(each) for each in numbers])._replace(
        size=(int(width), int(height)) if width and height else None,
        millimetres_per_step=step and float(step),
    )


def _from_numbers(given: Any) -> Calibration:
    rule = (
        "intrinsics are FX,FY,CX,CY in pixels, with FX and FY above 0, or a .json or .yaml file; "
        f"got {' '.join(repr(given).split())[:200]}"
    )
    try:
        values = np.array(given, float).ravel()
    except (TypeError, ValueError) as error:
        raise UsageError(rule) from error
    if len(values) == 9 and values[8] == 1:
        # Open3D's files and MATLAB list the matrix by columns.
        values = values[[0, 4, 6, 7] if values[6:8].any() else [0, 4, 2, 5]]
    if len(values) != 4 or not np.isfinite(values).all() or values[:2].min() <= 0:
        raise UsageError(rule)
    fx, fy, cx, cy = values.tolist()
    return Calibration((fx, fy), (cx, cy))
