"""`find` and `duplicates`."""

import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import trimesh
from trimesh import creation

from anchorbank import Bank
from anchorbank.bank import library_of, searcher_of
from anchorbank.errors import MissingExtraError, ReadError, UsageError
from anchorbank.io.items import Item
from anchorbank.library import ranking
from anchorbank.store import files, live, words
from tests.helpers.models import MESHES, bracket, elsewhere, save, save_all
from tests.helpers.shapes import fresh
from tests.helpers.solids import solid

NUMBERED = {f"{number}.stl": name for number, name in enumerate(MESHES)}


@pytest.fixture
def bank(cli):
    with Bank() as opened:
        yield opened


def names(found):
    return [each.path.name for each in found]


@pytest.fixture(scope="module")
def named(tmp_path_factory):
    files = ["armchair.ply", "Chair_02.obj", "officeChair.off", "table.ply", "tablelamp.ply"]
    files += ["lamps/7.stl", "café.stl", "木製椅子.off", "TVStand.off", "baker_rack.off"]
    files += ["cat's.off", "Łódź.off", "gear.v2.off", "gear_v2_old.off", "gear.v2.obj"]
    folder = tmp_path_factory.mktemp("chairs")
    with Bank(folder / "named.db") as bank:
        bank.index(save_all(folder / "lib", dict.fromkeys(files, "cone")), words=False)
        yield bank


@pytest.mark.parametrize(
    "text, best_first",
    [
        ("chairs", ["Chair_02.obj", "officeChair.off", "armchair.ply"]),
        ("office chair", ["officeChair.off", "Chair_02.obj", "armchair.ply"]),
        ("table lamp", ["tablelamp.ply", "7.stl", "table.ply"]),
        ("CAFE", ["café.stl"]),
        ("椅子", ["木製椅子.off"]),
        ("stand", ["TVStand.off"]),
        ("baker's rack", ["baker_rack.off"]),
        ("lodz", ["Łódź.off"]),
        ("bak", ["baker_rack.off"]),
        ("stl", ["café.stl", "7.stl"]),
        (".ply", ["armchair.ply", "table.ply", "tablelamp.ply"]),
        ("s", []),
        ("%_*(", []),
    ],
)
def test_names_are_searched_by_their_words(named, text, best_first, monkeypatch):
    monkeypatch.setattr("anchorbank.library.contents.examples_of", lambda *_: None)
    found = names(named.find(text))
    assert (found[:1], sorted(found)) == (best_first[:1], sorted(best_first))


@pytest.mark.parametrize(
    "name", ["gear.v2.off", "gear.v2.obj", "Chair_02.obj", "Łódź.off", "7.stl"]
)
def test_a_whole_file_name_finds_that_file_first(named, name):
    assert names(named.find(name, top=1)) == [name]


@pytest.mark.parametrize("depths", [(8, 32), ranking.DEPTHS])
def test_the_pages_of_a_search_show_every_file_once(bank, monkeypatch, depths):
    monkeypatch.setattr(ranking, "DEPTHS", depths)
    Path("lib").mkdir()
    for seed in range(90):
        name = ["chair", "table", "bench"][seed % 3]
        np.save(f"lib/{name if seed % 2 else 'model'}_{seed}.npy", fresh(name, seed, 200))
    bank.index("lib")
    for search in ({"text": "chair"}, {"like": "lib/model_0.npy"}):
        pages = [bank.find(**search, top=7, skip=skip) for skip in range(0, 98, 7)]
        paged = [each for page in pages for each in page]
        assert paged == bank.find(**search, top=1000)
        assert len({each.id for each in paged}) == 90
        assert paged == sorted(paged, key=lambda each: -each.score)


def test_a_tag_does_not_hide_a_file_from_a_search_for_its_name(bank):
    Path("lib").mkdir()
    for seed, name in enumerate(["lounge_chair_01", *(f"chair_{n}" for n in range(12))]):
        np.save(f"lib/{name}.npy", fresh("chair", seed, 200))
    bank.index("lib")
    bank.tag("lib/lounge_chair_01.npy", "seat")
    for text in ("lounge chair", "seat"):
        assert names(bank.find(text, top=1)) == ["lounge_chair_01.npy"]


def test_label_counts_leave_out_files_that_are_gone(bank):
    bank.index(save_all("lib", NUMBERED))
    bank.tag(["lib/0.stl", "lib/1.stl"], "spare")
    bank.tag("lib/2.stl", "lost")
    for name in ("1.stl", "2.stl"):
        Path("lib", name).unlink()
    assert library_of(bank).label_counts() == {"spare": 1}


def test_a_known_name_finds_files_that_have_only_numbers(bank):
    Path("lib").mkdir()
    for number, name in enumerate(("table", "chair", "bottle", "airplane")):
        np.save(f"lib/{number}.npy", fresh(name))
    bank.index(save_all("lib", {"9.stl": "ring"}))
    assert names(bank.find("bottles", top=1)) == ["2.npy"]  # By the built-in recipe.
    assert bank.find("gizmo") == []
    bank.add_examples("gizmo", elsewhere(MESHES["ring"], 0))
    assert names(bank.find("gizmo", top=1)) == ["9.stl"]
    bank.tag("lib/0.npy", "bottle")
    bank.tag("lib/2.npy", "vase")
    first, *others = bank.find("bottle")
    assert (names([first]), first.score, max(each.score for each in others) < 0.4) == (
        ["0.npy"],
        1,
        True,
    )


def test_labels_follow_the_categories_without_a_file_being_read(bank, monkeypatch):
    def labels():
        return [each.label for each in bank.find()]

    bank.index(save_all("lib", NUMBERED))
    bank.add_examples("pebble", [solid("ball", seed) for seed in range(3)])
    bank.add_examples("stick", [solid("rod", seed) for seed in range(3)])
    answers = bank.query_many("lib")
    monkeypatch.setattr(Item, "read", None)
    assert labels() == [each.label for each in answers]
    (stick,) = bank.find(label="stick")
    assert (names([stick]), stick.score) == (["1.stl"], pytest.approx(answers[1].score, abs=1e-4))
    with Bank() as rival:
        rival.rename("stick", "wand")
        rival.tag("lib/4.stl", "Wand")
        assert names(bank.find(label="wand")) == ["4.stl", "1.stl"]
        assert names(bank.find(label="wand", like=stick)) == ["1.stl", "4.stl"]
        assert bank.find(label="stick") == []
        rival.remove("wand", "pebble")
    assert labels() == [None] * 4 + ["Wand"]


def test_find_by_example(bank, cli_json):
    bank.index(save_all("lib", NUMBERED))
    example = save("example.obj", elsewhere(bracket(1.1), 0))
    found = cli_json("find", "--like", example, "--top", 3)
    assert (len(found), Path(found[0]["source"]).name) == (3, "4.stl")
    assert 1 > found[0]["score"] > 0.9 > found[1]["score"] >= found[2]["score"]
    assert bank.find(like=example, top=2, skip=1) == bank.find(like=example)[1:3]
    with pytest.raises(ReadError, match=r"no\.stl"):
        bank.find(like="no.stl")
    for wrong in ({"like": "lib"}, {"top": 0}, {"text": " "}):
        with pytest.raises(UsageError):
            bank.find(**wrong)


def test_a_large_library_follows_edits_and_looks_past_missing_files(bank, monkeypatch):
    monkeypatch.setattr(live, "EXACT_FILES", 4)
    monkeypatch.setattr(ranking, "DEPTHS", (4, 16))
    Path("lib").mkdir()
    for seed in range(30):
        np.save(f"lib/{seed}.npy", solid("rod" if seed else "plate", seed, 200))
    bank.index("lib")
    snapshot = Path("anchorbank.db.library")
    built = snapshot.read_bytes()
    bank.index(save("lib/ring.stl", "ring"))
    assert names(bank.find(like=MESHES["ring"], top=1)) == ["ring.stl"]
    assert names(bank.find(like="lib/7.npy", top=1)) == ["7.npy"]
    assert snapshot.read_bytes() == built
    for seed in range(1, 30):
        Path(f"lib/{seed}.npy").unlink()
    snapshot.unlink()
    with Bank() as other:
        assert sorted(names(other.find(like=solid("rod", 0), top=2))) == ["0.npy", "ring.stl"]


def test_words_use_stored_pictures(bank, tmp_path, monkeypatch, request):
    from anchorbank.encoders.siglip import VARIABLE, Siglip
    from anchorbank.methods import terms
    from tests.helpers.tiny_siglip import save_tiny_siglip

    with pytest.raises(MissingExtraError):
        bank.index("lib", words=True)
    bank.index(save_all("lib", NUMBERED))
    request.getfixturevalue("words_extra")
    monkeypatch.setenv(VARIABLE, str(save_tiny_siglip(tmp_path / "model")))
    monkeypatch.setattr(terms, "reference_names", lambda: list("abcdefghij"))
    with Bank() as seeing:
        assert seeing.find("gizmo") == []
        seeing.index("lib")
        monkeypatch.setattr(Item, "read", None)
        monkeypatch.setattr(Siglip, "picture_vector", None)
        assert seeing.index("lib").unchanged == 5
        seeing.add("gizmo", generators="words")
        assert len(seeing.find(top=2)) == 2  # Labelled by their stored pictures.
        assert seeing.find("gizmo", words=False) == []
        # The text is made to mean what the ring looks like.
        searcher, model = searcher_of(seeing), searcher_of(seeing).words.model()
        shown = [appearance for _, _, appearance, *_ in files.listing(searcher.store)]
        images = words.read_images(searcher.store, model.fingerprint, shown)
        looks = np.array([images[each].vector for each in shown])
        offset = searcher.words.references(model).logits(looks, 0 * looks, 1).names[:, 0]
        text = np.linalg.pinv(looks) @ ((np.arange(5) == 3) / model.sharpness - offset)
        monkeypatch.setattr(Siglip, "name_vectors", lambda self, texts: text[None])
        assert names(seeing.find("gizmo", top=1)) == ["3.stl"]


def groups(bank):
    return sorted(sorted(names(group.files)) for group in bank.duplicates())


def test_copies_are_grouped_and_near_twins_are_not(bank, cli_json):
    original = bracket().subdivide()
    cloud = trimesh.PointCloud(
        trimesh.sample.sample_surface(elsewhere(original, 3), 6000, seed=0)[0]
    )
    copies = {
        "a.stl": original,
        "b.obj": elsewhere(original, 1),
        "c.glb": elsewhere(original, 2, mirrored=True),
        "d.ply": elsewhere(bracket(), 4),
        "e.ply": cloud,
        "f.stl": original,
    }
    rings = {
        "g.stl": creation.torus(1, 0.3, 40, 20),
        "h.off": elsewhere(creation.torus(1, 0.3, 28, 14), 5),
    }
    others = {
        "longer.stl": bracket(1.15).subdivide(),
        "thicker.stl": creation.torus(1, 0.34, 40, 20),
        "hexagonal.stl": creation.cylinder(0.1, 3, 6),
        "square.stl": creation.cylinder(0.11, 3, 4),
    }
    bank.index(save_all("lib", copies | rings | others))
    assert groups(bank) == [[*copies], [*rings]]
    assert [Path(group["sources"][0]).name for group in cli_json("duplicates")] == [
        "a.stl",
        "g.stl",
    ]


@pytest.mark.parametrize("mesh", [*MESHES.values(), creation.icosahedron()], ids=[*MESHES, "die"])
def test_any_pose_is_the_same_shape(bank, mesh):
    poses = {f"{seed}.ply": elsewhere(mesh, seed, mirrored=seed % 2) for seed in range(3)}
    bank.index(save_all("lib", poses))
    assert groups(bank) == [[*poses]]


def test_groups_do_not_depend_on_how_far_threads_run_ahead(bank, monkeypatch):
    arms = {f"{n:02}.ply": elsewhere(bracket(1 + n % 3 / 20), n) for n in range(12)}
    bank.index(save_all("lib", arms))
    np.save("lib/four_points.npy", np.eye(4, 3))
    np.save("lib/four_more.npy", 2 * np.eye(4, 3))
    bank.index("lib")
    expected = [*([*arms][arm::3] for arm in range(3)), ["four_more.npy", "four_points.npy"]]
    for run in (map, lambda *work: iter([*map(*work)])):
        monkeypatch.setattr("anchorbank.geometry.duplicates.THREADS", SimpleNamespace(map=run))
        with Bank() as fresh_bank:
            assert groups(fresh_bank) == expected


def test_no_file_is_called_a_copy_of_what_is_not_there(bank):
    assert bank.duplicates() == []
    save("lib/b.stl", "cone")
    Path("lib/a.stl").symlink_to("b.stl")
    for name in "cd":
        shutil.copy("lib/b.stl", f"lib/{name}.stl")
    bank.index("lib")
    assert groups(bank) == [["b.stl", "c.stl", "d.stl"]]
    Path("lib/c.stl").unlink()
    save("lib/d.stl", "ring")
    assert groups(bank) == []


def test_recycle_bins_and_snapshots_hold_no_duplicates(bank):
    bins = ["$RECYCLE.BIN/S-1-5", ".Trash-1000/files", ".Trashes/501", "#recycle", "@Recycle"]
    bins += ["#snapshot/daily", ".zfs/snapshot/daily", "System Volume Information"]
    bank.index(save_all("drive", {f"{folder}/a.stl": "cone" for folder in ["parts", *bins]}))
    assert (bank.file_count(), bank.duplicates()) == (1, [])
    bank.index("drive/#recycle")  # Asked for by name.
    (group,) = bank.duplicates()
    assert [each.path.parent.name for each in group.files] == ["parts", "#recycle"]


def test_a_file_is_drawn_upright(bank):
    Path("lib").mkdir()
    table = fresh("table")
    np.save("lib/fallen.npy", table[:, [2, 0, 1]] * [-1, -1, 1])
    bank.index("lib")
    bank.add("table", 3, generators="recipe")
    heights = library_of(bank).upright(bank.find()[0].id).points[:, 2]
    assert np.median(heights) > 0.7 * heights.max() + 0.3 * heights.min()  # Most of it is its top.


def test_info_and_check_count_the_indexed_files(bank, cli, cli_json):
    bank.index(save_all("lib", {"a.stl": bracket(), "b.stl": bracket(1.15)}))
    assert cli_json("info")[0]["indexed_files"] == 2
    assert "0 anchors and 2 files verified" in cli("check").stdout


def test_files_that_share_a_shape_keep_their_own_facts(cli_json, tmp_path):
    box = trimesh.creation.box((2, 1, 3))
    for name in ("box.obj", "box.stl"):
        box.export(tmp_path / name)
        os.utime(tmp_path / name, (0, 86_400))
    np.save(tmp_path / "cloud.npy", box.sample(3000) * 10)
    cli_json("index", tmp_path, "--no-words")

    obj, stl, cloud = found = cli_json("find")
    assert [each["bytes"] for each in found] == [Path(f["source"]).stat().st_size for f in found]
    assert obj["modified"] == stl["modified"] == "1970-01-02T00:00:00+00:00"
    assert [(each["points"], each["faces"]) for each in found] == [(8, 12), (36, 12), (3000, 0)]
    assert obj["extent"] == stl["extent"] == [2, 1, 3]
    assert cloud["extent"] == pytest.approx([20, 10, 30])
    group = {"sources": [f["source"] for f in found], "files": found, "colours_differ": None}
    assert cli_json("duplicates") == [group]
