"""`add --from`, `import`, `recipes` and `show`."""

import numpy as np
import pytest
from matplotlib.image import imread

from anchorbank.recipes import library, sample


def save(path, name, seed):
    path.parent.mkdir(parents=True, exist_ok=True)
    np.save(path, sample(library.find(name), seed, 512))


@pytest.fixture
def dataset(tmp_path):
    for name in ("table", "octopus"):
        for seed, split in enumerate(["train"] * 3 + ["test"]):
            save(tmp_path / "set" / name / split / f"{seed}.npy", name, seed)
    return "set"


def test_examples_come_from_files_and_folders_once(cli, cli_json, tmp_path):
    for seed, path in enumerate(["one.npy", "more/a.npy", "more/deep/b.npy"]):
        save(tmp_path / path, "table", seed)
    assert "added 1 anchor\n" in cli("add", "part", "--from", "one.npy").stdout
    result = cli("add", "part", "--from", "one.npy", "--from", "more")
    assert result.stdout == "part: added 2 anchors, 1 already there\n"
    assert [a["source"][-5:] for a in cli_json("list", "part")] == ["e.npy", "a.npy", "b.npy"]


def test_a_skipped_duplicate_is_named_with_its_original(cli, tmp_path):
    for path, seed in [("parts/a.npy", 0), ("parts/b.npy", 0), ("parts/c.npy", 1), ("d.npy", 1)]:
        save(tmp_path / path, "table", seed)

    def named(path):
        return [s for s in cli("add", "part", "--from", path).stderr.splitlines() if "skipped" in s]

    for _ in range(2):
        assert named("parts") == ["parts/b.npy: skipped, the same shape as parts/a.npy"]
    assert named("d.npy") == ["d.npy: skipped, the same shape as parts/c.npy"]


def test_a_bad_example_gets_one_line_and_the_rest_are_added(cli, tmp_path):
    save(tmp_path / "parts" / "good.npy", "table", 0)
    (tmp_path / "parts" / "bad.ply").write_text("nonsense")
    result = cli("add", "part", "--from", "parts", status=1)
    assert result.stdout == "part: added 1 anchor, 1 failed\n"
    assert result.stderr.count("bad.ply") == result.stderr.count("\n") == 1


def test_a_folder_without_shapes_is_a_failure(cli, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "empty" in cli("add", "part", "--from", "empty", status=1).stderr
    assert not (tmp_path / "anchorbank.db").exists()


@pytest.mark.parametrize(
    ("options", "each"), [([], 3), (["--split", "test"], 1), (["--shots", 2, "--seed", 4], 2)]
)
def test_import_takes_a_split_or_some_shots_once(cli, cli_json, dataset, options, each):
    assert f"added {2 * each} anchors" in cli("import", dataset, *options).stdout
    assert f"added 0 anchors, {2 * each} already" in cli("import", dataset, *options).stdout
    assert {c["category"]: c["anchors"] for c in cli_json("list")} == {
        "octopus": each,
        "table": each,
    }


def test_show_draws_the_banks_anchors_or_else_the_recipe(cli, tmp_path):
    assert "2 recipe samples" in cli("show", "table", "--n", 2, "--out", "recipe.png").stdout
    assert not (tmp_path / "anchorbank.db").exists()
    cli("add", "table", "--generator", "recipe", "--n", 3)
    assert "3 anchors" in cli("show", "Table", "--out", "bank.png").stdout
    assert "first 2 of 3 anchors" in cli("show", "table", "--n", 2, "--out", "some.png").stdout
    recipe, bank = (imread(tmp_path / name) for name in ("recipe.png", "bank.png"))
    assert bank.shape[1] / recipe.shape[1] == 3 / 2
    assert (bank[..., :3].mean(axis=2) < 0.9).mean() > 0.02


def test_show_draws_a_recipe_file(cli, tmp_path):
    (tmp_path / "rod.yaml").write_text("name: rod\nparts: [{cylinder: [0.1, 0.1, 1]}]")
    cli("show", "--recipe", "rod.yaml", "--n", 1, "--out", "rod.png")
    assert imread(tmp_path / "rod.png").std() > 0


def test_show_names_what_it_cannot_do(cli):
    assert "closest: octopus" in cli("show", "octopuz", "--out", "a.png", status=1).stderr
    assert "a.png" in cli("show", "table", "--n", 1, "--out", "no/a.png", status=1).stderr
    assert ".png" in cli("show", "table", "--n", 1, "--out", "a.doc", status=2).stderr
    assert "NAME" in cli("show", "--out", "a.png", status=2).stderr


def test_models_in_other_formats_are_not_passed_over_in_silence(cli, tmp_path):
    save(tmp_path / "part.npy", "table", 0)
    for name in ("a.iges", "b.IGES", "c.blend", "photo.jpg"):
        (tmp_path / name).touch()
    answer = cli("add", "part", "--from", tmp_path)
    assert "added 1 anchor" in answer.stdout
    assert "passed over 2 .iges, 1 .blend;" in answer.stderr
