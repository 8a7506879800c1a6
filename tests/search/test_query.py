"""`query` and `Bank.query`: what they give, print, draw and save."""

import csv
import json
import re
import shutil
from itertools import count, islice
from pathlib import Path

import numpy as np
import pytest
from pyarrow import parquet

from anchorbank import Bank
from anchorbank.encoders.default import DefaultEncoder
from anchorbank.errors import ReadError, ShapeError, UsageError
from anchorbank.geometry.transforms import random_rotation
from anchorbank.io.items import Item
from anchorbank.runtime import executor
from anchorbank.search import batch
from anchorbank.store import gpu
from tests.helpers.programs import python
from tests.helpers.solids import RADII, ball_and_rod_on_a_floor, solid, write_dataset


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("query")
    with Bank(folder / "anchorbank.db") as bank:
        bank.import_dataset(write_dataset(folder / "train.npz", first_seed=0))
        yield bank


@pytest.fixture
def scans(bank, tmp_path):
    """A folder with one scan of each kind, and the bank beside it."""
    shutil.copy(bank.path, tmp_path)
    (tmp_path / "scans").mkdir()
    for kind in RADII:
        np.save(tmp_path / "scans" / kind, solid(kind, 50))
    return tmp_path / "scans"


def test_json_has_one_line_for_each_input_in_order(scans, cli_json):
    (scans / "broken.ply").write_text("ply\nformat")
    ball, broken, plate, rod, missing = cli_json("query", "scans", "gone.ply", status=1)
    assert [record["label"] for record in (ball, plate, rod)] == ["ball", "plate", "rod"]
    assert " ".join(rod) == "source label score matches rotation centre extent size axes"
    assert rod["matches"][0].keys() == {"category", "score", "anchor", "likeness"}
    assert np.linalg.det(rod["rotation"]) == pytest.approx(1, abs=1e-4)
    assert broken.keys() == missing.keys() == {"source", "error"}
    assert "gone.ply" not in missing["error"]


def test_the_table_shows_labels_and_neighbours(scans, cli):
    lines = cli("query", scans / "rod.npy", "--neighbours", 2).stdout.splitlines()
    assert lines[1].split()[1] == "rod"
    assert [line.split()[2] for line in lines[4:]] == ["rod", "rod"]
    assert "train.npz#" in lines[-1]


def test_a_score_below_the_threshold_gives_no_label(scans, cli, cli_json):
    (record,) = cli_json("query", scans / "rod.npy", "--threshold", 1)
    assert record["label"] is None
    assert record["matches"][0]["category"] == "rod"
    assert "(unknown)" in cli("query", scans / "rod.npy", "--threshold", 1).stdout


@pytest.mark.parametrize("option", ["--threshold=nan", "--threshold=70", "--top=0", "--out=a.txt"])
def test_wrong_options_are_wrong_usage(scans, cli, option):
    cli("query", "scans", option, status=2)
    assert sorted(path.name for path in scans.parent.iterdir()) == ["anchorbank.db", "scans"]


def test_an_empty_or_missing_bank_is_explained(scans, cli):
    cli("remove", *RADII)
    assert "has no categories" in cli("query", "scans", status=1).stderr
    cli("query", "scans", "--bank", "other.db", status=1)
    assert not Path("other.db").exists()


def test_a_single_query_raises_the_inputs_own_error(bank):
    with pytest.raises(ReadError, match=r"gone\.ply"):
        bank.query("gone.ply")
    with pytest.raises(ShapeError):
        bank.query(np.ones((100, 3)))
    with pytest.raises(UsageError):
        bank.query(solid("rod", 1), neighbours=-1)


def test_the_batch_does_not_change_a_result(bank):
    clouds = [solid(kind, seed) for seed in range(20, 45) for kind in RADII]
    for cloud, result in islice(zip(clouds, bank.query_many(clouds), strict=True), 0, None, 7):
        alone = bank.query(cloud)
        assert (alone.label, alone.score) == (result.label, pytest.approx(result.score, abs=1e-4))


def test_the_rotation_turns_a_query_to_its_anchor(bank):
    turn = random_rotation(np.random.default_rng(1))
    result = bank.query(5 * solid("plate", 70) @ turn.T + 100)
    np.testing.assert_allclose(abs(result.rotation @ turn), np.eye(3), atol=0.25)
    np.testing.assert_allclose(result.centre, 100, atol=0.3)


def test_embed_gives_a_unit_vector_for_each_shape_in_order(bank, scans):
    turn = random_rotation(np.random.default_rng(1))
    vectors = bank.embed([scans, 7 * solid("rod", 50) @ turn + 3])
    assert (vectors.shape, vectors.dtype) == ((4, bank.info()["dimensions"]), np.float32)
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    ball, plate, rod, moved = vectors
    assert moved @ rod > 0.99 > max(moved @ ball, moved @ plate)
    np.testing.assert_allclose(bank.embed(solid("plate", 50)), [plate], atol=1e-4)
    assert bank.embed([]).shape == (0, len(rod))


def test_embed_needs_no_anchors_and_raises_for_a_bad_shape(tmp_path):
    with Bank(tmp_path / "new.db") as bank:
        assert len(bank.embed(solid("rod", 0))) == 1
        with pytest.raises(ReadError, match=r"gone\.ply"):
            bank.embed([solid("rod", 0), "gone.ply"])
    assert not list(tmp_path.iterdir())


def test_results_stream_from_an_endless_input(bank):
    results = bank.query_stream(solid("rod", seed) for seed in count())
    assert [result.label for result in islice(results, 5)] == ["rod"] * 5


def test_leave_one_out_ignores_every_copy_of_the_query(tmp_path):
    rod, other = solid("rod", 0), solid("rod", 1)
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("rod", [rod])
        bank.add_examples("copy", [rod])
        (alone,) = bank.query_many([rod], leave_one_out=True, threshold=0)
        assert (alone.label, alone.matches, alone.rotation) == (None, (), None)
        bank.add_examples("rod", [other])
        first, second = bank.query_many([rod, other], leave_one_out=True, neighbours=5)
    assert [(match.category, match.anchor) for match in first.matches] == [("rod", 3)]
    assert [near.anchor for near in first.neighbours] == [3]
    assert {near.anchor for near in second.neighbours} == {1, 2}


def test_a_scene_gives_a_result_and_a_picture_for_each_object(scans, cli_json):
    np.save("scene.npy", ball_and_rod_on_a_floor())
    ball, rod = cli_json("query", "scene.npy", "--segment", "--plot", "seen.png")
    assert [(record["segment"], record["label"]) for record in (ball, rod)] == [
        (0, "ball"),
        (1, "rod"),
    ]
    np.testing.assert_allclose(rod["centre"], [2, 0, 1.05], atol=0.2)
    assert {path.name for path in Path().glob("*.png")} == {"seen-0.png", "seen-1.png", "seen.png"}


def test_plot_draws_one_shape(scans, cli):
    cli("query", scans / "rod.npy", "--plot", "rod.png")
    assert Path("rod.png").read_bytes().startswith(b"\x89PNG")
    cli("query", "scans", "--plot", "all.png", status=2)


def test_plot_classifies_once(scans, cli, monkeypatch):
    embedded, embed = [], DefaultEncoder.embed
    monkeypatch.setattr(
        DefaultEncoder, "embed", lambda self, clouds: embedded.extend(clouds) or embed(self, clouds)
    )
    cli("query", scans / "rod.npy", "--plot", "rod.png")
    assert len(embedded) == 1


def test_plot_draws_the_neighbours_that_are_listed(scans, cli_json):
    (record,) = cli_json("query", scans / "rod.npy", "--neighbours", 5, "--plot", "near.svg")
    drawn = re.findall(r"\(anchor (\d+)\)", Path("near.svg").read_text())
    assert list(map(int, drawn)) == [near["anchor"] for near in record["neighbours"]]
    assert len(drawn) == 5


def test_parquet_holds_what_json_prints(scans, cli_json):
    printed = cli_json("query", "scans", "gone.ply", "--neighbours=2", "--out=a.parquet", status=1)
    rows = parquet.read_table("a.parquet").to_pylist()
    assert [{k: v for k, v in row.items() if v is not None} for row in rows] == printed
    assert not list(Path().glob("*partial")) + list(Path().glob(".*draft"))


def test_csv_stays_text_and_is_not_read_back_as_a_scan(scans, cli):
    cli("rename", "rod", "=1+1")
    for _ in range(2):
        cli("query", "scans", "--out", "scans/labels.csv")
    with (scans / "labels.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert [row["label"] for row in rows] == ["ball", "plate", "'=1+1"]
    assert json.loads(rows[2]["matches"])[0]["category"] == "=1+1"


def test_out_never_overwrites_an_input(scans, cli):
    np.savetxt("scan.csv", solid("rod", 1), delimiter=",")
    before = Path("scan.csv").read_bytes()
    cli("query", "scan.csv", "--out", "./scan.csv", status=2)
    assert "cannot be written" in cli("query", "scan.csv", "--out", "no/a.csv", status=1).stderr
    assert Path("scan.csv").read_bytes() == before


def test_a_default_query_leaves_heavy_libraries_unloaded(scans):
    script = (
        "import sys; from anchorbank.cli.app import app;"
        "app(['query', 'scans/rod.npy'], standalone_mode=False); print(*sys.modules)"
    )
    loaded = python(script, cwd=scans.parent)
    heavy = {"torch", "alembic", "pyarrow", "matplotlib", "trimesh", "ray"}
    assert (heavy | {"faiss"}) & set(loaded.split()) == {"faiss"}


def test_the_demo_recognises_its_shapes_and_leaves_nothing(cli, tmp_path):
    printed = cli("demo").stdout
    assert "6 of 6 right" in printed
    assert not list(tmp_path.iterdir())


def across_the_hand_over(bank, monkeypatch):
    """Asks about six shapes on the CPU, and then the same six on the GPU."""
    items = [Item.from_points(solid(kind, 80), kind) for kind in RADII] * 4
    monkeypatch.setattr(batch, "BATCH", 1)
    monkeypatch.setattr(batch, "GPU_AFTER", 6)
    with Bank(bank.path) as fresh:
        results = fresh.query_many(items)
    assert [result.label for result in results] == [item.source for item in items]
    scores = [result.score for result in results]
    assert scores[6:] == pytest.approx(scores[:6], abs=1e-3)


def test_a_long_stream_is_handed_over_to_a_stand_in_gpu(bank, monkeypatch):
    embedded, searched = [], []

    class OnGpu(DefaultEncoder):
        def embed(self, clouds):
            embedded.extend(clouds)
            return super().embed(clouds)

    class IndexOnGpu:
        def __init__(self, index):
            self.index = index

        def search(self, queries, count):
            searched.extend(queries)
            return self.index.search(queries, count)

    monkeypatch.setattr(executor, "THREADS_SUFFICE", float("inf"))
    monkeypatch.setattr(batch, "gpu_count", lambda: 1)
    monkeypatch.setattr(DefaultEncoder, "on_gpu", lambda self: OnGpu())
    monkeypatch.setattr(gpu, "usable", lambda: True)
    monkeypatch.setattr(gpu, "GpuIndex", IndexOnGpu)
    across_the_hand_over(bank, monkeypatch)
    assert len(embedded) == 6
    assert 6 <= len(searched) <= 12  # A query that finds too few categories is searched again.


@pytest.mark.gpu
def test_a_long_stream_is_handed_over_to_a_real_gpu(bank, monkeypatch):
    across_the_hand_over(bank, monkeypatch)
    assert bank.info()["index_device"] == "cuda"


@pytest.mark.parametrize("call", ["objects", "segments", "frames"])
def test_a_live_stream_answers_each_frame_before_it_asks_for_the_next(bank, call):
    frame, asked = solid("rod", 0) if call == "objects" else ball_and_rod_on_a_floor(), []

    def camera():
        for number in range(3):
            asked.append(number)
            yield frame

    if call == "frames":
        seen = [(len(asked), len(objects)) for objects in bank.query_scenes(camera())]
        assert seen == [(1, 2), (2, 2), (3, 2)]
    else:
        results = bank.query_stream(camera(), segment=call == "segments")
        assert {(result.source, len(asked)) for result in results} == {
            (f"array {number}", number + 1) for number in range(3)
        }
