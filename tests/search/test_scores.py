"""Scores as probabilities, "unknown", and labels that fall back on a parent."""

import json

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.encoders.default import FOLDER
from anchorbank.methods import load_method
from anchorbank.recipes import library
from anchorbank.search.classify import CANDIDATES
from benchmarks.workloads import recipe_bank
from tests.helpers.shapes import box, fresh

FURNITURE = ["chair", "table", "door", "plant", "sofa", "bed", "lamp", "box"]
OTHERS = library.names()[::45]


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    with Bank(tmp_path_factory.mktemp("scores") / "bank.db") as bank:
        for name in [*FURNITURE, *OTHERS]:
            bank.add(name, 7 if name in FURNITURE else 2, generators="recipe")
        yield bank


def test_the_calibration_is_that_of_the_shipped_encoder():
    """If this fails, run `python -m training.calibration data/encoder`."""
    record = json.loads((FOLDER / "calibration.json").read_text())
    assert record["fingerprint"] == load_method().encoder.fingerprint


def test_scores_add_up_to_at_most_one_and_ignore_top(bank):
    shapes = [fresh(name, 3) for name in library.names()[::37]]
    for short, long in zip(
        bank.query_many(shapes, top=1), bank.query_many(shapes, top=99), strict=True
    ):
        scores = [match.score for match in long.matches]
        assert len(scores) == len(bank.categories()) > CANDIDATES
        assert scores == sorted(scores, reverse=True) and 0 <= sum(scores) <= 1 + 1e-9
        assert set(scores[CANDIDATES:]) == {0}
        assert all(0 < match.likeness <= 1 for match in long.matches)
        assert (short.label, short.score, short.matches[0]) == (
            long.label,
            long.score,
            long.matches[0],
        )


def test_an_anchors_own_shape_is_certain(bank):
    (match,) = bank.query(bank.points(bank.anchors("lamp")[0].id), top=1).matches
    assert match.category == "lamp" and match.score > 0.9 and match.likeness > 0.99


def test_twins_share_their_probability(tmp_path):
    with Bank(tmp_path / "bank.db") as bank:
        for name in ("one", "other"):
            bank.add_examples(name, [fresh("toilet", seed) for seed in range(4)])
        result = bank.query(fresh("toilet", 0))
    assert result.label is None
    assert [match.score for match in result.matches] == pytest.approx([0.5, 0.5], abs=0.02)


def room(rng):
    walls = box(rng.uniform([3, 3, 2.3], [7, 5, 3]), 4000)
    things = [
        fresh("chair", seed, 200) * 0.5 + [seed - 1, 1, walls[:, 2].min() + 0.4]
        for seed in range(3)
    ]
    return np.concatenate([walls[walls[:, 2] < walls[:, 2].max()], *things])


NEGATIVES = {
    "gaussian": lambda rng: rng.standard_normal((2000, 3)),
    "uniform": lambda rng: rng.random((2000, 3)),
    "handful": lambda rng: fresh("chair", int(rng.integers(99)), 10),
    "wall": lambda rng: rng.random((2000, 3)) * [*rng.uniform(2, 4, 2), 0.01],
    "room": room,
}


@pytest.mark.parametrize("kind", NEGATIVES)
def test_what_is_no_object_gets_no_label(bank, kind):
    clouds = [NEGATIVES[kind](np.random.default_rng(seed)) for seed in range(8)]
    assert [result.label for result in bank.query_many(clouds)] == [None] * 8


def test_one_flat_example_does_not_capture_all_that_is_flat(tmp_path):
    """A few of these are plain panels of a door's proportions, which shape cannot tell from it."""
    flat = ["plate", "guitar", "key", "saw", "gear", "skateboard", "scissors", "fence", "rug"]
    flat += ["picture", "laptop", "book"]
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("my door", [fresh("door")])
        results = bank.query_many(fresh(name, seed) for name in flat for seed in range(6))
        assert np.mean([result.label is not None for result in results]) < 0.08
        assert bank.query(fresh("door", count=1500)).label == "my door"


@pytest.fixture(scope="module")
def chairs(tmp_path_factory):
    names = ["chair", "dining chair", "office chair", "armchair", "table"]
    with Bank(recipe_bank(tmp_path_factory.mktemp("chairs") / "bank.db", names, 9)) as bank:
        yield bank


def test_subtypes_that_share_the_score_give_their_parents_label(chairs):
    shapes = [fresh(name, seed) for name in ("dining chair", "office chair") for seed in range(30)]
    undecided = [
        r for r in chairs.query_many(shapes, top=9, threshold=0.95) if r.matches[0].score < 0.95
    ]
    families = [result for result in undecided if result.label]
    assert len(families) >= 3
    for result in families:
        together = sum(match.score for match in result.matches if match.category != "table")
        assert (result.label, result.score) == ("chair", pytest.approx(together, abs=1e-3))


def test_a_parent_that_the_bank_lacks_is_never_the_label(tmp_path):
    with Bank(tmp_path / "bank.db") as bank:
        for name in ("dining chair", "armchair", "office chair"):
            bank.add(name, 5, generators="recipe")
        results = bank.query_many([fresh("chair", seed) for seed in range(12)], threshold=0.9)
    assert all(result.score == result.matches[0].score for result in results)
    assert None in {result.label for result in results}
