"""Units, up and viewpoint: evidence, and never a rule."""

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.errors import UsageError
from anchorbank.geometry.transforms import random_rotation
from anchorbank.recipes import library, sample
from benchmarks.workloads import recipe_bank
from tests.helpers.shapes import box, sphere

NAMES = ["chair", "table", "car", "book", "door", "refrigerator", "milk carton", "ball", "bowl"]


def life_size(name, seed=0):
    """Upright and in metres."""
    return sample(library.find(name), 700_000 + seed, 2048).astype(float)


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    with Bank(recipe_bank(tmp_path_factory.mktemp("cues") / "bank.db", NAMES, 12)) as bank:
        yield bank


def scores_of(result):
    return {match.category: match.score for match in result.matches}


def test_size_tells_plain_boxes_apart_but_only_with_units(bank):
    large, small = box([0.7, 0.65, 1.7]), box([0.7, 0.65, 1.7]) / 8
    assert scores_of(bank.query(large)) == pytest.approx(scores_of(bank.query(small)), abs=1e-3)
    assert bank.query(large, units="m").matches[0].category == "refrigerator"
    assert bank.query(small, units="m").matches[0].category == "milk carton"


@pytest.mark.parametrize(
    ("units", "per_metre"), [("cm", 100), ("MM", 1000), ("in", 39.37), ("ft", 3.281)]
)
def test_every_unit_gives_the_same_answer(bank, units, per_metre):
    points = life_size("book")
    expected = scores_of(bank.query(points, units="m"))
    assert scores_of(bank.query(points * per_metre, units=units)) == pytest.approx(
        expected, abs=0.01
    )


@pytest.mark.parametrize("seed", range(4))
def test_cues_rotate_with_the_shape(bank, seed):
    points, rotation = life_size("table", seed), random_rotation(np.random.default_rng(seed))
    expected = bank.query(points, units="m", up="z", viewpoint="0,-3,1")
    result = bank.query(
        points @ rotation.T, units="m", up=rotation[:, 2], viewpoint=rotation @ [0, -3, 1]
    )
    assert scores_of(result) == pytest.approx(scores_of(expected), abs=0.03)


@pytest.mark.parametrize(
    ("up", "direction"), [("z", [0, 0, 1]), ("-Z", [0, 0, -1]), ("0,0,-5", [0, 0, -1])]
)
def test_up_settles_the_pose_of_a_plain_box(bank, up, direction):
    assert (bank.query(box([0.7, 0.65, 1.7]), up=up).rotation @ direction)[2] > 0.95


@pytest.mark.parametrize("seed", range(6))
def test_a_fallen_chair_and_a_toy_car_get_no_wrong_label(bank, seed):
    fallen = bank.query(life_size("chair", seed), units="m", up=["y", "-z", "x"][seed % 3])
    toy = bank.query(life_size("car", seed) / 24, units="m", up="z")
    assert fallen.label in ("chair", None) and toy.label in ("car", None)


def test_a_viewpoint_weighs_a_balls_near_half_against_a_bowl(bank):
    points = sphere(4000, 1)
    shell = points[points[:, 2] < -0.2]
    outside, inside = (scores_of(bank.query(shell, top=9, viewpoint=(0, 0, z))) for z in (-6, 6))
    assert outside["ball"] / outside["bowl"] > 5 * inside["ball"] / inside["bowl"]
    assert outside["ball"] > inside["ball"] and inside["bowl"] > 2 * outside["bowl"]


def test_anchors_of_unknown_size_and_up_are_neither_helped_nor_harmed(tmp_path):
    with Bank(tmp_path / "bank.db") as bank:
        bank.add("chair", 7, generators="recipe")
        bank.add_examples("my seat", [life_size("chair", seed) * 55 for seed in range(7)])
        points = life_size("chair", 20)
        plain, cued = (
            scores_of(bank.query(points, **cues)) for cues in ({}, {"units": "ft", "up": "x"})
        )
    assert cued["my seat"] == pytest.approx(plain["my seat"], abs=1e-6)
    assert cued["chair"] < plain["chair"]


def test_examples_keep_their_units_through_export_and_re_embedding(cli, cli_json, tmp_path):
    for name, millimetres in (("small", 30), ("large", 300)):
        np.save(tmp_path / name, box([3, 2, 1], seed=millimetres) * millimetres + 500)
        cli("add", name, "--from", f"{name}.npy", "--units", "mm", "--up", "z")
    cli("export", "parts.parquet")
    cli("merge", "parts.parquet", "--bank", "other.db")
    cli("reembed", "--bank", "other.db")
    for name, metres in (("small", 0.03), ("large", 0.3)):
        np.save(tmp_path / "scan", box([3, 2, 1], seed=1) * metres)
        (answer,) = cli_json("query", "scan.npy", "--units", "m", "--up", "z", "--bank", "other.db")
        assert answer["label"] == name


def test_eval_rotates_the_cues_with_each_shape(bank, tmp_path):
    names = ["refrigerator", "milk carton", "book", "door"] * 3
    np.savez(
        tmp_path / "set.npz",
        points=[life_size(n, seed) for seed, n in enumerate(names)],
        label=names,
    )
    still, rotated = (
        bank.evaluate(tmp_path / "set.npz", rotate=rotate, units="m", up="z")
        for rotate in (False, True)
    )
    scores = [[outcome.result.score for outcome in report.outcomes] for report in (still, rotated)]
    assert scores[0] == pytest.approx(scores[1], abs=0.03)
    assert rotated.to_json()["units"] == "m"


def test_an_organised_pcd_gives_its_own_viewpoint(bank, tmp_path):
    points = life_size("bowl")[:1600]
    rows = "\n".join(" ".join(map(repr, point)) for point in points.tolist())

    def answer(width, height):
        header = (
            f"FIELDS x y z\nWIDTH {width}\nHEIGHT {height}\nVIEWPOINT 0 0 2 1 0 0 0\nDATA ascii\n"
        )
        (tmp_path / "scan.pcd").write_text(f"{header}{rows}\n")
        return scores_of(bank.query(tmp_path / "scan.pcd"))

    assert answer(40, 40) == scores_of(bank.query(points, viewpoint=(0, 0, 2))) != answer(1600, 1)


@pytest.mark.parametrize(
    "cue",
    [{"units": "yards"}, {"up": "w"}, {"up": "0,0,0"}, {"up": "1,2"}, {"viewpoint": "1,2,nan"}],
)
def test_a_wrong_cue_is_refused_by_name(bank, cue):
    with pytest.raises(UsageError, match=next(iter(cue))):
        bank.query(life_size("chair"), **cue)


def test_generated_anchors_take_no_cues(cli):
    assert "--from" in cli("add", "chair", "--units", "m", status=2).stderr
