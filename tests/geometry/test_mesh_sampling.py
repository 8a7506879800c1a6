"""A mesh's sample follows its surface, not its pose or the way its file lists it."""

import numpy as np
import pytest
import trimesh
from numpy.testing import assert_allclose

from anchorbank.errors import ShapeError
from anchorbank.geometry.arrays import digest
from anchorbank.geometry.surface import sample_surface
from anchorbank.io.reading import read


def sample(vertices, faces, seed=0):
    return sample_surface(vertices, faces, 2048, seed)[0]


def lumpy():
    mesh = trimesh.creation.icosphere(3)
    return mesh.vertices * np.random.default_rng(0).uniform(0.9, 1.1, (642, 1)), mesh.faces


def box():
    mesh = trimesh.creation.box((1, 2, 3))
    return mesh.vertices, mesh.faces


def square():
    return np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0.0]]), np.array(
        [[0, 1, 2], [0, 2, 3]]
    )


def test_points_are_spread_evenly_by_area():
    points = sample(*box())
    shares = np.isclose(np.abs(points), (0.5, 1, 1.5)).mean(axis=0)
    assert_allclose(shares, np.array([6, 3, 2]) / 11, atol=0.002)
    cells, _, _ = np.histogram2d(*sample(*square())[:, :2].T, bins=4, range=[(0, 1)] * 2)
    assert_allclose(cells, 128, atol=8)


def test_the_seed_alone_decides():
    assert (sample(*box()) == sample(*box())).all()
    assert not np.allclose(sample(*box()), sample(*box(), seed=1))


@pytest.mark.parametrize("mesh", [lumpy, box, square])
@pytest.mark.parametrize("scale", [1e-3, 1, 1e3])
def test_the_sample_moves_with_the_mesh(mesh, scale):
    vertices, faces = mesh()
    turn = trimesh.transformations.rotation_matrix(1 + scale, (1, 2, 3))[:3, :3]
    moved = sample((vertices @ turn + 50) * scale, faces)
    assert_allclose((moved / scale - 50) @ turn.T, sample(vertices, faces), atol=1e-6)


def test_order_winding_doubles_and_stray_vertices_change_nothing():
    vertices, faces = lumpy()
    shuffled = np.random.default_rng(1).permutation(faces)[:, [1, 0, 2]]
    for other in (
        sample(vertices, shuffled),
        sample(vertices, np.vstack([faces, shuffled])),
        sample(np.vstack([vertices, [[900, 0, 0]]]), faces),
    ):
        assert_allclose(other, sample(vertices, faces), atol=1e-6)


def test_the_float_type_changes_no_bit():
    vertices, faces = lumpy()
    narrow = vertices.astype(np.float32)
    assert digest(sample(narrow, faces)) == digest(sample(narrow.astype(np.float64), faces))


def test_a_part_listed_twice_weighs_no_more():
    vertices, faces = box()
    top = faces[(vertices[faces, 2] > 0).all(axis=1)]
    points = sample(vertices, np.vstack([faces, top[:, ::-1]]))
    assert np.isclose(points[:, 2], 1.5).mean() == pytest.approx(1 / 11, abs=0.002)


def test_a_mesh_without_area_is_refused():
    with pytest.raises(ShapeError, match="area"):
        sample(np.ones((3, 3)), np.array([[0, 1, 2]]))


@pytest.mark.parametrize(
    "name", ["chair_0890.off", "night_stand_0234.off", "angle_block_solid.STL"]
)
def test_real_meshes_turned_and_shuffled(shared, name):
    shape = read(shared / "files" / name)
    turn = trimesh.transformations.rotation_matrix(2, (1, 2, 3))[:3, :3]
    other = sample(shape.vertices @ turn, np.random.default_rng(0).permutation(shape.faces))
    assert_allclose(other @ turn.T, shape.cloud().points, atol=1e-4 * max(shape.extent))
