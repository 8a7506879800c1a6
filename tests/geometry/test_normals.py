"""Normals from the planes that fit each point's neighbours."""

import numpy as np
import pytest
import trimesh
from trimesh import creation

from anchorbank.geometry.normals import Neighbours, normals_and_radius, pca_normals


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


@pytest.mark.parametrize("size, count", [(4, 4), (33, 13), (700, 1), (2048, 6), (2048, 32)])
def test_the_nearest_points_are_exact(size, count):
    rng = np.random.default_rng(size)
    points = rng.normal(size=(size, 3)).round(1) ** 3 * [1, 0.3, size % 2]
    queries = np.r_[points[:50], rng.normal(size=(100, 3)) * rng.uniform(0, 5, (100, 1))]
    distances = np.linalg.norm(queries[:, None] - points, axis=2)
    rows = Neighbours.of(points).nearest(queries, count)
    assert (np.diff(np.sort(rows)) > 0).all()
    expected = np.sort(distances)[:, :count]
    assert np.take_along_axis(distances, rows, 1) == pytest.approx(expected, rel=3e-4, abs=1e-6)


def test_normals_stay_sharp_at_edges():
    box = creation.box((1, 0.6, 0.1))
    points, faces = trimesh.sample.sample_surface(box, 2048, seed=0)
    normals, _ = normals_and_radius(points)
    assert np.mean(abs(np.sum(normals * box.face_normals[faces], axis=1)) > 0.99) > 0.9
    line, _ = normals_and_radius(np.outer(np.arange(50), [1, 0, 0]))
    assert np.linalg.norm(line, axis=1) == pytest.approx(1)
