"""The manual's example package, registered as pip would register it."""

import shlex
import sys
import tomllib

import loky
import pytest
import trimesh

from anchorbank import Bank
from tests.helpers.manual import ROOT, tokens
from tests.helpers.programs import in_processes
from tests.helpers.solids import solid

BLOCKS = {each.info: each.content for each in tokens(ROOT / "docs/python.md") if each.info}


@pytest.fixture
def entry_points(tmp_path, monkeypatch):
    """Installs the package, and returns the file that lists its entry points."""
    project = tomllib.loads(BLOCKS["toml"])["project"]
    record = tmp_path / "site/shape_extras-1.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1\n")
    with (record / "entry_points.txt").open("w") as file:
        for group, entries in project["entry-points"].items():
            print(f"[{group}]", *map(" = ".join, entries.items()), sep="\n", file=file)
    (tmp_path / "site/shape_extras.py").write_text(BLOCKS["python"])
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield record / "entry_points.txt"
    sys.modules.pop("shape_extras", None)


@pytest.fixture
def printed(entry_points, cli, tmp_path):
    """What the last of the manual's commands prints."""
    (tmp_path / "parts").mkdir()
    trimesh.creation.cylinder(0.3, 3).export(tmp_path / "parts/pin.stl")
    return [cli(*shlex.split(line)[2:]).stdout for line in BLOCKS["console"].splitlines()][-1]


def test_the_example_adds_and_recognises(printed, cli_json):
    assert printed.splitlines()[1].split()[:2] == ["parts/pin.stl", "rod"]
    assert cli_json("info")[0]["encoder"] == "d2"
    made = [(each["generator"], each["prompt"], each["seed"]) for each in cli_json("list", "rod")]
    assert made == [("ellipsoid", "8 1 1", seed) for seed in range(7)]
    with Bank() as bank:
        assert bank.embed([solid("ball", 0)]).shape == (1, 32)
        bank.reembed("default")
        assert bank.query(solid("rod", 0)).matches[0].category == "rod"


def test_the_example_runs_in_worker_processes(printed):
    loky.get_reusable_executor().shutdown()  # An earlier test's workers lack the package.
    with Bank() as bank, Bank("other.db", encoder="d2") as other:
        with in_processes() as sent:
            other.add("ball", generators="ellipsoid", prompts="1 1 1")
        assert sent
        ours, theirs = ([a.digest for a in each.anchors("ball")] for each in (bank, other))
    assert ours == theirs


@pytest.mark.parametrize(
    ("option", "choices"),
    [("--encoder", "tap, d2"), ("--generator", "gaussiandreamer, words, ellipsoid")],
)
def test_an_unknown_name_lists_the_registered_ones(entry_points, cli, option, choices):
    assert choices in cli("add", "table", option, "nonsense", status=2).stderr


def test_a_bank_whose_encoder_is_gone_says_so_and_can_move_on(printed, entry_points, cli):
    entry_points.write_text("[anchorbank.encoders]\nd2 = shape_extras:missing")
    assert '"d2" cannot be loaded' in cli("query", "parts", status=2).stderr
    entry_points.unlink()
    assert 'unknown encoder "d2"' in cli("query", "parts", status=2).stderr
    cli("reembed", "--encoder", "default")
    cli("query", "parts")


def test_an_encoder_must_go_by_its_registered_name(entry_points, cli):
    entry_points.write_text("[anchorbank.encoders]\nother = shape_extras:load_d2")
    assert "calls itself d2" in cli("add", "table", "--encoder", "other", status=1).stderr
