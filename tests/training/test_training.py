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
from tests.helpers.shapes import box
from training import cousins, damage, groups, held_out, restyling, shards
from training.corpus import Corpus
from training.encoder import train
from training.families import KINDS, family
from training.groups import MEMBERS, Capture
from training.losses import MatchingLoss
from training.muon import Muon
from training.pairs import PairSampler
from training.scans import DepthCamera, Lidar, RoomScanner, Subject
from training.trainer import Trainer

CATEGORIES = ["can", "cup", "mug"]


@pytest.fixture(autouse=True)
def uncompiled():
    """Compiling a step takes longer than all these tests."""
    with torch.compiler.set_stance("force_eager"):
        yield


@pytest.fixture(scope="module")
def shard(tmp_path_factory):
    """A small one, whose named shapes are all of `CATEGORIES`."""
    names = held_out.training_categories()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shards, "SHARD_GROUPS", 24)
        patch.setattr(groups, "_any_category", lambda rng: names.index(rng.choice(CATEGORIES)))
        return shards.shard(tmp_path_factory.mktemp("training"), 0, 0, groups.draw_group)


def new_trainer(shard):
    trainer = Trainer(Network(), Corpus(24, torch.device("cpu")), pairs=16, seed=0)
    trainer.add_shard(shard)
    return trainer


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
        first, second = (recipes.sample(family(number), s, 256) for s in (0, 1))
        assert np.isfinite(first).all()
        assert not np.allclose(np.ptp(first, axis=0), np.ptp(second, axis=0), rtol=1e-3)


@pytest.mark.parametrize("name", ["bench", "mug", "bookshelf"])
def test_a_restyled_shape_keeps_about_its_size(name, monkeypatch):
    monkeypatch.setattr(restyling, "RESTYLED", 1)
    recipe, changes = library.find(name), []
    for seed in range(8):
        restyled = restyling.draw(recipe, seed, np.random.default_rng(seed))
        sides = np.ptp(restyled, axis=0), np.ptp(recipes.sample(recipe, seed), axis=0)
        changes.append(abs(np.log(sides[0].max() / sides[1].max())))
    assert 0.005 < max(changes) < 0.45


def test_joined_shapes_touch_and_reach_beyond_the_body():
    body, other = box((1, 1, 1), 4096), box((3, 2, 2), 4096) + 50
    for seed in range(10):
        (both,) = cousins.joined([body], [other], np.random.default_rng(seed))
        beyond = np.abs(both).max(axis=1) - 0.5
        assert len(both) == len(body)
        assert beyond.max() > 0.15 and beyond[beyond > 0.02].min() < 0.1


def test_a_crowded_scan_is_a_part_of_the_scan_in_its_place():
    points = 3 * box((1, 1, 1), 1000) + 20
    crowded = [damage.lived_in(points, np.random.default_rng(seed)) for seed in range(20)]
    assert min(map(len, crowded)) < 700
    assert all(np.median(abs(abs(each - 20).max(axis=1) - 1.5)) < 0.15 for each in crowded)


def test_training_and_matching_compare_grids_alike():
    queries, anchors = np.random.default_rng(0).integers(-127, 128, (2, 3, grids.SIZE), np.int8)
    units = (torch.nn.functional.normalize(torch.tensor(g).float()) for g in (queries, anchors))
    matched = grids.agreements(queries, anchors, np.tile(np.arange(3), (3, 1))).max(axis=2)
    assert matched == pytest.approx(MatchingLoss().agreement(*units).numpy(), abs=1e-5)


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
def test_a_query_is_paired_with_its_kind_and_never_set_against_a_subtype(shard):
    corpus = Corpus(24, torch.device("cpu"))
    corpus.add(shard)
    torch.manual_seed(0)
    corpus.vectors.normal_()
    pairs = PairSampler(corpus).draw(1024)
    (queries, anchors), (asked, held) = pairs.shapes.chunk(2), pairs.captures.chunk(2)
    kinds = corpus.kinds[queries]
    assert (kinds == corpus.kinds[anchors]).all()
    assert not ((queries == anchors) & (asked == held)).any()
    assert (queries // MEMBERS == anchors // MEMBERS)[held == Capture.CLEAN_SCAN].all()
    places = map(held_out.training_categories().index, CATEGORIES)
    can, cup, mug = (kinds.tolist().index(place) for place in places)
    assert pairs.related[cup, mug] and pairs.related[mug, cup] and not pairs.related[can, mug]
    assert (pairs.related == (kinds[:, None] == kinds))[kinds < 0].all()


@pytest.mark.heavy
def test_a_resumed_run_goes_on_where_it_stopped(shard, tmp_path):
    stopped = new_trainer(shard)
    stopped.step(0)
    stopped.save(tmp_path / "checkpoint.pt")
    resumed = new_trainer(shard)
    resumed.resume(tmp_path / "checkpoint.pt")
    resumed.corpus.vectors.copy_(stopped.corpus.vectors)
    assert [resumed.step(0.5) for _ in range(3)] == [stopped.step(0.5) for _ in range(3)]


@pytest.mark.heavy
def test_training_writes_a_working_encoder(shard, tmp_path, request):
    request.addfinalizer(lambda: torch.set_flush_denormal(False))
    train(tmp_path, shard.parent, start=FOLDER, minutes=1e-6, shards=1, pairs=16)
    written = {path.name for path in tmp_path.iterdir()}
    assert written == {"network.onnx", "training.json", "weights.safetensors"}
    before, after = (json.loads((f / "training.json").read_text()) for f in (FOLDER, tmp_path))
    assert after["runs"] == [*before["runs"], {"steps": 1, "pairs": 16, "shapes": 96, "seed": 0}]

    tokens = np.load(shard)["tokens"][0, 0].astype(np.float32)
    network = Network().eval()
    network.load_state_dict(load_file(tmp_path / "weights.safetensors"))
    exported = onnx_forward(tmp_path / "network.onnx")(tokens)
    for ours, theirs in zip(exported, network(torch.from_numpy(tokens)), strict=True):
        assert ours == pytest.approx(theirs.detach().numpy(), abs=2e-4)
