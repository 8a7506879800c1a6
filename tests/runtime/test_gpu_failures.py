"""A GPU that is unusable or full, from the start or later on. The CPU stands in for the card."""

import logging
import math
import threading
import warnings
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from anchorbank.encoders import default
from anchorbank.generators import shap_e, shap_e_model
from anchorbank.geometry.cloud import Cloud
from anchorbank.methods import load_method
from anchorbank.runtime import devices, executor
from anchorbank.search import batch
from anchorbank.store import gpu
from tests.helpers import tiny_shap_e
from tests.helpers.checkpoints import write_checkpoint
from tests.helpers.solids import RADII, solid, write_dataset

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:diffusers")

NO_KERNEL = RuntimeError(
    "CUDA error: no kernel image is available for execution on the device\n"
    "For debugging consider passing CUDA_LAUNCH_BLOCKING=1"
)
FULL = torch.OutOfMemoryError("CUDA out of memory. Tried to allocate 20.00 MiB. GPU 0 has ...")
FAULTS = {
    "CPU build": ({"available": False, "cuda": None}, "it needs a CUDA build of torch"),
    "old driver": ({"available": False}, "update the driver, or install a cu126 build of torch"),
    "old card": ({"copies_left": 0, "error": NO_KERNEL}, "older card, install a cu126 build"),
    "no room to start": ({"copies_left": 0}, "CUDA out of memory"),
    "nearly full": ({"free": 2**27}, "it has 0.1 GiB of free memory"),
}


@pytest.fixture
def card(monkeypatch):
    """A sound GPU, until its attributes change. After `copies_left` copies to it, it raises."""
    card = SimpleNamespace(
        available=True, cuda="13.0", free=2**33, copies_left=math.inf, error=FULL
    )
    real_to = torch.Tensor.to

    def to(tensor, *arguments, **options):
        if arguments and str(arguments[0]) == "cuda":
            if card.copies_left <= 0:
                raise card.error
            card.copies_left -= 1
            arguments = ("cpu", *arguments[1:])
        return real_to(tensor, *arguments, **options)

    def is_available():
        monkeypatch.setattr(torch.version, "cuda", card.cuda)
        if card.cuda and not card.available:
            warnings.warn("The NVIDIA driver on your system is too old", stacklevel=1)
        return card.available

    monkeypatch.setattr(torch.Tensor, "to", to)
    monkeypatch.setattr(torch.cuda, "is_available", is_available)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda: (card.free, 2**33))
    monkeypatch.setattr(devices, "gpu_count", lambda: 1)
    monkeypatch.setattr(devices, "_gpu_failed", False)
    caches = (devices._probe, default._forward, shap_e_model.load)
    for cached in caches:
        cached.cache_clear()
    yield card
    for cached in caches:
        cached.cache_clear()


@pytest.fixture(params=FAULTS)
def advice(request, card):
    """Gives the card a fault from the start, and returns what the user should be told."""
    attributes, advice = FAULTS[request.param]
    vars(card).update(attributes)
    return advice


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    return tiny_shap_e.save(tmp_path_factory.mktemp("shap-e"))


@pytest.fixture
def tiny(weights, monkeypatch):
    monkeypatch.setenv("ANCHORBANK_SHAP_E", str(weights))
    monkeypatch.setattr(shap_e, "SETTINGS", {"guidance": 15.0, "steps": 2, "grid": 16})
    monkeypatch.setattr(shap_e, "GPU_BATCH", 2)


@pytest.fixture
def second_batch_fails(card, tiny, monkeypatch):
    latents = shap_e_model.ShapEModel.latents

    def failing(model, orders):
        if model.identity["precision"] == "float16" and orders[0].seed == 2:
            raise FULL
        return latents(model, orders)

    monkeypatch.setattr(shap_e_model.ShapEModel, "latents", failing)


@pytest.fixture
def bulk(solids_bank, cli, monkeypatch):
    """Queries twelve shapes, singly, and gives what was said. The last ten would go to the GPU."""
    write_dataset("shapes.npz", each=4)
    on_cpu = cli("query", "shapes.npz").stdout
    monkeypatch.setattr(executor, "THREADS_SUFFICE", math.inf)
    monkeypatch.setattr(gpu, "usable", lambda: False)
    for name, value in {"BATCH": 1, "GPU_AFTER": 2, "gpu_count": lambda: 1}.items():
        monkeypatch.setattr(batch, name, value)

    def run():
        result = cli("query", "shapes.npz")
        assert result.stdout == on_cpu
        assert all(result.stdout.count(kind) >= 4 for kind in RADII)
        return result.stderr

    return run


def gpu_line(said):
    (line,) = (line for line in said.splitlines() if "going on without the GPU" in line)
    return line


def origins(cli_json, name):
    anchors = cli_json("list", name)
    return [(a["generator"], a["seed"], a["settings"].get("precision")) for a in anchors]


def test_auto_takes_shap_e_on_a_sound_gpu(card, tiny, cli, cli_json):
    assert "GPU" not in cli("add", "table", "--n", 3).stderr
    assert origins(cli_json, "table") == [("shap-e", seed, "float16") for seed in range(3)]


def test_auto_takes_recipes_and_downloads_nothing(advice, cli, cli_json, monkeypatch, recwarn):
    monkeypatch.setattr(shap_e_model, "download", lambda *_: pytest.fail("downloaded"))
    assert advice in gpu_line(cli("add", "table", "mug", "--n", 1).stderr)
    assert origins(cli_json, "mug") == [("recipe", 0, None)]
    assert not any("driver" in str(warning.message) for warning in recwarn)


def test_shap_e_asked_for_by_name_runs_on_the_cpu(advice, tiny, cli, cli_json):
    said = cli("add", "table", "--n", 1, "--generator", "shap-e").stderr
    assert advice in gpu_line(said)
    assert "minutes an anchor" in said
    assert origins(cli_json, "table") == [("shap-e", 0, "float32")]


def test_auto_takes_recipes_if_the_weights_do_not_fit(card, tiny, cli, cli_json):
    card.copies_left = 5
    assert gpu_line(cli("add", "table", "--n", 1).stderr).endswith(": CUDA out of memory")
    assert origins(cli_json, "table") == [("recipe", 0, None)]


def test_auto_goes_on_with_recipes_and_keeps_what_is_done(second_batch_fails, cli, cli_json):
    said = cli("add", "table", "--n", 3).stderr
    assert gpu_line(said)
    assert "generating 3 with recipe" in said
    assert origins(cli_json, "table") == [
        *(("shap-e", seed, "float16") for seed in range(2)),
        *(("recipe", seed, None) for seed in range(3)),
    ]


def test_shap_e_asked_for_by_name_finishes_on_the_cpu(second_batch_fails, cli, cli_json):
    assert gpu_line(cli("add", "table", "--n", 4, "--generator", "shap-e").stderr)
    precisions = ["float16", "float16", "float32", "float32"]
    assert origins(cli_json, "table") == [("shap-e", *each) for each in enumerate(precisions)]


def test_a_name_with_no_recipe_stops_and_says_how_to_go_on(
    second_batch_fails, words_extra, cli, cli_json
):
    assert "--generator words" in cli("add", "zzyzx", "--n", 3, status=1).stderr.splitlines()[-1]
    assert len(origins(cli_json, "zzyzx")) == 2


def test_a_bulk_query_stays_on_the_cpu(advice, bulk):
    assert advice in gpu_line(bulk())


def test_a_bulk_query_goes_back_to_the_cpu(card, bulk):
    card.copies_left = 1000
    assert "GPU" not in bulk()
    assert card.copies_left < 990
    card.copies_left = 4
    assert gpu_line(bulk()).endswith(": CUDA out of memory")


@pytest.mark.parametrize("name", ["tetrasphere", "tap"])
def test_the_papers_encoders_go_back_to_the_cpu(name, card, few_paper_points, tmp_path, caplog):
    encoder = load_method(name, write_checkpoint(name, tmp_path / "weights.ckpt")).encoder
    clouds = [Cloud(np.float32(solid(kind, 0))) for kind in ("ball", "rod")]
    with caplog.at_level(logging.WARNING, "anchorbank"):
        before = encoder.embed(clouds).vectors
        assert (encoder.device, caplog.text) == ("cuda", "")
        card.copies_left = 0
        for _ in range(2):
            assert encoder.embed(clouds).vectors == pytest.approx(before, abs=1e-4)
    assert gpu_line(caplog.text)


def test_a_machine_with_no_gpu_is_told_nothing(card, no_gpu, caplog):
    card.available = False
    assert not devices.gpu_works()
    assert caplog.text == ""


@pytest.mark.parametrize("step", ["copying", "searching"])
def test_a_search_on_a_full_gpu_moves_to_the_cpu(bulk, monkeypatch, step):
    def full(*_):
        raise RuntimeError("alloc fail type TemporaryMemoryOverflow")

    copy = full if step == "copying" else lambda *_: SimpleNamespace(search=full)
    monkeypatch.setattr(default.DefaultEncoder, "on_gpu", lambda self: self)
    monkeypatch.setattr(gpu, "usable", lambda: True)
    monkeypatch.setattr(gpu, "_failed", threading.Event())
    monkeypatch.setattr(gpu, "_resources", lambda: None)
    monkeypatch.setattr(gpu.faiss, "index_cpu_to_gpu", copy, raising=False)
    (line,) = bulk().splitlines()
    assert line.endswith("searching on the CPU")
