"""`index` and `tag`: the catalogue follows the disk, and tags follow their files."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.encoders import default
from anchorbank.errors import BankError
from anchorbank.io.items import Item
from anchorbank.library import indexing
from anchorbank.results import Indexed
from anchorbank.store import Store, database
from tests.helpers.bank_files import edit
from tests.helpers.models import MESHES, bracket, save, save_all
from tests.helpers.ray_cluster import ray_cluster
from tests.helpers.shape_files import zipped
from tests.helpers.solids import solid, write_dataset


@pytest.fixture
def bank(cli):
    with Bank() as opened:
        assert opened.index(save_all("lib")) == Indexed(added=5)
        yield opened


@pytest.fixture
def reads(monkeypatch):
    names, read = [], Item.read

    def noting(item, *cues, **colours):
        names.append(Path(item.source).name)
        return read(item, *cues, **colours)

    monkeypatch.setattr(Item, "read", noting)
    return names


def listed(bank):
    return {os.path.relpath(found.source): found.label for found in bank.find()}


def tags(bank):
    return {name: label for name, label in listed(bank).items() if label}


def test_the_commands(cli, cli_json):
    before = {file: file.read_bytes() for file in save_all("lib").iterdir()}
    assert cli("index", "lib", "lib/rod.stl").stdout == "5 added\n"
    assert cli("index", Path("lib").absolute()).stdout == "5 unchanged\n"
    assert cli("tag", "lib/rod.stl", "lib/cone.stl", "spike").stdout == "spike: tagged 2 files\n"
    assert "lib/rod.stl   spike (tag)" in cli("find", "--label", "Spike").stdout
    assert "NAME" in cli("tag", "lib/rod.stl", "lib/cone.stl", status=2).stderr
    assert "lib/no.stl: not in" in cli("tag", "lib/ring.stl", "lib/no.stl", "x", status=1).stderr
    cli("tag", "lib/cone.stl", "--clear")
    assert [each["label"] for each in cli_json("find")] == [None] * 4 + ["spike"]
    assert cli_json("find")[0]["source"] == str(Path("lib/ball.stl").absolute())
    assert "no categories" in cli("query", "lib/rod.stl", status=1).stderr  # Files are not anchors.
    assert cli("index", "lib", "--forget").stdout == "5 removed\n"
    assert "library is empty" in cli("find", "rod").stderr
    assert "no such file" in cli("index", "nowhere", status=1).stderr
    assert before == {file: file.read_bytes() for file in Path("lib").iterdir()}


def test_additions_changes_moves_and_deletions_are_followed(bank, reads):
    state = searcher_of(bank).store.state()
    assert (bank.index("lib"), reads, searcher_of(bank).store.state()) == (
        Indexed(unchanged=5),
        [],
        state,
    )
    Path("lib/ball.stl").unlink()
    Path("lib/rod.stl").rename("lib/stick.stl")
    times = Path("lib/bracket.stl").stat()
    os.utime(save("lib/bracket.stl", bracket(2)), ns=(times.st_atime_ns, times.st_mtime_ns))
    save("lib/new/ring.ply", MESHES["ring"].copy().apply_scale(2))
    assert {*listed(bank)} == {f"lib/{name}.stl" for name in ("bracket", "cone", "ring")}
    assert bank.index("lib") == Indexed(added=1, changed=1, moved=1, removed=1, unchanged=2)
    assert sorted(reads) == ["bracket.stl", "ring.ply", "stick.stl"]
    assert bank.find(like="lib/bracket.stl")[0].score > 0.999
    with closing(sqlite3.connect(bank.path)) as raw:
        assert raw.execute("SELECT count(*) FROM shapes").fetchone() == (5,)


def test_a_moved_folder_is_not_read_again(bank, reads):
    bank.tag("lib/rod.stl", "axle")
    Path("lib").rename("spares")
    assert (bank.index("spares"), reads) == (Indexed(moved=5), [])
    assert (tags(bank), bank.file_count()) == ({"spares/rod.stl": "axle"}, 5)
    assert len(bank.find("spares")) == 5


def test_a_folder_with_a_longer_name_is_another_folder(bank):
    bank.index(save_all("lib2", {"a.stl": "cone"}))
    assert bank.index("lib") == Indexed(unchanged=5)
    assert (bank.forget("lib"), [*listed(bank)]) == (5, ["lib2/a.stl"])


@pytest.mark.parametrize("left", ["nothing", "mount point", "dangling link", "closed folder"])
def test_files_out_of_reach_are_kept_but_not_offered(bank, reads, left, monkeypatch):
    root = "lib"
    if left == "dangling link":
        bank.forget("lib")
        Path(root := "top").mkdir()
        Path("top/drive").symlink_to("../lib")
        bank.index("top")
    bank.tag(bank.find("rod")[0], "axle")
    before = listed(bank)
    with monkeypatch.context() as patch:
        if left == "closed folder":  # As root, permissions would not close it.
            for name in ("scandir", "stat", "lstat"):
                patch.setattr(os, name, closed(getattr(os, name)))
            patch.setattr(os, "access", lambda path, mode: "lib/" not in str(path))
        else:
            Path("lib").rename("unplugged")
        if left == "mount point":
            Path("lib").mkdir()
        indexed = bank.index(root)
        assert (indexed.away, indexed.removed, indexed.unchanged) == (5, 0, 0)
        assert bank.find() == bank.find("rod") == bank.find(like=solid("rod", 0)) == []
    if left != "closed folder":
        Path("unplugged").replace("lib")
    reads.clear()
    assert (listed(bank), bank.index(root), reads) == (before, Indexed(unchanged=5), [])


def closed(call):
    inside = str(Path("lib").absolute())

    def refusing(path, **options):
        if str(path).startswith(inside + "/" * (call.__name__ != "scandir")):
            raise PermissionError(13, "Permission denied")
        return call(path, **options)

    return refusing


def test_an_emptied_folder_loses_its_files(bank):
    bank.index(save_all("lib", {"a/1.stl": "cone", "b/2.stl": "cone"}))
    Path("lib/a/1.stl").unlink()
    shutil.rmtree("lib/b")
    assert bank.index("lib") == Indexed(removed=2, unchanged=5)


def test_tags_follow_renames_and_edits_but_never_reach_copies(bank):
    bank.tag("lib/rod.stl", "axle")
    bank.tag("lib/ring.stl", "washer")
    bank.tag("lib/bracket.stl", "mount")
    shutil.copy("lib/bracket.stl", "lib/before.stl")
    save("lib/bracket.stl", bracket(2))
    shutil.copy("lib/rod.stl", "lib/copy.stl")
    for old, new in [("rod", "x"), ("ring", "rod"), ("cone", "ring"), ("x", "cone")]:
        Path(f"lib/{old}.stl").rename(f"lib/{new}.stl")
    bank.index("lib")
    expected = {"lib/cone.stl": "axle", "lib/rod.stl": "washer", "lib/bracket.stl": "mount"}
    assert tags(bank) == expected

    save("draft.stl", bracket(3)).replace("lib/bracket.stl")  # As editors save.
    Path("lib/cone.stl").rename("axle.stl")
    bank.index("lib")
    assert tags(bank) == {"lib/rod.stl": "washer", "lib/bracket.stl": "mount"}
    Path("axle.stl").rename("lib/back.stl")
    shutil.move(shutil.copy("lib/rod.stl", "washer.stl"), save("other/w.stl", "ball"))
    Path("lib/rod.stl").unlink()
    for folder in ("other", "lib"):
        bank.index(folder, afresh=True)
    expected = {"lib/back.stl": "axle", "other/w.stl": "washer", "lib/bracket.stl": "mount"}
    assert tags(bank) == expected


def test_a_damaged_file_fails_alone_and_keeps_its_tag(bank):
    bank.tag("lib/rod.stl", "axle")
    Path("lib/rod.stl").write_text("solid")
    Path("lib/notes.txt").write_text("Printed in PLA.\nSee the drawing.\n")
    for _ in range(2):
        indexed = bank.index("lib")
        assert [Path(each.source).name for each in indexed.failures] == ["rod.stl"]
        assert (indexed.unchanged, len(listed(bank))) == (4, 4)
    bank.index(save("lib/rod.stl", "rod"))
    assert tags(bank) == {"lib/rod.stl": "axle"}


def test_archives_and_data_sets_hold_several_files(bank):
    members = {f"{name}.stl": Path(f"lib/{name}.stl").read_bytes() for name in ("rod", "cone")}
    Path("more").mkdir()
    Path("more/kit.zip").write_bytes(zipped({**members, "bad.ply": b"ply"}))
    write_dataset("more/set.npz", each=1)
    indexed = bank.index("more")
    assert (indexed.added, len(indexed.failures)) == (5, 1)
    bank.tag("more/kit.zip#rod.stl", "axle")
    Path("more/kit.zip").write_bytes(zipped({"parts/axle.stl": members["rod.stl"]}))
    assert not [name for name in listed(bank) if "kit" in name]
    assert bank.index("more") == Indexed(moved=1, removed=1, unchanged=3)
    assert tags(bank) == {"more/kit.zip#parts/axle.stl": "axle"}


def test_a_name_that_is_not_utf8(bank, cli, cli_json):
    try:
        file = save(os.fsdecode(b"lib/caf\xe9 cup.stl"), "cone")
    except (OSError, UnicodeError):
        pytest.skip("this file system refuses such names")
    assert (bank.index("lib").added, bank.index("lib").unchanged) == (1, 6)
    (found,) = bank.find("caf")
    assert (found.source[-15:], found.path) == ("caf\\xe9 cup.stl", file.absolute())
    for name, label in ((file, "one"), (found.source, "two")):
        cli("tag", name, label)
        assert [each["source"] for each in cli_json("find", "--label", label)] == [found.source]


@pytest.mark.parametrize("commits", range(1, 6))
def test_a_run_that_is_cut_short_is_finished_by_the_next(bank, commits, monkeypatch):
    bank.tag("lib/rod.stl", "axle")
    Path("lib/kit.zip").write_bytes(
        zipped({f"{n}.stl": Path(f"lib/{n}.stl").read_bytes() for n in ("rod", "cone")})
    )
    Path("lib/rod.stl").unlink()
    writing, left = Store.writing, iter(range(commits - 1))

    def dying(store, **options):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return writing(store, **options)

    with monkeypatch.context() as patch:
        patch.setattr(indexing, "commit_batches", lambda work: database.commit_batches(work, 1))
        patch.setattr(Store, "writing", dying)
        with pytest.raises(KeyboardInterrupt):
            bank.index("lib")
    bank.index("lib")
    assert (tags(bank), len(listed(bank))) == ({"lib/kit.zip#rod.stl": "axle"}, 6)
    assert bank.check() == []


def test_rival_writers_leave_each_file_once(cli):
    def run(folder):
        with Bank() as own:
            return own.index(folder).failures

    save_all("lib")
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(run, ["lib"] * 3)) == [()] * 3
    with Bank() as bank:
        assert (bank.index("lib"), bank.check()) == (Indexed(unchanged=5), [])


@pytest.mark.heavy
def test_a_cluster_gives_the_same_library(bank, cli, cli_json):
    with ray_cluster() as address:
        for outcome in ("5 added\n", "5 unchanged\n"):
            assert cli("index", "lib", "--ray", address, "--bank", "there.db").stdout == outcome
    search = ("find", "--like", "lib/cone.stl")
    assert cli_json(*search, "--bank", "there.db") == cli_json(*search)


def test_a_shape_that_a_rival_drops_meanwhile_is_embedded_again(bank):
    def rival(done, total):
        with Bank() as other:
            other.forget("lib")

    bank.index(save_all("copies", {"a.stl": "rod"}), progress=rival)
    assert [*listed(bank)] == ["copies/a.stl"]


def test_the_library_follows_a_new_encoder_without_reading_files(bank, reads, monkeypatch, cli):
    def fingerprints():
        with closing(sqlite3.connect(bank.path)) as raw:
            return raw.execute("SELECT fingerprint FROM embeddings").fetchall()

    (rod,) = bank.find("rod", top=1)
    before = bank.find(like=rod)
    for step in (lambda new: new.find(), Bank.reembed):
        monkeypatch.setattr(default, "REVISION", default.REVISION + 1)
        with Bank() as new:
            step(new)
            assert fingerprints() == [(new.info()["fingerprint"],)] * 5
            after = new.find(like=rod)
        assert [each.source for each in after] == [each.source for each in before]
        np.testing.assert_allclose([f.score for f in after], [f.score for f in before], atol=1e-3)
    assert reads == []


@pytest.mark.parametrize("table, column", [("shapes", "points"), ("embeddings", "grids")])
def test_check_finds_damage_and_its_remedy_mends_it(bank, cli, table, column):
    bank.tag("lib/rod.stl", "axle")
    cli("backup", "copy.db")
    with closing(sqlite3.connect(bank.path)) as raw, raw:
        raw.execute(f"UPDATE {table} SET {column} = zeroblob(length({column})) WHERE rowid = 1")
    problem = cli("check", status=1).stderr
    assert ("ball.stl" in problem, "index --afresh" in problem) == (True, True)
    cli("index", "lib", "--afresh")
    cli("check")
    with Bank("copy.db") as copy:
        assert (listed(copy), tags(copy)) == (listed(bank), {"lib/rod.stl": "axle"})


def test_a_read_only_bank_is_searched_and_left_alone(bank, monkeypatch):
    bank.add_examples("stick", solid("rod", 0))
    monkeypatch.setattr(Store, "writable", False)
    state = searcher_of(bank).store.state()
    assert [each.path.name for each in bank.find(label="stick")] == ["rod.stl"]
    with pytest.raises(BankError, match="read-only"):
        bank.index("lib")
    assert searcher_of(bank).store.state() == state


def test_a_folder_whose_files_are_to_be_read_again_is_still_known_when_moved(tmp_path):
    with Bank(tmp_path / "bank.db") as bank:
        count = bank.index(save_all(tmp_path / "old")).added
        edit(bank.path, "UPDATE files SET stamp = substr(stamp, 1, 16)")  # As an upgrade does.
        (tmp_path / "old").rename(tmp_path / "new")
        assert (bank.index(tmp_path / "new"), bank.file_count()) == (Indexed(moved=count), count)
