"""GaussianDreamer, through a stand-in for its program."""

import json
import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from anchorbank import Bank

ADD = ("add", "rod", "--generator", "gaussiandreamer")
CONFIG = """\
name: gaussiandreamer-sd
tag: ${system.prompt_processor.prompt}
exp_root_dir: outputs
seed: 0
system:
  prompt_processor:
    pretrained_model_name_or_path: stabilityai/stable-diffusion-2-1-base
    prompt: ???
  guidance:
    pretrained_model_name_or_path: stabilityai/stable-diffusion-2-1-base
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    folder = tmp_path / "Gaussian Dreamer"
    (folder / "configs").mkdir(parents=True)
    (folder / "configs" / "gaussiandreamer-sd.yaml").write_text(CONFIG)
    shutil.copy(Path(__file__).with_name("gaussiandreamer_launch.py"), folder / "launch.py")
    monkeypatch.setenv("ANCHORBANK_GAUSSIANDREAMER", folder.name)
    return folder


def runs(checkout):
    return [json.loads(line) for line in (checkout / "runs.jsonl").read_text().splitlines()]


def test_the_visible_splats_of_the_final_result_become_anchors(cli, checkout):
    cli(*ADD, "--n", 1, "--seed", 5)
    assert [(run["prompt"], run["seed"]) for run in runs(checkout)] == [("A rod.", 5)]
    with Bank("anchorbank.db") as bank:
        (anchor,) = bank.anchors("rod")
        width, _, height = np.ptp(bank.points(anchor.id), axis=0)
    assert (anchor.provenance.generator, anchor.provenance.seed) == ("gaussiandreamer", 5)
    assert height / width == pytest.approx(10, rel=0.1)


@pytest.mark.parametrize(
    "prompt",
    [
        """a 2" bolt, it's: [x] {y} #z \\n seed=9 $(touch made); `touch made` café 椅子 🪑""",
        "null",
        "--train",
    ],
)
def test_a_prompt_arrives_as_text(cli, checkout, prompt):
    cli(*ADD, "--n", 1, f"--prompt={prompt}")
    assert [(run["prompt"], run["seed"]) for run in runs(checkout)] == [(prompt, 0)]
    assert not (checkout / "made").exists()


def test_the_withdrawn_model_gives_way_to_a_mirror_or_the_users_choice(cli, checkout, monkeypatch):
    config = checkout / "configs" / "gaussiandreamer-sd.yaml"
    assert "withdrawn" in cli(*ADD, "--n", 1).stderr
    config.write_text(CONFIG.replace("stabilityai", "edited"))
    assert "withdrawn" not in cli(*ADD, "--n", 2).stderr
    monkeypatch.setenv("ANCHORBANK_GAUSSIANDREAMER_MODEL", "/my models/sd")
    cli(*ADD, "--n", 3)
    models = [f"{owner}/stable-diffusion-2-1-base" for owner in ("sd2-community", "edited")]
    assert [run["models"] for run in runs(checkout)] == [[m, m] for m in [*models, "/my models/sd"]]
    config.unlink()
    assert "is missing" in cli(*ADD, "--n", 4, status=1).stderr


def test_a_prompt_is_not_interpolated(cli, checkout):
    cli(*ADD, "--n", 1, "--prompt", "${oc.env:PATH} \\${seed} $${name}")
    assert runs(checkout)[0]["prompt"] == "$ {oc.env:PATH} \\$ {seed} $$ {name}"


def test_the_program_gets_one_gpu_and_no_key(cli, checkout, monkeypatch):
    monkeypatch.setenv("ANCHORBANK_LLM_KEY", "sk-test-0123456789")
    first = os.environ.get("CUDA_VISIBLE_DEVICES", "").partition(",")[0] or "0"
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", f"{first},7")
    cli(*ADD, "--n", 1)
    environment = runs(checkout)[0]["environment"]
    assert environment["CUDA_VISIBLE_DEVICES"] == first
    assert "sk-test-0123456789" not in environment.values()


def test_a_failed_run_shows_its_log_keeps_finished_anchors_and_resumes(cli, cli_json, checkout):
    (checkout / "crash-1").touch()
    message = cli(*ADD, "--n", 2, status=1).stderr
    assert "step 49" in message
    assert "step 3\n" not in message
    assert "CUDA out of memory" in message.splitlines()[-1]
    assert [anchor["seed"] for anchor in cli_json("list", "rod")] == [0]

    (checkout / "crash-1").unlink()
    cli(*ADD, "--n", 2)
    assert [run["seed"] for run in runs(checkout)] == [0, 1, 1]


def test_the_starting_shape_is_not_taken_for_a_result(cli, checkout, tmp_path):
    (checkout / "no-result").touch()
    assert "no last_3dgs.ply" in cli(*ADD, "--n", 1, status=1).stderr
    assert not (tmp_path / "anchorbank.db").exists()


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("ANCHORBANK_GAUSSIANDREAMER", "", "set ANCHORBANK_GAUSSIANDREAMER"),
        ("ANCHORBANK_GAUSSIANDREAMER", "elsewhere", "no launch.py"),
        ("ANCHORBANK_GAUSSIANDREAMER_PYTHON", "no-such-python", "not a program"),
    ],
)
def test_an_ensemble_with_a_missing_installation_adds_nothing(
    cli, checkout, tmp_path, monkeypatch, variable, value, cause
):
    monkeypatch.setenv(variable, value)
    ensemble = ("--generator", "recipe", "--generator", "gaussiandreamer")
    assert cause in cli("add", "table", *ensemble, status=1).stderr
    assert not (tmp_path / "anchorbank.db").exists()


def test_a_query_can_keep_to_one_generator_of_an_ensemble(cli, cli_json, checkout):
    cli("add", "table", "--generator", "recipe", "--generator", "gaussiandreamer", "--n", 1)
    made = {anchor["generator"]: anchor["anchor"] for anchor in cli_json("list", "table")}
    assert list(made) == ["recipe", "gaussiandreamer"]
    np.save("scan.npy", np.random.default_rng(0).uniform(-1, 1, (500, 3)) * [0.1, 0.1, 1])
    for generator, anchor in made.items():
        (result,) = cli_json("query", "scan.npy", "--generator", generator)
        assert result["matches"][0]["anchor"] == anchor
