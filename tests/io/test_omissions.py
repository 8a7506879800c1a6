"""What a file holds beside the object is left out, and `inspect` says what and why."""

import json

import numpy as np
import pytest
import trimesh
from numpy.testing import assert_allclose

from anchorbank.errors import ReadError
from anchorbank.io.reading import read
from tests.helpers import shape_files as files
from tests.helpers.shape_files import CLOUD, MESH, ply, xyz
from tests.helpers.shapes import box, fresh, sphere

OPAQUE = np.arange(200) % 4 > 0
HELPER = trimesh.creation.box((20, 20, 20))


def reasons(shape):
    return {reason: count for reason, count in shape.dropped.items() if count}


@pytest.mark.parametrize(
    ("name", "extent", "dropped"),
    [
        ("chair_hidden_box.glb", (0.45, 0.45, 0.91), {"hidden": 8}),
        ("chair_skinned_quantised.glb", (0.45, 0.45, 0.91), {}),
        ("chair_prusa_enforcer.3mf", (45, 45, 91), {"not_printed": 8}),
        ("ring_bambu_modifier.3mf", (50, 50, 10), {"not_printed": 8}),
        ("slice_ext.3mf", (50, 50, 10), {}),
        ("chair_linear_opacity.ply", (0.45, 0.45, 0.91), {"transparent": 1500}),
        ("chair_sky_sphere.ply", (0.45, 0.45, 0.91), {"sky": 8000}),
        ("chair.compressed.ply", (0.45, 0.45, 0.91), {}),
        ("chair.pcd.bin", (0.45, 0.45, 0.91), {}),
        ("withheld.las", (5.5, 5.5, 5.5), {"withheld": 256}),
        ("issue623.ply", (3.75, 3.75, 3.75), {}),
    ],
)
def test_third_party_files(shared, name, extent, dropped):
    shape = read(shared / "faults" / name)
    shown = shape.vertices if shape.visible is None else shape.vertices[shape.visible]
    assert_allclose(np.ptp(shown, axis=0), extent, rtol=0.01)
    assert reasons(shape) == dropped


def test_hidden_gltf_nodes_hide_all_below_them(load):
    def visible(flag):
        return {"extensions": {"KHR_node_visibility": {"visible": flag}}}

    tree = files.gltf()
    tree["nodes"] = [
        {"mesh": 0, "children": [1], **visible(True)},
        {"mesh": 0, "children": [2], "scale": [9, 9, 9], **visible(False)},
        {"mesh": 0, **visible(True)},
    ]
    shape = load("a.gltf", json.dumps(tree))
    assert shape.extent == pytest.approx(MESH.extents)
    assert reasons(shape) == {"hidden": 2 * len(MESH.vertices)}
    tree["nodes"] = [{"mesh": 0, **visible(False)}]
    assert len(load("a.gltf", json.dumps(tree)).faces) == len(MESH.faces)


def prusa_project(key, value):
    objects = files.object_3mf(1, trimesh.util.concatenate([HELPER, MESH]))
    settings = f"""<config><object id="1">
        <volume firstid="0" lastid="11"><metadata key="{key}" value="{value}"/></volume>
        <volume firstid="12" lastid="91"><metadata key="volume_type" value="ModelPart"/></volume>
    </object></config>"""
    return {
        "3D/3dmodel.model": files.model_3mf(objects),
        "Metadata/Slic3r_PE_model.config": settings,
    }


def grouped_project(opening="<object", before_mesh="", subtype="normal_part"):
    helper = files.object_3mf(2, HELPER).replace("<object", opening)
    objects = files.MESH_3MF + helper.replace("<mesh>", f"{before_mesh}<mesh>")
    parts = '<component objectid="1"/><component objectid="2"/>'
    objects += f'<object id="3"><components>{parts}</components></object>'
    parts = f'<part id="1" subtype="normal_part"/><part id="2" subtype="{subtype}"/>'
    return {
        "3D/3dmodel.model": files.model_3mf(objects, '<item objectid="3"/>'),
        "Metadata/model_settings.config": f'<config><object id="3">{parts}</object></config>',
    }


def cura_project(value):
    role = f'<metadata name="cura:anti_overhang_mesh">{value}</metadata>'
    return grouped_project(before_mesh=f"<metadatagroup>{role}</metadatagroup>")


@pytest.mark.parametrize(
    "members",
    [
        prusa_project("volume_type", "SupportEnforcer"),
        prusa_project("volume_type", "NegativeVolume"),
        prusa_project("modifier", "1"),
        grouped_project(subtype="modifier_part"),
        grouped_project('<object type="other"'),
        grouped_project('<object type="support"'),
        cura_project("True"),
    ],
)
def test_a_slicers_helper_volumes_are_no_surface(cli, load, members):
    shape = load("a.3mf", files.zipped(members))
    assert_allclose(shape.vertices[shape.faces], MESH.triangles)
    assert shape.extent == pytest.approx(MESH.extents)
    assert "8 not-printed" in cli("inspect", "a.3mf").stdout


def test_every_printed_part_stays(load):
    for members in (prusa_project("volume_type", "ModelPart"), cura_project("False")):
        assert len(load("a.3mf", files.zipped(members)).faces) == 92


@pytest.mark.parametrize("encoding", ["ascii", "binary_little_endian"])
@pytest.mark.parametrize(
    ("kind", "clear", "solid"), [("float", -5, 0.05), ("float", 0.05, 0.9), ("uchar", 9, 200)]
)
def test_opacity_as_a_logit_a_fraction_or_a_byte(load, encoding, kind, clear, solid):
    shape = load("a.ply", files.splat_ply(CLOUD, np.where(OPAQUE, solid, clear), kind, encoding))
    assert (shape.visible == OPAQUE).all()
    assert reasons(shape) == {"transparent": 50}


def test_nearly_transparent_splats_are_ignored(load):
    logits = np.where(np.arange(200) < 50, -0.5, -5)
    body = np.column_stack([CLOUD, logits]).astype("<f4").tobytes()
    shape = load(
        "a.ply", ply("binary_little_endian", ("vertex", 200, [*xyz(), "float opacity"], body))
    )
    assert_allclose(shape.cloud().points, CLOUD[:50], atol=1e-6)
    assert (len(shape.vertices), shape.dropped["transparent"]) == (200, 150)


def test_logits_of_zero_are_half_opaque(load):
    assert load("a.ply", files.splat_ply(CLOUD, np.zeros(200))).visible.all()


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("KHR_gaussian_splatting:OPACITY", np.where(OPAQUE, 0.5, 0.05).astype("f4")[:, None]),
        ("KHR_gaussian_splatting:OPACITY", np.where(OPAQUE, 9000, 900).astype("u2")[:, None]),
        ("COLOR_0", np.where(OPAQUE[:, None], (0, 0, 0, 99), (255, 255, 255, 9)).astype("u1")),
    ],
)
def test_splats_in_gltf(load, name, values):
    tree = files.gltf(CLOUD, range(200), mode=0)
    [primitive] = tree["meshes"][0]["primitives"]
    primitive["attributes"][name] = files.add_accessor(tree, values, normalized=True)
    primitive["extensions"] = {"KHR_gaussian_splatting": {}}
    assert (load("a.gltf", json.dumps(tree)).visible == OPAQUE).all()


def test_splats_packed_in_chunks(load):
    points = np.vstack([CLOUD, CLOUD + 2, CLOUD / 2])
    content = files.packed_ply(points, np.tile(np.where(OPAQUE, 0.8, 0.05), 3))
    shape = load("a.compressed.ply", content)
    assert_allclose(shape.vertices, points, atol=0.004)
    assert (shape.visible == np.tile(OPAQUE, 3)).all()
    with pytest.raises(ReadError, match="without the chunks"):
        load("a.ply", content.replace(b"min_x", b"other"))


@pytest.mark.parametrize("seed", range(12))
def test_a_distant_shell_of_splats_is_the_sky(load, seed):
    rng = np.random.default_rng(seed)
    radius = rng.uniform(10, 500)
    sky = sphere(rng.choice([200, 2000, 20_000]), radius, seed)
    sky = sky[sky[:, 2] > rng.choice([0, -radius])]
    sky *= rng.normal(1, 0.02, (len(sky), 1))
    chair = fresh("chair") + rng.uniform(-0.1, 0.1, 3) * radius
    points = np.vstack([chair, sky]) + 1000
    shape = load("a.ply", files.splat_ply(points, np.full(len(points), 3)))
    assert reasons(shape) == {"sky": len(sky)}
    assert shape.visible[: len(chair)].all()


def test_balls_rooms_and_wheels_have_no_sky(load):
    rng = np.random.default_rng(0)
    ball, rim = sphere(4000, 20), sphere(4000, 1) * (1, 1, 0.02)
    rim *= 20 / np.linalg.norm(rim, axis=1, keepdims=True)
    filled = sphere(8000, 20) * rng.random((8000, 1)) ** 3
    for parts in (
        [ball],
        [ball, sphere(40, 1)],
        [ball, rng.uniform(-11, 11, (2000, 3))],
        [filled],
        [box((20, 20, 20), 4000), fresh("chair")],
        [box((30, 20, 10), 4000), fresh("chair")],
        [rim, sphere(1000, 1)],
    ):
        points = np.vstack(parts)
        assert load("a.ply", files.splat_ply(points, np.full(len(points), 3))).visible.all()


@pytest.mark.parametrize("name", ["a.las", "a.laz"])
@pytest.mark.parametrize(("version", "point_format"), [("1.2", 3), ("1.4", 6)])
def test_withheld_points_are_deleted_ones(tmp_path, name, version, point_format):
    files.write_las(tmp_path / name, CLOUD, version, point_format, withheld=~OPAQUE)
    shape = read(tmp_path / name)
    assert_allclose(shape.vertices, CLOUD[OPAQUE], atol=1e-9)
    assert reasons(shape) == {"withheld": 50}


def test_a_folder_counts_what_it_passes_over(cli, tmp_path):
    (tmp_path / "scans/model").mkdir(parents=True)
    for name, content in {
        "sweep.pcd.bin": files.sweep(fresh("chair"), 5),
        "model/part.gltf": json.dumps(files.gltf()).encode(),
        "model/part.bin": files.sweep(CLOUD, 4),
        "model/buffer.bin": MESH.faces.tobytes(),
        **dict.fromkeys(["a.rar", "b.RAR", "c.tar.gz", "site.rcp", "cloud.bin", "d.jpg"], b"data"),
    }.items():
        (tmp_path / "scans" / name).write_bytes(content)
    answer = cli("add", "part", "--from", "scans")
    assert "added 2 anchors" in answer.stdout
    assert "passed over 1 .bin, 1 .rcp; export" in answer.stderr
    assert "2 .rar, 1 .tar; unpack" in answer.stderr
