"""Depth images, and the objects of other libraries, give the answer that their points would."""

import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import trimesh
import yaml
from PIL import Image

from anchorbank import Bank
from anchorbank.errors import ShapeError, UsageError
from benchmarks.workloads import recipe_bank

INTRINSICS = "200,210,79.5,59.5"
RADIUS, AWAY = 0.11, 0.8


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    with Bank(
        recipe_bank(tmp_path_factory.mktemp("depth") / "bank.db", ["ball", "box"], 7)
    ) as bank:
        yield bank


def picture_of_a_ball():
    """(120, 160, 3) in metres, with zeros around the ball."""
    down, across = np.mgrid[:120, :160]
    rays = np.stack([(across - 79.5) / 200, (down - 59.5) / 210, np.ones(down.shape)], axis=2)
    squares = np.square(rays).sum(axis=2)
    reach = AWAY**2 - squares * (AWAY**2 - RADIUS**2)
    return rays * np.where(reach > 0, (AWAY - np.sqrt(abs(reach))) / squares, 0)[..., None]


def save_depths(path, steps_in_a_metre=1000):
    Image.fromarray(np.rint(picture_of_a_ball()[..., 2] * steps_in_a_metre).astype("u2")).save(path)


@pytest.mark.parametrize(
    ("name", "steps", "options", "metre"),
    [
        ("depth.png", 1000, ["--units", "mm"], 1000),
        ("DEPTH.PNG", 5000, ["--depth-scale", 5000], 1),
        ("depth.png", 5000, ["--depth-scale", 5000, "--units", "cm"], 100),
        ("depth.npy", 1, ["--units", "m"], 1),
    ],
)
def test_a_depth_image_is_read_in_its_units(bank, cli_json, name, steps, options, metre):
    depths = picture_of_a_ball()[..., 2]
    np.save(name, np.where(depths, depths, np.nan)) if steps == 1 else save_depths(name, steps)
    options = [name, "--intrinsics", INTRINSICS, *options]
    (record,) = cli_json("query", *options, "--indices", "--bank", bank.path)
    assert record["label"] == "ball"
    assert record["centre"] == pytest.approx([0, 0, (AWAY - RADIUS / 2) * metre], abs=0.03 * metre)
    assert record["indices"] == np.flatnonzero(depths).tolist()
    (read,) = cli_json("inspect", *options)
    assert read["extent"][:2] == pytest.approx([2 * RADIUS * metre] * 2, rel=0.05)


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ([], 1, "depth.png: to read a depth image, give --intrinsics"),
        (["--intrinsics", "200,200,80"], 2, "FX,FY,CX,CY"),
        (["--intrinsics", "0,200,80,60"], 2, "above 0"),
        (
            ["--intrinsics", "400,400,159.5,119.5"],
            1,
            "the middle of an image of 160 × 120",
        ),
        (["--intrinsics", "3.6,3.6,80,60"], 1, "give FX and FY in pixels"),
        (["--intrinsics", INTRINSICS, "--depth-scale", 0], 2, "steps in a metre"),
        (["--intrinsics", INTRINSICS, "--depth-scale", 0.001], 2, "give 1000 if a step is 0.001 m"),
        (["--intrinsics", INTRINSICS, "--depth-scale", 0.1], 2, "10000 if it is 0.1 mm"),
        (["--intrinsics", INTRINSICS, "--depth-scale", 1], 1, "give --depth-scale 1000"),
        (["--depth-scale", 1000], 2, "need --intrinsics"),
    ],
)
def test_wrong_or_missing_intrinsics_are_refused(bank, cli, options, status, message):
    save_depths("depth.png")
    assert message in cli("query", "depth.png", *options, "--bank", bank.path, status=status).stderr


@pytest.mark.parametrize(("far", "scale"), [(1.0, 1), (10, 1), (1e10, 1), (10, 1000)])
def test_a_constant_far_depth_is_background(bank, far, scale):
    depths = picture_of_a_ball()[..., 2]
    image = (np.where(depths, depths, far) * scale).astype("f4" if scale == 1 else "u2")
    result = bank.query(image, intrinsics=INTRINSICS, depth_scale=scale)
    assert result.label == "ball"
    assert result.indices.tolist() == np.flatnonzero(depths).tolist()


def test_a_far_plane_is_told_from_a_table_seen_from_above(cli_json):
    def background(depths):
        np.save("depth.npy", depths)
        [report] = cli_json("inspect", "depth.npy", "--intrinsics", INTRINSICS)
        return report["dropped"].get("background", 0)

    floor = np.tile(210 / np.maximum(np.arange(120) - 59.5, 1)[:, None], 160).clip(max=20)
    assert background(floor) == (floor == 20).sum()
    assert background(np.where(floor < 4, (floor * 5).round() / 5, 0)) == 0
    ball = picture_of_a_ball()[..., 2]
    assert background(np.where(ball, ball, AWAY)) == 0


def test_other_pictures_are_no_depth_images(bank, cli, cli_json):
    Path("frames").mkdir()
    save_depths("frames/depth.png")
    Image.new("RGB", (160, 120)).save("frames/colour.png")
    Path("cut.png").write_bytes(Path("frames/depth.png").read_bytes()[:-200])
    np.save("bare.npy", picture_of_a_ball()[..., 2])
    options = ["--intrinsics", INTRINSICS, "--bank", bank.path]
    assert [each["source"] for each in cli_json("query", "frames", *options)] == [
        "frames/depth.png"
    ]
    assert "16 bits" in cli("query", "frames/colour.png", *options, status=1).stderr
    assert "cut.png: damaged" in cli("query", "cut.png", *options, status=1).stderr
    assert "--intrinsics" in cli("inspect", "bare.npy", status=1).stderr
    assert "no shape files" in cli("query", "frames", "--bank", bank.path, status=1).stderr
    refusal = cli("query", "bare.npy", *options, "--plot", "frames/depth.png", status=2)
    assert "would overwrite a file of shapes" in refusal.stderr


def test_an_organised_cloud_is_one_shape_and_a_stack_of_clouds_is_many(bank, tmp_path):
    picture = picture_of_a_ball()
    rows = np.flatnonzero(picture[..., 2])
    expected = bank.query(picture.reshape(-1, 3)[rows])
    np.save(tmp_path / "picture.npy", picture)
    for given in (picture, [picture], torch.tensor(picture), tmp_path / "picture.npy"):
        (result,) = bank.query_many(given)
        assert result.matches == expected.matches
        assert result.indices.tolist() == rows.tolist()
    stack = np.random.default_rng(0).random((9, 300, 3))
    assert len(bank.query_many(stack)) == len(bank.query_many(torch.tensor(stack))) == 9
    matrix = [[200, 0, 79.5], [0, 210, 59.5], [0, 0, 1]]
    assert bank.query(picture[..., 2], intrinsics=matrix).extent == pytest.approx(
        expected.extent, 0.02
    )


def test_saturated_pixels_are_dropped_from_a_tensor_too(bank):
    depths = np.rint(1000 * picture_of_a_ball()[..., 2]).astype("u2")
    ball = np.flatnonzero(depths)
    depths[depths == 0] = 2**16 - 1
    result = bank.query(torch.from_numpy(depths), intrinsics=INTRINSICS)
    assert result.indices.tolist() == ball.tolist()


def test_torch_and_trimesh_objects(bank, tmp_path):
    mesh = trimesh.creation.box([0.25, 0.5, 0.375])
    mesh.export(tmp_path / "box.ply")
    expected, points = bank.query(tmp_path / "box.ply"), mesh.sample(900, seed=0)
    assert bank.query(mesh).matches == expected.matches
    scene = trimesh.Scene()
    scene.add_geometry(mesh, transform=trimesh.transformations.translation_matrix([4, 0, 0]))
    assert bank.query_many(scene)[0].centre == pytest.approx([4, 0, 0], abs=0.01)
    for given in (trimesh.PointCloud(points), torch.tensor(points, requires_grad=True)):
        assert bank.query(given).matches == bank.query(points).matches
    assert bank.query(torch.tensor(points).bfloat16()).matches[0].category == "box"
    with pytest.raises(ShapeError, match="a point cloud or a mesh, got a Camera"):
        bank.query(scene.camera)


@pytest.mark.heavy
def test_open3d_objects(bank):
    import open3d

    open3d.utility.random.seed(0)
    mesh = open3d.geometry.TriangleMesh.create_box(0.25, 0.5, 0.375)
    cloud = mesh.sample_points_uniformly(900)
    newer = open3d.t.geometry
    for given in (
        mesh,
        cloud,
        newer.TriangleMesh.from_legacy(mesh),
        newer.PointCloud.from_legacy(cloud),
    ):
        (result,) = bank.query_many(given)
        assert (result.matches[0].category, *result.extent) == pytest.approx(
            ("box", 0.5, 0.375, 0.25), abs=0.01
        )
    depths = open3d.geometry.Image(picture_of_a_ball()[..., 2].astype(np.float32))
    assert bank.query(depths, intrinsics=INTRINSICS).label == "ball"


MATRIX = [200, 0, 79.5, 0, 210, 59.5, 0, 0, 1]
SIZE = {"width": 160, "height": 120}
BOP = {"fx": 200, "fy": 210, "cx": 79.5, "cy": 59.5, "depth_scale": 0.1, **SIZE}
OPEN3D = {"intrinsic_matrix": [200, 0, 0, 0, 210, 0, 79.5, 59.5, 1], **SIZE}
ROS = {"image_width": 160, "image_height": 120, "camera_matrix": {"rows": 3, "data": MATRIX}}
VIDEO = {"6": {"cam_K": [300, *MATRIX[1:]], "depth_scale": 1}, "7": {"cam_K": MATRIX} | BOP}
IN_METRES = ["--depth-scale", 10_000]


@pytest.mark.parametrize(
    ("name", "text", "flags", "metre"),
    [
        ("camera.json", json.dumps(BOP), [], 1000),
        ("CAMERA.JSON", "\ufeff" + json.dumps(BOP), ["--units", "m"], 1),
        ("camera.json", json.dumps(BOP | {"depth_scale": 1}), IN_METRES, 1),
        ("scene_camera.json", json.dumps(VIDEO), ["--units", "mm"], 1000),
        ("open3d.json", json.dumps(OPEN3D, indent="\t"), IN_METRES, 1),
        ("viewpoint.json", json.dumps({"intrinsic": OPEN3D}), IN_METRES, 1),
        ("ost.yaml", yaml.dump(ROS), IN_METRES, 1),
        ("camera_info.yml", yaml.dump({"k": MATRIX, **SIZE}) + "---\n", IN_METRES, 1),
    ],
    ids=["BOP", "in metres", "flag wins", "video", "Open3D", "its viewer", "ROS", "a message"],
)
def test_a_cameras_own_file_gives_what_its_numbers_do(bank, cli_json, name, text, flags, metre):
    Path(name).write_text(text, "utf-8")
    save_depths("000007.png", 10_000)
    plain = bank.query("000007.png", intrinsics=INTRINSICS, depth_scale=10_000)
    (record,) = cli_json("query", "000007.png", "--intrinsics", name, *flags, "--bank", bank.path)
    assert record["score"] == pytest.approx(plain.score, abs=1e-3)
    assert record["centre"] == pytest.approx(plain.centre * metre, abs=1e-3 * metre)


@pytest.mark.parametrize(
    ("content", "image", "message"),
    [
        (BOP | {"width": 320}, "7.png", "7.png: the camera file is for 320 × 120 pixels"),
        (VIDEO, "8.png", "8.png: the camera file has an entry for each image, and none for this"),
        (VIDEO, "depth.png", "none for this one"),
        (BOP, "metres.npy", "all is within 2 cm; give --depth-scale"),
        (BOP | {"depth_scale": 1000}, "7.png", "camera.json: its depth_scale is BOP's"),
        (BOP | {"fx": -1}, "7.png", "camera.json: intrinsics are"),
        ({"objects": []}, "7.png", "camera.json: has neither fx"),
        ([1, 2], "7.png", "camera.json: holds no camera calibration"),
    ],
)
def test_a_camera_file_that_does_not_fit(bank, cli, content, image, message):
    Path("camera.json").write_text(json.dumps(content))
    np.save(image, picture_of_a_ball()[..., 2]) if "npy" in image else save_depths(image)
    said = cli("query", image, "--intrinsics", "camera.json", "--bank", bank.path, status=1).stderr
    assert message in said


def test_python_takes_nine_values_and_open3ds_object(bank):
    depths, matrix = picture_of_a_ball()[..., 2], np.reshape(MATRIX, (3, 3))
    expected = bank.query(depths, intrinsics=INTRINSICS).centre
    for given in (MATRIX, matrix.T, SimpleNamespace(intrinsic_matrix=matrix)):
        np.testing.assert_array_equal(bank.query(depths, intrinsics=given).centre, expected)


@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA", "cut-out", "array"])
def test_a_mask_picks_the_object_out_of_its_frame(bank, cli, mode):
    ball = (depths := picture_of_a_ball()[..., 2]) > 0
    frame, mask = np.where(ball, depths, np.linspace(0.8, 0.9, 160)), Path("mask.png")
    if mode == "cut-out":
        Image.fromarray(np.dstack([np.ones((120, 160, 3)), ball]).astype("u1") * 255).save(mask)
    elif mode != "array":
        Image.fromarray(ball).convert(mode).save(mask)
    result = bank.query(frame, intrinsics=INTRINSICS, mask=ball if mode == "array" else mask)
    assert (result.label, result.indices.tolist()) == ("ball", np.flatnonzero(ball).tolist())


def test_a_mask_is_never_ignored_or_overwritten(bank, cli):
    save_depths("depth.png")
    np.savetxt("cloud.xyz", picture_of_a_ball().reshape(-1, 3))
    for name, size in (("mask.png", (160, 120)), ("small.png", (80, 60))):
        Image.new("L", size, 255).save(name)

    def refusal(shape, mask, *flags, status=1):
        options = ("--intrinsics", INTRINSICS, "--mask", mask, *flags, "--bank", bank.path)
        return cli("query", shape, *options, status=status).stderr

    assert "depth.png: has 160 × 120 pixels, and the mask has 80" in refusal(
        "depth.png", "small.png"
    )
    assert "cloud.xyz: is not a depth image" in refusal("cloud.xyz", "mask.png")
    assert "no.png: no such file" in refusal("depth.png", "no.png")
    assert "mask.png" in refusal("depth.png", "mask.png", "--plot", "mask.png", "--force", status=2)
    with pytest.raises(UsageError, match="--intrinsics"):
        bank.query("depth.png", mask="mask.png")
