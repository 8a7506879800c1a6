"""What a command may replace, and what it never does."""

import os
import shutil
from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest
from matplotlib.figure import Figure
from PIL import Image
from pyarrow import parquet

from anchorbank import Bank
from anchorbank.errors import UsageError
from anchorbank.evaluation.page import write_page
from anchorbank.io.labelled_scene import save_labelled_scene
from anchorbank.io.reading import read_cloud
from anchorbank.io.result_tables import OUTCOMES, RESULTS
from anchorbank.plots import save_match, save_sheet
from tests.helpers.bank_files import files
from tests.helpers.solids import RADII, ball_and_rod_on_a_floor, solid

EXPERIMENT = "experiment anchors set --generator file --pool 1 --n 1 --bank anchorbank.db"
OUTPUTS = [
    *(
        f"{command} set --out mine.{end}"
        for command in ("query", "eval")
        for end in ("csv", "parquet")
    ),
    *(f"query set/rod/p.csv --plot mine.{end}" for end in ("png", "JPG", "svg", "pdf")),
    "eval set --report mine.html",
    f"{EXPERIMENT} --plot mine.png",
    "show rod --out mine.jpeg",
]
"""Commands that end in the name of their output."""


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
    ended = cli(*command, status=status)
    assert cause in ended.stderr.splitlines()[-1]
    assert files() == before
    return ended


def write_foreign(path):
    """A sound file of the format that its name promises, from another program."""
    if path.suffix == ".parquet":
        parquet.write_table(pa.table({"source": ["shop"], "label": ["tea"]}), path)
    elif path.suffix in (".csv", ".html"):
        path.write_text("source,label,notes\nanchorbank,rod,<title>anchorbank on Monday</title>\n")
    else:
        Figure().savefig(path)


@pytest.mark.parametrize("line", OUTPUTS)
def test_another_file_needs_force_and_an_empty_or_earlier_one_does_not(bank, cli, line):
    command = line.split()
    write_foreign(target := Path(command[-1]))
    foreign = target.read_bytes()
    refusal = refused(cli, *command, cause="--force")
    assert (refusal.stdout, refusal.stderr.count("\n")) == ("", 1)  # No work was done.
    cli(*command, "--force")
    assert target.read_bytes() != foreign

    os.link(target, "earlier")
    cli(*command)
    assert not target.samefile("earlier")
    target.write_bytes(b"")
    cli(*command)
    assert target.stat().st_size


def test_python_calls_need_force_too(bank):
    rod = bank.query(solid("rod", 2), keep_points=True)
    report = bank.evaluate("set")
    calls = {
        "a.png": lambda path, **force: save_match(bank, rod, path, **force),
        "a.html": lambda path, **force: write_page(bank, report, path, **force),
        "a.parquet": bank.export,
    }
    for name, call in calls.items():
        write_foreign(path := Path(name))
        foreign = path.read_bytes()
        with pytest.raises(UsageError, match="--force"):
            call(path)
        assert path.read_bytes() == foreign
        call(path, force=True)
        assert path.read_bytes() != foreign


def test_a_scenes_numbered_pictures_are_checked_before_any_work(bank, cli):
    np.save("scene.npy", ball_and_rod_on_a_floor())
    command = ("query", "scene.npy", "--segment", "--plot", "room.png", "--out", "room.ply")
    for name in ("room-1.png", "room-2024.png", "room-01.png"):
        write_foreign(Path(name))
    foreign = Path("room-1.png").read_bytes()
    refused(cli, *command, cause="room-1.png")
    cli(*command, "--force")
    cli(*command)
    kept = {path.name for path in Path().glob("*.png") if path.read_bytes() == foreign}
    assert kept == {"room-2024.png", "room-01.png"}

    Image.fromarray(np.full((40, 40), 900, np.uint16)).save("room-0.png")
    refused(cli, *command, "--force", cause="a file of shapes")


def test_a_labelled_scene_replaces_neither_its_input_nor_another_cloud(bank, cli):
    cli("query", "set/rod/p.csv", "--out", "rod.ply")
    refused(cli, "query", "rod.ply", "--out", "rod.ply", "--force", cause="an input")
    with pytest.raises(UsageError, match="an input"):
        save_labelled_scene(read_cloud(Path("rod.ply")), [bank.query("rod.ply")], "rod.ply")
    cli("export", "--ply", "clouds", "rod")
    (cloud,) = Path("clouds/rod").iterdir()
    refused(cli, "query", "rod.ply", "--out", cloud, "--force", cause="a file of shapes")


@pytest.mark.parametrize("out", ["rows.csv", "rows.parquet"])
def test_a_table_of_another_kind_or_an_edited_one_is_kept(bank, cli, out):
    cli("eval", "set", "--out", out)
    refused(cli, "query", "set", "--out", out, cause="--force")
    if out == "rows.csv":
        Path(out).write_text(Path(out).read_text().replace('"error"\n', '"error","checked"\n'))
    else:
        parquet.write_table(parquet.read_table(out).append_column("checked", [[1, 0, 1]]), out)
    refused(cli, "eval", "set", "--out", out, cause="--force")


def test_a_document_that_includes_one_of_our_figures_is_kept(bank, cli):
    cli("show", "rod", "--out", "figure.pdf")
    write_foreign(paper := Path("paper.pdf"))
    paper.write_bytes(Path("figure.pdf").read_bytes() + paper.read_bytes())
    refused(cli, "show", "rod", "--out", paper, cause="--force")


@pytest.mark.parametrize(
    ("command", "table", "columns"),
    [
        (
            "query",
            RESULTS,
            "source segment label score matches neighbours rotation centre extent error size "
            "elevation up transform fit indices",
        ),
        ("eval", OUTCOMES, "source truth label score anchor correct status error"),
    ],
)
def test_the_tables_of_release_0_2_are_recognised(bank, cli, command, table, columns):
    Path("old.csv").write_text('"{}"\n'.format('","'.join(columns.split())), newline="")
    parquet.write_table(table.schema.empty_table().select(columns.split()), "old.parquet")
    for out in ("old.csv", "old.parquet"):
        cli(command, "set", "--out", out)
    assert len(Path("old.csv").read_text().splitlines()) == 4
    assert len(parquet.read_table("old.parquet")) == 3


def test_the_report_of_release_0_2_is_recognised(bank, cli):
    cli("eval", "set", "--report", "page.html")
    page = Path("page.html").read_text()
    Path("page.html").write_text(page.replace('<meta name="generator" content="anchorbank">\n', ""))
    assert "generator" not in Path("page.html").read_text()[:1000]
    cli("eval", "set", "--report", "page.html")
    assert "generator" in Path("page.html").read_text()[:1000]


def test_a_file_that_arrives_during_the_work_is_kept(tmp_path):
    path = tmp_path / "rows.csv"
    with pytest.raises(UsageError, match="--force"), OUTCOMES.writing(path) as write:
        write({"source": "a.ply"})
        path.write_text("mine")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize(("plot", "status"), [("a.doc", 2), ("nowhere/a.png", 1), ("set.png", 1)])
def test_a_picture_that_cannot_be_written_is_refused_before_the_query(bank, cli, plot, status):
    Path("set.png").mkdir()
    refused(cli, "query", "nosuch.ply", "--plot", plot, "--force", status=status, cause=plot)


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
        refused(cli, command, "set", "--out", out, "--force")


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
    force = [] if command == ("export",) else ["--force"]
    refused(cli, *command, target, *force)
    refused(cli, *command, target, *force, "--bank", target)


def test_python_calls_replace_no_bank(bank):
    for suffix in ("png", "csv", "html", "parquet"):
        shutil.copy(bank.path, f"b.{suffix}")
    before, rod = files(), solid("rod", 2)
    for call in (
        lambda: save_sheet([rod], ["rod"], "b.png", force=True),
        lambda: OUTCOMES.writing(Path("b.csv"), force=True).__enter__(),
        lambda: write_page(bank, bank.evaluate("set"), "b.html", force=True),
        lambda: bank.export("b.parquet"),
    ):
        with pytest.raises(UsageError, match="overwrite a bank"):
            call()
    assert files() == before


def test_other_inputs_and_neighbours_are_kept(bank, cli):
    Path("recipe.svg").write_text("name: rod\nparts:\n  - {cylinder: [0.1, 0.1, 1]}\n")
    refused(cli, "show", "--recipe", "recipe.svg", "--out", "./recipe.svg", "--force")
    refused(cli, "experiment", "anchors", "set", "--plot", "new.png", "--bank", "new.png")
    Path("a.csv.partial").write_text("my own notes")
    refused(cli, "query", "set", "--out", "a.csv", "--force")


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
    refused(
        cli, "query", "nosuch.ply", "--plot", "picture.png", "--force", status=1, cause="nosuch.ply"
    )
    refused(cli, "eval", "flat", "--out", "rows.csv", "--force", status=1, cause="left as it was")
    refused(
        cli, "eval", "flat", "--report", "page.html", "--force", status=1, cause="left as it was"
    )
    bank.remove(*RADII)
    refused(cli, "export", "export.parquet", status=1, cause="left as it was")


def test_an_export_replaces_only_what_it_renews(bank, cli):
    cli("export", "export.parquet", "rod")  # The bank still holds all that was there.
    cli("export", "all.parquet")
    write_foreign(Path("sales.parquet"))
    refused(cli, "export", "sales.parquet", cause="--force")
    bank.remove("rod")
    refused(cli, "export", "export.parquet", "--force", cause="a file of shapes")
    cli("export", "sales.parquet", "--force")
    refused(cli, "export", "export.parquet", "ball")
    cli("export", "all.parquet")
    assert parquet.read_table("all.parquet")["label"].to_pylist() == ["ball", "plate"]
    with Bank("other.db") as other:
        other.add_examples("ball", [solid("ball", 5, 300)])
    refused(cli, "export", "all.parquet", "--bank", "other.db")
    cli("export", "--ply", "clouds")
    (cloud,) = Path("clouds/plate").iterdir()
    content = cloud.read_bytes()
    cloud.write_bytes(b"")
    cli("export", "--ply", "clouds")
    assert cloud.read_bytes() == content
    refused(cli, "export", "--ply", "clouds", "--bank", "other.db")
