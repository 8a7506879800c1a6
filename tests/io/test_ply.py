"""PLY in each encoding, with whatever elements and lists its writers add."""

import math
import struct
from functools import partial

import numpy as np
import pytest
import trimesh

from anchorbank.errors import ReadError
from anchorbank.io import polygons
from tests.helpers.shape_files import CLOUD, SQUARE, area, mixed_polygons, ply, rows, xyz

PLY_ENCODINGS = ["ascii", "binary_little_endian", "binary_big_endian"]


@pytest.mark.parametrize("patience", [0, math.inf])
def test_polygons_are_cut_alike_compiled_or_not(load, monkeypatch, patience):
    monkeypatch.setattr(polygons, "_PATIENCE", patience)
    shape = load("a.ply", mixed_polygons(2))
    assert (len(shape.faces), area(shape)) == (18, pytest.approx(17))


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


@pytest.mark.parametrize("name", [b"vertex_ids", b"vertex_indices\0"])
def test_ply_corners_under_another_name(load, name):
    assert area(load("a.ply", mixed_polygons(1).replace(b"vertex_indices", name))) == 8.5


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
