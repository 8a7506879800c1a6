"""What scanners write: E57, PTX, PCD and lidar sweeps."""

import sys

import numpy as np
import pytest
import trimesh
from numpy.testing import assert_allclose

from anchorbank.errors import ReadError
from anchorbank.io.reading import read, read_cloud
from tests.helpers import shape_files as files
from tests.helpers.shape_files import CLOUD, rows


def test_only_coordinates_need_be_finite(load):
    body = "".join(f"{line} nan\n" for line in rows().splitlines()) + "nan nan nan 1\n"
    shape = load("a.pcd", f"COLUMNS x y z normal_x\nPOINTS 201\nDATA ascii\n{body}")
    assert (shape.vertices == CLOUD).all()
    assert shape.dropped["non_finite"] == 1


def test_e57_scans_are_posed_and_their_invalid_points_dropped(tmp_path):
    turn = trimesh.transformations.quaternion_about_axis(1, (1, 2, 3))
    local = (CLOUD[100:] - (5, 6, 7)) @ trimesh.transformations.quaternion_matrix(turn)[:3, :3]
    pose = {"rotation": turn, "translation": np.array([5.0, 6, 7])}
    invalid = {"invalid": 2 * (np.arange(100) < 10)}
    files.write_e57(tmp_path / "a.e57", (CLOUD[:100], invalid), (local, pose))
    assert_allclose(read_cloud(tmp_path / "a.e57").points, CLOUD[10:], atol=1e-5)
    assert read(tmp_path / "a.e57").dropped == {"non_finite": 0, "transparent": 0, "invalid": 10}


def test_only_an_e57_needs_pye57(cli, written, monkeypatch, tmp_path):
    (tmp_path / "cloud.e57").write_bytes(b"ASTM-E57")
    monkeypatch.setitem(sys.modules, "pye57", None)
    cli("inspect", written["cloud.laz"])
    [line] = cli("inspect", "cloud.e57", status=1).stderr.splitlines()
    assert "cloud.e57: reading E57 needs pye57" in line


def test_e57_spherical_scans(tmp_path):
    x, y, z = CLOUD.T
    distance = np.linalg.norm(CLOUD, axis=1)
    fields = {"Range": distance, "Azimuth": np.arctan2(y, x), "Elevation": np.arcsin(z / distance)}
    files.write_e57_fields(tmp_path / "a.e57", {f"spherical{k}": v for k, v in fields.items()})
    assert_allclose(read_cloud(tmp_path / "a.e57").points, CLOUD, atol=1e-9)


@pytest.mark.parametrize("name", ["a.ptx", "a.txt"])
def test_ptx_scans_are_posed_and_their_missed_beams_dropped(load, name):
    pose = trimesh.transformations.rotation_matrix(1, (1, 2, 3), (4, 5, 6))
    shape = load(name, files.ptx(CLOUD[:50], np.eye(4)) + files.ptx(CLOUD[50:], pose))
    assert_allclose(shape.vertices, CLOUD, atol=1e-9)
    assert shape.dropped["invalid"] == 2


@pytest.mark.parametrize("width", [4, 5])
@pytest.mark.parametrize("count", [20, 60, 300, 20_000])
def test_lidar_sweeps_of_either_width(load, width, count):
    for seed, (size, centre) in enumerate([(0.3, 0), (0.5, (6, 2, -1)), ((40, 40, 2), 0)]):
        points = np.random.default_rng(seed).uniform(-1, 1, (count, 3)) * size + centre
        content = files.sweep(points, width)
        assert_allclose(load("a.bin", content).vertices, points, rtol=1e-6)
    with pytest.raises(ReadError, match=f"ends after {count - 1} of {count} points"):
        load("a.bin", content[:-4])


def test_no_other_bin_file_is_taken_for_a_sweep(load):
    rng = np.random.default_rng(0)
    unit = rng.random((6000, 3))
    floats = [
        unit,
        unit * (1, 2, 3),
        np.hstack([unit - (0.5, 0, 0.5), rng.random((6000, 3))]),
        np.hstack([unit, rng.normal(size=(6000, 3)), unit[:, :2]]),
        rng.normal(size=24_000),
        rng.random(24_000),
        np.zeros(24_000),
    ]
    buffer = files.sweep(unit - 0.5, 4) + np.arange(600, dtype="<u4").tobytes()
    others = [buffer, rng.bytes(96_000), rows().encode(), CLOUD.tobytes(), b"abc"]
    for content in [*(values.astype("<f4").tobytes() for values in floats), *others]:
        with pytest.raises(ReadError, match="is not a lidar sweep"):
            load("a.bin", content)
