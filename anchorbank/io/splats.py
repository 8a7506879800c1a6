"""Which Gaussian splats show the object: those that are neither transparent nor the sky."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import Floats, Mask, Points

MIN_OPACITY = 0.1
_CHUNK = 256
_SAMPLES = 20_000
_SKY_THICKNESS = 0.05
"""How far the sky's splats typically lie from its sphere, as a share of the radius."""
_SKY_DISTANCE = 10
"""The sky's least radius, in median radii of what it encloses."""
_LEAST_ENCLOSED = 0.05
"""The least share of the splats that a sky encloses. Fewer are noise inside a ball."""


def opacities(stored: NDArray[Any], kind: np.dtype[Any]) -> Floats:
    """Opacities from 0 to 1, of `stored` logits, fractions or bytes: no header says which."""
    if kind.kind == "u" and stored.max() > 1:
        return np.asarray(stored / np.iinfo(kind).max)
    fractions = not ((stored < 0) | (stored > 1)).any() and (stored >= MIN_OPACITY).any()
    return np.asarray(stored if fractions else 1 / (1 + np.exp(-stored)))


def unpack(packed: Mapping[str, NDArray[Any]]) -> tuple[Points, Floats]:
    """The centres and opacities of a compressed PLY, from its columns.

    A centre has 11, 10 and 11 bits within the box of its chunk. Opacity is its colour's last byte.
    """
    bits = packed["packed_position"].astype(np.uint32)
    chunks = np.arange(len(bits)) // _CHUNK
    if chunks[-1] >= len(packed.get("min_x", ())):
        raise ReadError("has packed splats without the chunks that place them")
    centres = np.empty((len(bits), 3), np.float32)
    for column, axis, shift, most in zip(
        centres.T, "xyz", (21, 11, 0), (2047, 1023, 2047), strict=True
    ):
        low, high = packed[f"min_{axis}"][chunks], packed[f"max_{axis}"][chunks]
        column[:] = low + (high - low) * (bits >> shift & most) / most
    return centres, (packed["packed_color"].astype(np.uint32) & 255) / 255


def colours(coefficients: Floats) -> Floats:
    """(N, 3) from 0 to 1, of the coefficients of the constant spherical harmonic."""
    return np.asarray(0.5 + coefficients / (2 * np.sqrt(np.pi)))


def unpack_colours(packed: Mapping[str, NDArray[Any]]) -> Floats:
    """(N, 3) of a compressed PLY: three bytes, within their chunk's range if it states one."""
    shares = (packed["packed_color"].astype(np.uint32)[:, None] >> (24, 16, 8) & 255) / 255
    if "min_r" not in packed:
        return np.asarray(shares)
    chunks = np.arange(len(shares)) // _CHUNK
    low, high = (
        np.stack([packed[f"{end}_{c}"][chunks] for c in "rgb"], 1) for end in ("min", "max")
    )
    return np.asarray(low + (high - low) * shares)


def sky(centres: Points) -> Mask:
    """An (N,) mask of a thin sphere or dome far around the rest, where trainers put the sky.

    A ball encloses next to nothing, a room is no sphere, and a wheel's rim is flat.
    """
    none = np.zeros(len(centres), np.bool_)
    sample = centres[:: 1 + len(centres) // _SAMPLES].astype(np.float64)
    distances = _from_median(sample) if len(sample) else np.zeros(1)
    far = distances > np.quantile(distances, 0.995) / 2
    if min(far.sum(), (~far).sum()) < 16 or not np.isfinite(distances.max() ** 2):
        return none
    middle, radius = _fit_sphere(sample[far])
    heights = np.linalg.norm(sample - middle, axis=1) / radius
    inner, outer = heights < 0.5, heights >= 0.5
    if (
        inner.mean() < _LEAST_ENCLOSED
        or outer.sum() < 16
        or np.median(_from_median(sample[inner])) > radius / _SKY_DISTANCE
        or np.median(abs(heights[outer] - 1)) > _SKY_THICKNESS
        or np.linalg.eigvalsh(np.cov(sample[outer].T))[0] < (radius / 6) ** 2
    ):
        return none
    return np.asarray(np.linalg.norm(centres - middle, axis=1) > radius * (1 - 5 * _SKY_THICKNESS))


def _from_median(points: Points) -> Floats:
    return np.asarray(np.linalg.norm(points - np.median(points, axis=0), axis=1))


def _fit_sphere(points: Points) -> tuple[Floats, float]:
    """A sphere's centre and radius by least squares, refitted without the worst points."""
    kept = points
    for _ in range(3):
        offsets = kept - kept.mean(axis=0)
        middle = kept.mean(axis=0) + np.linalg.lstsq(2 * offsets, (offsets**2).sum(axis=1))[0]
        distances = np.linalg.norm(points - middle, axis=1)
        radius = float(np.median(distances))
        errors = abs(distances - radius)
        kept = points[errors <= np.quantile(errors, 0.75)]
    return middle, radius
