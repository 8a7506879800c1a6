"""Point-to-plane ICP against surfels, from thousands of poses at once."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import distance_transform_edt

from anchorbank.geometry.arrays import Floats, Points
from anchorbank.geometry.downsampling import WORKING_POINTS
from anchorbank.geometry.normals import normals_and_radius
from anchorbank.runtime.compiled import kernel

CELLS = 2**18
MARGIN = 0.1
"""Of the grid around the surface, in its longest side."""
SIDEWAYS = 0.25
"""What a squared distance along a disc counts for, so that a thin wall's near side is chosen."""


class Surfels(NamedTuple):
    centres: Points
    normals: Floats
    """(N, 3) unit vectors, of either sign."""
    radius: float
    nearest: NDArray[np.uint16]
    """(X, Y, Z) the disc nearest each cell."""
    corner: Floats
    """(3,) where the grid starts."""
    cell: float


def surfels_of(points: Points) -> Surfels:
    """A disc at each of a thinned cloud's points, just wide enough to close the gaps."""
    points = points.astype(np.float32)
    normals, radius = normals_and_radius(points)

    margin = MARGIN * np.ptp(points, axis=0).max()
    corner, sides = points.min(axis=0) - margin, np.ptp(points, axis=0) + 2 * margin
    cell = float(sides.prod() / CELLS) ** (1 / 3)
    nearest = np.zeros(np.ceil(sides / cell).astype(int), np.uint16)
    least = np.full(nearest.shape, np.inf, np.float32)
    reach = int(np.clip(2 * radius / cell, 2, 6))
    _claim_cells((points - corner) / cell - 0.5, normals, reach, least, nearest)
    claimed = distance_transform_edt(np.isinf(least), return_distances=False, return_indices=True)
    return Surfels(
        points, normals, radius, np.ascontiguousarray(nearest[tuple(claimed)]), corner, cell
    )


@kernel
def _claim_cells(
    centres: Points, normals: Floats, reach: int, least: Floats, nearest: NDArray[np.uint16]
) -> None:
    """Gives each cell within `reach` of any disc to the nearest. Lengths are in cells."""
    for disc in range(len(centres)):
        x, y, z = centres[disc, 0], centres[disc, 1], centres[disc, 2]
        i0, j0, k0 = int(x + 0.5) - reach, int(y + 0.5) - reach, int(z + 0.5) - reach
        for i in range(max(i0, 0), min(i0 + 2 * reach + 1, least.shape[0])):
            for j in range(max(j0, 0), min(j0 + 2 * reach + 1, least.shape[1])):
                for k in range(max(k0, 0), min(k0 + 2 * reach + 1, least.shape[2])):
                    dx, dy, dz = i - x, j - y, k - z
                    height = dx * normals[disc, 0] + dy * normals[disc, 1] + dz * normals[disc, 2]
                    square = dx * dx + dy * dy + dz * dz
                    gap = SIDEWAYS * square + (1 - SIDEWAYS) * height * height
                    if square <= reach * reach and gap < least[i, j, k]:
                        least[i, j, k], nearest[i, j, k] = gap, disc


DAMPING = 0.001
"""Keeps a scan from running off along a plane or round an axis, where nothing holds it."""

Real = np.float32
_ROWS, _COLUMNS = 20, WORKING_POINTS + 16  # Rows a power of two apart would share cache lines.


def descend(
    surface: Surfels, points: Points, poses: Floats, steps: int, width: float, rigid: bool
) -> tuple[Floats, Floats]:
    """The (P, 4, 4) `poses` after Gauss-Newton steps, and the (P, N) distances before the last.

    Points well beyond `width` pull little.
    """
    if len(points) > WORKING_POINTS:
        raise ValueError(f"{len(points):,} points must be thinned to {WORKING_POINTS:,} first")
    poses, across = poses.copy(), np.array(points.T, Real, order="C")
    gaps, systems = np.empty((len(poses), len(points)), Real), np.empty((len(poses), 8, 8))
    work = np.empty(_ROWS * _COLUMNS, Real)
    grid = surface.nearest, surface.corner, Real(surface.cell)
    discs = surface.centres, surface.normals, Real(surface.radius)
    for _ in range(steps):
        _linearise(*grid, *discs, across, poses.astype(Real), Real(width), work, gaps, systems)
        take_steps(systems, 6 if rigid else 7, DAMPING, poses)
    return poses, gaps


def distances(surface: Surfels, points: Points, pose: Floats) -> Floats:
    """(N,) from each point to the surface."""
    return np.asarray(descend(surface, points, pose[None], 1, 1.0, rigid=True)[1][0])


@kernel
def _linearise(
    nearest: NDArray[np.uint16],
    corner: Floats,
    cell: Real,
    centres: Points,
    normals: Floats,
    radius: Real,
    points: Floats,
    poses: Floats,
    width: Real,
    work: Floats,
    gaps: Floats,
    systems: Floats,
) -> None:
    """Fills in the `gaps` of (3, N) points, and the upper half of each pose's normal equations.

    Their columns are a turn, a shift, a change of scale and the right-hand side. Only the look-up
    cannot be vectorised, so it has a loop to itself.
    """
    rows = work.reshape(_ROWS, _COLUMNS)  # With a fixed width, rows are known not to overlap.
    rotated, offset, normal, place = 8, 11, 14, 17
    count, zero, one, tiny = points.shape[1], Real(0), Real(1), Real(1e-7)
    owners, (_, deep, high) = nearest.reshape(nearest.size), nearest.shape
    for pose in range(len(poses)):
        a, b, c = poses[pose, 0, 0], poses[pose, 0, 1], poses[pose, 0, 2]
        shrink = one / np.sqrt(a * a + b * b + c * c)
        for axis in range(3):
            a, b, c = poses[pose, axis, 0], poses[pose, axis, 1], poses[pose, axis, 2]
            shift, low, last = poses[pose, axis, 3], corner[axis], Real(nearest.shape[axis] - 1)
            for point in range(count):
                x = a * points[0, point] + b * points[1, point] + c * points[2, point]
                rows[rotated + axis, point], rows[offset + axis, point] = shrink * x, x + shift
                index = (x + shift - low) / cell
                index = index if index > zero else zero  # Also of NaN.
                rows[place + axis, point] = np.floor(index if index < last else last)

        for point in range(count):
            index = (rows[place, point] * Real(deep) + rows[place + 1, point]) * Real(high)
            disc = owners[np.uint32(index + rows[place + 2, point])]
            for axis in range(3):
                rows[offset + axis, point] -= centres[disc, axis]
                rows[normal + axis, point] = normals[disc, axis]

        for point in range(count):
            x, y, z = rows[rotated, point], rows[rotated + 1, point], rows[rotated + 2, point]
            dx, dy, dz = rows[offset, point], rows[offset + 1, point], rows[offset + 2, point]
            nx, ny, nz = rows[normal, point], rows[normal + 1, point], rows[normal + 2, point]
            # The way from the disc's nearest spot: square to it, or from its rim.
            height = dx * nx + dy * ny + dz * nz
            aside = max(dx * dx + dy * dy + dz * dz - height * height, radius * radius)
            beyond = one - radius / np.sqrt(aside)
            lift = height * (one - beyond)
            dx, dy, dz = beyond * dx + lift * nx, beyond * dy + lift * ny, beyond * dz + lift * nz
            gap = shrink * np.sqrt(dx * dx + dy * dy + dz * dz + tiny * tiny)

            weight = width / np.sqrt(width * width + gap * gap)  # The root of Cauchy's.
            unit = weight * shrink / gap
            dx, dy, dz = unit * dx, unit * dy, unit * dz
            rows[0, point] = y * dz - z * dy
            rows[1, point] = z * dx - x * dz
            rows[2, point] = x * dy - y * dx
            rows[3, point], rows[4, point], rows[5, point] = dx, dy, dz
            rows[6, point] = x * dx + y * dy + z * dz - weight * gap
            rows[7, point], rows[place, point] = -weight * gap, gap
        for point in range(count):
            gaps[pose, point] = rows[place, point]

        for first in range(7):
            for second in range(first, 8):
                total = zero
                for point in range(count):
                    total += rows[first, point] * rows[second, point]
                systems[pose, first, second] = total


@kernel
def take_steps(systems: Floats, unknowns: int, damping: float, poses: Floats) -> None:
    """Solves each system for its first `unknowns`, in its last column, and moves its pose."""
    for pose in range(len(poses)):
        s, m = systems[pose], poses[pose]
        drag = damping * (s[3, 3] + s[4, 4] + s[5, 5]) + 1e-12
        for pivot in range(unknowns):
            s[pivot, pivot] += drag
            for row in range(pivot + 1, unknowns):
                factor = s[pivot, row] / s[pivot, pivot]
                for column in range(row, 8):
                    s[row, column] -= factor * s[pivot, column]
        for row in range(unknowns - 1, -1, -1):
            for column in range(row + 1, unknowns):
                s[row, 7] -= s[row, column] * s[column, 7]
            s[row, 7] /= s[row, row]
        if not np.isfinite(s[0, 7]):  # Sizes that differ by a factor beyond single precision.
            continue

        scale = np.sqrt(m[0, 0] ** 2 + m[0, 1] ** 2 + m[0, 2] ** 2)
        growth = 1 + min(max(s[6, 7], -0.05), 0.05) if unknowns == 7 else 1.0
        a, b, c = s[0, 7] / 2, s[1, 7] / 2, s[2, 7] / 2
        cayley = 2 / (1 + a * a + b * b + c * c)  # Makes a true rotation of a step of any length.
        for axis in range(3):
            x, y, z = m[0, axis], m[1, axis], m[2, axis]
            u, v, w = b * z - c * y, c * x - a * z, a * y - b * x
            m[0, axis] = growth * (x + cayley * (u + b * w - c * v))
            m[1, axis] = growth * (y + cayley * (v + c * u - a * w))
            m[2, axis] = growth * (z + cayley * (w + a * v - b * u))
            m[axis, 3] += scale * s[3 + axis, 7]
