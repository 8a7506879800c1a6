"""Normals from the planes that fit each point's neighbours."""

import numpy as np
import pytest

from anchorbank.geometry.normals import pca_normals


@pytest.mark.parametrize("size", [1e-4, 1, 1e4])
def test_pca_agrees_with_lapack(size):
    rng = np.random.default_rng(0)
    points = (size * rng.normal(0, (1, 0.5, 0.1), (300, 3))).astype(np.float32)
    neighbours = rng.integers(len(points), size=(200, 9))
    normals, variances = pca_normals(points, neighbours)
    expected, axes = np.linalg.eigh([np.cov(points[rows].T, bias=True) for rows in neighbours])
    np.testing.assert_allclose(variances, expected, rtol=1e-4)
    np.testing.assert_allclose(abs(np.sum(normals * axes[:, :, 0], axis=1)), 1, atol=1e-5)


def test_a_line_or_a_lone_point_still_gets_a_unit_normal():
    line = np.outer(np.arange(4), (1, 2, 2))
    normals, variances = pca_normals(line, np.array([[0, 1, 2, 3], [2, 4, 4, 4], [4, 4, 4, 4]]))
    np.testing.assert_allclose(np.linalg.norm(normals, axis=1), 1, atol=1e-6)
    assert abs(normals[0] @ (1, 2, 2)) < 1e-4 and not variances[1:].any()
