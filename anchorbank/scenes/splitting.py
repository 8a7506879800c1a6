"""Splits a scene into its objects.

support ─► cells ─► facets ─► groups ─► the best disjoint set, of which the recogniser has a say
"""

from dataclasses import dataclass, replace

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cleaning import Runs
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import as_vector
from anchorbank.geometry.downsampling import without_infinite
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.loose_pieces import loose_pieces
from anchorbank.scenes.meshes import SampledMesh
from anchorbank.scenes.proposals import Proposals
from anchorbank.scenes.support import Survey, find_support, is_bare_plane

FEWEST_POINTS = 40
"""Fewer are one object."""
SMALLEST_OBJECT = 16
"""Points."""
UNCHOSEN = 0.25
"""Nobody picked a scene's objects, so fewer of them are of the bank's categories."""
_NOTHING = "nothing stands on the scene's supporting plane"


@dataclass(frozen=True)
class SceneObject:
    cloud: Cloud
    """All of its points."""
    elevation: float | None
    """Of its foot above the support, if there is one."""
    odds: float
    """Of its being of the bank's categories, against those of a shape that a user has cut out."""
    members: Runs | None = None


@dataclass(frozen=True)
class Scene:
    """As far as it can be split without a bank."""

    cloud: Cloud
    """Where the user gave no up, the support does."""
    sampled: SampledMesh | None
    parts: Proposals | Integers
    """Without a support, there is no choice: (N,) each point's piece, or -1."""
    contested: Integers

    @staticmethod
    def of(read: Cloud) -> "Scene":
        sampled = SampledMesh.of(read) if read.mesh else None
        cloud, none = sampled.cloud if sampled else without_infinite(read), np.empty(0, int)
        survey = Survey.of(cloud.points) if len(cloud) >= FEWEST_POINTS else None
        if survey is None or not survey.has_surface:
            return Scene(cloud, sampled, np.zeros(len(cloud), int), none)
        if not (support := find_support(cloud.cues, survey)):
            if is_bare_plane(survey):
                raise ShapeError(_NOTHING)
            return Scene(cloud, sampled, loose_pieces(cloud, survey), none)
        if not (layout := Layout.of(cloud, survey, support)):
            raise ShapeError(_NOTHING)
        cues = replace(cloud.cues, up=cloud.cues.up or as_vector(support.axes[0]))
        proposals = Proposals.of(layout, sampled.solids(layout) if sampled else None)
        return Scene(replace(cloud, cues=cues), sampled, proposals, proposals.contested())

    def candidates(self) -> list[SceneObject]:
        """One for each contested group."""
        if not isinstance(self.parts, Proposals):
            return []
        layout, groups = self.parts.layout, self.parts.groups
        of_facets = _by_segment(layout.facets.members[layout.cells.members])
        return [
            self._object(
                layout.rows[np.concatenate([of_facets[f] for f in groups.facets(each)])], each
            )
            for each in self.contested
        ]

    def objects(self, scores: Floats) -> list[SceneObject]:
        """Largest first, given each candidate's best score. Raises if there is none."""
        if isinstance(parts := self.parts, Proposals):
            segments = parts.layout.spread(parts.choose(parts.merits(self.contested, scores)))
        else:
            segments = parts
        places = _by_segment(segments)
        if self.sampled:
            rows = _by_segment(self.sampled.vertex_segments(segments), len(places))
            inputs = self.sampled.mesh.rows
        else:
            rows, inputs = places, self.cloud.rows
        found = [
            self._object(own, number, Runs.of(its if inputs is None else inputs[its]))
            for number, (own, its) in enumerate(zip(places, rows, strict=True))
            if len(own) >= min(SMALLEST_OBJECT, len(self.cloud))
        ]
        if not found:
            raise ShapeError(_NOTHING)
        return sorted(found, key=lambda each: -len(each.cloud))

    def _object(self, places: Integers, group: int, members: Runs | None = None) -> SceneObject:
        points, appearance = self.cloud.points[places], self.cloud.appearance_of(places)
        cloud = replace(self.cloud, points=points, rows=None, mesh=None, appearance=appearance)
        if not isinstance(self.parts, Proposals):
            return SceneObject(cloud, None, 1.0, members)
        elevation = max(float(self.parts.layout.heights[places].min()), 0.0)
        return SceneObject(
            cloud, elevation, UNCHOSEN * float(self.parts.objectness[group]), members
        )


def _by_segment(segments: Integers, count: int = 1) -> list[Integers]:
    """The ascending places of each segment, and of at least `count`."""
    places = np.flatnonzero(segments >= 0)
    order = np.argsort(segments[places], kind="stable")
    return np.split(places[order], np.bincount(segments[places], minlength=count).cumsum()[:-1])
