"""What the server gives its page: whole searches, tags for many, and shapes to draw."""

import os
from base64 import b64decode
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image
from scipy.spatial import KDTree

from anchorbank import recipes
from anchorbank.geometry.transforms import moved
from anchorbank.server import Access
from tests.helpers import depth_frames
from tests.helpers.models import MESHES, save, save_all
from tests.helpers.served import served
from tests.helpers.solids import ball_and_rod_on_a_floor, solid

PIERCED = """
name: pierced plate
parts:
  - {box: [2, 2, 0.2]}
  - {cylinder: [1, 1, 1], cut: true}
"""


@pytest.fixture
def client(solids_bank):
    with served(solids_bank, Access(key="k")) as opened:
        opened.headers["Authorization"] = "Bearer k"
        yield opened


def array(text, dtype="<f4", width=3):
    return np.frombuffer(b64decode(text), dtype).reshape(-1, width)


def test_a_search_ends_where_its_matches_do(client, solids_bank, tmp_path):
    named = {"1.stl": "rod", "rod holder.stl": "ring", "rods/a.stl": "cone", "b.stl": "bracket"}
    solids_bank.index(save_all(tmp_path / "lib", named | {"c.stl": "ball"}))
    names = {each.id: each.path.name for each in solids_bank.find()}
    ids = {name: id_ for id_, name in names.items()}

    def matches(**asked):
        found = client.get("/page/matches", params=asked).json()
        assert not {*found["ids"]} & {*found["near"]}
        return sorted(names[each] for each in found["ids"])

    assert matches() == matches(like=ids["b.stl"]) == sorted(ids)
    assert matches(text="rod") == ["1.stl", "a.stl", "rod holder.stl"]
    assert matches(text="qzxv") == []
    client.put("/page/tags", params={"id": [ids["a.stl"], ids["b.stl"]], "label": "steel rod"})
    assert matches(text="rod") == ["1.stl", "a.stl", "b.stl", "rod holder.stl"]
    assert matches(text="rod", label="steel rod") == ["a.stl", "b.stl"]
    (tmp_path / "lib/b.stl").unlink()
    (left,) = client.get("/page/files", params={"id": [ids["a.stl"], ids["b.stl"], 99]}).json()
    assert (left["id"], left["label"]) == (ids["a.stl"], "steel rod")


def test_a_search_lists_every_name_however_many_others_come_close(
    client, solids_bank, tmp_path, monkeypatch
):
    monkeypatch.setattr("anchorbank.library.contents.CLOSEST", 1)
    monkeypatch.setattr("anchorbank.library.contents.CLOSE_LOOK", 2)
    solids_bank.index(save_all(tmp_path / "lib", {"a.stl": "rod", "rodents/b.stl": "ring"}))
    close, named = solids_bank.find()
    solids_bank.tag(close, "-")
    monkeypatch.setattr("anchorbank.library.ranking.CONTRADICTED", 1)
    assert solids_bank.find("rod")[0].id == close.id
    assert client.get("/page/matches?text=rod").json() == {"ids": [named.id], "near": [close.id]}


def test_full_shapes_need_the_key_and_an_unchanged_file(client, solids_bank, tmp_path):
    solids_bank.index(file := save(tmp_path / "lib/cone.stl", "cone"))
    paths = [f"/page/files/{solids_bank.find()[0].id}/geometry", "/page/anchors/1/geometry"]
    assert [client.get(each, headers={"Authorization": ""}).status_code for each in paths] == [
        403
    ] * 2
    mesh, cloud = (client.get(each).json() for each in paths)
    assert len(array(mesh["positions"])) == 3 * len(MESHES["cone"].faces)
    assert len(array(cloud["positions"])) == len(array(cloud["radii"], width=1)) == 1100
    save(file, "ring")
    assert client.get(paths[0]).status_code == 409


def test_a_recipe_is_drawn_as_triangles_with_its_holes(client, solids_bank):
    solids_bank.add(recipe=recipes.parse(PIERCED), n=1)
    (anchor,) = client.get("/page/anchors", params={"category": "pierced plate"}).json()
    corners = array(client.get(f"/page/anchors/{anchor['id']}/geometry").json()["positions"])
    mesh = trimesh.Trimesh(corners / corners.max(), np.arange(len(corners)).reshape(-1, 3))
    assert mesh.area == pytest.approx(2 * (4 - np.pi / 4) + 0.2 * (8 + np.pi), rel=0.01)
    assert KDTree(mesh.triangles_center[:, :2]).query([0, 0])[0] > 0.48


def test_an_example_that_is_also_indexed_is_drawn_from_its_file(client, solids_bank, tmp_path):
    file = save(tmp_path / "lib/cone.stl", "cone")
    solids_bank.add_examples("cone", file)
    path = f"/page/anchors/{solids_bank.anchors('cone')[0].id}/geometry"
    assert "radii" in client.get(path).json()
    solids_bank.index(file)
    assert len(array(client.get(path).json()["positions"])) == 3 * len(MESHES["cone"].faces)

    twin, was = save(tmp_path / "private.stl", MESHES["cone"].copy().apply_scale(2)), file.stat()
    os.utime(twin, ns=(was.st_atime_ns, was.st_mtime_ns))
    file.unlink()
    file.symlink_to(twin)
    assert "radii" in client.get(path).json()


def test_a_colour_picture_needs_no_words_model(client, tmp_path):
    depths = 700 + 3000 / (1 + np.hypot(*np.mgrid[-30:30, -40:40]))
    Image.fromarray(depths.astype("u2")).save(tmp_path / "d.png")
    Image.new("RGB", (80, 60), "red").save(tmp_path / "c.png")
    names = {"file": "d.png", "rgb": "c.png"}
    parts = {key: (name, (tmp_path / name).read_bytes()) for key, name in names.items()}
    reply = client.post("/page/scene?intrinsics=99,99,40,30&depth_scale=1000", files=parts).json()
    assert (array(reply["geometry"]["colours"], "u1") == (255, 0, 0)).all()


def test_a_texture_goes_with_its_faces(client):
    box = trimesh.creation.box()
    red = Image.new("RGB", (4, 4), "red")
    box.visual = trimesh.visual.TextureVisuals(uv=np.zeros((8, 2)), image=red)
    reply = client.post("/page/geometry?name=a.glb", content=box.export(file_type="glb")).json()
    (batch,) = reply["batches"]
    assert (batch["count"], len(array(reply["uvs"], width=2))) == (36, 36)
    assert batch["texture"].startswith("data:image/jpeg")


def test_a_scene_is_offered_split_and_boxed(client):
    room = (ball_and_rod_on_a_floor() + np.array([5e5, 4e6, 0])).astype("<f8").tobytes()
    assert client.post("/page/object?name=a.f64", content=room).json()["may_be_scene"]
    ball = solid("ball", 5, 20_000).astype("<f4").tobytes()
    assert not client.post("/page/object", content=ball).json()["may_be_scene"]

    reply = client.post("/page/scene?name=a.f64&up=z&units=m", content=room).json()
    assert [(each["label"], each["units"]) for each in reply["objects"]] == [
        ("ball", "m"),
        ("rod", "m"),
    ]
    points, boxes = array(reply["geometry"]["positions"]), np.array(reply["geometry"]["boxes"])
    segments = array(reply["geometry"]["segments"], "<i2", 1).ravel()
    for number, box in enumerate(boxes):
        own = points[segments == number]
        assert len(own) > 1500
        assert (own > box.min(0) - 0.01).all() and (own < box.max(0) + 0.01).all()
    example = b64decode(reply["objects"][1]["example"])
    assert client.post("/query", content=example).json()["label"] == "rod"


def test_a_located_part_is_boxed_where_it_lies(client, solids_bank, tmp_path):
    solids_bank.add_examples("step", depth_frames.mesh(depth_frames.STEP), units="mm")
    pose = depth_frames.on_table(-30, -20, 70)
    depths, owners = depth_frames.frame([(depth_frames.STEP, pose)])
    Image.fromarray(depths.round().astype("u2")).save(tmp_path / "d.png")
    Image.new("RGB", depths.shape[::-1], "red").save(tmp_path / "c.png")
    names = {"file": "d.png", "rgb": "c.png"}
    parts = {key: (name, (tmp_path / name).read_bytes()) for key, name in names.items()}
    asked = {"intrinsics": ",".join(map(str, depth_frames.INTRINSICS)), "units": "mm"}

    reply = client.post("/page/parts", params=asked, files=parts).json()
    (part,), (plain,) = reply["objects"], client.post("/locate", params=asked, files=parts).json()
    assert part.items() >= plain.items()
    centre = depth_frames.mesh(depth_frames.STEP).bounds.mean(axis=0)
    assert part["centre"] == pytest.approx(moved(centre[None], pose)[0], abs=3)
    coloured = array(reply["geometry"]["segments"], "<i2", 1) == 0
    assert coloured.mean() == pytest.approx(np.mean(owners[depths > 0] == 0), rel=0.2)


def test_adding_says_what_the_bank_made_of_a_name(client):
    def notices(name):
        return client.put(f"/categories/{name}", params={"n": 1}).json()["notices"]

    assert notices("sofa") == []
    assert notices("couch") == ["couch: another name for the bank's sofa"]
    assert "falls back on table" in notices("chair table")[0]


def test_an_example_is_marked_and_can_be_removed(client, tmp_path):
    content = Path(save(tmp_path / "cone.stl", "cone")).read_bytes()
    client.put("/categories/cone", params={"n": 1})
    client.put("/categories/cone", params={"name": "mine.stl"}, content=content)
    drawn, own = client.get("/page/anchors?category=cone").json()
    assert (drawn["own"], own["own"], own["origin"]) == (False, True, "mine.stl")
    assert [client.delete(f"/anchors/{own['id']}").status_code for _ in range(2)] == [204, 404]
    assert client.get("/categories/cone").json() == [drawn["id"]]
