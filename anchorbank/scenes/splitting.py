"""Splits a scene into candidate objects, of which the bank's scores then choose.

supports ─► ground ─► voxels ─► supervoxels ─► nested groups ─► candidates
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cleaning import Runs
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.cues import as_vector
from anchorbank.geometry.downsampling import without_infinite
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.pieces import SampledMesh, loose_pieces
from anchorbank.scenes.proposals import Proposals
from anchorbank.scenes.support import Survey, find_supports, is_bare_plane

FEWEST_POINTS = 40
"""Fewer are one object."""
SMALLEST_OBJECT = 16
"""Points."""


class Candidate(NamedTuple):
    places: Integers
    """Of its points in the scene's cloud, ascending."""
    elevation: float | None = None
    """Of its foot above its support, if there is one."""
    objectness: float = 1.0
    """The probability that it is one whole object."""


@dataclass(frozen=True)
class Scene:
    """As far as it can be split without a bank."""

    cloud: Cloud
    """Where the user gave no up, the support does."""
    sampled: SampledMesh | None
    candidates: Sequence[Candidate] = ()
    proposals: Proposals | None = None
    """None if no candidates overlap, and so there is no choice."""

    @staticmethod
    def of(read: Cloud) -> "Scene":
        sampled = SampledMesh.of(read) if read.mesh else None
        cloud = sampled.cloud if sampled else without_infinite(read)
        is_tiny = len(cloud) < FEWEST_POINTS
        if is_tiny or not (survey := Survey.of(cloud.points, cloud.cues.viewpoint)).has_surface:
            return Scene(cloud, sampled, [Candidate(np.arange(len(cloud)))])
        if not (supports := find_supports(cloud.cues, survey)):
            pieces = [] if is_bare_plane(survey) else _places_of(loose_pieces(cloud, survey))
            large = [Candidate(each) for each in pieces if len(each) >= SMALLEST_OBJECT]
            return Scene(cloud, sampled, large)
        if not (layout := Layout.of(cloud, survey, supports)):
            return Scene(cloud, sampled)
        proposals = Proposals.of(layout, sampled.solids(layout) if sampled else None)
        cues = replace(cloud.cues, up=cloud.cues.up or as_vector(layout.up))
        return Scene(replace(cloud, cues=cues), sampled, _candidates(layout, proposals), proposals)

    def cloud_of(self, candidate: Candidate) -> Cloud:
        points = self.cloud.points.take(candidate.places, axis=0)
        appearance = self.cloud.appearance_of(candidate.places)
        cues = replace(self.cloud.cues, elevation=candidate.elevation)
        return replace(
            self.cloud, points=points, rows=None, cues=cues, mesh=None, appearance=appearance
        )

    def choose(self, scores: Floats) -> list[int]:
        """The candidates that are its objects, largest first, given each one's best score."""
        chosen = self.proposals.choose(scores) if self.proposals else np.arange(len(scores))
        return sorted(chosen.tolist(), key=lambda each: -len(self.candidates[each].places))

    def members(self, chosen: Sequence[int]) -> list[Runs]:
        """The input's rows that each of the `chosen` candidates is: points, pixels or vertices."""
        places, rows = [self.candidates[each].places for each in chosen], self.cloud.rows
        if self.sampled and chosen:
            segments = np.full(len(self.cloud), -1)
            for number, own in enumerate(places):
                segments[own] = number
            places = _places_of(self.sampled.vertex_segments(segments), len(chosen))
            rows = self.sampled.mesh.rows
        return [Runs.of(own if rows is None else rows[own]) for own in places]


def _candidates(layout: Layout, proposals: Proposals) -> list[Candidate]:
    of_supervoxels, found = _places_of(layout.supervoxels_of_points()), []
    for group in proposals.candidates:
        parts = [of_supervoxels[each] for each in proposals.groups.supervoxels(group)]
        places = np.sort(np.concatenate(parts))
        elevation = max(float(layout.elevations[places].min()), 0.0)
        found.append(Candidate(places, elevation, float(proposals.objectness[group])))
    return found


def _places_of(numbers: Integers, count: int = 1) -> list[Integers]:
    """Where each number from 0 occurs, for at least `count` of them."""
    places = np.flatnonzero(numbers >= 0)
    sizes = np.bincount(numbers[places], minlength=count)
    # The smallest type lets NumPy sort by radix.
    order = np.argsort(numbers[places].astype(np.min_scalar_type(len(sizes))), kind="stable")
    return np.split(places[order], sizes.cumsum()[:-1])
