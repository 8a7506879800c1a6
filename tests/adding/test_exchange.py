"""Exporting anchors and merging them."""

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anchorbank import Bank
from anchorbank.adding.exchange import folder_name
from anchorbank.errors import ReadError
from anchorbank.io.reading import read_cloud
from tests.helpers.bank_files import RELEASED
from tests.helpers.solids import solid, write_dataset


@pytest.fixture
def bank(bank):
    bank.add("table", 2, generators="recipe", seed=7)
    bank.add_examples("=rod", [solid("rod", 0, count=300) * 40, solid("rod", 1, count=500)])
    return bank


def contents(bank):
    return [
        (name, anchor.provenance, anchor.digest, anchor.size, bank.points(anchor.id).tobytes())
        for name in bank.categories()
        for anchor in bank.anchors(name)
    ]


@pytest.mark.parametrize("source", ["all.parquet", "anchorbank.db"])
def test_a_round_trip_keeps_everything_and_merging_twice_changes_nothing(bank, cli, source):
    assert "4 anchors" in cli("export", "all.parquet").stdout
    assert "added 4" in cli("merge", source, "--bank", "copy.db").stdout
    with Bank("copy.db") as copy:
        assert contents(copy) == contents(bank)
        scan, merged = solid("rod", 2), copy.path.read_bytes()
        assert copy.query(scan).score == pytest.approx(bank.query(scan).score, abs=1e-4)
        assert copy.merge(source).skipped == 4
        assert copy.add("table", 2, generators="recipe").added == 0
        assert copy.path.read_bytes() == merged


def test_an_export_has_each_anchors_vector_place_and_cues(bank, tmp_path):
    scan = solid("plate", 0) * 3 + [500_000, 4_000_000, 20]
    bank.add_examples("plate", [scan])
    bank.export(tmp_path / "all.parquet")
    table, _, _, _, plate = pq.read_table(tmp_path / "all.parquet").to_pylist()
    assert (table["units"], table["up"], table["modelled"]) == (1, [0, 0, 1], True)
    assert (plate["units"], plate["up"], plate["modelled"]) == (None, None, False)
    restored = np.array(plate["points"]) * plate["size"] + plate["origin"]
    np.testing.assert_allclose(np.sort(restored, axis=0), np.sort(scan, axis=0), atol=1e-5, rtol=0)
    np.testing.assert_allclose([plate["vector"]], bank.embed(scan), atol=1e-4)

    with Bank(tmp_path / "copy.db") as copy:
        copy.merge(tmp_path / "all.parquet")
        copy.export(tmp_path / "again.parquet")
    first, again = (pq.read_table(tmp_path / f"{name}.parquet") for name in ("all", "again"))
    assert again.drop_columns("vector") == first.drop_columns("vector")
    np.testing.assert_allclose(again["vector"].to_pylist(), first["vector"].to_pylist(), atol=1e-4)


def test_an_export_of_the_first_release_merges(tmp_path):
    with Bank(tmp_path / "new.db") as bank:
        assert bank.merge(RELEASED / "0001.parquet").added == 4
        assert bank.merge(RELEASED / "0001.db").skipped == 4
        assert bank.categories() == {"bottle": 2, "My Table": 2}
        assert bank.query(bank.points(bank.anchors("bottle")[0].id)).label == "bottle"


def test_merging_adds_only_what_is_lacking(bank, cli):
    cli("export", "tables.parquet", "Table")
    bank.remove_anchor(bank.anchors("table")[0].id)
    bank.remove("=rod")
    added = bank.merge("tables.parquet")
    assert (added.added, added.skipped, bank.categories()) == (1, 1, {"table": 2})


def test_a_refused_export_writes_nothing(bank, cli, tmp_path):
    before = bank.path.read_bytes()
    cli("export", "anchorbank.db", status=2)
    cli("export", "some.parquet", "table", "unicorn", status=1)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


def test_an_export_never_replaces_its_own_bank(cli):
    cli("add", "table", "--n", 1, "--generator", "recipe", "--bank", "odd.parquet")
    cli("export", "odd.parquet", "--bank", "odd.parquet", status=2)
    cli("check", "--bank", "odd.parquet")


def test_a_data_set_is_not_an_export(bank, cli, tmp_path):
    pq.write_table(pa.table({"label": ["rod"]}), tmp_path / "set.parquet")
    assert "`import`" in cli("merge", "set.parquet", status=1).stderr
    assert "not an anchorbank" in cli("merge", write_dataset(tmp_path / "a.npz"), status=1).stderr


def test_a_damaged_export_is_refused_before_anything_is_merged(bank, tmp_path):
    path, rng = tmp_path / "all.parquet", np.random.default_rng(0)
    bank.export(path)
    whole, table = np.fromfile(path, np.uint8), pq.read_table(path)

    def refused():
        with Bank(tmp_path / "copy.db") as copy, pytest.raises(ReadError, match=r"all\.parquet"):
            copy.merge(path)
        return not copy.path.exists()

    for place in rng.integers(1000, len(whole) // 2, 10):
        whole[:place].tofile(path)
        assert refused()
        np.where(np.arange(len(whole)) == place, ~whole, whole).tofile(path)
        assert refused()
    wrong = {"label": "", "settings": "[]", "size": np.nan, "points": [[np.inf, 0, 0]] * 9}
    wrong["digest"] = "not a hash"
    optional = [("origin", [np.nan, 0, 0]), ("origin", [1]), ("units", -1), ("up", [0, np.inf, 0])]
    for column, value in [*wrong.items(), *((column, None) for column in wrong), *optional]:
        rows = table.to_pylist()
        rows[-1][column] = value
        pq.write_table(pa.Table.from_pylist(rows, table.schema), path)
        assert refused()


def test_point_clouds_keep_their_size_and_stay_in_their_folder(bank, cli, tmp_path):
    bank.rename("=rod", "../../rod")
    cli("export", "--ply", "out/clouds")
    rod, *others = sorted(tmp_path.rglob("*.ply"))
    assert {path.parents[1] for path in (rod, *others)} == {tmp_path / "out" / "clouds"}
    assert len(others) == 3
    original = np.ptp(solid("rod", 0, count=300) * 40, axis=0)
    np.testing.assert_allclose(np.ptp(read_cloud(rod).points, axis=0), original, rtol=1e-4)


@given(st.text(min_size=1, max_size=200) | st.sampled_from(["..", "NUL", "-rf", "𠀀" * 200]))
def test_a_folder_name_is_plain(category):
    name = folder_name(category)
    assert 0 < len(name.encode()) < 256
    assert not set(name) & set('/\\.:*?"<>| \0\n')
    assert name[0] != "-"
    assert name.lower() != "nul"


def test_different_categories_get_different_folders():
    names = ["a/b", "a:b", "a b", "x" * 60, "x" * 61]
    assert len(set(map(folder_name, names))) == len(names)
    assert folder_name("night stand") == "night_stand"
