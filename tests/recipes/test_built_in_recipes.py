"""The built-in recipes: their rules, and finding them by name, head noun or meaning."""

import random
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from anchorbank import recipes
from anchorbank.names import canonical
from anchorbank.recipes import library
from anchorbank.recipes.head_nouns import vocabulary
from tests.helpers.programs import python
from tests.helpers.recipe_index import DATA, entry_of

VAST = {"airship", "bridge", "mountain", "ship", "skyscraper", "submarine", "tower", "wind turbine"}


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
    lengths = np.ptp(clouds, axis=1).max(axis=1)
    assert 0.004 < lengths.min() <= lengths.max() < (10_000 if entry.name in VAST else 75)


@pytest.mark.parametrize(
    ("name", "lowest", "highest"),
    [
        ("mug", 0.05, 0.2),
        ("wine bottle", 0.2, 0.45),
        ("dining chair", 0.7, 1.25),
        ("dining table", 0.68, 0.85),
        ("door", 1.8, 3),
        ("refrigerator", 0.45, 2.2),
        ("car", 1, 2),
        ("bus", 2, 4.6),
    ],
)
def test_heights_are_in_metres(name, lowest, highest):
    for seed in range(7):
        assert lowest < np.ptp(recipes.sample(library.find(name), seed, 256)[:, 2]) < highest


def test_every_name_of_the_first_release_is_still_known():
    for line in (Path(__file__).parent / "released_names.txt").read_text().splitlines():
        name, *aliases = line.split(", ")
        assert library.category(name) == name
        assert [alias for alias in aliases if not library.category(alias)] == []


@pytest.mark.parametrize(
    ("name", "parent"),
    [
        ("office chair", "chair"),
        ("armchair", "chair"),
        ("coffee table", "table"),
        ("bunk bed", "bed"),
        ("hatchet", "axe"),
        ("stegosaurus", "dinosaur"),
        ("quadcopter", "drone"),
        ("headset", "headphones"),
        ("painting", "picture"),
        ("suitcase", "luggage"),
    ],
)
def test_a_subtype_is_a_category_of_its_own(name, parent):
    entry = library.search(name)[0]
    assert (entry.name, entry.parent) == (name, parent)


def test_no_spelling_names_two_categories():
    spellings = Counter(
        spelling
        for entry in library.entries()
        for spelling in {canonical(each) for each in (entry.name, *entry.aliases)}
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


@pytest.mark.parametrize(
    ("name", "recipe"),
    [
        ("sushi box", "box"),
        ("wooden dining chair", "dining chair"),
        ("dining wooden chairs", "dining chair"),
        ("cardboard_box_01", "cardboard box"),
        ("SM_OfficeChair2_LOD0", "office chair"),
        ("chair_office", "office chair"),
        ("gaming chair", "office chair"),
        ("Table (round)", "table"),
        ("Table (coffee)", "coffee table"),
        ("chair_large", "chair"),
        ("apple_sliced", "apple"),
        ("bag of chips", "chip bag"),
        ("jar of marbles", "jar"),
        ("pair of old boots", "boot"),
        ("old chest of drawers", "dresser"),
        ("mug with lid", "mug"),
        ("black and white cat", "cat"),
        ("wooden bat", "baseball bat"),
        ("shot glasses", "drinking glass"),
        ("old bottle cap", "bottle cap"),
        ("guitar stand", "stand"),
        ("sea horse 2", "seahorse"),
        ("small saw horse", "sawhorse"),
        ("large hot dog", "hot dog"),
        ("steel allen key", "hex key"),
    ],
)
def test_a_qualified_name_falls_back_on_its_head_noun(name, recipe):
    assert library.fallback(name) == recipe


@pytest.mark.parametrize(
    "name",
    [
        *("prairie dog", "pommel horse", "piano key", "sea lion", "power plant", "knee cap"),
        *("toilet bowl", "paper crane", "hot water bottle", "white mouse", "plastic tank"),
        *("chair leg", "apple core", "table (leg)", "lamp_desk", "chair_wheel", "half barrel"),
        *("table and chairs", "vase on table", "house of cards", "ace of spades", "round", "2"),
    ],
)
def test_there_is_no_fallback_where_the_meaning_changes(name):
    assert library.fallback(name) is None


def test_the_word_lists_name_only_recipes_that_exist():
    words = vocabulary()
    named = words.open_heads.union(*words.senses.values()) - {"nothing"}
    assert sorted(name for name in named if not library.category(name)) == []


def test_half_of_a_library_of_props_has_a_recipe(shared):
    props = list((shared / "data/props_dev").iterdir())
    labels = [re.sub(r"_\d+$", "", path.stem) for path in props]
    assert sum(library.fallback(label) is not None for label in labels) > len(props) / 2


def test_looking_up_names_opens_no_recipe_and_loads_nothing_heavy():
    code = """
import sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from anchorbank.recipes import library
library.category("couch"), library.fallback("cereal box")
print("numpy" in sys.modules)
library.search("goblet")
print([path for path in opened if "data/recipes/" in path], "pydantic" in sys.modules)
"""
    assert python(code) == "False\n[] False"


def test_every_heading_is_ascii_as_the_search_assumes():
    assert [entry.name for entry in library.entries() if not str(entry).isascii()] == []


def test_any_text_can_be_looked_up():
    rng = random.Random(0)
    pieces = [*"()[],&-_'2é\0", " - ", "of", "for", "with", "and", "pair", "old", "box", "s", ""]
    for _ in range(500):
        text = rng.choice([" ", ""]).join(rng.choices(pieces, k=rng.randint(0, 6)))
        assert library.fallback(text) in (None, *library.names())
        assert set(library.search(text)) <= set(library.entries())


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("refrig", "refrigerator"),
        ("óctopus", "octopus"),
        ("octapus", "octopus"),
        ("chiar", "chair"),
        ("big red couch", "sofa"),
        ("Couches", "sofa"),
    ],
)
def test_a_search_puts_what_was_meant_first(text, first):
    assert library.search(text)[0].name == first


@pytest.mark.parametrize(
    ("text", "offered", "absent"),
    [
        ("goblet", "wine glass", "toilet"),
        ("stemware", "wine glass", "stepladder"),
        ("something to sit on", "seat", "sink"),
    ],
)
def test_a_search_goes_by_meaning_and_not_by_spelling(text, offered, absent):
    found = [entry.name for entry in library.search(text)]
    assert offered in found[:5]
    assert absent not in found


def test_most_typos_and_pairs_of_keywords_find_their_recipe():
    rng, entries = random.Random(0), [e for e in library.entries()[::8] if len(e.name) > 4]

    def typo(entry):
        at = rng.randrange(1, len(entry.name) - 1)
        return entry.name[:at] + entry.name[at + 1 :]

    for text_for in (typo, lambda entry: " ".join(entry.keywords[-2:])):
        assert np.mean([entry in library.search(text_for(entry))[:3] for entry in entries]) > 0.85


def test_recipes_lists_and_searches_without_a_bank(cli, cli_json, tmp_path):
    listed = {recipe["name"]: recipe for recipe in cli_json("recipes")}
    assert list(listed) == library.names()
    assert "couch" in listed["sofa"]["aliases"]
    assert "couch" in cli("recipes", "--bank", "other.db").stdout
    assert cli_json("recipes", "red", "couch")[0] == listed["sofa"]
    assert cli("recipes", "office chair").stdout.splitlines()[1].split()[2] == "chair"
    nothing = cli("recipes", "zzyzx")
    assert (nothing.stdout, "no recipe matches" in nothing.stderr) == ("", True)
    assert list(tmp_path.iterdir()) == []
