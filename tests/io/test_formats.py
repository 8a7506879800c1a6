"""What holds for every format, and what `inspect` says of a file."""

import csv
import os

import numpy as np
import pytest
from numpy.testing import assert_allclose

from anchorbank.errors import ReadError
from anchorbank.geometry.cues import Cues
from anchorbank.io.reading import read, read_cloud
from tests.helpers import shape_files as files
from tests.helpers.programs import python
from tests.helpers.shape_files import CLOUD, MESH, area, mixed_polygons, ply, rows, xyz


def test_every_format_gives_what_was_written(written):
    for name, path in written.items():
        if name.startswith("cloud"):
            assert_allclose(read_cloud(path).points, CLOUD, atol=1e-6, err_msg=name)
        elif name.startswith("mesh"):
            shape = read(path)
            assert shape.extent == pytest.approx(MESH.extents, abs=1e-4), name
            assert (len(shape.faces), area(shape)) == (80, pytest.approx(MESH.area, 1e-4)), name


def test_real_files_match_their_manifest(shared, cli_json):
    lines = (shared / "files/manifest.tsv").read_text().splitlines()
    for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
        [report] = cli_json("inspect", shared / "files" / row["file"])
        extent = pytest.approx([float(row[f"extent_{axis}"]) for axis in "xyz"], rel=1e-5)
        expected = row["kind"], int(row["finite_vertices"]), extent
        assert (report["kind"], report["vertices"], report["extent"]) == expected, row["file"]
    assert len(read(shared / "files/angle_block_solid.STL").faces) == 704


def test_inspect_counts_what_is_dropped(cli, cli_json, tmp_path):
    (tmp_path / "scan.xyz").write_text(rows() + "nan nan nan\n1 inf 2\n" + rows(CLOUD[:5]))
    [report] = cli_json("inspect", "scan.xyz")
    assert (report["kind"], report["vertices"]) == ("points", 205)
    assert report["extent"] == pytest.approx(np.ptp(CLOUD, axis=0))
    assert (report["dropped"]["non_finite"], report["dropped"]["repeated"]) == (2, 5)
    assert "2 non-finite, 5 repeated" in cli("inspect", "scan.xyz").stdout
    assert [path.name for path in tmp_path.iterdir()] == ["scan.xyz"]


@pytest.mark.parametrize(
    ("name", "file_up", "shown"),
    [
        ("mesh.glb", ((0, 1, 0), True), ("y", "m")),
        ("mesh.3mf", ((0, 0, 1), True), ("z", "mm")),
        ("cloud.laz", ((0, 0, 1), True), ("z", None)),
        ("mesh.obj", ((0, 1, 0), False), (None, None)),
        ("mesh.stl", None, (None, None)),
    ],
)
def test_a_formats_up_and_unit_are_shown_and_are_no_evidence(
    written, cli_json, name, file_up, shown
):
    assert read_cloud(written[name]).cues == Cues(file_up=file_up)
    [report] = cli_json("inspect", written[name])
    assert (report["up"], report["units"]) == shown


def test_inspect_shows_the_unit_of_a_3mf(cli, load):
    model = files.model_3mf(files.MESH_3MF).replace("<model", '<model unit="inch"')
    assert load("a.3mf", files.zipped({"3D/3dmodel.model": model})).extent == [2, 4, 6]
    assert "up        z\nunits     in\n" in cli("inspect", "a.3mf").stdout


def test_degrees_of_longitude_and_latitude_are_refused_in_any_format(load):
    for place in [(8.5, 47.3, 400), (-33.9, 151.2, 0), (-122.4, 37.8, 12)]:
        points = CLOUD / (75_000, 111_000, 1) + place
        table = "".join(f"{x:.10f},{y:.10f},{z:.4f}\n" for x, y, z in points)
        binary = ply("binary_little_endian", ("vertex", 200, xyz("double"), points.tobytes()))
        for name, content in [("a.csv", f"X,Y,Z\n{table}"), ("a.xyz", table), ("a.ply", binary)]:
            with pytest.raises(ReadError, match="seem to be degrees"):
                load(name, content)
    assert len(load("a.csv", f"X (m),Y (m),Z (m)\n{table}").vertices) == 200
    for pole in (CLOUD * (0.02, 0.01, 5) + (8.5, 47.3, 0), CLOUD * (0.001, 0.001, 500)):
        assert len(load("a.xyz", rows(pole)).vertices) == 200


def test_inspect_describes_a_file_too_small_to_recognise(cli, tmp_path):
    (tmp_path / "dot.xyz").write_text("1.5 2 3\n" * 9)
    result = cli("inspect", "dot.xyz")
    assert "vertices  9" in result.stdout
    assert "cannot be recognised" in result.stderr


@pytest.mark.parametrize(
    ("name", "needed"), [("cloud_little.ply", set()), ("cloud_text.ply", {"pyarrow"})]
)
def test_reading_a_cloud_imports_no_other_formats_library(written, name, needed):
    code = "from anchorbank.io.inputs import *; import sys; next(expand(sys.argv[1])).read()"
    code += "; print(*sys.modules)"
    loaded = set(python(code, written[name]).split())
    assert {"trimesh", "pyarrow", "h5py", "laspy", "pye57"} & loaded == needed


def test_reading_a_small_file_compiles_nothing(written, tmp_path):
    (tmp_path / "mixed.ply").write_bytes(mixed_polygons(100))
    paths = [path for name, path in written.items() if name.startswith(("mesh", "cloud"))]
    code = """
import sys
from numba.core import event
from anchorbank.io.reading import read
with event.install_recorder("numba:compile") as recorder:
    for path in sys.argv[1:]:
        read(path)
print(len(recorder.buffer))
"""
    empty_cache = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
    assert python(code, *paths, tmp_path / "mixed.ply", env=empty_cache) == "0"


def test_files_without_faces_are_clouds(load):
    no_faces = ("face", 0, ["list uchar int vertex_indices"], b"")
    obj = "".join(f"v {line}\n" for line in rows().splitlines())
    assert (
        load("a.ply", ply("ascii", ("vertex", 200, xyz(), rows().encode()), no_faces)).faces is None
    )
    assert load("a.obj", obj).faces is None
    assert load("a.off", "OFF\n200 0 0\n" + rows()).faces is None


def test_map_coordinates_keep_their_precision(load, tmp_path):
    points = CLOUD / 10 + (665187, 5648349, 241)
    files.write_las(tmp_path / "a.laz", points)
    for shape in (
        read(tmp_path / "a.laz"),
        load(
            "a.ply", ply("binary_little_endian", ("vertex", 200, xyz("double"), points.tobytes()))
        ),
        load("b.ply", ply("ascii", ("vertex", 200, xyz("float"), rows(points).encode()))),
    ):
        assert np.abs(shape.vertices - points).max() < 1e-4


@pytest.mark.parametrize(
    "name", ["mesh_text.ply", "mesh.obj", "mesh.off", "mesh_text.stl", "cloud_ascii.pcd"]
)
def test_text_formats_as_editors_and_locales_save_them(load, written, name):
    text = written[name].read_text()
    for content in (
        text.replace("\n", "\r\n").encode("utf-8-sig"),
        text.replace("\n", "\r").encode("utf-16"),
        text.replace(" ", " \t").replace("\n", " \n\n").upper(),
        text.replace(".", ",").rstrip(),
    ):
        assert (load(name.upper(), content).vertices == read(written[name]).vertices).all()


def test_npy_layouts(tmp_path):
    fields = np.rec.fromarrays([CLOUD[:, 0], *CLOUD.T[::-1]], names="i,Z,Y,X")
    wide = np.hstack([CLOUD, CLOUD * np.nan])
    for array in (wide, CLOUD.T, CLOUD.T.copy(), CLOUD[None], CLOUD.astype(">f8"), fields):
        np.save(tmp_path / "a.npy", array)
        assert (read_cloud(tmp_path / "a.npy").points == CLOUD).all()
    for array in (CLOUD[:, :2], CLOUD.ravel(), files.CLOUDS, CLOUD.astype(str)):
        np.save(tmp_path / "a.npy", array)
        with pytest.raises(ReadError, match=r"\(N, 3\)"):
            read(tmp_path / "a.npy")


@pytest.mark.parametrize("name", ["a.stl", "a.obj", "a.glb"])
def test_a_git_lfs_pointer_is_named_as_one(load, name):
    with pytest.raises(ReadError, match="git lfs pull"):
        load(name, f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 9\n")
