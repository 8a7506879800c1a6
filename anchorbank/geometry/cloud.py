"""The one type in which a shape travels from its file to its embedding."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from anchorbank.geometry.appearance import Appearance
from anchorbank.geometry.arrays import Floats, Integers, Mask, Points, radius_of
from anchorbank.geometry.cues import NO_CUES, Cues
from anchorbank.geometry.frames import find_frame
from anchorbank.geometry.patches import Patches, cover
from anchorbank.geometry.surface import sample_surface
from anchorbank.runtime.compiled import kernel

T = TypeVar("T")

MESH_SAMPLES = 2048


class derived(Generic[T]):
    """As `functools.cached_property`, without the lock that serialises threads on Python 3.11."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute

    def __get__(self, instance: object, owner: object = None) -> T:
        value = vars(instance)[self._compute.__name__] = self._compute(instance)
        return value


class Mesh(NamedTuple):
    vertices: Points
    faces: Integers
    """(F, 3) rows of `vertices`."""
    rows: Integers | None = None
    """Which rows of the input the vertices are; None for all, in order."""
    appearance: Appearance | None = None
    """Of each face's corners, if colours were read."""

    def without(self, dropped: Mask) -> "Mesh":
        """Less the (F,) `dropped` faces."""
        appearance = self.appearance and self.appearance[~dropped]
        return self._replace(faces=self.faces[~dropped], appearance=appearance)

    def appearance_at(self, points: Points, faces: Integers) -> Appearance | None:
        """That of (N, 3) points, each of which lies on one of the (N,) `faces`."""
        if not self.appearance:
            return None
        a, b, c = self.vertices[self.faces[faces].T] - points
        areas = np.linalg.norm([np.cross(b, c), np.cross(c, a), np.cross(a, b)], axis=2).T
        return self.appearance.within(faces, areas / areas.sum(axis=1, keepdims=True).clip(1e-300))

    def sample(self, count: int = MESH_SAMPLES, cues: Cues = NO_CUES) -> "Cloud":
        """Points spread evenly over the surface. Each one's row is a corner of its face."""
        points, faces = sample_surface(self.vertices, self.faces, count, seed=0)
        corners = self.faces[faces, 0]
        rows = corners if self.rows is None else self.rows[corners]
        return Cloud(points, rows, cues=cues, mesh=self, modelled=True)


class Box(NamedTuple):
    """In the input's units."""

    centre: Floats
    """(3,)"""
    sides: Floats
    """(3,) along the rows of the cloud's frame."""


@dataclass(frozen=True, eq=False)
class Cloud:
    """Points, and what is known of them. `points * scale + origin` are the input's coordinates."""

    points: Points
    rows: Integers | None = None
    """(N,) which rows of the input they are; None for all, in order."""
    origin: Floats = field(default_factory=lambda: np.zeros(3))
    scale: float = 1.0
    cues: Cues = NO_CUES
    mesh: Mesh | None = None
    """What the points were sampled from, for a step that needs more of them."""
    modelled: bool = False
    """Whether they come from a mesh or a recipe, where a flat part is no leftover floor."""
    appearance: Appearance | None = None
    """Of each point, if colours were read. A mesh has its own."""

    def __reduce__(self) -> tuple[type["Cloud"], tuple[object, ...]]:
        return Cloud, tuple(getattr(self, each.name) for each in fields(self))  # Nothing derived.

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, chosen: Mask) -> "Cloud":
        places = np.flatnonzero(chosen)
        rows = places if self.rows is None else self.rows[places]
        points, appearance = self.points.take(places, axis=0), self.appearance_of(places)
        return replace(self, points=points, rows=rows, mesh=None, appearance=appearance)

    def appearance_of(self, places: Integers) -> Appearance | None:
        """What a cloud that is made of the points at those `places` needs as its `appearance`."""
        return self.appearance and self.appearance[places]

    @property
    def shown_appearance(self) -> Appearance | None:
        """That of its mesh or else of its points, unless a picture of it would be plain grey."""
        appearance = (self.mesh or self).appearance
        return None if not appearance or appearance.is_plain else appearance

    @property
    def coordinates(self) -> Points:
        """(N, 3) as in the input."""
        if self.scale == 1 and not self.origin.any():
            return self.points
        return self.points * self.scale + self.origin

    def rotated(self, rotation: Floats) -> "Cloud":
        """The same shape and its cues, rotated about the input's origin."""
        points, origin = self.points @ rotation.T, rotation @ self.origin
        return replace(
            self, points=points, origin=origin, cues=self.cues.rotated(rotation), mesh=None
        )

    # The rest are for a downsampled cloud, and are computed once.

    @derived
    def patches(self) -> Patches:
        return cover(self.points)

    @derived
    def centred(self) -> Points:
        """(N, 3) about the patches' centroid."""
        return self.points - self.patches.centroid

    @derived
    def radius(self) -> float:
        return radius_of(self.centred)

    @derived
    def frame(self) -> Floats:
        """(3, 3) rotation whose rows are the object's own axes, longest first."""
        return find_frame(self.patches)

    @derived
    def box(self) -> Box:
        return self.box_along(self.frame)

    def box_along(self, axes: Floats) -> Box:
        """The bounding box whose sides lie along the rows of a (3, 3) rotation."""
        middle, sides = np.empty((2, 3))
        _measure_box(self.points, np.array(axes, np.float32, order="C"), middle, sides)
        return Box(self.origin + self.scale * (middle @ axes), self.scale * sides)


@kernel
def _measure_box(points: Points, axes: Floats, middle: Floats, sides: Floats) -> None:
    for axis in range(3):
        a, b, c = axes[axis, 0], axes[axis, 1], axes[axis, 2]
        low, high = np.inf, -np.inf
        for row in range(len(points)):
            along = a * points[row, 0] + b * points[row, 1] + c * points[row, 2]
            low, high = min(low, along), max(high, along)
        middle[axis], sides[axis] = (low + high) / 2, high - low
