"""OBJ, OFF, STL and 3MF."""

import numpy as np
import pytest
import trimesh
from numpy.testing import assert_allclose

from anchorbank.errors import ReadError
from tests.helpers import shape_files as files
from tests.helpers.shape_files import MESH, SQUARE, area, rows


@pytest.mark.parametrize("kind", ["obj", "off"])
def test_text_meshes_of_many_blocks(load, kind):
    mesh = trimesh.creation.torus(2, 1, 100, 90)
    lines = mesh.export(file_type=kind).splitlines()
    shape = load(f"a.{kind}", "\r\n".join(lines))
    assert_allclose(shape.vertices[shape.faces], mesh.triangles, atol=1e-7)
    lines[20_000] = lines[20_000][:2] + "1 two 3"
    with pytest.raises(ReadError, match=r"line 20001 is not a whole face: .*two"):
        load(f"a.{kind}", "\r\n".join(lines))


def test_faces_at_a_non_finite_vertex_are_dropped_with_it(load):
    shape = load("a.off", f"OFF\n6 2 0\nnan 0 0\n{rows(SQUARE)}3 0 1 2\n3 1 2 3\n")
    assert (shape.vertices[shape.faces] == SQUARE[:3]).all()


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


def test_binary_stl_with_odd_headers(load, written):
    plain = written["mesh.stl"].read_bytes()
    for content in (
        b"solid part".ljust(80) + plain[80:],
        b"solid part".ljust(80) + plain[80:] + b"\0\0\0",
        plain[:80] + bytes(4) + plain[84:],
    ):
        assert area(load("a.STL", content)) == pytest.approx(MESH.area)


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
    rotated = '<item objectid="1" transform="0 1 0 0 0 1 1 0 0 0 0 0"/>'
    members = {
        "_rels/.rels": '<r><Relationship Target="/3D/Top.model" Type="x/3dmodel"/></r>',
        "3D/top.model": files.model_3mf(pair, rotated),
        "3D/Objects/a.model": files.model_3mf(files.MESH_3MF, ""),
    }
    assert load("a.3mf", files.zipped(members)).extent == pytest.approx([6, 12, 4])
