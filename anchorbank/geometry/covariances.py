"""Symmetric 3 × 3 matrices, packed as the columns (xx, yy, zz, xy, yz, zx) of a (6, M) array."""

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.runtime.compiled import kernel

UNPACK = np.array([[0, 3, 5], [3, 1, 4], [5, 4, 2]])
"""`packed[UNPACK]` is the full matrix."""

_SWEEPS = 12


def normal_tensors(covariances: Floats) -> Floats:
    """Adjugates over the squared trace: `n nᵀ` on a plane with normal n, and near zero on a line.

    They stand in for normals without an eigendecomposition, and have no sign to choose.
    """
    normals = np.empty_like(covariances)
    _fill_normals(covariances, normals)
    return normals


def rotated(tensors: Floats, frame: Floats) -> Floats:
    """`frame @ tensor @ frame.T` for each tensor."""
    result = np.zeros(tensors.shape, tensors.dtype)
    _add_rotated(tensors, frame, result)
    return result


@kernel
def _fill_normals(covariances: Floats, normals: Floats) -> None:
    for p in range(3):
        q, r = (p + 1) % 3, (p + 2) % 3
        for m in range(covariances.shape[1]):
            pp, qq, rr = covariances[p, m], covariances[q, m], covariances[r, m]
            pq, qr, rp = covariances[3 + p, m], covariances[3 + q, m], covariances[3 + r, m]
            scale = np.float32(4) / ((pp + qq + rr) * (pp + qq + rr) + np.float32(1e-20))
            normals[p, m] = scale * (qq * rr - qr * qr)
            normals[3 + p, m] = scale * (qr * rp - pq * rr)


@kernel
def _add_rotated(tensors: Floats, frame: Floats, result: Floats) -> None:
    for target in range(6):
        i, j = target % 3, (target + target // 3) % 3
        for source in range(6):
            p, q = source % 3, (source + source // 3) % 3
            factor = frame[i, p] * frame[j, q] + (frame[i, q] * frame[j, p] if p != q else 0)
            for m in range(tensors.shape[1]):
                result[target, m] += np.float32(factor) * tensors[source, m]


@kernel
def rotate_rows(frame: Floats, p: int, q: int, angle: float) -> None:
    """Rotate row `p` of `frame` towards row `q`, in place."""
    c, s = np.cos(angle), np.sin(angle)
    for axis in range(3):
        first, second = frame[p, axis], frame[q, axis]
        frame[p, axis], frame[q, axis] = c * first + s * second, c * second - s * first


@kernel
def diagonalise(tensors: Floats, frame: Floats) -> None:
    """Rotate `tensors` and the rows of `frame`, in place, until all are as diagonal as can be.

    This is Jacobi's method for several matrices at once (Cardoso and Souloumiac).
    """
    for _ in range(_SWEEPS):
        moved = False
        for p in range(3):
            q, r = (p + 1) % 3, (p + 2) % 3
            along = across = np.float32(0)
            for m in range(tensors.shape[1]):
                gap, shear = tensors[p, m] - tensors[q, m], np.float32(2) * tensors[3 + p, m]
                along += gap * gap - shear * shear
                across += np.float32(2) * gap * shear
            angle = np.arctan2(np.float64(across), np.float64(along)) / 4
            moved |= abs(angle) >= 1e-5
            c, s = np.float32(np.cos(angle)), np.float32(np.sin(angle))
            for m in range(tensors.shape[1]):
                pp, qq, pq = tensors[p, m], tensors[q, m], tensors[3 + p, m]
                qr, rp = tensors[3 + q, m], tensors[3 + r, m]
                tensors[p, m] = c * c * pp + (c * s + c * s) * pq + s * s * qq
                tensors[q, m] = s * s * pp - (c * s + c * s) * pq + c * c * qq
                tensors[3 + p, m] = c * s * (qq - pp) + (c * c - s * s) * pq
                tensors[3 + q, m], tensors[3 + r, m] = c * qr - s * rp, c * rp + s * qr
            rotate_rows(frame, p, q, angle)
        if not moved:
            break
