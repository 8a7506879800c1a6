"""Shap-E's real loading and sampling code, on a tiny pipeline with random weights."""

import os
import shutil
from contextlib import suppress

import numpy as np
import pytest

from anchorbank import Bank
from anchorbank.generators import shap_e
from anchorbank.provenance import Provenance
from anchorbank.runtime import extras
from anchorbank.runtime.executor import THREADS
from tests.helpers.plans import plan

if not extras.installed("shap-e"):
    pytest.skip("needs the shap-e extra", allow_module_level=True)

import huggingface_hub
import torch
from safetensors.torch import load_file, save_file

from anchorbank.generators import shap_e_model
from tests.helpers import tiny_shap_e
from tests.helpers.ray_cluster import ray_cluster

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:diffusers")

ADD = ("add", "teddy bear", "--generator", "shap-e")
QUICK = {"guidance": 15.0, "steps": 2, "grid": 16}
PRECISE = {**QUICK, "steps": 64}  # In fp16, two steps are too long to be accurate.
COMMIT = "0123456789abcdef0123456789abcdef01234567"


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    return tiny_shap_e.save(tmp_path_factory.mktemp("shap-e"))


@pytest.fixture
def tiny(weights, monkeypatch):
    monkeypatch.setenv("ANCHORBANK_SHAP_E", str(weights))
    monkeypatch.setattr(shap_e, "SETTINGS", QUICK)
    return shap_e_model.load(weights, "cuda" if shap_e.has_gpu() else "cpu")


@pytest.fixture
def hub_cache(tmp_path, monkeypatch):
    """An empty Hub cache, on a machine with no network."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    shap_e_model.load.cache_clear()
    yield tmp_path / "hub" / "models--openai--shap-e"
    shap_e_model.load.cache_clear()


def provenances():
    with Bank("anchorbank.db") as bank:
        return [anchor.provenance for anchor in bank.anchors("teddy bear")]


def test_anchors_record_the_papers_settings_and_their_seeds(cli, weights, monkeypatch):
    monkeypatch.setenv("ANCHORBANK_SHAP_E", str(weights))
    monkeypatch.setitem(shap_e.SETTINGS, "grid", 16)
    result = cli(*ADD, "--n", 2, "--seed", 3)
    made = provenances()
    assert [(a.prompt, a.seed) for a in made] == [("A teddy bear.", 3), ("A teddy bear.", 4)]
    settings = made[0].settings
    assert (settings["guidance"], settings["steps"], settings["model"]) == (15, 64, str(weights))
    assert settings["precision"] == ("float16" if shap_e.has_gpu() else "float32")
    assert ("minutes an anchor" in result.stderr) != shap_e.has_gpu()
    assert "deprecated" not in result.stderr


def test_a_shape_depends_on_its_prompt_and_seed_but_not_on_its_batch(tiny):
    orders = [
        Provenance("shap-e", *asked, PRECISE)
        for asked in [("A cat.", 1), ("A dog.", 1), ("A cat.", 2)]
    ]
    together = tiny.latents(orders)
    alone = torch.cat([tiny.latents([order]) for order in orders])
    assert (together - alone).abs().mean() < (0.02 if shap_e.has_gpu() else 1e-4)
    assert (together[1:] - together[0]).abs().mean(dim=(1, 2)).min() > 0.05


def test_the_field_is_the_one_that_diffusers_would_mesh(tiny):
    order, meshed = Provenance("shap-e", "A cat.", 0, QUICK), []
    renderer = tiny.pipeline.shap_e_renderer
    (field,) = tiny.fields([order])

    def keep(module, arguments):
        meshed.append(arguments[0].cpu().numpy())
        raise StopIteration  # Random weights come without marching-cubes tables.

    tiny.fields([Provenance("shap-e", "A dog.", 5, QUICK)])
    with renderer.mesh_decoder.register_forward_pre_hook(keep), suppress(StopIteration):
        renderer.decode_to_mesh(tiny.latents([order]), renderer.device, grid_size=16)
    np.testing.assert_allclose(field, meshed[0][1:-1, 1:-1, 1:-1], atol=1e-4)


def test_an_empty_sample_is_redrawn_with_a_recorded_seed(cli, tiny, monkeypatch):
    fields = shap_e_model.ShapEModel.fields

    def seed_one_is_empty(model, orders):
        pairs = zip(orders, fields(model, orders), strict=True)
        return [-np.ones_like(field) if order.seed == 1 else field for order, field in pairs]

    monkeypatch.setattr(shap_e_model.ShapEModel, "fields", seed_one_is_empty)
    assert "seed 1" in cli(*ADD, "--n", 3).stderr
    first, redrawn, third = provenances()
    assert (first.seed, redrawn.settings["replaces_seed"], third.seed) == (0, 1, 2)
    assert redrawn.seed > 2

    cli(*ADD, "--n", 4)
    assert provenances()[3].seed == 3
    cli(*ADD, "--n", 1, "--seed", redrawn.seed, "--bank", "again.db")
    with Bank("anchorbank.db") as bank, Bank("again.db") as again:
        assert again.anchors("teddy bear")[0].digest == bank.anchors("teddy bear")[1].digest


@pytest.mark.parametrize(("bias", "cause"), [(-1e4, "empty"), (1e4, "whole volume")])
def test_a_prompt_that_never_gives_a_shape_fails(cli, tiny, tmp_path, monkeypatch, bias, cause):
    monkeypatch.setenv("ANCHORBANK_SHAP_E", str(tiny_shap_e.save(tmp_path / "model", bias)))
    assert cause in cli(*ADD, "--n", 1, status=1).stderr.splitlines()[-1]
    assert not (tmp_path / "anchorbank.db").exists()


def test_weights_come_from_the_hubs_cache_with_their_revision(cli, weights, hub_cache, monkeypatch):
    monkeypatch.setattr(shap_e, "SETTINGS", QUICK)
    shutil.copytree(weights, hub_cache / "snapshots" / COMMIT)
    (hub_cache / "refs").mkdir()
    (hub_cache / "refs" / "main").write_text(COMMIT)
    cli(*ADD, "--n", 1)
    settings = provenances()[0].settings
    assert (settings["model"], settings["revision"]) == ("openai/shap-e", COMMIT)


def test_the_download_asks_for_every_file_that_is_loaded(weights):
    files = [path.relative_to(weights).as_posix() for path in weights.glob("*/*")]
    unwanted = ["prior/diffusion_pytorch_model.bin", "renderer/diffusion_pytorch_model.bin"]
    wanted = huggingface_hub.utils.filter_repo_objects(
        files + unwanted, allow_patterns=shap_e_model.FILES
    )
    assert list(wanted) == files


def test_without_weights_or_network_the_bank_is_unchanged(cli, hub_cache, tmp_path):
    cli("add", "table", "--generator", "recipe", "--n", 1)
    before = (tmp_path / "anchorbank.db").read_bytes()
    assert "cannot download openai/shap-e" in cli(*ADD, status=1).stderr.splitlines()[-1]
    assert (tmp_path / "anchorbank.db").read_bytes() == before


def test_without_the_extra_the_error_gives_the_command(cli, monkeypatch):
    monkeypatch.setattr(extras, "installed", lambda extra: False)
    assert 'pip install ".[shap-e]"' in cli(*ADD, status=1).stderr


def drop_a_weight(folder):
    (path,) = folder.glob("prior/*.safetensors")
    save_file(dict(list(load_file(path).items())[1:]), folder / "fewer")
    (folder / "fewer").replace(path)


def cut_a_file(folder):
    (path,) = folder.glob("shap_e_renderer/*.bin")
    path.write_bytes(path.read_bytes()[:200])


@pytest.mark.parametrize("damage", [shutil.rmtree, drop_a_weight, cut_a_file])
def test_a_damaged_folder_is_named(cli, weights, tmp_path, monkeypatch, damage):
    damage(shutil.copytree(weights, tmp_path / "damaged"))
    monkeypatch.setenv("ANCHORBANK_SHAP_E", "damaged")
    assert str(tmp_path / "damaged") in cli(*ADD, status=1).stderr.splitlines()[-1]


@pytest.mark.heavy
def test_ray_workers_draw_the_same_shapes(cli, tiny, monkeypatch):
    for size in ("GPU_BATCH", "RAY_BATCH"):  # Rounding depends on the batch.
        monkeypatch.setattr(shap_e, size, 1)
    cli(*ADD, "--n", 3, "--bank", "here.db")
    with ray_cluster(gpus=1) as address:
        result = cli(*ADD, "--n", 3, "--ray", address)
    assert "no GPU here" not in result.stderr
    with Bank("here.db") as here, Bank("anchorbank.db") as there:
        for a, b in zip(here.anchors("teddy bear"), there.anchors("teddy bear"), strict=True):
            assert a.provenance == b.provenance
            gaps = np.linalg.norm(here.points(a.id)[:, None] - there.points(b.id), axis=2)
            assert np.median(gaps.min(axis=1)) < 1e-3


@pytest.mark.gpu
def test_a_gpu_runs_batches_in_fp16_and_agrees_with_the_cpu(cli, tiny, weights):
    assert (tiny.pipeline.prior.dtype, tiny.pipeline.device.type) == (torch.float16, "cuda")
    assert tiny.pipeline.shap_e_renderer.dtype == torch.float32
    assert "with shap-e" in cli("add", "teddy bear", "--n", shap_e.GPU_BATCH + 1).stderr
    assert [made.seed for made in provenances()] == list(range(shap_e.GPU_BATCH + 1))

    on_cpu = shap_e_model.load.__wrapped__(weights, "cpu")
    orders = [Provenance("shap-e", "A cat.", seed, PRECISE) for seed in range(3)]
    assert (tiny.latents(orders).cpu() - on_cpu.latents(orders)).abs().mean() < 0.02


@pytest.mark.gpu
def test_the_real_weights_draw_chairs(tmp_path, monkeypatch):
    if not (folder := os.environ.get("ANCHORBANK_TEST_SHAP_E")):
        pytest.skip("ANCHORBANK_TEST_SHAP_E does not name a copy of openai/shap-e")
    monkeypatch.setenv("ANCHORBANK_SHAP_E", folder)
    chairs = list(plan("chair", n=4, generators=["shap-e"]).generate(THREADS))
    with Bank(tmp_path / "bank.db") as bank:
        for name in ("chair", "airplane", "bottle", "guitar"):
            bank.add(name, 7, generators=["recipe"])
        labels = [result.matches[0].category for result in bank.query_many(chairs)]
    assert labels.count("chair") >= 3
