"""What is removed or forgotten leaves no trace in the bank, its caches, a backup or an export."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.store import live, snapshot
from tests.helpers.made_up_bank import MadeUpBank
from tests.helpers.solids import solid


def traces(bank, texts, clouds=()):
    """How many of the `texts`, and of the `clouds`' points, are in anything that it writes."""
    bank.backup("copy.db")
    bank.export("copy.parquet", force=True)
    files = [*Path().glob("anchorbank.db*"), *Path().glob("copy.*")]
    content = b"".join(map(Path.read_bytes, files))
    points = [point.tobytes() for cloud in clouds for point in cloud[1::16]]
    return sum(each in content for each in (*map(str.encode, texts), *points))


@pytest.mark.parametrize("by_id", [False, True])
def test_a_removed_example(bank, cli, by_id):
    for seed in range(12):
        np.save(name := f"{'prototype' if seed % 2 else 'kept'} {seed}.npy", solid("rod", seed))
        bank.add_examples("secret" if seed % 2 else "rod", name)
    ids = [anchor.id for anchor in bank.anchors("secret")]
    remains = ["secret", "prototype"], [bank.points(each) for each in ids]
    assert traces(bank, *remains) > 400
    if by_id:
        bank.remove_anchor(*ids)
    else:
        bank.remove("secret")
    assert traces(bank, *remains) == 0


@pytest.mark.parametrize("seed", range(2))
def test_forgotten_files_among_many(bank, cli, seed):
    """Rows are copied as pages fill and split, and the copies must go too."""
    rng = np.random.default_rng(seed)
    Path("lib/private").mkdir(parents=True)
    for kind in ("rod", "ball"):
        np.save(f"{kind}.npy", solid(kind, 0, 300))
    with Bank("twin.db") as twin:
        twin.add_examples("forgotten", "rod.npy")
        points = twin.points(1)
    bank.add_examples("plate", solid("plate", 0))
    for round_ in range(6):
        for number in range(60):
            name = f"{rng.integers(10**9)} {'x' * rng.integers(40)} {round_}"
            if number % 2:
                shutil.copy("ball.npy", f"lib/{name}.npy")
            shutil.copy("rod.npy", f"lib/private/merger {name}.npy")
        bank.index("lib")
        bank.tag("lib/private", f"classified {round_}")
        bank.tag(bank.find()[0], "public")
    next(Path("lib/private").iterdir()).unlink()  # Its tag waits.
    bank.index("lib")
    remains = ["merger", "private", "classified"], [points]
    assert traces(bank, *remains) > 10
    assert bank.forget("lib/private") == 360
    assert traces(bank, *remains) == 0
    assert (bank.file_count(), bank.waiting_tags(), bank.check()) == (180, [], [])


def test_a_deleted_file_goes_at_the_next_index(bank, cli):
    Path("lib").mkdir()
    for name, kind in (("merger", "rod"), ("kept", "ball")):
        np.save(f"lib/{name}.npy", solid(kind, 0, 300))
    bank.index("lib")
    Path("lib/merger.npy").unlink()
    bank.add_examples("plate", solid("plate", 0))
    assert traces(bank, ["merger"]) == 1
    bank.index("lib")
    assert traces(bank, ["merger"]) == 0


@pytest.mark.parametrize("maps_files", [True, False], ids=["mapped", "as on Windows"])
def test_a_snapshot_loses_the_removed_vectors(tmp_path, monkeypatch, maps_files):
    monkeypatch.setattr(live, "EXACT_VECTORS", 30)
    monkeypatch.setattr(snapshot, "MAPS_FILES", maps_files)
    made = MadeUpBank(tmp_path / "bank.db")
    with made.bank:
        cups, _ = made.add("cup", 200), made.add("jug", 4)
        assert made.best_when_reopened(cups) == cups
        before = made.snapshot.stat().st_size
        made.bank.remove("jug")
        vector_bytes = 4 * 3 * made.bank.info()["dimensions"]
        assert before - made.snapshot.stat().st_size >= vector_bytes
        erased = made.snapshot.read_bytes()
        assert made.best(cups) == made.best_when_reopened(cups) == cups
        assert made.snapshot.read_bytes() == erased


def test_a_librarys_snapshot_loses_them_too(bank, cli, monkeypatch):
    monkeypatch.setattr(live, "EXACT_FILES", 4)
    Path("lib").mkdir()
    for seed in range(20):
        np.save(f"lib/{seed}.npy", solid("rod", seed, 200))
    bank.index("lib")
    cache = Path("anchorbank.db.library")
    before = cache.stat().st_size
    bank.forget("lib/3.npy")
    assert before - cache.stat().st_size >= bank.info()["dimensions"]
    bank.forget("lib")
    assert not cache.exists()
