"""ZIP archives and compressed files, through the commands that read them."""

import bz2
import gzip
import io
import json
import stat
import zipfile
from unittest.mock import Mock
from urllib.parse import quote

import numpy as np
import pytest

from anchorbank.errors import ReadError
from anchorbank.io import limits
from anchorbank.io.inputs import expand, may_hold_shapes, open_dataset
from anchorbank.io.journal import search_to_table
from anchorbank.io.reading import read
from anchorbank.runtime import extras
from tests.helpers import scene_files as scenes
from tests.helpers import shape_files as files
from tests.helpers.shape_files import MESH, zipped

STL, OBJ = (MESH.export(file_type=kind) for kind in ("stl", "obj"))


@pytest.fixture(autouse=True)
def nothing_is_left(tmp_path_factory, monkeypatch):
    scratch = tmp_path_factory.mktemp("scratch")
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    yield
    assert not any(scratch.iterdir())


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Writes a file in the working folder."""
    monkeypatch.chdir(tmp_path)

    def save(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(zipped(content) if isinstance(content, dict) else content)
        return name

    return save


def sources(*inputs):
    return [item.source for item in expand(inputs)]


def gltf_with(uri):
    tree = files.gltf()
    tree["buffers"][0]["uri"] = uri
    return json.dumps(tree).encode(), MESH.vertices.astype("<f4").tobytes()


def test_a_third_party_download(shared, cli_json):
    [report] = cli_json("inspect", shared / "faults/fuze.zip")
    assert report["source"].endswith("fuze.zip#fuze.obj")
    assert sorted(report["extent"]) == pytest.approx([0.0726, 0.0735, 0.215], rel=2e-3)


def test_every_format_reads_the_same_when_packed(written, load):
    for name, path in written.items():
        if not name.startswith("set"):
            content, expected = path.read_bytes(), read(path).vertices
            for packed, packing in [
                (f"{name}.gz", gzip.compress(content)),
                (f"{name}.bz2".upper(), bz2.compress(content)),
                (f"{name}.Zip", zipped({f"a/{name.upper()}": content})),
                (f"{name}.gz.zip", zipped({f"{name}.gz": gzip.compress(content)})),
            ]:
                assert np.array_equal(load(packed, packing).vertices, expected), packed


def test_a_download_is_one_model(save, caplog):
    model, buffer = gltf_with("data/my%20chair.bin")
    download = {
        "Chair/OBJ/Chair.obj": OBJ,
        "Chair/OBJ/Chair.mtl": "newmtl wood",
        "Chair/STL files/chair_stl.STL": STL,
        "Chair/FBX/chair.fbx": scenes.fbx(),
        "Chair/chair.blend": "BLENDER",
        "Chair/license.txt": "Free for any use.\nMade in 2020.",
        "Chair/notes.txt": "",
        "Chair/textures/wood.png": "picture",
        "Chair/.DS_Store": "litter",
        "Chair/._Chair.stl": "litter",
        "__MACOSX/Chair/OBJ/._Chair.obj": "litter",
    }
    assert sources(save("a.zip", download)) == ["a.zip#Chair/OBJ/Chair.obj"]
    assert not caplog.text
    inner = zipped({"m/scene.gltf": model, "m/data/my chair.bin": buffer, "m/b.bin": buffer})
    [item] = expand(save("b.zip", {"source/model.zip": inner, "textures/a.jpg": "picture"}))
    assert item.source == "b.zip#source/model.zip#m/scene.gltf"
    assert read(item.source).extent == pytest.approx(MESH.extents)


def test_an_archive_of_many_models(save, cli, cli_json):
    parts = {"nut.stl": STL, "bolt #2.stl": STL, "cut.stl": STL[:200], "old\\nut.obj": OBJ}
    save("parts/a.zip", parts | {"gear.sldprt": "part"})
    save("parts/b.obj.gz", gzip.compress(OBJ.encode()))
    save("parts/log.txt.gz", gzip.compress(b"nothing happened\n"))
    save("parts/notes.txt", b"")
    save("parts/textures.zip", {"a.jpg": "picture"})
    inside = [
        f"parts/a.zip#{name}" for name in ("bolt #2.stl", "cut.stl", "nut.stl", "old/nut.obj")
    ]

    answer = cli("add", "part", "--from", "parts", status=1)
    assert "parts/a.zip#cut.stl: " in answer.stderr
    assert "passed over 1 .sldprt; convert" in answer.stderr
    results = cli_json("query", "parts", status=1)
    assert [result["source"] for result in results] == [*inside, "parts/b.obj.gz"]
    assert [result.get("label") for result in results] == ["part", None, "part", "part", "part"]
    assert cli_json("query", inside[0])[0]["source"] == inside[0]

    reports = cli_json("inspect", "parts/a.zip", status=1)
    assert [report["source"] for report in reports] == [inside[0], *inside[2:]]
    assert f"source    {inside[2]}\nkind      mesh" in cli("inspect", inside[2]).stdout
    assert "no such file in the archive" in cli("inspect", "parts/a.zip#a.stl", status=1).stderr
    assert "holds no shape files" in cli("inspect", "parts/textures.zip", status=1).stderr
    with pytest.raises(ReadError, match="holds 4 shapes; name one"):
        read("parts/a.zip")


def without_utf8_flag(members, system, encoding):
    """An archive as tools write it that never say how its names are encoded."""
    stand_ins = {
        str(n).ljust(len(name.encode(encoding)), "~"): name for n, name in enumerate(members)
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for stand_in, name in stand_ins.items():
            member = zipfile.ZipInfo(stand_in)
            member.create_system = system
            archive.writestr(member, members[name])
    content = buffer.getvalue()
    for stand_in, name in stand_ins.items():
        content = content.replace(stand_in.encode(), name.encode(encoding))
    return content


@pytest.mark.parametrize(
    ("system", "encoding", "written", "shown"),
    [
        (3, "utf-8", "кронштейн 椅子", "кронштейн 椅子"),
        (19, "utf-8", "Ku\N{COMBINING DIAERESIS}che", "Küche"),
        (0, "cp437", "Küche", "Küche"),
        (3, "latin-1", "Küche", "K%fcche"),
    ],
)
def test_names_without_the_utf8_flag(save, system, encoding, written, shown):
    model, buffer = gltf_with(quote(f"{shown}.bin"))
    members = {f"{written}.gltf": model, f"{written}.bin": buffer}
    [source] = sources(save("a.zip", without_utf8_flag(members, system, encoding)))
    assert source == f"a.zip#{shown}.gltf"
    assert read(source).extent == pytest.approx(MESH.extents)


def test_class_folders_may_hold_archives(save):
    save("set/nut/all.zip", {"a.stl": STL, "b.stl": STL})
    save("set/bolt/a.stl.bz2", bz2.compress(STL))
    dataset = open_dataset("set", None, "test")
    assert dataset.labels == ["bolt", "nut", "nut"]
    assert [len(item.read().points) for item in dataset] == [2048] * 3


def test_an_archive_is_listed_once_and_again_when_it_changes(save, monkeypatch):
    save("a.zip", {f"{number}.stl": STL for number in range(20)})
    monkeypatch.setattr("anchorbank.io.stored.ZipFile", opening := Mock(wraps=zipfile.ZipFile))
    assert len([item.read() for item in expand("a.zip")]) == 20
    assert opening.call_count == 1
    assert sources(save("a.zip", {"new.stl": STL})) == ["a.zip#new.stl"]


def test_a_resumed_run_notices_a_changed_archive(save, tmp_path):
    def run(label):
        def search(items):
            return ([{"source": item.source, "label": label}] for item in items)

        return search_to_table(search, expand("a.zip"), tmp_path / "rows.parquet", "a run")

    save("a.zip", {"a.stl": STL, "b.stl": STL})
    next(stopped := run("old"))
    stopped.close()
    save("a.zip", {"a.stl": STL + b"changed", "b.stl": STL})
    assert [record["label"] for record in run("new")] == ["new", "new"]


def test_no_name_or_link_leads_out_of_an_archive(save, tmp_path):
    model, buffer = gltf_with("../outside.bin")
    save("outside.bin", buffer)
    save("outside.stl", STL)
    names = ["../../escaped.stl", f"{tmp_path}/absolute.stl"]
    save("in/a.zip", dict.fromkeys(names, STL))
    with zipfile.ZipFile("in/a.zip", "a") as archive:
        link = zipfile.ZipInfo("link.stl")
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(link, str(tmp_path / "outside.stl"))
    before = set(tmp_path.parent.rglob("*.stl"))
    assert len([item.read() for item in expand("in/a.zip")]) == 2
    assert set(tmp_path.parent.rglob("*.stl")) == before

    for members in ({"a.gltf": model}, {"m/a.gltf": model, "outside.bin": buffer}):
        with pytest.raises(ReadError, match="outside its folder"):
            read(save("in/b.zip", members))
    with pytest.raises(ReadError, match="outside its folder"):
        read(save("in/a.gltf.gz", gzip.compress(model)))
    beside = save("a.gltf.gz", gzip.compress(gltf_with("outside.bin")[0]))
    assert read(beside).extent == pytest.approx(MESH.extents)


def test_bombs_are_refused_through_every_layer(save, monkeypatch):
    monkeypatch.setattr(limits, "_ALWAYS_UNPACKED", 2**20)
    large, fair = bytes(2**22), bytes(2**19)
    inner = {"a.stl": fair}
    for name, content in {
        "a.ply.gz": gzip.compress(large),
        "a.ply.bz2": bz2.compress(large),
        "a.zip": {"a.ply": large},
        "b.zip": {"a.ply.gz": gzip.compress(large)},
        # Each of these members would be within the limit as a file of its own.
        "c.zip": {f"{number}.zip": zipped(inner) for number in range(4)},
        "d.zip": {f"{number}.stl.bz2": bz2.compress(fair) for number in range(4)},
        "e.zip": {f"{number}.3mf": zipped(inner) for number in range(4)},
    }.items():
        items = list(expand(save(name, content)))
        assert items
        for item in items:
            with pytest.raises(ReadError, match="would unpack"):
                item.read()
    for _ in range(3):
        inner = {"a.zip": zipped(inner)}
    with pytest.raises(ReadError, match="4 archives within each other is over the limit"):
        read(save("f.zip", inner))


def test_damaged_packing_gives_one_line(save):
    locked = bytearray(zipped({"a.stl": STL}))
    locked[locked.rindex(b"PK\1\2") + 8] |= 1
    with pytest.raises(ReadError, match=r"a\.zip#a\.stl: is encrypted"):
        read(save("a.zip", bytes(locked)))
    rng, rows = np.random.default_rng(0), files.rows().encode()
    packed = {"a.zip": zipped({"a.xyz": rows}), "a.xyz.gz": gzip.compress(rows, mtime=0)}
    for name, content in (packed | {"a.xyz.bz2": bz2.compress(rows)}).items():
        with pytest.raises(ReadError, match=name):
            read(save(name, content[:-30]))
        for _ in range(40):
            for item in expand(save(name, files.damage(content, rng))):
                try:
                    assert np.array_equal(item.read().points, files.CLOUD)
                except ReadError as error:
                    assert "\n" not in str(error)


def test_results_never_take_the_place_of_these_files(save, tmp_path):
    for name in ("a.ZIP", "a.ply.GZ", "a.stl.bz2", "a.FBX", "a.stp", "a.usdz", "a.dae", "a.3ds"):
        assert may_hold_shapes(tmp_path / save(name, b"damaged")), name
    assert may_hold_shapes(tmp_path / save("a.csv.gz", gzip.compress(files.rows().encode())))
    assert not may_hold_shapes(tmp_path / save("b.csv.gz", gzip.compress(b"source,label\na,b\n")))


def test_without_the_extra_it_is_named(save, cli, monkeypatch):
    monkeypatch.setitem(extras._MODULES, "formats", ("not_installed",))
    for name, content in {"a.STEP": b"a", "b.fbx.gz": gzip.compress(b"a")}.items():
        assert (
            "needs the formats extra"
            in cli("inspect", save(f"in/{name}", content), status=1).stderr
        )
    archive = save("in/c.zip", {"c.fbx": "a"})
    assert "c.zip#c.fbx: reading .fbx files needs the" in cli("inspect", archive, status=1).stderr
    save("in/d.zip", {"d.fbx": "a", "d.stl": STL})
    answer = cli("add", "part", "--from", "in")
    assert "passed over 2 .fbx, 1 .step; they need the formats extra" in answer.stderr
