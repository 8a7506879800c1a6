"""Adding to, editing and listing a bank."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.errors import BankError, GeneratorError, ReadError, ShapeError, UsageError
from anchorbank.generators import choice
from anchorbank.generators.base import Generator
from anchorbank.store import database
from benchmarks.measure import ANCHORBANK
from tests.helpers.programs import linux_only, run
from tests.helpers.solids import RADII, solid, write_balls, write_dataset


def test_content_already_there_is_skipped_whatever_holds_it(bank, tmp_path):
    points = solid("rod", 0)
    np.save(tmp_path / "rod.npy", points)
    added = bank.add_examples("rod", [points, tmp_path / "rod.npy"])
    assert (added.added, added.skipped) == (1, 1)
    assert bank.add_examples("rod", tmp_path / "rod.npy").skipped == 1
    assert bank.add_examples("stick", points).added == 1


def test_a_bad_example_does_not_stop_the_others(bank):
    added = bank.add_examples("rod", ["missing.ply", solid("rod", 0), np.zeros((9, 3))])
    assert added.added == 1
    assert [failure.source for failure in added.failures] == ["missing.ply", "array 2"]


@pytest.mark.parametrize(
    ("attempt", "error"),
    [
        (lambda bank: bank.add("zzyzx", generators="recipe"), GeneratorError),
        (lambda bank: bank.add("table", 10**12), UsageError),
        (lambda bank: bank.add(" _- "), UsageError),
        (lambda bank: bank.add("x" * 201), UsageError),
        (lambda bank: bank.add_examples("rod", ["missing.ply"]), ReadError),
        (lambda bank: bank.add_examples("rod", [np.zeros((9, 3))]), ShapeError),
        (lambda bank: bank.remove("rod"), BankError),
        (lambda bank: bank.rename("rod", "stick"), BankError),
        (lambda bank: bank.query(solid("rod", 0)), BankError),
    ],
)
def test_a_first_call_that_fails_leaves_no_file(bank, tmp_path, attempt, error):
    with pytest.raises(error):
        attempt(bank)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "command", ["list", "check", "reembed", "remove a", "rename a b", "export a.parquet"]
)
def test_commands_that_need_a_bank_do_not_make_one(cli, tmp_path, command):
    assert "there is no bank here" in cli(*command.split(), status=1).stderr
    assert not list(tmp_path.iterdir())


def test_spellings_and_aliases_name_one_category(bank):
    for seed, name in enumerate(["Night Stand", "night_stand", "sofa", "Couch", "sofas"]):
        bank.add_examples(name, [solid("ball", seed)])
    assert bank.categories() == {"Night Stand": 2, "sofa": 3}
    assert [bank.resolve(label) for label in ("SETTEE", "chair")] == ["sofa", None]
    assert bank.remove("SOFA") == {"sofa": 3}


def test_a_data_set_keeps_its_labels_apart_even_if_they_are_aliases(bank, tmp_path):
    bank.add_examples("sofa", [solid("rod", 0)])
    dataset = write_balls(tmp_path / "seats.npz", "couch", "settee", "sofa", "Couch")
    assert bank.import_dataset(dataset).added == 4
    assert bank.import_dataset(dataset).skipped == 4
    assert bank.categories() == {"couch": 2, "settee": 1, "sofa": 2}

    bank.remove("couch")
    bank.rename("settee", "bench")
    for gone in ("couch", "settee"):
        with pytest.raises(BankError, match="no category"):
            bank.remove(gone)
    assert bank.categories() == {"bench": 1, "sofa": 2}


def test_a_lone_alias_in_a_data_set_joins_the_category(bank, tmp_path):
    bank.add_examples("sofa", [solid("rod", 0)])
    bank.import_dataset(write_balls(tmp_path / "seats.npz", "couch"))
    assert bank.categories() == {"sofa": 2}


def test_shots_are_seeded_and_more_of_them_keep_the_earlier_ones(bank, tmp_path):
    dataset = write_dataset(tmp_path / "solids.npz", each=6)
    assert bank.import_dataset(dataset, shots=1).added == 3
    added = bank.import_dataset(dataset, shots=2)
    assert (added.added, added.skipped) == (3, 3)
    assert bank.categories() == dict.fromkeys(RADII, 2)
    assert bank.import_dataset(dataset, shots=2, seed=1).added > 0


def test_an_interrupted_import_resumes(bank, tmp_path, monkeypatch):
    def interrupt(done, total):
        if done == 5:
            raise KeyboardInterrupt

    monkeypatch.setattr(database, "COMMIT_SECONDS", 0)
    dataset = write_dataset(tmp_path / "solids.npz")
    with pytest.raises(KeyboardInterrupt):
        bank.import_dataset(dataset, progress=interrupt)
    added = bank.import_dataset(dataset)
    assert (added.added, added.skipped) == (5, 4)


def test_a_slow_generator_holds_no_lock_and_keeps_what_it_finished(bank, monkeypatch):
    saved_so_far = []

    class Slow(Generator):
        name = "shap-e"

        def shape(self, prompt, seed, settings):
            if seed:
                with closing(sqlite3.connect(bank.path, timeout=0)) as other:
                    other.execute("BEGIN EXCLUSIVE")
                    saved_so_far.extend(other.execute("SELECT count(*) FROM anchors").fetchone())
            if seed == 3:
                raise GeneratorError("out of memory")
            return solid("rod", seed)

    monkeypatch.setattr(choice, "ShapE", Slow)
    with pytest.raises(GeneratorError):
        bank.add("rod", generators="shap-e")
    assert saved_so_far == [1, 2, 3]
    assert bank.categories() == {"rod": 3}


def test_remove_takes_all_the_names_or_none(solids_bank, cli):
    assert "did you mean 'plate'" in cli("remove", "rod", "plait", status=1).stderr
    assert len(solids_bank.categories()) == 3
    assert cli("remove", "rod", "ROD", "plate").stdout.count("removed 2 anchors") == 2
    assert solids_bank.categories() == {"ball": 2}


def test_a_category_goes_with_its_last_anchor_and_ids_are_not_reused(solids_bank, cli):
    first, last = (anchor.id for anchor in solids_bank.anchors("plate"))
    cli("remove", "--anchor", first, "--anchor", 10**30, status=1)
    cli("remove", "--anchor", last)
    assert solids_bank.categories()["plate"] == 1
    cli("remove", "--anchor", first)
    assert "plate" not in solids_bank.categories()
    solids_bank.add_examples("plate", [solid("plate", 0)])
    assert solids_bank.anchors("plate")[0].id > last


@pytest.fixture
def sofas(bank):
    bank.add("sofa", 1, generators="recipe")
    bank.add_examples("sofa", [solid("ball", 0), solid("ball", 1)])
    return bank


def test_remove_says_how_many_anchors_were_the_users_own(sofas, cli):
    assert cli("remove", "--anchor", 3).stdout == "removed 1 anchor, 1 of them your own\n"
    assert cli("remove", "Sofa").stdout == "sofa: removed 2 anchors, 1 of them your own\n"


def test_an_alias_removes_only_what_can_be_generated_again(sofas, cli):
    assert "give the name 'sofa'" in cli("remove", "couches", "--yes", status=1).stderr
    with pytest.raises(BankError, match="'sofa'"):
        sofas.remove("couch")
    sofas.remove_anchor(2, 3)
    assert cli("remove", "couches").stdout == "sofa: removed 1 anchor\n"


@linux_only
def test_a_terminal_is_asked_before_own_examples_go(sofas):
    def remove(*arguments, typed="", status=0):
        keyboard, terminal = os.openpty()
        os.write(keyboard, typed.encode())
        command = (*ANCHORBANK, "remove", *arguments, "--bank", sofas.path)
        said = run(*command, stdin=terminal, status=status, timeout=60).stderr
        os.close(keyboard)
        os.close(terminal)
        return "Delete" in said, sofas.categories()

    assert remove("sofa", typed="\n", status=1) == (True, {"sofa": 3})
    assert remove("--anchor", 3, typed="y\n") == (True, {"sofa": 2})
    assert remove("sofa", "--yes") == (False, {})


def test_rename_keeps_the_anchors_and_never_joins_two_categories(solids_bank, cli):
    assert "already has" in cli("rename", "rod", "Ball", status=1).stderr
    cli("rename", "rod", "Rod")
    cli("rename", "rod", "stick")
    assert solids_bank.query(solid("rod", 0)).label == "stick"


@pytest.mark.parametrize("command", ["remove", "remove rod --anchor 1", "export"])
def test_wrong_usage(solids_bank, cli, command):
    cli(*command.split(), status=2)


def test_list_gives_categories_and_provenance(solids_bank, cli, cli_json):
    solids_bank.add("table", 1, generators="recipe", seed=5)
    assert cli_json("list")[0] == {"category": "ball", "anchors": 2}
    (made,), (given, _) = cli_json("list", "table"), cli_json("list", "rod")
    assert (made["generator"], made["seed"], made["source"]) == ("recipe", 5, None)
    assert (given["generator"], given["seed"], given["source"]) == ("file", None, "array 0")
    assert cli("list").stdout.split()[:4] == ["category", "anchors", "ball", "2"]


@pytest.mark.parametrize("name", ["'; DROP TABLE anchors; --", "\x1b[2J[red]", "椅子", "%s 100%"])
def test_names_stay_text(bank, cli, cli_json, name):
    bank.add_examples(name, [solid("rod", 0)])
    assert cli_json("list") == [{"category": name, "anchors": 1}]
    assert "\x1b" not in cli("list").stdout + cli("remove", name).stdout


def test_names_that_are_not_utf8_are_spelled_out(bank, tmp_path):
    folder = tmp_path / "set" / os.fsdecode(b"caf\xe9")
    folder.mkdir(parents=True)
    np.save(folder / "rod.npy", solid("rod", 0))
    assert bank.import_dataset(folder.parent).added == 1
    assert bank.import_dataset(folder.parent).skipped == 1
    assert bank.add_examples(folder.name, folder).skipped == 1
    assert bank.categories() == {"caf\\xe9": 1}


@pytest.mark.parametrize("name", ["a b?c#d%20.db", "new/folder/bank", ":memory:"])
def test_any_path_is_just_a_path(cli, tmp_path, name):
    with Bank(name) as bank:
        bank.add_examples("rod", [solid("rod", 0)])
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [tmp_path / name]


def test_info_describes_the_bank_and_the_machine(bank, cli, cli_json):
    assert cli_json("info")[0]["exists"] is False
    assert not bank.path.exists()
    bank.add_examples("rod", [solid("rod", 0)])
    (facts,) = cli_json("info")
    assert (facts["categories"], facts["anchors"], facts["index"]) == (1, 1, "exact")
    assert bank.info()["fingerprint"] in cli("info").stdout


def test_info_notices_two_faiss_wheels(cli, tmp_path, monkeypatch):
    for name in ("faiss-cpu", "faiss-gpu"):
        record = tmp_path / f"{name.replace('-', '_')}-1.0.dist-info"
        record.mkdir()
        (record / "METADATA").write_text(f"Name: {name}\nVersion: 1.0\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert "both installed" in cli("info").stderr


def test_query_takes_one_shape_and_query_many_any_number(solids_bank, tmp_path):
    dataset = write_dataset(tmp_path / "solids.npz", each=1, first_seed=0)
    with pytest.raises(UsageError, match="query_many"):
        solids_bank.query(dataset)
    with pytest.raises(UsageError, match="use query_many") as refusal:
        solids_bank.query(solid("rod", 0), segment=True)
    assert "[" not in str(refusal.value)
    with pytest.raises(ReadError, match=r"missing\.ply"):
        solids_bank.query("missing.ply")
    assert [result.matches[0].category for result in solids_bank.query_many(dataset)] == list(RADII)
    assert solids_bank.query_many(["missing.ply"])[0].error


def test_one_bank_serves_threads_while_it_changes(solids_bank):
    def ask(seed):
        kind = list(RADII)[seed % 3]
        if seed % 5 == 0:
            solids_bank.add_examples(kind, [solid(kind, 100 + seed)])
        return solids_bank.query(solid(kind, 0)).label == kind

    with ThreadPoolExecutor(6) as pool:
        assert all(pool.map(ask, range(45)))
    assert sum(solids_bank.categories().values()) == 6 + 9
