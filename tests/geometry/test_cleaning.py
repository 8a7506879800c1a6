"""Which rows of the input a result is, and how large."""

import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st

from anchorbank import Bank, recipes
from anchorbank.geometry.cleaning import Runs
from anchorbank.geometry.transforms import random_rotation
from anchorbank.recipes import library
from benchmarks.workloads import recipe_bank


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    with Bank(recipe_bank(tmp_path_factory.mktemp("members") / "bank.db", ["chair"], 7)) as bank:
        yield bank


def chair(count):
    return recipes.sample(library.find("chair"), 1000, count).astype(float)


@given(st.sets(st.integers(0, 60)))
def test_runs_keep_any_rows(rows):
    assert Runs.of(np.array(sorted(rows), int)).rows().tolist() == sorted(rows)


@pytest.mark.parametrize("count", [1500, 20_000])
def test_indices_are_all_of_the_object_and_nothing_else(bank, count):
    rng, points = np.random.default_rng(0), chair(count)
    floor = rng.uniform([-0.6, -0.6, 0], [0.6, 0.6, 0], (count // 4, 3)) + points.min(0) * (0, 0, 1)
    others = np.concatenate([floor, [[9, 9, 9], [np.nan, 0, 0]]])
    order = rng.permutation(count + len(others))
    found = order[bank.query(np.concatenate([points, others])[order]).indices]
    assert np.count_nonzero(found < count) > 0.98 * count
    assert np.count_nonzero(found >= count) < 0.01 * count
    assert found.max() < count + len(floor)
    assert bank.query(points).indices.tolist() == list(range(count))


def test_a_meshs_indices_are_its_vertices_less_the_ground(bank):
    ground = trimesh.Trimesh(
        [[-3, -3, -1], [3, -3, -1], [3, 3, -1], [-3, 3, -1]], [[0, 1, 2], [0, 2, 3]]
    )
    ball = trimesh.creation.icosphere(2)
    assert bank.query(ground + ball).indices.tolist() == list(range(4, 4 + len(ball.vertices)))


def test_size_lies_along_the_rotation_with_the_height_last(bank, cli_json):
    points = chair(2000)
    pose = random_rotation(np.random.default_rng(1))
    np.save("chair.npy", points @ pose.T)
    up = ",".join(map(str, pose[:, 2]))
    (record,) = cli_json("query", "chair.npy", f"--up={up}", "--bank", bank.path)
    assert record["size"][2] == pytest.approx(np.ptp(points[:, 2]), rel=1e-3)
    rotated = np.load("chair.npy") @ np.array(record["rotation"]).T
    assert record["size"] == pytest.approx(np.ptp(rotated, axis=0), rel=1e-3)
    assert "indices" not in record
