"""Damaged and hostile files give one clear error: no crash, no hang, and nothing else opened."""

import json
import os
import pickle
import struct
import zipfile

import h5py
import numpy as np
import pytest

from anchorbank import AnchorbankError
from anchorbank.errors import ReadError
from anchorbank.io import limits
from anchorbank.io.inputs import expand, open_dataset
from anchorbank.io.reading import read
from tests.helpers import shape_files as files
from tests.helpers.shape_files import CLOUDS, ply, rows, xyz


@pytest.fixture
def refusal(cli, tmp_path):
    """The one line with which `inspect` refuses a file."""

    def refusal(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        [line] = cli("inspect", name, status=1).stderr.splitlines()
        assert line.startswith(f"error: {name}: ")
        return line

    return refusal


def patched(path, place, layout, *values):
    content = bytearray(path.read_bytes())
    struct.pack_into(layout, content, place, *values)
    return content


@pytest.mark.filterwarnings("error")
def test_damaged_files_give_points_or_one_line(written, tmp_path, capfd):
    rng = np.random.default_rng(0)
    for name, valid in written.items():
        path, errors = tmp_path / name, 0
        assert [item.read() for item in expand([valid])]
        for _ in range(40):
            path.write_bytes(files.damage(valid.read_bytes(), rng))
            for item in expand([path]):
                try:
                    assert np.isfinite(item.read().points).all()
                except AnchorbankError as error:
                    errors += 1
                    assert "\n" not in str(error)
        assert errors, name
    assert capfd.readouterr() == ("", "")


def test_a_file_that_states_its_size_is_never_read_in_part(written, tmp_path):
    for name in written.keys() - {"cloud.bin", "cloud.xyz", "cloud.csv", "mesh.obj"}:
        content = written[name].read_bytes()
        for share in (0.02, 0.3, 0.6, 0.95):
            (tmp_path / name).write_bytes(content[: int(share * len(content))])
            with pytest.raises(ReadError, match=name):
                [item.read().points for item in expand([tmp_path / name])]


def test_a_cut_file_says_where_it_ends(refusal, written):
    cut = written["cloud_big.ply"].read_bytes()[: -80 * 24]
    assert refusal("a.ply", cut).endswith("file ends after 120 of 200 vertices")
    assert refusal("a.pcd", files.pcd("ascii", 300)).endswith("file ends after 200 of 300 points")
    assert "not a whole face" in refusal("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 1 2")


def test_files_without_a_shape(refusal):
    assert "empty" in refusal("a.ply", "")
    assert "no points" in refusal("a.ply", ply("ascii", ("vertex", 0, xyz(), b"")))
    assert "no points" in refusal("a.obj", "# nothing\n")
    assert "no points" in refusal("a.stl", "solid a\nendsolid a\n")
    assert "finite" in refusal("a.xyz", "nan nan nan\n" * 9)
    assert "not among the 3" in refusal("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3 4\n")
    corners = ("face", 1, ["list uchar float vertex_indices"], struct.pack("<B3f", 3, 0, 1, np.nan))
    mesh = ply("binary_little_endian", ("vertex", 3, xyz(), bytes(36)), corners)
    assert "not among the 3" in refusal("a.ply", mesh)
    assert ".ply .obj" in refusal("a.iges", "S      1")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_missing_files_folders_and_pipes(cli, tmp_path):
    os.mkfifo(tmp_path / "pipe.ply")
    for name, cause in [("pipe.ply", "not a regular"), ("gone.ply", "no such"), (".", "a folder")]:
        assert cause in cli("inspect", name, status=1).stderr


def test_errors_survive_the_trip_from_a_worker(tmp_path):
    with pytest.raises(ReadError) as caught:
        read(tmp_path / "gone.ply")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.path, error.cause) == (tmp_path / "gone.ply", "no such file or directory")


@pytest.mark.parametrize(
    ("count", "cause"), [(4 * 10**9, "over the limit"), (50 * 10**6, "ends after")]
)
def test_tiny_files_that_claim_many_points(refusal, written, count, cause):
    tree = files.gltf()
    tree["accessors"][0]["count"] = count
    npy = (
        written["cloud.npy"]
        .read_bytes()
        .replace(b"(200, 3), }" + b" " * 9, b"(%12d, 3), }" % count)
    )
    claims = {
        "a.ply": ply("binary_little_endian", ("vertex", count, xyz(), bytes(24))),
        "b.ply": ply("ascii", ("vertex", count, xyz(), b"1 2 3\n")),
        "a.pcd": files.pcd("binary", count),
        "a.off": f"OFF\n{count} 1 0\n1 2 3\n",
        "a.pts": f"{count}\n{rows()}",
        "a.stl": patched(written["mesh.stl"], 80, "<I", count),
        "a.las": patched(written["cloud.las"], 107, "<I", count),
        "a.laz": patched(written["cloud.laz"], 107, "<I", count),
        "a.gltf": json.dumps(tree),
        "a.npy": npy,
    }
    for name, content in claims.items():
        assert cause in refusal(name, content)


def test_a_file_over_the_size_limit(refusal, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1000)
    assert "over the limit" in refusal("a.xyz", rows())


def test_counts_that_would_hang_or_abort_the_las_libraries(refusal, written):
    assert "header" in refusal("a.las", patched(written["cloud.las"], 100, "<I", 2**31))
    laz = written["cloud.laz"].read_bytes()
    [table] = struct.unpack_from("<q", laz, struct.unpack_from("<I", laz, 96)[0])
    assert "chunks" in refusal("a.laz", patched(written["cloud.laz"], table + 4, "<I", 2**32 - 1))


def test_a_string_heap_that_would_hang_libhdf5(written, tmp_path):
    heap = written["set.h5"].read_bytes().index(b"GCOL")
    (tmp_path / "a.h5").write_bytes(patched(written["set.h5"], heap + 24, "<Q", 255))
    with pytest.raises(ReadError, match="strings are damaged"):
        open_dataset(tmp_path / "a.h5", None, "test")


def test_compression_bombs(refusal, tmp_path):
    bomb = files.zipped({"3D/3dmodel.model": b" " * 2**27})
    assert "would unpack to 128 MB" in refusal("a.3mf", bomb)
    assert "would unpack to 128 MB" in refusal("a.npz", bomb)
    assert "deflate" in refusal("b.3mf", files.zipped({"3D/3dmodel.model": " "}, zipfile.ZIP_BZIP2))
    with h5py.File(tmp_path / "a.h5", "w") as file:
        file.create_dataset("data", (4, 10**9, 3), "f4", chunks=True)
    with pytest.raises(ReadError, match="would unpack"):
        next(expand([tmp_path / "a.h5"])).read()


def test_parts_that_multiply_or_contain_themselves(refusal):
    tree = files.gltf()
    tree["nodes"] = [{"children": [level + 1] * 10} for level in range(30)] + [{"mesh": 0}]
    assert "over the limit" in refusal("a.gltf", json.dumps(tree))
    tree["nodes"] = [{"children": [level + 1] * 10} for level in range(5)] + [{"mesh": 0}]
    assert "would unpack" in refusal("a.gltf", json.dumps(tree))
    loop = '<object id="1"><components><component objectid="1"/></components></object>'
    members = {"3D/3dmodel.model": files.model_3mf(loop)}
    assert "contains itself" in refusal("a.3mf", files.zipped(members))


def test_pickles_are_never_loaded(refusal, tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    traps = np.array([Trap()] * 4)
    np.save(tmp_path / "a.npy", traps)
    np.savez(tmp_path / "a.npz", points=CLOUDS, label=traps)
    assert "pickled" in refusal("a.npy", (tmp_path / "a.npy").read_bytes())
    with pytest.raises(ReadError, match="pickled"):
        open_dataset(tmp_path / "a.npz", None, "test")
    assert not (tmp_path / "ran").exists()


def test_gltf_opens_nothing_outside_its_folder(tmp_path):
    outside, model = tmp_path / "outside.bin", tmp_path / "models/a.gltf"
    outside.write_bytes(files.MESH.vertices.astype("<f4").tobytes())
    model.parent.mkdir()
    (model.parent / "link.bin").symlink_to(outside)
    tree = files.gltf()
    for uri in ("../outside.bin", "%2e%2e/outside.bin", str(outside), outside.as_uri(), "link.bin"):
        tree["buffers"][0]["uri"] = uri
        model.write_text(json.dumps(tree))
        with pytest.raises(ReadError, match="outside its folder"):
            read(model)


def test_xml_cannot_name_other_files(refusal, written, tmp_path):
    (tmp_path / "other.xml").write_text(files.MESH_3MF)
    doctype = '<!DOCTYPE m [<!ENTITY e SYSTEM "other.xml">]>'
    members = {"3D/3dmodel.model": doctype + files.model_3mf("&e;")}
    assert "DOCTYPE" in refusal("a.3mf", files.zipped(members))
    pytest.importorskip("pye57")
    for xml, cause in [
        (doctype + "<m/>", "DOCTYPE"),
        ('<m i:schemaLocation="other.xml"/>', "schema"),
    ]:
        header = patched(written["cloud.e57"], 16, "<QQQ", 48 + len(xml), 48, len(xml))[:48]
        assert cause in refusal("a.e57", header + xml.encode())


@pytest.mark.parametrize("kind", ["link", "soft link", "storage", "virtual"])
def test_hdf5_opens_no_other_file(written, tmp_path, kind):
    other = str(written["set.h5"])
    with h5py.File(tmp_path / "a.h5", "w") as file:
        if kind == "link":
            file["data"] = h5py.ExternalLink(other, "data")
        elif kind == "soft link":
            file["far"], file["data"] = h5py.ExternalLink(other, "/"), h5py.SoftLink("far/data")
        elif kind == "storage":
            file.create_dataset("data", (1, 9, 3), "u1", external=[(other, 0, 27)])
        else:
            layout = h5py.VirtualLayout(CLOUDS.shape, "f4")
            layout[:] = h5py.VirtualSource(other, "data", CLOUDS.shape)
            file.create_virtual_dataset("data", layout)
    with pytest.raises(ReadError, match="is not opened"):
        next(expand([tmp_path / "a.h5"])).read()
