"""The recipe format and its sampler."""

import json
import pickle
from collections import Counter

import numpy as np
import pytest

from anchorbank import recipes
from anchorbank.errors import RecipeError
from anchorbank.geometry.arrays import digest
from anchorbank.recipes import library
from tests.helpers.programs import python
from tests.helpers.small_recipes import CUBE, cloud

CLOSE = 2e-3


def bounds(points):
    return np.array([points.min(axis=0), points.max(axis=0)])


def test_a_seed_gives_the_same_points_anywhere():
    crab = library.find("crab")
    here = digest(recipes.sample(crab, 5))
    assert here != digest(recipes.sample(crab, 12))
    assert here == digest(recipes.sample(pickle.loads(pickle.dumps(crab)), np.int64(5)))
    assert here == python(
        "from anchorbank.recipes import library, sample;"
        "from anchorbank.geometry.arrays import digest;"
        "print(digest(sample(library.find('crab'), 5)))"
    )


@pytest.mark.parametrize("first", [0, 3, -20, 1000, 2**70])
def test_seven_seeds_in_a_row_cover_variants_ranges_and_options(first):
    more = """
sizes: {a: 1..2, b: 1..2}
variants:
  common: {weight: 4, sizes: {c: 1}}
  rare: {sizes: {c: 2}}
  usual: {weight: 2, sizes: {c: 3}}
"""
    parts = "{box: [[0, a], [0, b], [0, c]]}, {box: [1, 1, [-1, 0]], chance: 0.5}"
    low, high = np.stack([bounds(cloud(parts, more, first + i, 500)) for i in range(7)], axis=1)
    variants = high[:, 2].round().tolist()
    assert variants[:3] == [1, 2, 3] if first == 0 else Counter(variants) == {1: 4, 2: 1, 3: 2}
    assert np.diff(np.sort(high[:, :2], axis=0), axis=0).min() > 0.06
    assert 2 <= (low[:, 2] < -0.5).sum() <= 5


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2*w", 7),
        ("w**2/2 - 7 % 4", 1.5),
        ("-(-w)", 3),
        ("max(sin(30), cos(90)) + sqrt(4)", 2.5),
        ("(w > 2) + (w == 4)", 1),
        ("w - 1..w - 1", 2),
        ("2|2", 2),
        ("2e-1", 0.2),
    ],
)
def test_arithmetic(text, value):
    points = cloud("{box: [x, 1, 1]}", f"sizes: {{x: '{text}', w: 3}}", count=500)
    assert np.ptp(points[:, 0]) == pytest.approx(value, abs=CLOSE)


@pytest.mark.parametrize(
    ("part", "low", "high"),
    [
        ("box: [2, [1, 2], [0, -3]], round: 0.2", (-1, 1, -3), (1, 2, 0)),
        ("ellipsoid: [2, 1, [0, 3]], square: 0.5", (-1, -0.5, 0), (1, 0.5, 3)),
        ("cylinder: [2, 2, 1], taper: [2, 0.5]", (-2, -1, -0.5), (2, 1, 0.5)),
        ("tube: [[0, 0, 0], [0, 0, 2]], radius: 0.5, ends: round", (-0.5,) * 3, (0.5, 0.5, 2.5)),
        (
            "tube: [[0, 0, 0], [2, 0, 0]], radius: 1, flatten: [1, 1, 0.2]",
            (0, -1, -0.2),
            (2, 1, 0.2),
        ),
        ("revolve: [[1, 0], [0.5, 2]], wall: 0.02", (-1, -1, 0), (1, 1, 2)),
        (
            "extrude: [[0, 0], [2, 0], [2, 1], [0, 1]], depth: [3, 4], plane: yz",
            (3, 0, 0),
            (4, 2, 1),
        ),
        (
            "extrude: [[0, 0], [2, 0], [2, 1], [0, 1]], depth: [3, 4], plane: xz",
            (0, 3, 0),
            (2, 4, 1),
        ),
        ("ring: 1, radius: 0.2", (-1.2, -1.2, -0.2), (1.2, 1.2, 0.2)),
        ("ring: 1, radius: 0.1, sweep: 180", (-1.1, 0, -0.1), (1.1, 1.1, 0.1)),
        ("box: [1, 1, [0, 2]], scale: 2, turn: [90, 0, 90], at: [1, 0, 0]", (1, -1, -1), (5, 1, 1)),
        ("box: [1, 1, [0, 1 + i]], repeat: 3, step: [2, 0, 0]", (-0.5, -0.5, 0), (4.5, 0.5, 3)),
        ("box: [1, 1, 1], repeat: 3, to: [0, 5, 0]", (-0.5,) * 3, (0.5, 5.5, 0.5)),
        ("box: [[1, 2], 1, 1], around: 2, arc: 90", (-0.5,) * 3, (2, 2, 0.5)),
        ("box: [1, 1, 1], at: [1, 2, 3], mirror: xy", (-1.5, -2.5, 2.5), (1.5, 2.5, 3.5)),
    ],
)
def test_where_a_part_lies(part, low, high):
    np.testing.assert_allclose(bounds(cloud(f"{{{part}}}")), [low, high], atol=0.04)


def test_points_are_even_by_area():
    points = cloud("{box: [1, 2, 4]}")
    on_faces = np.abs(np.abs(points) - [0.5, 1, 2]) < CLOSE
    np.testing.assert_allclose(on_faces.mean(axis=0), np.array([8, 4, 2]) / 14, atol=0.015)


def test_a_concave_outline_is_filled_exactly():
    points = cloud("{extrude: [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]], depth: 1}")
    assert not (points[:, :2] > 1 + CLOSE).all(axis=1).any()
    assert (np.abs(points[:, 2]) > 0.5 - CLOSE).mean() == pytest.approx(6 / 14, abs=0.015)


@pytest.mark.parametrize("spans", ["[-1, 0], [0, 1]", "[-1, 0.5], [-0.5, 1]", "[-1, 1], [-1, 1]"])
@pytest.mark.parametrize(
    "shape",
    [
        "box: [1, 1, {}]",
        "box: [1, 1, {}], corner: 0.4",
        "cylinder: [1, 1, {}]",
        "extrude: [[0, 0], [1, 0], [0, 1]], depth: {}",
    ],
)
def test_touching_or_overlapping_halves_look_like_the_whole(shape, spans):
    halves = ", ".join(f"{{{shape.format(span)}}}" for span in json.loads(f"[{spans}]"))
    shares = [
        np.histogram(cloud(parts)[:, 2], 5, (-1.01, 1.01))[0] / 8000
        for parts in (halves, f"{{{shape.format(2)}}}")
    ]
    np.testing.assert_allclose(*shares, atol=0.015)


@pytest.mark.parametrize(
    "solid",
    [
        "ellipsoid: [2, 2, 2]",
        "box: [2, 2, 2], round: 0.5, taper: 0.8",
        "revolve: [[1, -1], [1.2, 0], [1, 1]], smooth: true, square: 0.5",
        "tube: [[-2, 0, 0], [0, 0, 0], [0, 2, 0]], radius: 1",
        "tube: [[-2, 0, 1], [0, 0, 0], [2, 0, 1]], radius: 1, smooth: true, square: 1",
    ],
)
def test_buried_parts_leave_no_points(solid):
    points = cloud(f"{{{solid}}}, {{box: [0.4, 0.4, 0.4]}}")
    assert np.abs(points).max(axis=1).min() > 0.25


def test_a_part_mirrored_onto_itself_has_no_holes():
    points = cloud("{ellipsoid: [2, 2, 2], mirror: x}, {box: [2, 2, 2], at: [5, 0, 0]}")
    assert (points[:, 0] < 2).mean() == pytest.approx(4 * np.pi / (4 * np.pi + 24), abs=0.02)


def test_a_sheet_hides_nothing():
    points = cloud("{box: [2, 2, 2], without: [top]}, " + CUBE)
    assert (np.abs(points).max(axis=1) < 0.6).mean() == pytest.approx(6 / 26, abs=0.015)
    assert not ((points[:, 2] > 0.9) & (np.abs(points[:, :2]).max(axis=1) < 0.9)).any()


@pytest.mark.parametrize("top", [1, 3])
def test_a_cut_out_leaves_a_hollow_with_walls(top):
    points = cloud(f"{{box: [2, 2, 2]}}, {{box: [1, 1, [0, {top}]], cut: true}}")
    middle = points[(np.abs(points[:, :2]).max(axis=1) < 0.49) & (points[:, 2] > -0.9)]
    walls = (np.abs(points[:, :2]).max(axis=1) < 0.51) & (np.abs(points[:, 2] - 0.5) < 0.49)
    assert np.abs(middle[:, 2]).max() < CLOSE
    assert walls.mean() == pytest.approx(4 / 28, abs=0.015)
    assert points[:, 2].max() < 1 + CLOSE


def test_a_cut_out_reaches_only_earlier_parts_of_its_own_list():
    knife = "{box: [[0, 9], 9, 9], cut: true}"
    assert cloud(f"{CUBE}, {knife}")[:, 0].max() < CLOSE
    for parts in (f"{knife}, {CUBE}", f"{CUBE}, {{parts: [{knife}]}}"):
        assert cloud(parts)[:, 0].max() == pytest.approx(0.5, abs=CLOSE)


@pytest.mark.parametrize(("vary", "heights"), [("false", 1), ("true", 4)])
def test_copies_differ_only_when_asked(vary, heights):
    post = "use: post, sizes: {h: 1..9}, at: [2, 0, 0], repeat: 2, step: [2, 0, 0], mirror: x"
    points = cloud(f"{{{post}, vary: {vary}}}", "define: {post: [{box: [1, 1, [0, h]]}]}")
    tops = [points[np.abs(points[:, 0] - x) < 0.6, 2].max() for x in (-4, -2, 2, 4)]
    assert 1 + (np.diff(np.sort(tops)) > CLOSE).sum() == heights


def test_bending_keeps_start_and_length():
    worm = "{tube: [[0, 0, 0], [1, 0, 0]], radius: 0.01, bend: 90}"
    ruler = "{tube: [[0, 0, 5], [1, 0, 5]], radius: 0.01}"
    for seed in range(7):
        points = cloud(f"{worm}, {ruler}", seed=seed)
        bent = points[points[:, 2] < 3]
        assert len(bent) / len(points) == pytest.approx(0.5, abs=0.02)
        assert np.linalg.norm(bent, axis=1).min() < 0.01
        assert np.abs(bent[:, 1:]).max() > 0.03


def test_loading_files(tmp_path):
    path, text = tmp_path / "bär.yaml", library.find("teddy").text
    with pytest.raises(RecipeError, match=r"bär\.yaml: No such file"):
        recipes.load(path)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert recipes.load(path) == library.find("teddy")
    path.write_text(text, encoding="utf-16")
    with pytest.raises(RecipeError, match="not UTF-8"):
        recipes.load(path)


def test_json_is_a_recipe_too():
    text = json.dumps({"name": "no", "parts": [{"box": [1, "1..2", 1e-2]}]}, indent="\t")
    assert recipes.parse(text).name == "no"


def test_the_schema_is_short_enough_for_a_prompt():
    schema = recipes.json_schema()
    assert {"box", "tube", "mirror", "cut"} <= schema["$defs"]["Part"]["properties"].keys()
    assert len(json.dumps(schema)) < 9000
