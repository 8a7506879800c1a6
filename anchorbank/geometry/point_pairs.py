"""Proposes a model's poses in a scene by point-pair voting (Drost et al. 2010).

Two oriented points look the same in any pose. So each pair in the scene votes for the model's pairs
that look like it, and a reference point's votes agree on which point of the model it is and on the
spin about its normal. Lengths are in the model's diameter.
"""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.range_image import axes_about, lengths
from anchorbank.geometry.transforms import similarities, spins
from anchorbank.runtime.compiled import kernel

REACH = 0.55
"""Points that lie farther apart are seldom on the same object."""
DISTANCES, ELEVATIONS, TILTS, SPINS = 10, 11, 7, 32
"""Bins. Odd counts put the pairs of a flat face in the middle of one."""
REFERENCES, PARTNERS = 256, 768
"""How many of the model's points are the first of a pair, and the second."""
MOST_ALIKE = 64
"""Pairs that are kept for one feature. Common features say little, and would take all the time."""
JITTER = 0.08
"""The model's normals are also described with this much error, as a sensor's would be."""
_FEATURES = DISTANCES * ELEVATIONS * TILTS * TILTS * 2
_SPINS = spins(2, SPINS)


class PairTable(NamedTuple):
    """A model's pairs, by their feature."""

    starts: Integers
    """(features + 1,) where each feature's `cells` start."""
    cells: Integers
    """A pair's reference point and its spin, as a place in the table of votes."""
    to_references: Floats
    """(R, 4, 4) that bring each reference point to the origin, with its normal along Z."""

    @staticmethod
    def of(points: Points, normals: Floats) -> "PairTable":
        """From oriented points, of which any first few cover the model evenly."""
        points, normals, rng = points[:PARTNERS], normals[:PARTNERS], np.random.default_rng(0)
        references, codes = np.arange(min(REFERENCES, len(points))), []
        axes = axes_about(normals[references])
        for jitter in (0, JITTER):
            rough = rng.normal(normals, jitter)
            features, angles, ends = _pairs(points, rough / lengths(rough)[:, None], references)
            cells = references.repeat(np.diff(ends, prepend=0)) * SPINS + angles
            codes.append(features.astype(np.int64) << 16 | cells)
        features, cells = np.divmod(np.unique(np.concatenate(codes)), 1 << 16)
        counts = np.bincount(features, minlength=_FEATURES)
        kept = rng.random(len(cells)) * counts[features] < MOST_ALIKE
        starts = np.searchsorted(features[kept], np.arange(_FEATURES + 1))
        shifts = -np.einsum("rij,rj->ri", axes, points[references])
        return PairTable(starts, cells[kept].astype(np.uint16), similarities(axes, shifts))

    def vote(self, points: Points, normals: Floats, references: Integers) -> Floats:
        """(R, 4, 4) the pose that wins at each of the `references` to a scene's oriented points."""
        best = np.empty(len(references), np.int64)
        tally = np.empty(len(self.to_references) * SPINS, np.uint16)
        features, angles, ends = _pairs(points, normals, references)
        _vote(self.starts, self.cells, features, angles, ends, tally, best)
        matches, angles = np.divmod(best, SPINS)
        rotations = axes_about(normals[references]).mT @ _SPINS[-angles]
        return np.asarray(similarities(rotations, points[references]) @ self.to_references[matches])


def _pairs(points: Points, normals: Floats, references: Integers) -> tuple[Integers, ...]:
    """The feature and the spin of each reference's pairs, and (R,) where each one's pairs end."""
    order = points[:, 1].argsort()
    columns = np.array(np.c_[points, normals][order].T, np.float32, order="C")
    places = np.ascontiguousarray(points[references], np.float32)
    bands = np.searchsorted(columns[1], places[:, 1:2] + np.array([-REACH, REACH], "f4"))
    axes = np.ascontiguousarray(axes_about(normals[references]), np.float32)
    features, angles = np.empty((2, len(references) * PARTNERS), np.uint16)
    ends, near = np.empty(len(references), np.int64), np.empty(len(points) + 1, np.uint32)
    _describe(columns, places, axes, bands, near, features, angles, ends)
    return features[: ends[-1]], angles[: ends[-1]], ends


@kernel
def _describe(
    columns: Floats,
    places: Points,
    axes: Floats,
    bands: Integers,
    near: Integers,
    features: Integers,
    angles: Integers,
    ends: Integers,
) -> None:
    """A feature is the partner's distance, elevation and normal, as the reference sees them.

    Unlike Drost's three angles, it differs between a pair and its mirror image.
    """
    pair = 0
    for reference in range(len(places)):
        m, count = axes[reference], 0
        x0, y0, z0 = places[reference, 0], places[reference, 1], places[reference, 2]
        for other in range(np.uint32(bands[reference, 0]), np.uint32(bands[reference, 1])):
            a, b, c = columns[0, other] - x0, columns[1, other] - y0, columns[2, other] - z0
            near[count] = other
            count += a * a + b * b + c * c < REACH * REACH
        for other in near[: count : count // PARTNERS + 1]:
            a, b, c = columns[0, other] - x0, columns[1, other] - y0, columns[2, other] - z0
            x, y = m[0, 0] * a + m[0, 1] * b + m[0, 2] * c, m[1, 0] * a + m[1, 1] * b + m[1, 2] * c
            z = m[2, 0] * a + m[2, 1] * b + m[2, 2] * c
            a, b, c = columns[3, other], columns[4, other], columns[5, other]
            u, v = m[0, 0] * a + m[0, 1] * b + m[0, 2] * c, m[1, 0] * a + m[1, 1] * b + m[1, 2] * c
            w = m[2, 0] * a + m[2, 1] * b + m[2, 2] * c
            aside, distance = np.sqrt(x * x + y * y), np.sqrt(x * x + y * y + z * z)
            if aside < REACH / DISTANCES or w < -0.7:  # Its spin is vague, or it faces away.
                continue
            feature = int(distance / REACH * (DISTANCES - 0.01))
            feature = feature * ELEVATIONS + int((z / distance + 1) * 0.499 * ELEVATIONS)
            feature = feature * TILTS + int(((u * x + v * y) / aside + 1.001) * 0.499 * TILTS)
            feature = feature * TILTS + int(((v * x - u * y) / aside + 1.001) * 0.499 * TILTS)
            # The arctangent, to within a degree, in quarter turns.
            slope = (abs(y) - abs(x)) / (abs(y) + abs(x))
            quarters = 0.5 + slope * (0.625 - 0.125 * slope * slope)
            quarters = 2 - quarters if x < 0 else quarters
            quarters = 4 - quarters if y < 0 else quarters
            features[pair], angles[pair] = (
                2 * feature + (w < -0.2),
                int(quarters * SPINS / 4) % SPINS,
            )
            pair += 1
        ends[reference] = pair


@kernel
def _vote(
    starts: Integers,
    cells: Integers,
    features: Integers,
    angles: Integers,
    ends: Integers,
    tally: Integers,
    best: Integers,
) -> None:
    """Fills in the cell with the most votes from each reference's pairs."""
    first, spin = 0, np.uint16(SPINS - 1)
    for reference in range(len(ends)):
        tally[:] = 0
        for pair in range(first, ends[reference]):
            feature, angle = features[pair], angles[pair]
            for cell in cells[starts[feature] : starts[feature + 1]]:
                tally[np.uint16(cell & ~spin | (cell - angle) & spin)] += np.uint16(1)
        most, first = np.uint32(0), ends[reference]
        for cell in range(len(tally)):  # Votes and cell in one number, so that it vectorises.
            most = max(most, np.uint32(np.uint32(tally[cell]) << np.uint32(16) | np.uint32(cell)))
        best[reference] = most & 0xFFFF
