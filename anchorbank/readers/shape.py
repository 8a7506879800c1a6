"""What a file holds: a cloud or a triangle mesh."""

from dataclasses import dataclass
from sys import float_info
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.arrays import Integers, Mask, Points, as_points
from anchorbank.readers.limits import check_count
from anchorbank.readers.mesh import sample_surface

MESH_SAMPLES = 2048


@dataclass(frozen=True, eq=False)
class Shape:
    vertices: Points
    """(N, 3), all finite, in the file's units."""
    faces: Integers | None
    """(F, 3) rows of `vertices`, or None for a cloud."""
    visible: Mask | None
    """(N,) for Gaussian splats: those that are not nearly transparent."""
    non_finite: int
    """How many vertices were left out."""

    @classmethod
    def of(
        cls, coordinates: ArrayLike, faces: Integers | None = None, visible: Mask | None = None
    ) -> "Shape":
        """Check what was read, and leave out non-finite vertices with the faces that use them."""
        # Compiled code is built afresh for read-only or unaligned arrays.
        vertices = np.require(as_points(coordinates), requirements=["ALIGNED", "WRITEABLE"])
        count = check_count(len(vertices))
        if faces is None or not len(faces):
            faces = None
        else:
            check_faces(faces, count)
        if not np.isfinite(vertices).all():
            x, y, z = np.isfinite(vertices).T
            finite = x & y & z
            vertices = vertices.compress(finite, axis=0)
            if not len(vertices):
                raise ShapeError("there are no points with finite coordinates")
            if faces is not None:
                faces = (np.cumsum(finite) - 1)[faces[finite[faces].all(axis=1)]]
            if visible is not None:
                visible = visible[finite]
        return cls(vertices, faces, visible, count - len(vertices))

    @property
    def kind(self) -> Literal["mesh", "points"]:
        return "points" if self.faces is None else "mesh"

    @property
    def extent(self) -> list[float]:
        """The lengths along x, y and z."""
        return [
            min(float(axis.max()) - float(axis.min()), float_info.max) for axis in self.vertices.T
        ]

    @property
    def dropped(self) -> dict[str, int]:
        """How many points reading left out, by reason."""
        transparent = 0 if self.visible is None else int((~self.visible).sum())
        return {"non_finite": self.non_finite, "transparent": transparent}

    def points(self) -> Points:
        """What is recognised: a cloud's own points, or an even sample of a mesh's surface."""
        if self.faces is not None:
            return sample_surface(self.vertices, self.faces, MESH_SAMPLES, seed=0)
        if self.visible is None:
            return self.vertices
        if not self.visible.any():
            raise ShapeError("there are no points: every splat is nearly transparent")
        return self.vertices.compress(self.visible, axis=0)


def check_faces(faces: Integers, vertex_count: int) -> None:
    """Compiled code indexes without bounds, so every face passes here first."""
    check_count(len(faces) if faces.ndim == 2 else len(faces) // 3, "faces")
    if faces.size and not 0 <= faces.min() <= faces.max() < vertex_count:
        raise ReadError(f"a face uses a vertex that is not among the {vertex_count} there are")
