"""The default encoder's input: evenly spaced surface points, each with what lies around it."""

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.covariances import rotated
from anchorbank.geometry.patches import Patches, neighbourhoods
from anchorbank.runtime.compiled import kernel

TOKENS = 96
ROWS = {"present": 1, "spacing": 1, "position": 3, "neighbourhoods": 30, "sightlines": 15}
"""What a token holds, in order, and how many numbers each part takes."""
FEATURES = sum(ROWS.values())

_TINY = 1e-6


def tokenise(patches: Patches, frame: Floats) -> Floats:
    """(FEATURES, TOKENS) from `patches`, in `frame`, centred, at unit radius; unused ones are 0."""
    size = len(patches.counts)
    radius = max(float(patches.covariance.trace()) ** 0.5, _TINY)
    positions = (frame / radius).astype(np.float32) @ (patches.means - patches.centroid[:, None])
    covariances = rotated(patches.spreads, frame / radius)
    count, step = min(size, TOKENS), max(patches.spacing / radius, _TINY)

    tokens = np.zeros((FEATURES, TOKENS), np.float32)
    tokens[0, :count], tokens[1, :count], tokens[2:5, :count] = (
        1,
        min(step, 1),
        positions[:, :count],
    )
    for row, reach in ((5, 1.5 * step), (15, 0.55), (25, 1.0)):
        units = np.array([size, *[reach] * 3, *[reach * reach] * 6], np.float32)[:, None]
        tokens[row : row + 10, :count] = (
            neighbourhoods(positions, covariances, count, reach) / units
        )
    _sightlines(positions, count, np.float32(step), tokens[35:])
    return tokens


@kernel
def _sightlines(positions: Floats, count: int, step: np.float32, found: Floats) -> None:
    """Looks both ways along each axis from each token, which tells inside from outside.

    Fills (5 × 3, count) rows: whether the view ahead and behind is blocked, how far off, and
    whether there is surface at the token's mirror image.
    """
    zero, half, one, two = np.float32(0), np.float32(0.5), np.float32(1), np.float32(2)
    per_step, per_area = two / step, one / (step * step)
    for axis in range(3):
        along, side, up = positions[axis], positions[(axis + 1) % 3], positions[(axis + 2) % 3]
        for token in range(count):
            ahead = behind = ahead_depth = behind_depth = mirrored = zero
            for other in range(len(along)):
                depth, image = along[other] - along[token], along[other] + along[token]
                aside, above = side[other] - side[token], up[other] - up[token]
                off_line = aside * aside + above * above
                in_line = max(one - off_line * per_area, zero)
                front = in_line * in_line * min(max(depth * per_step - half, zero), one)
                back = in_line * in_line * min(max(-depth * per_step - half, zero), one)
                mirror = max(one - (off_line + image * image) * per_area * half, zero)
                ahead, ahead_depth = ahead + front, ahead_depth + front * depth
                behind, behind_depth = behind + back, behind_depth - back * depth
                mirrored += mirror * mirror
            found[axis, token] = ahead / (ahead + half)
            found[3 + axis, token] = behind / (behind + half)
            found[6 + axis, token] = ahead_depth / (ahead + 0.2)
            found[9 + axis, token] = behind_depth / (behind + 0.2)
            found[12 + axis, token] = mirrored / (mirrored + one)
