"""A faulty recipe gets one line, with its place and its cause."""

import json
import random
import re
from collections import Counter

import numpy as np
import pytest

from anchorbank import recipes
from anchorbank.errors import RecipeError
from anchorbank.recipes import library, surface
from tests.helpers.small_recipes import CUBE, cloud, recipe_of

DOUBLING = "".join(f"\n  p{i}: [{', '.join([f'{{use: p{i + 1}}}'] * 9)}]" for i in range(12))


TANGLE = json.dumps([[i % 2, i % 3, i % 5] for i in range(64)])
SQUASHED = "{parts: [" * 5 + "{box: [1, 1, 1], turn: [0, 0, 45]}" + "], scale: [1, 0, 1]}" * 5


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
        ("{parts: [{parts: [], around: 4000}], repeat: 4000}", "", "the limit is 5,000 copies"),
        ("{parts: [{parts: [], repeat: 1e6, around: 0}], repeat: 2000}", "", "no part is present"),
        (f"{{parts: [{SQUASHED}], turn: [0, 0, 45]}}", "", "a part is scaled flat"),
        (CUBE, f"sizes: {{a: (1<2)+(1<2), b: {'a*' * 15}a, c: {'b*' * 90}b}}", "comes to inf"),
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


@pytest.mark.parametrize(
    "part",
    [
        "{tube: [[0, 0, 0], [0, 0, 0]], radius: [1, 2, 1], smooth: true}",
        "{tube: [[0, 0, 0], [0, 0, 0]], radius: [1, 2, 1], bend: 30}",
        "{extrude: [[1<0, 1<0], [1>0, 1<0], [1<0, 1>0]], depth: 1}",
    ],
)
def test_an_odd_part_still_gives_points(part):
    assert np.ptp(cloud(part, count=256), axis=0)[:2].min() > 0.5


def extreme_part(rng, depth=0):
    def numbers(*shape):
        return rng.choice(
            ["0", "0", "1", "1", "-1", "1e-320", "1e-8", "1e6", "1<2"], shape
        ).tolist()

    def some(**keys):
        return {key: value for key, value in keys.items() if rng.random() < 0.4}

    place = some(at=numbers(3), scale=numbers(3), turn=[0, 45, 90], cut=True)
    if depth < 6 and rng.random() < 0.45:
        return {"parts": [extreme_part(rng, depth + 1) for _ in range(rng.integers(3))]} | place
    taper = some(taper=numbers(2))
    tube = some(smooth=True, bend=numbers(), flatten=numbers(3), ends="round", square=1)
    shapes = [
        {"box": numbers(3)}
        | taper
        | some(round=numbers(), corner=numbers(), without=["top", "left"]),
        {"ellipsoid": numbers(3)} | taper | some(square=numbers()),
        {"cylinder": numbers(3)} | taper | some(wall=numbers(), open=True),
        {"tube": numbers(2, 3), "radius": numbers(rng.integers(1, 4))} | tube,
        {"revolve": numbers(2, 2)} | some(smooth=True, wall=numbers(), loop=True),
        {"extrude": numbers(3, 2), "depth": numbers()} | taper | some(smooth=True),
        {"ring": numbers(), "radius": numbers()} | some(sweep=numbers()),
    ]
    return rng.choice(shapes) | place


def test_extreme_numbers_give_points_or_a_recipe_error():
    rng, outcomes = np.random.default_rng(0), Counter()
    for seed in range(200):
        recipe = recipe_of(", ".join(json.dumps(extreme_part(rng)) for _ in range(2)))
        try:
            outcomes[np.isfinite(recipes.sample(recipe, seed, 16)).all()] += 1
        except RecipeError:
            outcomes["refused"] += 1
    assert outcomes.keys() == {True, "refused"}


def test_a_fault_of_the_sampler_is_not_blamed_on_the_recipe(monkeypatch):
    monkeypatch.setattr(surface, "lay_points", lambda *_: np.zeros(2) + np.zeros(3))
    with pytest.raises(ValueError, match="broadcast"):
        cloud(CUBE)
