"""Floors under the accuracy on real shapes, each about two points below what is measured."""

import numpy as np
import pytest

from benchmarks import faults
from benchmarks.trial import Trial, percent

ANCHORS = 16


@pytest.fixture(scope="module")
def trial(shared, tmp_path_factory):
    return Trial(shared / "data", "dev", tmp_path_factory.mktemp("accuracy"), seed=0)


def bank_for(trial, name):
    return trial.recipe_bank(trial.labels(name), ANCHORS)


@pytest.mark.parametrize(
    ("name", "floor"),
    [("modelnet10", 87), ("mcgill", 86), ("modelnet40", 72), ("scannet", 30), ("street", 56)],
)
def test_categories_are_recognised_from_their_names(trial, name, floor):
    assert trial.top1(bank_for(trial, name), name) >= floor


@pytest.mark.parametrize(("name", "floor"), [("scannet", 48), ("street", 69)])
def test_size_and_up_help_real_scans(trial, name, floor):
    assert trial.top1(bank_for(trial, name), name, units="m", up="z") >= floor


@pytest.mark.parametrize(
    ("options", "floor"),
    [
        ({"single_view": True}, 72),
        ({"transform": faults.floor_patch}, 86),
        ({"transform": faults.sparse}, 78),
        ({"transform": faults.quarter_cut}, 79),
    ],
    ids=["one view", "floor", "128 points", "quarter cut"],
)
def test_faulty_scans_are_recognised(trial, options, floor):
    assert trial.top1(bank_for(trial, "modelnet10"), "modelnet10", **options) >= floor


def test_shapes_are_stood_upright(trial):
    outcomes = trial.outcomes(bank_for(trial, "modelnet10"), "modelnet10")
    ups = [(each.result.rotation @ each.rotation)[2, 2] for each in outcomes if each.correct]
    assert percent(np.array(ups) > np.cos(np.radians(15))) >= 89


def test_real_scans_find_their_own_kind(trial):
    assert trial.top1(trial.example_bank("sydney"), "sydney", leave_one_out=True) >= 73
