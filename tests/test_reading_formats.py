"""Every format gives the shape that was written, as its writers really write it."""

import csv
import json
import math
import os
import struct
import subprocess
import sys
from functools import partial

import numpy as np
import pytest
import trimesh
from numpy.testing import assert_allclose

from anchorbank.errors import ReadError
from anchorbank.readers import hot_loops, read, read_cloud
from tests import shape_files as files
from tests.shape_files import CLOUD, MESH, ply, rows, xyz

PLY_ENCODINGS = ["ascii", "binary_little_endian", "binary_big_endian"]
SQUARE = np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 0, 1]], float)


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    return files.write_all(tmp_path_factory.mktemp("formats"))


def area(shape):
    return trimesh.Trimesh(shape.vertices, shape.faces, process=False).area


def test_every_format_gives_what_was_written(written):
    for name, path in written.items():
        if name.startswith("cloud"):
            assert_allclose(read_cloud(path).points, CLOUD, atol=1e-6, err_msg=name)
        elif name.startswith("mesh"):
            shape = read(path)
            assert shape.extent == pytest.approx(MESH.extents, abs=1e-4), name
            assert (len(shape.faces), area(shape)) == (80, pytest.approx(MESH.area, 1e-4)), name


def test_real_files_match_their_manifest(shared, cli_json):
    lines = (shared / "files/manifest.tsv").read_text().splitlines()
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        [report] = cli_json("inspect", shared / "files" / row["file"])
        extent = pytest.approx([float(row[f"extent_{axis}"]) for axis in "xyz"], rel=1e-5)
        expected = row["kind"], int(row["finite_vertices"]), extent
        assert (report["kind"], report["vertices"], report["extent"]) == expected, row["file"]
    assert len(read(shared / "files/angle_block_solid.STL").faces) == 704


def test_inspect_counts_what_is_dropped(cli, cli_json, tmp_path):
    (tmp_path / "scan.xyz").write_text(rows() + "nan nan nan\n1 inf 2\n" + rows(CLOUD[:5]))
    [report] = cli_json("inspect", "scan.xyz")
    assert (report["kind"], report["vertices"]) == ("points", 205)
    assert report["extent"] == pytest.approx(np.ptp(CLOUD, axis=0))
    assert (report["dropped"]["non_finite"], report["dropped"]["repeated"]) == (2, 5)
    assert "2 non-finite, 5 repeated" in cli("inspect", "scan.xyz").stdout
    assert [path.name for path in tmp_path.iterdir()] == ["scan.xyz"]


def test_inspect_describes_a_file_too_small_to_recognise(cli, tmp_path):
    (tmp_path / "dot.xyz").write_text("1.5 2 3\n" * 9)
    result = cli("inspect", "dot.xyz")
    assert "vertices  9" in result.stdout
    assert "cannot be recognised" in result.stderr


@pytest.mark.parametrize(
    ("name", "needed"), [("cloud_little.ply", set()), ("cloud_text.ply", {b"pyarrow"})]
)
def test_reading_a_cloud_imports_no_other_formats_library(written, name, needed):
    code = "from anchorbank.datasets import *; import sys; next(expand(sys.argv[1])).read()"
    code += "; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code, written[name]])
    assert {b"trimesh", b"pyarrow", b"h5py", b"laspy", b"pye57"} & set(modules.split()) == needed


def mixed_polygons(copies):
    """A binary PLY of concave octagons, squares and triangles, each copy with an area of 8.5."""
    outline = [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3), (1, 0), (0, 1)]
    vertices = b"".join(struct.pack("<3f", x, 5, z) for x, z in outline)
    faces = struct.pack("<B8iB4iB3i", 8, *range(8), 4, 0, 8, 5, 9, 3, 0, 8, 9)
    return ply(
        "binary_little_endian",
        ("vertex", 10, xyz(), vertices),
        ("face", 3 * copies, ["list uchar int vertex_indices"], faces * copies),
    )


def test_reading_a_small_file_compiles_nothing(written, tmp_path):
    (tmp_path / "mixed.ply").write_bytes(mixed_polygons(100))
    paths = [path for name, path in written.items() if name.startswith(("mesh", "cloud"))]
    code = """
import sys
from numba.core import event
from anchorbank.readers import read
with event.install_recorder("numba:compile") as recorder:
    for path in sys.argv[1:]:
        read(path)
print(len(recorder.buffer))
"""
    command = [sys.executable, "-c", code, *paths, tmp_path / "mixed.ply"]
    empty_cache = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    assert subprocess.check_output(command, env=empty_cache).split() == [b"0"]


@pytest.mark.parametrize("patience", [0, math.inf])
def test_polygons_are_cut_alike_compiled_or_not(load, monkeypatch, patience):
    monkeypatch.setattr(hot_loops, "_PATIENCE", patience)
    shape = load("a.ply", mixed_polygons(2))
    assert (len(shape.faces), area(shape)) == (18, pytest.approx(17))


@pytest.mark.parametrize("kind", ["obj", "off"])
def test_text_meshes_of_many_blocks(load, kind):
    mesh = trimesh.creation.torus(2, 1, 100, 90)
    lines = mesh.export(file_type=kind).splitlines()
    shape = load(f"a.{kind}", "\r\n".join(lines))
    assert_allclose(shape.vertices[shape.faces], mesh.triangles, atol=1e-7)
    lines[20_000] = lines[20_000][:2] + "1 two 3"
    with pytest.raises(ReadError, match=r"line 20001 is not a whole face: .*two"):
        load(f"a.{kind}", "\r\n".join(lines))


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(
    ("kind", "code"),
    [("char", "i1"), ("ushort", "u2"), ("int32", "i4"), ("float32", "f4"), ("double", "f8")],
)
def test_ply_coordinates_of_any_type(load, order, kind, code):
    points = (CLOUD * 10 + 40).astype(order + code)
    encoding = f"binary_{'little' if order == '<' else 'big'}_endian"
    shape = load("a.ply", ply(encoding, ("vertex", 200, xyz(kind), points.tobytes())))
    assert (shape.vertices == points).all()


def ply_row(encoding, layout, *values):
    if encoding == "ascii":
        return " ".join(map(str, values)).encode() + b"\n"
    return struct.pack("<>"["big" in encoding] + layout, *values)


@pytest.mark.parametrize("encoding", PLY_ENCODINGS)
def test_ply_points_that_list_their_cameras(load, encoding):
    body = b"".join(
        ply_row(encoding, f"3dB{i % 4}I", *point, i % 4, *range(i % 4))
        for i, point in enumerate(CLOUD)
    )
    content = ply(encoding, ("vertex", 200, [*xyz("double"), "list uchar uint views"], body))
    assert (load("a.ply", content).vertices == CLOUD).all()
    with pytest.raises(ReadError, match=r"ends after 19\d of 200 vertices"):
        load("a.ply", content[:-40])


@pytest.mark.parametrize("encoding", PLY_ENCODINGS)
@pytest.mark.parametrize("strips", [[[0, 1, 3, 2, -1, 0, 1, 4]], [[0, 1, 3, 2], [0, 1, 4]]])
def test_ply_triangle_strips(load, encoding, strips):
    vertices = b"".join(ply_row(encoding, "3f", *point) for point in SQUARE)
    body = b"".join(ply_row(encoding, f"i{len(strip)}i", len(strip), *strip) for strip in strips)
    content = ply(
        encoding,
        ("vertex", 5, xyz(), vertices),
        ("tristrips", len(strips), ["list int int vertex_indices"], body),
    )
    assert load("a.ply", content).faces.tolist() == [[0, 1, 3], [1, 3, 2], [0, 1, 4]]


@pytest.mark.parametrize("encoding", PLY_ENCODINGS)
def test_ply_with_mixed_polygons_and_other_lists(load, encoding):
    row = partial(ply_row, encoding)
    vertices = b"".join(row("IBBfff", 2, 7, 7, z, y, x) for x, y, z in SQUARE)
    faces = row("BB4iB1f", 9, 4, 0, 1, 2, 3, 1, 0.5) + row("BB3iB", 9, 3, 0, 1, 4, 0)
    content = ply(
        encoding,
        ("camera", 1, ["float focal"], row("f", 1.5)),
        ("vertex", 5, ["list uint uchar _", *xyz()[::-1]], vertices),
        ("face", 2, ["uchar flags", "list uchar int vertex_index", "list uchar float uv"], faces),
    )
    shape = load("a.ply", content)
    assert (shape.vertices == SQUARE).all()
    assert area(shape) == pytest.approx(1.5)


def test_text_ply_whose_rows_lack_a_list_that_the_header_gives(load):
    properties = [*xyz(), "list uchar uint vertex_indices"]
    content = ply("ascii", ("vertex", 200, properties, rows().encode()))
    assert (load("a.ply", content).vertices == CLOUD).all()
    with pytest.raises(ReadError, match="ends after 199 of 200"):
        load("a.ply", content[:-9])


def test_files_larger_than_a_block(load):
    points = np.random.default_rng(0).random((400_000, 3), np.float32)
    faces = np.arange(300).reshape(-1, 3)
    cloud = load("a.ply", trimesh.PointCloud(points).export(file_type="ply"))
    mesh = load("b.ply", trimesh.Trimesh(points, faces, process=False).export(file_type="ply"))
    assert (cloud.vertices == points).all()
    assert (mesh.vertices[mesh.faces] == points[faces]).all()


def test_binary_ply_whose_data_begins_with_a_line_feed(load):
    points = np.frombuffer(b"\n\r\n?" * 6, "<f4").reshape(2, 3)
    content = ply("binary_little_endian", ("vertex", 2, xyz(), points.tobytes()))
    assert (load("a.ply", content).vertices == points).all()


def test_files_without_faces_are_clouds(load):
    no_faces = ("face", 0, ["list uchar int vertex_indices"], b"")
    obj = "".join(f"v {line}\n" for line in rows().splitlines())
    assert (
        load("a.ply", ply("ascii", ("vertex", 200, xyz(), rows().encode()), no_faces)).faces is None
    )
    assert load("a.obj", obj).faces is None
    assert load("a.off", "OFF\n200 0 0\n" + rows()).faces is None


def test_nearly_transparent_splats_are_ignored(load):
    logits = np.where(np.arange(200) < 50, -0.5, -5)
    body = np.column_stack([CLOUD, logits]).astype("<f4").tobytes()
    shape = load(
        "a.ply", ply("binary_little_endian", ("vertex", 200, [*xyz(), "float opacity"], body))
    )
    assert_allclose(shape.cloud().points, CLOUD[:50], atol=1e-6)
    assert (len(shape.vertices), shape.dropped["transparent"]) == (200, 150)


def test_only_coordinates_need_be_finite(load):
    body = "".join(f"{line} nan\n" for line in rows().splitlines()) + "nan nan nan 1\n"
    shape = load("a.pcd", f"COLUMNS x y z normal_x\nPOINTS 201\nDATA ascii\n{body}")
    assert (shape.vertices == CLOUD).all()
    assert shape.dropped["non_finite"] == 1


def test_faces_at_a_non_finite_vertex_are_dropped_with_it(load):
    shape = load("a.off", f"OFF\n6 2 0\nnan 0 0\n{rows(SQUARE)}3 0 1 2\n3 1 2 3\n")
    assert (shape.vertices[shape.faces] == SQUARE[:3]).all()


def test_map_coordinates_keep_their_precision(load, tmp_path):
    points = CLOUD / 10 + (665187, 5648349, 241)
    files.write_las(tmp_path / "a.laz", points)
    for shape in (
        read(tmp_path / "a.laz"),
        load(
            "a.ply", ply("binary_little_endian", ("vertex", 200, xyz("double"), points.tobytes()))
        ),
        load("b.ply", ply("ascii", ("vertex", 200, xyz("float"), rows(points).encode()))),
    ):
        assert np.abs(shape.vertices - points).max() < 1e-4


@pytest.mark.parametrize(
    "header", ["OFF\n5 2 0", "OFF5 2 0", "OFF 5 2", "5 2 0", "# c\nCOFF\n\n# c\n5 2 0 # c"]
)
def test_off_headers(load, header):
    shape = load("a.off", f"{header}\n{rows(SQUARE)}4 0 1 2 3 255 0 0\n3 0 1 4 0.5 0.5 0.5 # c")
    assert area(shape) == pytest.approx(1.5)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_obj_lines_may_be_wrapped_but_comments_may_not(load, end):
    content = "# C:\\parts\\\nv 0 0 0\nv 1 \\\n0 \\\n0\nv 0 1\\\n2\nf 1 \\\n 2 3\n"
    shape = load("a.obj", content.replace("\n", end))
    assert shape.vertices.tolist() == [[0, 0, 0], [1, 0, 0], [0, 1, 2]]
    assert shape.faces.tolist() == [[0, 1, 2]]


def test_the_control_points_of_curved_surfaces_are_not_a_cloud(load):
    vertices = "".join(f"v {x} {y} {z} 1\n" for x, y, z in SQUARE)
    with pytest.raises(ReadError, match=r"NURBS.*export it as a mesh"):
        load("a.obj", vertices + "cstype rat bspline\ndeg 1 1\nsurf 0 1 0 1 1 2 4 3\nend\n")


def test_obj_index_styles(load):
    content = (
        "mtllib gone.mtl\nv 0 0 0 1 0 0\nv 1 0 0\nvt 0 0\nvn 0 0 1\n\tv 1 1 0\nf -3 -2 -1\n"
        "g näme\nv 0 1 0\nv 0 0 1\nf 1/1/1 3//1 \\\r\n 4/1\nl 1 2\nf 1 2\nf -5 2 -1 # last"
    )
    assert load("a.obj", content).faces.tolist() == [[0, 1, 2], [0, 2, 3], [0, 1, 4]]


@pytest.mark.parametrize("start", range(8))
@pytest.mark.parametrize("direction", [1, -1])
def test_a_concave_polygon_is_not_filled_in(load, start, direction):
    outline = [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)]
    corners = np.roll(np.arange(1, 9), start)[::direction]
    content = "".join(f"v {x} 5 {z}\n" for x, z in outline) + f"f {' '.join(map(str, corners))}\n"
    assert area(load("a.obj", content)) == pytest.approx(7)


@pytest.mark.parametrize(
    "name", ["mesh_text.ply", "mesh.obj", "mesh.off", "mesh_text.stl", "cloud_ascii.pcd"]
)
def test_text_formats_as_editors_and_locales_save_them(load, written, name):
    text = written[name].read_text()
    for content in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.replace("\n", "\r").encode("utf-16"),
        text.replace(" ", " \t").replace("\n", " \n\n").upper(),
        text.replace(".", ",").rstrip(),
    ):
        assert (load(name.upper(), content).vertices == read(written[name]).vertices).all()


def test_binary_stl_with_odd_headers(load, written):
    plain = written["mesh.stl"].read_bytes()
    for content in (
        b"solid part".ljust(80) + plain[80:],
        b"solid part".ljust(80) + plain[80:] + b"\0\0\0",
        plain[:80] + bytes(4) + plain[84:],
    ):
        assert area(load("a.STL", content)) == pytest.approx(MESH.area)


def test_gltf_applies_nested_transforms_as_trimesh_does(load):
    tree = files.gltf()
    matrix = trimesh.transformations.rotation_matrix(1, (1, 2, 3), (4, 5, 6))
    tree["nodes"] = [
        {"children": [1, 2], "rotation": [0.5, -0.5, 0.5, 0.5], "scale": [1, 2, 3]},
        {"mesh": 0, "translation": [10, 0, 0]},
        {"mesh": 0, "matrix": matrix.T.ravel().tolist()},
        {"mesh": 0, "translation": [1000, 0, 0]},  # In no scene.
    ]
    shape = load("a.gltf", json.dumps(tree))
    stream = trimesh.util.wrap_as_stream(json.dumps(tree))
    expected = trimesh.load_scene(stream, "gltf", resolver={}).to_mesh()
    assert_allclose([shape.vertices.min(0), shape.vertices.max(0)], expected.bounds)
    assert area(shape) == pytest.approx(expected.area)


def test_gltf_strips_fans_and_points(load):
    strip, fan = files.gltf(SQUARE, [0, 1, 3, 2], 5), files.gltf(SQUARE, [0, 1, 2, 3], 6)
    assert load("a.gltf", json.dumps(strip)).faces.tolist() == [[0, 1, 3], [1, 3, 2]]
    assert load("a.gltf", json.dumps(fan)).faces.tolist() == [[0, 1, 2], [0, 2, 3]]
    assert load("a.gltf", json.dumps(files.gltf(SQUARE, range(5), 0))).kind == "points"


def test_gltf_with_quantised_sparse_data_in_a_file_beside_it(load, tmp_path):
    tree = files.gltf(SQUARE, [0, 1, 4])
    padded = np.column_stack([SQUARE * 255, np.ones(5)]).astype("u1")
    (tmp_path / "my data.bin").write_bytes(padded.tobytes() + bytes([4, 0, 0, 51]))
    tree["buffers"][0] = {"uri": "my%20data.bin"}
    tree["bufferViews"][0] = {"buffer": 0, "byteLength": 20, "byteStride": 4}
    tree["bufferViews"].append({"buffer": 0, "byteOffset": 20, "byteLength": 4})
    indices, values = {"bufferView": 2, "componentType": 5121}, {"bufferView": 2, "byteOffset": 1}
    sparse = {"count": 1, "indices": indices, "values": values}
    tree["accessors"][0] |= {"componentType": 5121, "normalized": True, "sparse": sparse}
    assert_allclose(load("a.gltf", json.dumps(tree)).vertices, SQUARE * (1, 1, 0.2))


def test_gltf_instances(load):
    tree = files.gltf(SQUARE, [0, 1, 2])
    tree["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}
    shape = load("a.gltf", json.dumps(tree))
    assert (len(shape.faces), shape.extent) == (5, [2, 2, 2])


def test_gltf_skins_pose_their_meshes(load):
    turn = trimesh.transformations.rotation_matrix(1, (1, 2, 3), (4, 5, 6))
    unpack = trimesh.transformations.scale_and_translate((3, 3, 3), (0, 1, 0))
    share = np.linspace(0, 255, len(MESH.vertices)).astype("u1")
    zeros = np.zeros_like(share)
    joints = np.tile(np.array([0, 1, 0, 0], "u1"), (len(share), 1))
    weights = np.column_stack([share, 255 - share, zeros, zeros])
    moved = trimesh.transform_points(MESH.vertices, turn @ unpack)
    expected = moved + np.outer(1 - share / 255, turn[:3, :3] @ (0, 0, 7))

    plain, packed = files.gltf(), files.draco_gltf({1: joints, 2: weights})
    packed["meshes"][0]["primitives"][0]["extensions"]["KHR_draco_mesh_compression"][
        "attributes"
    ] |= {"JOINTS_0": 1, "WEIGHTS_0": 2}
    for tree in (plain, packed):
        tree["meshes"][0]["primitives"][0]["attributes"] |= {
            "JOINTS_0": files.add_accessor(tree, joints),
            "WEIGHTS_0": files.add_accessor(tree, weights, normalized=True),
        }
        binds = files.add_accessor(tree, np.tile(unpack.T.ravel(), (2, 1)).astype("f4"))
        tree["skins"] = [{"joints": [1, 2], "inverseBindMatrices": binds}]
        tree["scenes"][0]["nodes"] = [0, 1]
        tree["nodes"] = [
            {"mesh": 0, "skin": 0, "scale": [9, 9, 9], "translation": [50, 0, 0]},
            {"matrix": turn.T.ravel().tolist(), "children": [2]},
            {"translation": [0, 0, 7]},
        ]
        found = load("a.gltf", json.dumps(tree)).vertices
        assert_allclose(np.sort(found, axis=0), np.sort(expected, axis=0), atol=1e-3)


@pytest.mark.parametrize(
    "opening",
    [
        '<s:slicestack xmlns:s="s"><s:vertex x="0" y="0"/></s:slicestack>',
        '<slicestack xmlns="s"><vertex x="0" y="0"/></slicestack>',
        '<e:mark xmlns:e="e"><e:vertex x="99" y="99" z="99"/><e:triangle/></e:mark>',
    ],
)
def test_3mf_vertices_of_other_namespaces(load, opening):
    for objects in (opening + files.MESH_3MF, files.MESH_3MF + opening):
        members = {"3D/3dmodel.model": files.model_3mf(objects)}
        assert load("a.3mf", files.zipped(members)).extent == pytest.approx(MESH.extents)


def test_3mf_components_in_other_members(load):
    pair = (
        '<object id="1"><components><component p:path="/3D/Objects/a.model" objectid="1"/>'
        '<component p:path="/3D/Objects/a.model" objectid="1" '
        'transform="1 0 0 0 1 0 0 0 1 10 0 0"/>'
        "</components></object>"
    )
    turned = '<item objectid="1" transform="0 1 0 0 0 1 1 0 0 0 0 0"/>'
    members = {
        "_rels/.rels": '<r><Relationship Target="/3D/Top.model" Type="x/3dmodel"/></r>',
        "3D/top.model": files.model_3mf(pair, turned),
        "3D/Objects/a.model": files.model_3mf(files.MESH_3MF, ""),
    }
    assert load("a.3mf", files.zipped(members)).extent == pytest.approx([6, 12, 4])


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


def test_npy_layouts(tmp_path):
    fields = np.rec.fromarrays([CLOUD[:, 0], *CLOUD.T[::-1]], names="i,Z,Y,X")
    wide = np.hstack([CLOUD, CLOUD * np.nan])
    for array in (wide, CLOUD.T, CLOUD.T.copy(), CLOUD[None], CLOUD.astype(">f8"), fields):
        np.save(tmp_path / "a.npy", array)
        assert (read_cloud(tmp_path / "a.npy").points == CLOUD).all()
    for array in (CLOUD[:, :2], CLOUD.ravel(), files.CLOUDS, CLOUD.astype(str)):
        np.save(tmp_path / "a.npy", array)
        with pytest.raises(ReadError, match=r"\(N, 3\)"):
            read(tmp_path / "a.npy")


@pytest.mark.parametrize("name", ["a.stl", "a.obj", "a.glb"])
def test_a_git_lfs_pointer_is_named_as_one(load, name):
    with pytest.raises(ReadError, match="git lfs pull"):
        load(name, f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 9\n")
