"""Point-to-plane ICP against surfels, from one pose or from thousands at once."""

from typing import Literal, NamedTuple, Protocol

import numpy as np
from scipy.ndimage import distance_transform_edt

from anchorbank.geometry.arrays import Floats, Integers, Points
from anchorbank.geometry.downsampling import WORKING_POINTS
from anchorbank.geometry.normals import normals_and_radius
from anchorbank.runtime.compiled import kernel

Real = np.float32
Rows = Integers
Motion = Literal["rotation", "rigid", "similarity"]

DAMPING = 0.001
"""Keeps the source from sliding along a plane or round an axis, where nothing constrains it."""
_UNKNOWNS = {"rotation": 3, "rigid": 6, "similarity": 7}
_ROWS, _COLUMNS = 17, WORKING_POINTS + 16  # Rows a power of two apart would share cache lines.


class Surfels(NamedTuple):
    """A surface as small oriented discs of one radius."""

    centres: Points
    """(M, 3) float32."""
    normals: Floats
    """(M, 3) float32 unit vectors, of either sign."""
    radius: float


class Target(Protocol):
    def correspondences(self, source: Points, poses: Floats) -> tuple[Surfels, Rows]:
        """Surfels, and (P, N) which is nearest each `source` point in each of (P, 4, 4) `poses`."""


def icp(
    target: Target,
    source: Points,
    poses: Floats,
    steps: int,
    width: float,
    motion: Motion,
    damping: float = DAMPING,
) -> tuple[Floats, Floats]:
    """The (P, 4, 4) `poses` after Gauss-Newton steps, and the (P, N) residuals before the last.

    Poses take the `source` to the `target`. The `width` of the Cauchy loss and the residuals are
    in the source's units, so shrinking the source gains nothing.
    """
    if len(source) > WORKING_POINTS:
        raise ValueError(f"{len(source):,} points must be downsampled to {WORKING_POINTS:,} first")
    poses, columns = poses.copy(), np.array(source.T, Real, order="C")
    residuals, systems = np.empty((len(poses), len(source)), Real), np.empty((len(poses), 8, 8))
    work = np.empty(_ROWS * _COLUMNS, Real)
    for _ in range(steps):
        narrow = poses.astype(Real)
        (centres, normals, radius), nearest = target.correspondences(columns.T, narrow)
        matches = centres, normals, Real(radius), nearest
        _linearise(*matches, columns, narrow, Real(width), work, residuals, systems)
        _solve_and_move(systems, _UNKNOWNS[motion], damping, poses)
    return poses, residuals


def distances(target: Target, source: Points, pose: Floats) -> Floats:
    """(N,) from each `source` point in a (4, 4) `pose` to the `target`, in the source's units."""
    return np.asarray(icp(target, source, pose[None], 1, 1.0, "rigid")[1][0])


@kernel
def _linearise(
    centres: Points,
    normals: Floats,
    radius: Real,
    nearest: Rows,
    points: Floats,
    poses: Floats,
    width: Real,
    work: Floats,
    residuals: Floats,
    systems: Floats,
) -> None:
    """Fills in the residuals of (3, N) points, and the upper half of each pose's normal equations.

    Their columns are a rotation, a translation, a change of scale and the right-hand side. Only
    fetching the surfels cannot be vectorised, so it has a loop to itself.
    """
    rows = work.reshape(_ROWS, _COLUMNS)  # With a fixed width, rows are known not to overlap.
    rotated, offset, normal = 8, 11, 14
    count, zero, one, tiny = points.shape[1], Real(0), Real(1), Real(1e-7)
    for pose in range(len(poses)):
        a, b, c = poses[pose, 0, 0], poses[pose, 0, 1], poses[pose, 0, 2]
        shrink = one / np.sqrt(a * a + b * b + c * c)
        for axis in range(3):
            a, b, c = poses[pose, axis, 0], poses[pose, axis, 1], poses[pose, axis, 2]
            shift = poses[pose, axis, 3]
            for point in range(count):
                x = a * points[0, point] + b * points[1, point] + c * points[2, point]
                rows[rotated + axis, point], rows[offset + axis, point] = shrink * x, x + shift

        for point in range(count):
            surfel = nearest[pose, point]
            for axis in range(3):
                rows[offset + axis, point] -= centres[surfel, axis]
                rows[normal + axis, point] = normals[surfel, axis]

        for point in range(count):
            x, y, z = rows[rotated, point], rows[rotated + 1, point], rows[rotated + 2, point]
            dx, dy, dz = rows[offset, point], rows[offset + 1, point], rows[offset + 2, point]
            nx, ny, nz = rows[normal, point], rows[normal + 1, point], rows[normal + 2, point]
            # The offset from the surfel's closest point: along its normal, or from its rim.
            height = dx * nx + dy * ny + dz * nz
            aside = max(dx * dx + dy * dy + dz * dz - height * height, radius * radius)
            beyond = one - radius / np.sqrt(aside)
            lift = height * (one - beyond)
            dx, dy, dz = beyond * dx + lift * nx, beyond * dy + lift * ny, beyond * dz + lift * nz
            gap = shrink * np.sqrt(dx * dx + dy * dy + dz * dz + tiny * tiny)

            weight = width / np.sqrt(width * width + gap * gap)  # The root of Cauchy's weight.
            unit = weight * shrink / gap
            dx, dy, dz = unit * dx, unit * dy, unit * dz
            rows[0, point] = y * dz - z * dy
            rows[1, point] = z * dx - x * dz
            rows[2, point] = x * dy - y * dx
            rows[3, point], rows[4, point], rows[5, point] = dx, dy, dz
            rows[6, point] = x * dx + y * dy + z * dz - weight * gap
            rows[7, point], rows[offset, point] = -weight * gap, gap
        for point in range(count):
            residuals[pose, point] = rows[offset, point]

        for first in range(7):
            for second in range(first, 8):
                total = zero
                for point in range(count):
                    total += rows[first, point] * rows[second, point]
                systems[pose, first, second] = total


@kernel
def _solve_and_move(systems: Floats, unknowns: int, damping: float, poses: Floats) -> None:
    """Solves each system for its first `unknowns`, in its last column, and updates its pose."""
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

        stride = np.sqrt(m[0, 0] ** 2 + m[0, 1] ** 2 + m[0, 2] ** 2) if unknowns > 3 else 0.0
        growth = 1 + min(max(s[6, 7], -0.05), 0.05) if unknowns == 7 else 1.0
        a, b, c = s[0, 7] / 2, s[1, 7] / 2, s[2, 7] / 2
        cayley = 2 / (1 + a * a + b * b + c * c)  # Makes a true rotation of a step of any length.
        for axis in range(3):
            x, y, z = m[0, axis], m[1, axis], m[2, axis]
            u, v, w = b * z - c * y, c * x - a * z, a * y - b * x
            m[0, axis] = growth * (x + cayley * (u + b * w - c * v))
            m[1, axis] = growth * (y + cayley * (v + c * u - a * w))
            m[2, axis] = growth * (z + cayley * (w + a * v - b * u))
            m[axis, 3] += stride * s[3 + axis, 7]


VOXELS = 2**18
MARGIN = 0.1
"""How far the grid reaches beyond the surface, as a share of its longest side."""
SIDEWAYS = 0.25
"""The weight of a squared distance along a surfel. It is low, so a thin wall's near side wins."""


class SurfelGrid(NamedTuple):
    """A `Target` that is slow to build, and then matches a point in one look-up."""

    surfels: Surfels
    nearest: Rows
    """(X, Y, Z) the surfel nearest each voxel."""
    corner: Floats
    """(3,) where the grid starts."""
    voxel_size: float

    @staticmethod
    def of(points: Points) -> "SurfelGrid":
        """With a surfel at each point of a downsampled cloud."""
        points = points.astype(Real)
        normals, radius = normals_and_radius(points)

        margin = MARGIN * np.ptp(points, axis=0).max()
        corner, sides = points.min(axis=0) - margin, np.ptp(points, axis=0) + 2 * margin
        size = float(sides.prod() / VOXELS) ** (1 / 3)
        nearest = np.zeros(np.ceil(sides / size).astype(int), np.uint16)
        least = np.full(nearest.shape, np.inf, Real)
        reach = int(np.clip(2 * radius / size, 2, 6))
        _fill_near_voxels((points - corner) / size - 0.5, normals, reach, least, nearest)
        filled = distance_transform_edt(
            np.isinf(least), return_distances=False, return_indices=True
        )
        nearest = np.ascontiguousarray(nearest[tuple(filled)])
        return SurfelGrid(Surfels(points, normals, radius), nearest, corner, size)

    def correspondences(self, source: Points, poses: Floats) -> tuple[Surfels, Rows]:
        rows, voxels = np.empty((len(poses), len(source)), np.uint16), np.empty(len(source), Real)
        _look_up(self.nearest, self.corner, Real(self.voxel_size), source.T, poses, voxels, rows)
        return self.surfels, rows


@kernel
def _fill_near_voxels(
    centres: Points, normals: Floats, reach: int, least: Floats, nearest: Rows
) -> None:
    """Gives each voxel within `reach` of any surfel its nearest one. Lengths are in voxels."""
    for surfel in range(len(centres)):
        x, y, z = centres[surfel, 0], centres[surfel, 1], centres[surfel, 2]
        nx, ny, nz = normals[surfel, 0], normals[surfel, 1], normals[surfel, 2]
        i0, j0, k0 = int(x + 0.5) - reach, int(y + 0.5) - reach, int(z + 0.5) - reach
        for i in range(max(i0, 0), min(i0 + 2 * reach + 1, least.shape[0])):
            for j in range(max(j0, 0), min(j0 + 2 * reach + 1, least.shape[1])):
                for k in range(max(k0, 0), min(k0 + 2 * reach + 1, least.shape[2])):
                    dx, dy, dz = i - x, j - y, k - z
                    height, square = dx * nx + dy * ny + dz * nz, dx * dx + dy * dy + dz * dz
                    gap = SIDEWAYS * square + (1 - SIDEWAYS) * height * height
                    if square <= reach * reach and gap < least[i, j, k]:
                        least[i, j, k], nearest[i, j, k] = gap, surfel


@kernel
def _look_up(
    grid: Rows,
    corner: Floats,
    size: Real,
    points: Floats,
    poses: Floats,
    voxels: Floats,
    rows: Rows,
) -> None:
    """Fills in the surfel of each of (3, N) points in each pose. Those outside take the edge's."""
    flat, zero = grid.reshape(grid.size), Real(0)
    for pose in range(len(poses)):
        for axis in range(3):
            a, b, c = poses[pose, axis, 0], poses[pose, axis, 1], poses[pose, axis, 2]
            shift, length = poses[pose, axis, 3] - corner[axis], Real(grid.shape[axis])
            last = length - Real(1)
            for point in range(len(voxels)):
                index = (
                    a * points[0, point] + b * points[1, point] + c * points[2, point] + shift
                ) / size
                index = index if index > zero else zero  # Also of NaN.
                before = voxels[point] * length if axis else zero
                voxels[point] = before + np.floor(index if index < last else last)
        for point in range(len(voxels)):
            rows[pose, point] = flat[np.uint32(voxels[point])]
