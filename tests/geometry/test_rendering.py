"""Drawing a shape, and standing it upright."""

from types import SimpleNamespace

import numpy as np
import pytest
import trimesh
from matplotlib.image import imread

from anchorbank import Bank
from anchorbank.encoders.pictures import shape_vector
from anchorbank.geometry.appearance import Appearance, painted
from anchorbank.geometry.cloud import Cloud, Mesh
from anchorbank.geometry.cues import Cues
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.rasterising import surface_of
from anchorbank.geometry.rendering import camera, draw, portrait, upright_rotation
from anchorbank.geometry.transforms import random_rotation
from tests.helpers.solids import solid

CONE = trimesh.creation.cone(radius=1, height=4)
TO_Y_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])


def cloud_of(mesh, turn=None):
    vertices = np.array(mesh.vertices) if turn is None else mesh.vertices @ turn.T
    return Mesh(vertices, np.array(mesh.faces)).sample()


def stands_on_its_base(covered):
    rows, columns = (np.flatnonzero(covered.any(axis=axis)) for axis in (1, 0))
    top, bottom = np.array_split(covered[rows], 2)
    return len(rows) > 1.5 * len(columns) and bottom.sum() > 2 * top.sum()


def first_cell(path):
    picture = imread(path)[:230, :240]
    return picture[..., 2] > picture[..., 0] + 0.05


@pytest.mark.parametrize("as_mesh", [True, False])
def test_a_drawing_is_upright_and_solid_on_a_clear_ground(as_mesh):
    cloud = cloud_of(CONE)
    alpha = portrait(cloud if as_mesh else Cloud(cloud.points), 128)[..., 3]
    assert stands_on_its_base(alpha > 0)
    assert (alpha[50:105, 58:70] == 255).all()
    assert not alpha[[0, -1]].any()


def test_a_drawing_ignores_winding_order_place_scale_and_unused_vertices():
    rng = np.random.default_rng(0)
    faces = rng.permuted(rng.permutation(CONE.faces), axis=1)
    vertices = np.vstack([CONE.vertices * 1e-3 + 5e4, [[1e9, 0, 0]]])
    pictures = [portrait(each, 64) for each in (cloud_of(CONE), Mesh(vertices, faces).sample())]
    assert np.abs(np.subtract(*pictures, dtype=float)).mean() < 0.2


def test_the_near_hides_the_far_and_a_curve_shows_no_facets_but_an_edge_stays_sharp():
    def shades(mesh):
        picture = draw(surface_of(cloud_of(mesh)), camera(elevation=0), 64)
        return picture[32, picture[32, :, 3] == 255, 2].astype(int)

    box, inner = trimesh.creation.box((2, 2, 2)), trimesh.creation.icosphere(1, 0.8)
    assert (shades(box + inner) == shades(box)).all()
    assert len(set(shades(box))) <= 4
    assert len(set(shades(trimesh.creation.cylinder(1, 2, sections=16)))) > 20


@pytest.mark.parametrize("points", [np.zeros((1, 3)), np.outer(range(9), (1, 2, 3))])
def test_a_point_or_a_line_can_be_drawn(points):
    assert portrait(Cloud(points * 1.0), 32)[..., 3].any()


@pytest.mark.parametrize("up", [(0, 0, 1), (0, 0, -1), (0, 3, 0), (1, -2, 0.5)])
def test_a_stance_is_a_rotation_that_brings_up_to_z(up):
    assert np.allclose(upright_rotation(up) @ up, (0, 0, np.linalg.norm(up)))
    assert np.isclose(np.linalg.det(upright_rotation(up)), 1)


def test_plots_and_sheets_stand_things_up_by_format_option_or_pose(cli):
    askew = random_rotation(np.random.default_rng(1))
    for name, turn in {"y.glb": TO_Y_UP, "y.stl": TO_Y_UP, "askew.glb": askew}.items():
        trimesh.Trimesh(CONE.vertices @ turn.T, CONE.faces).export(name)
    with Bank() as bank:
        bank.add_examples("ball", [solid("ball", 0)])
    for arguments in (["y.glb"], ["y.stl", "--up", "y"]):
        cli("query", *arguments, "--plot", "wrong match.png")
        assert stands_on_its_base(first_cell("wrong match.png"))

    cli("add", "cone", "--from", "y.glb")
    cli("show", "cone", "--out", "sheet.png")
    cli("query", "askew.glb", "--plot", "posed.png")
    assert stands_on_its_base(first_cell("sheet.png"))
    assert stands_on_its_base(first_cell("posed.png"))


@pytest.mark.parametrize("given", ["mesh", "cloud", "scene", "mesh on its ground"])
def test_a_plot_shows_each_part_in_its_own_colour(cli, solids_bank, given):
    shape = CONE.subdivide().subdivide()
    if given == "mesh on its ground":
        corners = 6 * np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)])
        shape = trimesh.Trimesh(corners, [(0, 1, 2), (0, 2, 3)]) + shape
    if given in ("cloud", "scene"):
        shape = trimesh.PointCloud(
            Mesh(*map(np.array, (CONE.vertices, CONE.faces))).sample(30_000).points
        )
    shape.visual.vertex_colors = np.where(shape.vertices[:, 2:] > 1.5, (255, 0, 0), (0, 255, 0))
    shape.export("cone.ply")
    cli("query", "cone.ply", "--up", "z", "--plot", "a.png", *["--segment"] * (given == "scene"))
    picture = imread("a-0.png" if given == "scene" else "a.png")[:230, :240]
    red, green = (np.nonzero(picture[..., a] > picture[..., 1 - a] + 0.4)[0] for a in (0, 1))
    assert min(len(red), len(green)) > 1000
    assert red.mean() < green.mean() - 50


@pytest.mark.parametrize(
    ("ahead", "top", "up"),
    [
        ((0, 0, 1), (0, -1, 0), None),
        ((0, 0, -1), (0, 1, 0), None),
        ((0.6, 0, -0.8), (0.8, 0, 0.6), None),
        ((0, 0, 1), (1, 0, 0), "x"),
        ((0, 0, -1), (0, 1, 0), "z"),
    ],
    ids=["optical frame", "OpenGL's", "Z up", "up given", "from straight above"],
)
def test_a_coloured_scan_is_pictured_as_its_sensor_saw_it(ahead, top, up):
    across, along = np.random.default_rng(0).uniform(-1, 1, (2, 4000, 1))
    points = 9 * np.array(ahead) + along * top + across * np.cross(ahead, top)
    paint = painted(4000, np.hstack([along > 0, across > 0, 0 * along]))
    scan = Cloud(points, cues=Cues.given(up=up, viewpoint=(0, 0, 0)), appearance=Appearance(paint))
    shown = []
    model = SimpleNamespace(size=70, dimensions=1, picture_vector=shown.append)
    shape_vector(model, downsample(scan), scan)
    (picture,) = shown
    assert picture.shape == (70, 70, 4)
    if up == "z":  # Any way round will do.
        assert (picture[30:40, 30:40, 3] > 128).all()
    else:
        assert (picture[25::20, 25::20][:2, :2, :2] > 128).tolist() == [
            [[True, False], [True, True]],
            [[False, False], [False, True]],
        ]
