"""Points on the zero level of a field."""

import numpy as np
import pytest

from anchorbank.errors import ShapeError
from anchorbank.generators.shap_e import sample_isosurface

AXIS = np.linspace(-1, 1, 96)
GRID = np.stack(np.meshgrid(AXIS, AXIS, AXIS, indexing="ij"), axis=-1)


def ball(centre, radius):
    return radius - np.linalg.norm(GRID - centre, axis=-1)


def test_points_lie_on_the_surface():
    centre = [0.1, -0.2, 0.3]
    points = sample_isosurface(ball(centre, 0.5), 2048, seed=0)
    assert len(np.unique(points, axis=0)) == 2048
    np.testing.assert_allclose(np.linalg.norm(points - centre, axis=1), 0.5, atol=1e-3)


def test_slanted_and_level_faces_get_points_by_area():
    cube = 0.3 - np.abs(GRID - [0.55, 0, 0]).max(axis=-1)
    octahedron = 0.55 - np.abs(GRID + np.array([0.4, 0, 0])).sum(axis=-1)
    points = sample_isosurface(np.maximum(cube, octahedron), 2048, seed=0)
    cube_area, octahedron_area = 6 * 0.6**2, 4 * 3**0.5 * 0.55**2
    expected = cube_area / (cube_area + octahedron_area)
    assert (points[:, 0] > 0.2).mean() == pytest.approx(expected, abs=0.04)


def test_a_shape_that_leaves_the_volume_is_closed():
    points = sample_isosurface(ball([0, 0, -1], 0.8), 2048, seed=0)
    assert (points[:, 2] < -1).mean() == pytest.approx(1 / 3, abs=0.05)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        (ball(0, -1), "empty"),
        (ball(0, 0.04), "empty"),
        (ball(0, 5), "whole volume"),
        (ball(0, 0.5) * np.nan, "not finite"),
    ],
)
def test_degenerate_fields_are_refused(field, cause):
    with pytest.raises(ShapeError, match=cause):
        sample_isosurface(field, 2048, seed=0)
