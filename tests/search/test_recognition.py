"""What the default encoder gets right, on shapes that are not in the bank."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from anchorbank import Bank
from anchorbank.errors import ShapeError
from anchorbank.geometry.cloud import Cloud
from anchorbank.geometry.downsampling import downsample
from anchorbank.geometry.simulated_scans import single_view
from anchorbank.geometry.transforms import random_rotation
from anchorbank.io.reading import read_cloud
from anchorbank.recipes import library
from benchmarks import faults
from benchmarks.workloads import recipe_bank
from tests.helpers.shapes import box, fresh

NAMES = ["chair", "table", "monitor", "toilet", "teddy bear", "bottle", "mug", "street light"]
SHAPES = [(name, seed) for name in NAMES for seed in range(5)]


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    with Bank(recipe_bank(tmp_path_factory.mktemp("recognition") / "bank.db", NAMES, 21)) as bank:
        yield bank


def rotated(points, seed):
    return points @ random_rotation(np.random.default_rng(seed)).T


def share_right(bank, fault):
    clouds = [rotated(fault(fresh(*shape), row), row) for row, shape in enumerate(SHAPES)]
    results = bank.query_many(clouds, threshold=0)
    return np.mean(
        [result.label == name for result, (name, _) in zip(results, SHAPES, strict=True)]
    )


def assert_same_answer(first, second):
    """Rounding can swap two equally far patches, which moves the scores a little."""
    assert first.matches[0].category == second.matches[0].category
    for field in ("likeness", "score"):
        ours, theirs = (getattr(result.matches[0], field) for result in (first, second))
        assert ours == pytest.approx(theirs, abs=0.02 if field == "likeness" else 0.05)


def test_whole_shapes_are_recognised(bank):
    assert share_right(bank, lambda points, _: points) >= 0.95


@pytest.mark.parametrize("fault", faults.FAULTS)
def test_faulty_scans_are_recognised(bank, fault):
    assert share_right(bank, fault) >= 0.85


def test_single_views_are_recognised(bank):
    def one_side(points, row):
        return single_view(downsample(Cloud(points)), np.random.default_rng(row)).coordinates

    assert share_right(bank, one_side) >= 0.75


@settings(max_examples=30)
@given(st.sampled_from(SHAPES), st.integers(0, 1000), st.sampled_from([300, 2048, 9000]))
def test_pose_scale_and_order_do_not_matter(bank, shape, seed, count):
    points = fresh(*shape, count)
    assert_same_answer(bank.query(points), bank.query(rotated(faults.moved(points, seed), seed)))


def test_a_mirror_image_scores_the_same(bank):
    points = fresh("mug", 1)
    assert_same_answer(bank.query(points), bank.query(points * [-1, 1, 1]))


@pytest.mark.parametrize("offset", [3, [5e5, 5e6, 100]], ids=["near", "on a map"])
@pytest.mark.parametrize("count", [2000, 15_000])
def test_missing_depth_and_remote_points_change_nothing(bank, offset, count):
    points = fresh("chair", count=count) * 0.2 + offset
    remote = points[:3] + np.eye(3) * 4
    spoilt = np.concatenate([np.zeros((5000, 3)), points, remote, np.full((9, 3), np.inf)])
    clean, result = bank.query(points), bank.query(spoilt)
    assert_same_answer(clean, result)
    assert result.extent == pytest.approx(clean.extent, rel=1e-3)


def test_a_huge_scan_of_mostly_missing_depth_is_recognised(bank):
    points = np.zeros((1_000_000, 3), np.float32)
    points[::500] = fresh("chair", count=2000) + 3
    assert_same_answer(bank.query(points), bank.query(points[::500]))


def test_scattered_strays_beyond_the_number_of_patches_are_dropped(bank):
    points = fresh("chair", count=1700)
    strays = np.random.default_rng(0).uniform(-8, 8, (300, 3))
    result = bank.query(np.concatenate([points, strays]))
    assert result.label == "chair"
    assert result.extent == pytest.approx(bank.query(points).extent, rel=0.25)


def test_thin_and_separate_parts_are_kept(bank):
    antenna = np.linspace([0, 0, 0.5], [0, 0, 3.5], 60)
    assert bank.query(np.concatenate([box([1, 1, 1], 1900), antenna])).extent[0] > 3.9
    parts = [box([1, 1, 1], 200, seed) + np.array([3 * seed, 0, 0]) for seed in range(10)]
    assert bank.query(np.concatenate(parts)).extent[0] == pytest.approx(28, rel=0.01)


@pytest.mark.parametrize("name", ["table", "monitor"])
def test_an_objects_own_slab_is_not_taken_for_floor(bank, name):
    for seed in range(10):
        points = fresh(name, seed)
        expected = np.sort(np.ptp(points, axis=0))[::-1]
        assert (bank.query(rotated(points, seed)).extent > 0.93 * expected).all()


def test_a_floor_is_left_out_of_the_extent(bank):
    points = fresh("toilet")
    result = bank.query(rotated(faults.floor_patch(points, 0), 0))
    assert result.extent == pytest.approx(np.sort(np.ptp(points, axis=0))[::-1], rel=0.08)


@pytest.mark.parametrize("sides", [(3, 2, 1), (1, 1, 1), (2, 2, 1)])
def test_centre_and_extent_hold_even_when_principal_axes_are_equal(bank, sides):
    result = bank.query(rotated(box(sides), 1) * 1000 + [5e5, 5e6, 10])
    assert result.extent == pytest.approx(np.array(sides) * 1000, rel=0.04)
    assert result.centre == pytest.approx([5e5, 5e6, 10], abs=20)


def test_the_rotation_stands_a_shape_upright(bank):
    upright = 0
    for seed in range(20):
        pose = random_rotation(np.random.default_rng(seed))
        rotation = bank.query(fresh(["chair", "toilet"][seed % 2], seed) @ pose.T).rotation
        assert np.linalg.det(rotation) == pytest.approx(1, abs=1e-4)
        upright += np.trace(rotation @ pose) > 1 + 2 * np.cos(np.radians(20))
    assert upright >= 17


@pytest.mark.parametrize("names", [["chair"], NAMES])
def test_strangers_are_unknown(tmp_path, names):
    with Bank(tmp_path / "bank.db") as bank:
        for name in names:
            bank.add(name, 7, generators="recipe")
        strangers = [
            fresh(name, seed) for name in ("airplane", "gear", "spider") for seed in (0, 1)
        ]
        assert [result.label for result in bank.query_many(strangers)] == [None] * 6
        assert bank.query(fresh("chair")).label == "chair"


def test_an_anchor_finds_itself_among_many_lookalikes(tmp_path):
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("mixed", [fresh(name, 9) for name in NAMES])
        bank.add("chair", 40, generators="recipe")
        result = bank.query(rotated(fresh("chair", 9), 0))
    assert result.label == "mixed" and result.score > 0.99


def test_many_anchors_give_little_lead_over_few(tmp_path):
    """Both categories are chairs, so strangers should fall to each about as often."""
    strangers = [fresh(name, 99, 1024) for name in library.names()[::12]]
    shares = []
    with Bank(tmp_path / "bank.db") as bank:
        bank.add_examples("many", [fresh("chair", 1000 + seed, 1024) for seed in range(150)])
        for first in range(0, 600, 100):
            bank.add_examples("few", [fresh("chair", first + seed, 1024) for seed in range(7)])
            results = bank.query_many(strangers, threshold=0)
            shares.append(np.mean([result.label == "many" for result in results]))
            bank.remove("few")
    assert 0.35 < np.mean(shares) < 0.65


@pytest.mark.parametrize("count", [4, 13, 100])
@pytest.mark.parametrize("spread", [(1, 1, 1), (1, 1, 0), (1, 0, 0)], ids=["blob", "plane", "line"])
def test_tiny_and_flat_clouds_get_an_answer(bank, count, spread):
    result = bank.query(np.random.default_rng(0).normal(size=(count, 3)) * spread, threshold=0)
    assert 0 <= result.score <= 1
    assert np.linalg.det(result.rotation) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        (np.empty((0, 3)), "no points"),
        (np.full((50, 3), np.nan), "finite"),
        (np.ones((50, 3)), "one distinct point"),
        (np.eye(3), "too few"),
    ],
)
def test_no_shape_is_an_error(bank, points, cause):
    with pytest.raises(ShapeError, match=cause):
        bank.query(points)


@settings(max_examples=150)
@given(st.lists(st.tuples(*[st.floats(width=64)] * 3), min_size=1, max_size=12), st.booleans())
@example([(0, 0, 0), (0, 0, 1), (0, 0, 2), (0, 0, 1e-200)], False)
def test_any_numbers_give_an_answer_or_a_shape_error(bank, rows, beside_a_shape):
    points = np.concatenate([rows, box([1, 2, 3], 300)]) if beside_a_shape else np.array(rows)
    (result,) = bank.query_many([points])
    if result.error:  # Beside a shape, only points that dwarf it can spoil it.
        assert not (result.failure.unreadable or (beside_a_shape and np.abs(rows).max() < 1e3))
    else:
        assert 0 <= result.score <= 1
        assert np.isfinite(result.extent).all()


@pytest.mark.parametrize("segment", [False, True])
def test_clusters_of_wildly_mixed_scales_give_an_answer_or_a_shape_error(bank, segment):
    answered = []
    for seed in range(80, 380, 2 if segment else 1):
        rng = np.random.default_rng(seed)
        kinds, count = rng.integers(2, 6), int(600 ** rng.random()) + 3
        centres = rng.normal(size=(kinds, 3)) * rng.choice([0, 1, 1], 3)
        centres *= 10.0 ** rng.choice([0, 0, 12, -9], (kinds, 1))
        centres[0] = 0
        points = centres[rng.integers(kinds, size=count)]
        noise = rng.normal(size=(count, 3)) * 10.0 ** rng.choice([-200, -30, -12, -9, -6])
        for result in bank.query_many([points + noise * rng.choice([0, 1, 1], 3)], segment=segment):
            answered += [] if result.error else [result]
    assert len(answered) > (20 if segment else 100)
    assert all(result.matches and np.isfinite(result.extent).all() for result in answered)


@pytest.mark.parametrize("noise", [0, 0.01])
def test_a_scene_is_split_into_its_objects(bank, noise):
    rng, names = np.random.default_rng(0), ["chair", "table", "toilet"]
    objects = [fresh(name) for name in names]
    placed = [p + np.array([3 * row, 0, -p[:, 2].min()]) for row, p in enumerate(objects)]
    floor = rng.uniform([-2, -2, 0], [8, 2, 0], (12_000, 3))
    scene = np.concatenate([*placed, floor])
    scene += rng.normal(0, noise, scene.shape)
    pose = random_rotation(rng)
    results = bank.query_many([scene @ pose.T], segment=True)
    found = {round((pose.T @ result.centre)[0] / 3): result.label for result in results}
    assert (len(results), found) == (3, dict(enumerate(names)))


@pytest.mark.parametrize("name", ["chair", "milk carton", "sofa"])
def test_a_lone_object_is_not_split(bank, name):
    points = fresh(name, count=6000)
    for cloud in (points, points[points @ [1, 1, 1] > 0]):
        largest, *_ = bank.query_many([cloud], segment=True)
        assert largest.extent == pytest.approx(bank.query(cloud).extent, rel=0.1)


def test_the_mug_on_a_real_table(bank, shared):
    mug, *_ = bank.query_many(shared / "files/derived_organised_nan.pcd", segment=True)
    assert mug.matches[0].category == "mug"
    assert mug.extent[0] == pytest.approx(0.13, abs=0.03)


def test_a_real_lamppost_is_not_trimmed(bank, shared):
    result = bank.query(shared / "files/lamppost_ascii.pcd")
    assert result.matches[0].category == "street light"
    assert result.extent[0] > 5.8


@pytest.mark.parametrize("scale", [1000, 0.001])
def test_a_real_scan_in_other_units_and_poses(bank, shared, scale):
    points = read_cloud(shared / "files/milk_compressed.pcd").points.astype(float)
    assert_same_answer(bank.query(points), bank.query(rotated(points + 7, 0) * scale))


@pytest.mark.parametrize("upright", [False, True])
def test_an_unknown_object_has_a_box_of_its_own(bank, upright):
    for seed in range(5):
        pose = random_rotation(np.random.default_rng(seed))
        cues = {"up": pose[:, 1]} if upright else {}
        result = bank.query(box([160, 40, 5], seed=seed) @ pose.T, threshold=1, **cues)
        assert result.label is None
        order = [0, 2, 1] if upright else [0, 1, 2]
        np.testing.assert_allclose(result.size, np.array([160, 40, 5])[order], rtol=0.02, atol=3)
        np.testing.assert_allclose(abs(result.axes @ pose), np.eye(3)[order], atol=0.05)


def test_the_axes_of_a_known_object_are_its_rotation(bank):
    points = fresh("chair") @ random_rotation(np.random.default_rng(0)).T
    result = bank.query(points)
    assert result.label == "chair"
    np.testing.assert_array_equal(result.axes, result.rotation)
    np.testing.assert_allclose(result.size, np.ptp(points @ result.axes.T, axis=0), rtol=0.02)
