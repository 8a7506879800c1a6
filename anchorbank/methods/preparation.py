"""What is done to a downsampled cloud before an encoder sees it."""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.cleaning import Runs, clean, members, without_outliers
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.rasterising import in_full
from anchorbank.geometry.rendering import axes_of, standing
from anchorbank.geometry.simulated_scans import Sensor, Walk, scan, walk_past
from anchorbank.geometry.transforms import looking_along, random_rotation, spread_directions

VIEW_SENSOR = Sensor(distance=5.0, shadow=1.2, steepest=3.0, noise=0.0)

WALKS = (
    Walk(stops=(-0.7, 0.7), veer=0.8, gap=1.1, ceiling=(1.8, 2.8), built_in=(0.1, 0.8)),
    Walk(stops=(0,), veer=np.pi, gap=12, ceiling=(2.2, 4.2)),
)
"""Past the front of a thing in a room, and past any side of one in a street."""
VIEWS = 6


class Prepared(NamedTuple):
    """A shape at each stage between its file and the encoder."""

    read: Cloud
    mesh: Mesh | None
    """Its mesh, less any ground plane."""
    sample: Cloud
    """Downsampled, as a bank stores it."""
    cloud: Cloud
    """As the encoder sees it."""

    def members(self) -> Runs:
        """The rows of the input that are the object."""
        return members(self.mesh or self.read, self.sample, self.cloud)

    def drawable(self) -> Cloud:
        """The object with its mesh or all the points worth drawing, and with its file's up."""
        return standing(in_full(self.cloud, self.read, self.mesh), axes_of(self.cloud, self.mesh))


class Preparation:
    """The paper's, which leaves a cloud as it is."""

    def prepare(self, cloud: Cloud) -> Cloud:
        return cloud

    def views(self, anchor: Cloud) -> list[Cloud]:
        """The simulated scans under which a prepared anchor is indexed, besides itself."""
        return []

    def inliers(self, prepared: Cloud) -> Cloud:
        """The points of a prepared cloud that count for its box."""
        return without_outliers(prepared)


class Cleaning(Preparation):
    """Drops outliers and a leftover patch of floor."""

    def prepare(self, cloud: Cloud) -> Cloud:
        return clean(cloud)

    def inliers(self, prepared: Cloud) -> Cloud:
        return prepared


class CleaningAndViews(Cleaning):
    """Also shows each anchor as scanners would see it."""

    def views(self, anchor: Cloud) -> list[Cloud]:
        views = []
        # Each anchor's cameras stand elsewhere, so a category is seen from all round.
        for seen in _scans(anchor, np.random.default_rng(zlib.crc32(anchor.points.tobytes()))):
            with suppress(ShapeError):  # Seen end-on, a thin object leaves too few points.
                views.append(without_outliers(downsample(seen)))
        return views


def _scans(anchor: Cloud, rng: np.random.Generator) -> Iterator[Cloud]:
    """Walks past an anchor whose up is known, and then depth pictures from evenly spread sides."""
    up = anchor.cues.up
    walks = [walk_past(anchor, up, walk, VIEW_SENSOR, rng) for walk in WALKS] if up else []
    yield from walks
    rotation = random_rotation(rng)
    for direction in spread_directions(VIEWS - len(walks)):
        yield scan(anchor, looking_along(direction) @ rotation, VIEW_SENSOR, rng)
