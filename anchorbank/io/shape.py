"""What a file holds: a cloud or a triangle mesh."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from sys import float_info
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from anchorbank.errors import ReadError, ShapeError
from anchorbank.geometry.appearance import Appearance, Paint
from anchorbank.geometry.arrays import ROWS_IN_CACHE, Floats, Integers, Mask, Points, as_points
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.cues import NO_CUES, Cues, FileUp
from anchorbank.io import splats
from anchorbank.io.limits import check_count

_UNIT_NAMES = {
    1000.0: "km kilometer kilometre",
    1.0: "m meter metre",
    0.01: "cm centimeter centimetre",
    0.001: "mm millimeter millimetre",
    1e-6: "um micron micrometer micrometre",
    1e-9: "nm nanometer nanometre",
    0.0254: "in inch inches",
    0.3048: "ft foot feet",
}
METRES_IN_UNIT = {name: metres for metres, names in _UNIT_NAMES.items() for name in names.split()}
"""The length of each unit, by the names that files give it."""


@dataclass(frozen=True, eq=False)
class Shape:
    vertices: Points
    """(N, 3), all finite, in the file's units."""
    faces: Integers | None
    """(F, 3) rows of `vertices`, or None for a cloud."""
    visible: Mask | None
    """(N,) for Gaussian splats: those that are neither nearly transparent nor the sky."""
    dropped: dict[str, int]
    """How many points or vertices reading left out, by reason."""
    rows: Integers | None = None
    """(N,) the index of each vertex in the file, or None if none was left out."""
    cues: Cues = NO_CUES
    """What the file itself says, such as where the sensor was."""
    file_units: float | None = None
    """The metres in a unit, as the file states them. They are no cue: a model may be a toy."""
    appearance: Appearance | None = None
    """Of each point, or of each face's corners, if colours were asked for and the file has any."""

    @classmethod
    def of(
        cls,
        coordinates: ArrayLike,
        faces: Integers | None = None,
        *,
        opacity: Floats | None = None,
        deleted: Mapping[str, Mask] | None = None,
        cues: Cues = NO_CUES,
        paint: Paint | None = None,
    ) -> "Shape":
        """A checked shape, without its non-finite and `deleted` vertices and their faces.

        `deleted` has an (N,) mask for each reason, and `opacity` (N,) values from 0 to 1 for
        splats. `paint` is for each vertex, or for each face's corners.
        """
        # Compiled code is built afresh for read-only or unaligned arrays.
        vertices = np.require(as_points(coordinates), requirements=["ALIGNED", "WRITEABLE"])
        count = check_count(len(vertices))
        if faces is None or not len(faces):
            faces = None
        else:
            check_faces(faces, count)
            paint = paint[faces] if paint is not None and paint.ndim == 1 else paint
        if paint is not None and paint.shape != ((count,) if faces is None else faces.shape):
            raise ReadError("its colours do not match its points")
        appearance = None if paint is None else Appearance(paint)
        marks = {reason: marked for reason, marked in (deleted or {}).items() if marked.any()}
        dropped = {reason: int(marked.sum()) for reason, marked in marks.items()}
        rows = None
        if marks or not np.isfinite(vertices).all():
            x, y, z = np.isfinite(vertices).T
            kept = np.logical_and.reduce([x & y & z, *(~marked for marked in marks.values())])
            rows = np.flatnonzero(kept)
            vertices = vertices.take(rows, axis=0)
            if not len(vertices):
                others = "".join(f" that are not {reason}" for reason in marks)
                raise ShapeError(f"there are no points with finite coordinates{others}")
            whole = kept if faces is None else kept[faces].all(axis=1)
            appearance = appearance and appearance[whole]
            if faces is not None:
                faces = (np.cumsum(kept) - 1)[faces[whole]]
            if opacity is not None:
                opacity = opacity[kept]
        non_finite = count - len(vertices) - sum(dropped.values())
        dropped = {"non_finite": non_finite, "transparent": 0, **dropped}
        if opacity is None:
            return cls(vertices, faces, None, dropped, rows, cues, appearance=appearance)
        visible = opacity >= splats.MIN_OPACITY
        dropped["transparent"] = int((~visible).sum())
        if (sky := splats.sky(vertices[visible])).any():
            visible[np.flatnonzero(visible)[sky]] = False
            dropped["sky"] = int(sky.sum())
        return cls(vertices, faces, visible, dropped, rows, cues, appearance=appearance)

    def with_frame(
        self, up: str | None, units: float | None = None, *, stated: bool = True
    ) -> "Shape":
        """This shape with its file's up axis, such as "z" or "-y", and its metres in a unit."""
        direction = Cues.given(up=up).up
        cues = replace(self.cues, file_up=direction and FileUp(direction, stated))
        return replace(self, cues=cues, file_units=units if units and 0 < units < inf else None)

    @property
    def kind(self) -> Literal["mesh", "points"]:
        return "points" if self.faces is None else "mesh"

    @property
    def extent(self) -> list[float]:
        """The lengths along x, y and z."""
        return extent_of(self.vertices)

    def cloud(self) -> Cloud:
        """The points to recognise: a cloud's own, or an even sample of a mesh's surface."""
        if self.faces is not None:
            mesh = Mesh(self.vertices, self.faces, self.rows, self.appearance)
            return mesh.sample(cues=self.cues)
        cloud = Cloud(self.vertices, self.rows, cues=self.cues, appearance=self.appearance)
        if self.visible is None:
            return cloud
        if not self.visible.any():
            raise ShapeError("there are no points: every splat is nearly transparent")
        return cloud[self.visible]


def extent_of(points: Points) -> list[float]:
    """The lengths along x, y and z, which are finite even for the largest coordinates."""
    return [min(float(axis.max()) - float(axis.min()), float_info.max) for axis in points.T]


def check_faces(faces: Integers, vertex_count: int) -> None:
    """Refuse faces that use a missing vertex, since compiled code indexes without bounds."""
    check_count(len(faces) if faces.ndim == 2 else len(faces) // 3, "faces")
    if faces.size and not 0 <= faces.min() <= faces.max() < vertex_count:
        raise ReadError(f"a face uses a vertex that is not among the {vertex_count} there are")


def find_axes(names: Sequence[str]) -> list[int]:
    """The indices of x, y and z among the `names` of a file's fields."""
    lowered = [name.lower() for name in names]
    if not {"x", "y", "z"} <= set(lowered):
        raise ReadError(f"has no fields x, y and z, only: {' '.join(names)[:100]}")
    return [lowered.index(axis) for axis in "xyz"]


def join_axes(axes: Sequence[NDArray[Any]]) -> Points:
    """Three (N,) columns of any number type as (N, 3) floats, losing no precision."""
    points = np.empty((len(axes[0]), 3), np.result_type(np.float32, *axes))
    for start in range(0, len(points), ROWS_IN_CACHE):
        rows = slice(start, start + ROWS_IN_CACHE)
        for column, axis in zip(points[rows].T, axes, strict=True):
            column[:] = axis[rows]
    return points
