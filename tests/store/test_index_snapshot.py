"""The file in which a large bank keeps its index."""

import os
import shutil

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.bank import searcher_of
from anchorbank.store import live
from tests.helpers.made_up_bank import MadeUpBank
from tests.helpers.solids import solid


@pytest.fixture
def made(tmp_path, monkeypatch):
    monkeypatch.setattr(live, "EXACT_VECTORS", 30)
    made = MadeUpBank(tmp_path / "bank.db")
    with made.bank:
        yield made


def test_the_snapshot_is_kept_until_enough_has_changed(made):
    cups = made.add("cup", 200)
    searcher_of(made.bank).index.refresh()
    first = made.snapshot.stat().st_ino, made.snapshot.read_bytes()
    jugs = made.add("jug", 2)
    assert made.best_when_reopened(cups + jugs) == cups + jugs
    assert (made.snapshot.stat().st_ino, made.snapshot.read_bytes()) == first
    assert made.bank.info()["vectors"] == 3 * 202

    mugs = made.add("mug", 100)
    assert made.best(mugs) == mugs
    assert made.snapshot.stat().st_size > len(first[1])

    made.bank.remove("cup", "mug")
    searcher_of(made.bank).index.refresh()
    assert not made.snapshot.exists()


def test_a_missing_or_damaged_snapshot_is_rebuilt(made):
    ids = made.add("cup", 30) + made.add("mug", 30)
    searcher_of(made.bank).index.refresh()
    good = made.snapshot.read_bytes()
    places = np.random.default_rng(0).integers(len(good), size=8)
    flipped = [
        good[:at] + bytes([good[at] ^ 16]) + good[at + 1 :] for at in (*places, len(good) - 9)
    ]
    for content in [None, b"", b"ilar", good[: len(good) // 2], *flipped]:
        made.snapshot.unlink()
        if content is not None:
            made.snapshot.write_bytes(content)
        assert made.best_when_reopened(ids) == ids
        assert made.snapshot.read_bytes() not in (b"", content)


def test_a_restored_backup_does_not_trust_a_later_snapshot(made, tmp_path):
    made.add("cup", 1)
    backup = shutil.copy(made.bank.path, tmp_path / "backup.db")
    lost = made.add("cup", 100)
    searcher_of(made.bank).index.refresh()
    made.bank.close()
    shutil.copy(backup, made.bank.path)
    with Bank(made.bank.path) as made.bank:
        assert made.add("cup", 100) == lost
        assert made.best(lost) == lost


def test_a_snapshot_that_cannot_be_saved_still_serves(made, caplog):
    ids = made.add("cup", 30)
    made.snapshot.mkdir()
    assert made.best(ids) == ids
    assert "will be built again" in caplog.text


def test_a_small_bank_leaves_a_users_file_of_the_snapshots_name_alone(tmp_path):
    (tmp_path / "parts.index").write_text("notes")
    with Bank(tmp_path / "parts") as bank:
        bank.add_examples("rod", [solid("rod", 0)])
    assert (tmp_path / "parts.index").read_text() == "notes"


def test_a_read_only_folder_can_be_queried(made, tmp_path):
    ids = made.add("cup", 30)
    tmp_path.chmod(0o555)
    try:
        if os.access(tmp_path, os.W_OK):
            pytest.skip("permissions do not bind this user")
        assert made.best_when_reopened(ids) == ids
    finally:
        tmp_path.chmod(0o755)
