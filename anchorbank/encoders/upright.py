"""The upright embedding: a small PointNet's view of a cloud whose up is known.

It also sees the size and the elevation, where those are known. Its input does not change when the
cloud is rotated about its up, or mirrored in a vertical plane.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from anchorbank.encoders.base import Embeddings
from anchorbank.encoders.grids import quantise
from anchorbank.geometry.arrays import Floats, Integers
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.covariances import normal_tensors, rotated
from anchorbank.geometry.patches import neighbourhoods
from anchorbank.geometry.transforms import cross, unit
from anchorbank.runtime.compiled import kernel
from anchorbank.runtime.networks import onnx_forward

POINTS, FEATURES = 96, 32
DIMENSIONS = 64
SIZE = 2 * DIMENSIONS
"""The bytes at the end of each of `Embeddings.grids`: a vector without size, and one with it."""

UNKNOWN = -1
"""The network's input for an unknown elevation."""

_TINY = 1e-6
_forward = cache(onnx_forward)


def embed(network: Path, clouds: Sequence[Cloud]) -> NDArray[np.int8]:
    """(N, SIZE) by an ONNX `network`. A vector is zero if a cue that it needs is unknown."""
    vectors = np.zeros((len(clouds), 2, DIMENSIONS), np.int8)
    if rows := [row for row, cloud in enumerate(clouds) if cloud.cues.up]:
        features, lengths = map(np.array, zip(*(_inputs(clouds[row]) for row in rows), strict=True))
        (outputs,) = _forward(network)(features, lengths)
        vectors[rows] = quantise(outputs.reshape(-1, DIMENSIONS)).reshape(outputs.shape)
        vectors[[not cloud.cues.units for cloud in clouds], 1] = 0
    return vectors.reshape(-1, SIZE)


def distances(queries: Embeddings, anchors: Embeddings, rows: Integers) -> Floats:
    """(Q, S) cosine distances to each query's (Q, S) `rows`, with size where both know theirs.

    NaN for rows of -1, and where either's up is unknown.
    """
    cosines = np.full((*rows.shape, 2), np.nan, np.float32)
    _fill_cosines(queries.grids, anchors.grids, rows, cosines)
    return 1 - np.where(np.isnan(cosines[..., 1]), cosines[..., 0], cosines[..., 1])


def describe(cloud: Cloud, up: Floats) -> tuple[Floats, Floats]:
    """(POINTS, FEATURES) of evenly spaced patches, and (3,) the length, width and height.

    The sides are in the input's units. A cloud of fewer patches repeats them.
    """
    axes = _upright_axes(cloud, up)
    patches, count = cloud.patches, min(len(cloud.patches.counts), POINTS)
    means = axes.astype(np.float32) @ patches.means
    low, high = means.min(axis=1, keepdims=True), means.max(axis=1, keepdims=True)
    radius = max(float(np.max(high - low)) / 2, _TINY)
    means, spreads = (means - (low + high) / 2) / radius, rotated(patches.spreads, axes / radius)
    in_box = means / ((high - low) / (2 * radius) + 0.02)

    near = neighbourhoods(means, spreads, count, max(2 * patches.spacing / radius, _TINY))
    wide = neighbourhoods(means, spreads, count, 0.5)
    normals, offsets, shapes = normal_tensors(near[4:]), 6 * wide[1:4], 25 * wide[4:]
    mass = np.log(8 * wide[:1] / len(patches.counts)) / 2

    # A mirror negates these (2, ...) rows, so each appears only as a product of two, or unsigned.
    heights = in_box[2] - in_box[2].mean()
    lean = np.tanh(8 * np.mean(in_box[:2] * heights, axis=1, keepdims=True))
    bulk = np.tanh(4 * in_box[:2].mean(axis=1, keepdims=True))
    places, slopes, shears = in_box[:2, :count], 2 * normals[[5, 4]], 2 * shapes[[5, 4]]
    signed = [places * lean, places * bulk, slopes * lean, offsets[:2] * lean]
    signed += [slopes * places, shears * places, offsets[:2] * places]
    unsigned = [means[:2, :count], places, offsets[:2], 2 * normals[3:4]]
    vertical = [means[2:, :count], in_box[2:, :count], offsets[2:]]
    diagonal = 2 * normals[3:4] * places[0] * places[1]
    features = [*signed, *map(np.abs, unsigned), *vertical, 2 * normals[:3], shapes[:3]]
    rows = np.vstack([*features, mass, diagonal], dtype=np.float32).T
    return rows[np.arange(POINTS) % count], cloud.scale * (high - low)[:, 0]


def _inputs(cloud: Cloud) -> tuple[Floats, Floats]:
    """Its features, and (4,) its sides and elevation: in metres, or as shares of the longest."""
    cues = cloud.cues
    features, sides = describe(cloud, np.array(cues.up))
    lengths = np.append(sides, cues.elevation or 0) * (cues.units or 1 / max(sides.max(), 1e-300))
    lengths = lengths.clip(1e-6, 1e6).astype(np.float32)
    if cues.elevation is None:
        lengths[3] = UNKNOWN
    return features, lengths


def _upright_axes(cloud: Cloud, up: Floats) -> Floats:
    """(3, 3) rows: the longer and the shorter level direction along the cloud's faces, and `up`."""
    most_level = cloud.frame[np.abs(cloud.frame @ up).argmin()]
    across = unit(cross(up.tolist(), most_level.tolist()))
    level = np.array([across, cross(up.tolist(), across)])
    return np.vstack([level[np.argsort(-np.ptp(level @ cloud.patches.means, axis=1))], up])


@kernel
def _fill_cosines(
    queries: NDArray[np.int8], anchors: NDArray[np.int8], rows: Integers, cosines: Floats
) -> None:
    """Writes (Q, S, 2) `cosines` of both vectors, except for padding and for zero vectors."""
    for query in range(rows.shape[0]):
        for place in range(rows.shape[1]):
            if rows[query, place] < 0:
                continue
            for sized in range(2):
                start = queries.shape[1] - SIZE + sized * DIMENSIONS
                ours, theirs = queries[query, start:], anchors[rows[query, place], start:]
                dot = our_square = their_square = np.int32(0)
                for entry in range(DIMENSIONS):
                    dot = np.int32(dot + ours[entry] * theirs[entry])
                    our_square = np.int32(our_square + ours[entry] * ours[entry])
                    their_square = np.int32(their_square + theirs[entry] * theirs[entry])
                if our_square and their_square:
                    cosines[query, place, sized] = dot / np.sqrt(float(our_square) * their_square)
