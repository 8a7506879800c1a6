"""Finding known parts in frames: from Python, the command line and the server."""

import json
import logging
import shutil
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image
from pyarrow import parquet
from scipy.spatial.transform import Rotation

from anchorbank import Bank
from anchorbank.errors import BankError, ShapeError, UsageError
from anchorbank.geometry.transforms import moved
from tests.helpers.depth_frames import (
    BRACKETS,
    INTRINSICS,
    LEFT,
    RIGHT,
    STEP,
    frame,
    mesh,
    on_table,
    pose,
    rays,
    write_bop,
)
from tests.helpers.served import served

CAMERA = {"intrinsics": INTRINSICS, "units": "mm"}
DEPTHS, OWNERS = frame([*((LEFT, each) for each in BRACKETS), (STEP, on_table(-130, -80, 70))])
POINTS = rays() * DEPTHS[..., None]
SCENE = "bop/test/000001"
BOP = ("--intrinsics", f"{SCENE}/scene_camera.json")


@pytest.fixture(scope="module")
def parts_file(tmp_path_factory):
    with Bank(tmp_path_factory.mktemp("parts") / "anchorbank.db") as bank:
        for name, blocks in {"left": LEFT, "right": RIGHT, "step": STEP}.items():
            bank.add_examples(name, mesh(blocks), units="mm")
        bank.add_examples("unsized", mesh(STEP))
    return bank.path


@pytest.fixture
def parts(parts_file, tmp_path):
    with Bank(shutil.copy(parts_file, tmp_path)) as bank:
        yield bank


def errors(found, poses, blocks=LEFT):
    """(found, poses) the farthest that a corner of the part lies from its true place."""
    corners = mesh(blocks).vertices
    true = moved(corners, np.array(poses))
    return np.array([abs(moved(corners, each.transform) - true).max(axis=(1, 2)) for each in found])


def assert_posed(found, poses, within=3, blocks=LEFT):
    assert len(found) == len(poses) and errors(found, poses, blocks).min(axis=0).max() < within


def test_every_instance_is_found_once_and_posed(parts):
    found = parts.locate(DEPTHS, **CAMERA)
    assert sorted(each.label for each in found) == ["left"] * 3 + ["step"]
    assert [each.score for each in found] == sorted((each.score for each in found), reverse=True)
    lefts = [each for each in found if each.label == "left"]
    assert_posed(lefts, BRACKETS)
    for each, number in zip(lefts, errors(lefts, BRACKETS).argmin(axis=1), strict=True):
        true = np.flatnonzero(number == OWNERS)
        assert len(np.intersect1d(each.indices, true)) > 0.85 * len(np.union1d(each.indices, true))
        assert each.anchor == parts.anchors("left")[0].id
        assert each.score > 0.8 and each.visible > 0.85 and not each.ambiguous
    claimed = np.concatenate([each.indices for each in found])
    assert len(np.unique(claimed)) == len(claimed)


def test_the_pose_is_also_given_in_metres(parts):
    in_mm, in_m = (
        parts.locate(DEPTHS, parts="step", intrinsics=INTRINSICS, **given)[0]
        for given in ({"units": "mm"}, {"depth_scale": 1000})
    )
    for each, scale in ((in_mm, 1), (in_m, 0.001)):
        rotation = Rotation.from_quat(each.quaternion).as_matrix()
        np.testing.assert_allclose(each.transform[:3, :3], scale * rotation, atol=1e-5 * scale)
        np.testing.assert_allclose(each.transform[:3, 3], 1000 * scale * each.position, rtol=1e-6)


@pytest.mark.parametrize("table", [True, False])
@pytest.mark.parametrize("heading", range(0, 360, 75))
def test_a_mirror_image_is_another_part(parts, heading, table):
    for name, blocks in (("left", LEFT), ("right", RIGHT)):
        depths, _ = frame([(blocks, placed := on_table(0, 0, heading))], table)
        found = parts.locate(depths, **CAMERA)
        assert [each.label for each in found] == [name]
        assert_posed(found, [placed], blocks=blocks)


def test_an_absent_part_is_not_listed(parts):
    assert parts.locate(DEPTHS, parts="right", **CAMERA) == []
    assert parts.locate(frame([])[0], **CAMERA) == []


def test_parts_that_touch_or_are_partly_hidden(parts):
    poses = [on_table(0, 0, 0), on_table(-80, 10, 90)]
    bar = [(-120, 160, 0, 18, 0, 8)], on_table(0, 0, 10, height=60)
    depths, _ = frame([*((LEFT, each) for each in poses), bar])
    found = parts.locate(depths, parts="left", **CAMERA)
    assert_posed(found, poses)
    assert all(0.4 < each.visible < 0.85 for each in found)


def test_there_may_be_more_instances_than_one_round_verifies(bank):
    small = [(0, 48, 0, 30, 0, 16), (0, 20, 0, 18, 0, 32)]
    bank.add_examples("small", mesh(small), units="mm")
    places = [(x, y) for x in range(-200, 241, 62) for y in range(-100, 181, 62)]
    poses = [
        on_table(x, y, 0) @ pose((0, 0, 7 * x + y)) @ pose(shift=(-27, -15, 0)) for x, y in places
    ]
    found = bank.locate(frame([(small, each) for each in poses])[0], **CAMERA)
    assert 32 < len(found) <= len(poses)
    assert errors(found, poses, small).min(axis=1).max() < 6


def test_a_view_that_leaves_the_pose_open_is_ambiguous(bank):
    block = [(0, 100, 0, 70, 0, 40)]
    bank.add_examples("plain", mesh(block), units="mm")
    bank.add_examples("footed", mesh([*block, (0, 30, 0, 35, -15, 0)]), units="mm")
    depths, _ = frame([(block, on_table(0, 0, 30))], table=False)
    for name, ambiguous in (("plain", False), ("footed", True)):
        found = bank.locate(depths, parts=name, threshold=0.1, **CAMERA)
        assert [each.ambiguous for each in found] == [ambiguous]


ELSEWHERE = pose((70, -40, 10), (3000, -200, 900))
SHUFFLED = np.random.default_rng(0).permutation(POINTS[DEPTHS > 0])


@pytest.mark.parametrize(
    ("points", "viewpoint", "motion"),
    [
        (POINTS, None, np.eye(4)),
        (SHUFFLED, None, np.eye(4)),
        (moved(SHUFFLED, ELSEWHERE), ELSEWHERE[:3, 3], ELSEWHERE),
        (moved(SHUFFLED, ELSEWHERE), None, ELSEWHERE),
    ],
    ids=["organised", "plain", "moved", "moved with no viewpoint"],
)
def test_clouds_are_searched_as_depth_images_are(parts, points, viewpoint, motion):
    found = parts.locate(points, parts="left", units="mm", viewpoint=viewpoint)
    guessed = viewpoint is None and motion is ELSEWHERE
    assert_posed(found, motion @ BRACKETS, within=6 if guessed else 3)
    assert all(
        np.linalg.norm(points.reshape(-1, 3)[each.indices] - each.transform[:3, 3], axis=1).max()
        < 135
        for each in found
    )


def test_a_scene_may_be_a_mesh(parts):
    poses = [pose((0, 0, 30), (-150, 0, 0)), pose((0, 0, -70), (80, 40, 0))]
    table = mesh([(-300, 300, -200, 200, -5, 0)])
    scene = trimesh.util.concatenate([table, *(mesh(LEFT).apply_transform(each) for each in poses)])
    assert_posed(parts.locate(scene, units="mm"), poses)


def test_count_threshold_and_mask_narrow_the_list(parts):
    every = parts.locate(DEPTHS, **CAMERA)
    firsts = parts.locate(DEPTHS, count=1, **CAMERA)
    assert {each.label: each.score for each in firsts} == {e.label: e.score for e in every[::-1]}
    assert len(parts.locate(DEPTHS, threshold=every[1].score - 1e-6, **CAMERA)) == 2
    assert parts.locate(DEPTHS, threshold=1, **CAMERA) == []
    assert_posed(parts.locate(DEPTHS, mask=OWNERS == 1, **CAMERA), BRACKETS[1:2])


def test_a_stream_answers_each_frame_before_it_takes_the_next(parts):
    taken = []

    def camera():
        for depths in (DEPTHS, frame([])[0], DEPTHS[:100, :120], DEPTHS):
            taken.append(depths)
            yield depths

    lists = [(len(taken), found) for found in parts.locate_stream(camera(), parts="left", **CAMERA)]
    assert [(count, len(found)) for count, found in lists] == [(1, 3), (2, 0), (3, 1), (4, 3)]
    assert "120 × 100 pixels" in lists[2][1][0].error


RNG = np.random.default_rng(0)


@pytest.mark.parametrize("viewpoint", [None, (0, 0, 0)])
@pytest.mark.parametrize(
    "points",
    [
        np.zeros((1, 3)),
        np.ones((50, 3)),
        np.outer(np.arange(500), (0, 0, 1)),
        np.outer(np.arange(500), (1, 2, 0)) + np.array([0, 0, 300]),
        RNG.normal(0, 100, (5000, 3)),
        RNG.normal(0, 1e-12, (500, 3)),
        RNG.normal(0, 1e15, (500, 3)),
    ],
    ids=["origin", "spot", "ray", "line", "fog", "tiny", "vast"],
)
def test_a_cloud_with_no_surface_holds_nothing(parts, points, viewpoint):
    assert parts.locate(points, units="mm", viewpoint=viewpoint) == []


@pytest.mark.parametrize(
    "example",
    [
        RNG.normal(0, 30, (4, 3)),
        RNG.normal(0, 30, (500, 3)),
        np.outer(np.arange(100), (1, 0, 0)),
        RNG.uniform(0, (80, 50, 0), (3000, 3)),
        RNG.normal(0, 1e5, (500, 3)),
    ],
    ids=["four points", "fog", "line", "sheet", "vast"],
)
def test_an_example_that_is_no_solid_does_not_hinder_the_others(parts, example):
    parts.add_examples("odd", example, units="mm")
    found = parts.locate(DEPTHS, parts=["left", "odd"], **CAMERA)
    assert_posed([each for each in found if each.label == "left"], BRACKETS)


def test_remote_points_change_nothing(parts):
    remote = [(1e30, 0, 0), (0, 0, -500), (9e5, 0, 1), (-40, 3e4, -1e4), (0, 0, 0)]
    found = parts.locate(np.r_[SHUFFLED, remote], parts="left", units="mm", viewpoint=(0, 0, 0))
    assert_posed(found, BRACKETS)


def test_what_is_lacking_is_named(parts, caplog):
    with pytest.raises(ShapeError, match="units are unknown"):
        parts.locate(DEPTHS, intrinsics=INTRINSICS)
    with pytest.raises(BankError, match="unsized has no example whose units are known"):
        parts.locate_stream(iter([]), parts=["left", "unsized"])
    with pytest.raises(BankError, match="lfet"):
        parts.locate(DEPTHS, parts="lfet", **CAMERA)
    with pytest.raises(UsageError, match="count"):
        parts.locate(DEPTHS, count=0, **CAMERA)
    with caplog.at_level(logging.INFO, "anchorbank"):
        assert parts.locate(SHUFFLED, units="m") == []
    assert "check the units" in caplog.text
    parts.remove("left", "right", "step")
    parts.add("mug", 1)
    with pytest.raises(BankError, match="--from FILE --units mm"):
        parts.locate(DEPTHS, **CAMERA)


def test_the_command_prints_writes_and_draws(parts, cli, cli_json):
    write_bop(Path("bop"))
    first, empty = (f"{SCENE}/depth/00000{number}.png" for number in range(2))
    records = cli_json("locate", f"{SCENE}/depth", *BOP, "--indices", "--out", "found.parquet")
    expected = parts.locate(first, intrinsics=BOP[1])
    assert len(records) == 3 and records == [each.to_json(indices=True) for each in expected]
    assert parquet.read_table("found.parquet").drop("error").to_pylist() == records

    table = cli("locate", first, *BOP, "--part", "left", "--count", 2, "--plot", "found.png").stdout
    assert [line.split()[1] for line in table.splitlines()] == ["part", "left", "left"]
    assert np.ptp(np.array(Image.open("found.png"))[..., :3], axis=2).max() > 50  # Outlines.
    assert "no part was found" in cli("locate", empty, *BOP, "--plot", "found.png").stderr
    cli("locate", empty, *BOP, "--out", "found.parquet")
    assert parquet.read_table("found.parquet").num_rows == 0


def test_the_command_keeps_other_files_and_goes_on_after_a_bad_frame(parts, cli, cli_json):
    write_bop(Path("bop"))
    first = f"{SCENE}/depth/000000.png"
    Path("notes.csv").write_text("mine")
    assert "--force" in cli("locate", first, *BOP, "--out", "notes.csv", status=2).stderr
    assert "an input" in cli("locate", first, *BOP, "--plot", first, "--force", status=2).stderr
    assert Path("notes.csv").read_text() == "mine"
    Path("bad.ply").write_text("ply")
    records = cli_json("locate", "bad.ply", first, *BOP, status=1)
    assert ["error" in each for each in records] == [True, False, False, False]


def test_the_server_locates(parts, tmp_path):
    write_bop(tmp_path / "bop")
    image, camera = tmp_path / SCENE / "depth/000000.png", tmp_path / BOP[1]
    expected = parts.locate(image, parts="left", count=2, intrinsics=camera)
    files = {
        "frame": (image.name, image.read_bytes()),
        "intrinsics": ("c.json", camera.read_text()),
    }
    with served(parts) as client:
        records = client.post("/locate?part=left&count=2", files=files).json()
        assert records == [each.to_json() | {"source": image.name} for each in expected]
        body = SHUFFLED.astype("<f4").tobytes()
        assert client.post("/locate?part=right&units=mm", content=body).json() == []
        assert client.post("/locate", content=body).status_code == 422
        as_path = client.post("/locate", params={"intrinsics": str(camera)}, content=body)
        assert as_path.status_code == 400


def test_shared_totes_hands_and_backgrounds(shared, bank):
    folder = shared / "faults/open"

    def check(name, file, poses, label):
        camera = json.loads((folder / name / "truth.json").read_text())["k"]
        in_metres = file.endswith(".npy")
        given = {"units": "m"} if in_metres else {"units": "mm"}
        found = bank.locate(folder / name / file, intrinsics=camera, **given)
        assert [each.label for each in found] == [label] * len(poses)
        places = np.array([1000 * each.position for each in found])
        gaps = np.linalg.norm(places[:, None] - np.array(poses)[:, :3, 3], axis=2)
        assert gaps.min(axis=0).max() < 5

    truths = {
        path.parent.name: json.loads(path.read_text()) for path in folder.glob("*/truth.json")
    }
    bank.add_examples("bracket", folder / "tote/bracket.stl", units="mm")
    check("tote", "bin.png", truths["tote"]["poses"], "bracket")
    check("far_background", "table_clip.npy", truths["far_background"]["poses"], "bracket")
    check("far_background", "part_1e10.npy", [truths["far_background"]["alone"]], "bracket")
    bank.remove("bracket")
    for hand in ("left", "right"):
        bank.add_examples(hand, folder / f"handed/{hand}.stl", units="mm")
    for file, true in truths["handed"]["poses"].items():
        check("handed", file, [true], file[:-5])
