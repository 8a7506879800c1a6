"""The script that trains the default encoder, and the categories it must never see."""

import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from anchorbank import recipes
from anchorbank.encoders import grids
from anchorbank.encoders.default import FOLDER
from anchorbank.encoders.network import Network
from anchorbank.names import canonical
from anchorbank.recipes import library
from anchorbank.runtime.networks import onnx_forward
from tests.shapes import box
from training import corpus, held_out, trainer
from training.corpus import MEMBERS, Capture
from training.encoder import train
from training.families import KINDS, family
from training.losses import all_agreements
from training.muon import Muon
from training.pairs import PairSampler
from training.scans import DepthCamera, Lidar, RoomScanner, Subject

CATEGORIES = ["can", "cup", "mug"]
SETTINGS = {"families": 8, "groups": 1, "seed": 0}


@pytest.fixture(scope="module")
def work(tmp_path_factory):
    """Holds a small corpus."""
    folder = tmp_path_factory.mktemp("training")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(corpus, "training_categories", lambda: CATEGORIES)
        corpus.cached_corpus(folder, **SETTINGS)
    return folder


def test_the_test_categories_were_held_out():
    listed = {*held_out.MODELNET10, *held_out.MCGILL, *held_out.NEAR_RELATIVES, *held_out.BROADER}
    assert listed <= set(library.names())
    assert len(held_out.MODELNET10) == 10 and len(held_out.MCGILL) == 14
    barred = {canonical(name) for name in library.names() if held_out.is_held_out(name)}
    trained = json.loads((FOLDER / "training.json").read_text())["categories"]
    for categories in (trained, held_out.training_categories()):
        assert len(categories) >= 900
        assert not barred & {canonical(library.category(name) or name) for name in categories}


@pytest.mark.parametrize("name", ["office chair", "recliner", "locker", "tarantula", "seat"])
def test_subtypes_and_relatives_are_held_out_too(name):
    assert name in library.names()
    assert name not in held_out.training_categories()


def test_every_test_label_is_a_held_out_category(shared):
    for name in ("modelnet10_dev", "mcgill_dev"):
        labels = np.load(shared / f"data/{name}.npz")["label"].tolist()
        assert set(map(library.category, labels)) <= {*held_out.MODELNET10, *held_out.MCGILL}


def test_random_families_are_valid_and_vary():
    for number in range(2 * len(KINDS)):
        first, second = (recipes.sample(family(number), corpus.FIRST_SEED + s, 256) for s in (0, 1))
        assert np.isfinite(first).all()
        assert not np.allclose(np.ptp(first, axis=0), np.ptp(second, axis=0), rtol=1e-3)


def test_training_and_matching_compare_grids_alike():
    queries, anchors = np.random.default_rng(0).integers(-127, 128, (2, 3, grids.SIZE), np.int8)
    units = (torch.nn.functional.normalize(torch.tensor(g).float()) for g in (queries, anchors))
    matched = grids.agreements(queries, anchors, np.tile(np.arange(3), (3, 1)))
    assert matched == pytest.approx(all_agreements(*units).permute(1, 2, 0).numpy(), abs=1e-5)


@pytest.mark.parametrize("kind", [DepthCamera, RoomScanner, Lidar])
def test_scans_show_only_a_part_and_stay_near_the_surface(kind):
    subject = Subject(box((1, 1, 1), 4096), area=6, metre=1)
    for seed in range(20):
        rng = np.random.default_rng(seed)
        scanner = kind(rng)
        clean, rough = scanner.clean(subject, rng), scanner.rough(subject, rng)
        assert 24 <= len(clean) < 0.9 * 2048
        assert np.median(np.abs(np.abs(rough).max(axis=1) - 0.5)) < 0.05
        if kind is RoomScanner:
            assert clean[:, 2].min() > -0.49


def test_muon_steps_as_torchs_does():
    torch.manual_seed(0)
    ours, theirs = (torch.zeros(48, 32, requires_grad=True) for _ in range(2))
    reference = torch.optim.Muon([theirs], 0.1, 0.5, adjust_lr_fn="match_rms_adamw")
    optimiser = Muon([ours], 0.1, 0.5)
    for gradient in torch.randn(3, 48, 32):
        ours.grad, theirs.grad = gradient.clone(), gradient.clone()
        optimiser.step()
        reference.step()
    assert (ours - theirs).norm() < 0.05 * theirs.norm()  # Theirs is in bfloat16.


@pytest.mark.heavy
def test_a_query_is_paired_with_its_kind_and_never_set_against_a_subtype(work):
    shapes, rng = corpus.cached_corpus(work, **SETTINGS), np.random.default_rng(0)
    pairs = PairSampler(shapes).draw(256, rng.normal(size=(len(shapes.sources), 8)), rng)
    (queries, anchors), (asked, held) = np.split(pairs.shapes, 2), np.split(pairs.captures, 2)
    assert (shapes.sources[queries] == shapes.sources[anchors]).all()
    assert not ((queries == anchors) & (asked == held)).any()
    assert (queries // MEMBERS == anchors // MEMBERS)[held == Capture.CLEAN_SCAN].all()
    can, cup, mug = (list(shapes.sources[queries]).index(place) for place in range(3))
    assert pairs.related[cup, mug] and pairs.related[mug, cup] and not pairs.related[can, mug]


@pytest.mark.heavy
def test_a_resumed_run_ends_as_an_unbroken_one(work, tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "PAIRS", 16)
    shapes = corpus.cached_corpus(work, **SETTINGS)
    unbroken, resumed = (trainer.Trainer(Network(), shapes, seed=0) for _ in range(2))
    unbroken.step(4)
    unbroken.save(tmp_path / "checkpoint.pt")
    resumed.resume(tmp_path / "checkpoint.pt")
    assert [resumed.step(4) for _ in range(3)] == [unbroken.step(4) for _ in range(3)]


@pytest.mark.heavy
def test_training_writes_a_working_encoder(work, tmp_path, request):
    request.addfinalizer(lambda: torch.set_flush_denormal(False))
    train(tmp_path, work, start=FOLDER, steps=2, **SETTINGS)
    written = {path.name for path in tmp_path.iterdir()}
    assert written == {"network.onnx", "training.json", "weights.safetensors"}
    before, after = (json.loads((f / "training.json").read_text()) for f in (FOLDER, tmp_path))
    assert after["runs"] == [*before["runs"], {"steps": 2, **SETTINGS}]

    tokens = corpus.cached_corpus(work, **SETTINGS).tokens[0].astype(np.float32)
    network = Network().eval()
    network.load_state_dict(load_file(tmp_path / "weights.safetensors"))
    exported = onnx_forward(tmp_path / "network.onnx")(tokens)
    for ours, theirs in zip(exported, network(torch.from_numpy(tokens)), strict=True):
        assert ours == pytest.approx(theirs.detach().numpy(), abs=2e-4)
