"""What is done to a thinned cloud before an encoder sees it."""

import zlib
from contextlib import suppress
from itertools import product

import numpy as np

from anchorbank.errors import ShapeError
from anchorbank.geometry.cleaning import clean, without_strays
from anchorbank.geometry.cloud import Box, Cloud
from anchorbank.geometry.depth_sensor import Sensor, scan
from anchorbank.geometry.rotations import looking_along, random_rotation
from anchorbank.geometry.thinning import thin

VIEW_SENSOR = Sensor(distance=5.0, shadow=1.2, steepest=3.0, noise=0.0)

_CAMERAS = np.array([looking_along(corner) for corner in product((-1, 1), repeat=3)])


class Preparation:
    """The paper's, which leaves a cloud as it is."""

    def prepare(self, cloud: Cloud) -> Cloud:
        return cloud

    def views(self, anchor: Cloud) -> list[Cloud]:
        """The simulated scans under which a prepared anchor is indexed, besides itself."""
        return []

    def box(self, prepared: Cloud) -> Box:
        return without_strays(prepared).box


class Cleaning(Preparation):
    """Drops stray points and a leftover patch of floor."""

    def prepare(self, cloud: Cloud) -> Cloud:
        return clean(cloud)

    def box(self, prepared: Cloud) -> Box:
        return prepared.box


class CleaningAndViews(Cleaning):
    """Also shows each anchor from several sides, as a depth sensor would see it."""

    def views(self, anchor: Cloud) -> list[Cloud]:
        rng, views = np.random.default_rng(zlib.crc32(anchor.points.tobytes())), []
        # Each anchor's cameras stand elsewhere, so a category is seen from all round.
        for camera in _CAMERAS @ random_rotation(rng):
            with suppress(ShapeError):  # Seen end-on, a thin object leaves too few points.
                views.append(without_strays(thin(scan(anchor, camera, VIEW_SENSOR, rng))))
        return views
