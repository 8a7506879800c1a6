"""Which category a name refers to, in new banks and in those of the first format."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from anchorbank import Bank
from anchorbank.errors import BankError
from anchorbank.names import canonical
from anchorbank.recipes import library
from tests.helpers.bank_files import edit, files, released_bank
from tests.helpers.programs import linux_only, python_in_read_only
from tests.helpers.solids import solid, write_balls

PERCH = """\
name: milking perch
aliases: [dairy seat, cowshed bench]
parent: stool
parts: [{box: [0.3..0.4, 0.3, 0.2]}]
"""


@pytest.fixture
def perch(tmp_path):
    (path := tmp_path / "perch.yaml").write_text(PERCH)
    return path


def first_format(folder, bottles="bottle", tables="My Table", more=""):
    """The saved bank of format 1, with other names and the keys which that format gave them."""
    path = released_bank(1, folder)
    for old, new in (("bottle", bottles), ("My Table", tables)):
        key = "".join(filter(str.isalnum, new.lower()))
        edit(path, f"UPDATE categories SET name = '{new}', key = '{key}' WHERE name = '{old}'")
    edit(path, more)
    return path


def parents(bank):
    with closing(sqlite3.connect(bank.path)) as database:
        return dict(database.execute("SELECT name, parent FROM categories"))


def test_digits_and_signs_keep_names_apart(bank, tmp_path):
    labels = ["1_12", "11_2", "112", "M3-5", "M35", "-5", "5", "t -5", "t 5", "1_-12", "-x", "x"]
    bank.import_dataset(write_balls(tmp_path / "parts.npz", *labels), shots=1)
    assert bank.categories() == dict.fromkeys(labels, 1)
    assert bank.export_ply(tmp_path / "clouds") == len(list(tmp_path.glob("clouds/*")))
    assert bank.remove("1 12", "m3_5") == {"1_12": 1, "M3-5": 1}


@pytest.mark.parametrize(
    "spellings",
    [
        ("Night Stand", "night_stand", "nightstand", "night - stand", " night-stand_"),
        ("M5", "m-5", "M 5"),
        ("1_12", "1-12", "1  12", "1 - 12"),
    ],
)
def test_other_separators_do_not_count(spellings):
    assert len(set(map(canonical, spellings))) == 1


def test_a_name_keeps_its_meaning_when_the_library_changes(bank, monkeypatch):
    bank.add_examples("sofa", [solid("ball", 0)])
    monkeypatch.setattr(library, "category", lambda name: "sofa" if name == "rod" else None)
    assert [bank.resolve(name) for name in ("couches", "rod")] == ["sofa", None]


def test_an_alias_of_two_categories_names_neither(bank):
    for name in ("sofa", "rod"):
        bank.add_examples(name, [solid("ball", 0)])
    bank.rename("rod", "couch")
    for name in ("couches", "settee"):
        with pytest.raises(BankError, match="no category"):
            bank.remove(name)
    assert bank.remove("couch") == {"couch": 1}
    assert bank.resolve("couch") is None


def test_a_renamed_category_takes_the_aliases_of_its_new_name(bank):
    bank.add_examples("sofa", [solid("ball", 0)])
    bank.rename("sofa", "fridge")
    assert [bank.resolve(name) for name in ("couch", "refrigerators")] == [None, "fridge"]


def test_the_aliases_and_parent_of_an_own_recipe_are_kept_and_travel(bank, perch, tmp_path):
    bank.add("milking perch", 1, recipe=perch)
    assert bank.add("Dairy Seats", 2).added == 1
    bank.rename("cowshed bench", "dairy seat")
    assert bank.categories() == {"dairy seat": 2}
    bank.export(tmp_path / "perch.parquet")
    with Bank(tmp_path / "other.db") as other:
        other.merge(tmp_path / "perch.parquet")
        for each in (bank, other):
            assert parents(each) == {"dairy seat": "stool"}
            assert each.remove("milking perches") == {"dairy seat": 2}


def test_a_recipe_added_under_another_name_lends_it_no_aliases(bank, perch):
    bank.add("trial", 1, recipe=perch)
    assert [bank.resolve(name) for name in ("milking perch", "dairy seat")] == [None, None]


def test_an_own_alias_never_takes_the_name_of_another_category(bank, perch):
    bank.add_examples("dairy seat", [solid("ball", 0)])
    bank.add("milking perch", 2, recipe=perch)
    assert bank.remove("dairy seat") == {"dairy seat": 1}
    with pytest.raises(BankError, match="no category"):
        bank.remove("dairy seat")


def test_a_data_set_keeps_apart_the_aliases_of_an_own_recipe(bank, perch, tmp_path):
    bank.add("milking perch", 1, recipe=perch)
    labels = ["dairy seat", "cowshed bench"]
    bank.import_dataset(write_balls(tmp_path / "seats.npz", *labels))
    assert bank.categories() == dict.fromkeys([*labels, "milking perch"], 1)


def test_the_first_format_answers_to_the_names_it_was_made_with(tmp_path):
    with Bank(first_format(tmp_path, "1_12", "sofa")) as bank:
        asked = ("1_12", "11_2", "couch", "sofas")
        assert list(map(bank.resolve, asked)) == ["1_12", None, "sofa", "sofa"]
        bank.add_examples("11_2", [solid("rod", 0)])
        assert bank.categories() == {"11_2": 1, "1_12": 2, "sofa": 2}


def test_a_subtype_never_names_its_parent_or_sibling(tmp_path):
    with Bank(first_format(tmp_path, "chair", "armchair")) as bank:
        assert bank.resolve("office chair") is None
        for name in ("office chair", "sushi box"):
            bank.add_examples(name, [solid("rod", 0)])
        kinds = {"chair": parents(bank)["chair"], "armchair": "chair", "office chair": "chair"}
        assert parents(bank) == kinds | {"sushi box": "box"}
        assert bank.remove("office chair", "armchair") == {"office chair": 1, "armchair": 2}
        assert bank.resolve("armchair") is None


def test_the_first_format_keeps_lapsed_aliases_lapsed_and_gains_own_ones(tmp_path):
    more = f"""UPDATE categories SET exact = 1 WHERE name = 'sofa';
        UPDATE clouds SET settings = json_object('recipe', '{PERCH}') WHERE anchor_id = 1;
        UPDATE clouds SET settings = '{{' WHERE anchor_id = 2"""
    with Bank(first_format(tmp_path, "milking perch", "sofa", more)) as bank:
        assert [bank.resolve(name) for name in ("couch", "dairy seat")] == [None, "milking perch"]
        assert parents(bank)["milking perch"] == "stool"


def test_merging_leaves_an_older_bank_as_it_is(tmp_path):
    path = first_format(tmp_path, "1_12")
    before = path.read_bytes()
    with Bank(tmp_path / "new.db") as bank:
        bank.merge(path)
        assert bank.categories() == {"1_12": 2, "My Table": 2}
    assert path.read_bytes() == before


def test_rival_processes_upgrade_a_bank_once(tmp_path):
    path = first_format(tmp_path, "1_12")
    code = """
import anchorbank.bank, anchorbank.migrations
print(flush=True), input()
print(len(anchorbank.Bank().anchors("1_12")))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    rivals = [subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, **pipes) for _ in "abc"]
    for rival in rivals:
        rival.stdout.readline()
    for rival in rivals:
        print(file=rival.stdin, flush=True)
    assert [rival.communicate()[0] for rival in rivals] == ["2\n"] * 3
    with Bank(path) as bank:
        assert bank.check() == []


@linux_only
def test_a_read_only_bank_of_the_first_format_opens_whole_and_follows_its_owner(tmp_path):
    code = """
import anchorbank, os, pytest, sqlite3
with anchorbank.Bank() as bank:
    print(bank.query(bank.points(4)).label, bank.resolve("couch"), bank.resolve("1_12"))
    with pytest.raises(anchorbank.AnchorbankError, match="read-only"):
        bank.remove("sofa")
    assert open("anchorbank.db", "rb").read() == open("before", "rb").read()

    os.chmod(".", 0o755)
    sqlite3.connect("anchorbank.db").executescript(
        "UPDATE categories SET name = 'urn' WHERE id = 1; UPDATE state SET revision = 99"
    )
    os.chmod(".", 0o555)
    print(*bank.categories(), bank.check())
"""
    shutil.copy(first_format(tmp_path, "1_12", "sofa"), tmp_path / "before")
    assert python_in_read_only(tmp_path, code).stdout == "sofa sofa 1_12\nsofa urn []\n"
    assert {path.name for path in files(tmp_path)} == {"anchorbank.db", "before"}
