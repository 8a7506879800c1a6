"""The built-in recipes: their rules, and finding them by name, head noun or meaning."""

import random
from collections import Counter

import numpy as np
import pytest

from anchorbank import recipes
from anchorbank.names import canonical
from anchorbank.recipes import library
from tests.recipe_index import DATA, entry_of
from tests.test_recipes import python


def test_the_index_lists_every_file():
    files = sorted(path.stem.replace("_", " ") for path in DATA.glob("recipes/*.yaml"))
    assert library.names() == files, "run `make recipes`"


@pytest.mark.parametrize("entry", library.entries(), ids=lambda entry: entry.name)
def test_every_variant_of_a_built_in_recipe_samples(entry):
    recipe = library.find(entry.name)
    assert entry_of(recipe) == entry, "run `make recipes`"
    assert recipe.description
    seeds = range(max(7, len(entry.variants)))
    clouds = np.array([recipes.sample(recipe, seed, 256) for seed in seeds])
    assert clouds.shape == (len(seeds), 256, 3)
    assert clouds.dtype == np.float32
    assert np.isfinite(clouds).all()
    assert (np.ptp(clouds, axis=1) > 0).all()


def test_no_spelling_names_two_categories():
    spellings = Counter(
        spelling
        for name, others in library.aliases().items()
        for spelling in {canonical(each) for each in (name, *others)}
    )
    assert [spelling for spelling, count in spellings.items() if count > 1] == []


def test_parents_are_recipes_and_never_their_own_ancestors():
    parents = {entry.name: entry.parent for entry in library.entries()}
    for name in parents:
        line = [name]
        while parent := parents[line[-1]]:
            assert parent in parents.keys() - line, line
            line.append(parent)


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("Night_Stand", "night stand"),
        ("nightstand", "night stand"),
        ("teddy", "teddy bear"),
        ("Teddy-Bears", "teddy bear"),
        ("couches", "sofa"),
        ("lavatories", "toilet"),
        ("knives", "knife"),
        ("spectacle", "spectacles"),
        ("../recipes/chair", None),
        ("", None),
    ],
)
def test_finding_a_category(spelling, name):
    assert library.category(spelling) == name
    assert getattr(library.find(spelling), "name", None) == name


def test_looking_up_names_opens_no_recipe_and_loads_nothing_heavy():
    code = """
import sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from anchorbank.recipes import library
library.category("couch"), library.fallback("cereal box"), library.search("goblet")
print([path for path in opened if "data/recipes/" in path], {"numpy", "pydantic"} & {*sys.modules})
"""
    assert python(code) == "[] set()"


def test_any_text_can_be_looked_up():
    rng = random.Random(0)
    pieces = [*"()[],&-_'2é\0", " - ", "of", "for", "with", "and", "pair", "old", "box", "s", ""]
    for _ in range(500):
        text = rng.choice([" ", ""]).join(rng.choices(pieces, k=rng.randint(0, 6)))
        assert library.fallback(text) in (None, *library.names())
        assert set(library.search(text)) <= set(library.entries())


@pytest.mark.parametrize(
    ("text", "first"),
    [("octapus", "octopus"), ("chiar", "chair"), ("big red couch", "sofa"), ("Couches", "sofa")],
)
def test_a_search_puts_what_was_meant_first(text, first):
    assert library.search(text)[0].name == first


def test_recipes_lists_and_searches_without_a_bank(cli, cli_json, tmp_path):
    listed = {recipe["name"]: recipe for recipe in cli_json("recipes")}
    assert list(listed) == library.names()
    assert "couch" in listed["sofa"]["aliases"]
    assert "couch" in cli("recipes", "--bank", "other.db").stdout
    assert cli_json("recipes", "red", "couch")[0] == listed["sofa"]
    nothing = cli("recipes", "zzyzx")
    assert (nothing.stdout, "no recipe matches" in nothing.stderr) == ("", True)
    assert list(tmp_path.iterdir()) == []
