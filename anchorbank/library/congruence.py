"""Whether two samples come from one surface, turned, mirrored or scaled."""

from typing import Any

import numpy as np

from anchorbank.encoders.grids import SYMMETRIES
from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.cloud import Mesh
from anchorbank.store.shapes import Sample

SIMILAR = 0.07
"""Shapes whose `proportions` lie further apart are not compared."""
SAME_MOMENTS, HALVED_MOMENTS = 0.002, 0.055
"""How far the `moments` of copies may differ; and what halving the faces of one adds to that."""
EXACT, NOISE = 0.0012, 0.4
"""The mean gap between copies, in radii, beyond the gap that sampling explains; and the share by
which that may itself vary."""
SIMPLIFIED = 0.65
"""A mesh with less than this share of another's faces may be a simplified copy."""
ROUGH, ROUGHEST = 0.004, 0.016
"""The gap for such a copy. The fewer faces it has, the further each one has had to move."""
ASKEW = 0.02
"""The gap that ICP can be expected to close."""
ROUND = 0.85
"""A shape whose spreads are this nearly equal, as a die's are, has no principal axes."""
STRETCH = 0.75
"""A thin direction is magnified by its thinness to this power, so that a rod's section counts."""
THINNEST = 0.01
_QUANTILES = np.linspace(0.1, 0.9, 9)
_NEIGHBOURS = 6
_HAIR = 0.002
"""Keeps rounding from mattering to the thickness of a sheet."""


def proportions(points: Points) -> Floats:
    """A few numbers that are nearly equal for copies."""
    local, spreads, _ = _principal(points)
    radii = np.quantile(np.linalg.norm(local, axis=1), _QUANTILES)
    return np.concatenate([0.5 * np.log(spreads + THINNEST), radii / 2]).astype(np.float32)


def moments(mesh: Mesh) -> Floats:
    """(3,) the logarithms of its two lesser spreads and of the root of its area, in radii.

    They are exact, and so tell apart shapes that differ too little for samples to show.
    """
    corners = mesh.vertices[mesh.faces.T].astype(np.float64)
    corners -= corners[0, 0].copy()
    corners /= np.abs(corners).max()
    areas = np.linalg.norm(np.cross(corners[1] - corners[0], corners[2] - corners[0]), axis=1) / 2
    shares = areas / areas.sum()
    corners -= shares @ corners.mean(axis=0)
    scatter = sum((each.T * shares) @ each for each in (*corners, corners.sum(axis=0))) / 12
    variances = np.linalg.eigvalsh(scatter).clip(0)
    lengths = np.sqrt(np.r_[variances[:2], areas.sum()] / variances.sum())
    return np.asarray(np.log(lengths + _HAIR))


class Skin:
    """A sample as small discs: centred, along its principal axes, and of mean square radius 1."""

    def __init__(self, sample: Sample) -> None:
        from scipy.spatial import KDTree

        from anchorbank.registration.discs import normals_and_radius

        cloud = sample.cloud
        self.points, spreads, axes = _principal(cloud.points)
        self.spreads, self.frame = spreads, cloud.frame @ axes.T
        self._stretch = (spreads[0] / spreads.clip(THINNEST)) ** STRETCH
        given = sample.normals if len(sample.normals) else normals_and_radius(cloud.points)[0]
        normals = given @ axes.T / self._stretch
        self._normals = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-9)
        self._tree: Any = KDTree(self.points * self._stretch)
        self._neighbours = min(_NEIGHBOURS, len(cloud) - 1)
        probes = self.probes(512) * self._stretch
        distances, rows = self._tree.query(probes, self._neighbours + 1)
        self._reach = float(np.median(distances[:, -1]))
        self.noise = float(self._gaps(probes, distances[:, 1:], rows[:, 1:])[0].mean())
        """The mean gap from its own points to the discs of the others."""

    @property
    def tip(self) -> Floats:
        """(3, 3) axes as rows, the last of them towards its farthest point."""
        farthest = self.points[np.square(self.points).sum(axis=1).argmax()]
        return np.asarray(np.linalg.svd(farthest[None])[2][::-1])

    def probes(self, count: int) -> Points:
        return self.points[:: max(len(self.points) // count, 1)]

    def gaps(self, points: Points, discs: int = _NEIGHBOURS) -> tuple[Floats, Floats, Floats]:
        """(N,) distances to the discs; (N,) heights above the nearest, and (N, 3) gradients."""
        stretched = points * self._stretch
        return self._gaps(
            stretched, *self._tree.query(stretched, range(1, 1 + min(discs, self._neighbours)))
        )

    def bears(self, points: Points, tolerance: float) -> bool:
        return bool(self.gaps(points)[0].mean() < tolerance + (1 + NOISE) * self.noise)

    def _gaps(self, points: Points, distances: Floats, rows: Any) -> tuple[Floats, Floats, Floats]:
        heights = np.einsum(
            "nki,nki->nk", points[:, None] - self._tree.data[rows], self._normals[rows]
        )
        beyond = (np.sqrt((distances**2 - heights**2).clip(0)) - self._reach).clip(0)
        gaps = np.hypot(heights, beyond)
        best = np.arange(len(points)), gaps.argmin(axis=1)
        return gaps[best], heights[best], self._normals[rows[best]] * self._stretch


def tolerance_between(first: Sample, second: Sample) -> float | None:
    """The gap that they may have if they are copies; None if they cannot be."""
    if not (len(first.normals) and len(second.normals)):
        return ROUGH
    fewer, more = sorted([first.detail, second.detail])
    halving = min(2 * (1 - fewer / more), 1)
    if np.abs(first.moments - second.moments).max() > SAME_MOMENTS + HALVED_MOMENTS * halving**2:
        return None
    return min(ROUGH + 1 / fewer, ROUGHEST) if fewer < SIMPLIFIED * more else EXACT


def are_congruent(first: Skin, second: Skin, tolerance: float) -> bool:
    """From the turns between their frames, and then from spins about their axes or their tips."""
    hopeless = first.noise + 2 * tolerance + ASKEW
    starts = [first.frame.T @ SYMMETRIES @ second.frame, _SPINS]
    if first.spreads[2] > ROUND * first.spreads[0]:
        starts.append(first.tip.T @ _SPINS[: len(_SPINS) // 2] @ second.tip)
    turns = (turn for each in starts for turn in _likeliest(first, second, each, hopeless))
    return any(_fits_from(first, second, turn, tolerance) for turn in turns)


def _likeliest(first: Skin, second: Skin, turns: Floats, hopeless: float) -> Floats:
    """The two best of (T, 3, 3) `turns` at most, by a few probes and then by more."""
    turned = np.sqrt(np.square(turns) @ np.square(second.spreads))
    turns = turns[np.abs(np.log((turned + 0.05) / (first.spreads + 0.05))).max(axis=1) < 0.2]
    for count, kept, slack in ((16, 8, 1.5), (96, 2, 1)):
        if len(turns):
            gaps, _, _ = first.gaps((second.probes(count) @ turns.mT).reshape(-1, 3))
            means = gaps.reshape(len(turns), -1).mean(axis=1)
            turns = turns[means.argsort()[: min(kept, np.sum(means < slack * hopeless))]]
    return np.asarray(turns)


def _fits_from(first: Skin, second: Skin, linear: Floats, tolerance: float) -> bool:
    """After point-to-plane ICP with scale. Each must lie on the other."""
    from scipy.spatial.transform import Rotation

    shift = np.zeros(3)
    # Free to choose among several discs, a point would hardly pull.
    for discs in (1, 1, 2, 2, _NEIGHBOURS, _NEIGHBOURS):
        moved = second.probes(200) @ linear.T + shift
        gaps, heights, slopes = first.gaps(moved, discs)
        weights = 1 / np.hypot(gaps, 2 * gaps.mean() + 1e-6)
        rates = np.c_[np.cross(moved, slopes), slopes, np.sum(moved * slopes, axis=1)]
        rates *= weights[:, None]
        # Damped, since a ball may spin and a plane slide at no cost.
        normal = rates.T @ rates
        step = np.linalg.solve(
            normal + 1e-5 * normal.trace() * np.eye(7) + 1e-9, -rates.T @ (heights * weights)
        )
        change = np.exp(step[6].clip(-0.1, 0.1)) * Rotation.from_rotvec(step[:3]).as_matrix()
        linear, shift = change @ linear, change @ shift + step[3:6]
    return first.bears(second.probes(512) @ linear.T + shift, tolerance) and second.bears(
        (first.probes(512) - shift) @ np.linalg.inv(linear).T, tolerance
    )


def _principal(points: Points) -> tuple[Points, Floats, Floats]:
    """The normalised points, their (3,) spreads, longest first, and those (3, 3) axes as rows."""
    centred = points - points.mean(axis=0, dtype=np.float64)
    variances, axes = np.linalg.eigh(centred.T @ centred / len(points))
    variances, axes = variances[::-1].clip(0), axes.T[::-1]
    return centred @ axes.T / variances.sum() ** 0.5, np.sqrt(variances / variances.sum()), axes


def _spins(count: int) -> Floats:
    """(T, 3, 3) about the longest and the shortest axis, where the other two may be equal."""
    angles = np.arange(count) * 2 * np.pi / count
    spins = np.tile(np.eye(3), (count, 1, 1))
    spins[:, 0, 0] = spins[:, 1, 1] = np.cos(angles)
    spins[:, 1, 0], spins[:, 0, 1] = np.sin(angles), -np.sin(angles)
    spins = (spins[:, None] @ SYMMETRIES[:4]).reshape(-1, 3, 3)
    return np.concatenate([spins, spins[:, ::-1, ::-1]])


_SPINS = _spins(24)
