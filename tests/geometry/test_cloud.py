"""A cloud knows which rows of its input it holds, through every step."""

import laspy
import numpy as np
import pytest
import trimesh
from hypothesis import given, settings
from hypothesis import strategies as st

from anchorbank.geometry.cleaning import clean
from anchorbank.geometry.downsampling import WORKING_POINTS, downsample
from anchorbank.geometry.ground import without_ground
from anchorbank.io.items import Item
from anchorbank.io.reading import read_cloud
from benchmarks.faults import far_outliers, floor_patch
from tests.helpers.shapes import fresh


def assert_rows_lead_back(cloud, points):
    rows = np.arange(len(cloud)) if cloud.rows is None else cloud.rows
    assert len(set(rows.tolist())) == len(cloud)
    np.testing.assert_allclose(cloud.coordinates, points[rows], atol=1e-4, rtol=0)


@settings(max_examples=15)
@given(st.integers(0, 99), st.sampled_from([1000, 2048, 9000]), st.integers(0, 300))
def test_rows_survive_reading_thinning_and_cleaning(seed, count, holes):
    rng = np.random.default_rng(seed)
    points = rng.permutation(far_outliers(fresh("chair", seed, count), seed)) + 5e5
    points[rng.choice(len(points), holes), rng.integers(3)] = rng.choice([np.nan, np.inf])
    read = Item.from_points(points, "scan").read()
    assert len(read) == np.isfinite(points).all(axis=1).sum()
    for cloud in (read, downsample(read), cleaned := clean(downsample(read))):
        assert_rows_lead_back(cloud, points)
    assert np.linalg.norm(points[cleaned.rows] - 5e5, axis=1).max() < 1.5


def test_the_rows_that_cleaning_drops_are_the_floors():
    points = floor_patch(fresh("chair", count=1600), 0)
    cleaned = clean(downsample(Item.from_points(points, "scan").read()))
    assert_rows_lead_back(cleaned, points)
    assert np.count_nonzero(cleaned.rows >= 1600) < 20
    assert np.count_nonzero(cleaned.rows < 1600) > 1400


def test_rows_count_the_withheld_points_of_a_file(tmp_path):
    points, withheld = 10 * fresh("table", count=6000), np.arange(6000) % 3 == 0
    scan = laspy.create(point_format=3)
    scan.header.scales = [1e-5] * 3
    scan.x, scan.y, scan.z = points.T
    scan.withheld = withheld
    scan.write(tmp_path / "scan.las")
    read = read_cloud(tmp_path / "scan.las")
    np.testing.assert_array_equal(read.rows, np.flatnonzero(~withheld))
    assert len(downsample(read)) == WORKING_POINTS
    assert_rows_lead_back(clean(downsample(read)), points)


@pytest.mark.parametrize("spoilt", [0, 5])
def test_a_meshs_sample_has_the_row_of_a_corner_of_its_face(tmp_path, spoilt):
    ball = trimesh.creation.icosphere(3)
    vertices = np.vstack([np.full((spoilt, 3), np.nan), ball.vertices])
    lines = [f"v {x} {y} {z}" for x, y, z in vertices.tolist()]
    lines += [f"f {a} {b} {c}" for a, b, c in ball.faces + spoilt + 1]
    (tmp_path / "ball.obj").write_text("\n".join(lines))
    cloud = clean(without_ground(read_cloud(tmp_path / "ball.obj")))
    gaps = np.linalg.norm(cloud.coordinates - vertices[cloud.rows], axis=1)
    assert gaps.max() <= ball.edges_unique_length.max()
