"""What a file holds: a cloud or a triangle mesh."""

from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Integers, Points, as_points
from anchorbank.readers.mesh import sample_surface

MESH_SAMPLES = 2048


@dataclass(frozen=True, eq=False)
class Shape:
    vertices: Points
    faces: Integers | None = None
    """(F, 3) rows of `vertices`, or None for a cloud."""
    dropped: dict[str, int] = field(default_factory=dict)
    """How many points reading left out, by reason."""
    opaque: Points | None = None
    """For Gaussian splats, the vertices that can be seen."""

    @property
    def kind(self) -> Literal["mesh", "points"]:
        return "points" if self.faces is None else "mesh"

    def points(self) -> Points:
        """What is recognised: a cloud's own points, or an even sample of a mesh's surface."""
        if self.faces is not None:
            return sample_surface(self.vertices, self.faces, MESH_SAMPLES, seed=0)
        return self.vertices if self.opaque is None else self.opaque

    def checked(self) -> "Shape":
        """This shape with sound faces, and without vertices that are not finite."""
        vertices = as_points(self.vertices)
        faces = self.faces if self.faces is not None and len(self.faces) else None
        if faces is not None and (faces.min() < 0 or faces.max() >= len(vertices)):
            raise ReadError(f"a face uses a vertex beyond the file's {len(vertices)}")
        missing = 0
        if not np.isfinite(vertices).all():
            x, y, z = np.isfinite(vertices).T
            finite = x & y & z
            vertices = vertices.compress(finite, axis=0)
            missing = len(finite) - len(vertices)
            if not len(vertices):
                raise ShapeError("there are no points with finite coordinates")
            if faces is not None:
                faces = (np.cumsum(finite) - 1)[faces[finite[faces].all(axis=1)]]
        dropped = {"non_finite": missing, **self.dropped}
        return replace(self, vertices=vertices, faces=faces, dropped=dropped)
