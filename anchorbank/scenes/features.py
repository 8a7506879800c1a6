"""Describes facets, and the links between them, in numbers that do not depend on heading."""

from typing import NamedTuple

import numpy as np

from anchorbank.geometry.arrays import Floats, Integers, Mask, connected
from anchorbank.scenes.layout import Layout
from anchorbank.scenes.supervoxels import Supervoxels, extremes

FACET_FEATURES, LINK_FEATURES = 47, 24
PLAN_BIN = 3.0
"""In cells, as are all lengths here."""
LOOKS = (4, 10, 22)
"""How far before and behind a facet the plan is read."""
_MOST_BINS = 2048


class Graph(NamedTuple):
    facets: Floats
    """(F, FACET_FEATURES)"""
    links: Floats
    """(F, LINKS, LINK_FEATURES)"""
    others: Integers
    """(F, LINKS) the facet at the far end of each link."""


def describe(layout: Layout) -> Graph:
    facets = layout.facets
    sight = _sight(layout)
    around, free_side = _surroundings(layout)
    # Outwards is towards the sensor; failing that, upwards or towards the open floor.
    leaning = (
        6 * _dot(facets.normals, sight) if sight.any() else 3 * facets.normals[:, 2] + free_side
    )
    outwards = facets.normals * np.tanh(leaning)[:, None]
    planes = _planes(facets)

    height = float(np.quantile(facets.tops, 0.98))
    xx, yy, zz = facets.covariances[:3]
    scale = (0, 0) if layout.metres is None else (1, np.log(layout.metres / 0.015))
    of_scene = (sight.any(), np.log(height / 40), *scale)
    columns = [
        *(np.full(len(zz), each) for each in of_scene),
        np.log(facets.counts / 20),
        *(np.log(each / 10 + 0.1) for each in (facets.feet, facets.centres[:, 2], facets.tops)),
        *(each / height for each in (facets.feet, facets.tops)),
        *(np.sqrt(each) / 2 for each in (xx + yy, zz)),
        3 * facets.roughness,
        3 * np.bincount(facets.members, layout.cells.roughness) / facets.counts,
        np.bincount(facets.members, layout.cells.gaps[:, 5].clip(max=5)) / facets.counts - 1.5,
        abs(facets.normals[:, 2]),
        outwards[:, 2],
        _dot(outwards, sight),
        sight[:, 2],
        *(each[planes] for each in _describe_planes(facets, planes, height)),
        *around,
    ]
    links = _describe_links(facets, outwards.astype(np.float32), sight, planes)
    return Graph(np.array(columns, np.float32).T, links, facets.links)


def _describe_links(
    facets: Supervoxels, outwards: Floats, sight: Floats, planes: Integers
) -> Floats:
    others, normals = facets.links, facets.normals[:, None]
    offsets = facets.centres[others] - facets.centres[:, None]
    lengths = np.sqrt(_dot(offsets, offsets)) + np.float32(0.1)
    directions = offsets / lengths[..., None]
    pairs, gap, cosine, step, rise = np.moveaxis(facets.borders, 2, 0)
    deeper = _dot(offsets, sight[:, None])
    columns = [
        np.log(lengths / 6),
        directions[..., 2],
        _softened(np.hypot(offsets[..., 0], offsets[..., 1])),
        _softened(facets.tops[others] - facets.tops[:, None]),
        _softened(facets.feet[others] - facets.feet[:, None]),
        _softened(facets.feet[others] - facets.tops[:, None]),
        _softened(facets.tops[others] - facets.feet[:, None]),
        abs(_dot(facets.normals[others], normals)),
        _softened(2 * abs(_dot(offsets, normals))),
        _softened(2 * abs(_dot(offsets, facets.normals[others]))),
        _dot(outwards[others], outwards[:, None]),
        # An edge is convex if each facet lies behind the other.
        _dot(directions, outwards[:, None]),
        _dot(directions, outwards[others]),
        _softened(2 * _dot(offsets, outwards[:, None])),
        _softened(2 * _dot(offsets, outwards[others])),
        _softened(deeper),
        _softened(np.sqrt(abs(lengths**2 - deeper**2))),
        planes[others] == planes[:, None],
        pairs > 0,
        np.log1p(pairs) / 2,
        gap / 2,
        cosine,
        2 * step,
        rise,
    ]
    return np.stack(columns, axis=2, dtype=np.float32)


def _sight(layout: Layout) -> Floats:
    """(F, 3) unit vectors to the sensor, or zeros."""
    if layout.viewpoint is None:
        return np.zeros_like(layout.facets.centres)
    rays = layout.viewpoint - layout.facets.centres
    return np.asarray(rays / (np.linalg.norm(rays, axis=1, keepdims=True) + 1e-9), np.float32)


def _planes(facets: Supervoxels) -> Integers:
    """(F,) a number for each set of linked facets that lie in one plane, such as a wall."""
    others, normals = facets.links, facets.normals
    offsets = facets.centres[others] - facets.centres[:, None]
    steps = np.maximum(abs(_dot(offsets, normals[:, None])), abs(_dot(offsets, normals[others])))
    level: Mask = (steps < 0.7) & (abs(_dot(normals[others], normals[:, None])) > 0.98)
    return connected(np.nonzero(level)[0], others[level], len(others))


def _describe_planes(facets: Supervoxels, planes: Integers, height: float) -> list[Floats]:
    counts = np.bincount(planes, facets.counts)
    feet, tops = (
        extremes(np.minimum, planes, facets.feet),
        extremes(np.maximum, planes, facets.tops),
    )
    spread = np.zeros(len(counts))
    for axis in facets.centres.T[:2]:
        offsets = axis - (np.bincount(planes, axis * facets.counts) / counts)[planes]
        spread += np.bincount(planes, offsets**2 * facets.counts) / counts
    sizes = (counts / 100, spread**0.5 / 8 + 0.2, feet / 10 + 0.1, tops / 10 + 0.1)
    return [*map(np.log, sizes), feet / height, tops / height]


def _surroundings(layout: Layout) -> tuple[list[Floats], Floats]:
    """What the plan shows at each facet and to its two sides, and which side has more floor.

    A wall has nothing behind it, and a cabinet's front has a wall.
    """
    facets, means = layout.facets, layout.cells.means
    corner = np.median(facets.centres[:, :2], axis=0) - _MOST_BINS * PLAN_BIN / 2
    corner = np.maximum(corner, facets.centres[:, :2].min(axis=0) - 2 * max(LOOKS))
    shape = (facets.centres[:, :2].max(axis=0) + 2 * max(LOOKS) - corner) / PLAN_BIN
    shape = shape.clip(max=_MOST_BINS).astype(int)

    def bins(places: Floats) -> Integers:
        x, y = ((places[..., axis] - corner[axis]) / PLAN_BIN for axis in (0, 1))
        return np.asarray(np.ravel_multi_index((x.astype(int), y.astype(int)), shape, mode="clip"))

    floor, tops = np.zeros((2, shape.prod()), np.float32)
    floor[bins(layout.floor)] = 1
    np.maximum.at(tops, bins(means), means[:, 2])
    plan = np.stack([floor, np.maximum(floor, tops > 0), tops])

    across = facets.normals[:, :2] / (np.hypot(*facets.normals.T[:2])[:, None] + 0.05)
    steps = np.multiply.outer([1, -1], LOOKS)[..., None, None] * across
    read = plan[:, bins(facets.centres[:, :2] + steps)]
    free_side = (read[0, 0] - read[0, 1]).sum(axis=0) + (read[1, 0] - read[1, 1]).sum(axis=0) / 2
    here = plan[:, bins(facets.centres)]
    read[2], here[2] = _softened(read[2] - facets.tops), _softened(here[2] - facets.tops)
    read = np.where(free_side >= 0, read, read[:, ::-1])
    return [*here, *read.reshape(-1, len(across)), np.tanh(abs(free_side))], free_side


def _softened(lengths: Floats) -> Floats:
    """Fine near zero, and coarse far from it."""
    return np.asarray(np.arcsinh(lengths) / 2)


def _dot(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.einsum("...i,...i->...", first, second))
