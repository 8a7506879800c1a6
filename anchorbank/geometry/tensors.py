"""Symmetric 3 × 3 matrices, packed as the columns (xx, yy, zz, xy, yz, zx) of a (6, M) array."""

import numpy as np

from anchorbank.geometry.arrays import Floats
from anchorbank.geometry.compiled import kernel

_SWEEPS = 12


@kernel
def normal_tensors(covariances: Floats) -> Floats:
    """Adjugates over the squared trace: `n nᵀ` on a plane with normal n, and near zero on a line.

    They stand in for normals without an eigendecomposition, and have no sign to choose.
    """
    normals = np.empty(covariances.shape, np.float32)
    for p in range(3):
        q, r = (p + 1) % 3, (p + 2) % 3
        for m in range(covariances.shape[1]):
            pp, qq, rr = covariances[p, m], covariances[q, m], covariances[r, m]
            pq, qr, rp = covariances[3 + p, m], covariances[3 + q, m], covariances[3 + r, m]
            scale = np.float32(4) / ((pp + qq + rr) * (pp + qq + rr) + np.float32(1e-20))
            normals[p, m] = scale * (qq * rr - qr * qr)
            normals[3 + p, m] = scale * (qr * rp - pq * rr)
    return normals


@kernel
def rotated(tensors: Floats, frame: Floats) -> Floats:
    """`frame @ tensor @ frame.T` for each tensor."""
    result = np.zeros(tensors.shape, np.float32)
    for target in range(6):
        i, j = target % 3, (target + target // 3) % 3
        for source in range(6):
            p, q = source % 3, (source + source // 3) % 3
            factor = frame[i, p] * frame[j, q] + (frame[i, q] * frame[j, p] if p != q else 0)
            for m in range(tensors.shape[1]):
                result[target, m] += np.float32(factor) * tensors[source, m]
    return result


@kernel
def turn_rows(frame: Floats, p: int, q: int, angle: float) -> None:
    """Turn row `p` of `frame` towards row `q`, in place."""
    c, s = np.cos(angle), np.sin(angle)
    for axis in range(3):
        first, second = frame[p, axis], frame[q, axis]
        frame[p, axis], frame[q, axis] = c * first + s * second, c * second - s * first


@kernel
def diagonalise(tensors: Floats, frame: Floats) -> None:
    """Turn `tensors` and the rows of `frame`, in place, until all are as diagonal as can be.

    This is Jacobi's method for several matrices at once (Cardoso and Souloumiac). For a single
    matrix it finds the eigenvectors.
    """
    for _ in range(_SWEEPS):
        largest = 0.0
        for p in range(3):
            q, r = (p + 1) % 3, (p + 2) % 3
            along = across = np.float32(0)
            for m in range(tensors.shape[1]):
                gap, shear = tensors[p, m] - tensors[q, m], np.float32(2) * tensors[3 + p, m]
                along += gap * gap - shear * shear
                across += np.float32(2) * gap * shear
            angle = np.arctan2(np.float64(across), np.float64(along)) / 4
            largest = max(largest, abs(angle))
            c, s = np.float32(np.cos(angle)), np.float32(np.sin(angle))
            for m in range(tensors.shape[1]):
                pp, qq, pq = tensors[p, m], tensors[q, m], tensors[3 + p, m]
                qr, rp = tensors[3 + q, m], tensors[3 + r, m]
                tensors[p, m] = c * c * pp + (c * s + c * s) * pq + s * s * qq
                tensors[q, m] = s * s * pp - (c * s + c * s) * pq + c * c * qq
                tensors[3 + p, m] = c * s * (qq - pp) + (c * c - s * s) * pq
                tensors[3 + q, m], tensors[3 + r, m] = c * qr - s * rp, c * rp + s * qr
            turn_rows(frame, p, q, angle)
        if largest < 1e-5:
            break


@kernel
def principal_axes(
    means: Floats, spreads: Floats, weights: Floats
) -> tuple[Floats, Floats, Floats]:
    """The centroid (3,), principal axes (3, 3) and variances (6, 1) of weighted patches.

    The axes are rows, in no particular order; the variances are the covariance in that frame.
    """
    total = np.float32(0)
    for patch in range(len(weights)):
        total += weights[patch]
    centroid = np.zeros(3, np.float32)
    for axis in range(3):
        moment = np.float32(0)
        for patch in range(len(weights)):
            moment += weights[patch] * means[axis, patch]
        centroid[axis] = moment / total
    covariance = np.zeros((6, 1), np.float32)
    frame = np.zeros((3, 3))
    for entry in range(6):
        p, q = entry % 3, (entry + entry // 3) % 3
        moment = np.float32(0)
        for patch in range(len(weights)):
            product = (means[p, patch] - centroid[p]) * (means[q, patch] - centroid[q])
            moment += weights[patch] * (product + spreads[entry, patch])
        covariance[entry, 0] = moment / total
        frame[p, p] = 1
    diagonalise(covariance, frame)
    return centroid, frame, covariance
