"""What may be known of a shape besides its points."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from anchorbank.errors import UsageError
from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.transforms import Vector

Place = str | Sequence[float] | Floats
"""Three numbers, or text such as "0,0,1.5"."""

METRES_IN = {"m": 1.0, "cm": 0.01, "mm": 0.001, "in": 0.0254, "ft": 0.3048}


class FileUp(NamedTuple):
    """A file's up axis. It guides pictures, and is no evidence: a model may lie on its side."""

    direction: Vector
    stated: bool
    """Whether the file or its format's specification says so; otherwise it is only customary."""


@dataclass(frozen=True)
class Cues:
    """In the input's coordinates. None is unknown."""

    units: float | None = None
    """Metres in one unit."""
    up: Vector | None = None
    """A unit vector."""
    viewpoint: Vector | None = None
    """Where the sensor was."""
    file_up: FileUp | None = None
    elevation: float | None = None
    """How far a scene's object is above its floor or table."""

    @staticmethod
    def given(
        units: str | None = None, up: Place | None = None, viewpoint: Place | None = None
    ) -> "Cues":
        """From a user's words: a unit's name, and for `up` also an axis such as "z" or "-y"."""
        if units is not None and str(units).strip().lower() not in METRES_IN:
            raise UsageError(f"unknown units {units!r}: choose {', '.join(METRES_IN)}")
        return Cues(
            None if units is None else METRES_IN[units.strip().lower()],
            None if up is None else _direction(up),
            None if viewpoint is None else as_vector(_numbers(viewpoint, "a viewpoint is X,Y,Z")),
        )

    def over(self, others: "Cues") -> "Cues":
        """These, with the `others` wherever these are unknown."""
        return Cues(
            self.units or others.units,
            self.up or others.up,
            self.viewpoint or others.viewpoint,
            self.file_up or others.file_up,
        )

    def rotated(self, rotation: Floats) -> "Cues":
        up, viewpoint = (
            each and as_vector(rotation @ np.array(each)) for each in (self.up, self.viewpoint)
        )
        return Cues(self.units, up, viewpoint)


def as_vector(values: Floats) -> Vector:
    x, y, z = values.tolist()
    return x, y, z


def _direction(up: Place) -> Vector:
    if isinstance(up, str) and (axis := up.strip().lower()).lstrip("+-") in ("x", "y", "z"):
        return as_vector(np.eye(3)["xyz".index(axis[-1])] * (-1 if axis[0] == "-" else 1) + 0.0)
    rule = "up is an axis such as z or -y, or a direction X,Y,Z"
    if not (direction := _numbers(up, rule)).any():
        raise UsageError(f"{rule}, got {up!r}")
    direction /= np.abs(direction).max()
    return as_vector(direction / np.linalg.norm(direction))


def _numbers(place: Place, rule: str) -> Floats:
    try:
        numbers = np.array(place.split(",") if isinstance(place, str) else place, float)
    except (TypeError, ValueError) as error:
        raise UsageError(f"{rule}, got {place!r}") from error
    if numbers.shape != (3,) or not np.isfinite(numbers).all():
        raise UsageError(f"{rule}, got {place!r}")
    return numbers


NO_CUES = Cues()
UPRIGHT_IN_METRES = Cues(units=1.0, up=(0.0, 0.0, 1.0))
