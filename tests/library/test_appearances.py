"""Pictures, labels and thumbnails follow a file's colours; its shape does not."""

import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import trimesh
from PIL import Image

from anchorbank import Bank
from anchorbank.bank import library_of
from anchorbank.encoders.words import VARIABLE
from anchorbank.geometry.rendering import portrait
from anchorbank.geometry.transforms import random_rotation
from anchorbank.io.items import Item
from anchorbank.methods import terms
from anchorbank.results import Indexed
from tests.helpers.bank_files import edit
from tests.helpers.models import bracket

CHANNELS = ["red", "green", "blue"]


@pytest.fixture
def pictures(cli, words_extra, monkeypatch, tmp_path):
    """A model that knows only three colours. Gives the list of the pictures that it is shown."""
    siglip = pytest.importorskip("anchorbank.encoders.siglip")
    from tests.helpers.tiny_siglip import save_tiny_siglip

    shown = []

    def picture_vector(model, picture):
        shown.append(picture)
        mean = picture[picture[..., 3] == 255, :3].mean(axis=0)
        return np.pad(mean / np.linalg.norm(mean), (0, model.dimensions - 3)).astype(np.float32)

    def name_vectors(model, names):
        axes = [CHANNELS.index(name) if name in CHANNELS else 3 for name in names]
        return np.eye(model.dimensions, dtype=np.float32)[axes]

    monkeypatch.setenv(VARIABLE, str(save_tiny_siglip(tmp_path / "model")))
    monkeypatch.setattr(terms, "reference_names", lambda: list("abcdefghij"))
    monkeypatch.setattr(siglip.Siglip, "picture_vector", picture_vector)
    monkeypatch.setattr(siglip.Siglip, "name_vectors", name_vectors)
    Path("lib/maps").mkdir(parents=True)
    return shown


def save_textured(name, colour):
    mesh = bracket()
    lines = [f"v {x} {y} {z}" for x, y, z in mesh.vertices]
    lines += [f"f {a}/1 {b}/1 {c}/1" for a, b, c in mesh.faces + 1]
    Path(f"lib/{name}.obj").write_text(f"mtllib {name}.mtl\nvt 0 0\nusemtl m\n" + "\n".join(lines))
    Path(f"lib/{name}.mtl").write_text(f"newmtl m\nmap_Kd maps/{name}.png")
    if colour:
        repaint(name, colour)


def repaint(name, colour):
    Image.new("RGB", (4, 4), colour).save(f"lib/maps/{name}.png")


def labels(bank):
    return {found.path.stem: found.label for found in bank.find()}


def rows(table):
    with closing(sqlite3.connect("anchorbank.db")) as raw:
        return raw.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_one_shape_in_two_colours_is_found_labelled_and_drawn_apart(pictures, cli, cli_json):
    save_textured("1", "blue")
    save_textured("2", "red")
    with Bank() as bank:
        assert bank.index("lib") == Indexed(added=2)
        assert [bank.find(name)[0].path.stem for name in ("blue", "red")] == ["1", "2"]
        for name in CHANNELS:
            bank.add(name, generators="words")
        assert labels(bank) == {"1": "blue", "2": "red"}
        assert [bank.query(f"lib/{name}.obj").label for name in "12"] == ["blue", "red"]
        for found in bank.find():
            thumbnail = portrait(library_of(bank).upright(found.id), 32)
            assert CHANNELS[thumbnail[..., :3].sum(axis=(0, 1)).argmax()] == found.label
        assert (rows("file_shapes"), bank.check()) == (1, [])
    assert [(len(g["files"]), g["colours_differ"]) for g in cli_json("duplicates")] == [(2, True)]
    assert "colours differ" in cli("duplicates").stdout


def test_copies_in_another_pose_and_format_have_the_same_colours(pictures):
    mesh = bracket()
    mesh.visual.vertex_colors = np.where(mesh.vertices > mesh.centroid, 250, 20).astype(np.uint8)
    mesh.export("lib/a.ply")
    turned = mesh.vertices @ random_rotation(np.random.default_rng(0))
    colours = mesh.visual.vertex_colors
    trimesh.Trimesh(turned, mesh.faces[::-1], vertex_colors=colours).export("lib/b.obj")
    with Bank() as bank:
        for words, differ in ((False, None), (True, False)):
            bank.index("lib", words=words)
            assert [group.colours_differ for group in bank.duplicates()] == [differ]
        mesh.export("lib/c.stl")
        bank.index("lib")
        assert [group.colours_differ for group in bank.duplicates()] == [True]


def test_index_follows_textures_and_materials_and_reads_no_more(pictures, monkeypatch):
    save_textured("a", None)
    with Bank() as bank:
        for name in CHANNELS:
            bank.add(name, generators="words")
        bank.index("lib")
        for change, label in (
            (lambda: repaint("a", "red"), "red"),
            (lambda: repaint("a", "blue"), "blue"),
            (lambda: Path("lib/a.mtl").write_text("newmtl m\nKd 0 1 0"), "green"),
        ):
            change()
            assert bank.index("lib") == Indexed(changed=1)
            assert (labels(bank), rows("image_embeddings")) == ({"a": label}, 1)

        pictures.clear()
        Path("lib/b.obj").write_bytes(Path("lib/a.obj").read_bytes())
        assert (bank.index("lib"), pictures) == (Indexed(added=1, unchanged=1), [])
        monkeypatch.setattr(Item, "read", None)
        assert bank.index("lib") == Indexed(unchanged=2)
        Path("lib").rename("moved")
        assert (bank.index("moved"), bank.index("moved")) == (
            Indexed(moved=2),
            Indexed(unchanged=2),
        )


def test_a_file_that_was_pictured_in_grey_is_read_once_more(pictures, monkeypatch):
    save_textured("a", None)
    with Bank() as bank:
        bank.add("red", generators="words")
        bank.index("lib")
        repaint("a", "red")
        edit(bank.path, "UPDATE entries SET materials = NULL")  # As the upgrade leaves it.
        assert bank.index("lib", words=False) == Indexed(unchanged=1)
        assert (bank.index("lib"), labels(bank)) == (Indexed(changed=1), {"a": "red"})
        monkeypatch.setattr(Item, "read", None)
        assert bank.index("lib") == Indexed(unchanged=1)


def test_without_words_no_material_is_opened(cli, solids_bank, monkeypatch):
    Path("lib/maps").mkdir(parents=True)
    save_textured("a", "red")
    monkeypatch.setattr("anchorbank.io.reading.Textures", pytest.fail)
    assert not solids_bank.query("lib/a.obj").failure
    assert solids_bank.index("lib") == Indexed(added=1)


def test_forgetting_a_file_erases_its_picture_and_its_textures_name(pictures):
    save_textured("kept", "blue")
    save_textured("merger", "red")
    with Bank() as bank:
        bank.index("lib")
        assert all(each in bank.path.read_bytes() for each in (b"merger.png", b"kept.png"))
        bank.forget("lib/merger.obj")
        assert b"merger" not in bank.path.read_bytes()
        assert (rows("appearances"), rows("image_embeddings"), rows("file_shapes")) == (1, 1, 1)


def test_check_names_only_the_file_whose_picture_is_damaged(pictures):
    save_textured("1", "blue")
    save_textured("2", "red")
    with Bank() as bank:
        bank.index("lib")
        edit(bank.path, "UPDATE image_embeddings SET sparsity = 9 WHERE appearance_id = 2")
        assert ["2.obj" in problem for problem in bank.check()] == [True]
        bank.index("lib", afresh=True)
        assert bank.check() == []
