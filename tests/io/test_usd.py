"""USD: what a stage shows, and no layer from outside its folder."""

import numpy as np
import pytest

from anchorbank.errors import ReadError
from anchorbank.io.reading import read
from tests.helpers.scene_files import assert_boxes, needs_formats, usd_mesh, usd_shift, usda
from tests.helpers.shape_files import area, zipped

pytestmark = needs_formats


def test_usd_places_instances_and_leaves_out_what_is_not_shown(load):
    def copy(name, x, more="", metadata="instanceable = true"):
        about = f"references = </top/part>\n{metadata}"
        return f'def Xform "{name}" ({about}) {{\n{usd_shift(x)}\n{more}\n}}\n'

    body = [
        f'class Xform "part" {{\n{usd_mesh()}\n}}\n',
        copy("a", 0),
        copy("b", 9, 'uniform token purpose = "render"'),
        copy("c", 50, 'token visibility = "invisible"'),
        copy("d", 60, 'uniform token purpose = "guide"'),
        copy("e", 70, 'uniform token purpose = "proxy"'),
        copy("f", 80, metadata="active = false"),
        'def Points "dust" {\npoint3f[] points = [(99, 99, 99)]\n}\n',
        'def BasisCurves "hair" {\npoint3f[] points = [(0, 0, 0), (99, 99, 99)]\n}\n',
        'def Camera "eye" {}\ndef SphereLight "lamp" {}',
    ]
    assert_boxes(load("a.usda", usda("".join(body))), 2, 10, hidden=True)


def test_usd_point_instancers_and_reset_transforms(load):
    body = f"""{usd_shift(100)}
    def PointInstancer "row" {{
        rel prototypes = [</top/row/kinds/mesh>]
        int[] protoIndices = [0, 0, 0]
        point3f[] positions = [(0, 0, 0), (50, 0, 0), (4, 0, 0)]
        int64[] invisibleIds = [1]
        over "kinds" {{\n{usd_mesh()}\n}}
    }}
    {usd_mesh(more=usd_shift(109).replace("[" + '"', '["!resetXformStack!", "'))}"""
    assert_boxes(load("a.usda", usda(body)), 3, 10)


@pytest.mark.parametrize("motion", ["velocities", "angularVelocities"])
@pytest.mark.parametrize("animated", [True, False])
def test_moving_copies_stand_as_in_their_first_frame(load, motion, animated):
    def values(first, second):
        return f".timeSamples = {{1: {first}, 2: {second}}}" if animated else f" = {first}"

    still = [(1, 0, 0, 0)] * 2
    body = f"""def PointInstancer "row" {{
        rel prototypes = [</top/row/mesh>]
        int[] protoIndices = [0, 0]
        point3f[] positions{values([(0, 0, 0), (9, 0, 0)], [(0, 0, 0), (10, 0, 0)])}
        quath[] orientations{values(still, still)}
        vector3f[] {motion}{values(*[[(0, 0, 0), (24, 0, 0)]] * 2)}
        {usd_mesh()}
    }}"""
    assert_boxes(load("a.usda", usda(body)), 2, 10)


def test_a_prims_own_purpose_beats_the_one_it_inherits(load):
    def group(name, purpose, x, body="", metadata=""):
        stated = f'uniform token purpose = "{purpose}"'
        return f'def Xform "{name}" ({metadata}) {{\n{stated}\n{usd_shift(x)}\n{body}\n}}\n'

    copy = "references = </top/part>\ninstanceable = true"
    inner = group("a", "render", 0, usd_mesh()) + group("b", "default", 9, metadata=copy)
    inner += usd_mesh(more=usd_shift(50)) + "\n" + group("c", "proxy", 60, metadata=copy)
    body = f'class Xform "part" {{\n{usd_mesh()}\n}}\n' + group("rig", "guide", 0, inner)
    assert_boxes(load("a.usda", usda(body)), 2, 10, hidden=True)


def nested_references(levels, arc="references", leaf=None):
    """Ten copies of ten copies, and so on, of a mesh."""
    body = f'class "n0" {{\n{leaf or usd_mesh()}\n}}\n'
    for level in range(1, levels + 1):
        about = f"{arc} = </top/n{level - 1}>"
        shifts = (usd_shift(copy * 10 ** (level - 1)) for copy in range(10))
        copies = "".join(f'def Xform "c{c}" ({about}) {{\n{s}\n}}\n' for c, s in enumerate(shifts))
        body += f'{"def" if level == levels else "class"} "n{level}" {{\n{copies}}}\n'
    return usda(body)


@pytest.mark.parametrize("arc", ["references", "prepend payload", "inherits", "specializes"])
def test_nested_references_are_counted_before_they_are_composed(load, tmp_path, arc):
    assert_boxes(load("a.usda", nested_references(2, arc)), 100, 100)
    (tmp_path / "b.usda").write_text(nested_references(9, arc))
    variant = 'variantSet "v" = {\n"only" (references = @b.usda@) {}\n}'
    for text in (
        nested_references(9, arc),
        usda(variant),
        usda("", about="subLayers = [@b.usda@]"),
    ):
        with pytest.raises(ReadError, match="placed parts is over the limit of 50,000"):
            load("a.usda", text)


def test_few_references_to_many_points_are_counted_too(load):
    cloud = f'def Points "a" {{\npoint3f[] points = {[(1, 2, 3)] * 20_000}\n}}'
    with pytest.raises(ReadError, match="would unpack"):
        load("a.usda", nested_references(4, leaf=cloud))


@pytest.mark.parametrize(
    ("kind", "sizes", "extent", "surface"),
    [
        ("Cube", {"size": 3}, [3, 3, 3], 54),
        ("Sphere", {"radius": 2}, [4, 4, 4], 16 * np.pi),
        ("Cylinder", {"height": 5}, [5, 2, 2], 12 * np.pi),
        ("Capsule", {"height": 5, "radius": 1}, [7, 2, 2], 14 * np.pi),
        ("Cone", {"height": 4, "radius": 3}, [4, 6, 6], 24 * np.pi),
        ("Plane", {"width": 4, "length": 3}, [0, 3, 4], 12),
    ],
)
def test_usd_solids(load, kind, sizes, extent, surface):
    lines = [f"double {name} = {size}" for name, size in sizes.items()]
    lines += ['uniform token axis = "X"'] * (kind not in ("Cube", "Sphere"))
    shape = load("a.usda", usda(f'def {kind} "a" {{\n' + "\n".join(lines) + "\n}"))
    assert shape.extent == pytest.approx(extent)
    assert area(shape) == pytest.approx(surface, rel=0.02)


def test_usd_clouds_holes_and_first_frames(load):
    cloud = 'def Points "a" {\npoint3f[] points.timeSamples = {1: [(0,0,0), (1,2,3)], 2: []}\n}'
    shape = load("a.usda", usda(cloud))
    assert (shape.kind, shape.extent) == ("points", [1, 2, 3])
    assert len(load("a.usda", usda(usd_mesh(more="int[] holeIndices = [0, 5]"))).faces) == 10


def test_usd_as_its_own_library_packs_it(tmp_path):
    from pxr import Sdf, UsdUtils

    (tmp_path / "parts").mkdir()
    (tmp_path / "box.usda").write_text(usda())
    (tmp_path / "parts/part.usda").write_text(usda("", "payload = @../box.usdc@"))
    (tmp_path / "a.usda").write_text(usda("", "references = @parts/part.usda@"))
    for name in ("box.usdc", "box.usd"):
        Sdf.Layer.FindOrOpen(str(tmp_path / "box.usda")).Export(str(tmp_path / name))
    UsdUtils.CreateNewUsdzPackage(str(tmp_path / "a.usda"), str(tmp_path / "a.usdz"))
    (tmp_path / "b.usda").write_text(usda("", "references = [@a.usdz@, @look.mtlx@]"))
    (tmp_path / "c.usda").write_text(usda("", about="subLayers = [@b.usda@, @c.usda@]"))
    (tmp_path / "a.zip").write_bytes(zipped({"a.usdz": (tmp_path / "a.usdz").read_bytes()}))
    for name in ("box.usdc", "box.usd", "a.usda", "a.usdz", "b.usda", "c.usda", "a.zip"):
        assert_boxes(read(tmp_path / name), 1, 1)


def test_a_usd_file_may_be_both_sublayer_and_reference(tmp_path, load):
    (tmp_path / "box.usda").write_text(usda())
    copy = f'def Xform "copy" (references = @box.usda@) {{\n{usd_shift(9)}\n}}'
    assert_boxes(load("a.usda", usda(copy, about="subLayers = [@box.usda@]")), 2, 10)


def test_usd_opens_nothing_outside_its_folder(tmp_path, load):
    outside, inner = tmp_path / "outside.usda", tmp_path / "models"
    outside.write_text(usda())
    inner.mkdir()
    (inner / "link.usda").symlink_to(outside)
    for path in ("../outside.usda", outside, outside.as_uri(), "link.usda"):
        variants = f'variantSet "v" = {{\n"unchosen" (references = @{path}@) {{}}\n}}'
        for text in [
            usda("", f"references = @{path}@"),
            usda("", f"prepend payload = @{path}@"),
            usda("", about=f"subLayers = [@{path}@]"),
            usda("", f"add references = @{path}@"),
            usda(f'variantSet "w" = {{\n"outer" {{\n{variants}\n}}\n}}'),
        ]:
            (inner / "b.usda").write_text(text)
            with pytest.raises(ReadError, match="outside its folder"):
                load("models/a.usda", usda("", "references = @b.usda@"))
    with pytest.raises(ReadError, match="outside its folder"):
        load("a.usdz", zipped({"a.usda": usda("", "references = @../outside.usda@")}))
    with pytest.raises(ReadError, match=r"outside\.usda: no such file"):
        load("a.usdz", zipped({"a.usda": usda("", "references = @outside.usda@")}))
    with pytest.raises(ReadError, match="not a USD file"):
        load("models/a.usda", usda("", 'references = @`"${PATH}"`@'))


def test_usd_value_clips_are_not_opened(tmp_path, load):
    from pxr import Usd

    frames = "point3f[] points.timeSamples = {0: [(0, 0, 0), (7, 7, 7)]}"
    (tmp_path / "clip.usda").write_text(usda(f'def Points "a" {{\n{frames}\n}}'))
    clips = f"""clips = {{ dictionary default = {{
        asset[] assetPaths = [@{tmp_path / "clip.usda"}@]
        string primPath = "/top"
        double2[] active = [(0, 0)]
    }} }}"""
    with pytest.raises(ReadError, match="no surfaces"):
        load("a.usda", usda('def Points "a" {}', clips))
    stage = Usd.Stage.Open(str(tmp_path / "a.usda"))
    assert len(stage.GetAttributeAtPath("/top/a.points").Get(0)) == 2
