"""The bank over HTTP."""

import base64
import gzip
import http.client
import io
import json
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event
from urllib.parse import quote

import httpx
import numpy as np
import pytest
import trimesh
from PIL import Image

from anchorbank import Bank
from anchorbank.server import Access, guard, uploads
from tests.helpers.models import MESHES, elsewhere, save, save_all
from tests.helpers.programs import linux_only, wait_for
from tests.helpers.scene_files import fbx, fbx_geometry, fbx_model
from tests.helpers.served import served
from tests.helpers.shape_files import zipped
from tests.helpers.solids import solid

LIMIT = 2**18
ROD = solid("rod", 9).astype("<f4")
MARKUP = """<img src=x onerror="document.title='ran'"> a/b?c#d&amp;"""


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    with Bank(folder / "bank.db") as opened:
        for kind in ("ball", "rod"):
            opened.add_examples(kind, [solid(kind, seed) for seed in range(3)])
        save(folder / "lib/copy.obj", elsewhere(MESHES["cone"], 0))
        opened.index(save_all(folder / "lib"), words=False)
        yield opened


@pytest.fixture(scope="module")
def client(bank):
    with served(bank, Access(), LIMIT) as opened:
        yield opened


def query(client, content, **parameters):
    return client.post("/query", content=content, params=parameters)


def refusal(reply, status):
    assert reply.status_code == status, reply.text
    return reply.json()["error"]


def test_a_form_brings_a_camera_file_and_a_mask(client, bank, cli):
    depths = np.random.default_rng(0).integers(800, 900, (60, 80), "u2")
    Image.fromarray(depths).save("3.png")
    Image.fromarray(np.tile(np.arange(80) < 20, (60, 1))).save("m.png")
    matrix = [100, 0, 40, 0, 100, 30, 0, 0, 1]
    cameras = {number: {"cam_K": matrix, "depth_scale": number} for number in (1, 3)}
    Path("scene_camera.json").write_text(json.dumps(cameras))
    names = {"file": "3.png", "intrinsics": "scene_camera.json", "mask": "m.png"}
    parts = {key: (name, Path(name).read_bytes()) for key, name in names.items()}
    expected = bank.query("3.png", intrinsics="scene_camera.json", mask="m.png").to_json()
    assert client.post("/query", files=parts).json() == expected

    def refused(status, **changed):
        return refusal(client.post("/query", files=parts | changed), status)

    assert refused(422, intrinsics=("c.json", b"{")).startswith("intrinsics.json: damaged")
    assert "must end in" in refused(400, intrinsics=("c.exe", b"{}"))
    assert "one file of a shape" in refused(400, mask=(None, "m.png"))
    assert "limit" in refused(413, mask=("m.png", bytes(LIMIT)))
    by_path = query(
        client, parts["file"][1], name="3.png", intrinsics=str(Path(names["intrinsics"]))
    )
    assert "intrinsics are FX" in refusal(by_path, 400)


def test_a_query_gives_what_the_command_prints(client, bank, cli_json):
    content = save("scan.ply", elsewhere(MESHES["rod"], 1)).read_bytes()
    flags = ("--top", 1, "--neighbours", 2, "--up", "z", "--first", 2, "--indices", "--refine")
    options = {"top": 1, "neighbours": 2, "up": "z", "first": 2, "indices": True, "refine": True}
    (printed,) = cli_json("query", "scan.ply", *flags, "--bank", bank.path)
    assert query(client, content, name="scan.ply", **options).json() == printed
    for name, packed in (
        ("a.PLY.gz", gzip.compress(content)),
        ("a.zip", zipped({"m/a.ply": content})),
    ):
        assert query(client, packed, name=name, **options).json() == printed | {"source": name}
    assert isinstance(query(client, content, name="scan.ply", segment=True).json(), list)


def test_raw_points(client, bank):
    replies = [
        query(client, ROD.tobytes()),
        query(client, ROD.astype("<f8").tobytes(), name="scan.f64"),
        client.post("/query", json=ROD.tolist()),
        client.post("/query", json={"points": ROD.tolist()}),
    ]
    expected = bank.query(ROD)
    for reply in replies:
        assert (reply.json()["label"], reply.json()["score"]) == (
            "rod",
            pytest.approx(expected.score),
        )


@pytest.mark.parametrize(
    "content, parameters, status, cause",
    [
        (b"", {"name": "a.ply"}, 422, "a.ply: the request has no body"),
        (b"ply", {"name": "a.ply"}, 422, "a.ply: "),
        (b"12345", {}, 422, "not whole points"),
        (bytes(120), {}, 422, "only one distinct point"),
        (b"[[1, 2], 3]", {"name": "a.json"}, 422, "a.json: "),
        (b"x", {"name": "a.exe"}, 400, "must end in"),
        (b"x", {"top": 10**6}, 400, "top: "),
        (b"x", {"units": "furlong"}, 400, "furlong"),
        (b"x", {"out": "a.csv"}, 400, "out: no such parameter"),
        (zipped({"a.xyz": "1 2 3", "b.xyz": "1 2 3"}), {"name": "a.zip"}, 422, "several shapes"),
        (zipped({"a.xyz": bytes(5 * LIMIT)}), {"name": "a.zip"}, 422, "over the limit"),
        (
            zipped({"a.3mf": zipped({"x": bytes(5 * LIMIT)})}),
            {"name": "a.zip"},
            422,
            "would unpack",
        ),
        (zipped({"b.zip": zipped({})}), {"name": "a.zip"}, 422, "another archive"),
        (gzip.compress(bytes(5 * LIMIT)), {"name": "a.xyz.gz"}, 422, "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_line(client, content, parameters, status, cause):
    message = refusal(query(client, content, **parameters), status)
    assert (cause in message, tempfile.gettempdir() in message) == (True, False), message


def test_a_large_upload_is_refused_before_it_is_sent(client):
    with closing(http.client.HTTPConnection("127.0.0.1", client.base_url.port, timeout=20)) as raw:
        raw.request("POST", "/query?name=a.ply", headers={"Content-Length": str(LIMIT + 1)})
        assert raw.getresponse().status == 413
    assert "limit" in refusal(query(client, iter([bytes(LIMIT), b"x"])), 413)


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.ply", b"ply\nformat ascii 1.0\nelement vertex 101\nproperty float x\nend_header\n"),
        ("a.off", b"OFF\n101 0 0\n"),
        ("a.stl", bytes(80) + b"\x65\0\0\0"),
        ("a.xyz", b"1 2 3\n" * 101),
        ("a.zip", zipped({"a.off": "OFF\n3 101 0\n"})),
        ("a.f64.gz", gzip.compress(bytes(24 * 101))),
        ("a.json", str([[1, 2, 3]] * 101)),
        ("a.fbx", fbx([fbx_geometry(1, np.eye(101, 3), [list(range(101))]), fbx_model(2)])),
    ],
    ids=lambda value: value[:8] if isinstance(value, str) else "",
)
def test_too_many_points_are_refused_by_what_a_file_claims(client, monkeypatch, name, content):
    monkeypatch.setattr(uploads, "MOST_POINTS", 100)
    message = refusal(query(client, content, name=name), 422)
    assert re.search(rf"^{name}: 101 \w+ is over the limit of 100$", message), message


def test_too_many_raw_points_are_refused_before_they_are_sent(client, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_POINTS", 100)
    assert query(client, ROD[:100].tobytes()).status_code == 200
    with closing(http.client.HTTPConnection("127.0.0.1", client.base_url.port, timeout=20)) as raw:
        raw.request("POST", "/query", headers={"Content-Length": str(12 * 101)})
        assert b"points.f32: 101 points is over the limit" in raw.getresponse().read()


def test_no_path_in_a_request_is_opened(client, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    file = save(tmp_path / "rod.stl", "rod")
    assert "no body" in refusal(query(client, b"", name=str(file)), 422)
    assert query(client, save(tmp_path / "b.stl", "cone").read_bytes(), name=str(file)).is_success
    assert file.read_bytes() == MESHES["rod"].export(file_type="stl")
    refusal(client.get("/find", params={"like": str(file)}), 400)

    parts = trimesh.exchange.gltf.export_gltf(MESHES["rod"].scene(), merge_buffers=True)
    tree = json.loads(parts.pop("model.gltf"))
    ((buffer, content),) = parts.items()
    (tmp_path / buffer).write_bytes(content)
    assert query(client, zipped({"a.gltf": json.dumps(tree), **parts}), name="a.zip").is_success
    for uri in (buffer, f"../{buffer}", str(tmp_path / buffer), (tmp_path / buffer).as_uri()):
        tree["buffers"][0]["uri"] = uri
        assert "its data" in refusal(query(client, json.dumps(tree), name="a.gltf"), 422)
        assert "its data" in refusal(
            query(client, zipped({"a.gltf": json.dumps(tree)}), name="a.zip"), 422
        )
    (tmp_path / "ball.usda").write_text('#usda 1.0\ndef Sphere "ball" {}\n')
    layered = "#usda 1.0\n(subLayers = [@../ball.usda@])\n"
    assert "outside its folder" in refusal(query(client, layered, name="a.usda"), 422)
    assert not list(tmp_path.glob("anchorbank-*"))


def test_categories_are_added_listed_and_removed(client):
    odd = f"/categories/{quote(MARKUP, safe='')}"
    for added in (2, 0):
        reply = client.put("/categories/Mugs", params={"n": 2, "generator": "recipe"})
        assert (reply.json()["anchors"], reply.json()["added"]) == (2, added)
    cone = MESHES["cone"].export(file_type="stl")
    assert client.put(odd, params={"name": "cone.stl"}, content=cone).json()["added"] == 1
    assert {"category": MARKUP, "anchors": 1} in client.get("/categories").json()
    (anchor,) = client.get(odd).json()
    assert query(client, cone, name="a.stl").json()["matches"][0]["anchor"] == anchor
    assert client.get(f"/anchors/{anchor}/picture").headers["content-type"] == "image/png"
    for path in (odd, "/categories/mug"):
        assert client.delete(path).is_success
        refusal(client.delete(path), 404)
    refusal(client.get(f"/anchors/{anchor}/picture"), 404)
    refusal(client.put("/categories/mug", params={"n": 10**5}), 400)
    refusal(client.put("/categories/qzxv", params={"generator": "recipe"}), 422)


def test_the_library(client, bank):
    assert client.get("/find").json() == [each.to_json() for each in bank.find()]
    (ring,) = client.get("/find", params={"text": "ring", "top": 1}).json()
    assert client.get("/find", params={"like": ring["id"]}).json()[0]["id"] == ring["id"]
    assert client.post("/find", content=ROD.tobytes()).json()[0]["source"].endswith("rod.stl")
    (group,) = client.get("/duplicates").json()
    assert sorted(Path(each).name for each in group["sources"]) == ["cone.stl", "copy.obj"]
    tag = f"/files/{ring['id']}/tag"
    assert client.put(tag, params={"label": "hoop"}).json() == {"label": "hoop", "tagged": True}
    assert {"label": "hoop", "files": 1} in client.get("/labels").json()
    assert client.delete(tag).json() == {"label": ring["label"], "tagged": False}
    picture = Image.open(io.BytesIO(client.get(f"/files/{ring['id']}/picture").content))
    assert 0.1 < np.mean(np.array(picture)[..., 3] > 0) < 0.8
    for missing in (999, 10**30):
        refusal(client.get(f"/files/{missing}/picture"), 404)
        refusal(client.put(f"/files/{missing}/tag", params={"label": "x"}), 404)


def test_an_upload_is_drawn_with_the_materials_that_come_in_it(client, tmp_path):
    red = "newmtl m\nKd 1 0 0"
    (tmp_path / "a.mtl").write_text(red)
    model = "usemtl m\n" + trimesh.creation.box().export(file_type="obj")
    for name, content, strongest in (
        ("a.zip", zipped({"a.obj": f"mtllib a.mtl\n{model}", "a.mtl": red}), 0),
        ("a.obj", f"mtllib {tmp_path}/a.mtl\n{model}".encode(), 2),
    ):
        address = query(client, content, name=name, picture=True).json()["picture"]
        picture = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
        assert np.array(picture)[..., :3].sum(axis=(0, 1)).argmax() == strongest


def test_a_download_needs_the_key_or_the_token(client, bank):
    file, access = bank.find()[0], Access()
    path, content = f"/files/{file.id}/content", file.path.read_bytes()
    for given in ({}, {"key": ""}, {"key": access.key}, {"key": "é"}):
        assert "key" in refusal(client.get(path, params=given), 403)
    with served(bank, access) as keyed:
        reply = keyed.get(path, params={"key": access.key})
        assert (reply.content, reply.headers["content-disposition"]) == (
            content,
            f"attachment; filename*=UTF-8''{file.path.name}",
        )
        assert keyed.get(path, headers={"Authorization": f"Bearer {access.key}"}).content == content
        refusal(keyed.get("/files/999/content", params={"key": access.key}), 404)
    with served(bank, access := Access(token="sesame")) as locked:
        refusal(locked.get(path, params={"key": access.key}), 401)
        assert locked.get(path, headers={"Authorization": "Bearer sesame"}).content == content


@linux_only
@pytest.mark.parametrize("finished", [True, False], ids=["whole stamp", "unfinished stamp"])
def test_only_the_file_that_was_indexed_is_served(tmp_path, finished):
    def link_to_a_twin(path):
        twin, was = tmp_path / "private", path.stat()
        twin.write_bytes(bytes(was.st_size))
        os.utime(twin, ns=(was.st_atime_ns, was.st_mtime_ns))
        path.unlink()
        path.symlink_to(twin)

    changes = {
        "cone.stl": link_to_a_twin,
        "ring.stl": lambda path: save(path, "rod"),
        "rod.stl": lambda path: (path.unlink(), os.mkfifo(path)),
        "bracket.stl": Path.unlink,
    }
    with Bank(tmp_path / "bank.db") as bank, served(bank, Access(key="k")) as client:
        bank.index(save_all(tmp_path / "lib"))
        if not finished:
            with closing(sqlite3.connect(bank.path)) as connection, connection:
                connection.execute("UPDATE files SET stamp = substr(stamp, 1, 16)")
        for file in [each for each in bank.find() if each.path.name in changes]:
            assert client.get(path := f"/files/{file.id}/content?key=k").is_success
            changes.pop(file.path.name)(file.path)
            assert "has changed" in refusal(client.get(path), 409)
    assert not changes


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_are_refused(client, bank, headers):
    refusal(client.delete("/categories/rod", headers=headers), 403)
    refusal(client.get("/categories", headers=headers), 403)
    assert "rod" in bank.categories()


def test_a_token_guards_all_but_the_empty_page(bank, cli):
    assert "ANCHORBANK_TOKEN" in cli("serve", "--host", "0.0.0.0", status=2).stderr
    assert "ANCHORBANK_TOKEN" in cli("serve", "--alias", "bank.example", status=2).stderr
    with served(bank, Access("0.0.0.0", "sesame")) as client:
        for given in (b"", b"Bearer", b"Bearer sesam", b"Basic sesame", b"Bearer s\xe9same"):
            refusal(client.get("/categories", headers={"Authorization": given}), 401)
        refusal(client.get("/openapi.json"), 401)
        right = {"Authorization": "Bearer sesame", "Host": "bank.example"}
        assert client.get("/categories", headers=right).is_success
        refusal(client.get("/find", headers=right | {"Origin": "http://other.example"}), 403)
        assert client.get("/").is_success


def test_a_port_in_use_is_one_line(client, cli):
    assert "in use" in cli("serve", "--port", client.base_url.port, status=1).stderr


@linux_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
def test_a_stalled_upload_does_not_hold_up_the_end(bank, tmp_path, stop):
    command = [sys.executable, "-m", "anchorbank.cli", "serve", "--port=0", f"--bank={bank.path}"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it.
    ) as server:
        try:
            port = int(re.search(r":(\d+)/\?key=\w{32};", server.stderr.readline())[1])
            with socket.create_connection(("127.0.0.1", port), timeout=20) as stalled:
                stalled.sendall(b"POST /query HTTP/1.1\r\nHost: localhost\r\n")
                stalled.sendall(b"Content-Length: 1200\r\n\r\n12")
                wait_for(lambda: list(tmp_path.glob("anchorbank-*/upload*")))
                server.send_signal(stop)
                assert stalled.recv(12) == b"HTTP/1.1 503"
                assert (server.wait(10), server.stderr.read()) == (0, "")
        finally:
            server.kill()
    assert not list(tmp_path.glob("anchorbank-*"))


def test_stopping_ends_long_work(bank, monkeypatch):
    started, finished = Event(), Event()

    def endless(progress):
        started.set()
        for done in range(1000):
            progress(done, None)
            time.sleep(0.02)
        finished.set()

    monkeypatch.setattr(bank, "duplicates", endless)
    with ThreadPoolExecutor(1) as pool:
        with served(bank) as client:
            reply = pool.submit(httpx.get, f"{client.base_url}/duplicates", trust_env=False)
            assert started.wait(20)
        assert (refusal(reply.result(), 503), finished.is_set()) == (
            "the server is stopping",
            False,
        )


def test_nothing_is_loaded_from_elsewhere(client):
    page = client.get("/", headers={"Host": "localhost:9", "Sec-Fetch-Site": "cross-site"})
    assert "default-src 'none'" in page.headers["content-security-policy"]
    for link in re.findall(r'(?:src|href)="([^#"]+)"', page.text):
        assert client.get(f"/{link}").is_success
    assert [client.get(path).status_code for path in ("/docs", "/redoc")] == [404, 404]
    described = client.get("/openapi.json").json()["paths"]
    assert {"/query", "/categories", "/categories/{category}", "/find"} <= set(described)
    assert "segment" in [each["name"] for each in described["/query"]["post"]["parameters"]]


def test_clients_beside_a_writer(client, bank, monkeypatch):
    with ThreadPoolExecutor(4) as pool, Bank(bank.path) as writer:
        replies = [pool.submit(query, client, ROD.tobytes()) for _ in range(16)]
        while not replies[-1].done():
            writer.add_examples("plate", solid("plate", 0))
            writer.remove("plate")
    assert {reply.result().json()["label"] for reply in replies} == {"rod"}
    monkeypatch.setattr(guard, "MOST_AT_ONCE", 0)
    refusal(client.get("/categories"), 503)
