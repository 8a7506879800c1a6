"""The default encoder's input: evenly spaced surface points, each with what lies around it."""

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.compiled import kernel
from anchorbank.geometry.patches import Patches, neighbourhoods
from anchorbank.geometry.tensors import principal_axes, rotated

TOKENS = 128
ROWS = {"present": 1, "spacing": 1, "position": 3, "neighbourhoods": 30, "sightlines": 15}
"""What a token holds, in order, and how many numbers each part takes."""
FEATURES = sum(ROWS.values())


def tokenise(patches: Patches, frame: Floats) -> Floats:
    """(FEATURES, TOKENS) in `frame`, centred and of unit radius. Unused tokens are zero."""
    return _tokens(patches.means, patches.spreads, patches.spacing, frame)


@kernel
def _tokens(means: Floats, spreads: Floats, spacing: float, frame: Floats) -> Floats:
    size = means.shape[1]
    count = min(size, TOKENS)
    weights = np.empty(size, np.float32)
    weights.fill(1)
    centroid, _, variances = principal_axes(means, spreads, weights)
    radius = np.sqrt(variances[0, 0] + variances[1, 0] + variances[2, 0])
    places = np.zeros((3, size), np.float32)
    for axis in range(3):
        for other in range(3):
            for patch in range(size):
                offset = means[other, patch] - centroid[other]
                places[axis, patch] += np.float32(frame[axis, other] / radius) * offset
    shapes = rotated(spreads, frame * (1 / radius))
    step = spacing / radius

    tokens = np.zeros((FEATURES, TOKENS), np.float32)
    for token in range(count):
        tokens[0, token], tokens[1, token] = 1, min(step, 1.0)
        for axis in range(3):
            tokens[2 + axis, token] = places[axis, token]
    for level, reach in enumerate((1.5 * step, 0.55, 1.0)):
        moments = neighbourhoods(places, shapes, weights, count, reach)
        for row in range(10):
            unit = np.float32(size if row == 0 else reach if row < 4 else reach * reach)
            for token in range(count):
                tokens[5 + 10 * level + row, token] = moments[row, token] / unit
    _sightlines(places, count, np.float32(step), tokens[35:])
    return tokens


@kernel
def _sightlines(places: Floats, count: int, step: np.float32, found: Floats) -> None:
    """Looks both ways along each axis from each token, which tells inside from outside.

    Fills (5 × 3, count) rows: whether the view ahead and behind is blocked, how far off, and
    whether there is surface at the token's mirror image.
    """
    zero, half, one, two = np.float32(0), np.float32(0.5), np.float32(1), np.float32(2)
    per_step, per_area = two / step, one / (step * step)
    for axis in range(3):
        along, side, up = places[axis], places[(axis + 1) % 3], places[(axis + 2) % 3]
        for token in range(count):
            ahead = behind = ahead_depth = behind_depth = mirrored = zero
            for other in range(len(along)):
                depth, image = along[other] - along[token], along[other] + along[token]
                aside, above = side[other] - side[token], up[other] - up[token]
                off_line = aside * aside + above * above
                in_line = max(one - off_line * per_area, zero)
                front = in_line * in_line * min(max(depth * per_step - half, zero), one)
                back = in_line * in_line * min(max(-depth * per_step - half, zero), one)
                twin = max(one - (off_line + image * image) * per_area * half, zero)
                ahead, ahead_depth = ahead + front, ahead_depth + front * depth
                behind, behind_depth = behind + back, behind_depth - back * depth
                mirrored += twin * twin
            found[axis, token] = ahead / (ahead + half)
            found[3 + axis, token] = behind / (behind + half)
            found[6 + axis, token] = ahead_depth / (ahead + 0.2)
            found[9 + axis, token] = behind_depth / (behind + 0.2)
            found[12 + axis, token] = mirrored / (mirrored + one)
