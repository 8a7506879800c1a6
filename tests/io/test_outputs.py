"""What a command may replace, and what it never does."""

import os
import shutil
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest
from pyarrow import parquet

from anchorbank import Bank
from anchorbank.errors import UsageError
from anchorbank.evaluation.page import write_page
from anchorbank.evaluation.table import outcome_table
from anchorbank.plots import save_match
from tests.helpers.bank_files import files
from tests.helpers.solids import RADII, solid


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A bank, its export, and class folders that hold a cloud in a table's format."""
    folder = tmp_path_factory.mktemp("outputs")
    with Bank(folder / "anchorbank.db") as bank:
        for kind in RADII:
            bank.add_examples(kind, [solid(kind, 0, 300)])
            (folder / "set" / kind).mkdir(parents=True)
            np.savetxt(folder / "set" / kind / "p.csv", solid(kind, 1, 300), delimiter=",")
        bank.export(folder / "export.parquet")
    return folder


@pytest.fixture
def bank(original, cli):
    shutil.copytree(original, ".", dirs_exist_ok=True)
    with Bank("anchorbank.db") as bank:
        yield bank


def refused(cli, *command, status=2, cause="overwrite"):
    before = files()
    assert cause in cli(*command, status=status).stderr.splitlines()[-1]
    assert files() == before


@pytest.mark.parametrize("command", ["query", "eval"])
def test_a_table_replaces_no_shapes_or_bank_under_any_name(bank, cli, command):
    Path("link.csv").symlink_to("set/rod/p.csv")
    Path("disguised.csv").symlink_to("export.parquet")
    Path("door").symlink_to("set/rod")
    os.link("set/rod/p.csv", "HARD.CSV")
    shutil.copy(bank.path, "bank.csv")
    Path("damaged.parquet").write_bytes(Path("export.parquet").read_bytes()[:-9])
    spellings = ["set/rod/p.csv", "set/ball/../rod/p.csv", Path("set/rod/p.csv").absolute()]
    links = ["link.csv", "disguised.csv", "door/p.csv", "HARD.CSV"]
    for out in [*spellings, *links, "bank.csv", "export.parquet", "damaged.parquet"]:
        refused(cli, command, "set", "--out", out)


@pytest.mark.parametrize(
    ("command", "target"),
    [
        (("query", "set/rod/p.csv", "--plot"), "b.png"),
        (("query", "set/rod/p.csv", "--out"), "b.csv"),
        (("eval", "set", "--report"), "b.html"),
        (("experiment", "anchors", "set", "--plot"), "b.svg"),
        (("show", "rod", "--out"), "b.png"),
        (("export",), "b.parquet"),
    ],
)
def test_no_command_replaces_a_bank(bank, cli, command, target):
    shutil.copy(bank.path, target)
    refused(cli, *command, target)
    refused(cli, *command, target, "--bank", target)


def test_python_calls_replace_no_bank(bank):
    for suffix in ("png", "csv", "html", "parquet"):
        shutil.copy(bank.path, f"b.{suffix}")
    before, rod = files(), solid("rod", 2)
    for call in (
        lambda: save_match(bank, bank.query(rod, keep_points=True), "b.png"),
        lambda: outcome_table(Path("b.csv")).__enter__(),
        lambda: write_page(bank, bank.evaluate("set"), "b.html"),
        lambda: bank.export("b.parquet"),
    ):
        with pytest.raises(UsageError, match="overwrite a bank"):
            call()
    assert files() == before


def test_other_inputs_and_neighbours_are_kept(bank, cli):
    Path("recipe.svg").write_text("name: rod\nparts:\n  - {cylinder: [0.1, 0.1, 1]}\n")
    refused(cli, "show", "--recipe", "recipe.svg", "--out", "./recipe.svg")
    refused(cli, "experiment", "anchors", "set", "--plot", "new.png", "--bank", "new.png")
    Path("a.csv.partial").write_text("my own notes")
    refused(cli, "query", "set", "--out", "a.csv")


@pytest.mark.parametrize("command", [("query", "--neighbours=2"), ("query",), ("eval",)])
@pytest.mark.parametrize("out", ["set/rod/rows.csv", "set/rod/rows.parquet", "set/ROWS.CSV"])
def test_a_repeated_command_replaces_its_results_inside_its_input(bank, cli, command, out):
    cli(*command, "set", "--out", out)
    first = Path(out).read_bytes()
    bank.rename("rod", "Rod")
    cli(*command, "set", "--out", out)
    assert b"Rod" not in first
    assert b"Rod" in Path(out).read_bytes()


@pytest.mark.parametrize("command", [("query",), ("query", "--segment"), ("eval",)])
def test_results_full_of_numbers_are_not_taken_for_a_cloud(bank, cli, command):
    floor = np.random.default_rng(0).uniform(-3, 3, (4000, 3)) * [1, 1, 0.001]
    for number, kind in enumerate(RADII):
        bank.rename(kind, str(number))
    Path("numbers/0").mkdir(parents=True)
    for seed in range(4):
        np.save(
            f"numbers/0/1 2 {seed} 3 4",
            np.vstack([floor, solid("ball", seed) + np.array([0, 0, 0.9])]),
        )
    for _ in range(2):
        cli(*command, "numbers", "--out", "numbers/0/rows.csv")


def test_results_beside_a_data_sets_shards_are_not_taken_for_one(bank, cli):
    Path("shards").mkdir()
    clouds = [solid(kind, 1, 300).tolist() for kind in RADII]
    parquet.write_table(pa.table({"points": clouds, "label": list(RADII)}), "shards/0.parquet")
    for _ in range(2):
        cli("eval", "shards", "--out", "shards/rows.parquet")
    refused(cli, "eval", "shards", "--out", "shards/0.parquet")
    refused(cli, "export", "shards/0.parquet")


def test_a_run_that_answers_nothing_replaces_nothing(bank, cli):
    cli("query", "set", "--out", "rows.csv")
    for name in ("page.html", "picture.png"):
        Path(name).write_text("earlier")
    Path("flat/rod").mkdir(parents=True)
    np.save("flat/rod/point.npy", np.zeros((300, 3)))
    refused(cli, "query", "nosuch.ply", "--out", "rows.csv", status=1, cause="left as it was")
    refused(cli, "query", "nosuch.ply", "--plot", "picture.png", status=1, cause="nosuch.ply")
    refused(cli, "eval", "flat", "--out", "rows.csv", status=1, cause="left as it was")
    refused(cli, "eval", "flat", "--report", "page.html", status=1, cause="left as it was")
    bank.remove(*RADII)
    refused(cli, "export", "export.parquet", status=1, cause="left as it was")


def test_an_export_replaces_only_what_it_renews(bank, cli):
    cli("export", "export.parquet", "rod")  # The bank still holds all that was there.
    cli("export", "all.parquet")
    bank.remove("rod")
    refused(cli, "export", "export.parquet", "ball")
    cli("export", "all.parquet")
    assert parquet.read_table("all.parquet")["label"].to_pylist() == ["ball", "plate"]
    with Bank("other.db") as other:
        other.add_examples("ball", [solid("ball", 5, 300)])
    refused(cli, "export", "all.parquet", "--bank", "other.db")
    for _ in range(2):
        cli("export", "--ply", "clouds")
    refused(cli, "export", "--ply", "clouds", "--bank", "other.db")
