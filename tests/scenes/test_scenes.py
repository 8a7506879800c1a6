"""Rooms, streets and tables become objects, on scenes unlike those that training composes."""

from functools import partial
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
import trimesh
from PIL import Image

from anchorbank import Bank, recipes
from anchorbank.geometry.transforms import looking_along, random_rotation
from anchorbank.io import npy
from anchorbank.io.reading import read
from anchorbank.recipes import library
from benchmarks import scenes
from benchmarks.workloads import recipe_bank
from tests.helpers.shapes import box
from tests.helpers.solids import ball_and_rod_on_a_floor

IN_METRES = {"segment": True, "units": "m", "up": "z"}
ROOM = np.array([5.0, 4.0, 2.6])


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    with Bank(tmp_path_factory.mktemp("scenes") / "bank.db") as bank:
        for name in ("chair", "table", "sofa", "toilet", "box"):
            bank.add(name, 16)
        yield bank


def placed(name, x, y, turn=0, seed=0, count=3000):
    points = recipes.sample(library.find(name), 1000 + seed, count).astype(float)
    cosine, sine = np.cos(turn), np.sin(turn)
    points = points @ [[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]]
    return points - (points.min(0) + np.ptp(points, axis=0) * (0.5, 0.5, 0)) + (x, y, 0)


def box_at(sides, count, middle):
    return box(sides, count) + middle


def floor(width, depth, count=20_000):
    return np.random.default_rng(0).uniform(-0.5, 0.5, (count, 3)) * (width, depth, 0)


def joined(structure, *objects, noise=0.0):
    """Shuffled points, and each one's object, from 0, or -1."""
    rng, parts = np.random.default_rng(1), [structure, *objects]
    owners = np.repeat(np.arange(-1, len(objects)), list(map(len, parts)))
    order = rng.permutation(len(owners))
    return rng.normal(np.concatenate(parts)[order], noise), owners[order]


def matched(results, owners, least=0.8):
    """The result that is each object, which must be all of them."""
    found = {}
    for result in results:
        own = np.bincount(owners[result.indices] + 1).argmax() - 1
        shared = np.count_nonzero(owners[result.indices] == own)
        assert shared > least * (len(result.indices) + np.count_nonzero(owners == own) - shared)
        found[own] = result
    assert (len(results), sorted(found)) == (owners.max() + 1, list(range(owners.max() + 1)))
    return [found[own] for own in sorted(found)]


def closed_room():
    shell = box(ROOM, 50_000) + ROOM * (0, 0, 0.5)
    furniture = [("sofa", 0, 1.3), ("table", -1, -0.7), ("chair", 1.2, -0.8, 2), ("toilet", 2, 0.3)]
    return joined(shell, *(placed(*each) for each in furniture), noise=0.003)


def nearest_in_each(bins, depths):
    """The rows that a sensor sees, with one beam or pixel for each bin."""
    order = np.lexsort((depths, bins))
    return order[np.diff(bins[order], prepend=bins.min() - 1) > 0]


def sweep(*objects):
    """One turn of 64 beams from 1.7 m up, in a street that climbs and has a wall on one side."""
    elevations, bearings = np.meshgrid(np.arange(-0.42, -0.03, 0.007), np.arange(0, 6.28, 0.004))
    road = (1.7 / np.tan(-elevations) * np.exp(1j * bearings)).ravel()
    wall = np.random.default_rng(0).uniform((-30, 11, 0), (30, 11, 5), (150_000, 3))
    structure = np.vstack([np.column_stack([road.real, road.imag, 0 * road.real]), wall])
    points, owners = joined(structure, *objects)
    x, y, z = (points := points - (0, 0, 1.7)).T
    rows, columns = (np.arctan2(z, np.hypot(x, y)) + 0.42) / 0.007, np.arctan2(y, x) / 0.004
    seen = nearest_in_each(np.rint(rows) * 1e4 + np.rint(columns), np.hypot(x, y))
    points[:, 2] += 0.03 * x + 0.25 * np.sin(x / 9) + 0.15 * np.sin(y / 7)
    return np.random.default_rng(0).normal(points[seen], 0.01), owners[seen]


CAMERA = {"segment": True, "units": "mm", "intrinsics": (280, 280, 160, 120)}


def depth_image(points, owners, eye, target):
    """A 320 × 240 frame in millimetres, and each pixel's object."""
    x, y, z = looking_along(np.subtract(target, eye)) @ (points - eye).T
    columns, rows = np.rint([280 * x / z + 160, 280 * y / z + 120]).astype(int)
    inside = np.flatnonzero((z > 0) & (abs(columns - 159.5) < 160) & (abs(rows - 119.5) < 120))
    pixels = rows * 320 + columns
    seen = inside[nearest_in_each(pixels[inside], z[inside])]
    depths, shown = np.zeros(240 * 320, np.uint16), np.full(240 * 320, -1)
    depths[pixels[seen]] = np.random.default_rng(0).normal(1000 * z[seen], z[seen] ** 2)
    shown[pixels[seen]] = owners[seen]
    return depths.reshape(240, 320), shown


def table_in_a_room(*objects):
    top = floor(0.8, 0.6, 200_000) + np.array([0, 0, 0.6])
    wall = floor(5, 1.5, 300_000)[:, [0, 2, 1]] + (0, 2.4, 0.75)
    structure = np.concatenate([top, wall, floor(5, 3.4, 900_000) + np.array([0, 0.7, 0])])
    return depth_image(*joined(structure, *objects), (0, -0.85, 1.1), (0, 0.15, 0.65))


def test_a_closed_room_gives_its_furniture(bank):
    points, owners = closed_room()
    results = matched(bank.query_many(points, **IN_METRES), owners)
    assert [result.label for result in results] == ["sofa", "table", "chair", "toilet"]
    for own, result in enumerate(results):
        assert result.size[2] == pytest.approx(np.ptp(points[owners == own, 2]), abs=0.04)
        assert 0 <= result.elevation < 0.04


@pytest.mark.parametrize("seed", range(3))
def test_the_floor_gives_up_in_any_pose_and_units(bank, seed):
    (points, owners), pose = closed_room(), random_rotation(np.random.default_rng(seed))
    moved = points @ pose.T * (1, 1000, 0.01)[seed] + (0, 5e6, 0)
    for result in matched(bank.query_many(moved, segment=True), owners):
        assert result.up @ pose[:, 2] > 0.999


@pytest.mark.parametrize(
    ("cues", "shift"),
    [({"viewpoint": "0,0,0"}, 0), ({}, 0), ({}, (4e5, 5e6, 30))],
    ids=["with a viewpoint", "without", "on a map"],
)
def test_a_sweep_gives_its_road_users(tmp_path, cues, shift):
    things = [("car", 9, -3), ("car", -16, 4, 0.5), ("person", 4, 6), ("person", -7, -9)]
    points, owners = sweep(*(placed(*each, count=60_000) for each in things))
    with Bank(tmp_path / "street.db") as bank:
        for name in ("car", "person", "tree"):
            bank.add(name, 16)
        results = matched(bank.query_many(points + shift, **IN_METRES, **cues), owners)
    assert [result.label for result in results] == [name for name, *_ in things]
    assert max(result.elevation for result in results) < 0.4


@pytest.mark.parametrize("options", [IN_METRES, {"segment": True}])
@pytest.mark.parametrize("seed", range(3))
def test_furniture_on_rolling_ground(bank, options, seed):
    things = [("table", 1.6, -1.5, 0.6), ("chair", -1.7, 1.8), ("chair", -2, -2, 1)]
    points, owners = joined(floor(7, 7), *(placed(*each) for each in things), noise=0.003)
    points[:, 2] += 0.08 * np.sin(points[:, :2] * (1.1, 0.8) + (2 * seed, seed)).sum(axis=1)
    results = matched(bank.query_many(points, **options), owners)
    assert [result.label for result in results] == ["table", "chair", "chair"]
    assert results[0].up[2] > 0.998


def test_a_frame_gives_what_is_on_the_table_and_in_the_room(bank):
    on_top = [placed(name, x, 0, count=40_000) for name, x in (("mug", -0.2), ("bottle", 0))]
    on_top.append(box_at([0.14, 0.06, 0.2], 60_000, (0.22, 0.05, 0.1)))
    chair = placed("dining chair", -1, 1.6, count=90_000)
    depths, owners = table_in_a_room(*(each + np.array([0, 0, 0.6]) for each in on_top), chair)
    results = matched(bank.query_many(depths, **CAMERA), owners, 0.7)
    assert [result.label for result in results] == [None, None, "box", "chair"]
    assert max(result.elevation for result in results[:3]) < 10


def test_a_tote_gives_its_contents_and_not_itself(bank):
    tote = box_at([0.5, 0.36, 0.15], 400_000, (0, 0, 0.075))
    structure = np.concatenate([tote[tote[:, 2] < 0.149], floor(1.3, 1.1, 500_000)])
    places = [(-0.14, -0.07), (0.02, 0.08), (0.15, -0.05)]
    things = [box_at([0.1, 0.07, 0.05], 20_000, (x, y, 0.025)) for x, y in places]
    depths, owners = depth_image(*joined(structure, *things), (0, -0.15, 0.8), (0, 0, 0))
    matched(bank.query_many(depths, **CAMERA), owners)


def test_a_frame_without_a_plane_is_still_split(bank):
    directions = np.random.default_rng(0).normal(size=(60_000, 3))
    ball = 0.06 * directions / np.linalg.norm(directions, axis=1, keepdims=True)
    balls = [ball + np.array([0.12 * x, 0.12 * y, 0]) for x in (-1, 0, 1) for y in (0, 1)]
    depths, owners = depth_image(*joined(ball[:0], *balls), (0, -0.1, 0.7), (0, 0, 0))
    matched(bank.query_many(depths, **CAMERA), owners, 0.7)


def test_a_bank_of_one_does_not_name_the_rest(tmp_path):
    names = ["mug", "banana", "stapler", "teapot", "shoe", "light bulb"]
    places = [(x, y) for y in (-0.17, 0.15) for x in (-0.25, 0, 0.25)]
    things = [placed(name, *place, count=30_000) for name, place in zip(names, places, strict=True)]
    depths, owners = table_in_a_room(*(each + np.array([0, 0, 0.6]) for each in things))
    with Bank(tmp_path / "mugs.db") as bank:
        bank.add("mug", 16)
        results = bank.query_many(depths, **CAMERA)
    assert len(results) >= len(names)
    assert [np.median(owners[each.indices]) for each in results if each.label] == [0]


def test_chairs_pushed_under_a_table_mostly_come_apart(bank):
    """One such scene can turn on the processor's rounding, so six are tried."""
    top = box_at([1.6, 0.9, 0.04], 5000, (0, 0, 0.74))
    legs = [
        box_at([0.05, 0.05, 0.72], 250, (x, y, 0.36)) for x in (-0.75, 0.75) for y in (-0.4, 0.4)
    ]
    places, labels = [(x, y) for x in (-0.35, 0.35) for y in (-0.42, 0.42)], []
    for seed in range(6):
        chairs = [placed("dining chair", x, y, np.pi * (y < 0), seed) for x, y in places]
        points, owners = joined(floor(4, 3), np.concatenate([top, *legs]), *chairs, noise=0.002)
        results = bank.query_many(points, **IN_METRES)
        if len(results) == 5 and len(results[-1].indices) > 0.8 * len(chairs[0]):
            labels.append([result.label for result in matched(results, owners)])
    assert labels.count(["table", *["chair"] * 4]) >= 5


def test_stacked_boxes_come_apart_and_know_their_height(bank):
    boxes = (
        box_at([0.6, 0.45, 0.3], 6000, (0, 0, 0.15)),
        box_at([0.35, 0.25, 0.2], 2500, (0, 0, 0.4)),
    )
    points, owners = joined(floor(2, 2), *(each[each[:, 2] > each[:, 2].min()] for each in boxes))
    # The two largest: a box's bare side is sometimes listed by itself.
    lower, upper = matched(bank.query_many(points, **IN_METRES)[:2], owners)
    assert (lower.elevation, upper.elevation) == pytest.approx((0, 0.3), abs=0.02)


@pytest.mark.parametrize("name", ["table", "chair", "desk", "lamp", "monitor", "bed"])
def test_a_lone_object_is_one_object(bank, name):
    for seed in range(4):
        points = placed(name, 0, 0, seed=seed, count=6000)
        pose = random_rotation(np.random.default_rng(seed))
        options = IN_METRES if seed % 2 else {"segment": True}
        (result,) = bank.query_many(points if seed % 2 else points @ pose.T, **options)
        assert len(result.indices) > 0.98 * len(points)


@pytest.mark.parametrize("with_bed", [False, True])
def test_a_print_plates_parts_keep_their_vertices(bank, with_bed):
    kinds = trimesh.creation.box([30, 20, 12]), trimesh.creation.annulus(8, 14, 12)
    parts = [
        kinds[number % 2].copy().apply_translation([36 * (number % 3), 34 * (number // 3), 6])
        for number in range(6)
    ]
    corners = [[-40, -40, 0], [120, -40, 0], [120, 80, 0], [-40, 80, 0]]
    bed = [trimesh.Trimesh(corners, [[0, 1, 2], [0, 2, 3]])] * with_bed
    sizes = [len(each.vertices) for each in parts + bed]
    owners = np.repeat([*range(6), *[-1] * with_bed], sizes)
    matched(bank.query_many(trimesh.util.concatenate(parts + bed), segment=True), owners, 0.999)


def test_an_empty_scene_gives_no_results(bank, cli):
    bare = np.random.default_rng(0).normal(floor(3, 3), 0.002)
    for points in (floor(3, 3), bare, box(ROOM, 30_000), sweep()[0]):
        assert bank.query_many(points, **IN_METRES) == []
    assert bank.query_many(table_in_a_room()[0], **CAMERA) == []
    np.save("bare.npy", bare)
    assert cli("query", "bare.npy", "--segment", "--json", "--bank", bank.path).stdout == ""


@pytest.mark.parametrize("seed", range(12))
def test_any_points_give_disjoint_objects_or_an_error(bank, seed):
    rng = np.random.default_rng(seed)
    points = rng.normal(size=(int(4000 ** rng.random()) + 1, 3)) * rng.choice([0, 1, 1, 1e-9], 3)
    points = np.concatenate([points, points[:50], rng.choice([np.nan, 1e12, 0], (3, 3))])
    results = bank.query_many([points], segment=True)
    rows = [row for result in results if not result.error for row in result.indices]
    assert len(rows) == len(set(rows))
    assert np.isfinite(points[rows]).all()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("grounded", [True, False])
def test_a_scanner_s_stand_in_for_infinity_changes_nothing(bank, grounded):
    things = [placed("chair", -1, 0), placed("chair", 1, 0, seed=1)]
    points = np.concatenate([*things, *[floor(4, 2, 8000)] * grounded]).astype(np.float32)
    missing = np.full((9000, 3), np.finfo(np.float32).max, np.float32)
    results = bank.query_many([np.concatenate([missing, points])], segment=True)
    assert [result.label for result in results] == ["chair", "chair"]
    assert min(result.indices.min() for result in results) >= len(missing)


def test_the_labelled_scene_and_its_picture(bank, cli, cli_json, monkeypatch):
    points = joined(floor(4, 2, 8000), placed("chair", -1, 0), placed("bicycle", 1, 0))[0]
    np.save("room.npy", np.concatenate([[[np.nan] * 3], points]))
    options = ["query", "room.npy", "--segment", "--units", "m", "--bank", bank.path]
    monkeypatch.setattr(npy, "read", reading := Mock(wraps=npy.read))
    records = cli_json(*options, "--indices", "--out", "labelled.ply", "--plot", "room.png")
    assert reading.call_count == 1
    assert {record["label"] for record in records} == {"chair", None}

    written = trimesh.load("labelled.ply").metadata["_ply_raw"]["vertex"]["data"]
    np.testing.assert_array_equal(read("labelled.ply").vertices, points)
    for record in records:
        rows = np.flatnonzero(written["segment"] == record["segment"])
        assert (rows + 1).tolist() == record["indices"]
        assert set(written["category"][rows]) == {0 if record["label"] else -1}
    assert b'comment category 0 "chair"' in Path("labelled.ply").read_bytes()
    pictures = sorted(path.name for path in Path().glob("*.png"))
    assert pictures == ["room-0.png", "room-1.png", "room.png"]
    assert np.ptp(np.asarray(Image.open("room.png").convert("RGB")), axis=2).max() > 100

    cli(*options, "--out", "labelled.ply")
    Path("cut.ply").write_text("ply")
    assert (
        "error: cut.ply: "
        in cli("query", "cut.ply", *options[2:], "--plot", "a.png", status=1).stderr
    )
    cli("query", "labelled.ply", "--bank", bank.path, "--out", "labelled.ply", status=2)
    trimesh.PointCloud(points).export("mine.ply")
    assert "a file of shapes" in cli(*options, "--out", "mine.ply", status=2).stderr


def test_a_known_part_on_a_table_is_posed(tmp_path):
    part = placed("drill", 0, 0, count=20_000)
    lying = part @ [[0, 0, 1], [1, 0, 0], [0, 1, 0]]
    shift = (0.15, 0, -lying[:, 2].min())
    points, _ = joined(floor(0.9, 0.6, 40_000), lying[:6000] + shift, placed("mug", -0.2, 0))
    with Bank(tmp_path / "parts.db") as bank:
        bank.add_examples("drill", part * 1000, units="mm")
        drill, mug = bank.query_many(points, segment=True, refine=True, units="m")
    posed = part * 1000 @ drill.transform[:3, :3].T + drill.transform[:3, 3]
    assert np.abs(posed - lying - shift).max() < 0.004
    assert drill.fit > 0.9 > mug.fit


@pytest.mark.parametrize(
    ("folder", "names", "options", "measure", "least"),
    [
        ("rooms_dev", scenes.FURNITURE, scenes.ROOM, partial(scenes.f1, named=True), 27),
        ("tabletops_dev", ["box"], scenes.TABLE, partial(scenes.f1, named=False), 89),
        ("frames_dev", scenes.HOUSEHOLD, {}, scenes.frame_f1, 70),
        ("sweeps_dev", scenes.STREET, scenes.SWEEP, scenes.sweep_f1, 70),
    ],
)
def test_real_scenes(shared, tmp_path, folder, names, options, measure, least):
    real = scenes.load(shared / "data" / folder)
    with Bank(recipe_bank(tmp_path / "bank.db", names)) as bank:
        found = [scenes.split(bank, options, scene) for scene in real]
    assert measure(real, found) > least


def test_an_empty_scene_is_drawn_and_gives_an_empty_table(solids_bank, cli):
    np.save("full.npy", ball_and_rod_on_a_floor())
    np.save("empty.npy", ball_and_rod_on_a_floor()[:20_000])
    cli("query", "full.npy", "--segment", "--out", "objects.csv")
    said = cli("query", "empty.npy", "--segment", "--out", "objects.csv", "--plot", "a.png").stderr
    assert "no object was found" in said
    assert (len(Path("objects.csv").read_text().splitlines()), Path("a.png").exists()) == (1, True)
