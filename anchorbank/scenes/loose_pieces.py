"""Splits a scene that has no floor, such as a print plate, wherever its surfaces do not meet."""

import numpy as np
from scipy.spatial import KDTree

from anchorbank.geometry.arrays import Integers, Points, connected
from anchorbank.geometry.cloud import Cloud
from anchorbank.scenes.supervoxels import extremes, voxel_means
from anchorbank.scenes.support import Survey

CELLS_ACROSS = 250
"""The most, in the side of a square of the scene's area."""
NEIGHBOURS = 24
MODELLED_LINK, SCANNED_LINK = 2.5, 5.0
"""Cells this close are connected. A scan has gaps where one part hid another."""
MINOR = 0.15
"""A piece with under this share of another's area, and close to it, is a part of it."""
SMALLEST = 20
"""Cells."""


def loose_pieces(scene: Cloud, survey: Survey) -> Integers:
    """(N,) a number for each point's piece, or -1 for strays."""
    size = survey.area**0.5 / min(len(scene) ** 0.5, CELLS_ACROSS)
    axes = np.linalg.eigh(np.cov(survey.points.T))[1]
    means, members = voxel_means((scene.points - survey.points[0]) @ axes / size)
    gaps, others = KDTree(means).query(means, range(1, min(NEIGHBOURS, len(means)) + 1))
    # Where the points are sparser, so are the gaps wider.
    sparsity = (gaps[:, -1] / np.median(gaps[:, -1])).clip(1, 3)
    reach = sparsity * (MODELLED_LINK if scene.modelled else SCANNED_LINK)
    linked = gaps < np.minimum(reach[:, None], reach[others])
    pieces = _with_their_parts(means, connected(np.nonzero(linked)[0], others[linked], len(means)))
    areas = np.bincount(pieces)
    return np.where(areas[pieces] >= min(SMALLEST, areas.max()), pieces, -1)[members]


def _with_their_parts(means: Points, pieces: Integers) -> Integers:
    """A piece joins one that is nearer its middle than it is itself, as a shade does its lamp."""
    areas, owners = np.bincount(pieces), np.arange(pieces.max() + 1)
    lows, highs = (extremes(kind, pieces, means) for kind in (np.minimum, np.maximum))
    middles, sides = (lows + highs) / 2, highs - lows
    hollows = extremes(np.minimum, pieces, np.linalg.norm(means - middles[pieces], axis=1))
    for piece in np.argsort(areas)[np.sort(areas) >= SMALLEST]:
        margin = 0.1 * sides[piece].max()
        within = (abs(middles - middles[piece]) < sides[piece] / 2 + margin).all(axis=1)
        if len(others := np.flatnonzero(within & (owners != owners[piece]))):
            gaps, _ = KDTree(means[pieces == piece]).query(middles[others])
            # A chair is near the middle of the table that it is under, but not at it.
            larger = sides[others].max(axis=1) > 1.3 * sides[piece].max()
            minor = areas[others] < MINOR * areas[piece]
            parts = others[
                gaps < np.maximum(hollows[others] / np.where(larger, 6, 1), margin * minor)
            ]
            owners[np.isin(owners, owners[parts])] = owners[piece]
    return np.asarray(owners[pieces])
