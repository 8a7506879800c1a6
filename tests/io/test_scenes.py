"""FBX, DAE, 3DS and STEP, and what USD shares with them: the right surfaces, and no more."""

import gzip
import os
import time

import numpy as np
import pytest
from trimesh.transformations import random_rotation_matrix

from anchorbank import AnchorbankError
from anchorbank.errors import ReadError
from anchorbank.geometry.cues import Cues, FileUp
from anchorbank.io.reading import read, read_cloud
from tests.helpers import scene_files as scenes
from tests.helpers.scene_files import (
    BOX_DAE,
    NOTCHED,
    assert_boxes,
    dae,
    fbx,
    fbx_geometry,
    fbx_model,
    fbx_property,
    needs_formats,
    usd_mesh,
    usda,
)
from tests.helpers.shape_files import area, damage, zipped

pytestmark = needs_formats

BOXES = scenes.boxes()
FBX_KINDS = pytest.mark.parametrize("kind", [{"binary": False}, {}, {"version": 7500}], ids=str)


@pytest.mark.parametrize(
    ("name", "extent"),
    [
        ("spider.fbx", [19340, 15060, 7970]),
        ("teapot_instancenodes.DAE", [260.7, 89.7, 68.6]),
        ("featuretype.STEP", [127, 63.5, 34.9]),
    ],
)
def test_third_party_files(shared, cli_json, name, extent):
    [report] = cli_json("inspect", shared / "faults" / name)
    assert sorted(report["extent"], reverse=True) == pytest.approx(extent, rel=1e-3)


@pytest.mark.parametrize("name", BOXES)
def test_a_box_however_it_is_named_or_packed(load, name):
    content = BOXES[name]
    assert_boxes(load(f"Café [1] {name.upper()}", content), 1, 1)
    assert_boxes(load(f"{name}.gz", gzip.compress(content)), 1, 1)
    assert_boxes(load("a.zip", zipped({f"models/{name}": content})), 1, 1)


@pytest.mark.parametrize("name", ["text.fbx", "a.dae", "a.step"])
def test_text_as_windows_saves_it(load, name):
    assert_boxes(load(name, b"\xef\xbb\xbf" + BOXES[name].replace(b"\n", b"\r\n")), 1, 1)


def test_concave_polygons_are_covered_exactly(load):
    polygon = NOTCHED, [list(range(8))]
    assert area(load("a.fbx", fbx([fbx_geometry(1, *polygon), fbx_model(2)]))) == pytest.approx(7)
    assert area(load("a.dae", dae(mesh=polygon))) == pytest.approx(7)
    assert area(load("a.usda", usda(usd_mesh(*polygon)))) == pytest.approx(7)


def test_units_and_axes_stay_the_files_own(load):
    settings = [
        fbx_property("UpAxis", "int", 2),
        fbx_property("FrontAxis", "int", 1),
        fbx_property("UnitScaleFactor", "double", 2.54),
    ]
    assert_boxes(load("a.fbx", fbx(settings=settings)), 1, 1)
    assert_boxes(load("a.dae", dae(asset='<unit meter="0.0254"/><up_axis>Z_UP</up_axis>')), 1, 1)
    assert load("a.stp", scenes.step(".CENTI.")).extent == pytest.approx([10, 20, 30])


FBX_FRAME = [
    fbx_property("OriginalUpAxis", "int", 0),
    fbx_property("UpAxis", "int", 2),
    fbx_property("UpAxisSign", "int", -1),
    fbx_property("FrontAxis", "int", 1),
    fbx_property("OriginalUnitScaleFactor", "double", 100.0),
    fbx_property("UnitScaleFactor", "double", 2.54),
]
FRAMES = {
    "a.fbx": (fbx(settings=FBX_FRAME), "-z", "in"),
    "text.fbx": (fbx(settings=FBX_FRAME, binary=False), "-z", "in"),
    "a.dae": (dae(asset='<unit meter="0.0254"/><up_axis>Z_UP</up_axis>'), "z", "in"),
    "b.dae": (dae(asset='<unit meter="0.5"/><up_axis>X_UP</up_axis>'), "x", "0.5 m"),
    "plain.dae": (dae(), "y", "m"),
    "a.usda": (usda(about='upAxis = "Z"\nmetersPerUnit = 0.001'), "z", "mm"),
    "plain.usda": (usda(), "y", "cm"),
    "a.step": (scenes.step(".CENTI."), None, "mm"),
}


@pytest.mark.parametrize("name", FRAMES)
def test_a_stated_up_and_unit_are_shown_and_are_no_evidence(load, cli_json, name):
    content, up, units = FRAMES[name]
    file_up = up and FileUp(Cues.given(up=up).up, stated=True)
    assert load(name, content).cloud().cues == Cues(file_up=file_up)
    [report] = cli_json("inspect", name)
    assert (report["up"], report["units"]) == (up, units)


def test_a_customary_up_is_not_a_stated_one(load):
    assert load("a.fbx", fbx()).cues.file_up == ((0, 1, 0), False)
    assert load("a.3ds", scenes.three_ds()).cues.file_up == ((0, 0, 1), False)


@FBX_KINDS
def test_fbx_keeps_the_finest_level_of_detail(load, kind):
    off = fbx_property("Visibility", "Visibility", 0.0)
    for group, names, finest_state in [
        ("LodGroup", ["high", "medium", "low"], []),
        ("LodGroup", ["LOD_0", "LOD_1", "LOD_2"], [off]),
        ("Null", ["seat_LOD0", "seat_LOD1", "Seat_lod2"], []),
    ]:
        models = [
            fbx_model(2, kind=group),
            fbx_model(3, *finest_state, name=names[0]),
            fbx_model(4, name=names[1], at=(20, 0, 0)),
            fbx_model(5, name=names[2], at=(30, 0, 0)),
            fbx_model(6, name="leg_LOD1", at=(9, 0, 0)),
        ]
        links = [(2, 0), (3, 2), (4, 2), (5, 2), (6, 0), *((1, model) for model in range(3, 7))]
        shape = load("a.fbx", fbx([fbx_geometry(1), *models], links, **kind))
        assert_boxes(shape, 2, 10, hidden=True)
        assert shape.dropped["hidden"] == len(shape.vertices)


@pytest.mark.parametrize("seed", range(20))
def test_dae_polygons_with_holes_are_covered_exactly(load, seed):
    rng = np.random.default_rng(seed)

    def ring(centre, least, most, sides):
        """Star-shaped and in either direction, or for even seeds a square on the grid."""
        if seed % 2 == 0:
            return centre + most * np.array([1, 1j, -1, -1j])[:: rng.choice([1, -1])] * (0.5 + 0.5j)
        angles = 2j * np.pi * (np.arange(sides) + rng.uniform(0, 0.5, sides)) / sides
        return centre + (rng.uniform(least, most, sides) * np.exp(angles))[:: rng.choice([1, -1])]

    cells = rng.choice(49, rng.integers(1, 49), replace=False)
    holes = [ring(c % 7 - 3 + (c // 7 - 3) * 1j, 0.1, 0.5, rng.integers(4, 9)) for c in cells]
    rings = [ring(0, 6, 12, 20), *holes]
    areas = [abs((each.conj() * np.roll(each, -1)).imag.sum()) / 2 for each in rings]
    frame = (
        np.eye(3)[rng.permutation(3)] if seed % 4 == 0 else random_rotation_matrix(rng.random(3))
    )
    outline, *holes = (np.column_stack([r.real, r.imag]) @ frame[:2, :3] for r in rings)
    shape = load("a.dae", scenes.dae_with_holes(outline, holes))
    assert area(shape) == pytest.approx(areas[0] - sum(areas[1:]), rel=1e-5)


def test_dae_skins_lie_where_they_were_bound(load):
    def node(skin, x):
        return f'<node><translate>{x} 0 0</translate><instance_controller url="#{skin}"/></node>'

    skins = scenes.dae_skin("a", 0) + scenes.dae_skin("b", 9)
    for repeated in (0, 9):
        assert_boxes(load("a.dae", dae(node("a", 0) + node("b", repeated), skins=skins)), 2, 10)
    assert_boxes(
        load("a.dae", dae(node("a", 0) + node("a", 9), skins=scenes.dae_skin("a", 0))), 2, 10
    )


@FBX_KINDS
def test_fbx_places_copies_and_leaves_out_lines(load, kind):
    models = [fbx_model(2, at=(4, 0, 0)), fbx_model(3, at=(5, 0, 0)), fbx_model(4), fbx_model(6)]
    links = [(1, 3), (3, 2), (2, 0), (1, 4), (4, 0), (5, 6), (6, 0)]
    content = fbx([fbx_geometry(1), scenes.fbx_line(5), *models], links, **kind)
    assert_boxes(load("a.fbx", content), 2, 10)


@FBX_KINDS
def test_fbx_leaves_out_what_is_hidden(load, kind):
    on, off = (fbx_property("Visibility", "Visibility", value) for value in (1.0, 0.0))
    models = [
        fbx_model(2, on),
        fbx_model(3, off, at=(5, 0, 0)),
        fbx_model(4, on, at=(0, 5, 0)),
        fbx_model(5, fbx_property("Show", "bool", 0), at=(0, 0, 5)),
        fbx_model(6, name="UCX_part", at=(-5, 0, 0)),
    ]
    links = [(2, 0), (3, 0), (4, 3), (5, 0), (6, 0), *((1, model) for model in range(2, 7))]
    assert_boxes(load("a.fbx", fbx([fbx_geometry(1), *models], links, **kind)), 1, 1, hidden=True)
    assert_boxes(load("a.fbx", fbx([fbx_geometry(1), fbx_model(2, off)], **kind)), 1, 1)


def test_dae_places_copies_and_leaves_out_lines_and_what_is_hidden(load):
    def copy(x, shown):
        extra = f'<extra><technique profile="FCOLLADA"><visibility>{shown}</visibility></technique>'
        return (
            f'<node><translate>{x} 0 0</translate><instance_node url="#n"/>{extra}</extra></node>'
        )

    library = f'<node id="n">{BOX_DAE}</node>'
    nodes = copy(0, "1") + copy(9, "1.000") + copy(50, "0.000")
    assert_boxes(load("a.dae", dae(nodes, library=library, lines=True)), 2, 10, hidden=True)


@pytest.mark.parametrize("keyframes", [False, True])
def test_3ds_leaves_out_what_is_hidden(load, keyframes):
    objects = [((0, 0, 0), False), ((50, 0, 0), True), ((9, 0, 0), False)]
    assert_boxes(load("a.3ds", scenes.three_ds(*objects, keyframes=keyframes)), 2, 10, hidden=True)


def test_step_places_copies_and_leaves_out_what_is_hidden(load):
    file = scenes.Step()
    part = file.product(file.box(), helper := file.box((0, 50, 0)))
    layer = file.add(f"PRESENTATION_LAYER_ASSIGNMENT('#1''s (old)','',({helper}))")
    file.add(f"INVISIBILITY(({layer}))")
    ghost = file.product(hidden := file.box())
    file.hide(hidden)
    file.assembly((part, (0, 0, 0)), (part, (9, 0, 0)), (ghost, (50, 0, 0)))
    assert_boxes(load("a.step", str(file)), 2, 10, hidden=True)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_dae_and_step_open_no_other_file(tmp_path, load):
    os.mkfifo(tmp_path / "other.step")  # Opening it would take until the time limit.
    with pytest.raises(ReadError, match="DOCTYPE"):
        load("a.dae", dae().replace("<COLLADA", '<!DOCTYPE a SYSTEM "other.step"><COLLADA'))
    with pytest.raises(ReadError, match=r"another file.*b\.dae"):
        load("a.dae", dae(f'<node>{BOX_DAE}<instance_node url="b.dae#n"/></node>'))

    for spelling, cause in [("DOCUMENT_FILE", "other files"), ("DOCUMENT_FILE/**/", "no surfaces")]:
        file = scenes.Step()
        definition, _ = part = file.product()
        file.assembly((part, (0, 0, 0)))
        kind = file.add("DOCUMENT_TYPE('')")
        document = file.add(f"{spelling}('{tmp_path / 'other.step'}','',$,{kind},'',$)")
        file.add(f"APPLIED_DOCUMENT_REFERENCE({document},'',({definition}))")
        with pytest.raises(ReadError, match=cause):
            load("a.step", str(file))


def test_copies_of_copies_are_counted_before_they_are_made(load):
    levels = range(1, 12)
    library = f'<node id="n0">{BOX_DAE}</node>' + "".join(
        f'<node id="n{n}">' + f'<instance_node url="#n{n - 1}"/>' * 10 + "</node>" for n in levels
    )
    classes = f'class "n0" {{\n{usd_mesh()}\n}}\n'
    for n in levels:
        about = f"references = </top/n{n - 1}>\ninstanceable = true"
        copies = "".join(f'def "c{c}" ({about}) {{}}\n' for c in range(10))
        classes += f'{"def" if n == 11 else "class"} "n{n}" {{\n{copies}}}\n'
    started = time.monotonic()
    with pytest.raises(ReadError, match="placed parts is over the limit"):
        load("a.dae", dae('<node><instance_node url="#n11"/></node>', library=library))
    with pytest.raises(ReadError, match="placed parts is over the limit"):
        load("a.usda", usda(classes))
    with pytest.raises(ReadError, match="contains itself"):
        load("a.dae", dae(f'<node id="a">{BOX_DAE}<instance_node url="#a"/></node>'))
    assert time.monotonic() - started < 20


@pytest.mark.parametrize("kind", ["assembly", "mapped"])
def test_nested_step_assemblies_are_counted_before_they_are_made(load, kind):
    def nested(levels):
        file = scenes.Step()
        part = file.product(file.box())
        for level in range(levels):
            places = [(10**level * copy, 0, 0) for copy in range(10)]
            if kind == "mapped":
                part = file.mapped(part, *places)
            else:
                part = file.assembly(*((part, at) for at in places))
        return str(file).replace("OCCURRENCE('',", "OCCURRENCE('bolt #1; it''s (M4)',")

    assert_boxes(load("a.step", nested(2)), 100, 100)
    with pytest.raises(ReadError, match=r"1,111,111,1.. placed parts is over the limit"):
        load("a.step", nested(9))


def test_refusals_name_their_cause(load):
    for name, content, cause in [
        ("a.fbx", fbx(version=6100), "FBX 6.1; export"),
        ("a.fbx", "solid a", "not an FBX file"),
        ("a.3ds", "solid a", "not a 3DS file"),
        ("a.step", "solid a", "not a STEP file"),
        ("a.usd", "solid a", "not in the format of its suffix$"),
        ("a.usda", usda('def Camera "eye" {}'), "no surfaces"),
        ("a.dae", dae("<node/>"), "no surfaces"),
    ]:
        with pytest.raises(ReadError, match=f"{name}: .*{cause}"):
            load(name, content)


@pytest.mark.parametrize("name", BOXES)
def test_damaged_files_give_points_or_one_line(tmp_path, monkeypatch, capfd, name):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    path, rng = tmp_path / name, np.random.default_rng(0)
    for share in (0.02, 0.3, 0.6, 0.8):
        path.write_bytes(BOXES[name][: int(share * len(BOXES[name]))])
        with pytest.raises(ReadError, match=name):
            read(path)
    for _ in range(12):
        path.write_bytes(damage(BOXES[name], rng))
        try:
            assert np.isfinite(read_cloud(path).points).all()
        except AnchorbankError as error:
            assert "\n" not in str(error)
    assert capfd.readouterr() == ("", "")
    assert not any(scratch.iterdir())
