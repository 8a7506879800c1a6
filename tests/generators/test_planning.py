"""What `add` generates, and what it leaves alone."""

import logging

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from anchorbank import Bank
from anchorbank.errors import GeneratorError, UsageError
from anchorbank.generators import chat
from anchorbank.generators.choice import choose
from anchorbank.generators.planning import MAX_ANCHORS
from anchorbank.generators.prompts import name_prompt
from anchorbank.generators.recipe import DEFAULT_COUNT
from anchorbank.provenance import Provenance
from anchorbank.recipes import library
from anchorbank.runtime import devices, extras
from tests.helpers.bank_files import RELEASED, released_bank
from tests.helpers.plans import plan
from tests.helpers.small_recipes import ROD

pytestmark = pytest.mark.usefixtures("no_gpu")


def ordered(name, existing=(), **options):
    """The provenance of each shape that would be drawn."""
    return [order for _, orders in plan(name, existing, **options).work for order in orders]


def seeds(cli_json, name):
    return [anchor["seed"] for anchor in cli_json("list", name)]


def test_add_says_which_generator_it_chose_and_records_it(cli, cli_json):
    result = cli("add", "table", "--n", 3, "--seed", 10)
    assert result.stdout == "table: added 3 anchors\n"
    assert "with recipe" in result.stderr
    anchors = cli_json("list", "table")
    assert [(a["generator"], a["seed"]) for a in anchors] == [("recipe", s) for s in (10, 11, 12)]


def test_adding_again_changes_nothing_and_a_larger_n_adds_the_rest(cli, cli_json, tmp_path):
    cli("add", "table", "--n", 2)
    before = (tmp_path / "anchorbank.db").read_bytes()
    assert "added 0 anchors" in cli("add", "TABLE", "--n", 2).stdout
    cli("add", "table", "--n", 1, "--seed", 50)
    assert (tmp_path / "anchorbank.db").read_bytes() == before
    cli("add", "table", "--n", 4)
    assert seeds(cli_json, "table") == [0, 1, 2, 3]


def test_an_alias_adds_to_the_category_it_stands_for_and_says_so(cli):
    cli("add", "sofa", "--n", 1)
    assert cli("add", "couch", "--n", 2).stdout == "sofa: added 1 anchor\n"


def test_adding_in_steps_gives_the_shapes_of_one_call(tmp_path):
    with Bank(tmp_path / "steps.db") as steps, Bank(tmp_path / "once.db") as once:
        steps.add("table", 1)
        steps.add("table", np.int64(3), seed=np.int64(0))
        once.add("table", 3)
        for a, b in zip(steps.anchors("table"), once.anchors("table"), strict=True):
            np.testing.assert_array_equal(steps.points(a.id), once.points(b.id))


@given(st.lists(st.tuples(st.integers(1, 12), st.integers(0, 15), st.integers(0, 12)), max_size=6))
def test_any_series_of_interrupted_adds_finishes_without_repeats(adds):
    options = {"generators": ["shap-e", "recipe"], "prompts": ["A low table.", "A tall table."]}
    existing = []
    for n, seed, finished in adds:
        existing += ordered("table", existing, n=n, seed=seed, **options)[:finished]
    existing += ordered("table", existing, n=12, **options)
    assert len({(a.generator, a.prompt, a.seed) for a in existing}) == len(existing) == 3 * 12
    assert plan("table", existing, n=12, **options).count == 0


def test_each_generator_has_its_own_default_number():
    made = [a.generator for a in ordered("table", generators=["recipe", "shap-e", "recipe"])]
    assert made == ["recipe"] * DEFAULT_COUNT + ["shap-e"] * 7


def test_prompts_take_turns():
    made = ordered("x", n=2, generators=["shap-e"], prompts=["A cat.", "A dog.", "a  CAT."])
    assert [(a.prompt.lower(), a.seed) for a in made] == [
        ("a cat.", 0),
        ("a dog.", 0),
        ("a cat.", 1),
        ("a dog.", 1),
    ]


def test_a_name_becomes_the_papers_prompt_in_any_spelling():
    assert [name_prompt(n) for n in ("night_stand", "Ant")] == ["A night stand.", "An Ant."]
    existing = ordered("night_stand", generators=["shap-e"])
    assert ordered("Night-Stand", existing, generators=["shap-e"]) == []


def test_example_files_do_not_count_towards_n():
    assert len(ordered("table", [Provenance("file", source="a.ply")] * 5, n=2)) == 2


def test_prompts_that_name_recipes_mix_them_in_one_category():
    made = ordered("things", n=1, prompts=["octopus", "couch", "sofa"])
    assert [(a.generator, a.prompt) for a in made] == [("recipe", "octopus"), ("recipe", "sofa")]


def test_an_own_recipe_is_kept_in_the_bank(cli, cli_json, tmp_path):
    (tmp_path / "rod.yaml").write_text(ROD)
    cli("add", "zzyzx", "--recipe", "rod.yaml", "--n", 2)
    (tmp_path / "rod.yaml").write_bytes(b"\xef\xbb\xbf" + ROD.replace("\n", "\r\n").encode())
    cli("add", "zzyzx", "--recipe", "rod.yaml", "--n", 2)
    (tmp_path / "rod.yaml").unlink()
    cli("add", "zzyzx", "--n", 3)
    assert seeds(cli_json, "zzyzx") == [0, 1, 2]


def test_an_edited_recipe_adds_its_own_anchors_and_says_so(cli, cli_json, tmp_path):
    for text in (ROD, ROD.replace("0.1", "0.3")):
        (tmp_path / "rod.yaml").write_text(text)
        result = cli("add", "rod", "--recipe", "rod.yaml", "--n", 2)
    assert "2 anchors from another version" in result.stderr
    assert seeds(cli_json, "rod") == [0, 1, 0, 1]


def test_an_own_recipe_gives_its_name_when_there_is_none(cli, tmp_path):
    (tmp_path / "a.yaml").write_text(ROD.replace("rod", "zzyzx"))
    assert cli("add", "--recipe", "a.yaml", "--n", 1).stdout == "zzyzx: added 1 anchor\n"
    with Bank(tmp_path / "anchorbank.db") as bank:
        assert bank.add(n=2, recipe=tmp_path / "a.yaml").added == 1
        with pytest.raises(UsageError, match="a name or a recipe"):
            bank.add()
    assert "give a NAME" in cli("add", status=2).stderr


def test_an_edited_heading_gives_new_aliases_and_no_new_anchors(cli, cli_json, tmp_path):
    for text in (ROD, f"aliases: [zzyzx]  # New.\ndescription: Thin.\n{ROD}"):
        (tmp_path / "rod.yaml").write_text(text)
        assert "another version" not in cli("add", "--recipe", "rod.yaml", "--n", 2).stderr
    assert seeds(cli_json, "zzyzx") == [0, 1]
    before = (tmp_path / "anchorbank.db").read_bytes()
    cli("add", "--recipe", "rod.yaml", "--n", 2)
    assert (tmp_path / "anchorbank.db").read_bytes() == before


def test_an_anchor_records_the_version_of_its_recipe(cli, cli_json):
    cli("add", "table", "--n", 1)
    (anchor,) = cli_json("list", "table")
    assert anchor["settings"] == {"recipe_version": library.find("table").version}


def test_anchors_of_another_built_in_version_count_and_are_mentioned(caplog):
    existing = [Provenance("recipe", "table", 0, {"recipe_version": "0" * 8})]
    with caplog.at_level(logging.INFO, "anchorbank"):
        assert [anchor.seed for anchor in ordered("table", existing, n=2)] == [1]
    assert "1 anchors from another version" in caplog.text


def test_anchors_from_before_versions_are_not_added_again(tmp_path):
    with Bank(released_bank(1, tmp_path)) as bank, Bank(tmp_path / "new.db") as new:
        assert bank.add("bottle", 2).added == 0
        bank.rename("bottle", "vase")
        assert bank.add("vase", 2).added == 0
        new.add("bottle", 2)
        assert new.merge(RELEASED / "0001.db").skipped == 2


def test_a_qualified_name_falls_back_under_its_own_name_and_says_so(cli, cli_json):
    first = cli("add", "Sushi Table", "--n", 1)
    assert first.stdout == "Sushi Table: added 1 anchor\n"
    assert "falls back on table" in first.stderr
    assert "tell them apart" not in first.stderr
    for name, others in (("table_02", "Sushi Table;"), ("table", "Sushi Table, table_02;")):
        said = cli("add", name, "--generator", "recipe", "--n", 1).stderr
        assert f"{others} only examples or words can tell them apart" in said
    assert "added 0" in cli("add", "sushi_table", "--n", 1).stdout
    assert [anchor["prompt"] for anchor in cli_json("list", "sushi table")] == ["table"]
    cli("remove", "table")
    cli("remove", "table", status=1)


def test_a_language_model_comes_before_the_head_noun(monkeypatch):
    monkeypatch.setattr(chat, "configured", lambda: True)
    (chosen,) = choose([], "sushi table", [], prompts=[], described=False, recipe=None)
    assert chosen.name == "llm-recipe"


def test_a_renamed_category_goes_on_with_its_recipe(cli, cli_json):
    cli("add", "table", "--n", 1)
    cli("rename", "table", "zzyzx")
    cli("add", "zzyzx", "--n", 2)
    assert seeds(cli_json, "zzyzx") == [0, 1]


def test_an_unknown_name_gets_the_closest_recipes_and_leaves_no_bank(cli, tmp_path):
    message = cli("add", "octopuz", status=1).stderr
    for advice in ("octopus", "--from", "--recipe", "ANCHORBANK_LLM_URL", "--generator shap-e"):
        assert advice in message
    assert message.count("\n") == 1
    assert list(tmp_path.iterdir()) == []


def test_an_unknown_name_does_not_stop_the_others(cli, cli_json):
    cli("add", "zzyzx", "table", "--n", 1, status=1)
    assert cli_json("list") == [{"category": "table", "anchors": 1}]


def test_a_gpu_without_the_extra_gets_recipes_and_a_hint(cli, monkeypatch):
    monkeypatch.setattr(devices, "gpu_count", lambda: 1)
    monkeypatch.setattr(extras, "installed", lambda extra: False)
    said = cli("add", "table", "--n", 1).stderr
    assert 'pip install ".[shap-e]"' in said
    assert "with recipe" in said


def test_a_named_generator_is_never_replaced():
    with pytest.raises(GeneratorError, match="no language model is configured"):
        plan("table", [], generators=["llm-recipe"])
    with pytest.raises(GeneratorError, match='no recipe knows "zzyzx"'):
        plan("zzyzx", [], generators=["recipe"])


def test_a_prompt_is_never_ignored():
    with pytest.raises(GeneratorError, match="cannot follow --prompt"):
        plan("table", [], prompts=["A table with six legs."])
    with pytest.raises(UsageError, match="cannot follow --prompt"):
        plan("table", [], generators=["recipe"], prompts=["A table with six legs."])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--n", 0], "at least 1"),
        (["--n", MAX_ANCHORS + 1], "limit"),
        (["--seed", -1], "--seed"),
        (["--seed", 2**63], "--seed"),
        (["--generator", "shape"], "choose auto, shap-e, recipe"),
        (["--describe", 0], "--describe"),
        (["--describe", 5, "--n", 3], "shared"),
        (["--prompt", " "], "a prompt must"),
        (["--prompt", "a\x1b[2Jb"], "unprintable"),
        (["--from", "a.ply", "--n", 3], "--from"),
        (["octopus", "--prompt", "A table."], "one NAME"),
    ],
)
def test_wrong_usage(cli, tmp_path, arguments, cause):
    assert cause in cli("add", "table", *arguments, status=2).stderr
    assert list(tmp_path.iterdir()) == []
