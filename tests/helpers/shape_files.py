"""Writes one small shape in every format, through other libraries where they can."""

import base64
import io
import json
import struct
import zipfile
from importlib.util import find_spec

import DracoPy
import h5py
import laspy
import lzf
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import trimesh

CLOUD = (np.random.default_rng(0).uniform(-1, 1, (200, 3)) * (1, 2, 3)).round(4)
MESH = trimesh.creation.icosphere(1).apply_scale((1, 2, 3))
SQUARE = np.array([[0, 0, 0], [1, 0, 0], [1, 1, 0], [0, 1, 0], [0, 0, 1]], float)
CLOUDS = np.stack([CLOUD * size for size in (1, 2, 3, 4)]).astype(np.float32)
LABELS = ["cup", "cup", "café table", "cup"]


def rows(points=CLOUD, separator=" ", end="\n"):
    return "".join(separator.join(f"{value:.4f}" for value in point) + end for point in points)


def ply(encoding, *elements):
    """Each element is (name, count, properties, body)."""
    header = f"ply\nformat {encoding} 1.0\n"
    for name, count, properties, _ in elements:
        header += f"element {name} {count}\n" + "".join(f"property {p}\n" for p in properties)
    return f"{header}end_header\n".encode() + b"".join(element[3] for element in elements)


def xyz(kind="float"):
    return [f"{kind} {axis}" for axis in "xyz"]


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


def pcd(encoding, count=200):
    """With a field of two values before the coordinates."""
    header = (
        "VERSION 0.7\nFIELDS pair x y z\nSIZE 2 4 4 8\nTYPE U F F F\nCOUNT 2 1 1 1\n"
        f"WIDTH {count}\nHEIGHT 1\nPOINTS {count}\nDATA {encoding}\n"
    ).encode()
    records = np.ones(len(CLOUD), [("pair", "<u2", 2), ("x", "<f4"), ("y", "<f4"), ("z", "<f8")])
    records["x"], records["y"], records["z"] = CLOUD.T
    if encoding == "ascii":
        return header + rows(np.hstack([records["pair"], CLOUD])).encode()
    if encoding == "binary":
        return header + records.tobytes()
    fields = b"".join(records[name].tobytes() for name in records.dtype.names)
    packed = lzf.compress(fields, 2 * len(fields))
    return header + struct.pack("<II", len(packed), len(fields)) + packed


def gltf(vertices=MESH.vertices, faces=MESH.faces, mode=4):
    """The JSON of one mesh in one node, with its data embedded."""
    positions, indices = np.asarray(vertices, "<f4").tobytes(), np.asarray(faces, "<u4").tobytes()
    return {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "mode": mode}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": len(vertices)},
            {"bufferView": 1, "componentType": 5125, "type": "SCALAR", "count": np.size(faces)},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": len(positions)},
            {"buffer": 1, "byteLength": len(indices)},
        ],
        "buffers": [embedded(positions), embedded(indices)],
    }


def embedded(content):
    return {"uri": "data:application/octet-stream;base64," + base64.b64encode(content).decode()}


def add_accessor(tree, array, **fields):
    """Embeds a (N, K) array, and gives its index."""
    kinds = {"uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}
    tree["buffers"].append(embedded(array.tobytes()))
    tree["bufferViews"].append({"buffer": len(tree["buffers"]) - 1, "byteLength": array.nbytes})
    fields |= {"bufferView": len(tree["bufferViews"]) - 1, "count": len(array)}
    fields["type"] = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}[array.shape[1]]
    tree["accessors"].append({"componentType": kinds[array.dtype.name], **fields})
    return len(tree["accessors"]) - 1


def splat_ply(points, opacity, kind="float", encoding="binary_little_endian"):
    records = np.rec.fromarrays(
        [*points.T, opacity], formats=["<f4"] * 3 + [{"float": "<f4", "uchar": "u1"}[kind]]
    )
    text = "".join(" ".join(map(str, record)) + "\n" for record in records.tolist())
    body = text.encode() if encoding == "ascii" else records.tobytes()
    return ply(encoding, ("vertex", len(points), [*xyz(), f"{kind} opacity"], body))


def packed_ply(points, opacity):
    """As SuperSplat compresses splats."""
    boxes, records = [], np.zeros((len(points), 4), "<u4")
    for start in range(0, len(points), 256):
        chunk = points[start : start + 256]
        boxes.append([*chunk.min(axis=0), *chunk.max(axis=0)])
        steps = ((chunk - chunk.min(axis=0)) / np.ptp(chunk, axis=0) * (2047, 1023, 2047)).round()
        records[start : start + 256, 0] = steps @ (2**21, 2**11, 1)
    records[:, 3] = 0x80FF0000 + (255 * opacity).round()
    bounds = [f"float {end}_{axis}" for end in ("min", "max") for axis in "xyz"]
    fields = [f"uint packed_{name}" for name in ("position", "rotation", "scale", "color")]
    return ply(
        "binary_little_endian",
        ("chunk", len(boxes), bounds, np.array(boxes, "<f4").tobytes()),
        ("vertex", len(points), fields, records.tobytes()),
    )


def ptx(points, pose):
    """One scan, with a first beam that did not return. `pose` acts on columns."""
    header = rows([pose[:3, 3], *pose[:3, :3].T]) + "".join(
        f"{a} {b} {c} {d}\n" for a, b, c, d in pose.T
    )
    local = (points - pose[:3, 3]) @ pose[:3, :3]
    body = "".join(f"{x} {y} {z} 0.5\n" for x, y, z in [(0, 0, 0), *local])
    return f"1\n{len(points) + 1}\n{header}{body}"


def sweep(points, width):
    """KITTI's four floats a point, or nuScenes' five."""
    intensity = np.random.default_rng(0).integers(100, size=len(points))
    rest = [intensity / 100] if width == 4 else [intensity, np.arange(len(points)) % 32]
    return np.column_stack([points, *rest]).astype("<f4").tobytes()


def draco_gltf(attributes=None):
    tree = gltf()
    packed = DracoPy.encode(
        MESH.vertices, MESH.faces, quantization_bits=20, generic_attributes=attributes
    )
    tree["buffers"] = [embedded(packed)]
    tree["bufferViews"] = [{"buffer": 0, "byteLength": len(packed)}]
    for accessor in tree["accessors"]:
        del accessor["bufferView"]
    compressed = {"bufferView": 0, "attributes": {"POSITION": 0}}
    tree["meshes"][0]["primitives"][0]["extensions"] = {"KHR_draco_mesh_compression": compressed}
    return tree


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def model_3mf(objects, items='<item objectid="1"/>'):
    return (
        '<model xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02" xmlns:p="p">'
        f"<resources>{objects}</resources><build>{items}</build></model>"
    )


def object_3mf(number, mesh):
    vertices = "".join(f'<vertex x="{x}" y="{y}" z="{z}"/>' for x, y, z in mesh.vertices)
    faces = "".join(f'<triangle v1="{a}" v2="{b}" v3="{c}"/>' for a, b, c in mesh.faces)
    body = f"<vertices>{vertices}</vertices><triangles>{faces}</triangles>"
    return f'<object id="{number}"><mesh>{body}</mesh></object>'


MESH_3MF = object_3mf(1, MESH)


def write_las(path, points=CLOUD, version="1.2", point_format=3, withheld=None):
    cloud = laspy.create(point_format=point_format, file_version=version)
    cloud.header.scales, cloud.header.offsets = [1e-4] * 3, points.min(axis=0).round()
    cloud.x, cloud.y, cloud.z = points.T
    if withheld is not None:
        cloud.withheld = withheld
    cloud.write(path)


def write_e57(path, *scans):
    """Each scan is its points, with keywords for its pose and `invalid` rows."""
    with pytest.importorskip("pye57").E57(str(path), mode="w") as file:
        for points, options in scans:
            data = {f"cartesian{name}": axis for name, axis in zip("XYZ", points.T, strict=True)}
            if "invalid" in options:
                data["cartesianInvalidState"] = options.pop("invalid").astype(np.int8)
            file.write_scan_raw(data, **options)


def write_e57_fields(path, fields):
    """One scan without a pose, with fields that pye57's own writer does not offer."""
    pye57 = pytest.importorskip("pye57")
    lib = pye57.libe57
    with pye57.E57(str(path), mode="w") as file:
        image = file.image_file
        prototype, scan = lib.StructureNode(image), lib.StructureNode(image)
        for name in fields:
            prototype.set(name, lib.FloatNode(image, 0.0))
        points = lib.CompressedVectorNode(image, prototype, lib.VectorNode(image, True))
        scan.set("points", points)
        file.data3d.append(scan)
        arrays, buffers = file.make_buffers(list(fields), len(CLOUD))
        for name, values in fields.items():
            arrays[name][:] = values
        writer = points.writer(buffers)
        writer.write(len(CLOUD))
        writer.close()


def write_hdf5(path, **arrays):
    path.parent.mkdir(parents=True, exist_ok=True)
    with h5py.File(path, "w") as file:
        for name, array in arrays.items():
            file.create_dataset(name, data=array, compression="gzip")


def write_all(folder):
    """`cloud*` files hold CLOUD, `mesh*` files MESH, and `set*` files CLOUDS."""
    contents = {
        "cloud_text.ply": ply("ascii", ("vertex", 200, xyz(), rows().encode())),
        "cloud_little.ply": trimesh.PointCloud(CLOUD).export(file_type="ply"),
        "cloud_big.ply": ply(
            "binary_big_endian", ("vertex", 200, xyz("double"), CLOUD.astype(">f8").tobytes())
        ),
        **{f"cloud_{kind}.pcd": pcd(kind) for kind in ("ascii", "binary", "binary_compressed")},
        "cloud.bin": sweep(CLOUD, 4),
        "cloud.ptx": ptx(CLOUD, np.eye(4)),
        "packed.ply": packed_ply(CLOUD, np.ones(200)),
        "cloud.xyz": rows(),
        "cloud.pts": "200\n" + rows(),
        "cloud.csv": "x,y,z\n" + rows(separator=","),
        "mesh_text.ply": MESH.export(file_type="ply", encoding="ascii"),
        "mesh_text.stl": MESH.export(file_type="stl_ascii"),
        **{
            f"mesh.{kind}": MESH.export(file_type=kind)
            for kind in ("ply", "obj", "off", "stl", "glb")
        },
        "mesh.gltf": json.dumps(gltf()),
        "mesh_draco.gltf": json.dumps(draco_gltf()),
        "mesh.3mf": zipped({"3D/3dmodel.model": model_3mf(MESH_3MF)}),
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    np.save(folder / "cloud.npy", CLOUD)
    np.savez(folder / "cloud.npz", points=CLOUD)
    write_las(folder / "cloud.las")
    write_las(folder / "cloud.laz")
    write_las(folder / "cloud_layered.laz", version="1.4", point_format=6)
    if find_spec("pye57"):
        write_e57(folder / "cloud.e57", (CLOUD, {}))
    np.savez_compressed(folder / "set.npz", points=CLOUDS, label=LABELS)
    write_hdf5(folder / "set.h5", data=CLOUDS, label=[label.encode() for label in LABELS])
    pq.write_table(pa.table({"points": CLOUDS.tolist(), "label": LABELS}), folder / "set.parquet")
    return {path.name: path for path in sorted(folder.iterdir())}


def damage(content, rng):
    """`content` cut short, or with a few bytes changed, mostly near its ends where headers are."""
    damaged = bytearray(content)
    if rng.random() < 0.2:
        return damaged[: rng.integers(len(damaged))]
    for _ in range(rng.integers(1, 4)):
        reach = min(len(damaged), rng.choice([128, 512, 2**20]))
        at = rng.integers(reach) if rng.random() < 0.8 else len(damaged) - 1 - rng.integers(reach)
        patch = [rng.bytes(1), b"\xff\xff\xff\x7f", b"\0", b"-", b"99999999999"][rng.integers(5)]
        damaged[at : at + (1 if patch.isdigit() else len(patch))] = patch
    return damaged


def area(shape):
    return trimesh.Trimesh(shape.vertices, shape.faces, process=False).area
