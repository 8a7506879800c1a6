"""The recipe format, its sampler, the built-in library and the sheet of pictures."""

import json
import pickle
import random
import re
from collections import Counter

import numpy as np
import pytest
from matplotlib.image import imread

from anchorbank import recipes
from anchorbank.errors import RecipeError, UsageError, WriteError
from anchorbank.geometry.arrays import digest
from anchorbank.pictures.sheet import save_sheet
from anchorbank.recipes import library
from tests.programs import python

CUBE = "{box: [1, 1, 1]}"
CLOSE = 2e-3


def recipe_of(parts, more=""):
    return recipes.parse(f"name: thing\nparts: [{parts}]\n{more}", "thing.yaml")


def cloud(parts, more="", seed=0, count=8000):
    return recipes.sample(recipe_of(parts, more), seed, count)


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


DOUBLING = "".join(f"\n  p{i}: [{', '.join([f'{{use: p{i + 1}}}'] * 9)}]" for i in range(12))
TANGLE = json.dumps([[i % 2, i % 3, i % 5] for i in range(64)])


@pytest.mark.parametrize(
    ("parts", "more", "message"),
    [
        ("", "", "there are no parts"),
        (CUBE, "colour: red", "colour: unknown key"),
        (CUBE + ", {box: [1, 1, 1], size: 2}", "", "parts[1].size: unknown key"),
        ("{box: [1, 1]}", "", "parts[0].box: List should have at least 3"),
        ("{box: [1, 1, 1], ring: 1}", "", "not box and ring"),
        ("{box: [1, 1, 1], bend: 1}", "", "`bend` does not apply to `box`"),
        ("{tube: [[0, 0, 0], [1, 1, 1]]}", "", "`tube` needs `radius`"),
        ("{box: [1, 1, 1], step: [1, 1, 1]}", "", "`step` needs `repeat`"),
        ("{parts: [{box: [1, 1, h]}]}", "", "parts[0].parts[0].box: no size named 'h'"),
        (CUBE, "sizes: {w: [1, 2]}", "a range is written 1..2"),
        (CUBE, "sizes: {a: b, b: a}", "in a circle"),
        (CUBE, "sizes: {a b: 1}", "cannot name a size"),
        (CUBE, "sizes: {w: 1, w: 2}", "line 3: the key 'w' is given twice"),
        (CUBE, "sizes: {w: 1", "not valid YAML"),
        (CUBE, "description: \0", "not valid YAML"),
        (CUBE, "sizes: {w: \"__import__('os').getcwd()\"}", "is not a formula"),
        (CUBE, "sizes: {w: (1).real}", "is not a formula"),
        (CUBE, "description: !!python/object/apply:os.getcwd []", "tags are not allowed"),
        (CUBE, "aliases: [&a [x, x], &b [*a, *a]]", "anchors, aliases and tags"),
        (CUBE, "aliases: " + "[" * 60 + "]" * 60, "nested more than"),
        (CUBE, "aliases: " + "[" * 30_000, "nest"),
        (CUBE, "#" * 70_000, "at most 64,000 characters"),
        (CUBE, "sizes: {w: " + "(" * 300 + "}", "the limit is 200"),
        ("{use: leg}", "", "'leg' is not under `define`"),
        ("{use: a}", "define: {a: [{use: a}]}", "one uses itself"),
        ("{use: p0}", f"define:{DOUBLING}\n  p12: [{CUBE}]", "expands to over"),
        ("{box: [1, 1, 1/0]}", "", "seed 0: cannot work out '1/0'"),
        ("{box: [1, 1, 9**9**9]}", "", "cannot work out"),
        ("{box: [1, 1, 1e999]}", "", "comes to inf"),
        ("{box: [1, 1, 1], repeat: 1001}", "", "too many parts"),
        ("{parts: [{parts: [], around: 4000}], repeat: 4000}", "", "too many parts"),
        (f"{{tube: {TANGLE}, radius: 1, smooth: true, repeat: 50}}", "", "overlap in one place"),
        ("{box: [1, 1, 1], chance: 0}", "", "no part is present"),
        (CUBE + ", {box: [2, 2, 2], cut: true}", "", "cut away"),
    ],
    ids=lambda text: re.sub(r"\W+", "_", text)[:24],
)
def test_a_faulty_recipe_gets_one_line_naming_file_and_cause(parts, more, message):
    with pytest.raises(RecipeError, match=rf"\Athing\.yaml: .*{re.escape(message)}.*\Z"):
        cloud(parts, more)


STOOL = """\
name: stool
sizes:
  width: 0.3..0.4
  height: 0.5
define:
  leg: [{box: [0.1, 0.1, height]}]
variants:
  plain:
    sizes: {top: width/9}
    parts:
      - {use: leg}
      - {box: [width, width, top], corner: 0.1}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "line", "hint"),
    [
        ("name:", "nmae:", 1, "did you mean 'name'"),
        ("corner", "cornor", 12, "did you mean 'corner'"),
        ("    sizes", "    size", 9, "did you mean 'sizes'"),
        ("0.1, height", "0.1, heigth", 6, "did you mean 'height'"),
        ("0.5", "widht", 4, "did you mean 'width'"),
        ("use: leg", "use: legs", 11, "did you mean 'leg'"),
        ("width, width, top", "1 m, 2 m, 3 m", 12, "use numbers, sizes"),
        ("width, width, top", "min(width, 1), 1, 1", 12, "quote a formula"),
        ("corner: 0.1", "corner: max(top, 1)", 12, "quote a formula"),
        ("width/9", "top", 9, "in a circle"),
        ("width/9", "width/0", 9, "division by zero"),
        ("{use: leg}", "leg", 11, "expected keys and values"),
    ],
)
def test_a_fault_gets_its_line_and_one_hint_once(cli, tmp_path, right, wrong, line, hint):
    (tmp_path / "stool.yaml").write_text(STOOL.replace(right, wrong))
    said = cli("add", "stool", "--recipe", "stool.yaml", status=1).stderr
    (error,) = (each for each in said.splitlines() if "error" in each)
    assert f"stool.yaml: line {line}: " in error
    assert said.count(hint) == 1
    assert error.count(";") <= 1


def test_damaged_recipes_give_points_or_a_recipe_error():
    rng, outcomes = random.Random(0), Counter()
    for seed in range(300):
        text = library.find(rng.choice(["ant", "bathtub", "fish", "snake", "toilet"])).text
        spot = rng.choice(list(re.finditer(r"\d[\d.]*|\b[a-z]\b", text)))
        odd = rng.choice(["0", "0", "-1", "1e-30", "1e6", "-1e6", "[]", "{}", "", "i", "é", '"'])
        try:
            damaged = recipes.parse(text[: spot.start()] + odd + text[spot.end() :])
            outcomes[np.isfinite(recipes.sample(damaged, seed, 64)).all()] += 1
        except RecipeError:
            outcomes["refused"] += 1
    assert outcomes.keys() == {True, "refused"}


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


def test_a_sheet_keeps_captions_as_text(tmp_path):
    captions = [r"$\nonsense{$", "a\x1b[0m" + "b" * 500, *"cdefgh"]
    save_sheet([cloud(CUBE, count=500)] * 8, captions, tmp_path / "sheet.PNG")
    picture = imread(tmp_path / "sheet.PNG")
    assert picture.shape[:2] == (560, 1680)
    blue = picture[..., 2] > picture[..., 0] + 0.1
    assert blue.reshape(2, 280, 7, 240).any(axis=(1, 3)).sum() == 8


@pytest.mark.parametrize(
    ("name", "error"), [("sheet.txt", UsageError), ("missing/sheet.png", WriteError)]
)
def test_a_sheet_that_cannot_be_saved(tmp_path, name, error):
    with pytest.raises(error, match=name):
        save_sheet([cloud(CUBE, count=50)], ["cube"], tmp_path / name)
    assert not list(tmp_path.iterdir())
