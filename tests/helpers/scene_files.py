"""Writes small FBX, DAE, 3DS, STEP and USD files, after each format's description."""

import re
import struct
from itertools import count, pairwise

import numpy as np
import pytest
import trimesh

from anchorbank.runtime import extras
from tests.helpers.shape_files import area

needs_formats = pytest.mark.skipif(
    not extras.installed("formats"), reason="needs the formats extra"
)

BOX = trimesh.creation.box((1, 2, 3))
NOTCHED = [(x, y, 0) for x, y in [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)]]
"""A concave polygon with an area of 7."""


class Id(int):
    """An FBX number of 64 bits."""


def fbx_property(name, kind, *values):
    return ("P", [name, kind, "", "A", *values], [])


def fbx_geometry(number, vertices=BOX.vertices, polygons=BOX.faces):
    corners = [c for polygon in polygons for c in (*polygon[:-1], ~polygon[-1])]
    arrays = [
        ("Vertices", [np.ravel(vertices).astype("<f8")], []),
        ("PolygonVertexIndex", [np.array(corners, "<i4")], []),
    ]
    return ("Geometry", [Id(number), "Geometry::", "Mesh"], arrays)


def fbx_line(number):
    arrays = [
        ("Points", [np.array([0, 0, 0, 90, 90, 90], "<f8")], []),
        ("PointsIndex", [np.array([0, ~1], "<i4")], []),
    ]
    return ("Geometry", [Id(number), "Geometry::", "Line"], arrays)


def fbx_model(number, *properties, name="part", at=(0, 0, 0), kind="Mesh"):
    place = fbx_property("Lcl Translation", "Lcl Translation", *map(float, at))
    inner = [("Version", [232], []), ("Properties70", [], [place, *properties])]
    return ("Model", [Id(number), f"Model::{name}", kind], inner)


def fbx(objects=None, links=((1, 2), (2, 0)), *, binary=True, version=7400, settings=()):
    """`links` join a child's number to its parent's, or to a property of that; 0 is the root."""
    records = [
        ("FBXHeaderExtension", [], [("FBXVersion", [version], [])]),
        ("GlobalSettings", [], [("Version", [1000], []), ("Properties70", [], list(settings))]),
        ("Objects", [], objects or [fbx_geometry(1), fbx_model(2)]),
        (
            "Connections",
            [],
            [("C", ["OP" if p else "OO", Id(a), Id(b), *p], []) for a, b, *p in links],
        ),
    ]
    if not binary:
        return ("; FBX project file\n" + "".join(map(_fbx_text, records))).encode()
    header = struct.Struct("<3Q" if version >= 7500 else "<3I")
    content = b"Kaydara FBX Binary  \0\x1a\0" + struct.pack("<I", version)
    return content + _fbx_records(records, len(content), header) + bytes(160)


def _fbx_text(record):
    def spelled(value):
        if isinstance(value, np.ndarray):
            return f"*{len(value)} {{\na: {','.join(map(str, value))}\n}}"
        return f'"{value}"' if isinstance(value, str) else f"{value:g}"

    name, values, inner = record
    block = f" {{\n{''.join(map(_fbx_text, inner))}}}" if inner or not values else ""
    return f"{name}: {', '.join(map(spelled, values))}{block}\n"


def _fbx_value(value):
    if isinstance(value, np.ndarray):
        kind = b"d" if value.dtype.kind == "f" else b"i"
        return kind + struct.pack("<3I", len(value), 0, value.nbytes) + value.tobytes()
    if isinstance(value, bytes):
        return b"R" + struct.pack("<I", len(value)) + value
    if isinstance(value, str):
        text = "\0\1".join(reversed(value.split("::"))).encode()
        return b"S" + struct.pack("<I", len(text)) + text
    letter, layout = {Id: (b"L", "<q"), int: (b"I", "<i"), float: (b"D", "<d")}[type(value)]
    return letter + struct.pack(layout, value)


def _fbx_records(records, start, header):
    content = b""
    for name, values, inner in records:
        packed = b"".join(map(_fbx_value, values))
        body = bytes([len(name)]) + name.encode() + packed
        end = start + len(content) + header.size + len(body)
        nested = _fbx_records(inner, end, header) if inner or not values else b""
        content += header.pack(end + len(nested), len(values), len(packed)) + body + nested
    return content + bytes(header.size + 1)


def _numbers(array):
    return " ".join(map(str, np.ravel(array)))


BOX_DAE = '<instance_geometry url="#g"/>'


def dae(nodes=f"<node>{BOX_DAE}</node>", *, library="", lines=False, mesh=None, asset="", skins=""):
    vertices, polygons = mesh or (BOX.vertices, BOX.faces)
    vertices = [*vertices, (90, 90, 90)]
    corner = '<input semantic="VERTEX" source="#v" offset="0"/>'
    axes = "".join(f'<param name="{axis}" type="float"/>' for axis in "XYZ")
    line = f'<lines count="1">{corner}<p>0 {len(vertices) - 1}</p></lines>'
    return f"""<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset>{asset}</asset>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="{np.size(vertices)}">{_numbers(vertices)}</float_array>
<technique_common><accessor source="#a" count="{len(vertices)}" stride="3">{axes}</accessor>
</technique_common></source><vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<polylist count="{len(polygons)}">{corner}<vcount>{_numbers([*map(len, polygons)])}</vcount>
<p>{_numbers(polygons)}</p></polylist>{line * lines}
</mesh></geometry></library_geometries><library_controllers>{skins}</library_controllers>
<library_nodes>{library}</library_nodes>
<library_visual_scenes><visual_scene id="s">{nodes}</visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#s"/></scene></COLLADA>"""


def dae_with_holes(outline, holes):
    """One polygon, whose corners each give a normal's index before their vertex's."""
    starts = np.cumsum([0, len(outline), *map(len, holes)])
    first, *others = (_numbers([(0, i) for i in range(a, b)]) for a, b in pairwise(starts))
    inputs = '<input semantic="NORMAL" source="#p" offset="0"/>'
    inputs += '<input semantic="VERTEX" source="#v" offset="1"/>'
    rings = f"<p>{first}</p>" + "".join(f"<h>{ring}</h>" for ring in others)
    polygons = f'<polygons count="1">{inputs}<ph>{rings}</ph></polygons>'
    return re.sub(
        "(?s)<polylist.*</polylist>", polygons, dae(mesh=(np.vstack([outline, *holes]), []))
    )


def dae_skin(name, shift):
    """The box as a skin that no joint moves, shifted along x by its bind shape matrix."""
    matrix = _numbers(trimesh.transformations.translation_matrix((shift, 0, 0)))
    return f"""<controller id="{name}"><skin source="#g">
<bind_shape_matrix>{matrix}</bind_shape_matrix>
<source id="j"><Name_array id="names" count="1">bone</Name_array><technique_common>
<accessor source="#names" count="1"><param type="name"/></accessor></technique_common></source>
<joints><input semantic="JOINT" source="#j"/><input semantic="INV_BIND_MATRIX" source="#p"/>
</joints>
<vertex_weights count="9"><input semantic="JOINT" source="#j" offset="0"/>
<input semantic="WEIGHT" source="#p" offset="1"/><vcount>{"0 " * 9}</vcount><v/></vertex_weights>
</skin></controller>"""


def _chunk(kind, *bodies):
    return struct.pack("<HI", kind, 6 + sum(map(len, bodies))) + b"".join(bodies)


def three_ds(*objects, keyframes=False):
    """Each object is a shift of the box, and whether it is hidden."""
    faces = np.column_stack([BOX.faces, np.zeros(12)]).astype("<u2").tobytes()
    described, tracks = [], []
    for number, (shift, hidden) in enumerate(objects or [((0, 0, 0), False)]):
        name = b"box%d\0" % number
        points = _chunk(0x4110, b"\x08\0", (BOX.vertices + shift).astype("<f4").tobytes())
        frame = _chunk(0x4160, np.vstack([np.eye(3), shift]).astype("<f4").tobytes())
        mesh = _chunk(0x4100, points, frame, _chunk(0x4120, b"\x0c\0", faces))
        described.append(_chunk(0x4000, name, _chunk(0x4010) * hidden, mesh))
        place = _chunk(0xB020, bytes(10), struct.pack("<IIH3f", 1, 0, 0, *shift))
        tracks.append(_chunk(0xB002, _chunk(0xB010, name, bytes(4), b"\xff\xff"), place))
    return _chunk(0x4D4D, _chunk(0x3D3D, *described), _chunk(0xB000, *tracks) * keyframes)


class Step:
    """A STEP file, built up entity by entity."""

    def __init__(self, prefix=".MILLI."):
        self._lines, self._numbers = [], count(1)
        units = [
            self.add(f"(LENGTH_UNIT() NAMED_UNIT(*) SI_UNIT({prefix},.METRE.))"),
            self.add("(NAMED_UNIT(*) PLANE_ANGLE_UNIT() SI_UNIT($,.RADIAN.))"),
        ]
        self._space = (
            "(GEOMETRIC_REPRESENTATION_CONTEXT(3) "
            f"GLOBAL_UNIT_ASSIGNED_CONTEXT(({','.join(units)})) REPRESENTATION_CONTEXT('',''))"
        )
        self._application = self.add("APPLICATION_CONTEXT('automotive design')")
        self._origin = self._frame((0, 0, 0))

    def add(self, entity):
        self._lines.append(f"#{(number := next(self._numbers))}={entity};")
        return f"#{number}"

    def _triple(self, kind, values):
        return self.add(f"{kind}('',({','.join(f'{value:.6f}' for value in values)}))")

    def _frame(self, at, normal=(0, 0, 1)):
        point, axis = self._triple("CARTESIAN_POINT", at), self._triple("DIRECTION", normal)
        return self.add(f"AXIS2_PLACEMENT_3D('',{point},{axis},$)")

    def box(self, shift=(0, 0, 0)):
        corners = BOX.vertices + shift
        points = [self._triple("CARTESIAN_POINT", vertex) for vertex in corners]
        faces = []
        for face, normal in zip(BOX.faces, BOX.face_normals, strict=True):
            loop = self.add(f"POLY_LOOP('',({','.join(points[corner] for corner in face)}))")
            bound = self.add(f"FACE_OUTER_BOUND('',{loop},.T.)")
            plane = self.add(f"PLANE('',{self._frame(corners[face[0]], normal)})")
            faces.append(self.add(f"FACE_SURFACE('',({bound}),{plane},.T.)"))
        shell = self.add(f"CLOSED_SHELL('',({','.join(faces)}))")
        return self.add(f"FACETED_BREP('',{shell})")

    def product(self, *items):
        """Its definition and its representation."""
        context = self.add(f"PRODUCT_CONTEXT('',{self._application},'mechanical')")
        product = self.add(f"PRODUCT('part','part','',({context}))")
        version = self.add(f"PRODUCT_DEFINITION_FORMATION('','',{product})")
        stage = self.add(f"PRODUCT_DEFINITION_CONTEXT('part definition',{self._application},'')")
        definition = self.add(f"PRODUCT_DEFINITION('design','',{version},{stage})")
        listed = ",".join([self._origin, *items])
        shape = self.add(f"SHAPE_REPRESENTATION('',({listed}),{self.add(self._space)})")
        aspect = self.add(f"PRODUCT_DEFINITION_SHAPE('','',{definition})")
        self.add(f"SHAPE_DEFINITION_REPRESENTATION({aspect},{shape})")
        return definition, shape

    def assembly(self, *placed):
        """Of products, each with its place."""
        frames = [self._frame(at) for _, at in placed]
        whole, whole_shape = self.product(*frames)
        for ((part, shape), _), frame in zip(placed, frames, strict=True):
            use = self.add(f"NEXT_ASSEMBLY_USAGE_OCCURRENCE('','','',{whole},{part},$)")
            move = self.add(f"ITEM_DEFINED_TRANSFORMATION('','',{self._origin},{frame})")
            relation = self.add(
                f"(REPRESENTATION_RELATIONSHIP('','',{shape},{whole_shape}) "
                f"REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION({move}) "
                "SHAPE_REPRESENTATION_RELATIONSHIP())"
            )
            aspect = self.add(f"PRODUCT_DEFINITION_SHAPE('','',{use})")
            self.add(f"CONTEXT_DEPENDENT_SHAPE_REPRESENTATION({relation},{aspect})")
        return whole, whole_shape

    def mapped(self, part, *places):
        """A product of copies of another, in the way that predates assemblies."""
        source = self.add(f"REPRESENTATION_MAP({self._origin},{part[1]})")
        items = [self.add(f"MAPPED_ITEM('',{source},{self._frame(at)})") for at in places]
        return self.product(*items)

    def hide(self, solid):
        self.add(f"INVISIBILITY(({self._styled(solid, 'NULL_STYLE(.NULL.)')}))")

    def paint(self, solid, rgb):
        style = self.add(f"COLOUR_RGB('',{rgb})")
        for holder in (
            "FILL_AREA_STYLE_COLOUR('',{})",
            "FILL_AREA_STYLE('',({}))",
            "SURFACE_STYLE_FILL_AREA({})",
            "SURFACE_SIDE_STYLE('',({}))",
            "SURFACE_STYLE_USAGE(.BOTH.,{})",
        ):
            style = self.add(holder.format(style))
        self._styled(solid, style)

    def _styled(self, solid, style):
        assigned = self.add(f"PRESENTATION_STYLE_ASSIGNMENT(({style}))")
        styled = self.add(f"STYLED_ITEM('',({assigned}),{solid})")
        kind = "MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION"
        self.add(f"{kind}('',({styled}),{self.add(self._space)})")
        return styled

    def __str__(self):
        header = (
            "FILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
            "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));"
        )
        sections = ["HEADER;", header, "ENDSEC;", "DATA;", *self._lines, "ENDSEC;"]
        return "\n".join(["ISO-10303-21;", *sections, "END-ISO-10303-21;\n"])


def step(prefix=".MILLI."):
    file = Step(prefix)
    file.product(file.box())
    return str(file)


def usd_mesh(vertices=BOX.vertices, polygons=BOX.faces, more=""):
    points = [tuple(point) for point in np.asarray(vertices).tolist()]
    return f"""def Mesh "mesh" {{
point3f[] points = {points}
int[] faceVertexCounts = {[*map(len, polygons)]}
int[] faceVertexIndices = {np.ravel(polygons).tolist()}
{more}
}}"""


def usd_shift(x):
    order = 'uniform token[] xformOpOrder = ["xformOp:translate"]'
    return f"double3 xformOp:translate = ({x}, 0, 0)\n{order}"


def usda(body=None, metadata="", *, about=""):
    """A stage whose default prim, which has `metadata`, holds `body`."""
    body = usd_mesh() if body is None else body
    header = f'#usda 1.0\n(\ndefaultPrim = "top"\n{about}\n)'
    return f'{header}\ndef Xform "top" ({metadata}) {{\n{body}\n}}\n'


def boxes():
    """The box in every format that needs the extra, and that the tests can write without it."""
    texts = {"a.dae": dae(), "a.step": step(), "a.usda": usda()}
    binary = {"a.fbx": fbx(), "text.fbx": fbx(binary=False), "a.3ds": three_ds()}
    return binary | {name: text.encode() for name, text in texts.items()}


def assert_boxes(shape, count, length, *, hidden=False):
    """`count` boxes, in a row of that `length` along x."""
    assert shape.extent == pytest.approx([length, 2, 3], rel=1e-5)
    assert area(shape) == pytest.approx(22 * count, rel=1e-5)
    assert ("hidden" in shape.dropped) == hidden
