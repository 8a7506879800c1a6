"""`eval`: what is counted, and how sure the figures are."""

import csv
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

from anchorbank import AnchorbankError
from anchorbank.bank import searcher_of
from anchorbank.search import Selection
from anchorbank.search.report import Accuracy, Posing, mean_accuracy, mean_interval
from tests.helpers.solids import solid, write_dataset, write_labelled


@pytest.fixture
def bank(cli, solids_bank):
    return solids_bank


def test_overall_and_mean_class_accuracy_differ_on_uneven_classes(bank, cli, cli_json):
    write_labelled("set.npz", [("ball", "ball")] * 3 + [("rod", "ball"), ("rod", "Rod")])
    (found,) = cli_json("eval", "set.npz", "--seed", 5)
    assert found["count"] == 5
    assert found["overall_accuracy"] == pytest.approx(4 / 5)
    assert found["mean_class_accuracy"] == pytest.approx((3 / 4 + 1) / 2)
    assert found["per_class"] == {"ball": 0.75, "Rod": 1.0}
    assert found["overall_interval"] == pytest.approx([0.3755, 0.9638], abs=1e-4)
    assert (found["extra_categories"], found["missing_categories"]) == (["plate"], [])
    assert (found["seed"], found["rotate"], found["encoder"]) == (5, True, "default")
    printed = cli("eval", "set.npz").stdout
    assert "80.0%" in printed
    assert "87.5%" in printed
    assert "not in the data set: plate" in printed


def test_labels_the_bank_lacks_are_named_and_wrong(bank, cli):
    write_labelled("set.npz", [("ball", "ball"), ("rod", "pole\x1b[2J")])
    report = bank.evaluate("set.npz")
    assert (report.overall_accuracy, report.missing_categories) == (0.5, ["pole\x1b[2J"])
    printed = cli("eval", "set.npz").stdout
    assert r"counted as wrong: pole\x1b[2J" in printed
    assert "\x1b" not in printed


def test_a_recipes_alias_is_a_right_label(bank):
    bank.rename("ball", "teddy bear")
    assert bank.evaluate(write_labelled("set.npz", [("ball", "Teddy")])).per_class == {"Teddy": 1}


def test_a_category_is_always_picked(bank, monkeypatch):
    monkeypatch.setattr(searcher_of(bank).method.scoring, "threshold", 1.0)
    assert bank.query(solid("rod", 100)).label is None
    assert bank.evaluate(write_dataset("set.npz", each=1)).overall_accuracy == 1


def test_anchors_are_left_out_unless_each_is_scored_against_the_others(cli, cli_json):
    write_labelled("set.npz", [("ball", "ball")] * 2 + [("rod", "rod")] * 2 + [("plate", "plate")])
    cli("import", "set.npz", "--shots", 1)
    (found,) = cli_json("eval", "set.npz")
    assert (found["count"], found["left_out"], found["overall_accuracy"]) == (2, 3, 1)
    cli("import", "set.npz")
    assert "--leave-one-out" in cli("eval", "set.npz", status=1).stderr
    (found,) = cli_json("eval", "set.npz", "--leave-one-out")
    assert found["per_class"] == {"ball": 1, "plate": 0, "rod": 1}


def test_a_selection_limits_the_anchors(bank, cli, cli_json):
    write_labelled("set.npz", [("rod", "ball")])
    bank.add_examples("ball", [solid("rod", 100) + 1])
    bank.remove("rod")
    bank.add_examples("near", [solid("rod", 7) * (1, 1.5, 1.5)])
    assert cli_json("eval", "set.npz")[0]["overall_accuracy"] == 1
    assert bank.evaluate("set.npz", selection=Selection(first=2)).overall_accuracy == 0
    assert cli_json("eval", "set.npz", "--first", 2)[0]["overall_accuracy"] == 0
    assert "shap-e" in cli("eval", "set.npz", "--generator", "shap-e", status=1).stderr
    assert "A rod." in cli("eval", "set.npz", "--prompt", "A rod.", status=1).stderr


def test_bad_shapes_get_a_line_and_never_raise_the_score(bank, cli, cli_json):
    folder = Path("set/rod/test")
    folder.mkdir(parents=True)
    np.save(folder / "good.npy", solid("rod", 5))
    np.save(folder / "speck.npy", np.ones((9, 3)))
    (folder / "broken.ply").write_text("ply")
    (found,) = cli_json("eval", "set", "--out", "rows.csv", status=1)
    assert (found["count"], found["failed"], found["overall_accuracy"]) == (2, 2, 0.5)
    assert found["split"] == "test"
    lines = cli("eval", "set", status=1).stderr.splitlines()
    assert [("broken.ply" in line, "speck.npy" in line) for line in lines] == [(1, 0), (0, 1)]
    with Path("rows.csv").open() as file:
        assert [row["status"] for row in csv.DictReader(file)] == ["unreadable", "right", "wrong"]


def test_out_has_a_row_a_shape_in_order(bank, cli):
    write_labelled("set.npz", [("ball", "ball"), ("rod", "ball"), ("plate", "plate")])
    cli("eval", "set.npz", "--out", "rows.parquet")
    rows = parquet.read_table("rows.parquet").to_pylist()
    assert [(row["truth"], row["label"], row["correct"]) for row in rows] == [
        ("ball", "ball", True),
        ("ball", "rod", False),
        ("plate", "plate", True),
    ]
    assert rows[1]["anchor"] in [anchor.id for anchor in bank.anchors("rod")]


def test_outputs_never_replace_the_inputs(bank, cli):
    Path("set.parquet").write_text("mine")
    assert "overwrite" in cli("eval", "set.parquet", "--out", "./set.parquet", status=2).stderr
    assert Path("set.parquet").read_text() == "mine"


def test_eval_creates_no_bank(cli):
    cli("eval", write_dataset("set.npz"), status=1)
    assert not Path("anchorbank.db").exists()


def test_each_outcome_has_the_rotation_that_was_applied_after_the_transform(bank):
    write_dataset("set.npz", each=1)
    shift = np.array([100, 0, 0])
    for rotate in (True, False):
        report = bank.evaluate("set.npz", rotate=rotate, transform=lambda p, row: p + row * shift)
        assert [outcome.position for outcome in report.outcomes] == [0, 1, 2]
        for row, outcome in enumerate(report.outcomes):
            expected = outcome.rotation @ (row * shift)
            np.testing.assert_allclose(outcome.result.centre, expected, atol=0.2)
            assert np.allclose(outcome.rotation, np.eye(3)) != rotate


def test_recorded_outcomes_are_not_kept(bank):
    seen, steps = [], []
    report = bank.evaluate(
        write_dataset("set.npz", each=1), record=seen.append, progress=lambda *s: steps.append(s)
    )
    assert (len(seen), len(report.outcomes), steps[-1]) == (3, 0, (3, 3))


def test_single_views_follow_the_seed(bank, cli):
    write_dataset("set.npz", each=1)

    def scores(*options):
        cli("eval", "set.npz", "--no-rotate", "--out", "rows.parquet", *options)
        return parquet.read_table("rows.parquet")["score"].to_pylist()

    first = scores("--single-view")
    assert first == scores("--single-view")
    assert first != scores("--single-view", "--seed", 1)
    assert first != scores()
    with pytest.raises(AnchorbankError, match="seed"):
        bank.evaluate("set.npz", seed=-1)


def test_rotations_are_proper_distinct_and_uniform():
    rotations = np.array([Posing(seed).rotation(row) for seed in (0, 1) for row in range(1000)])
    np.testing.assert_allclose(np.linalg.det(rotations), 1)
    assert len(np.unique(rotations[:, 0, 0])) == 2000
    np.testing.assert_allclose(rotations.mean(axis=0), 0, atol=0.05)
    np.testing.assert_allclose((rotations**2).mean(axis=0), 1 / 3, atol=0.03)


@given(st.lists(st.tuples(st.integers(0, 500), st.integers(0, 500)).filter(any), min_size=1))
def test_intervals_hold_their_estimate_and_stay_in_range(tallies):
    classes = [Accuracy(right, right + wrong) for right, wrong in tallies]
    for each in classes:
        assert 0 <= each.interval[0] <= each.value <= each.interval[1] <= 1
    low, high = mean_interval(classes)
    assert 0 <= low <= mean_accuracy(classes) <= high <= 1


@pytest.mark.parametrize(
    ("truth", "sizes"),
    [
        ([0.3, 0.6, 0.9], [20, 50, 100]),
        ([0.9] * 40, [20] * 40),
        ([0.8] * 90, [4] * 90),
        ([0.5, 0.99, 0.99, 0.99], [20, 100, 100, 100]),
    ],
)
def test_the_mean_class_interval_covers_the_truth_about_95_times_in_100(truth, sizes):
    draws = np.random.default_rng(0).binomial(sizes, truth, (1000, len(sizes))).tolist()
    intervals = np.array([mean_interval(list(map(Accuracy, draw, sizes))) for draw in draws])
    covered = (intervals[:, 0] <= np.mean(truth)) & (np.mean(truth) <= intervals[:, 1])
    assert 0.93 <= covered.mean() <= 0.99
