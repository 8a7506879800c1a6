"""Colours, materials and textures: read on request, and never at the cost of the shape."""

import base64
import gzip
import io
import json
import os
import struct
import zlib

import laspy
import numpy as np
import pytest
from PIL import Image

from anchorbank.errors import ReadError
from anchorbank.geometry.arrays import digest
from anchorbank.geometry.rasterising import surface_of
from anchorbank.geometry.rendering import draw, portrait
from anchorbank.io import limits
from anchorbank.io.reading import read, read_cloud
from tests.helpers import scene_files as scenes
from tests.helpers import shape_files as files
from tests.helpers.scene_files import Id, needs_formats

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
QUARTERS = np.array([[RED, GREEN], [BLUE, YELLOW]], np.uint8)
SQUARE = np.array([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], np.float32)
POINTS = files.CLOUD
RGB = np.random.default_rng(0).integers(256, size=POINTS.shape).astype(np.uint8)
OBJ = (
    "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 1 1\nvt 0 1\nvt 0 0\nvt 1 0\n"
    "usemtl the wood\nf 1/3/1 2/-1/1 3/1/1 4/2/1\n"
)


def image(kind="png"):
    content = io.BytesIO()
    Image.fromarray(QUARTERS.repeat(32, 0).repeat(32, 1)).save(content, kind)
    return content.getvalue()


def mtl(path="a.png"):
    return f"newmtl the wood\nKd 0.6 0.6 0.6\nmap_Kd -s 1 1 1 -clamp on {path}\n"


def textured_gltf(uri="a.png"):
    tree = files.gltf(SQUARE, [(0, 1, 2), (0, 2, 3)])
    uv = files.add_accessor(tree, np.array([(0, 1), (1, 1), (1, 0), (0, 0)], np.float32))
    tree["meshes"][0]["primitives"][0] |= {"material": 0}
    tree["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_0"] = uv
    tree["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]
    return tree | {"textures": [{"source": 0}], "images": [{"uri": uri}]}


def textured_usda(path="a.png"):
    more = """texCoord2f[] primvars:uv = [(0, 0), (1, 0), (1, 1), (0, 1)] (
interpolation = "faceVarying")
rel material:binding = </top/m>"""
    mesh = scenes.usd_mesh(SQUARE, [(0, 1, 2, 3)], more)
    bound = mesh.replace('"mesh"', '"mesh" (prepend apiSchemas = ["MaterialBindingAPI"])')
    return scenes.usda(f"""{bound}
def Material "m" {{
token outputs:surface.connect = </top/m/s.outputs:surface>
def Shader "s" {{
color3f inputs:diffuseColor.connect = </top/m/t.outputs:rgb>
token outputs:surface
}}
def Shader "t" {{
asset inputs:file = @{path}@
float2 inputs:st.connect = </top/m/r.outputs:result>
float3 outputs:rgb
}}
def Shader "r" {{
string inputs:varname = "uv"
float2 outputs:result
}}
}}""")


def textured_fbx(embedded=None):
    kind, values, arrays = scenes.fbx_geometry(1, SQUARE, [(0, 1, 2, 3)])

    def layer(name, mapping, reference, *data):
        modes = [("MappingInformationType", [mapping], [])]
        return (name, [0], [*modes, ("ReferenceInformationType", [reference], []), *data])

    uv = ("UV", [SQUARE[:, :2].ravel().astype("<f8")], [])
    slots = ("Materials", [np.zeros(1, "<i4")], [])
    layers = [
        layer("LayerElementUV", "ByPolygonVertex", "Direct", uv),
        layer("LayerElementMaterial", "AllSame", "IndexToDirect", slots),
    ]
    listed = [
        ("LayerElement", [], [("Type", [n], []), ("TypedIndex", [0], [])]) for n, *_ in layers
    ]
    name = ("RelativeFilename", ["C:\\work\\a.png"], [])
    objects = [
        (kind, values, [*arrays, *layers, ("Layer", [0], listed)]),
        scenes.fbx_model(2),
        ("Material", [Id(3), "Material::m", ""], [("ShadingModel", ["phong"], [])]),
        ("Texture", [Id(4), "Texture::t", ""], [name]),
        *[("Video", [Id(5), "Video::v", "Clip"], [name, ("Content", [embedded], [])])]
        * bool(embedded),
    ]
    return scenes.fbx(objects, [(1, 2), (2, 0), (3, 2), (4, 3, "DiffuseColor")])


def write(folder, members):
    for name, content in members.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(content) if isinstance(content, dict) else content
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / next(iter(members))


def in_colour(path):
    """The file's cloud, after checking that asking for colours changes nothing else."""
    plain, cloud = read_cloud(path), read_cloud(path, colours=True)
    assert digest(cloud.points) == digest(plain.points)
    assert (plain.mesh or plain).appearance is None
    return cloud


def quarters(path):
    """The colours of a picture of the square from the front, each channel as off or on."""
    picture = draw(surface_of(in_colour(path)), np.diag([1.0, -1, -1]), 32)
    return 255 * (picture[8::16, 8::16, :3] > 128)


def colours(path):
    return in_colour(path).shown_appearance.paint["rgb"].astype(int)


def coloured_ply(encoding, kind, names, values):
    records = np.rec.fromarrays([*POINTS.T.astype("<f4"), *values.T])
    text = files.rows(np.hstack([POINTS, values])).encode()
    fields = [*files.xyz(), *(f"{kind} {name}" for name in names.split())]
    body = text if encoding == "ascii" else records.tobytes()
    return files.ply(encoding, ("vertex", len(POINTS), fields, body))


@pytest.mark.parametrize("encoding", ["ascii", "binary_little_endian"])
@pytest.mark.parametrize(
    ("kind", "names", "values"),
    [
        ("uchar", "red green blue", RGB),
        ("ushort", "diffuse_red diffuse_green diffuse_blue", RGB * np.uint16(257)),
        ("float", "r g b", RGB / np.float32(255)),
        ("float", "f_dc_0 f_dc_1 f_dc_2", ((RGB / 255 - 0.5) / 0.2820948).astype("<f4")),
    ],
)
def test_ply_points_and_splats(tmp_path, encoding, kind, names, values):
    path = write(tmp_path, {"a.ply": coloured_ply(encoding, kind, names, values)})
    assert (colours(path) == RGB).all()


def test_compressed_splats_keep_only_the_colours_of_those_that_show(tmp_path):
    path = write(tmp_path, {"a.ply": files.packed_ply(POINTS, np.arange(len(POINTS)) % 2)})
    assert colours(path).tolist() == [[128, 255, 0]] * (len(POINTS) // 2)


@pytest.mark.parametrize("form", ["whole numbers", "floats", "binary"])
def test_pcd_with_a_point_that_is_missing(tmp_path, form):
    packed = (RGB @ (2**16, 2**8, 1)).astype("<u4")
    points = np.vstack([[np.nan] * 3, POINTS[1:]]).astype("<f4")
    spelled = packed.view("<f4") if form == "floats" else packed
    text = "".join(f"{x} {y} {z} {c:.9g}\n" for (x, y, z), c in zip(points, spelled, strict=True))
    header = f"FIELDS x y z rgb\nSIZE 4 4 4 4\nTYPE F F F F\nPOINTS {len(points)}\nDATA "
    binary = b"binary\n" + np.rec.fromarrays([*points.T, packed]).tobytes()
    content = header.encode() + (binary if form == "binary" else f"ascii\n{text}".encode())
    assert (colours(write(tmp_path, {"a.pcd": content})) == RGB[1:]).all()


@pytest.mark.parametrize(("name", "form", "step"), [("a.las", 3, 1), ("a.laz", 7, 257)])
def test_las_in_8_or_16_bits(tmp_path, name, form, step):
    files.write_las(tmp_path / name, version="1.4", point_format=form)
    assert in_colour(tmp_path / name).shown_appearance is None
    cloud = laspy.read(tmp_path / name)
    cloud.red, cloud.green, cloud.blue = RGB.T * np.uint16(step)
    cloud.write(tmp_path / name)
    assert (colours(tmp_path / name) == RGB).all()


def test_e57(tmp_path):
    names = ["cartesianX", "cartesianY", "cartesianZ", "colorRed", "colorGreen", "colorBlue"]
    files.write_e57_fields(tmp_path / "a.e57", dict(zip(names, [*POINTS.T, *RGB.T], strict=True)))
    assert (colours(tmp_path / "a.e57") == RGB).all()


def data_uri(content):
    return "data:image/png;base64," + base64.b64encode(content).decode()


TEXTURED = {
    **{
        f"obj, {kind}": {"a.obj": OBJ, "a.mtl": mtl("maps\\a b.x"), "maps/a b.x": image(kind)}
        for kind in ("png", "jpeg", "webp", "bmp", "tga")
    },
    "obj, another machine's path": {"a.obj": OBJ, "a.mtl": mtl("C:\\x\\a.png"), "a.png": image()},
    "gltf": {"a.gltf": json.dumps(textured_gltf("a%20b.png")), "a b.png": image()},
    "gltf, embedded": {"a.gltf": json.dumps(textured_gltf(data_uri(image())))},
    "usd": {"a.usda": textured_usda(), "a.png": image()},
    "usdz": {"a.usdz": files.zipped({"a.usda": textured_usda("0/a.png"), "0/a.png": image()})},
    "fbx": {"a.fbx": textured_fbx(), "a.png": image()},
    "fbx, embedded": {"a.fbx": textured_fbx(image())},
}


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    "case", [pytest.param(c, marks=[needs_formats] * (c[:3] in "usd fbx")) for c in TEXTURED]
)
def test_a_texture_lies_the_right_way_round(tmp_path, case, zipped):
    members = {"a.zip": files.zipped(TEXTURED[case])} if zipped else TEXTURED[case]
    assert (quarters(write(tmp_path, members)) == QUARTERS).all()


def test_a_gltf_texture_is_transformed(tmp_path):
    tree = textured_gltf(data_uri(image()))
    used = tree["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]
    used["extensions"] = {"KHR_texture_transform": {"scale": [0.5, 1], "offset": [1.5, 0]}}
    assert (quarters(write(tmp_path, {"a.gltf": tree})) == QUARTERS[:, [1, 1]]).all()


def test_gltf_colours_are_linear_and_multiply_in_every_copy(tmp_path):
    tree = textured_gltf()
    tree["materials"] = [{"pbrMetallicRoughness": {"baseColorFactor": [0.216, 1, 1, 1]}}]
    own = files.add_accessor(tree, np.array([YELLOW] * 4, np.uint8), normalized=True)
    tree["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"] = own
    tree |= {"nodes": [{"mesh": 0}] * 2, "scenes": [{"nodes": [0, 1]}]}
    assert colours(write(tmp_path, {"a.gltf": tree})).tolist() == [[[128, 255, 0]] * 3] * 4


def test_obj_faces_take_the_material_above_them_or_their_vertices_colours(tmp_path):
    faces = "f 1 2 3\nusemtl b\nf 1//1 3//1 4//1\nusemtl a\nf 1 2 3 4\n"
    library = "newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 0 1\n"
    members = {"a.obj": "mtllib a.mtl\n" + "".join(f"v {x} {y} 0\n" for x, y, _ in SQUARE) + faces}
    found = colours(write(tmp_path, members | {"a.mtl": library}))[:, 0]
    assert (found == [(204,) * 3, BLUE, RED, RED]).all()
    own = "v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\nv nan 0 0 1 1 1\nf 4 1 2\nf 3 1 2\n"
    assert (colours(write(tmp_path, {"b.obj": own})) == [[BLUE, RED, GREEN]]).all()


@needs_formats
def test_plain_colours_of_usd_collada_and_step(tmp_path):
    shown = "color3f[] primvars:displayColor = [(1, 0, 0)]"
    effect = "<lambert><diffuse><color>1 0 0 1</color></diffuse></lambert>"
    library = f"""<library_effects><effect id="e"><profile_COMMON><technique sid="t">{effect}
</technique></profile_COMMON></effect></library_effects><library_materials>
<material id="m"><instance_effect url="#e"/></material></library_materials><library_geometries>"""
    bound = """<node><instance_geometry url="#g"><bind_material><technique_common>
<instance_material symbol="m" target="#m"/></technique_common></bind_material>
</instance_geometry></node>"""
    collada = scenes.dae(bound).replace("<library_geometries>", library)
    step = scenes.Step()
    step.product(box := step.box())
    step.paint(box, "1.,0.,0.")
    models = {
        "a.usda": scenes.usda(scenes.usd_mesh(more=shown)),
        "ball.usda": scenes.usda(f'def Sphere "s" {{\n{shown}\n}}'),
        "a.dae": collada.replace("<polylist ", '<polylist material="m" '),
        "a.step": str(step),
    }
    for name, content in models.items():
        assert (colours(write(tmp_path, {name: content})) == RED).all(), name


@needs_formats
def test_no_format_has_colours_by_default(tmp_path, written):
    shapes = [path for path in written.values() if not path.name.startswith("set")]
    for path in [*shapes, *(write(tmp_path, dict([m])) for m in scenes.boxes().items())]:
        assert bool(in_colour(path).shown_appearance) == (path.name == "packed.ply"), path.name


@pytest.mark.parametrize(("level", "plain"), [(0, True), (0.1, False), (0.4, True), (1, True)])
def test_a_default_grey_is_no_colour(tmp_path, level, plain):
    path = write(tmp_path, {"a.obj": OBJ, "a.mtl": f"newmtl the wood\nKd {f'{level} ' * 3}"})
    assert (in_colour(path).shown_appearance is None) == plain


def with_size(png, width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    "content",
    [None, b"", image()[:90], b"%!PS-Adobe-3.0 EPSF-3.0\n", with_size(image(), 60_000, 60_000)],
    ids=["missing", "empty", "cut", "another format", "huge"],
)
def test_a_lost_texture_costs_only_its_colour(tmp_path, content):
    library = mtl() + "newmtl other\nKd 1 0 0\n"
    members = {"a.obj": OBJ + "usemtl other\nf 1 2 3\n", "a.mtl": library}
    path = write(tmp_path, members | ({} if content is None else {"a.png": content}))
    assert (colours(path)[:, 0] == [(153,) * 3, (153,) * 3, RED]).all()


def test_damaged_or_oversized_materials_cost_only_the_colour(tmp_path):
    for members in (
        {"a.gltf": textured_gltf() | {"materials": []}},
        {"a.obj": OBJ, "a.mtl": "newmtl the wood\nKd red 0 0"},
        {"a.obj": OBJ, "a.mtl": "newmtl the wood\nKd 1 0 0" + "\n" * limits.MAX_MTL_BYTES},
        {"a.obj": OBJ, "a.mtl": mtl("a.png.gz"), "a.png.gz": gzip.compress(image())},
        {"a.obj": OBJ.replace("1/3/1", "1/99/1"), "a.mtl": mtl(), "a.png": image()},
    ):
        assert in_colour(write(tmp_path, members)).shown_appearance is None


@pytest.mark.parametrize("limit", ["TEXTURE_BYTES", "TEXTURE_PIXELS", "DECODED_PIXELS", "TEXTURES"])
def test_each_limit_on_textures_holds(tmp_path, monkeypatch, limit):
    path = write(tmp_path, TEXTURED["gltf"])
    assert in_colour(path).shown_appearance
    monkeypatch.setattr(limits, f"MAX_{limit}", 0 if limit == "TEXTURES" else 100)
    assert in_colour(path).shown_appearance is None


def test_a_large_texture_is_reduced(tmp_path):
    Image.new("RGB", (4096, 2048), RED).save(tmp_path / "a.png", "jpeg")
    (texture,) = read(
        write(tmp_path, {"a.gltf": textured_gltf()}), colours=True
    ).appearance.textures
    assert texture.shape == (512, 1024, 3)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes and links")
@pytest.mark.parametrize("way", ["../a.png", "{}/a.png", "file://{}/a.png", "link.png", "pipe.png"])
def test_nothing_outside_the_models_folder_is_read_and_no_pipe(tmp_path, way):
    way = way.format(tmp_path)
    write(tmp_path, {"a.png": image(), "in/a.mtl": mtl(way)})
    (tmp_path / "in/link.png").symlink_to(tmp_path / "a.png")
    os.mkfifo(tmp_path / "in/pipe.png")
    inner = {"in/a.obj": OBJ, "in/a.mtl": mtl(way), "a.png": image()}
    for model in (
        {"in/a.obj": OBJ},
        {"in/a.gltf": textured_gltf(way)},
        {"a.zip": files.zipped(inner)},
    ):
        assert in_colour(write(tmp_path, model)).shown_appearance is None


@needs_formats
def test_a_usd_subset_has_its_own_material_and_a_hole_none(tmp_path):
    more = """int[] holeIndices = [0]
color3f[] primvars:displayColor = [(1, 1, 0), (0, 1, 0), (1, 1, 0)] (interpolation = "uniform")
def GeomSubset "s" (prepend apiSchemas = ["MaterialBindingAPI"]) {
uniform token familyName = "materialBind"
int[] indices = [2]
rel material:binding = </top/m>
}"""
    material = """def Material "m" {
token outputs:surface.connect = </top/m/s.outputs:surface>
def Shader "s" {
color3f inputs:diffuseColor = (0, 0, 1)
token outputs:surface
}
}"""
    mesh = scenes.usd_mesh(SQUARE, [(0, 1, 2, 3)] * 3, more)
    found = colours(write(tmp_path, {"a.usda": scenes.usda(f"{mesh}\n{material}")}))
    assert (found[:, 0] == [GREEN, GREEN, BLUE, BLUE]).all()


@pytest.mark.parametrize("case", ["obj, png", "obj, jpeg", "gltf"])
def test_whatever_damage_a_model_survives_it_survives_in_colour(tmp_path, case):
    rng = np.random.default_rng(0)
    for _ in range(60):
        path = write(tmp_path, TEXTURED[case])
        victim = tmp_path / rng.choice([*TEXTURED[case]])
        victim.write_bytes(files.damage(victim.read_bytes(), rng))
        try:
            read_cloud(path)
        except ReadError:
            continue
        assert portrait(in_colour(path), 16).shape == (16, 16, 4)
