"""Whether two samples come from one surface, turned, mirrored or scaled."""

import numpy as np

from anchorbank.encoders.grids import SYMMETRIES
from anchorbank.geometry.arrays import Floats
from anchorbank.library.skin import Skin
from anchorbank.registration.similarities import similarities
from anchorbank.registration.starts import spins
from anchorbank.store.shapes import Sample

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

_SPINS_ABOUT_LAST = (spins(np.eye(3)[2], 24)[:, None] @ SYMMETRIES[:4]).reshape(-1, 3, 3)
_SPINS = np.concatenate([_SPINS_ABOUT_LAST, _SPINS_ABOUT_LAST[:, ::-1, ::-1]])
"""(T, 3, 3) about the shortest and the longest axis, where the other two may be equal."""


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
        starts.append(first.tip.T @ _SPINS_ABOUT_LAST @ second.tip)
    poses = (pose for each in starts for pose in _likeliest(first, second, each, hopeless))
    settled = (first.settled(second.probes(200), pose) for pose in poses)
    return any(
        _bears(first, second, pose, tolerance)
        and _bears(second, first, np.linalg.inv(pose), tolerance)
        for pose in settled
    )


def _likeliest(first: Skin, second: Skin, turns: Floats, hopeless: float) -> Floats:
    """(P, 4, 4) the two best of (T, 3, 3) `turns` at most, by a few probes and then by more."""
    turned = np.sqrt(np.square(turns) @ np.square(second.spreads))
    unlikeness = np.abs(np.log((turned + 0.05) / (first.spreads + 0.05))).max(axis=1)
    poses = similarities(turns[unlikeness < 0.2])
    for count, kept, limit in ((16, 8, 1.5 * hopeless), (96, 2, hopeless)):
        if len(poses):
            means = first.mean_gaps(second.probes(count), poses, limit)
            poses = poses[means.argsort()[: min(kept, np.sum(means < limit))]]
    return poses


def _bears(skin: Skin, other: Skin, pose: Floats, tolerance: float) -> bool:
    """Whether the `other` lies on it."""
    limit = tolerance + (1 + NOISE) * skin.noise
    return bool(skin.mean_gaps(other.probes(512), pose[None], limit)[0] < limit)
