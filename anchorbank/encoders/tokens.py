"""The default encoder's input: evenly spaced surface points, each with its neighbourhoods."""

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.compiled import kernel
from anchorbank.geometry.patches import Patches, neighbourhoods
from anchorbank.geometry.tensors import principal_axes, rotated

TOKENS = 128
FEATURES = 34


def tokenise(patches: Patches, frame: Floats) -> Floats:
    """(TOKENS, FEATURES) in `frame`, centred and at unit spread. Unused rows are zero."""
    return _tokens(patches.means, patches.spreads, patches.spacing, frame)


@kernel
def _tokens(means: Floats, spreads: Floats, spacing: float, frame: Floats) -> Floats:
    size = means.shape[1]
    count = min(size, TOKENS)
    weights = np.empty(size, np.float32)
    weights.fill(1)
    centroid, _, variances = principal_axes(means, spreads, weights)
    radius = np.sqrt(variances[0, 0] + variances[1, 0] + variances[2, 0])
    tokens = np.zeros((TOKENS, FEATURES), np.float32)
    for token in range(count):
        tokens[token, 3] = 1
        for axis in range(3):
            for other in range(3):
                offset = means[other, token] - centroid[other]
                tokens[token, axis] += frame[axis, other] * offset / radius
    for level, reach in enumerate((1.5 * spacing, 0.55 * radius, 1.0 * radius)):
        local = neighbourhoods(means, spreads, weights, count, reach)
        covariances = rotated(local[4:], frame)
        first = 4 + 10 * level
        for token in range(count):
            tokens[token, first] = local[0, token] / size
            for axis in range(3):
                for other in range(3):
                    tokens[token, first + 1 + axis] += (
                        frame[axis, other] * local[1 + other, token] / reach
                    )
            for entry in range(6):
                tokens[token, first + 4 + entry] = covariances[entry, token] / reach**2
    return tokens
