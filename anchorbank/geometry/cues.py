"""What may be known of a shape besides its points."""

from dataclasses import dataclass

import numpy as np

from anchorbank.geometry.arrays import Floats

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Cues:
    """In the input's coordinates. None is unknown."""

    units: float | None = None
    """Metres in one unit."""
    up: Vector | None = None
    """A unit vector."""
    viewpoint: Vector | None = None
    """Where the sensor was."""

    def turned(self, rotation: Floats) -> "Cues":
        up, viewpoint = (
            each and as_vector(rotation @ np.array(each)) for each in (self.up, self.viewpoint)
        )
        return Cues(self.units, up, viewpoint)


def as_vector(values: Floats) -> Vector:
    x, y, z = values.tolist()
    return x, y, z


NO_CUES = Cues()
UPRIGHT_IN_METRES = Cues(units=1.0, up=(0.0, 0.0, 1.0))
