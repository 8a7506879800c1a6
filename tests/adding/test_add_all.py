"""`add --all`, on a part of the library."""

import numpy as np
import pytest

from anchorbank.recipes import library
from tests.helpers.shapes import fresh

SOME = ("chair", "office chair", "coin", "teddy bear")


@pytest.fixture(autouse=True)
def small_library(monkeypatch):
    entries = [entry for entry in library.entries() if entry.name in SOME]
    monkeypatch.setattr(library, "entries", lambda: entries)


def test_two_commands_tag_a_folder(cli, cli_json, tmp_path):
    added = cli("add", "--all")
    assert added.stderr.count("generating") == 1
    sizes = {row["category"]: row["anchors"] for row in cli_json("list")}
    assert sizes.keys() == set(SOME) and sizes["chair"] > sizes["coin"] >= 4
    np.save(tmp_path / "unknown", fresh("teddy bear"))
    assert cli_json("query", ".")[0]["label"] == "teddy bear"


def test_it_tops_up_what_the_bank_has_and_can_be_repeated(cli, cli_json):
    cli("add", "teddy", "--n", 5)
    assert "added 6 anchors" in cli("add", "--all", "--n", 2).stdout
    assert "added 0 anchors" in cli("add", "--all", "--n", 2).stdout
    assert {row["category"]: row["anchors"] for row in cli_json("list")}["teddy"] == 5


@pytest.mark.parametrize("others", [["chair"], ["--generator", "shap-e"], ["--from", "."]])
def test_it_takes_no_other_source(cli, others):
    assert "--all" in cli("add", "--all", *others, status=2).stderr
