"""glTF: nodes, primitives, accessors and skins."""

import json

import numpy as np
import pytest
import trimesh
from numpy.testing import assert_allclose

from tests.helpers import shape_files as files
from tests.helpers.shape_files import MESH, SQUARE, area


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


def test_gltf_keeps_the_finest_level_of_detail(load):
    tree = files.gltf()
    names = ["Seat_LOD2", "Seat_LOD1", "Leg_LOD2.001", "Leg_LOD3.001", "explode1", "explode2"]
    tree["nodes"] = [{"mesh": 0, "name": n, "translation": [i, 0, 0]} for i, n in enumerate(names)]
    tree["scenes"][0]["nodes"] = list(range(6))
    copies = load("a.gltf", json.dumps(tree)).vertices.reshape(-1, *MESH.vertices.shape)
    assert sorted(copies[..., 0].mean(axis=1)) == pytest.approx([1, 2, 4, 5])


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
