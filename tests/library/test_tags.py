"""A tag belongs to one file, follows it when a move is unambiguous, and otherwise waits."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from anchorbank import Bank
from tests.helpers.models import bracket, save, save_all
from tests.helpers.solids import solid


@pytest.fixture
def bank(cli):
    with Bank() as opened:
        opened.index(save_all("lib"))
        yield opened


def tags(bank):
    return {os.path.relpath(found.source): found.label for found in bank.find() if found.tagged}


def waiting(bank):
    return {os.path.relpath(each.source): each.label for each in bank.waiting_tags()}


def to_another_drive(old, new):
    """The copies have other inodes."""
    shutil.copytree(old, new)
    shutil.rmtree(old)


MOVES = pytest.mark.parametrize("move", [os.rename, to_another_drive])


@MOVES
@pytest.mark.parametrize("decision", ["spindle", None])
@pytest.mark.parametrize("last", ["lib", "third"])
def test_the_latest_decision_wins(bank, move, decision, last):
    bank.tag("lib/rod.stl", "axle")
    move("lib", "second")
    bank.index("second")
    assert tags(bank) == {"second/rod.stl": "axle"}
    bank.tag("second/rod.stl", decision)
    move("second", last)
    bank.index(last)
    assert tags(bank) == ({f"{last}/rod.stl": decision} if decision else {})
    assert waiting(bank) == {}


@MOVES
@pytest.mark.parametrize("tagged", ["draft", "final"])
def test_identical_files_keep_their_own_tags(bank, move, tagged):
    bank.index(save_all("keys", {"draft/key.glb": "cone", "final/key.glb": "cone"}))
    bank.tag(f"keys/{tagged}/key.glb", "chosen")
    move("keys", "locks")
    bank.index("locks")
    assert tags(bank) == {f"locks/{tagged}/key.glb": "chosen"}


def test_an_ambiguous_move_waits_and_is_listed(bank, cli, cli_json):
    bank.tag("lib/rod.stl", "axle")
    for folder in "ab":
        save(f"lib/{folder}/rod.stl", "rod")
    Path("lib/rod.stl").unlink()
    bank.index("lib")
    assert (tags(bank), waiting(bank)) == ({}, {"lib/rod.stl": "axle"})
    assert cli("find", "--waiting").stdout.split()[-2:] == ["lib/rod.stl", "axle"]
    assert [each["label"] for each in cli_json("find", "--waiting")] == ["axle"]
    assert "find --waiting" in cli("info").stderr
    bank.index(save("lib/rod.stl", "rod"))
    assert (tags(bank), waiting(bank)) == ({"lib/rod.stl": "axle"}, {})


def test_a_file_that_is_both_moved_and_edited_leaves_its_tag_waiting(bank):
    bank.tag("lib/bracket.stl", "mount")
    Path("lib/bracket.stl").unlink()
    bank.index(save("lib/done/bracket.stl", bracket(1.3)).parents[1])
    assert (tags(bank), waiting(bank)) == ({}, {"lib/bracket.stl": "mount"})
    assert (bank.forget("lib/bracket.stl"), waiting(bank)) == (1, {})


def test_a_file_that_returns_from_an_unplugged_drive_has_its_own_tag_again(bank):
    bank.tag("lib/rod.stl", "axle")
    Path("lib").rename("unplugged")
    bank.index(["lib", save_all("other", {"rod.stl": "rod"})])
    bank.tag("other/rod.stl", "spindle")
    Path("unplugged").rename("lib")
    expected = {"lib/rod.stl": "axle", "other/rod.stl": "spindle"}
    assert tags(bank) == expected
    bank.index(["lib", "other"])
    assert tags(bank) == expected


def test_a_copy_that_was_taken_for_a_move_gives_the_tag_back(bank):
    bank.tag("lib/rod.stl", "axle")
    Path("lib").rename("unplugged")
    bank.index(save_all("other", {"rod.stl": "rod"}))
    Path("unplugged").rename("lib")
    bank.index("lib")
    assert tags(bank) == {"lib/rod.stl": "axle"}


@pytest.mark.parametrize("seed", range(6))
def test_tags_stay_with_their_files_through_random_histories(cli, seed):
    """Several files share each shape and each name, but their paths' ends tell them apart."""
    rng, root, expected = np.random.default_rng(seed), "drive 0", {}
    names = [f"{folder}/{name}.npy" for folder in "abc" for name in ("key", "lock")]

    def write(name, version):
        Path(root, name).parent.mkdir(parents=True, exist_ok=True)
        np.save(Path(root, name), solid("rod", version, 60))

    for name in names:
        write(name, rng.integers(2))
    with Bank() as bank:
        bank.index(root)
        for step in range(16):
            name = rng.choice(names)
            match rng.choice(["tag", "tag", "clear", "move", "move", "edit"]):
                case "tag":
                    bank.tag(Path(root, name), expected.setdefault(name, f"tag {step}"))
                case "clear":
                    bank.tag(Path(root, name), None)
                    expected.pop(name, None)
                case "move" if (new := f"drive {rng.integers(3)}") != root:
                    [os.rename, to_another_drive][rng.integers(2)](root, root := new)
                case "edit":
                    write(name, 10 + step)
            bank.index(root)
            assert tags(bank) == {f"{root}/{name}": tag for name, tag in expected.items()}
            assert waiting(bank) == {}


def test_a_second_folder_is_not_taken_for_the_name(bank, cli):
    bank.index(save_all("spares", {"a.stl": "cone"}))
    assert "--name" in cli("tag", "lib", "spares", status=2).stderr
    assert tags(bank) == {}
    cli("tag", "lib/rod.stl", "--name", "spares")
    cli("tag", "spares/a.stl", "spares")
    assert tags(bank) == dict.fromkeys(["lib/rod.stl", "spares/a.stl"], "spares")


def test_tagging_a_folder_says_how_many_tags_it_replaced(bank, cli):
    assert cli("tag", "lib/rod.stl", "lib/cone.stl", "spike").stderr == ""
    assert cli("tag", "lib", "part").stderr == "replaced 2 earlier tags\n"


def test_renaming_a_category_renames_its_tags(bank, cli):
    bank.add_examples("stick", solid("rod", 0))
    bank.tag("lib/cone.stl", "Stick")
    bank.tag("lib/ring.stl", "washer")
    assert "renamed 1 tag too" in cli("rename", "stick", "wand").stderr
    assert tags(bank) == {"lib/cone.stl": "wand", "lib/ring.stl": "washer"}


def test_export_and_merge_say_that_they_leave_the_library_out(bank, cli):
    bank.add_examples("stick", solid("rod", 0))
    for command in ("export a.parquet", "export --ply out", "merge anchorbank.db --bank b.db"):
        assert "library of files and tags is left out" in cli(*command.split()).stderr


def test_a_dash_takes_a_wrong_label_away(bank, cli, cli_json):
    bank.add_examples("stick", "lib/rod.stl")
    cli("tag", "lib/rod.stl", "-")
    (rod,) = cli_json("find", "rod.stl", "--top", 1)
    assert (rod["label"], rod["tagged"], bank.find(label="stick")) == (None, True, [])
    cli("tag", "lib/rod.stl", "--clear")
    assert [each.path.name for each in bank.find(label="stick")] == ["rod.stl"]
